//! The levels of one file, to rename, reorder, move, copy and delete, or of the bin, to bring
//! back. Each change is written at once.

mod history;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sokoban_format::{Collection, Entry};
use sokoban_play::editing::{Known, Words};
use sokoban_store::{Binned, Edit, Error, FileEdit, LevelFile, credited, is_bin};

use self::history::{Direction, EditHistory};
use super::dialogs::about::About;
use super::dialogs::destination::{Destination, file_name};
use super::dialogs::prompt::Prompt;
use super::editor::{Editor, Picture};
use super::level_page::credit;
use super::screen::{Activity, Commands, Layer, Next, Previewed, Screen, Table};
use super::selector::{Selector, Travel};
use crate::context::{Context, Env, Outbox, Pending, Reply};
use crate::input::Definition;
use crate::input::Topic::{History, Levels};
use crate::input::command::{CHOOSE, CLOSE, REDO};
use crate::library::Library;
use crate::request::editing::{EditJob, Subject};
use crate::view::{Item, ListsView, Look, Page, Span, Text, Tiles};
use crate::words::{Worded, t};

pub(super) const DESCRIBE: Definition = Levels.command("about_collection", "do-about", "");
pub(super) const BIN: Definition = Levels.command("bin", "do-bin", "");
const EDIT: Definition = CHOOSE.called("do-edit");
const RESTORE: Definition = Levels.command("restore", "do-bring-back", "");
const RENAME: Definition = Levels.command("rename_level", "do-rename", "r f2");
const EARLIER: Definition = Levels.command("move_up", "do-up", ", ctrl+up");
const LATER: Definition = Levels.command("move_down", "do-down", ". ctrl+down");
const DUPLICATE: Definition = Levels.command("duplicate", "do-duplicate", "d");
const MOVE_TO: Definition = Levels.command("move_level", "do-move-to", "m");
const COPY_TO: Definition = Levels.command("copy_level", "do-copy-to", "c");
const DELETE: Definition = Levels.command("delete_level", "do-delete", "delete");
const UNDO: Definition = History
    .command("undo", "do-undo", "z")
    .azerty("w")
    .window("ctrl+z");

#[derive(Debug, Default)]
pub(crate) struct Arrange {
    file: Arc<LevelFile>,
    is_bin: bool,
    selector: Selector,
    preview: Option<Picture>,
    history: EditHistory,
    /// What to say once the change under way is made.
    news: Option<String>,
    /// The editor below, which opens a chosen level itself.
    editor: Option<Reply<Arranged>>,
    reading: Pending<Result<LevelFile, Error>>,
    naming: Pending<String>,
    /// Where the selected level is to go, and whether it is to stay here too.
    destination: Pending<PathBuf>,
    is_copying: bool,
    /// Whether to ask about the collection as soon as it is read.
    describes: bool,
    about: Pending<Words>,
    new_words: Option<Words>,
}

/// What the editor below is told.
#[derive(Debug)]
pub(crate) enum Arranged {
    Chosen(Box<Subject>),
    Changed(Arc<LevelFile>),
}

pub(crate) enum Command {
    Go(Travel),
    Edit,
    Rename,
    Move(Travel),
    Duplicate,
    Send { is_copy: bool },
    Delete,
    Describe,
    Bin,
    Travel(Direction),
    Close,
}

impl Arrange {
    /// Without a `file`, it lists the bin.
    pub fn new(file: Option<PathBuf>, index: usize, env: &Env, outbox: &mut Outbox) -> Self {
        let index = index.min(u32::MAX as usize);
        Self {
            reading: outbox.request(|reply| EditJob::Read(file, reply)),
            selector: Selector::centred_on(index, env.viewport.list_rows),
            ..Self::default()
        }
    }

    pub(super) fn telling(self, editor: Reply<Arranged>) -> Self {
        let editor = Some(editor);
        Self { editor, ..self }
    }

    pub(super) fn describing(self) -> Self {
        let describes = true;
        Self { describes, ..self }
    }

    fn entries(&self) -> &[Entry] {
        self.file.collection.entries()
    }

    fn selected(&self) -> Option<Known> {
        Known::at(self.entries(), self.selector.selected)
    }

    fn change(&mut self, edit: impl FnOnce(Known) -> Edit, outbox: &mut Outbox) {
        let edit = self.selected().map(|level| edit(level).of(&self.file.path));
        self.history.make(Vec::from_iter(edit), outbox);
    }

    fn show(&mut self, file: LevelFile, index: Option<usize>, context: &mut Context) {
        self.is_bin = is_bin(&file.path, &context.env.folders.levels);
        self.file = Arc::new(file);
        self.select(index.unwrap_or(self.selector.selected), context);
    }

