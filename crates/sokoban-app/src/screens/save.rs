//! The prompt for saving the board as a level file.

use super::{Nav, Outcome};
use crate::context::request::BoardFile;
use crate::input::keymap::Keymap;
use crate::view::{Panel, Row, Span};
use crate::{Command, Viewport};

const COLUMNS: usize = 56;

#[derive(Debug)]
pub(crate) struct SavePrompt {
    file: BoardFile,
    description: Span,
    /// Typing replaces the name that was offered.
    is_offered: bool,
}

impl SavePrompt {
    /// `text` is the file to write.
    pub fn new(name: String, text: String, is_won: bool) -> Self {
        let what = if is_won {
            "the starting level with your solution"
        } else {
            "the board as it stands"
        };
        let description =
            format!("This saves {what}. A name with no folder goes in your levels folder.");
        Self {
            file: BoardFile {
                name,
                text,
                may_replace: false,
            },
            description: Span::quiet(description),
            is_offered: true,
        }
    }

    pub fn handle(&mut self, nav: &Nav) -> Outcome {
        match nav {
            Nav::Cancel => return Outcome::Close,
            Nav::Confirm if self.file.name.trim().is_empty() => {
                return Outcome::Refuse("Type a name for the file.".to_owned());
            }
            Nav::Confirm => return Outcome::SaveBoard(self.file.clone()),
            Nav::Type(_) if self.is_offered => self.file.name.clear(),
            _ => {}
        }
        self.is_offered &= !nav.edit(&mut self.file.name);
        Outcome::Stay
    }

    pub fn panel(&self, viewport: Viewport, keymap: &Keymap) -> Panel {
        let columns = COLUMNS.min(viewport.panel_columns);
        let mut rows = vec![Row::typed(&self.file.name, columns), Row::default()];
        rows.extend(Row::paragraph(&self.description, columns));
        rows.truncate(viewport.panel_rows);
        let buttons = vec![
            keymap.typing_button(Command::Confirm).called("Save"),
            keymap.typing_button(Command::Cancel),
        ];
        Panel::dialog("Save the board", columns, rows, buttons)
    }
}
