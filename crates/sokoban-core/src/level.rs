//! What never changes in a game: walls, goals and the start.

// The smallest processors have no atomics, and so no threads to share a level between.
#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use core::{fmt, str::FromStr};

use crate::bits::Bits;
use crate::grid::{self, AREA, BOX, GOAL, Grid, WALL};
use crate::{
    Board, BoardError, Canonical, Direction, Fingerprint, IllegalMove, Move, Moves, NotASolution,
    Position, Score, Size, Square, Tile,
};

/// A board that can be played: one player, and as many boxes as goals.
///
/// Only the *playing area* counts, which is where the player could walk with no
/// box in the way. All else is decoration: kept, but never counted. The edge of
/// the board stops the player like a wall.
///
/// Cloning is cheap. As text a level is its starting [`Board`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Level(Shared<Start>);

#[derive(PartialEq, Eq, Hash)]
struct Start {
    grid: Grid,
    player: Square,
    box_count: usize,
    boxes_on_goals: usize,
    floor: Bits,
    free: Bits,
}

/// Why a board is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The text is not a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// There is no player.
    #[error("the board has no player")]
    NoPlayer,
    /// There is more than one player.
    #[error("the board has a second player at {0}")]
    SecondPlayer(Square),
    /// The playing area has no box.
    #[error("the board has no box that the player can reach")]
    NoBox,
    /// The playing area has more boxes than goals, or fewer.
    #[error("the board has {boxes} box{} but {goals} goal{}", plural(*boxes, "es"), plural(*goals, "s"))]
    Unequal {
        /// The boxes in the playing area.
        boxes: usize,
        /// The goals in the playing area.
        goals: usize,
    },
}

fn plural(count: usize, ending: &str) -> &str {
    if count == 1 { "" } else { ending }
}

impl Level {
    /// The level that starts as `board` shows.
    ///
    /// # Errors
    /// If the board cannot be played. Whether it can be won is not checked.
    pub fn new(board: &Board) -> Result<Self, LevelError> {
        let mut players = board.players();
        let player = players.next().ok_or(LevelError::NoPlayer)?;
        if let Some(second) = players.next() {
            return Err(LevelError::SecondPlayer(second));
        }

        let level = Self::unchecked(board, player);
        match (level.box_count(), level.grid().count(AREA | GOAL)) {
            (0, _) => Err(LevelError::NoBox),
            (boxes, goals) if boxes != goals => Err(LevelError::Unequal { boxes, goals }),
            _ => Ok(level),
        }
    }

    pub(crate) fn unchecked(board: &Board, player: Square) -> Self {
        let mut grid = Grid::new(board);
        grid.mark_area(player);
        Self(Shared::new(Start {
            box_count: grid.count(AREA | BOX),
            boxes_on_goals: grid.count(AREA | BOX | GOAL),
            floor: grid.area_without(0),
            free: grid.area_without(BOX),
            grid,
            player,
        }))
    }

    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.0.grid
    }

    #[inline]
    pub(crate) fn floor_bits(&self) -> &Bits {
        &self.0.floor
    }

    /// The floor that has no box at the start.
    pub(crate) fn free_bits(&self) -> &Bits {
        &self.0.free
    }

    pub(crate) fn boxes_on_goals(&self) -> usize {
        self.0.boxes_on_goals
    }

    /// Where the player starts.
    #[inline]
    pub fn player(&self) -> Square {
        self.0.player
    }

    /// Where the boxes of the playing area start, in reading order.
    pub fn boxes(&self) -> impl Iterator<Item = Square> + Clone {
        self.grid().squares_with(AREA | BOX)
    }

    /// The width and height of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.grid().size()
    }

    /// Whether `square` is a wall or beyond the edge.
    #[inline]
    pub fn is_wall(&self, square: Square) -> bool {
        self.grid().has(square, WALL)
    }

    /// Whether `square` is in the playing area.
    #[inline]
    pub fn is_floor(&self, square: Square) -> bool {
        self.grid().has(square, AREA)
    }

    /// Whether `square` is a goal in the playing area.
    #[inline]
    pub fn is_goal(&self, square: Square) -> bool {
        self.grid().has(square, AREA | GOAL)
    }

    /// The squares of the playing area, in reading order.
    pub fn floor(&self) -> impl Iterator<Item = Square> + Clone {
        self.grid().squares_with(AREA)
    }

    /// The goals of the playing area, in reading order.
    pub fn goals(&self) -> impl Iterator<Item = Square> + Clone {
        self.grid().squares_with(AREA | GOAL)
    }

    /// The number of boxes in the playing area, which is also that of goals.
    #[inline]
    pub fn box_count(&self) -> usize {
        self.0.box_count
    }

    /// What `square` shows at the start, decoration included.
    #[inline]
    pub fn tile(&self, square: Square) -> Tile {
        grid::tile(self.grid().at(square), square == self.player())
    }

    /// The starting board, decoration included.
    pub fn board(&self) -> Board {
        Board::from_fn(self.size(), |square| self.tile(square))
    }

    /// The starting position.
    pub fn start(&self) -> Position {
        Position::start(self.clone())
    }

    /// The form that this level shares with its turned, mirrored and decorated copies.
    pub fn canonical(&self) -> Canonical {
        Canonical::of(self)
    }

    /// The hash of the [canonical form](Self::canonical).
    pub fn fingerprint(&self) -> Fingerprint {
        self.canonical().fingerprint()
    }

    /// Replays `moves` from the start. If they win, returns them with their true pushes marked.
    ///
    /// # Errors
    /// If a move is illegal, or the game is not won after the last.
    pub fn verify<I>(&self, moves: I) -> Result<Moves, NotASolution>
    where
        I: IntoIterator<Item: Into<Direction>>,
    {
        let mut played = Moves::new();
        self.replay(moves, |step| played.push(step))?;
        Ok(played)
    }

    /// The score of `moves` if they win. Unlike [`verify`](Self::verify), it makes no copy of them.
    ///
    /// ```
    /// use sokoban_core::{Level, Moves, Score};
    ///
    /// let (level, moves): (Level, Moves) = ("#@ $.#".parse()?, "rr".parse()?);
    /// assert_eq!(level.score(&moves), Ok(Score::new(2, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a move is illegal, or the game is not won after the last.
    pub fn score<I>(&self, moves: I) -> Result<Score, NotASolution>
    where
        I: IntoIterator<Item: Into<Direction>>,
    {
        self.replay(moves, |_| {})
    }

    fn replay<I>(&self, moves: I, mut note: impl FnMut(Move)) -> Result<Score, NotASolution>
    where
        I: IntoIterator<Item: Into<Direction>>,
    {
        let (mut position, mut count, mut pushes) = (self.start(), 0, 0);
        for direction in moves.into_iter().map(Into::into) {
            count += 1;
            let step = (position.step(direction))
                .map_err(|cause| IllegalMove::new(count, direction, cause))?;
            pushes += usize::from(step.is_push());
            note(step);
        }
        let is_won = position.is_solved() && pushes > 0;
        is_won
            .then_some(Score::new(count, pushes))
            .ok_or(NotASolution::Unfinished)
    }
}

impl TryFrom<&Board> for Level {
    type Error = LevelError;

    fn try_from(board: &Board) -> Result<Self, LevelError> {
        Self::new(board)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(&text.parse()?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level(\n{self}\n)")
    }
}
