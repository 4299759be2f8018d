//! The counts by which players tell apart solutions of equal moves and pushes.

use crate::{Move, Square};

/// Box lines, box changes, pushing sessions and player lines.
///
/// ```
/// use sokoban_core::{Moves, SecondaryScore};
///
/// // One box goes right and then down.
/// let score = SecondaryScore::of(&"RRurD".parse::<Moves>()?);
/// assert_eq!((score.box_lines(), score.box_changes()), (2, 1));
/// # Ok::<(), sokoban_core::ParseMovesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SecondaryScore {
    box_lines: usize,
    box_changes: usize,
    pushing_sessions: usize,
    player_lines: usize,
}

impl SecondaryScore {
    /// The counts for `moves`, whose true pushes must be marked, as a replay leaves them.
    pub fn of(moves: &[Move]) -> Self {
        let mut score = Self::default();
        // Only the squares' distances matter, so any start serves.
        let mut player = Square::new(u16::MAX / 2, u16::MAX / 2);
        let (mut last_step, mut last_box) = (None::<Move>, None);
        for &step in moves {
            let direction = step.direction();
            player = player.step(direction);
            score.player_lines += usize::from(last_step.map(Move::direction) != Some(direction));
            if step.is_push() {
                score.box_lines += usize::from(last_step != Some(step));
                score.box_changes += usize::from(last_box != Some(player));
                score.pushing_sessions += usize::from(!last_step.is_some_and(Move::is_push));
                last_box = Some(player.step(direction));
            }
            last_step = Some(step);
        }
        score
    }

    /// The unbroken runs of pushes in one direction.
    pub const fn box_lines(self) -> usize {
        self.box_lines
    }

    /// The times that the player takes up another box, the first included.
    pub const fn box_changes(self) -> usize {
        self.box_changes
    }

    /// The runs of pushes with no walking between them.
    pub const fn pushing_sessions(self) -> usize {
        self.pushing_sessions
    }

    /// The runs of moves in one direction.
    pub const fn player_lines(self) -> usize {
        self.player_lines
    }
}
