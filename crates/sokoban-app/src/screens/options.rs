//! The options screen, which changes the settings file.

use sokoban_core::Direction;
use sokoban_store::{Choice, Setting, Settings};

use super::list::List;
use super::{Nav, Outcome};
use crate::input::keymap::Keymap;
use crate::view::{Panel, Row, Span};
use crate::{Command, Face, Viewport};

const COLUMNS: usize = 52;
/// A blank row, and three for the selected setting's description.
const DESCRIPTION_ROWS: usize = 4;

#[derive(Debug)]
pub(crate) struct Options {
    settings: Vec<Setting>,
    list: List,
}

struct Wording {
    label: &'static str,
    description: &'static str,
}

impl Options {
    pub fn new(face: Face) -> Self {
        let applies = |setting: &Setting| match setting {
            Setting::Theme | Setting::Scale => face == Face::Window,
            Setting::Ascii => face == Face::Terminal,
            Setting::Layout | Setting::Animation | Setting::Coach | Setting::DeadSquares => true,
        };
        Self {
            settings: Setting::ALL.into_iter().filter(applies).collect(),
            list: List::default(),
        }
    }

    pub fn handle(&mut self, nav: &Nav, viewport: Viewport) -> Outcome {
        self.list
            .navigate(nav, self.settings.len(), viewport.panel_rows);
        let setting = self.settings[self.list.selected];
        match nav {
            Nav::Cancel => Outcome::Close,
            Nav::Go(Direction::Left) => Outcome::Change(setting, -1),
            Nav::Go(Direction::Right) | Nav::Confirm | Nav::ClickRow(_) => {
                Outcome::Change(setting, 1)
            }
            _ => Outcome::Stay,
        }
    }

    pub fn panel(&self, settings: &Settings, viewport: Viewport, keymap: &Keymap) -> Panel {
        let columns = COLUMNS.min(viewport.panel_columns);
        let row = |index: usize| {
            let setting = self.settings[index];
            let value = Span::accent(format!("< {} >", in_words(settings.get(setting))));
            Row::choice(wording(setting).label, value, columns).at(index, self.list.selected)
        };
        let mut rows: Vec<_> = self
            .list
            .shown(self.settings.len(), viewport.panel_rows)
            .map(row)
            .collect();
        // The height stays the same, so that the rows do not move under the mouse.
        let height = viewport.panel_rows.min(rows.len() + DESCRIPTION_ROWS);
        let description = wording(self.settings[self.list.selected]).description;
        rows.push(Row::default());
        rows.extend(Row::paragraph(&Span::quiet(description), columns));
        rows.resize(height, Row::default());
        let buttons = vec![
            keymap.button(Command::Confirm).called("Change"),
            keymap.button(Command::Cancel),
        ];
        Panel::dialog("Options", columns, rows, buttons)
    }
}

fn in_words(choice: Choice) -> String {
    match choice {
        Choice::Switch(true) => "on".to_owned(),
        Choice::Switch(false) => "off".to_owned(),
        Choice::Word(word) => word.replace('-', " "),
        Choice::Number(number) => number.to_string(),
    }
}

fn wording(setting: Setting) -> Wording {
    let (label, description) = match setting {
        Setting::Layout => (
            "Keyboard",
            "QWERTY moves with WASD. AZERTY moves with ZQSD, undoes with W and quits \
            with X. Any key can be changed in the settings file.",
        ),
        Setting::Animation => ("Animation", "Whether walks, pushes and the camera glide."),
        Setting::Coach => (
            "Say if I can win",
            "On request, the game volunteers only what is plain to see, \
            such as a box in a corner.",
        ),
        Setting::DeadSquares => (
            "Shade dead squares",
            "A box on a dead square can never reach a goal.",
        ),
        Setting::Theme => ("Theme", "The high-contrast theme needs no colour vision."),
        Setting::Scale => ("Text size", "On auto, it follows the size of the window."),
        Setting::Ascii => (
            "ASCII only",
            "For terminals and fonts without block characters.",
        ),
    };
    Wording { label, description }
}
