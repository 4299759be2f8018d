//! Opening and saving: the draft as the author works, and the level when asked.

use std::path::PathBuf;

use sokoban_play::editing::{History, Version, Words};
use sokoban_store::{FilePlace, LevelPlace, SavedLevel, StoredDraft};

use super::commands::{DRAFTS, NEW, SAVE_AS, UNDO};
use super::twins::Twins;
use super::{Editor, view};
use crate::context::{Context, Env, Outbox};
use crate::library::ListedLevel;
use crate::request::Save;
use crate::request::editing::{EditJob, Opening, Subject};
use crate::screens::arrange::{Arrange, Arranged};
use crate::screens::dialogs::about::About;
use crate::screens::dialogs::destination::{Destination, file_name};
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::screens::loading::Source;
use crate::screens::play::Play;
use crate::screens::screen::{Next, Screen};
use crate::view::Span;
use crate::words::{sentences, t};

impl Editor {
    pub(super) fn load(&mut self, subject: Subject, env: &Env, outbox: &mut Outbox) {
        self.save(env, outbox);
        self.awaited.opening = outbox.request(|reply| EditJob::Open {
            subject: subject.into(),
            held: self.stored.clone().into(),
            reply,
        });
    }

    pub(super) fn begin(&mut self, opening: Opening, env: &Env, outbox: &mut Outbox) {
        let (draft, was_open) = (opening.draft, self.is_open);
        let mut history = History::new(Version::new(draft.work.began.clone()));
        history.change(Version::new(draft.work.now.clone()));
        history.end_stroke();
        if let Some(greeting) = greeting(&draft, opening.others.len(), env) {
            outbox.say(Span::plain(greeting));
        }
        let solutions = draft
            .work
            .original
            .iter()
            .flat_map(|entry| entry.solutions());
        *self = Self {
            is_open: true,
            history,
            others: opening.others,
            solutions: solutions.map(|solution| solution.into_moves()).collect(),
            settled: (opening.is_settled.then(|| draft.file.clone())).or(self.settled.take()),
            author: opening.author,
            stored: draft,
            brush: self.brush,
            exit: self.exit.take(),
            twins: Twins::scanning(),
            ..Self::default()
        };
        let playing = env.playing.item();
        let is_below = self.stored.work.original.as_ref() == Some(&playing.entry);
        if was_open || self.exit.is_none() && !is_below {
            self.leave_by_own_level();
        }
    }

