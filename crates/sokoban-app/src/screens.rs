//! The screens: a level played or replayed, and all that opens over it.

mod arrange;
mod board_keys;
mod browser;
mod dialogs;
mod editor;
mod going_to;
mod ideas;
mod journey;
mod level_page;
mod lines;
mod loading;
mod menu;
mod play;
mod replay;
mod screen;
mod seeking;
mod selector;
mod skins;
mod solutions;

use std::path::PathBuf;

pub(crate) use self::editor::Editor;
pub(crate) use self::play::Play;
pub(crate) use self::screen::{Activity, Grip, Handling, Layer, Next, Offered, Opener, Screen};
use self::screen::{Commands, definitions};
pub(crate) use self::selector::Scroll;
use crate::context::Context;
use crate::input::Definition;

/// The screens that a key opens from anywhere.
pub(crate) const OPENERS: &[Opener] = &[
    seeking::OPENER,
    browser::OPENER,
    journey::OPENER,
    dialogs::endless::OPENER,
    dialogs::open::OPENER,
    editor::OPENER,
    dialogs::options::OPENER,
    dialogs::help::OPENER,
    menu::OPENER,
];

/// Plays a file or a folder, as choosing it in the Open dialog does.
pub(crate) fn open_path(path: PathBuf, context: &mut Context) -> Next {
    Next::Push(Play::load(loading::Source::Path(path), context))
}

pub(crate) fn command_tables() -> Vec<Vec<Definition>> {
    let others = [
        definitions(Play::table()),
        definitions(play::Why::table()),
        definitions(arrange::Arrange::table()),
        definitions(replay::Replay::table()),
        definitions(lines::Lines::table()),
        definitions(solutions::Solutions::table()),
        definitions(solutions::Reviewing::table()),
        definitions(skins::Skins::table()),
        definitions(journey::Ending::table()),
    ];
    let openable = OPENERS.iter().map(|opener| (opener.commands)());
    openable.chain(others).collect()
}
