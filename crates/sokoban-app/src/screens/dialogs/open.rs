//! A file browser that lists what can be opened, with a field for a name or a whole path.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};
use std::time::Duration;

use sokoban_store::Error;

use crate::context::{Context, Env, Outbox, Pending};
use crate::input::Topic::Moving;
use crate::input::command::{CHOOSE, CLOSE, OPEN};
use crate::input::{Definition, TextField};
use crate::library::Library;
use crate::request::{Folder, Holds, ReadJob, Save};
use crate::screens::loading::Source;
use crate::screens::play::Play;
use crate::screens::screen::{
    Activity, Commands, Layer, Next, Offered, Openable, Opener, Screen, Table,
};
use crate::screens::selector::{Selector, Travel};
use crate::view::{Button, Item, Panel, Span, Widget, ending};
use crate::words::{Worded, t};

pub(crate) const OPENER: Opener = Opener::of::<OpenDialog>(OPEN);

const COLUMNS: usize = 64;
const MOST_NAMES: usize = 12;
/// The folder and the field.
const HEAD_ROWS: usize = 2;
const GO: Definition = CHOOSE.called("do-open");
const PARENT: Definition = Moving
    .command("parent", "do-folder-above", "")
    .fixed("left");

#[derive(Debug, Default)]
struct OpenDialog {
    field: TextField,
    /// The text that `rows` were made for.
    text: String,
    /// Where a typed path starts.
    base: PathBuf,
    /// The folder that the text leads to, once it is listed.
    folder: Option<Result<Folder, Error>>,
    listing: Pending<Result<Folder, Error>>,
    /// What fits the text. They follow the row that opens the text itself.
    rows: Vec<Row>,
    selector: Selector,
}

#[derive(Debug)]
struct Row {
    /// That of a folder ends in a separator.
    name: String,
    path: PathBuf,
    holds: Holds,
}

enum Command {
    Go(Travel),
    Open,
    Complete,
    Parent,
    Close,
}

impl Openable for OpenDialog {
    fn open(_: &[Offered], context: &mut Context) -> Self {
        Self {
            listing: context.outbox.request(|reply| ReadJob::List(None, reply)),
            ..Self::default()
        }
    }
}

impl Commands for OpenDialog {
    type Command = Command;

