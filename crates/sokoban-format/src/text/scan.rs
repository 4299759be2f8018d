//! The first pass: where the boards and moves of a text are, and whether it is within the limits.

use std::ops::Range;

use super::board_run::{RunFinder, Verdict, double_spaced};
use super::candidate::Candidate;
use super::notes::skip_comment;
use crate::keys::is_heading;
use crate::limits::Budget;
use crate::lines::{Line, Lines, line_at};
use crate::move_text::{Code, is_move_line, split_heading};
use crate::rows::RowReader;
use crate::{Error, ErrorKind};

/// Whole lines of a text, without the last line end. A file may have millions, so it is small.
#[derive(Clone, Copy)]
pub(super) struct Block {
    start: u32,
    end: u32,
}

impl Block {
    /// Decoding makes a file at most three times as long, so its places fit.
    fn new(span: Range<usize>) -> Self {
        Self {
            start: span.start as u32,
            end: span.end as u32,
        }
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct FoundMoves {
    pub(super) block: Block,
    has_heading: bool,
    /// They may be a mere word, and count only if they win.
    pub(super) is_doubtful: bool,
}

impl FoundMoves {
    /// The heading on the same line as the first moves, if there is one, and the moves.
    pub(super) fn parts(self, text: &str) -> (Option<&str>, &str) {
        let lines = &text[self.block.span()];
        match lines.split_once(':').filter(|_| self.has_heading) {
            Some((heading, moves)) => (Some(heading.trim_start_matches([' ', '\t', '>'])), moves),
            None => (None, lines),
        }
    }
}

/// What a text holds besides words, in order.
#[derive(Clone, Default)]
pub(super) struct Blocks {
    pub(super) boards: Vec<Block>,
    pub(super) lists: Vec<FoundMoves>,
    /// Their squares and moves.
    pub(super) expanded: usize,
}

struct Scanner<'a> {
    text: &'a str,
    lines: Lines<'a>,
    blocks: Blocks,
    budget: Budget,
    runs: RunFinder<'a>,
    rows: RowReader,
    /// No double-spaced board starts before this place.
    single_spaced_until: usize,
}

pub(super) fn scan(text: &str) -> Result<Blocks, Error> {
    let mut scanner = Scanner {
        text,
        lines: Lines::new(text),
        blocks: Blocks::default(),
        budget: Budget::default(),
        runs: RunFinder::default(),
        rows: RowReader::default(),
        single_spaced_until: 0,
    };
    let mut previous = "";
    while let Some(line) = scanner.lines.next() {
        if !line.is_blank() {
            (scanner.visit(line, previous))
                .map_err(|kind| Error::at(line_at(text, line.start), kind))?;
            previous = line.text;
        }
    }
    scanner.blocks.expanded = scanner.budget.spent;
    Ok(scanner.blocks)
}

impl<'a> Scanner<'a> {
    fn visit(&mut self, line: Line<'a>, previous: &str) -> Result<(), ErrorKind> {
        if let Some(row) = Candidate::of(line) {
            self.board(row)
        } else if skip_comment(line, &mut self.lines).is_some() || self.blocks.boards.is_empty() {
            Ok(())
        } else if let Some((_, moves)) = split_heading(line.text) {
            self.moves(line, true, !could_be_a_word(moves.trim()))
        } else if is_move_line(line.text) {
            self.moves(line, false, is_heading(previous))
        } else {
            Ok(())
        }
    }

    fn board(&mut self, first: Candidate<'a>) -> Result<(), ErrorKind> {
        let (start, mut ahead) = (first.line.start, self.lines.clone());
        if start >= self.single_spaced_until
            && let Some(end) = double_spaced(first, &mut ahead)
        {
            let rows = &self.text[start..end];
            self.budget.spend(self.rows.cost(rows))?;
            if self.rows.is_level(rows) {
                self.blocks.boards.push(Block::new(start..end));
                self.lines = ahead;
                return Ok(());
            }
            self.single_spaced_until = end;
        }

        let Some(run) = self.runs.take(first, &mut self.lines) else {
            return Ok(());
        };
        let rows = &self.text[run.span.clone()];
        self.budget
            .spend(run.plain_area.unwrap_or_else(|| self.rows.cost(rows)))?;
        if run.verdict == Verdict::Level || self.rows.is_level(rows) {
            self.blocks.boards.push(Block::new(run.span));
        }
        Ok(())
    }

    fn moves(
        &mut self,
        first: Line<'a>,
        has_heading: bool,
        is_announced: bool,
    ) -> Result<(), ErrorKind> {
        let mut span = first.start..first.end();
        while let Some(line) = self.lines.peek().filter(|line| is_move_line(line.text)) {
            span.end = line.end();
            self.lines.next();
        }
        let lines = &self.text[span.clone()];
        let mut found = FoundMoves {
            block: Block::new(span),
            has_heading,
            is_doubtful: false,
        };
        let code = match Code::new(found.parts(self.text).1) {
            Err(ErrorKind::RunLength) => return Ok(()),
            _ if !lines.contains(|c| "lurdLURD[".contains(c)) => return Ok(()),
            code => code?,
        };

        found.is_doubtful = !is_announced && !code.is_unmistakable();
        let touches_board = || self.lines.peek().and_then(Candidate::of).is_some();
        if found.is_doubtful && touches_board() {
            return Ok(());
        }
        self.budget.spend(code.length())?;
        self.blocks.lists.push(found);
        Ok(())
    }
}

/// The only vowel among the moves is `u`, and a word has no capital after its first letter.
fn could_be_a_word(moves: &str) -> bool {
    moves.contains('u') && moves.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
}
