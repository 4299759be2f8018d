//! The levels of one file, to rename, reorder, duplicate and delete. Each change is written at once.

use std::path::PathBuf;
use std::time::Duration;

use sokoban_format::Entry;
use sokoban_store::{Edit, Edited, Error, Known, Undo};

use super::dialogs::prompt::Prompt;
use super::editor::{Editor, Picture};
use super::screen::{Activity, Commands, Layer, Next, Screen, Table, preview_then_choose};
use super::selector::{Selector, Travel};
use crate::context::editing::{EditJob, Subject};
use crate::context::{Context, Pending, Reply};
use crate::input::Topic::{History, Levels};
use crate::input::command::{CHOOSE, CLOSE, REDO};
use crate::input::{Definition, Pointer};
use crate::view::{Item, ListsView, Look, Page, Span, Text, Tiles};

const EDIT: Definition = CHOOSE.called("Edit");
const RENAME: Definition = Levels.command("rename_level", "Rename", "r f2");
const EARLIER: Definition = Levels.command("move_up", "Up", ", ctrl+up");
const LATER: Definition = Levels.command("move_down", "Down", ". ctrl+down");
const DUPLICATE: Definition = Levels.command("duplicate", "Copy", "d");
const DELETE: Definition = Levels.command("delete_level", "Delete", "delete");
const UNDO: Definition = History
    .command("undo", "Undo", "z")
    .azerty("w")
    .window("ctrl+z");

#[derive(Debug, Default)]
pub(crate) struct Arrange {
    file: PathBuf,
    entries: Vec<Entry>,
    selector: Selector,
    preview: Option<Picture>,
    undos: Vec<Undo>,
    redos: Vec<Undo>,
    /// The editor below, which opens a chosen level itself.
    editor: Option<Reply<Subject>>,
    reading: Pending<Result<Vec<Entry>, Error>>,
    changing: Pending<Result<Edited, Error>>,
    step: Step,
    naming: Pending<String>,
}

/// Which way through its history the file is going.
#[derive(Clone, Copy, Debug, Default)]
enum Step {
    #[default]
    New,
    Undo,
    Redo,
}

pub(crate) enum Command {
    Go(Travel),
    Edit,
    Rename,
    Move(Travel),
    Duplicate,
    Delete,
    Undo,
    Redo,
    Close,
}

impl Arrange {
    pub fn new(file: PathBuf, index: usize, context: &mut Context) -> Self {
        Self {
            reading: context
                .outbox
                .request(|reply| EditJob::Read(file.clone(), reply)),
            selector: Selector::centred_on(
                index.min(u32::MAX as usize),
                context.viewport.list_rows,
            ),
            file,
            ..Self::default()
        }
    }

    pub(super) fn telling(self, editor: Reply<Subject>) -> Self {
        let editor = Some(editor);
        Self { editor, ..self }
    }

    fn selected(&self) -> Option<Known> {
        let index = self.selector.selected;
        let entry = self.entries.get(index)?.clone();
        Some(Known { index, entry })
    }

    fn change(&mut self, edit: impl FnOnce(Known) -> Edit, context: &mut Context) {
        if let Some(known) = self.selected() {
            let job = |reply| EditJob::Change(self.file.clone(), edit(known).into(), reply);
            (self.changing, self.step) = (context.outbox.request(job), Step::New);
        }
    }

    fn travel(&mut self, undo: Option<Undo>, step: Step, context: &mut Context) {
        if let Some(undo) = undo {
            (self.changing, self.step) = (context.outbox.request(|r| EditJob::Undo(undo, r)), step);
        }
    }

    fn changed(&mut self, edited: Edited, context: &mut Context) {
        match self.step {
            Step::New => {
                self.redos.clear();
                self.undos.push(edited.undo);
            }
            Step::Undo => self.redos.push(edited.undo),
            Step::Redo => self.undos.push(edited.undo),
        }
        self.entries = edited.collection.into_entries();
        self.select(edited.index, context);
    }

    fn edit(&mut self, context: &mut Context) -> Next {
        let file = Some(self.file.clone());
        let subject = match self.selected() {
            Some(Known { index, entry }) => Subject::Level { file, index, entry },
            None => Subject::New(file),
        };
        match &self.editor {
            Some(editor) => editor.send(subject),
            None => return Next::Replace(Box::new(Editor::new(subject, context))),
        }
        Next::Pop
    }

    fn title_of(&self, index: usize) -> String {
        let title = self.entries[index].title();
        title.map_or_else(|| format!("Level {}", index + 1), str::to_owned)
    }
}