    fn hear_changes(&mut self, context: &mut Context) {
        while let Some(edited) = self.history.take() {
            match edited {
                Ok(edited) => {
                    let (path, collection) = (edited.undo.path, edited.collection);
                    if path == self.file.path {
                        self.show(LevelFile { path, collection }, edited.index, context);
                        let changed = || Arranged::Changed(self.file.clone());
                        self.editor.iter().for_each(|editor| editor.send(changed()));
                    } else if !path.starts_with(&context.env.folders.levels) {
                        context.remember(path);
                    }
                }
                Err(problem) => {
                    self.news = None;
                    context.outbox.complain(problem);
                    let job = |reply| EditJob::Read(Some(self.file.path.clone()), reply);
                    self.reading = context.outbox.request(job);
                }
            }
        }
        if let Some(news) = self.news.take_if(|_| !self.history.is_waiting()) {
            context.outbox.say(Span::plain(news));
        }
    }

    fn ask_where(&mut self, is_copy: bool, outbox: &mut Outbox) -> Next {
        let Some(level) = self.selected() else {
            return Next::Stay;
        };
        self.is_copying = is_copy;
        let title = if is_copy {
            t!("where-copy")
        } else {
            t!("where-level")
        };
        let ask = Destination::new(title, &mut self.destination, outbox);
        let ask = ask.without(self.file.path.clone());
        Next::push(
            match Binned::of(&level.entry).place.filter(|_| self.is_bin) {
                Some(place) => ask.beginning_with(t!("where-back"), place.file.path),
                None => ask,
            },
        )
    }

    /// It is added there before it is taken out here.
    fn send(&mut self, path: PathBuf, outbox: &mut Outbox) {
        let Some(level) = self.selected() else {
            return;
        };
        let Binned { entry, place } = match self.is_bin {
            true => Binned::of(&level.entry),
            false => Binned {
                entry: level.entry.clone(),
                place: None,
            },
        };
        let index = (place.filter(|place| place.file.path == path)).map(|place| place.number - 1);
        let credit = self.file.collection.author().unwrap_or_default();
        let entry = credited(entry, credit, &Collection::new());
        let mut edits: Vec<FileEdit> =
            vec![Edit::Insert(index.unwrap_or(usize::MAX), entry).of(&path)];
        let (title, name) = (self.title_of(level.index), file_name(&path));
        self.news = Some(match self.is_copying {
            true => t!("arrange-copied", title, name),
            false => t!("arrange-moved", title, name),
        });
        if !self.is_copying {
            edits.push(Edit::Delete(level).of(&self.file.path));
        }
        self.history.make(edits, outbox);
    }

    fn describe(&mut self, outbox: &Outbox) -> Next {
        let words = Words::of_header(&self.file.collection);
        About::ask(t!("about-collection"), &words, &mut self.about, outbox)
    }

    fn edit(&mut self, env: &Env, outbox: &mut Outbox) -> Next {
        let file = Some(self.file.path.clone());
        let subject = match self.selected() {
            Some(Known { index, entry, .. }) => Subject::Level {
                file,
                index,
                entry,
                credit: String::new(),
            },
            None => Subject::New(file),
        };
        match &self.editor {
            Some(editor) => editor.send(Arranged::Chosen(subject.into())),
            None => return Next::Replace(Box::new(Editor::new(subject, None, env, outbox))),
        }
        Next::Pop
    }

    fn title_of(&self, index: usize) -> String {
        let title = self.entries()[index].title();
        title.map_or_else(|| t!("level-number", number = index + 1), str::to_owned)
    }
}

impl Commands for Arrange {
    type Command = Command;

