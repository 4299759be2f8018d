//! The level editor, as an author meets it.

mod drawing;
mod keeping;
mod thinking;

use sokoban_app::view::{EditorView, Mark, Page, narration};
use sokoban_app::{Code, Input, Simulator};
use sokoban_core::Square;

use crate::player::{ROOM, game};

fn editing(levels: &str) -> Simulator {
    let mut game = game(levels);
    game.press("f6");
    game
}

/// A new level, with `rows` typed.
fn typed(rows: &str) -> Simulator {
    let mut game = editing(ROOM);
    game.press("n");
    game.type_text(rows);
    game
}

fn at(x: u16, y: u16) -> Square {
    Square::new(x, y)
}

trait Author {
    fn editor(&self) -> EditorView<'_>;
    fn type_text(&mut self, text: &str);
    fn rows(&self) -> String;
    fn verdict(&self) -> String;
    fn marks(&self, mark: Mark) -> Vec<Square>;
}

impl Author for Simulator {
    fn editor(&self) -> EditorView<'_> {
        match self.app().view().page {
            Page::Editor(editor) => *editor,
            _ => panic!("the editor is not open"),
        }
    }

    fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '\n' => self.press("enter"),
                sign => self.handle(Input::Key(Code::Char(sign).into())),
            }
        }
    }

    fn rows(&self) -> String {
        let rows = narration::xsb(&self.editor().board);
        let rows: Vec<_> = rows.iter().map(|row| &**row).collect();
        rows.join("\n").trim_end().to_owned()
    }

    fn verdict(&self) -> String {
        self.editor().verdict.text.to_string()
    }

    fn marks(&self, mark: Mark) -> Vec<Square> {
        let board = self.editor().board;
        let squares = board.size().squares();
        squares
            .filter(|at| board.square(*at).mark == Some(mark))
            .collect()
    }
}
