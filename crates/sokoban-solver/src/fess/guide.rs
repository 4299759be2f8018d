//! Guides, which give a feature-space search its task and rate its moves.

mod approach;
mod follow;
mod route;
mod unpack;

pub(crate) use approach::{Approach, Gauge};
pub(crate) use follow::Follow;
pub(crate) use unpack::{Sinks, Unpack};

use super::advisor::{Advisor, Obstacles};
use super::choice::Choice;
use super::rating::Rating;
use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{Id, Set, State};

pub(crate) trait Guide {
    const ADVISORS: &[Advisor];

    /// Rates position `id`, and adds its moves to `choices`: the same each time it is asked.
    fn rate(
        &mut self,
        id: Id,
        state: &State,
        area: &Set,
        choices: &mut Vec<Choice>,
        tools: &mut Tools,
    ) -> Metered<Rating>;

    fn is_finished(&self, front: &Front, boxes: &Set, area: &Set) -> bool {
        front.is_finished(boxes, area)
    }

    /// Learns that the next position to be numbered comes from this parent by this move.
    fn note(&mut self, _origin: Option<(Id, Choice)>) {}

    /// What is in the way in the position rated last.
    fn obstacles(&self) -> Option<&Obstacles> {
        None
    }

    fn memory(&self) -> usize {
        0
    }
}
