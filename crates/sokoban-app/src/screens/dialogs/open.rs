//! The prompt for opening a file or a folder, with the names that fit what is typed.

use std::path::is_separator;
use std::time::Duration;

use crate::context::request::ReadJob;
use crate::context::{Context, Pending};
use crate::input::Topic::Moving;
use crate::input::command::{CHOOSE, CLOSE, OPEN};
use crate::input::{Definition, TextField};
use crate::screens::loading::Source;
use crate::screens::play::Play;
use crate::screens::screen::{Activity, Commands, Layer, Next, Openable, Opener, Screen, Table};
use crate::screens::selector::{Selector, Travel};
use crate::view::{Button, Item, Panel, Span, Widget};

pub(crate) const OPENER: Opener = Opener::of::<OpenPrompt>(OPEN);

const COLUMNS: usize = 64;
const MOST_NAMES: usize = 12;
const PARENT: &str = "../";
const GO: Definition = CHOOSE.called("Open");

/// The first item of its list is the typed path itself.
#[derive(Debug, Default)]
struct OpenPrompt {
    field: TextField,
    /// The text that the list was made for.
    text: String,
    /// What the folder part of the text holds.
    names: Vec<String>,
    listing: Pending<Vec<String>>,
    selector: Selector,
}

enum Command {
    Go(Travel),
    Open,
    Complete,
    Close,
}

impl Openable for OpenPrompt {
    fn open(_: &[Definition], context: &mut Context) -> Self {
        let mut prompt = Self::default();
        prompt.list_folder(context);
        prompt
    }
}

impl OpenPrompt {
    fn list_folder(&mut self, context: &mut Context) {
        let folder = folder_of(&self.text).to_owned();
        self.names.clear();
        self.listing = context.outbox.request(|reply| ReadJob::List(folder, reply));
    }

    fn fitting(&self) -> impl Iterator<Item = &str> {
        let start = self.text[folder_of(&self.text).len()..].to_lowercase();
        let names = self.names.iter().map(String::as_str);
        names.filter(move |name| name.to_lowercase().starts_with(&start))
    }

    /// The whole path of the selected name.
    fn chosen(&self) -> Option<String> {
        let name = self.fitting().nth(self.selector.selected.checked_sub(1)?)?;
        Some(format!("{}{name}", folder_of(&self.text)))
    }

    /// The text with as much added as the fitting names share.
    fn completed(&self) -> Option<String> {
        let is_alone = self.fitting().count() == 1;
        let names = self.fitting().filter(|name| *name != PARENT || is_alone);
        let path = format!("{}{}", folder_of(&self.text), names.reduce(shared_start)?);
        (path.len() >= self.text.len()).then_some(path)
    }

    fn length(&self) -> usize {
        1 + self.fitting().count()
    }
}

impl Commands for OpenPrompt {
    type Command = Command;

    fn table() -> Table<Command> {
        let complete = Moving.command("complete", "Complete the name", "");
        let own = vec![
            (GO, Command::Open),
            (complete.fixed("tab right"), Command::Complete),
            (CLOSE, Command::Close),
        ];
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Go(travel) => self.selector.travel(travel, self.length(), rows(context)),
            Command::Open => match self.chosen() {
                Some(folder) if folder.ends_with(is_separator) => self.field.set(&folder),
                file => {
                    let path = file.unwrap_or_else(|| self.text.clone());
                    return Next::Push(Play::load(Source::Path(path), context));
                }
            },
            Command::Complete => {
                if let Some(path) = self.chosen().or_else(|| self.completed()) {
                    self.field.set(&path);
                }
            }
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for OpenPrompt {
    fn view<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        let names: Vec<_> = self.fitting().collect();
        let item = |index: usize| {
            Item::new(match index.checked_sub(1) {
                Some(name) => Span::plain(names[name]),
                None if folder_of(&self.text) == self.text => Span::quiet("Open this folder"),
                None => Span::quiet("Open what is typed"),
            })
        };
        let widgets = vec![
            Widget::Field((&self.field).into()),
            Widget::Gap,
            Widget::List(self.selector.list(self.length(), rows(context), item)),
        ];
        let buttons = [GO, CLOSE].map(|command| Button::beside_field(command, &context.keymap));
        let panel = Panel::dialog("Open a file or a folder", COLUMNS, widgets, buttons.into());
        Layer::Dialog(panel.with_height(2 + MOST_NAMES))
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.text != self.field.text() {
            let before = std::mem::replace(&mut self.text, self.field.text().to_owned());
            self.selector = Selector::default();
            if folder_of(&before) != folder_of(&self.text) {
                self.list_folder(context);
            }
        }
        if let Some(names) = self.listing.take() {
            self.names = names;
            self.names.insert(0, PARENT.to_owned());
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::Loading.until(&self.listing)
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        self.selector.select(index, self.length(), rows(context));
    }
}

fn rows(context: &Context) -> usize {
    (context.viewport.panel_rows.saturating_sub(2)).min(MOST_NAMES)
}

/// `text` up to its last separator.
fn folder_of(text: &str) -> &str {
    text.trim_end_matches(|character| !is_separator(character))
}

fn shared_start<'a>(a: &'a str, b: &'a str) -> &'a str {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..shared.map(|(character, _)| character.len_utf8()).sum()]
}
