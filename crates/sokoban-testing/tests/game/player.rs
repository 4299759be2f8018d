//! Starting a game, and reading its screen as text.

use sokoban_app::view::{Item, Mark, Page, Widget};
use sokoban_app::{FrontEnd, Input};
use sokoban_core::{Moves, Square};
use sokoban_store::Settings;
use sokoban_testing::Simulator;

/// Won by `rRR`, or in many longer ways.
pub const ROOM: &str = "\
########
#      #
#@ $ . #
#      #
########";

pub fn game(levels: &str) -> Simulator {
    game_with(levels, |_| {})
}

pub fn game_with(levels: &str, change: impl FnOnce(&mut Settings)) -> Simulator {
    let mut settings = Settings::default();
    change(&mut settings);
    Simulator::new(levels, FrontEnd::Terminal, settings)
}

pub trait Player {
    /// Presses the arrow for each LURD letter.
    fn walk(&mut self, moves: &str);
    fn click(&mut self, x: u16, y: u16);
    fn paste(&mut self, text: &str);
    fn played(&self) -> String;
    fn title(&self) -> String;
    fn message(&self) -> String;
    /// The panel's title and rows, once all has stopped moving.
    fn panel(&mut self) -> String;
    /// Each item of a page of lists, with its detail.
    fn listed(&self) -> Vec<String>;
    fn scores(&self) -> String;
    fn marked(&self, mark: Mark) -> Vec<Square>;
}

impl Player for Simulator {
    fn walk(&mut self, moves: &str) {
        for step in moves.parse::<Moves>().unwrap() {
            self.press(&step.direction().to_string());
        }
    }

    fn click(&mut self, x: u16, y: u16) {
        self.drag(Square::new(x, y), Square::new(x, y));
    }

    fn paste(&mut self, text: &str) {
        self.handle(Input::Paste(text.to_owned()));
    }

    fn played(&self) -> String {
        Moves::from(self.game().played()).to_string()
    }

    fn title(&self) -> String {
        level(self).title.to_string()
    }

    fn message(&self) -> String {
        let message = self.app().view().message;
        message
            .map(|span| span.text.to_string())
            .unwrap_or_default()
    }

    fn panel(&mut self) -> String {
        self.settle();
        let Some(panel) = self.app().view().panel else {
            return String::new();
        };
        let lines = panel.widgets.iter().flat_map(|widget| match widget {
            Widget::Text(span) => vec![span.text.to_string()],
            Widget::Field(field) => vec![format!("> {}", field.text)],
            Widget::List(list) => list
                .items
                .iter()
                .map(|i| i.label.text.to_string())
                .collect(),
            Widget::Gap => Vec::new(),
        });
        lines.fold(panel.title.to_string(), |text, line| text + "\n" + &line)
    }

    fn listed(&self) -> Vec<String> {
        let Page::Lists(lists) = self.app().view().page else {
            panic!("no list is open");
        };
        let items = lists.items.items.iter();
        let detail = |item: &Item| {
            item.detail
                .as_ref()
                .map(|d| d.text.to_string())
                .unwrap_or_default()
        };
        items
            .map(|item| format!("{} | {}", item.label.text, detail(item)))
            .collect()
    }

    fn scores(&self) -> String {
        let scores = level(self).scores.into_iter();
        let scores: Vec<_> = scores
            .map(|s| format!("{} {}", s.label, s.value.text))
            .collect();
        scores.join(",").trim().to_owned()
    }

    fn marked(&self, mark: Mark) -> Vec<Square> {
        let board = level(self).board;
        let squares = board.size().squares();
        squares
            .filter(|s| board.square(*s).mark == Some(mark))
            .collect()
    }
}

pub fn level(game: &Simulator) -> sokoban_app::view::LevelView<'_> {
    match game.app().view().page {
        Page::Level(level) => *level,
        _ => panic!("no level is being played"),
    }
}
