//! From the rows of one board, plain or run-length encoded, to a level.

use std::ops::BitOr;
use std::sync::OnceLock;

use sokoban_core::{Board, Level, Tile};

use crate::entry::Content;
use crate::lines::Lines;
use crate::{Error, ErrorKind, Limit, plain_text, run_length};

const MAX_SIDE: usize = Board::MAX_SIDE as usize;
/// Blank margins do not count towards a board's size, but even they must end somewhere.
const MAX_SIDE_WITH_MARGINS: usize = 2 * MAX_SIDE;

/// The kinds of character that a text holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Signs(u8);

impl Signs {
    pub(crate) const WALL: Self = Self(1);
    /// A player, a box or a goal.
    pub(crate) const PIECE: Self = Self(2);
    /// One of `WpPbB`, which also spell words.
    pub(crate) const LETTER: Self = Self(4);
    /// A digit or a parenthesis.
    pub(crate) const COUNT: Self = Self(8);
    pub(crate) const BAR: Self = Self(16);
    /// `#` itself.
    pub(crate) const HASH: Self = Self(32);
    pub(crate) const UNKNOWN: Self = Self(64);

    #[inline]
    pub(crate) fn of(text: &str) -> Self {
        Self(
            text.bytes()
                .fold(0, |signs, byte| signs | SIGNS[usize::from(byte)]),
        )
    }

    pub(crate) fn of_char(character: char) -> Self {
        Self::of(character.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    pub(crate) fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }
}

impl BitOr for Signs {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

const fn tile(byte: u8) -> Option<Tile> {
    Tile::from_char(match byte {
        b'W' => '#',
        b'p' => '@',
        b'P' => '+',
        b'b' => '$',
        b'B' => '*',
        _ => byte as char,
    })
}

static TILES: [Tile; 256] = {
    let mut tiles = [Tile::Floor; 256];
    let mut byte = 0;
    while byte < tiles.len() {
        if let Some(tile) = tile(byte as u8) {
            tiles[byte] = tile;
        }
        byte += 1;
    }
    tiles
};

static SIGNS: [u8; 256] = {
    let mut signs = [0; 256];
    let mut index = 0;
    while index < signs.len() {
        let byte = index as u8;
        let letter = if byte.is_ascii_alphabetic() {
            Signs::LETTER.0
        } else {
            0
        };
        signs[index] = match (byte, tile(byte)) {
            (b'#', _) => Signs::WALL.0 | Signs::HASH.0,
            (_, Some(Tile::Floor)) => 0,
            (_, Some(Tile::Wall)) => Signs::WALL.0 | letter,
            (_, Some(_)) => Signs::PIECE.0 | letter,
            (b'0'..=b'9' | b'(' | b')', _) => Signs::COUNT.0,
            (b'|', _) => Signs::BAR.0,
            _ => Signs::UNKNOWN.0,
        };
        index += 1;
    }
    signs
};

/// Why rows make no board, and in which of their lines, from 0.
struct Fault {
    line: usize,
    kind: ErrorKind,
}

/// Reads boards, keeping its buffers from one to the next.
#[derive(Default)]
pub(crate) struct RowReader {
    expanded: Vec<u8>,
    tiles: Vec<Tile>,
    row_ends: Vec<usize>,
}

impl RowReader {
    /// The level in the lines of `rows`. `place` adds to a fault its line, given as an index into them.
    pub(crate) fn content(
        &mut self,
        rows: &str,
        place: impl FnOnce(usize, ErrorKind) -> Error,
    ) -> Content {
        match self.board(rows) {
            Ok(board) => match Level::new(&board) {
                Ok(level) => Content::Playable(level, OnceLock::new()),
                Err(error) => Content::Unplayable(place(0, error.into()), board.into()),
            },
            Err(Fault { line, kind }) => {
                let mut kept = String::new();
                for line in Lines::new(rows).filter(|line| !line.is_blank()) {
                    // Dropping the character at fault would pass the row off as sound.
                    kept.push_str(&plain_text(&line.text.replace(char::is_control, "?")));
                    kept.push('\n');
                }
                Content::Unreadable(place(line, kind), kept.trim_end().into())
            }
        }
    }

    pub(crate) fn is_level(&mut self, rows: &str) -> bool {
        self.board(rows)
            .is_ok_and(|board| Level::new(&board).is_ok())
    }

    /// How many squares reading `rows` takes at most.
    pub(crate) fn cost(&mut self, rows: &str) -> usize {
        self.expanded.clear();
        let _ = self.split(rows);
        let width = self.rows().map(<[Tile]>::len).max().unwrap_or(0);
        // Rows that are refused half-way have still taken time.
        let touched = self
            .tiles
            .len()
            .max(self.expanded.len().saturating_sub(self.row_ends.len()));
        area(width, self.row_ends.len()).max(touched)
    }

    fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        let mut start = 0;
        (self.row_ends.iter())
            .map(move |end| &self.tiles[std::mem::replace(&mut start, *end)..*end])
    }

    fn board(&mut self, rows: &str) -> Result<Board, Fault> {
        self.split(rows)?;
        Board::from_rows(&self.rows().collect::<Vec<_>>()).map_err(|_| Fault {
            line: 0,
            kind: Limit::BoardSize.into(),
        })
    }

    fn split(&mut self, rows: &str) -> Result<(), Fault> {
        self.tiles.clear();
        self.row_ends.clear();
        for (line, text) in Lines::new(rows).map(|line| line.text).enumerate() {
            if !text.is_empty() {
                self.add_line(text).map_err(|kind| Fault { line, kind })?;
            }
        }
        Ok(())
    }

    fn add_line(&mut self, text: &str) -> Result<(), ErrorKind> {
        let signs = Signs::of(text);
        let first = |sign| {
            let found = text.chars().find(|c| Signs::of_char(*c).any(sign));
            ErrorKind::UnknownSquare(found.unwrap_or_default())
        };
        if signs.any(Signs::UNKNOWN) {
            return Err(first(Signs::UNKNOWN));
        }
        if !signs.any(Signs::COUNT | Signs::BAR) {
            return self.add_row(text.as_bytes());
        }

        let code = text.strip_prefix('|').unwrap_or(text).bytes();
        let length = run_length::measure(code.clone()).map_err(|kind| match kind {
            ErrorKind::RunLength => first(Signs::COUNT),
            kind => kind,
        })?;
        if length > MAX_SIDE * MAX_SIDE_WITH_MARGINS {
            return Err(Limit::BoardSize.into());
        }
        let mut expanded = std::mem::take(&mut self.expanded);
        expanded.clear();
        run_length::expand(code, &mut expanded)?;
        let rows = expanded.strip_suffix(b"|").unwrap_or(&expanded);
        let added = rows
            .split(|b| *b == b'|')
            .try_for_each(|row| self.add_row(row));
        self.expanded = expanded;
        added
    }

    fn add_row(&mut self, row: &[u8]) -> Result<(), ErrorKind> {
        if row.len() > MAX_SIDE_WITH_MARGINS || self.row_ends.len() == MAX_SIDE_WITH_MARGINS {
            return Err(Limit::BoardSize.into());
        }
        self.tiles
            .extend(row.iter().map(|byte| TILES[usize::from(*byte)]));
        self.row_ends.push(self.tiles.len());
        Ok(())
    }
}

/// The squares of a board, as far as the limit lets it be built.
pub(crate) fn area(width: usize, height: usize) -> usize {
    width.min(MAX_SIDE) * height.min(MAX_SIDE)
}
