//! Moves, and their notation as LURD.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Deref, str::FromStr};

use crate::{Direction, Score};

/// One step of the player, which may push a box. It takes one byte, and as text is its
/// LURD letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

/// Text that is not one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is one of the letters l, u, r and d")]
#[non_exhaustive]
pub struct ParseMoveError;

const PUSH: u8 = 4;
const LETTERS: &[u8; 8] = b"lurdLURD";

impl Move {
    /// A step onto a free square.
    #[inline]
    pub const fn walk(direction: Direction) -> Self {
        Self(direction as u8)
    }

    /// A step that pushes a box.
    #[inline]
    pub const fn push(direction: Direction) -> Self {
        Self(direction as u8 | PUSH)
    }

    /// The move for one of the letters `lurd`, which are pushes in upper case.
    #[inline]
    pub fn from_char(letter: char) -> Option<Self> {
        let found = LETTERS.iter().position(|l| char::from(*l) == letter)?;
        Some(Self(found as u8))
    }

    /// The LURD letter.
    #[inline]
    pub const fn to_char(self) -> char {
        LETTERS[self.0 as usize % LETTERS.len()] as char
    }

    /// Which way the player goes.
    #[inline]
    pub const fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize % Direction::ALL.len()]
    }

    /// Whether a box goes too.
    #[inline]
    pub const fn is_push(self) -> bool {
        self.0 & PUSH != 0
    }
}

impl From<Move> for Direction {
    #[inline]
    fn from(step: Move) -> Self {
        step.direction()
    }
}

impl From<&Move> for Direction {
    #[inline]
    fn from(step: &Move) -> Self {
        step.direction()
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        text.parse()
            .ok()
            .and_then(Self::from_char)
            .ok_or(ParseMoveError)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// A list of moves, which derefs to a slice. As text it is plain LURD, such as `rrUl`.
///
/// Parsing skips white space and takes upper case as a push. Only a replay knows
/// the true pushes: see [`Level::verify`](crate::Level::verify).
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moves(Vec<Move>);

/// Text that is not plain LURD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} is {character:?}, but a move is one of l, u, r and d")]
pub struct ParseMovesError {
    number: usize,
    character: char,
}

impl ParseMovesError {
    /// Which move of the list it is, counted from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// The character that is no move.
    pub fn character(self) -> char {
        self.character
    }
}

impl Moves {
    /// An empty list.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a move at the end.
    #[inline]
    pub fn push(&mut self, step: Move) {
        self.0.push(step);
    }

    /// Takes off the last move, if there is one.
    #[inline]
    pub fn pop(&mut self) -> Option<Move> {
        self.0.pop()
    }

    /// Keeps only the first `length` moves.
    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    /// The number of moves, and of those marked as pushes.
    pub fn score(&self) -> Score {
        Score::new(self.len(), self.iter().filter(|m| m.is_push()).count())
    }
}

impl Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl AsRef<[Move]> for Moves {
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl From<Vec<Move>> for Moves {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl From<&[Move]> for Moves {
    fn from(moves: &[Move]) -> Self {
        Self(moves.to_vec())
    }
}

impl From<Moves> for Vec<Move> {
    fn from(moves: Moves) -> Self {
        moves.0
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl Extend<Move> for Moves {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = alloc::vec::IntoIter<Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Moves {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseMovesError> {
        let letters = text.chars().filter(|c| !c.is_whitespace());
        (letters.zip(1..))
            .map(|(character, number)| {
                Move::from_char(character).ok_or(ParseMovesError { number, character })
            })
            .collect()
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|m| m.to_char()).collect::<String>())
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}
