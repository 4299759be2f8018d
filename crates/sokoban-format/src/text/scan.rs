//! The first pass: where the boards and moves of a text are, and whether it is within the limits.

use std::ops::Range;

use super::board_run::{RunFinder, Verdict, double_spaced};
use super::candidate::Candidate;
use super::notes::skip_comment;
use crate::keys::is_heading;
use crate::limits::Budget;
use crate::lines::{Line, LineCounter, Lines};
use crate::move_text::{Code, is_move_line, split_heading};
use crate::rows::RowReader;
use crate::{Error, ErrorKind};

/// Whole lines that hold a board or moves.
pub(super) struct Block<'a> {
    pub(super) span: Range<usize>,
    pub(super) kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    Board,
    Moves(Box<FoundMoves<'a>>),
}

pub(super) struct FoundMoves<'a> {
    pub(super) code: Code<'a>,
    /// A heading on the same line as the first moves.
    pub(super) heading: Option<&'a str>,
    /// They may be a mere word, and count only if they win.
    pub(super) is_doubtful: bool,
}

struct Scanner<'a> {
    text: &'a str,
    lines: Lines<'a>,
    blocks: Vec<Block<'a>>,
    budget: Budget,
    runs: RunFinder<'a>,
    rows: RowReader,
    /// No double-spaced board starts before this place.
    single_spaced_until: usize,
}

pub(super) fn scan(text: &str) -> Result<Vec<Block<'_>>, Error> {
    let mut scanner = Scanner {
        text,
        lines: Lines::new(text),
        blocks: Vec::new(),
        budget: Budget::default(),
        runs: RunFinder::default(),
        rows: RowReader::default(),
        single_spaced_until: 0,
    };
    let mut previous = "";
    while let Some(line) = scanner.lines.next() {
        if !line.is_blank() {
            (scanner.visit(line, previous))
                .map_err(|kind| Error::at(LineCounter::new(text).line_at(line.start), kind))?;
            previous = line.text;
        }
    }
    Ok(scanner.blocks)
}

impl<'a> Scanner<'a> {
    fn visit(&mut self, line: Line<'a>, previous: &str) -> Result<(), ErrorKind> {
        if let Some(row) = Candidate::of(line) {
            self.board(row)
        } else if skip_comment(line, &mut self.lines).is_some() || self.blocks.is_empty() {
            Ok(())
        } else if let Some((heading, moves)) = split_heading(line.text) {
            self.moves(line, Some(heading), !could_be_a_word(moves.trim()))
        } else if is_move_line(line.text) {
            self.moves(line, None, is_heading(previous))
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
                self.blocks.push(Block {
                    span: start..end,
                    kind: Kind::Board,
                });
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
            let (span, kind) = (run.span, Kind::Board);
            self.blocks.push(Block { span, kind });
        }
        Ok(())
    }

    fn moves(
        &mut self,
        first: Line<'a>,
        heading: Option<&'a str>,
        is_announced: bool,
    ) -> Result<(), ErrorKind> {
        let mut span = first.start..first.end();
        while let Some(line) = self.lines.peek().filter(|line| is_move_line(line.text)) {
            span.end = line.end();
            self.lines.next();
        }
        let lines = &self.text[span.clone()];
        let code = match heading.and(lines.split_once(':')) {
            Some((_, moves)) => Code::new(moves),
            None => Code::new(lines),
        };
        let code = match code {
            Err(ErrorKind::RunLength) => return Ok(()),
            _ if !lines.contains(|c| "lurdLURD[".contains(c)) => return Ok(()),
            code => code?,
        };

        let is_doubtful = !is_announced && !code.is_unmistakable();
        let touches_board = || self.lines.peek().and_then(Candidate::of).is_some();
        if is_doubtful && touches_board() {
            return Ok(());
        }
        self.budget.spend(code.length())?;
        let kind = Kind::Moves(Box::new(FoundMoves {
            code,
            heading,
            is_doubtful,
        }));
        self.blocks.push(Block { span, kind });
        Ok(())
    }
}

/// The only vowel among the moves is `u`, and a word has no capital after its first letter.
fn could_be_a_word(moves: &str) -> bool {
    moves.contains('u') && moves.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
}
