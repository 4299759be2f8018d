//! The prompt for opening a file or a folder, with the names that fit what is typed.

use std::path::is_separator;

use sokoban_core::Direction;

use super::list::List;
use super::{Nav, Outcome};
use crate::input::keymap::Keymap;
use crate::view::{Panel, Row, Span, shorten};
use crate::{Command, Viewport};

const COLUMNS: usize = 64;
const MOST_NAMES: usize = 12;
const PARENT: &str = "../";

/// The first row of its list is the typed path itself.
#[derive(Debug, Default)]
pub(crate) struct OpenPrompt {
    text: String,
    /// What the folder part of the text holds.
    names: Vec<String>,
    list: List,
}

impl OpenPrompt {
    pub fn receive_names(&mut self, names: Vec<String>) {
        self.names = names;
        self.names.insert(0, PARENT.to_owned());
    }

    pub fn handle(&mut self, nav: &Nav, viewport: Viewport) -> Outcome {
        let folder = self.folder().to_owned();
        let fitting: Vec<String> = self.fitting().map(str::to_owned).collect();
        self.list
            .navigate(nav, 1 + fitting.len(), name_rows(viewport));
        let chosen = self
            .list
            .selected
            .checked_sub(1)
            .and_then(|index| fitting.get(index));

        match (nav, chosen) {
            (Nav::Cancel, _) => return Outcome::Close,
            (Nav::Confirm | Nav::ClickRow(_), None) => return Outcome::Open(self.text.clone()),
            (Nav::Confirm | Nav::ClickRow(_), Some(name)) if !name.ends_with(is_separator) => {
                return Outcome::Open(format!("{folder}{name}"));
            }
            (
                Nav::Confirm | Nav::ClickRow(_) | Nav::Complete | Nav::Go(Direction::Right),
                Some(name),
            ) => {
                self.text = format!("{folder}{name}");
            }
            (Nav::Complete, None) => {
                let names = fitting
                    .iter()
                    .filter(|name| *name != PARENT || fitting.len() == 1);
                let shared = names.map(String::as_str).reduce(shared_start);
                if let Some(name) =
                    shared.filter(|name| folder.len() + name.len() >= self.text.len())
                {
                    self.text = format!("{folder}{name}");
                }
            }
            _ if nav.edit(&mut self.text) => {}
            _ => return Outcome::Stay,
        }

        self.list = List::default();
        if self.folder() == folder {
            return Outcome::Stay;
        }
        self.names.clear();
        Outcome::List(self.folder().to_owned())
    }

    pub fn panel(&self, viewport: Viewport, keymap: &Keymap) -> Panel {
        let columns = COLUMNS.min(viewport.panel_columns);
        let is_folder = self.folder() == self.text;
        let typed = if is_folder {
            "Open this folder"
        } else {
            "Open what is typed"
        };
        let names: Vec<_> = self.fitting().collect();
        let row = |index: usize| match index.checked_sub(1) {
            None => Row::of([Span::quiet(shorten(typed, columns))]),
            Some(name) => Row::of([Span::plain(shorten(names[name], columns))]),
        };

        let mut rows = vec![Row::typed(&self.text, columns), Row::default()];
        let shown = self.list.shown(1 + names.len(), name_rows(viewport));
        rows.extend(shown.map(|index| row(index).at(index, self.list.selected)));
        rows.resize(viewport.panel_rows.min(2 + MOST_NAMES), Row::default());
        let buttons = vec![
            keymap.typing_button(Command::Confirm).called("Open"),
            keymap.typing_button(Command::Cancel),
        ];
        Panel::dialog("Open a file or a folder", columns, rows, buttons)
    }

    /// The text up to its last separator.
    fn folder(&self) -> &str {
        self.text
            .trim_end_matches(|character| !is_separator(character))
    }

    fn fitting(&self) -> impl Iterator<Item = &str> {
        let start = self.text[self.folder().len()..].to_lowercase();
        let names = self.names.iter().map(String::as_str);
        names.filter(move |name| name.to_lowercase().starts_with(&start))
    }
}

fn name_rows(viewport: Viewport) -> usize {
    viewport.panel_rows.saturating_sub(2).min(MOST_NAMES)
}

fn shared_start<'a>(a: &'a str, b: &'a str) -> &'a str {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..shared.map(|(character, _)| character.len_utf8()).sum()]
}
