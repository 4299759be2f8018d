//! A short list to choose from.

use super::list::List;
use super::{Nav, Outcome};
use crate::context::request::BoardFile;
use crate::input::keymap::Keymap;
use crate::library::Solution;
use crate::library::endless::Supply;
use crate::view::{Panel, Row, Span};
use crate::{Command, Viewport};

const COLUMNS: usize = 50;

#[derive(Debug)]
pub(crate) struct Menu {
    title: &'static str,
    text: Option<Span>,
    choices: Vec<Choice>,
    list: List,
}

#[derive(Debug)]
struct Choice {
    label: String,
    detail: String,
    outcome: Outcome,
}

impl Choice {
    fn new(label: impl Into<String>, detail: impl ToString, outcome: Outcome) -> Self {
        Self {
            label: label.into(),
            detail: detail.to_string(),
            outcome,
        }
    }
}

impl Menu {
    pub fn of_solutions(solutions: Vec<Solution>) -> Self {
        let choice = |s: Solution| Choice::new(s.title.clone(), s.moves.score(), Outcome::Watch(s));
        Self::new("Replay", None, solutions.into_iter().map(choice).collect())
    }

    pub fn of_supplies() -> Self {
        let choice = |supply: Supply| {
            let detail = if supply == Supply::Daily {
                "the same for everyone"
            } else {
                ""
            };
            Choice::new(supply.title(), detail, Outcome::Generate(supply))
        };
        Self::new("New levels", None, Supply::ALL.map(choice).into())
    }

    pub fn to_replace(mut file: BoardFile) -> Self {
        file.may_replace = true;
        let text = Span::plain(format!("{} already exists.", file.name));
        let choices = vec![
            Choice::new("No, keep it", "", Outcome::Close),
            Choice::new("Yes, replace it", "", Outcome::SaveBoard(file)),
        ];
        Self::new("Replace the file?", Some(text), choices)
    }

    fn new(title: &'static str, text: Option<Span>, choices: Vec<Choice>) -> Self {
        Self {
            title,
            text,
            choices,
            list: List::default(),
        }
    }

    pub fn handle(&mut self, nav: &Nav, viewport: Viewport) -> Outcome {
        self.list
            .navigate(nav, self.choices.len(), viewport.panel_rows);
        match (nav, self.choices.get(self.list.selected)) {
            (Nav::Cancel, _) => Outcome::Close,
            (Nav::Confirm | Nav::ClickRow(_), Some(choice)) => choice.outcome.clone(),
            _ => Outcome::Stay,
        }
    }

    pub fn panel(&self, viewport: Viewport, keymap: &Keymap) -> Panel {
        let columns = COLUMNS.min(viewport.panel_columns);
        let mut rows = Vec::new();
        if let Some(text) = &self.text {
            rows = Row::paragraph(text, columns);
            rows.push(Row::default());
            rows.truncate(viewport.panel_rows.saturating_sub(self.choices.len()));
        }
        let shown = self.list.shown(self.choices.len(), viewport.panel_rows);
        rows.extend(shown.map(|index| {
            let Choice { label, detail, .. } = &self.choices[index];
            Row::choice(label, Span::quiet(detail), columns).at(index, self.list.selected)
        }));
        let buttons = vec![
            keymap.button(Command::Confirm).called("Choose"),
            keymap.button(Command::Cancel),
        ];
        Panel::dialog(self.title, columns, rows, buttons)
    }
}
