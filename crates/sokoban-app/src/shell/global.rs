//! The commands that work on every screen that has no use of its own for their keys.

use crate::input::command::{BACKUP, FULL_SCREEN, MUTE, PASTE, QUIT, TERSE};
use crate::input::{CommandName, Definition};
use crate::screens::{OPENERS, Opener};

pub(super) enum Global {
    Open(&'static Opener),
    Paste,
    BackUp,
    Mute,
    FullScreen,
    Terse,
    Quit,
}

impl Global {
    fn table() -> impl Iterator<Item = (Definition, Self)> {
        let openers = OPENERS
            .iter()
            .map(|opener| (opener.command, Self::Open(opener)));
        openers.chain([
            (PASTE, Self::Paste),
            (BACKUP, Self::BackUp),
            (MUTE, Self::Mute),
            (FULL_SCREEN, Self::FullScreen),
            (TERSE, Self::Terse),
            (QUIT, Self::Quit),
        ])
    }

    pub fn definitions() -> impl Iterator<Item = Definition> {
        Self::table().map(|(row, _)| row)
    }

    pub fn named(name: CommandName) -> Option<Self> {
        Self::table().find_map(|(row, command)| (row.name == name).then_some(command))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use sokoban_store::{Layout, Settings};

    use super::*;
    use crate::input::{FrontEnd, Keymap};

    #[test]
    fn on_every_screen_each_key_has_one_command() {
        for layout in [Layout::Qwerty, Layout::Azerty] {
            let settings = Settings {
                layout,
                ..Settings::default()
            };
            let keymap = Keymap::new(&settings, FrontEnd::Window, &[], Path::new("")).value;
            let mut tables = crate::screens::command_tables();
            // Only the level being played must leave every global command its keys.
            let play = tables
                .iter_mut()
                .find(|t| t.iter().any(|c| c.name.0 == "hint"));
            play.unwrap().extend(Global::definitions());
            for (table, command) in tables.iter().flat_map(|t| t.iter().map(move |c| (t, c))) {
                for key in keymap.keys(command) {
                    assert_eq!(keymap.command(key, table), Some(command.name), "{key}");
                }
            }
        }
    }
}
