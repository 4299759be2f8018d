//! A short list to choose from, for the screen that opened it.

use std::fmt::{Debug, Display};

use crate::context::{Context, Env, Reply};
use crate::input::command::CHOOSE;
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Screen, Table};
use crate::screens::selector::{Choosing, Selector};
use crate::view::{Item, Panel, Span, Widget};

const COLUMNS: usize = 50;

#[derive(Debug)]
pub(crate) struct Menu<T> {
    title: String,
    text: Option<Span>,
    choices: Vec<Choice<T>>,
    selector: Selector,
    outcome: Outcome<T>,
}

#[derive(Debug)]
pub(crate) struct Choice<T> {
    label: Span,
    detail: Span,
    value: T,
}

#[derive(Debug)]
pub(crate) enum Outcome<T> {
    /// The menu closes, and the screen below is told.
    Tell(Reply<T>),
    /// This screen takes the menu's place.
    Open(fn(T, &mut Context) -> Box<dyn Screen>),
}

impl<T> Choice<T> {
    pub fn new(label: impl Display, detail: impl Display, value: T) -> Self {
        Self {
            label: Span::plain(label),
            detail: Span::quiet(detail),
            value,
        }
    }
}

impl<T> Menu<T> {
    pub fn new(title: String, choices: Vec<Choice<T>>, outcome: Outcome<T>) -> Self {
        Self {
            title,
            text: None,
            choices,
            selector: Selector::default(),
            outcome,
        }
    }

    pub fn starting_at(mut self, index: usize) -> Self {
        self.selector.selected = index;
        self
    }

    pub fn with_text(self, text: impl Display) -> Self {
        let text = Some(Span::plain(text));
        Self { text, ..self }
    }
}

impl<T> Commands for Menu<T> {
    type Command = Choosing;

    fn table() -> Table<Choosing> {
        Choosing::table()
    }

    fn obey(&mut self, command: Choosing, context: &mut Context) -> Next {
        match command {
            Choosing::Go(travel) => {
                let rows = context.env.viewport.panel_rows;
                self.selector.travel(travel, self.choices.len(), rows);
                Next::Stay
            }
            Choosing::Choose => {
                let value = self.choices.swap_remove(self.selector.selected).value;
                match &self.outcome {
                    Outcome::Open(open) => return Next::Replace(open(value, context)),
                    Outcome::Tell(reply) => reply.send(value),
                }
                Next::Pop
            }
            Choosing::Close => Next::Pop,
        }
    }
}

impl<T: Debug> Screen for Menu<T> {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let item = |index: usize| {
            let Choice { label, detail, .. } = &self.choices[index];
            Item::new(label.clone()).with_detail(detail.clone())
        };
        let list = (self.selector).list(self.choices.len(), env.viewport.panel_rows, item);
        let text = self.text.iter().cloned();
        let text = text.flat_map(|text| [Widget::Text(text), Widget::Gap]);
        let widgets = text.chain([Widget::List(list)]).collect();
        let buttons = env.list_buttons(CHOOSE);
        Layer::Dialog(Panel::dialog(&self.title, COLUMNS, widgets, buttons))
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        let rows = context.env.viewport.panel_rows;
        self.selector.select(index, self.choices.len(), rows);
    }
}
