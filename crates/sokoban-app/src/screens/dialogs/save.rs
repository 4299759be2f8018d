//! The prompt for saving a board, or a collection with the player's work, under a name.

use std::time::Duration;

use sokoban_store::Error;

use super::menu::{Choice, Menu, Outcome};
use crate::context::{Context, Env, Outbox, Pending};
use crate::input::command::{CHOOSE, CLOSE};
use crate::input::{Definition, TextField};
use crate::library::Library;
use crate::request::{Contents, NewFile, Saved, StoreJob};
use crate::screens::screen::{Activity, Commands, Layer, Next, Screen, Table};
use crate::view::{Button, Panel, Span, Widget};
use crate::words::{sentences, t};

const COLUMNS: usize = 56;
const SAVE: Definition = CHOOSE.called("do-save");

#[derive(Debug)]
pub(crate) struct SavePrompt {
    contents: Contents,
    description: Span,
    name: TextField,
    free_name: Pending<String>,
    saving: Pending<Result<Saved, Error>>,
    may_replace: Pending<bool>,
}

pub(crate) enum Command {
    Save,
    Close,
}

impl SavePrompt {
    /// `what` is a sentence on the contents.
    pub fn new(contents: Contents, what: String, outbox: &mut Outbox) -> Self {
        let folder = t!("save-folder");
        let description = sentences([Some(what), Some(folder)]);
        let stem = match contents {
            Contents::Board(_) => "board",
            Contents::Export(..) => "solutions",
        };
        Self {
            contents,
            description: Span::quiet(description),
            name: TextField::default(),
            free_name: outbox.request(|reply| StoreJob::FreeName(stem, reply)),
            saving: Pending::default(),
            may_replace: Pending::default(),
        }
    }

    fn write(&mut self, may_replace: bool, outbox: &mut Outbox) {
        let file = NewFile {
            name: self.name.text().to_owned(),
            contents: self.contents.clone(),
            may_replace,
        };
        self.saving = outbox.request(|reply| StoreJob::SaveAs(file, reply));
    }

    fn ask_to_replace(&mut self, name: &str, outbox: &Outbox) -> Next {
        let choices = vec![
            Choice::new(t!("save-keep"), "", false),
            Choice::new(t!("save-replace"), "", true),
        ];
        let reply = outbox.listen(&mut self.may_replace);
        let menu = Menu::new(t!("save-ask"), choices, Outcome::Tell(reply));
        Next::push(menu.with_text(t!("save-exists", name)))
    }
}

impl Commands for SavePrompt {
    type Command = Command;

    fn table() -> Table<Command> {
        vec![(SAVE, Command::Save), (CLOSE, Command::Close)]
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Save if self.name.text().trim().is_empty() => {
                context.outbox.complain(t!("save-no-name"));
            }
            Command::Save => self.write(false, context.outbox),
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for SavePrompt {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let widgets = vec![
            Widget::Field((&self.name).into()),
            Widget::Gap,
            Widget::Text(self.description.clone()),
        ];
        let buttons = [SAVE, CLOSE].map(|command| Button::beside_field(command, &env.keymap));
        let title = match self.contents {
            Contents::Board(_) => t!("save-board-title"),
            Contents::Export(..) => t!("save-export-title"),
        };
        Layer::Dialog(Panel::dialog(title, COLUMNS, widgets, buttons.into()))
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        if let Some(name) = self.free_name.take() {
            self.name = TextField::offering(name);
        }
        if self.may_replace.take() == Some(true) {
            self.write(true, context.outbox);
        }
        match self.saving.take() {
            None => {}
            Some(Err(problem)) => context.outbox.complain(problem),
            Some(Ok(Saved::Exists(path))) => {
                return self.ask_to_replace(
                    &context.env.folders.abbreviate(path.display()),
                    context.outbox,
                );
            }
            Some(Ok(Saved::At(path))) => {
                let path = context.env.folders.abbreviate(path.display());
                context.outbox.say(Span::good(t!("save-done", path)));
                return Next::Pop;
            }
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        match self.free_name.is_waiting() {
            true => Activity::Loading,
            false => Activity::Loading.until(&self.saving),
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.name)
    }
}
