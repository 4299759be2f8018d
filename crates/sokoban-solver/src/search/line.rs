//! A solution as a line of states, put together from what the searches found.

use crate::space::{Course, Id, State, Table};

/// States from the start to a win, each with one box moved from the one before.
pub(crate) struct Line(pub Vec<State>);

impl Line {
    /// The line of a search on `course` that went from `parent` to its `end`.
    pub fn finished(course: Course, table: &Table, parent: Id, end: State) -> Self {
        let mut states: Vec<_> = [end].into_iter().chain(table.line(parent)).collect();
        if course == Course::Push {
            states.reverse();
        }
        Self(states)
    }

    /// The line through a state that a search on `course` reached as `id`, and one on the
    /// other course as `other_id`.
    pub fn met(course: Course, table: &Table, id: Id, other: &Table, other_id: Id) -> Self {
        let mut states: Vec<_> = table.line(id).collect();
        states.reverse();
        states.extend(other.line(other_id).skip(1));
        if course == Course::Pull {
            states.reverse();
        }
        Self(states)
    }
}