    #[rustfmt::skip]
    fn table() -> Table<Command> {
        Travel::table(Command::Go, vec![
            (EDIT, Command::Edit),
            (RENAME, Command::Rename),
            (EARLIER.called("do-move-it-up"), Command::Move(Travel::Up)),
            (LATER.called("do-move-it-down"), Command::Move(Travel::Down)),
            (DUPLICATE, Command::Duplicate),
            (MOVE_TO.called("do-move-it-to-another-file"), Command::Send { is_copy: false }),
            (COPY_TO.called("do-copy-it-to-another-file"), Command::Send { is_copy: true }),
            (RESTORE, Command::Send { is_copy: false }),
            (DELETE, Command::Delete),
            (DESCRIBE.called("do-about-the-collection"), Command::Describe),
            (BIN, Command::Bin),
            (UNDO, Command::Travel(Direction::Back)),
            (REDO, Command::Travel(Direction::Forward)),
            (CLOSE, Command::Close),
        ])
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let selected = self.selector.selected;
        match command {
            Command::Go(travel) => self.select(
                travel.from(selected, context.env.viewport.list_rows),
                context,
            ),
            Command::Edit if self.is_bin => return self.ask_where(false, context.outbox),
            Command::Edit => return self.edit(context.env, context.outbox),
            Command::Rename => {
                if let Some(entry) = self.entries().get(selected) {
                    let title = entry.title().unwrap_or_default().to_owned();
                    let what = t!("arrange-rename-how");
                    return Prompt::ask(
                        t!("arrange-rename"),
                        what,
                        title,
                        &mut self.naming,
                        context.outbox,
                    );
                }
            }
            Command::Move(travel) => {
                let to = travel.from(selected, 1);
                if to != selected && to < self.entries().len() {
                    self.change(|known| Edit::Reorder(known, to), context.outbox);
                }
            }
            Command::Duplicate => self.change(Edit::Duplicate, context.outbox),
            Command::Send { is_copy } => return self.ask_where(is_copy, context.outbox),
            Command::Delete if selected < self.entries().len() => {
                let (title, undo) = (self.title_of(selected), context.env.keymap.name(UNDO));
                self.news = Some(match self.is_bin {
                    true => t!("arrange-purged", title, undo),
                    false => t!("arrange-binned", title, undo),
                });
                self.change(Edit::Delete, context.outbox);
            }
            Command::Delete => {}
            Command::Describe => return self.describe(context.outbox),
            Command::Bin if self.is_bin => {}
            Command::Bin => {
                let editor = self.editor.take();
                let bin = Self::new(None, usize::MAX, context.env, context.outbox);
                return Next::Replace(Box::new(Self { editor, ..bin }));
            }
            Command::Travel(direction) => self.history.travel(direction, context.outbox),
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }

    fn refusal(&self, command: &Command, _: &Env) -> Option<String> {
        match command {
            Command::Travel(Direction::Back) if !self.history.can_undo() => {
                Some(t!("refusal-undo"))
            }
            Command::Rename
            | Command::Move(_)
            | Command::Duplicate
            | Command::Send { .. }
            | Command::Delete
                if self.entries().is_empty() =>
            {
                Some(t!("arrange-empty"))
            }
            _ => None,
        }
    }
}

impl Screen for Arrange {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let item = |index: usize| {
            let broken = self.entries()[index]
                .level()
                .is_err()
                .then(|| Span::bad(t!("browser-broken")));
            Item {
                number: Some(index + 1),
                detail: broken,
                ..Item::new(Span::plain(self.title_of(index)))
            }
        };
        let (selected, mut details) = (self.selector.selected, Vec::new());
        if let Some(entry) = self.entries().get(selected) {
            details.push(Span::accent(self.title_of(selected)));
            details.extend(entry.author().map(|author| Span::quiet(credit(author))));
            details.extend(entry.level().err().map(|fault| Span::bad(fault.words())));
            let whence = entry.notes().lines().last().filter(|_| self.is_bin);
            details.extend(whence.map(|line| Span::quiet(env.folders.abbreviate(line))));
        }
        let title = match self.is_bin {
            true => t!("arrange-bin"),
            false => t!("arrange-title", file = file_name(&self.file.path)),
        };
        let view = ListsView {
            look: Look::default(),
            title: Text::new(title),
            filter: None,
            groups: None,
            items: self
                .selector
                .list(self.entries().len(), env.viewport.list_rows, item),
            preview: self.preview.as_ref().map(|picture| picture as &dyn Tiles),
            details,
        };
        let is_empty = self.entries().is_empty();
        let commands: &[_] = match self.is_bin {
            true => &[EDIT.called(RESTORE.label), DELETE, UNDO, CLOSE],
            false => &[
                EDIT, CLOSE, RENAME, EARLIER, LATER, MOVE_TO, DELETE, UNDO, COPY_TO, DESCRIBE, BIN,
            ],
        };
        let button = |command: &Definition| {
            env.button(*command).enabled_if(match command.name {
                name if name == UNDO.name => self.history.can_undo(),
                name if [CLOSE, DESCRIBE, BIN].iter().any(|it| it.name == name) => true,
                name => !is_empty || name == EDIT.name && !self.is_bin,
            })
        };
        let buttons = commands.iter().map(button).collect();
        Layer::Page {
            page: Page::Lists(Box::new(view)),
            panel: None,
            remark: (is_empty && !self.reading.is_waiting())
                .then(|| Span::quiet(t!("arrange-empty"))),
            buttons,
        }
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        match self.reading.take() {
            Some(Ok(file)) => {
                self.show(file, None, context);
                if std::mem::take(&mut self.describes) {
                    return self.describe(context.outbox);
                }
            }
            Some(Err(problem)) => {
                context.outbox.complain(problem);
                return Next::Pop;
            }
            None => {}
        }
        self.hear_changes(context);
        while let Some(words) = self.about.take() {
            self.new_words = Some(words);
        }
        if !self.about.is_waiting() {
            self.save(context.env, context.outbox);
        }
        if let Some(path) = self.destination.take() {
            self.send(path, context.outbox);
        }
        if let Some(title) = self.naming.take() {
            self.change(|known| Edit::Rename(known, title), context.outbox);
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        match self.reading.is_waiting() || self.history.is_waiting() {
            true => Activity::Loading,
            false => Activity::Idle,
        }
    }

    fn save(&mut self, _: &Env, outbox: &mut Outbox) {
        if let Some(to) = self.new_words.take() {
            let from = Words::of_header(&self.file.collection);
            let edit = Edit::Describe { from, to }.of(&self.file.path);
            self.history.make(vec![edit], outbox);
        }
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        self.selector
            .select(index, self.entries().len(), context.env.viewport.list_rows);
        let board = self
            .entries()
            .get(self.selector.selected)
            .and_then(Entry::board);
        self.preview = board.map(|board| Picture::of(board.clone().into()));
    }

    fn previewed(&mut self) -> Option<Previewed<'_>> {
        Some(Previewed {
            length: self.entries().len(),
            selector: &mut self.selector,
        })
    }
}