    fn table() -> Table<Command> {
        let complete = Moving.command("complete", "do-complete-the-name", "");
        let own = vec![
            (GO, Command::Open),
            (complete.fixed("tab right"), Command::Complete),
            (PARENT, Command::Parent),
            (CLOSE, Command::Close),
        ];
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match (command, self.selected()) {
            (Command::Go(travel), _) => {
                self.selector
                    .travel(travel, self.length(), rows(context.env))
            }
            (Command::Open | Command::Complete, Some(row)) if row.holds == Holds::Files => {
                self.enter(row.path.clone(), context.outbox);
            }
            (Command::Open, row) => {
                let path = row.map_or_else(|| self.typed(self.text.trim()), |row| row.path.clone());
                if let Some(folder) = self.listed() {
                    context.outbox.save(Save::Folder(folder.path.clone()));
                }
                return Next::Push(Play::load(Source::Path(path), context));
            }
            (Command::Complete, row) => {
                if let Some(name) = row.map(|row| &*row.name).or_else(|| self.completion()) {
                    self.field.set(&format!("{}{name}", folder_of(&self.text)));
                }
            }
            (Command::Parent, _) => {
                let folder = self.listed().map_or(&self.base, |folder| &folder.path);
                self.enter(folder.parent().unwrap_or(folder).to_owned(), context.outbox);
            }
            (Command::Close, _) => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for OpenDialog {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let item = |index: usize| match index.checked_sub(1).map(|index| &self.rows[index]) {
            Some(Row {
                name,
                holds: Holds::Levels(count),
                ..
            }) => Item::new(Span::plain(name)).with_detail(Span::quiet(t!("count-levels", count))),
            Some(row) => Item::new(Span::plain(&row.name)),
            None if folder_of(&self.text) == self.text => Item::new(Span::quiet(t!("open-folder"))),
            None => Item::new(Span::quiet(t!("open-typed"))),
        };
        let columns = COLUMNS.min(env.viewport.panel_columns);
        let shown = |words: String| ending(&env.folders.abbreviate(words), columns);
        let widgets = vec![
            Widget::Text(match &self.folder {
                Some(Ok(folder)) => Span::accent(shown(folder.path.join("").display().to_string())),
                Some(Err(problem)) => Span::bad(shown(problem.words())),
                None => Span::quiet("..."),
            }),
            Widget::Field((&self.field).into()),
            Widget::List(self.selector.list(self.length(), rows(env), item)),
        ];
        let buttons = [GO, PARENT, CLOSE].map(|command| Button::beside_field(command, &env.keymap));
        let panel = Panel::dialog(t!("open-title"), COLUMNS, widgets, buttons.into());
        Layer::Dialog(panel.with_height(HEAD_ROWS + MOST_NAMES))
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.text != self.field.text() {
            let before = std::mem::replace(&mut self.text, self.field.text().to_owned());
            if folder_of(&before) != folder_of(&self.text) {
                self.list_folder(context.outbox);
            }
            self.selector = Selector::default();
            self.rows = self.fitting();
        }
        while let Some(folder) = self.listing.take() {
            if let (Ok(folder), "") = (&folder, folder_of(&self.text)) {
                self.base = folder.path.clone();
            }
            let selected = self.selected().map(|row| row.path.clone());
            self.folder = Some(folder);
            self.rows = self.fitting();
            let kept = (self.rows.iter()).position(|row| Some(&row.path) == selected.as_ref());
            self.select(
                kept.map_or(self.selector.selected, |index| index + 1),
                context,
            );
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        match self.folder {
            None => Activity::Loading.until(&self.listing),
            Some(_) => Activity::Working.until(&self.listing),
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        self.selector
            .select(index, self.length(), rows(context.env));
    }
}

impl OpenDialog {
    fn length(&self) -> usize {
        1 + self.rows.len()
    }

    fn selected(&self) -> Option<&Row> {
        self.rows.get(self.selector.selected.checked_sub(1)?)
    }

    fn listed(&self) -> Option<&Folder> {
        self.folder.as_ref()?.as_ref().ok()
    }

    /// Where `text` leads. The host knows what `~` stands for.
    fn typed(&self, text: &str) -> PathBuf {
        match Path::new(text).starts_with("~") {
            true => text.into(),
            false => self.base.join(text),
        }
    }

    fn enter(&mut self, folder: PathBuf, outbox: &mut Outbox) {
        *self = Self {
            base: folder,
            ..Self::default()
        };
        self.list_folder(outbox);
    }

    fn list_folder(&mut self, outbox: &mut Outbox) {
        let folder = Some(self.typed(folder_of(&self.text)));
        self.folder = None;
        self.listing = outbox.request(|reply| ReadJob::List(folder, reply));
    }

    /// The names that start as the text ends.
    fn fitting(&self) -> Vec<Row> {
        let Some(Folder { path, entries }) = self.listed() else {
            return Vec::new();
        };
        let row = |name: &str, path, holds| Row {
            name: match holds {
                Holds::Files => format!("{name}{MAIN_SEPARATOR}"),
                Holds::Levels(_) | Holds::Unknown => name.to_owned(),
            },
            path,
            holds,
        };
        let parent = path
            .parent()
            .map(|parent| row("..", parent.to_owned(), Holds::Files));
        let others =
            (entries.iter()).map(|e| row(&e.name.to_string_lossy(), path.join(&e.name), e.holds));
        let start = self.text[folder_of(&self.text).len()..].to_lowercase();
        let rows = parent.into_iter().chain(others);
        rows.filter(|row| row.name.to_lowercase().starts_with(&start))
            .collect()
    }

    /// As much as the fitting names share, if that is no less than what is typed.
    fn completion(&self) -> Option<&str> {
        let names = self.rows.iter().map(|row| &*row.name);
        let names = names.filter(|name| !name.starts_with("..") || self.rows.len() == 1);
        let shared = names.reduce(shared_start)?;
        (folder_of(&self.text).len() + shared.len() >= self.text.len()).then_some(shared)
    }
}

fn rows(env: &Env) -> usize {
    (env.viewport.panel_rows_up_to(HEAD_ROWS + MOST_NAMES)).saturating_sub(HEAD_ROWS)
}

/// `text` up to its last separator.
fn folder_of(text: &str) -> &str {
    text.trim_end_matches(|character| !is_separator(character))
}

fn shared_start<'a>(a: &'a str, b: &'a str) -> &'a str {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..shared.map(|(character, _)| character.len_utf8()).sum()]
}
