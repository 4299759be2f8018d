//! The view in sentences, for a player who cannot see it.
//!
//! Pages and panels are told from their widgets, so a new screen needs nothing here.

mod board;
mod controls;
mod cues;
mod editor;
mod rooms;
mod square_name;
mod widgets;

use sokoban_core::Square;

pub(crate) use self::board::stretches;
pub use self::board::{around, boxes, column, goals, row, whereabouts, xsb};
pub(crate) use self::controls::controls;
pub use self::controls::{Control, Role};
pub use self::square_name::{SquareName, column_named};
use super::{Cue, Field, List, Page, Text, View, Widget};

/// Tells what has changed since it last spoke.
#[derive(Debug, Default)]
pub struct Narrator {
    page: Option<Telling>,
    panel: Option<Telling>,
    marks: Option<Text>,
    /// Where the boxes were, in reading order.
    boxes: Vec<Square>,
    message: Option<Text>,
}

/// A page or a panel in words.
#[derive(Debug, PartialEq)]
struct Telling {
    heading: Text,
    /// Said only with the heading, for the cues tell of its changes.
    opening: Option<Text>,
    lines: Vec<Text>,
}

impl Narrator {
    /// What there is to say of `cues`, and of `view`, which they led to.
    pub fn tell(&mut self, cues: &[Cue], view: &View<'_>) -> Vec<Text> {
        let board = view
            .page
            .board()
            .filter(|_| !matches!(view.page, Page::Scene(_) | Page::Review(_)));
        let mut lines = Vec::new();
        if let Some(board) = board {
            let before = std::mem::replace(&mut self.boxes, board::box_squares(board));
            lines.extend(cues::tell(cues, board, &before, view.settings.terse));
        }
        let said: Vec<_> = (cues.iter())
            .filter_map(|cue| match cue {
                Cue::Message(message) => Some(message.text.clone()),
                _ => None,
            })
            .collect();
        lines.extend(said.iter().cloned());

        let panel = (view.panel.as_ref()).map(|panel| widgets::panel(panel, view.settings.terse));
        if panel.is_none() && self.panel.is_some() && lines.is_empty() {
            self.page = None;
        }
        lines.extend(news(&mut self.page, Some(widgets::page(view))));
        lines.extend(news(&mut self.panel, panel));

        let message = view.message.as_ref().map(|message| message.text.clone());
        let is_new = std::mem::replace(&mut self.message, message.clone()) != message;
        lines.extend(message.filter(|message| is_new && !said.contains(message)));
        let marks = board.and_then(board::marks);
        let is_new = std::mem::replace(&mut self.marks, marks.clone()) != marks;
        lines.extend(marks.filter(|_| is_new));
        lines
    }
}

/// All of `view`, for a player who asks what is there.
pub fn describe(view: &View<'_>) -> Vec<Text> {
    let whole = |telling: Telling| [vec![telling.heading], telling.lines].concat();
    let mut lines = match (&view.panel, &view.page) {
        (Some(panel), _) => whole(widgets::panel(panel, false)),
        (None, Page::Lists(_) | Page::Map(_) | Page::Review(_) | Page::Scene(_)) => {
            whole(widgets::page(view))
        }
        (None, Page::Editor(editor)) => {
            [whole(widgets::page(view)), board::layout(&editor.board)].concat()
        }
        (None, Page::Level(level)) => board::look(level, view.settings.terse),
    };
    lines.extend(view.message.iter().map(|message| message.text.clone()));
    lines
}

/// The list that numbers choose from.
pub fn list<'a>(view: &'a View<'_>) -> Option<&'a List<'a>> {
    match (&view.panel, &view.page) {
        (Some(panel), _) => panel.widgets.iter().find_map(|widget| match widget {
            Widget::List(list) => Some(list),
            _ => None,
        }),
        (None, Page::Lists(lists)) => Some(lists.focused()),
        (None, Page::Map(map)) => Some(&map.chapters),
        (None, Page::Review(review)) => Some(&review.stretches),
        (None, Page::Level(_) | Page::Editor(_) | Page::Scene(_)) => None,
    }
}

/// Where letters go, if they are text here.
pub fn field<'a>(view: &'a View<'_>) -> Option<&'a Field> {
    match (&view.panel, &view.page) {
        (Some(panel), _) => panel.widgets.iter().find_map(|widget| match widget {
            Widget::Field(field) => Some(field),
            _ => None,
        }),
        (None, Page::Lists(lists)) => lists.filter.as_ref(),
        (None, _) => None,
    }
}

/// All of `now` if it is another page or panel, or else its lines that are new.
fn news(told: &mut Option<Telling>, now: Option<Telling>) -> Vec<Text> {
    let before = std::mem::replace(told, now);
    let Some(now) = told else {
        return Vec::new();
    };
    match before.filter(|before| before.heading == now.heading) {
        None => {
            let all = [&now.heading]
                .into_iter()
                .chain(&now.opening)
                .chain(&now.lines);
            all.cloned().collect()
        }
        Some(before) => {
            let new = now.lines.iter().filter(|line| !before.lines.contains(line));
            new.cloned().collect()
        }
    }
}