impl Commands for Arrange {
    type Command = Command;

    #[rustfmt::skip]
    fn table() -> Table<Command> {
        Travel::table(Command::Go, vec![
            (EDIT, Command::Edit),
            (RENAME, Command::Rename),
            (EARLIER.called("Move it up"), Command::Move(Travel::Up)),
            (LATER.called("Move it down"), Command::Move(Travel::Down)),
            (DUPLICATE.called("Duplicate"), Command::Duplicate),
            (DELETE, Command::Delete),
            (UNDO, Command::Undo),
            (REDO, Command::Redo),
            (CLOSE, Command::Close),
        ])
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let selected = self.selector.selected;
        match command {
            Command::Go(travel) => {
                self.select(travel.from(selected, context.viewport.list_rows), context)
            }
            Command::Edit => return self.edit(context),
            Command::Rename => {
                if let Some(entry) = self.entries.get(selected) {
                    let title = entry.title().unwrap_or_default().to_owned();
                    let what = "The new title is written to the file at once.";
                    return Prompt::ask("Rename the level", what, title, &mut self.naming, context);
                }
            }
            Command::Move(travel) => {
                let to = travel.from(selected, 1);
                if to != selected && to < self.entries.len() {
                    self.change(|known| Edit::Reorder(known, to), context);
                }
            }
            Command::Duplicate => self.change(Edit::Duplicate, context),
            Command::Delete if selected < self.entries.len() => {
                let (title, undo) = (self.title_of(selected), context.keymap.name(UNDO));
                context.say(Span::plain(format!(
                    "Deleted {title}. {undo} brings it back."
                )));
                self.change(Edit::Delete, context);
            }
            Command::Delete => {}
            Command::Undo => {
                let undo = self.undos.pop();
                self.travel(undo, Step::Undo, context);
            }
            Command::Redo => {
                let redo = self.redos.pop();
                self.travel(redo, Step::Redo, context);
            }
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for Arrange {
    fn view<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        let item = |index: usize| {
            let broken = self.entries[index]
                .level()
                .is_err()
                .then(|| Span::bad("broken"));
            Item {
                number: Some(index + 1),
                detail: broken,
                ..Item::new(Span::plain(self.title_of(index)))
            }
        };
        let (selected, mut details) = (self.selector.selected, Vec::new());
        if let Some(entry) = self.entries.get(selected) {
            details.push(Span::accent(self.title_of(selected)));
            details.extend(
                entry
                    .author()
                    .map(|author| Span::quiet(format!("by {author}"))),
            );
            details.extend(entry.level().err().map(Span::bad));
        }
        let name = self.file.file_name().unwrap_or_default().display();
        let view = ListsView {
            look: Look::default(),
            title: Text::new(format!("Arrange {name}")),
            filter: None,
            groups: None,
            items: self
                .selector
                .list(self.entries.len(), context.viewport.list_rows, item),
            preview: self.preview.as_ref().map(|picture| picture as &dyn Tiles),
            details,
        };
        let is_empty = self.entries.is_empty();
        let changes = [RENAME, EARLIER, LATER, DUPLICATE, DELETE];
        let mut buttons =
            Vec::from(changes.map(|change| context.button(change).enabled_if(!is_empty)));
        buttons.push(context.button(UNDO).enabled_if(!self.undos.is_empty()));
        buttons.extend([CLOSE, EDIT].map(|command| context.button(command)));
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: (is_empty && !self.reading.is_waiting())
                .then(|| Span::quiet("This file has no levels.")),
            buttons,
        }
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        match self.reading.take() {
            Some(Ok(entries)) => {
                self.entries = entries;
                self.select(self.selector.selected, context);
            }
            Some(Err(problem)) => {
                context.complain(problem);
                return Next::Pop;
            }
            None => {}
        }
        match self.changing.take() {
            Some(Ok(edited)) => self.changed(edited, context),
            Some(Err(problem)) => context.complain(problem),
            None => {}
        }
        if let Some(title) = self.naming.take() {
            self.change(|known| Edit::Rename(known, title), context);
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        match self.reading.is_waiting() {
            true => Activity::Loading,
            false => Activity::Loading.until(&self.changing),
        }
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        self.selector
            .select(index, self.entries.len(), context.viewport.list_rows);
        let board = self
            .entries
            .get(self.selector.selected)
            .and_then(Entry::board);
        self.preview = board.map(|board| Picture::of(board.clone().into()));
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        let selected = self.selector.selected;
        preview_then_choose(self, selected, pointer, context)
    }
}
