//! A change to an author's board, with the level that it makes.

use sokoban_core::{Board, Level, Moves, Size, Square, Tile};

use super::Rating;
use super::atlas::{Atlas, MAX_POSITIONS};
use super::bits::Bits;
use super::room::{Frame, Room};
use crate::Limit;
use crate::ideas::Explainer;
use crate::meter::{Meter, Metered};

/// In points of the rating: a little more than a detour.
pub(super) const WORTH_OF_IDEA: u32 = 4;
const MOST_IDEAS: usize = 5;
const IDEAS_WORK: u64 = 2_000_000;

/// A change to a board, from [`make_harder`](super::make_harder), a [`Hardener`](super::Hardener) or
/// [`place_boxes`](super::place_boxes).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    kind: SuggestionKind,
    edits: Vec<Edit>,
    level: Level,
    solution: Moves,
    rating: Rating,
    #[cfg_attr(feature = "serde", serde(default))]
    ideas: usize,
}

/// What a [`Suggestion`] does. It displays in an author's words, such as "add a wall".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SuggestionKind {
    /// A square of floor becomes wall.
    AddWall,
    /// A wall inside the level becomes floor.
    RemoveWall,
    /// A goal moves by one square.
    MoveGoal,
    /// A box starts elsewhere.
    MoveBox,
    /// The player starts elsewhere.
    MovePlayer,
    /// All boxes and the player are placed afresh.
    PlaceBoxes,
    /// Walls, goals and the start all change.
    Rework,
}

/// One square of a board, with the tile that it is to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Edit {
    square: Square,
    tile: Tile,
}

/// Why nothing can be suggested.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SuggestError {
    /// The floor does not fit in [`Suggestion::MAX_FLOOR`].
    #[error("this works on up to {} × {} squares of floor", Suggestion::MAX_FLOOR.width(), Suggestion::MAX_FLOOR.height())]
    TooLarge,
    /// More than [`Suggestion::MAX_POSITIONS`] positions can be won.
    #[error("this works on up to a million winnable positions: use fewer goals or less floor")]
    TooManyPositions,
    /// The playing area has no goal.
    #[error("there is no goal to bring a box to")]
    NoGoal,
    /// The level cannot be won, or no start could be.
    #[error("no box can be brought to every goal")]
    Unsolvable,
    /// A limit of the options was reached before anything was found.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

impl Suggestion {
    /// The largest floor, without its outer walls, for which there are suggestions.
    pub const MAX_FLOOR: Size = Bits::SIZE;
    /// The most positions that can be won, in a level for which there are suggestions. That is
    /// about five boxes on 50 squares, or eight on 30.
    pub const MAX_POSITIONS: usize = MAX_POSITIONS;

    /// The suggestion to turn `before` into `level`, whose room `atlas` maps, if it can be won.
    pub(super) fn new(
        kind: SuggestionKind,
        before: &Board,
        level: Level,
        atlas: &Atlas,
        frame: Frame,
        meter: &mut Meter,
    ) -> Metered<Option<Self>> {
        // A board is trimmed of blank margins, which would shift every square.
        if level.size() != before.size() || level.start().is_solved() {
            return Ok(None);
        }
        let Some((rating, solution)) = Rating::with_plainest_solution(&level, atlas, frame, meter)?
        else {
            return Ok(None);
        };
        let edits = (before.size().squares())
            .map(|square| Edit {
                square,
                tile: level.tile(square),
            })
            .filter(|edit| edit.tile != before.tile(edit.square))
            .collect();
        Ok(Some(Self {
            kind,
            edits,
            level,
            solution,
            rating,
            ideas: 0,
        }))
    }

    pub(super) fn count_ideas(&mut self, meter: &mut Meter) -> Metered {
        let explainer = Explainer::new(&self.level.start()).knowing(&self.solution);
        let (ideas, work) = explainer
            .at_most(MOST_IDEAS)
            .briefly(meter.allowance(IDEAS_WORK));
        self.ideas = ideas.iter().filter(|idea| idea.is_proved()).count();
        meter.spend(work as usize)
    }

    /// The points of its rating and of its ideas.
    pub(super) fn merit(&self) -> u32 {
        self.rating.points() + WORTH_OF_IDEA * self.ideas as u32
    }

    /// What it does.
    pub fn kind(&self) -> SuggestionKind {
        self.kind
    }

    /// The squares that change, in reading order.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The level after the change. Its squares are those of the board before.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// A solution of that level, with few changes of box and of direction.
    pub fn solution(&self) -> &Moves {
        &self.solution
    }

    /// The rating of that level.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// How many [ideas](crate::ideas) a brief search proves of that level, up to five.
    pub fn ideas(&self) -> usize {
        self.ideas
    }
}

impl Edit {
    /// The square.
    pub fn square(self) -> Square {
        self.square
    }

    /// Its new tile.
    pub fn tile(self) -> Tile {
        self.tile
    }
}

impl std::fmt::Display for SuggestionKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::AddWall => "add a wall",
            Self::RemoveWall => "remove a wall",
            Self::MoveGoal => "move a goal",
            Self::MoveBox => "move a box",
            Self::MovePlayer => "move the player",
            Self::PlaceBoxes => "place the boxes",
            Self::Rework => "rework the level",
        })
    }
}

/// Maps `room` within the limits of `meter`.
pub(super) fn chart(atlas: &mut Atlas, room: Room, meter: &mut Meter) -> Result<(), SuggestError> {
    meter.check()?;
    (atlas.chart(room, MAX_POSITIONS, meter)?)
        .then_some(())
        .ok_or(SuggestError::TooManyPositions)
}

/// The level that `board` shows once the squares of `frame` hold `room`, `boxes` and `player`.
/// The squares of `old_floor` that are not in the room become walls.
pub(super) fn redraw(
    board: &Board,
    frame: Frame,
    old_floor: Bits,
    room: Room,
    boxes: Bits,
    player: Bits,
) -> Option<Level> {
    let mut rows: Vec<_> = board.rows().map(<[Tile]>::to_vec).collect();
    for bit in (old_floor | room.floor).iter() {
        let square = frame.square(bit);
        *rows
            .get_mut(usize::from(square.y()))?
            .get_mut(usize::from(square.x()))? =
            room.tile(bit, boxes, player).unwrap_or(Tile::Wall);
    }
    Level::new(&Board::from_rows(&rows).ok()?).ok()
}
