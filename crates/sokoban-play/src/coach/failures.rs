//! What the player has already tried from a position.

use std::cmp::Reverse;

use sokoban_core::{Moves, Position};

use crate::session::Session;
use crate::{Side, Step};

/// Only the latest lines are looked at, and only their beginnings.
const MOST_LINES: usize = 24;
const MOST_MOVES: usize = 10_000;

/// The position after the last push, and the lines of the tree that push on from there.
pub(super) fn since_last_push(session: &Session) -> (Position, Vec<Moves>) {
    let (tree, mut game) = (session.tree(), session.forward().clone());
    let place = game.played().iter().rposition(|step| step.is_push());
    game.seek(place.map_or(0, |index| index + 1));
    let mut ends = Vec::from_iter(tree.ends(Side::Forward));
    ends.sort_by_key(|end| Reverse(tree.notes(*end).played_at));
    let lines = ends.into_iter().take(MOST_LINES).filter_map(|end| {
        let mut steps = tree.steps_to(end).filter_map(|step| match step {
            Step::Move(step) => Some(step),
            Step::Jump(_) => None,
        });
        let is_through = (game.played().iter()).all(|played| steps.next() == Some(*played));
        let onward = Moves::from(Vec::from_iter(steps.take(MOST_MOVES)));
        (is_through && onward.score().pushes() > 0).then_some(onward)
    });
    (game.position().clone(), lines.collect())
}
