//! Telling the rows of a board from the prose, rules and banners around them.

use std::ops::Range;

use crate::lines::{Line, Lines};
use crate::rows::{Signs, area};
use crate::{ErrorKind, run_length};

/// How much a line looks like a row.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Squares, and more than floor.
    Row,
    /// Floor alone: an empty row between other rows, and nothing elsewhere.
    Empty,
    /// A row with a slip in it, which must spoil its level rather than vanish.
    Smudged,
    /// Words among walls: a row inside a board, a heading outside it.
    Worded,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    line: Line<'a>,
    look: Look,
    signs: Signs,
}

impl<'a> Candidate<'a> {
    #[inline]
    pub(super) fn of(line: Line<'a>) -> Option<Self> {
        let signs = Signs::of(line.text);
        let look = look(line.text, signs)?;
        Some(Self { line, look, signs })
    }

    fn is_bare_wall(&self) -> bool {
        self.look == Look::Row && !self.signs.any(Signs::PIECE)
    }

    /// A `|` at the end says that a line is a row, however little it looks like one.
    fn is_barred(&self) -> bool {
        self.look == Look::Row && self.line.text.ends_with('|')
    }

    /// Whether this line, at the top or bottom of a board, is part of it.
    fn belongs(&self, neighbour: Option<&Self>, walled_rows: Signs) -> bool {
        let text = self.line.text.trim_start();
        match self.look {
            Look::Empty | Look::Worded => false,
            // `## 1 ##` is a heading.
            Look::Smudged => self.signs.any(Signs::PIECE) || !text.contains(' '),
            Look::Row if self.signs.any(Signs::HASH | Signs::BAR) => true,
            Look::Row => {
                // `B` and `3.` are titles, unless the board itself is written so.
                let foreign = |sign| self.signs.any(sign) && !walled_rows.any(sign);
                let is_title = foreign(Signs::LETTER) || foreign(Signs::COUNT);
                let is_flourish = !self.signs.any(Signs::WALL | Signs::LETTER)
                    && !text.starts_with('*')
                    && text.bytes().all(|byte| byte == text.as_bytes()[0])
                    && neighbour.is_some_and(Self::is_bare_wall);
                !is_title && !is_flourish
            }
        }
    }
}

#[inline]
fn look(text: &str, signs: Signs) -> Option<Look> {
    let is_well_formed = || run_length::measure(text.bytes()) != Err(ErrorKind::RunLength);
    if text.is_empty() {
        None
    } else if signs.any(Signs::UNKNOWN) || signs.any(Signs::COUNT) && !is_well_formed() {
        signs.any(Signs::HASH).then(|| damage(text.trim_start()))?
    } else if signs.any(Signs::WALL | Signs::PIECE) {
        Some(Look::Row)
    } else {
        Some(Look::Empty)
    }
}

fn damage(text: &str) -> Option<Look> {
    let is_stray = |c: &char| Signs::of_char(*c).any(Signs::UNKNOWN | Signs::COUNT);
    let sound = &text[..text.find(|c| is_stray(&c)).unwrap_or(text.len())];
    let has_piece = |text: &str| text.contains(['@', '+', '$', '*', '.']);
    let walls = text.matches('#').count();
    let few_strays = text.chars().filter(is_stray).nth(2).is_none();
    let starts_as_row = text.starts_with('#');

    if text.starts_with([';', ':']) || text.contains(':') && !starts_as_row {
        None
    } else if few_strays
        && walls >= 2
        && (has_piece(text) || text.ends_with('#') || !text.contains(' '))
        || starts_as_row && has_piece(sound) && sound.matches('#').count() >= 2
    {
        Some(Look::Smudged)
    } else {
        (starts_as_row && walls >= 2).then_some(Look::Worded)
    }
}

/// How sure it is that a run of lines is a level.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// It takes a place in the collection, even if broken.
    Level,
    /// One row, or no walls: only if it can be played.
    IfPlayable,
}

