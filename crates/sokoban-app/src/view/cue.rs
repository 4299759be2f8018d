//! What has just happened, for sound and narration.

use sokoban_core::{Blocked, Direction, Square};

use super::text::Span;

/// Something that happened. It is given out when the picture shows it, not when the game does it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The player sets off for the next square.
    Step(Direction),
    /// The player sets off with a box.
    Push {
        direction: Direction,
        to: Square,
        /// Whether the box follows, as it does in reverse play.
        is_pull: bool,
    },
    /// A box has come to rest on a goal.
    Placed(Square),
    /// A move is being taken back.
    Undo,
    /// The board has changed at once.
    Jump,
    Refused {
        direction: Direction,
        /// Whether a box stands there.
        is_push: bool,
        cause: Blocked,
    },
    Win,
    /// That win has left no level of its chapter unsolved.
    ChapterDone,
    /// The game has said something.
    Message(Span),
}
