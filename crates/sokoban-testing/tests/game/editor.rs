//! The level editor, as an author meets it.

mod chaos;
mod choosing;
mod drawing;
mod keeping;
mod merging;
mod thinking;

use sokoban_app::view::narration::{self, SquareName};
use sokoban_app::view::{EditorView, Mark, Page};
use sokoban_app::{Code, Input, Order};
use sokoban_core::Square;
use sokoban_testing::Simulator;

use crate::player::{ROOM, game};

fn editing(levels: &str) -> Simulator {
    game(levels).editor_beside("test.sok", 1).unwrap()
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
    /// Gives orders as `--plain` takes them, with commas between.
    fn tell(&mut self, orders: &str);
    fn text(&self, name: &str) -> String;
    fn titles(&self, name: &str) -> Vec<String>;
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

    fn tell(&mut self, orders: &str) {
        for words in orders.split(", ") {
            let named = self.app().commands().find(|command| command.0 == words);
            self.handle(Input::Order(match words.split_once(' ') {
                Some(("go", name)) => Order::Go(SquareName::parse(name).unwrap().0),
                Some(("type", text)) => Order::Fill(text.to_owned()),
                _ => Order::Command(named.unwrap_or_else(|| panic!("no {words} here"))),
            }));
        }
    }

    fn text(&self, name: &str) -> String {
        self.read(name).unwrap()
    }

    fn titles(&self, name: &str) -> Vec<String> {
        let levels = self.file(name).unwrap_or_default().into_iter();
        Vec::from_iter(levels.map(|entry| entry.title().unwrap_or_default().to_owned()))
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