/// Adjacent lines that look like one board.
pub(super) struct BoardRun {
    pub(super) span: Range<usize>,
    pub(super) verdict: Verdict,
    /// Its squares, where they can be counted without expanding it.
    pub(super) plain_area: Option<usize>,
}

/// Finds runs, keeping its buffer from one to the next.
#[derive(Default)]
pub(super) struct RunFinder<'a> {
    rows: Vec<Candidate<'a>>,
}

impl<'a> RunFinder<'a> {
    /// Beyond this many lines a board is too large anyway, so only its last is remembered.
    const REMEMBERED: usize = 4096;

    /// Takes from `lines` those that continue `first`, and says whether they make a board.
    pub(super) fn take(&mut self, first: Candidate<'a>, lines: &mut Lines<'a>) -> Option<BoardRun> {
        if matches!(first.look, Look::Empty | Look::Worded) {
            return None;
        }
        self.rows.clear();
        self.rows.push(first);
        let (mut last, mut signs) = (first, first.signs);
        let mut ahead = lines.clone();
        while let Some(row) = ahead.next().and_then(Candidate::of) {
            let next_is_wall = || {
                ahead
                    .peek()
                    .and_then(Candidate::of)
                    .is_none_or(|next| next.is_bare_wall())
            };
            if row.look == Look::Worded && last.is_bare_wall() && next_is_wall() {
                break;
            }
            self.rows.truncate(Self::REMEMBERED);
            self.rows.push(row);
            (last, *lines) = (row, ahead.clone());
            if row.look != Look::Worded {
                signs = signs | row.signs;
            }
        }
        if self.rows.len() > Self::REMEMBERED {
            let is_board = signs.any(Signs::WALL) && signs.any(Signs::PIECE);
            return is_board.then(|| BoardRun {
                span: first.line.start..last.line.end(),
                verdict: Verdict::Level,
                plain_area: None,
            });
        }
        judge(trim(&self.rows))
    }
}

fn signs_of<'a>(rows: impl Iterator<Item = &'a Candidate<'a>>) -> Signs {
    rows.fold(Signs::default(), |signs, row| signs | row.signs)
}

fn trim<'a, 'b>(mut rows: &'b [Candidate<'a>]) -> &'b [Candidate<'a>] {
    let sound = rows.iter().filter(|row| row.look == Look::Row);
    let has_hash = signs_of(sound.clone()).any(Signs::HASH);
    let wall = if has_hash { Signs::HASH } else { Signs::WALL };
    let walled_rows = signs_of(sound.filter(|row| row.signs.any(wall)));
    while let [first, rest @ ..] = rows
        && !first.belongs(rest.first(), walled_rows)
    {
        rows = rest;
    }
    while let [rest @ .., last] = rows
        && !last.belongs(rest.last(), walled_rows)
    {
        rows = rest;
    }
    rows
}

fn judge(rows: &[Candidate]) -> Option<BoardRun> {
    let (first, last) = (rows.first()?, rows.last()?);
    let signs = signs_of(rows.iter().filter(|row| row.look != Look::Worded));
    let is_plain = !signs.any(Signs::COUNT | Signs::BAR);
    let text = first.line.text;
    let has_rows =
        rows.len() > 1 || first.look == Look::Row && text.trim_matches('|').contains('|');
    let is_oversized_row = || {
        let width = run_length::measure(text.bytes());
        first.look == Look::Row && !width.is_ok_and(|width| area(width, 1) == width)
    };

    let verdict = if rows
        .iter()
        .all(|row| row.is_barred() || row.look == Look::Empty)
    {
        Verdict::Level
    } else if !signs.any(Signs::PIECE) {
        return None;
    } else if signs.any(Signs::WALL) && (has_rows || is_oversized_row()) {
        Verdict::Level
    } else if signs.any(Signs::LETTER) && !signs.any(Signs::HASH) {
        return None;
    } else {
        Verdict::IfPlayable
    };
    let width = rows.iter().map(|row| row.line.text.len()).max()?;
    Some(BoardRun {
        span: first.line.start..last.line.end(),
        verdict,
        plain_area: is_plain.then(|| area(width, rows.len())),
    })
}
