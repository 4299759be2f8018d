//! Going on to another level, and coming back from a replay.

use sokoban_play::Aid;
use sokoban_play::session::game_along;

use super::Play;
use crate::context::Context;
use crate::input::command::LEVELS;
use crate::library::{Library, Supply};
use crate::screens::journey::{Closing, Map};
use crate::screens::loading::Source;
use crate::screens::replay::{Exit, Turn};
use crate::screens::screen::Next;
use crate::screens::seeking::{Seeking, at_the_end};
use crate::stage::Pace;
use crate::view::Span;
use crate::words::t;

impl Play {
    /// The end of a chapter that a win here comes to, if it does.
    pub(super) fn closing(&self, library: &Library) -> Option<Closing> {
        Closing::at(&self.place, self.is_first_win, library).filter(|_| self.trial.is_none())
    }

    /// Leaves a level that is won.
    pub(super) fn go_on(&mut self, context: &mut Context) -> Next {
        match self.closing(context.library) {
            Some(closing) => Next::push(Map::after(closing, context)),
            None => self.turn_page(Turn::Forward, context),
        }
    }

    pub(super) fn turn_page(&mut self, turn: Turn, context: &mut Context) -> Next {
        if let Some(back) = self.end_trial() {
            return back;
        }
        let (place, forward) = (&self.place, turn == Turn::Forward);
        let supply = Supply::endless_at(&place.collection.origin, &context.env.folders.levels);
        let beside = place.index.checked_add_signed(if forward { 1 } else { -1 });
        let beside = beside.and_then(|index| place.collection.items.get(index));
        let source = match (supply, context.library.neighbour(place, forward)) {
            (Some(supply), _) if forward && beside.is_none() => Source::Generated(supply),
            (_, Some(next)) => {
                if let Some(Err(broken)) = beside.map(|item| item.level()) {
                    context.outbox.complain(t!("play-skipped", broken));
                }
                Source::Place(next)
            }
            (_, None) if context.library.series_of(place).is_some() => {
                return Next::push(Seeking::beyond(forward));
            }
            (_, None) if forward && self.session.is_won() => {
                if let Some(closing) = self.closing(context.library) {
                    return Next::push(Map::after(closing, context));
                }
                let title = place.collection.name();
                context
                    .outbox
                    .say(Span::good(t!("play-collection-ends", title)));
                return Next::Obey(LEVELS.name);
            }
            (_, None) => {
                context.outbox.say(at_the_end(forward, context.env));
                return Next::Stay;
            }
        };
        Next::Push(Self::load(source, context))
    }

    pub(super) fn come_back(&mut self, exit: Exit, context: &mut Context) -> Next {
        let (solution, place) = match exit {
            Exit::TurnPage(turn) => return self.turn_page(turn, context),
            Exit::TakeOver(solution, place) => (solution, place),
            Exit::Helped => {
                self.session.mark_helped();
                self.autosave.note_change(context.env.now);
                return Next::Stay;
            }
        };
        let game = game_along(self.place.level(), &solution.moves, place);
        let aid = solution.record.unwrap_or(Aid::Helped);
        let motion = self.session.adopt(&game, aid, context.env.now.utc);
        self.moved(&motion, Pace::Brisk, context);
        self.notice_old_meeting();
        context
            .outbox
            .say(Span::plain(t!("play-taken-over", place)));
        Next::Uncover
    }
}
