//! Other ways through the level: other lines, bookmarks, reverse play and joining the two sides.

use sokoban_core::Metric;
use sokoban_play::{Aid, Side};
use sokoban_store::Coaching;

use super::Play;
use crate::context::{Context, Pending};
use crate::input::command::{BOOKMARK, LINES, REVERSE};
use crate::screens::lines::{Change, Lines, ask_name};
use crate::screens::screen::Next;
use crate::session::game_along;
use crate::stage::Pace;
use crate::view::Span;

impl Play {
    pub(super) fn next_line(&mut self, context: &mut Context) {
        let Some((motion, line)) = self.session.next_line() else {
            return context.say(Span::plain(
                "There is no other line yet. A new move after an undo opens one.",
            ));
        };
        self.moved(&motion, Pace::Brisk, context);
        let list = context.keymap.name(LINES);
        context.say(Span::plain(format!(
            "Line {} of {}. {list} lists them.",
            line.part, line.whole
        )));
    }

    /// Makes a bookmark, or names the one that is here.
    pub(super) fn bookmark(&mut self, context: &mut Context) -> Next {
        let node = self.session.node();
        match self.session.tree().bookmark(node) {
            Some(name) => return ask_name(name, &mut self.awaited.bookmark_name, context),
            None if self.session.place() == 0 => {
                context.say(Span::plain("The start needs no bookmark."))
            }
            None => {
                self.session
                    .set_bookmark(node, Some(String::new()), context.now.utc);
                self.autosave.note_change(context.now);
                let (again, list) = (context.keymap.name(BOOKMARK), context.keymap.name(LINES));
                context.say(Span::good(format!(
                    "Bookmarked. {again} again names it, and {list} lists them."
                )));
            }
        }
        Next::Stay
    }

    pub(super) fn list_lines(&mut self, context: &mut Context) -> Next {
        // The adviser is wanted for the list, and is consulted again when that has closed.
        self.coach.dismiss();
        self.awaited.answer = Pending::default();
        let reply;
        (reply, self.awaited.from_lines) = context.outbox.channel();
        let coach = Some(&self.coach).filter(|_| context.settings.coach != Coaching::Never);
        Lines::new(&self.session, &self.place, coach, reply, context).map_or_else(
            || {
                context.say(Span::plain(
                    "There are no lines yet. Each one that you try will be kept.",
                ));
                Next::Stay
            },
            Next::push,
        )
    }

    pub(super) fn hear_lines(&mut self, context: &mut Context) {
        let (now, was_open) = (context.now.utc, self.awaited.from_lines.is_waiting());
        if let Some(name) = self.awaited.bookmark_name.take() {
            self.session
                .set_bookmark(self.session.node(), Some(name), now);
            self.autosave.note_change(context.now);
        }
        while let Some(change) = self.awaited.from_lines.take() {
            let motion = match change {
                Change::GoTo(node) => self.session.go_to(node),
                Change::Adopt(game) => self.session.adopt(&game, Aid::Helped, now),
                Change::Bookmark(node, name) => {
                    self.session.set_bookmark(node, name, now);
                    self.autosave.note_change(context.now);
                    continue;
                }
            };
            self.moved(&motion, Pace::Brisk, context);
            self.notice_old_meeting();
        }
        if was_open && !self.awaited.from_lines.is_waiting() {
            self.consult(context);
        }
    }

    pub(super) fn turn_round(&mut self, context: &mut Context) {
        let motion = self.session.turn_round();
        self.moved(&motion, Pace::Brisk, context);
        if self.session.side() == Side::Forward {
            context.say(Span::plain("Forwards again."));
        }
    }

    pub(super) fn join(&mut self, context: &mut Context) {
        let Some(joined) = self.extras.joined.take() else {
            let reverse = context.keymap.name(REVERSE);
            let message =
                format!("No forward line meets a reverse line yet. {reverse} changes sides.");
            return context.say(Span::plain(message));
        };
        let game = game_along(self.place.level(), &joined.moves, usize::MAX);
        let motion = self.session.adopt(&game, joined.aid, context.now.utc);
        self.moved(&motion, Pace::Brisk, context);
        self.session.take_meeting();
    }

    /// Lines that met some time ago are worth a word only if they would set a record.
    pub(super) fn notice_old_meeting(&mut self) {
        let gains = |joined: &crate::session::Joined| {
            let best = |metric| {
                self.record
                    .best(joined.aid, metric)
                    .map(|best| (best.score(), metric))
            };
            let beats = |(best, metric)| joined.moves.score().beats(best, metric);
            Metric::ALL
                .into_iter()
                .any(|metric| best(metric).is_none_or(beats))
        };
        if let Some(joined) = self.session.take_meeting().filter(gains) {
            self.extras.joined = Some(joined);
        }
    }
}
