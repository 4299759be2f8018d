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

const COLUMNS: usize = 56;
const SAVE: Definition = CHOOSE.called("Save");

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
    /// `what` describes the contents.
    pub fn new(contents: Contents, what: &str, outbox: &mut Outbox) -> Self {
        let description =
            format!("This saves {what}. A name with no folder goes in your levels folder.");
        let stem = match contents {
            Contents::Board(_) => "board",
            Contents::Export(_) => "solutions",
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
            Choice::new("No, keep it", "", false),
            Choice::new("Yes, replace it", "", true),
        ];
        let reply = outbox.listen(&mut self.may_replace);
        let menu = Menu::new("Replace the file?", choices, Outcome::Tell(reply));
        Next::push(menu.with_text(format!("{name} already exists.")))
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
                context.outbox.complain("Type a name for the file.");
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
            Contents::Board(_) => "Save the board",
            Contents::Export(_) => "Export your work",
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
                context.outbox.say(Span::good(format!("Saved {path}")));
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
