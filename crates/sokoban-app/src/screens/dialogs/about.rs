//! A title, an author and notes. The screen below hears of each change, so closing loses nothing.

use std::time::Duration;

use sokoban_play::editing::Words;
use unicode_width::UnicodeWidthStr;

use crate::context::{Context, Env, Outbox, Pending, Reply};
use crate::input::command::{CHOOSE, CLOSE, DOWN, UP};
use crate::input::{Action, Definition, Pointer, Target, TextField};
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Screen, Table};
use crate::screens::selector::{Selector, Travel};
use crate::view::{Button, Item, Panel, Span, Widget};
use crate::words::t;

const COLUMNS: usize = 64;
const MOST_ROWS: usize = 10;
const NEXT: Definition = CHOOSE.called("do-next-row");
const DONE: Definition = CLOSE.called("do-done");

#[derive(Debug)]
pub(crate) struct About {
    title: String,
    /// The title, the author and the lines of the notes, of which the last is empty.
    lines: Vec<String>,
    selector: Selector,
    field: TextField,
    reply: Reply<Words>,
}

pub(crate) enum Command {
    Go(Travel),
    Next,
    Done,
}

impl About {
    /// Opens on `words`. Each change comes to `answer`.
    pub fn ask(title: String, words: &Words, answer: &mut Pending<Words>, outbox: &Outbox) -> Next {
        let reply = outbox.listen(answer);
        let lines = [&*words.title, &words.author]
            .into_iter()
            .chain(words.notes.lines());
        Next::push(Self {
            title,
            lines: lines.chain([""]).map(str::to_owned).collect(),
            selector: Selector::default(),
            field: TextField::holding(words.title.clone()),
            reply,
        })
    }

    fn words(&self) -> Words {
        Words {
            title: self.lines[0].trim().to_owned(),
            author: self.lines[1].trim().to_owned(),
            notes: self.lines[2..].join("\n").trim_end().to_owned(),
        }
    }

    fn rows(env: &Env) -> usize {
        env.viewport
            .panel_rows_up_to(MOST_ROWS + 2)
            .saturating_sub(2)
            .max(1)
    }
}

impl Commands for About {
    type Command = Command;

    fn table() -> Table<Command> {
        vec![
            (UP.fixed("up"), Command::Go(Travel::Up)),
            (DOWN.fixed("down tab"), Command::Go(Travel::Down)),
            (NEXT, Command::Next),
            (DONE, Command::Done),
        ]
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let selected = self.selector.selected;
        match command {
            Command::Go(travel) => self.select(travel.from(selected, 1), context),
            Command::Next if selected + 1 < self.lines.len() => self.select(selected + 1, context),
            Command::Next | Command::Done => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for About {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let labels = [t!("about-title"), t!("about-author"), t!("about-notes")];
        let width = 2 + labels.iter().map(|label| label.width()).max().unwrap_or(0);
        let item = |index: usize| {
            let label = labels.get(index).map_or("", String::as_str);
            let gap = " ".repeat(width - label.width());
            Item::new(Span::plain(format!("{label}{gap}{}", self.lines[index])))
        };
        let list = self.selector.list(self.lines.len(), Self::rows(env), item);
        let widgets = vec![
            Widget::Field((&self.field).into()),
            Widget::Gap,
            Widget::List(list),
        ];
        let buttons = [NEXT, DONE].map(|command| Button::beside_field(command, &env.keymap));
        Layer::Dialog(Panel::dialog(&self.title, COLUMNS, widgets, buttons.into()))
    }

    fn update(&mut self, _: Duration, _: &mut Context) -> Next {
        let line = &mut self.lines[self.selector.selected];
        if line != self.field.text() {
            self.field.text().clone_into(line);
            if self.lines.last().is_some_and(|last| !last.is_empty()) {
                self.lines.push(String::new());
            }
            self.reply.send(self.words());
        }
        Next::Stay
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        self.selector
            .select(index, self.lines.len(), Self::rows(context.env));
        self.field = TextField::holding(self.lines[self.selector.selected].clone());
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        if let (Action::Press, Some(Target::Row(index))) = (pointer.action, pointer.target()) {
            self.select(index, context);
        }
        Next::Stay
    }
}
