//! A solution as a line of states, put together from what the searches found.

use sokoban_core::Move;

use crate::problem::Problem;
use crate::space::{Id, Motion, State, Table};

/// What a strategy has found.
pub(crate) enum Solution {
    Line(Line),
    /// On a huge floor, states would take too much memory.
    Moves(Vec<Move>),
}

/// States from the start to a win, each with one box moved from the one before.
pub(crate) struct Line(pub Vec<State>);

impl Line {
    /// The line of a search on `motion` that went from `parent` to its `end`.
    pub fn finished(motion: Motion, table: &Table, parent: Id, end: State) -> Self {
        let mut states: Vec<_> = [end].into_iter().chain(table.line(parent)).collect();
        if motion == Motion::Push {
            states.reverse();
        }
        Self(states)
    }

    /// Tells all searches that one on `motion` has reached `state` as `id`. Returns the line
    /// through it, if one on the other motion has been there.
    pub fn crossed(
        problem: &Problem,
        motion: Motion,
        table: &Table,
        id: Id,
        state: &State,
    ) -> Option<Self> {
        let roots = &problem.front(motion.reversed()).roots;
        let onward = problem.crossroads.visit(motion, table, id, state, roots)?;
        let mut states: Vec<_> = table.line(id).skip(1).collect();
        states.reverse();
        states.extend(onward);
        if motion == Motion::Pull {
            states.reverse();
        }

        Some(Self(states))
    }

    /// The line through a state that a search on `motion` reached as `id`, and one on the
    /// other motion as `other_id`.
    pub fn met(motion: Motion, table: &Table, id: Id, other: &Table, other_id: Id) -> Self {
        let mut states: Vec<_> = table.line(id).collect();
        states.reverse();
        states.extend(other.line(other_id).skip(1));
        if motion == Motion::Pull {
            states.reverse();
        }
        Self(states)
    }
}