    /// Takes the answers of the dialogs and the jobs that this file starts.
    pub(super) fn hear_of_keeping(&mut self, context: &mut Context) {
        match self.awaited.saving.take() {
            Some(Ok(saved)) => self.saved(saved, context),
            Some(Err(problem)) => context.outbox.complain(t!(
                "editor-not-saved",
                draft = whereabouts(context.env),
                problem
            )),
            None => {}
        }
        match self.awaited.discarding.take() {
            Some(Ok(())) => self.go_back_to_saved(context.env),
            Some(Err(problem)) => context.outbox.complain(problem),
            None => {}
        }
        if let Some(path) = self.awaited.save_in.take() {
            self.save_in(path, context.env, context.outbox);
        }
        if let Some(path) = self.awaited.new_file.take() {
            let name = file_name(&path);
            context.outbox.say(Span::plain(t!("editor-new-for", name)));
            self.settled = Some(path.clone());
            self.load(Subject::New(Some(path)), context.env, context.outbox);
        }
        while let Some(arranged) = self.awaited.arranged.take() {
            match arranged {
                Arranged::Chosen(subject) => self.load(*subject, context.env, context.outbox),
                Arranged::Changed(file) if file.path == self.stored.file => {
                    let found =
                        (self.stored.known()).and_then(|k| k.find(file.collection.entries()));
                    self.stored.index = found.or(self.stored.index);
                    self.leave_by_own_level();
                }
                Arranged::Changed(_) => {}
            }
        }
        let was_open = self.awaited.about.is_waiting();
        while let Some(words) = self.awaited.about.take() {
            self.set_words(words);
        }
        if was_open && !self.awaited.about.is_waiting() {
            self.remember_author(context.outbox);
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.settled.as_ref() == Some(&self.stored.file)
    }

    /// Asks where, unless that `is_settled`.
    pub(super) fn save_level(&mut self, is_settled: bool, env: &Env, outbox: &mut Outbox) -> Next {
        let (draft, answer) = (&self.stored, &mut self.awaited.save_in);
        if is_settled {
            self.save_in(draft.file.clone(), env, outbox);
        } else {
            let label = match draft.index {
                Some(_) => t!("where-original"),
                None => t!("where-end"),
            };
            let ask = Destination::new(t!("where-level"), answer, outbox);
            return Next::push(ask.ending_with(label, draft.file.clone(), draft.index.is_some()));
        }
        Next::Stay
    }

    fn save_in(&mut self, path: PathBuf, env: &Env, outbox: &mut Outbox) {
        self.save(env, outbox);
        let job = |reply| EditJob::Save(self.stored.clone().into(), path, reply);
        self.awaited.saving = outbox.request(job);
    }

    fn saved(&mut self, saved: SavedLevel, context: &mut Context) {
        let draft = saved.draft;
        let file = context.env.folders.abbreviate(draft.file.display());
        let number = draft.index.unwrap_or_default() + 1;
        let outdated = saved.outdated;
        context.outbox.say(Span::good(sentences([
            Some(t!("editor-saved", number, file)),
            saved.is_beside.then(|| t!("editor-saved-beside")),
            (outdated > 0).then(|| t!("editor-saved-outdated", outdated)),
            (draft.work.has_changes()).then(|| {
                t!(
                    "editor-saved-in-slc",
                    key = context.env.keymap.name(SAVE_AS)
                )
            }),
            (draft.work.now.board.to_level().is_err()).then(|| t!("editor-saved-broken")),
        ])));

        // The file may have given it a number for a title, or another program's changes.
        if draft.work.now.board == *self.sheet().draft() {
            self.set_words(draft.work.now.words.clone());
        } else {
            self.history.change(Version::new(draft.work.now.clone()));
        }
        self.solutions.append(&mut self.stored.work.wins);
        if !draft.file.starts_with(&context.env.folders.levels) {
            context.remember(draft.file.clone());
        }
        (self.settled, self.stored, self.exit) = (Some(draft.file.clone()), draft, None);
        self.leave_by_own_level();
        self.autosave.note_change(context.env.now);
        self.save(context.env, context.outbox);
    }

    /// The draft goes to the bin first.
    pub(super) fn revert(&mut self, env: &Env, outbox: &mut Outbox) {
        let work = &self.stored.work;
        if work.has_changes() && work.now.board.size().area() > 0 {
            let job = |reply| EditJob::Discard(self.stored.clone().into(), reply);
            self.awaited.discarding = outbox.request(job);
        } else {
            self.go_back_to_saved(env);
        }
    }

    fn go_back_to_saved(&mut self, env: &Env) {
        self.selection = None;
        self.stored.work.wins.clear();
        self.autosave.note_change(env.now);
        (self.history).change(Version::new(self.stored.work.began.clone()));
    }

    /// From now on leaving goes to the level as its file has it, if that can be played.
    fn leave_by_own_level(&mut self) {
        let Some(known) = self.stored.known() else {
            return;
        };
        if let Ok(level) = known.entry.level() {
            let file = FilePlace {
                path: self.stored.file.clone(),
                member: None,
            };
            self.exit = Some(Source::Listed(ListedLevel {
                collection: self.stored.file.clone(),
                location: LevelPlace {
                    file,
                    number: known.index + 1,
                },
                fingerprint: Some(level.fingerprint()),
            }));
        }
    }

    pub(super) fn close(&mut self, context: &mut Context) -> Next {
        match (self.stored.work.has_changes(), context.env.all_saved) {
            (false, _) => {}
            (true, true) => context.outbox.say(Span::plain(t!("editor-draft-waits"))),
            (true, false) => context.outbox.complain(whereabouts(context.env)),
        }
        match self.exit.take() {
            Some(source) => Next::Replace(Play::load(source, context)),
            None => Next::Pop,
        }
    }

    pub(super) fn ask_about(&mut self, outbox: &mut Outbox) -> Next {
        let words = &self.history.now().words;
        About::ask(t!("about-level"), words, &mut self.awaited.about, outbox)
    }

    /// A name that takes the place of somebody else's is more likely a correction.
    fn remember_author(&mut self, outbox: &mut Outbox) {
        let (was, now) = (
            &self.stored.work.began.words.author,
            &self.history.now().words.author,
        );
        if (was.is_empty() || *was == self.author) && !now.is_empty() && *now != self.author {
            self.author.clone_from(now);
            outbox.save(Save::Author(now.clone()));
        }
    }

    fn set_words(&mut self, words: Words) {
        let sheet = self.sheet().clone();
        self.history.change(Version { sheet, words });
    }

    pub(super) fn list_drafts(&mut self, outbox: &mut Outbox) -> Next {
        let choice = |StoredDraft { id, file, work, .. }: &StoredDraft| {
            let detail = format!("{}  {}", view::size_of(&work.now.board), file_name(file));
            Choice::new(view::title_of(&work.now.words), detail, Subject::Draft(*id))
        };
        let reply = outbox.listen(&mut self.awaited.subject);
        let choices = self.others.iter().map(choice).collect();
        Next::push(Menu::new(
            t!("editor-drafts"),
            choices,
            Outcome::Tell(reply),
        ))
    }

    pub(super) fn start_collection(&mut self, outbox: &mut Outbox) -> Next {
        Next::push(Destination::new_file(&mut self.awaited.new_file, outbox))
    }

    /// Lists the levels of its own file, or of the bin.
    pub(super) fn arrange(&mut self, is_bin: bool, env: &Env, outbox: &mut Outbox) -> Arrange {
        let reply = outbox.listen(&mut self.awaited.arranged);
        let file = (!is_bin).then(|| self.stored.file.clone());
        let index = self.stored.index.filter(|_| !is_bin);
        Arrange::new(file, index.unwrap_or(usize::MAX), env, outbox).telling(reply)
    }
}

/// What has become of work that is not in a level file.
fn whereabouts(env: &Env) -> String {
    match env.all_saved {
        true => t!("editor-draft-kept"),
        false => t!("editor-nothing-kept"),
    }
}

fn greeting(draft: &StoredDraft, others: usize, env: &Env) -> Option<String> {
    let (key, work) = (|command| env.keymap.name(command), &draft.work);
    let own = match (&work.original, draft.index) {
        (None, _) if work.has_changes() => t!("editor-resumed-draft"),
        (None, _) => return None,
        _ if work.has_changes() => t!("editor-resumed-changes", key = key(UNDO)),
        _ if work.mends_board() => t!("editor-unknown-signs"),
        (_, None) => t!("editor-copy", file = file_name(&draft.file)),
        (_, Some(_)) => t!("editor-greeting"),
    };
    Some(sentences([
        Some(own),
        Some(t!("editor-how-to-begin", key = key(NEW))),
        (others > 0).then(|| t!("editor-other-drafts", key = key(DRAFTS), others)),
    ]))
}
