//! Going on to another level, or to a replay.

use super::Play;
use crate::context::Context;
use crate::input::command::LEVELS;
use crate::library::{Solution, Supply};
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::screens::loading::Source;
use crate::screens::replay::Replay;
pub(super) use crate::screens::replay::Turn;
use crate::screens::screen::Next;
use crate::view::Span;

impl Play {
    pub(super) fn turn_page(&mut self, turn: Turn, context: &mut Context) -> Next {
        let (place, forward) = (&self.place, turn == Turn::Forward);
        let supply = Supply::endless_at(&place.collection.origin, &context.folders.levels);
        let beside = place.index.checked_add_signed(if forward { 1 } else { -1 });
        let beside = beside.and_then(|index| place.collection.items.get(index));
        let source = match (supply, context.library.neighbour(place, forward)) {
            (Some(supply), _) if forward && beside.is_none() => Source::Generated(supply),
            (_, Some(next)) => {
                if let Some(Err(broken)) = beside.map(|item| item.level()) {
                    context.complain(format!("Skipped {broken}"));
                }
                Source::Place(next)
            }
            (_, None) if forward && self.game().is_won() => {
                context.say(Span::good("That was the last level here. Choose another."));
                return Next::Obey(LEVELS.name);
            }
            (_, None) => {
                let end = if forward { "last" } else { "first" };
                let browse = context.keymap.name(LEVELS);
                let message = format!("This is the {end} level here. {browse} shows the others.");
                context.say(Span::plain(message));
                return Next::Stay;
            }
        };
        Next::Push(Self::load(source, context))
    }

    /// A stored solution never starts unasked, for it would spoil the level.
    pub(super) fn choose_replay(&mut self, context: &mut Context) -> Next {
        let mut solutions = self.solutions();
        match solutions.len() {
            0 => {
                context.say(Span::plain("There is no solution to replay yet."));
                Next::Stay
            }
            1 if self.record.scores().is_some() => self.watch(solutions.remove(0), context),
            _ => {
                let choice = |s: Solution| Choice::new(s.title.clone(), s.moves.score(), s);
                let reply;
                (reply, self.awaited.to_watch) = context.outbox.channel();
                let choices = solutions.into_iter().map(choice).collect();
                Next::push(Menu::new("Replay", choices, Outcome::Tell(reply)))
            }
        }
    }

    pub(super) fn watch(&mut self, solution: Solution, context: &Context) -> Next {
        let reply;
        (reply, self.awaited.page_turn) = context.outbox.channel();
        Next::push(Replay::new(self.place.clone(), solution, reply, context))
    }
}
