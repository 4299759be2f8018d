//! Opening and saving: the draft as the author works, and the level when asked.

use sokoban_store::{StoredDraft, Words, counted};

use super::about::About;
use super::commands::{DRAFTS, NEW, UNDO};
use super::history::{History, Version};
use super::twins::Twins;
use super::{Editor, view};
use crate::context::Context;
use crate::context::editing::{EditJob, Kept, Opening, Subject};
use crate::screens::arrange::Arrange;
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::screens::loading::Source;
use crate::screens::play::Play;
use crate::screens::screen::{Next, Screen};
use crate::view::Span;

impl Editor {
    pub(super) fn load(&mut self, subject: Subject, context: &mut Context) {
        self.save(context);
        self.awaited.opening =
            (context.outbox).request(|reply| EditJob::Open(subject.into(), reply));
    }

    pub(super) fn begin(&mut self, opening: Opening, context: &mut Context) {
        let draft = opening.draft;
        let mut history = History::new(Version::new(draft.began.clone()));
        history.change(Version::new(draft.now.clone()));
        history.end_stroke();
        if let Some(greeting) = greeting(&draft, opening.others.len(), context) {
            context.say(Span::plain(greeting));
        }
        *self = Self {
            is_open: true,
            history,
            stored: draft,
            others: opening.others,
            solutions: opening.solutions,
            brush: self.brush,
            saved_place: self.saved_place.take(),
            twins: Twins::scanning(),
            ..Self::default()
        };
    }

    pub(super) fn save_level(&mut self, context: &mut Context) {
        if self.sheet().bounds().is_none() {
            return context.complain("There is nothing to save yet.");
        }
        self.save(context);
        let job = |reply| EditJob::Save(self.stored.clone().into(), reply);
        self.awaited.saving = context.outbox.request(job);
    }

    pub(super) fn saved(&mut self, kept: Kept, context: &mut Context) {
        let file = context.folders.abbreviate(kept.draft.file.display());
        let number = kept.draft.index.unwrap_or_default() + 1;
        let mut message = format!("Saved as level {number} of {file}.");
        if kept.was_missing {
            message += " The level that you opened was no longer there.";
        }
        if kept.outdated > 0 {
            let games = counted(kept.outdated, "saved game");
            message += &format!(" What no longer wins is kept as {games}.");
        }
        if kept.place.is_none() {
            message += " It cannot be played yet.";
        }
        context.say(Span::good(message));

        // The file may have given it a number for a title.
        self.set_words(kept.draft.now.words.clone());
        self.solutions.append(&mut self.stored.wins);
        context.library.roots_mut().add(kept.draft.file.clone());
        (self.stored, self.saved_place) = (kept.draft, kept.place);
        self.autosave.note_change(context.now);
        self.save(context);
    }

    /// After a save the game below is out of date, so the saved level takes its place.
    pub(super) fn close(&mut self, context: &mut Context) -> Next {
        if self.stored.has_changes() {
            context.say(Span::plain("Your draft is kept for when you edit again."));
        }
        match self.saved_place.take() {
            Some(place) => Next::Replace(Play::load(Source::Place(place), context)),
            None => Next::Pop,
        }
    }

    pub(super) fn ask_about(&mut self, context: &mut Context) -> Next {
        let reply;
        (reply, self.awaited.about) = context.outbox.channel();
        Next::push(About::new(&self.history.now().words, reply))
    }

    pub(super) fn set_words(&mut self, words: Words) {
        let sheet = self.sheet().clone();
        self.history.change(Version { sheet, words });
    }

    pub(super) fn list_drafts(&mut self, context: &mut Context) -> Next {
        if self.others.is_empty() {
            context.say(Span::plain("There is no other unsaved draft."));
            return Next::Stay;
        }
        let choice = |draft: &StoredDraft| {
            let detail = format!(
                "{}  {}",
                view::size_of(&draft.now.board),
                view::file_name(draft)
            );
            Choice::new(
                view::title_of(&draft.now.words),
                detail,
                Subject::Draft(draft.clone()),
            )
        };
        let reply;
        (reply, self.awaited.subject) = context.outbox.channel();
        let choices = self.others.iter().map(choice).collect();
        Next::push(Menu::new("Unsaved drafts", choices, Outcome::Tell(reply)))
    }

    pub(super) fn arrange(&mut self, context: &mut Context) -> Next {
        let reply;
        (reply, self.awaited.subject) = context.outbox.channel();
        let index = self.stored.index.unwrap_or(usize::MAX);
        Next::push(Arrange::new(self.stored.file.clone(), index, context).telling(reply))
    }
}

fn greeting(draft: &StoredDraft, others: usize, context: &Context) -> Option<String> {
    let key = |command| context.keymap.name(command);
    let is_blank = draft.began.board.size().area() == 0;
    let own = match draft.index {
        _ if draft.has_changes() && is_blank => "Here is your unsaved draft.".to_owned(),
        _ if draft.has_changes() => format!(
            "Here are your unsaved changes: {} takes them back.",
            key(UNDO)
        ),
        None if is_blank => return None,
        None => format!("This is a copy, for {}.", view::file_name(draft)),
        Some(_) => "Type or paint to change this level.".to_owned(),
    };
    let others = match others {
        0 => String::new(),
        count => format!(" {} lists {}.", key(DRAFTS), counted(count, "other draft")),
    };
    Some(format!("{own} {} starts a new level.{others}", key(NEW)))
}
