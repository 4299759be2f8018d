//! The first pass: where the boards and moves of a text are, and whether it is within the limits.

use std::ops::Range;

use super::board_run::{Counts, RunFinder, double_spaced};
use super::candidate::Candidate;
use super::notes::skip_comment;
use crate::keys::is_heading;
use crate::limits::Budget;
use crate::lines::{Line, Lines, is_comment, line_at, uncommented};
use crate::move_text::{Code, is_move_line, split_heading, split_label};
use crate::reverse::split_square_jump;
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
    /// How many bytes of its first line are a heading.
    heading: u32,
    /// They may be a mere word, and count only if they win.
    pub(super) is_doubtful: bool,
}

impl FoundMoves {
    /// The heading on the same line as the first moves, if there is one, and the moves.
    pub(super) fn parts(self, text: &str) -> (Option<&str>, &str) {
        let (heading, moves) = text[self.block.span()].split_at(self.heading as usize);
        let heading = uncommented(heading.trim_start_matches([' ', '\t', '>']));
        let heading = heading.trim_end_matches([' ', ':', '：', '=']);
        (Some(heading).filter(|words| !words.is_empty()), moves)
    }
}

/// What says that some letters are moves.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Heading,
    /// Their form may.
    Form,
    /// Only a win would.
    Win,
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
            let is_word = could_be_a_word(moves.trim());
            self.moves(
                line,
                moves,
                if is_word {
                    Evidence::Form
                } else {
                    Evidence::Heading
                },
            )
        } else if is_move_line(uncommented(line.text)) {
            let evidence = match is_comment(&line) {
                _ if is_heading(previous) && split_heading(previous).is_none() => Evidence::Heading,
                true => Evidence::Win,
                false => Evidence::Form,
            };
            self.moves(line, line.text, evidence)
        } else if let Some((label, moves)) = split_label(line.text) {
            // `Solution 3D` above moves is their title.
            let is_title = self
                .lines
                .peek()
                .is_some_and(|next| is_move_line(uncommented(next.text)))
                && !Code::new(moves).is_ok_and(Code::is_unmistakable);
            match is_heading(label) {
                _ if is_title => Ok(()),
                true => self.moves(line, moves, Evidence::Form),
                false => self.moves(line, moves, Evidence::Win),
            }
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
        if run.counts == Counts::Always || self.rows.is_level(rows) {
            self.blocks.boards.push(Block::new(run.span));
        }
        Ok(())
    }

    /// `moves` is the end of the line `first`.
    fn moves(
        &mut self,
        first: Line<'a>,
        moves: &str,
        mut evidence: Evidence,
    ) -> Result<(), ErrorKind> {
        let opens_jump = |text| uncommented(text).starts_with('[');
        let goes_on = |line: &Line| {
            is_comment(line) == is_comment(&first) && is_move_line(uncommented(line.text))
        };
        let mut span = first.start..first.end();
        while let Some(line) = self.lines.peek().filter(goes_on) {
            // BoxMan puts a reverse game directly below the forward one.
            if split_square_jump(line.text).is_some() {
                evidence = Evidence::Heading;
                break;
            }
            if opens_jump(line.text) && !opens_jump(moves) {
                break;
            }
            span.end = line.end();
            self.lines.next();
        }
        let heading = match moves.len() < first.text.len() {
            true => moves.as_ptr().addr() - first.raw.as_ptr().addr(),
            false => 0,
        };
        let mut found = FoundMoves {
            block: Block::new(span),
            heading: heading as u32,
            is_doubtful: false,
        };
        let lines = found.parts(self.text).1;
        let code = match Code::new(lines) {
            Err(ErrorKind::RunLength) => return Ok(()),
            _ if !lines.contains(|c| "lurdLURD[".contains(c)) => return Ok(()),
            code => code?,
        };

        found.is_doubtful =
            evidence == Evidence::Win || evidence == Evidence::Form && !code.is_unmistakable();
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
