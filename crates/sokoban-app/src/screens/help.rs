//! The help screen: the rules, every key, the player's folders and any problems with files.

use std::path::PathBuf;

use sokoban_core::Direction;

use super::{Nav, Outcome};
use crate::input::command::TABLE;
use crate::input::keymap::Keymap;
use crate::view::{Panel, Row, Span, shorten};
use crate::{Command, Viewport};

const LABEL_COLUMNS: usize = 15;
const ENTRY_COLUMNS: usize = 37;
const RULES: &str = "Push every box onto a goal; you cannot pull. Click a square to walk there, \
    and click or drag a box to move it. A right click undoes.";

#[derive(Debug, Default)]
pub(crate) struct Help {
    top: usize,
}

/// Where the player's files are.
#[derive(Clone, Debug)]
pub(crate) struct Folders {
    pub settings_file: PathBuf,
    pub levels: PathBuf,
}

impl Help {
    /// All of the text, of which a panel shows a part.
    pub fn rows(
        keymap: &Keymap,
        folders: &Folders,
        problems: &[Span],
        viewport: Viewport,
    ) -> Vec<Row> {
        let columns = columns(viewport);
        let place = |label, path: &PathBuf| Span::quiet(format!("{label} {}", path.display()));
        let prose = problems.iter().cloned().chain([
            Span::plain(RULES),
            place("Your levels:", &folders.levels),
            place("Settings:   ", &folders.settings_file),
        ]);
        let mut rows: Vec<_> = prose
            .flat_map(|span| Row::paragraph(&span, columns))
            .collect();
        rows.push(Row::default());

        let across = (columns / ENTRY_COLUMNS).max(1);
        let down = TABLE.len().div_ceil(across);
        rows.extend((0..down).map(|first| {
            let commands = TABLE.iter().skip(first).step_by(down);
            let entries = commands.flat_map(|row| entry(row.command, keymap, columns / across));
            Row::of(entries.collect::<Vec<_>>())
        }));
        rows
    }

    pub fn handle(&mut self, nav: &Nav, length: usize, viewport: Viewport) -> Outcome {
        let page = viewport.panel_rows;
        let top = match nav {
            Nav::Cancel | Nav::Confirm => return Outcome::Close,
            Nav::Go(Direction::Up) => self.top.saturating_sub(page / 3 + 1),
            Nav::Go(Direction::Down) => self.top + page / 3 + 1,
            Nav::Page { forward: false } | Nav::Edge { last: false } => {
                self.top.saturating_sub(page)
            }
            Nav::Page { forward: true } | Nav::Edge { last: true } => self.top + page,
            _ => self.top,
        };
        self.top = top.min(length.saturating_sub(page));
        Outcome::Stay
    }

    pub fn panel(&self, rows: Vec<Row>, viewport: Viewport, keymap: &Keymap) -> Panel {
        let hidden = rows.len().saturating_sub(viewport.panel_rows);
        let top = self.top.min(hidden);
        let scroll = |direction, label| keymap.button(Command::Move(direction)).called(label);
        let mut buttons = vec![keymap.button(Command::Cancel)];
        if hidden > 0 {
            buttons.push(scroll(Direction::Down, "More").enabled_if(top < hidden));
            buttons.push(scroll(Direction::Up, "Back").enabled_if(top > 0));
        }
        buttons.push(keymap.button(Command::Options));
        let rows = rows.into_iter().skip(top).take(viewport.panel_rows);
        Panel::dialog("Help", columns(viewport), rows.collect(), buttons)
    }
}

fn columns(viewport: Viewport) -> usize {
    viewport.panel_columns.min(2 * ENTRY_COLUMNS)
}

fn entry(command: Command, keymap: &Keymap, columns: usize) -> [Span; 2] {
    let keys: Vec<_> = keymap.keys(command).map(|key| key.to_string()).collect();
    let label_columns = LABEL_COLUMNS.min(columns);
    let key_columns = columns - label_columns;
    [
        Span::plain(format!(
            "{:label_columns$}",
            shorten(command.label(), label_columns)
        )),
        Span::accent(format!(
            "{:key_columns$}",
            shorten(&keys.join(" "), key_columns)
        )),
    ]
}
