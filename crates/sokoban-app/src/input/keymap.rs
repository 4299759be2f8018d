//! Which key gives which command.

use std::path::Path;

use sokoban_store::{Binding, Error, Layout, Salvaged, Settings};

use crate::input::command::TABLE;
use crate::view::Button;
use crate::{Command, Face, Key};

/// The table's keys for one layout and front-end, with the player's own on top.
#[derive(Debug, Default)]
pub(crate) struct Keymap(Vec<(Key, Command)>);

impl Keymap {
    /// `file` is the settings file, for naming bindings that cannot be used.
    pub fn new(settings: &Settings, face: Face, file: &Path) -> Salvaged<Self> {
        let mut keymap = Self::default();
        for row in &TABLE {
            let usual = match settings.layout {
                Layout::Qwerty => row.keys,
                Layout::Azerty => row.azerty,
            };
            let extra = if face == Face::Window { row.window } else { "" };
            let names = usual.split(' ').chain(extra.split(' '));
            keymap.bind(row.command, names.flat_map(str::parse).collect());
        }
        let problems = settings.keys.iter().filter_map(|binding| {
            let cause = keymap.rebind(binding).err()?;
            Some(Error::Invalid {
                path: file.to_owned(),
                line: Some(binding.line),
                cause,
            })
        });
        Salvaged {
            problems: problems.collect(),
            value: keymap,
        }
    }

    fn rebind(&mut self, binding: &Binding) -> Result<(), String> {
        let row = (TABLE.iter().find(|row| row.name == binding.command))
            .ok_or_else(|| format!("unknown command {} under [keys]", binding.command))?;
        let keys: Result<_, _> = binding
            .keys
            .iter()
            .map(|name| name.parse::<Key>())
            .collect();
        self.bind(row.command, keys.map_err(|unknown| unknown.to_string())?);
        Ok(())
    }

    /// Gives `command` just these keys, taking them from other commands.
    fn bind(&mut self, command: Command, keys: Vec<Key>) {
        self.0
            .retain(|(key, bound)| *bound != command && !keys.contains(key));
        self.0.extend(keys.into_iter().map(|key| (key, command)));
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        let found = self
            .0
            .iter()
            .find(|(bound, _)| *bound == key.without_case());
        found.map(|(_, command)| *command)
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        let bound = self.0.iter().filter(move |(_, bound)| *bound == command);
        bound.map(|(key, _)| *key)
    }

    /// What a sentence calls the key of `command`.
    pub fn name(&self, command: Command) -> String {
        let key = self.keys(command).next();
        key.map_or_else(|| format!("\"{}\"", command.label()), |key| key.to_string())
    }

    pub fn button(&self, command: Command) -> Button {
        Button::new(command, self.keys(command).next())
    }

    /// A button for a screen where letters are text.
    pub fn typing_button(&self, command: Command) -> Button {
        Button::new(command, self.keys(command).find(|key| key.text().is_none()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_the_table_is_known_and_has_one_command() {
        for layout in [Layout::Qwerty, Layout::Azerty] {
            let settings = Settings {
                layout,
                ..Settings::default()
            };
            let keymap = Keymap::new(&settings, Face::Window, Path::new("")).value;
            for row in &TABLE {
                let usual = [row.keys, row.azerty][layout as usize];
                for name in usual.split(' ').chain(row.window.split_whitespace()) {
                    assert_eq!(keymap.command(name.parse().unwrap()), Some(row.command));
                }
            }
        }
    }
}
