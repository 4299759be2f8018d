//! How a game got from one position to the next, and ways to travel along its line.

use std::iter;

use sokoban_core::{Change, Game, Move};

/// More steps than this are not worth watching.
const MOST_STEPS: usize = 5000;

/// How a game got from one position to the next.
#[derive(Debug)]
pub enum Motion {
    /// By playing or redoing these steps, which may be none.
    Forward(Vec<Change>),
    /// By undoing these steps.
    Back(Vec<Change>),
    /// At once.
    Jump,
}

impl Motion {
    pub(crate) const NONE: Self = Self::Forward(Vec::new());

    /// Undoes or redoes until `place` moves are played.
    pub fn travel(game: &mut Game, place: usize) -> Self {
        let from = game.played().len();
        let steps = from.abs_diff(place.min(game.line().len()));
        if steps > MOST_STEPS {
            game.seek(place);
            Self::Jump
        } else if place < from {
            Self::Back(iter::from_fn(|| game.undo()).take(steps).collect())
        } else {
            Self::Forward(iter::from_fn(|| game.redo()).take(steps).collect())
        }
    }

    /// The same motion without its steps, for when they are not to be shown.
    pub(crate) fn at_once(self) -> Self {
        if self.is_none() { self } else { Self::Jump }
    }

    pub(crate) fn is_none(&self) -> bool {
        self.steps().is_some_and(<[Change]>::is_empty)
    }

    pub(crate) fn steps(&self) -> Option<&[Change]> {
        match self {
            Self::Forward(steps) | Self::Back(steps) => {
                Some(steps.as_slice()).filter(|steps| steps.len() <= MOST_STEPS)
            }
            Self::Jump => None,
        }
    }
}

/// The place just before the last push, or the start.
pub(crate) fn before_last_push(game: &Game) -> usize {
    game.played()
        .iter()
        .copied()
        .rposition(Move::is_push)
        .unwrap_or(0)
}

/// The place just after the next push, or the end.
pub(crate) fn after_next_push(game: &Game) -> usize {
    let next = game.undone().iter().copied().position(Move::is_push);
    next.map_or(game.line().len(), |next| game.played().len() + next + 1)
}

/// The place that is `share` of the way along the line.
pub(crate) fn place_at(game: &Game, share: f64) -> usize {
    (game.line().len() as f64 * share).round() as usize
}
