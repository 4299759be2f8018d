//! From the rows of one board, plain or run-length encoded, to a level.

use std::sync::OnceLock;

use sokoban_core::{Board, Level, Tile};

use crate::entry::Content;
use crate::lines::{Line, Lines};
use crate::signs::{Signs, TILES};
use crate::{Error, ErrorKind, Limit, run_length, tabs};

const MAX_SIDE: usize = Board::MAX_SIDE as usize;
/// Blank margins do not count towards a board's size, but even they must end somewhere.
const MAX_SIDE_WITH_MARGINS: usize = 2 * MAX_SIDE;

/// Why rows make no board, and in which of their lines, from 0.
struct Fault {
    line: usize,
    kind: ErrorKind,
}

/// Reads boards, keeping its buffers from one to the next.
#[derive(Clone, Default)]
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
        match self.aligned_board(rows) {
            Ok(board) => match Level::new(&board) {
                Ok(level) => Content::Playable(level, OnceLock::new()),
                Err(error) => Content::Unplayable(place(0, error.into()), board.into()),
            },
            Err(Fault { line, kind }) => Content::unreadable(place(line, kind), rows),
        }
    }

    /// The board with floor for each character that is at fault.
    pub(crate) fn legible_board(&mut self, rows: &str) -> Option<Board> {
        let is_unknown = |sign| sign != '\n' && Signs::of_char(sign).any(Signs::UNKNOWN);
        let rows = rows.replace(is_unknown, "-");
        // A digit that counts nothing is as unknown as a letter.
        let without_counts = || rows.replace(|sign| Signs::of_char(sign).any(Signs::COUNT), "-");
        match self.aligned_board(&rows) {
            Err(fault) if matches!(fault.kind, ErrorKind::UnknownSquare(_)) => {
                self.aligned_board(&without_counts()).ok()
            }
            board => board.ok(),
        }
    }

    pub(crate) fn is_level(&mut self, rows: &str) -> bool {
        self.board(rows)
            .is_ok_and(|board| Level::new(&board).is_ok())
    }

    /// How many squares reading `rows` takes at most.
    pub(crate) fn cost(&mut self, rows: &str) -> usize {
        let widened = tabs::widened(rows).map_or(0, |rows| self.cost_as_written(&rows));
        self.cost_as_written(rows).max(widened)
    }

    fn cost_as_written(&mut self, rows: &str) -> usize {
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

    fn aligned_board(&mut self, rows: &str) -> Result<Board, Fault> {
        let board = self.board(rows)?;
        let widened = tabs::widened(rows).filter(|_| !tabs::lines_up(&board));
        let widened = widened.and_then(|rows| self.board(&rows).ok());
        Ok(widened.filter(tabs::lines_up).unwrap_or(board))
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
        for (line, row) in Lines::new(rows).enumerate() {
            if !row.text.is_empty() {
                self.add_line(row).map_err(|kind| Fault { line, kind })?;
            }
        }
        Ok(())
    }

    fn add_line(&mut self, Line { text, signs, .. }: Line) -> Result<(), ErrorKind> {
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
