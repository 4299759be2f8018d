//! Other ways through the level: other lines, bookmarks, reverse play and joining the two sides.

use sokoban_play::coach::Coaching;
use sokoban_play::session::{Joined, game_along};
use sokoban_play::{Aid, Side};

use super::Play;
use crate::context::{Context, Env, Outbox, Pending};
use crate::input::command::{BOOKMARK, LINES};
use crate::screens::lines::{Change, Lines, ask_name};
use crate::screens::screen::Next;
use crate::stage::Pace;
use crate::view::Span;
use crate::words::t;

/// A solution that is there for the taking, and what the list of lines and its prompt answer.
#[derive(Debug, Default)]
pub(super) struct Exploring {
    pub joined: Option<Joined>,
    bookmark_name: Pending<String>,
    changes: Pending<Change>,
}

impl Play {
    pub(super) fn next_line(&mut self, context: &mut Context) {
        let Some((motion, line)) = self.session.next_line() else {
            return;
        };
        self.moved(&motion, Pace::Brisk, context);
        let list = context.env.keymap.name(LINES);
        context.outbox.say(Span::plain(t!(
            "lines-one-of",
            number = line.part,
            count = line.whole,
            list
        )));
    }

    /// Makes a bookmark, or names the one that is here.
    pub(super) fn bookmark(&mut self, env: &Env, outbox: &mut Outbox) -> Next {
        let node = self.session.node();
        match self.session.tree().bookmark(node) {
            Some(name) => return ask_name(name, &mut self.exploring.bookmark_name, outbox),
            None => {
                self.session
                    .set_bookmark(node, Some(String::new()), env.now.utc);
                self.autosave.note_change(env.now);
                let (again, list) = (env.keymap.name(BOOKMARK), env.keymap.name(LINES));
                outbox.say(Span::good(t!("lines-marked", again, list)));
            }
        }
        Next::Stay
    }

    pub(super) fn list_lines(&mut self, env: &Env, outbox: &mut Outbox) -> Next {
        // The adviser is wanted for the list, and is consulted again when that has closed.
        self.consultation.dismiss();
        self.consultation.look(None, outbox);
        let reply = outbox.listen(&mut self.exploring.changes);
        let coach =
            Some(self.consultation.coach()).filter(|_| env.settings.coach != Coaching::Never);
        Lines::new(&self.session, &self.place, coach, reply, env, outbox).map_or_else(
            || {
                outbox.say(Span::plain(t!("lines-none")));
                Next::Stay
            },
            Next::push,
        )
    }

    pub(super) fn hear_lines(&mut self, context: &mut Context) {
        let (now, was_open) = (context.env.now.utc, self.exploring.changes.is_waiting());
        if let Some(name) = self.exploring.bookmark_name.take() {
            self.session
                .set_bookmark(self.session.node(), Some(name), now);
            self.autosave.note_change(context.env.now);
        }
        while let Some(change) = self.exploring.changes.take() {
            let motion = match change {
                Change::GoTo(node) => self.session.go_to(node),
                Change::Adopt(game) => self.session.adopt(&game, Aid::Helped, now),
                Change::Bookmark(node, name) => {
                    self.session.set_bookmark(node, name, now);
                    self.autosave.note_change(context.env.now);
                    continue;
                }
            };
            self.moved(&motion, Pace::Brisk, context);
            self.notice_old_meeting();
        }
        if was_open && !self.exploring.changes.is_waiting() {
            self.consult(context.outbox);
        }
    }

    pub(super) fn turn_round(&mut self, context: &mut Context) {
        let motion = self.session.turn_round();
        self.moved(&motion, Pace::Brisk, context);
        if self.session.side() == Side::Forward {
            context.outbox.say(Span::plain(t!("play-forwards")));
        }
    }

    pub(super) fn join(&mut self, context: &mut Context) {
        let Some(joined) = self.exploring.joined.take() else {
            return self.splice(context);
        };
        let game = game_along(self.place.level(), &joined.moves, usize::MAX);
        let motion = self.session.adopt(&game, joined.aid, context.env.now.utc);
        self.moved(&motion, Pace::Brisk, context);
        self.session.take_meeting();
    }

    /// Lines that met some time ago are worth a word only if they would set a record.
    pub(super) fn notice_old_meeting(&mut self) {
        let gains = |joined: &Joined| {
            !self
                .records
                .record()
                .gains(&joined.moves, joined.aid)
                .is_empty()
        };
        if let Some(joined) = self.session.take_meeting().filter(gains) {
            self.exploring.joined = Some(joined);
        }
    }
}
