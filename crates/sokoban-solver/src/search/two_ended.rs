//! Two searches, from the start and from the goals, that take turns until they meet.

use super::Line;
use crate::meter::Metered;
use crate::problem::{Front, Problem, Tools};
use crate::space::{Id, Motion, State, Table};

/// What one step of a search came to.
pub(super) enum Expansion {
    /// The state is new, or was reached more cheaply than before.
    Reached(Id, State),
    /// The search is at its end, which is this state, one move after that one.
    Finished(State, Id),
    Skipped,
    Exhausted,
}

/// A search by pushes alone, or by pulls alone.
pub(super) trait OneEnded {
    fn step(&mut self, tools: &mut Tools) -> Metered<Expansion>;

    fn table(&self) -> &Table;

    fn memory(&self) -> usize;
}

/// What one step of the pair came to.
pub(super) enum Turn {
    /// One of them got to the other end, by itself or along the line of another strategy.
    Finished(Line),
    /// Both have reached one state: by these numbers, the forward search's first.
    Met([Id; 2]),
    Searching,
    Exhausted,
}

pub(super) struct TwoEnded<S> {
    /// The search forwards, then the one backwards if there is one.
    pub ends: Vec<S>,
    spent: [u64; 2],
}

impl<S: OneEnded> TwoEnded<S> {
    pub fn new<'a>(
        fronts: impl IntoIterator<Item = &'a Front>,
        search: impl FnMut(&'a Front) -> Metered<S>,
    ) -> Metered<Self> {
        Ok(Self {
            ends: fronts.into_iter().map(search).collect::<Metered<_>>()?,
            spent: [0, 0],
        })
    }

    /// Lets the search that has done less work take a step. With a `shared` problem it can meet
    /// the searches of other strategies too.
    pub fn step(&mut self, shared: Option<&Problem>, tools: &mut Tools) -> Metered<Turn> {
        let turn = usize::from(self.ends.len() > 1 && self.spent[1] < self.spent[0]);
        let (motion, before) = ([Motion::Push, Motion::Pull][turn], tools.meter.work());
        let step = self.ends[turn].step(tools)?;
        self.spent[turn] += tools.meter.work() - before;
        Ok(match step {
            Expansion::Exhausted => Turn::Exhausted,
            Expansion::Skipped => Turn::Searching,
            Expansion::Finished(end, parent) => {
                Turn::Finished(Line::finished(motion, self.ends[turn].table(), parent, end))
            }
            Expansion::Reached(id, state) => match self
                .ends
                .get(1 - turn)
                .and_then(|other| other.table().id(&state))
            {
                Some(twin) => Turn::Met(if turn == 0 { [id, twin] } else { [twin, id] }),
                None => shared
                    .and_then(|problem| {
                        Line::crossed(problem, motion, self.ends[turn].table(), id, &state)
                    })
                    .map_or(Turn::Searching, Turn::Finished),
            },
        })
    }

    /// The line through the state where they met.
    pub fn line(&self, [pushed, pulled]: [Id; 2]) -> Line {
        Line::met(
            Motion::Push,
            self.ends[0].table(),
            pushed,
            self.ends[1].table(),
            pulled,
        )
    }

    /// The work that both have done.
    pub fn work(&self) -> u64 {
        self.spent.iter().sum()
    }

    pub fn memory(&self) -> usize {
        self.ends.iter().map(S::memory).sum()
    }
}
