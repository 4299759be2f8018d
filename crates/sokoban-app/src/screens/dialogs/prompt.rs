//! One line to type, for the screen that opened it.

use crate::context::{Context, Env, Outbox, Pending, Reply};
use crate::input::command::{CHOOSE, CLOSE};
use crate::input::{Definition, TextField};
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Screen, Table};
use crate::view::{Button, Panel, Span, Widget};

const COLUMNS: usize = 56;
const ACCEPT: Definition = CHOOSE.called("do-ok");

#[derive(Debug)]
pub(crate) struct Prompt {
    title: String,
    description: Span,
    field: TextField,
    reply: Reply<String>,
}

pub(crate) enum Command {
    Accept,
    Close,
}

impl Prompt {
    /// Opens with `offered` in its field. What is accepted comes to `answer`.
    pub fn ask(
        title: String,
        description: String,
        offered: String,
        answer: &mut Pending<String>,
        outbox: &Outbox,
    ) -> Next {
        let reply = outbox.listen(answer);
        Next::push(Self {
            title,
            description: Span::quiet(description),
            field: TextField::offering(offered),
            reply,
        })
    }
}

impl Commands for Prompt {
    type Command = Command;

    fn table() -> Table<Command> {
        vec![(ACCEPT, Command::Accept), (CLOSE, Command::Close)]
    }

    fn obey(&mut self, command: Command, _: &mut Context) -> Next {
        match command {
            Command::Accept => self.reply.send(self.field.text().trim().to_owned()),
            Command::Close => {}
        }
        Next::Pop
    }
}

impl Screen for Prompt {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let widgets = vec![
            Widget::Field((&self.field).into()),
            Widget::Gap,
            Widget::Text(self.description.clone()),
        ];
        let buttons = [ACCEPT, CLOSE].map(|command| Button::beside_field(command, &env.keymap));
        Layer::Dialog(Panel::dialog(&self.title, COLUMNS, widgets, buttons.into()))
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }
}
