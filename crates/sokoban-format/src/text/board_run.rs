//! Telling the rows of a board from the prose, rules and banners around them.

use std::ops::Range;

use super::candidate::{Candidate, Likeness};
use crate::lines::Lines;
use crate::rows::area;
use crate::run_length;
use crate::signs::Signs;

/// How sure it is that a run of lines is a level.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Counts {
    /// It takes a place in the collection, even if broken.
    Always,
    /// One row, or no walls: only if it can be played.
    IfPlayable,
}

/// Adjacent lines that look like one board.
pub(super) struct BoardRun {
    pub(super) span: Range<usize>,
    pub(super) counts: Counts,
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
        if matches!(first.look, Likeness::Empty | Likeness::WithWords) {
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
            let is_heading = row.look == Likeness::WithWords || row.is_title(signs);
            if is_heading && last.is_bare_wall() && next_is_wall() {
                break;
            }
            self.rows.truncate(Self::REMEMBERED);
            self.rows.push(row);
            (last, *lines) = (row, ahead.clone());
            if row.look != Likeness::WithWords {
                signs = signs | row.signs;
            }
        }
        if self.rows.len() > Self::REMEMBERED {
            let is_board = signs.any(Signs::WALL) && signs.any(Signs::PIECE);
            return is_board.then(|| BoardRun {
                span: first.line.start..last.line.end(),
                counts: Counts::Always,
                plain_area: None,
            });
        }
        judge(trim(&self.rows))
    }
}

/// The end of a board that starts at `first` and has one blank line after each row, as some
/// mail and web pages leave it. `lines` are taken up to there.
pub(super) fn double_spaced<'a>(first: Candidate<'a>, lines: &mut Lines<'a>) -> Option<usize> {
    let mut last = Some(first).filter(Candidate::is_bare_wall)?;
    let mut ahead = lines.clone();
    while ahead.next().is_some_and(|line| line.is_blank())
        && let Some(row) = ahead.next().and_then(Candidate::of)
        && row.look == Likeness::Row
        && ahead.peek().and_then(Candidate::of).is_none()
    {
        (last, *lines) = (row, ahead.clone());
    }
    (last.line.start > first.line.start).then(|| last.line.end())
}

fn signs_of<'a>(rows: impl Iterator<Item = &'a Candidate<'a>>) -> Signs {
    rows.fold(Signs::default(), |signs, row| signs | row.signs)
}

fn trim<'a, 'b>(mut rows: &'b [Candidate<'a>]) -> &'b [Candidate<'a>] {
    let sound = rows.iter().filter(|row| row.look == Likeness::Row);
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
    let signs = signs_of(rows.iter().filter(|row| row.look != Likeness::WithWords));
    let is_plain = !signs.any(Signs::COUNT | Signs::BAR);
    let text = first.line.text;
    let has_rows =
        rows.len() > 1 || first.look == Likeness::Row && text.trim_matches('|').contains('|');
    let is_oversized_row = || {
        let width = run_length::measure(text.bytes());
        first.look == Likeness::Row && !width.is_ok_and(|width| area(width, 1) == width)
    };

    let counts = if rows
        .iter()
        .all(|row| row.is_barred() || row.look == Likeness::Empty)
    {
        Counts::Always
    } else if !signs.any(Signs::PIECE) {
        return None;
    } else if signs.any(Signs::WALL) && (has_rows || is_oversized_row()) {
        Counts::Always
    } else if signs.any(Signs::LETTER) && !signs.any(Signs::HASH) {
        return None;
    } else {
        Counts::IfPlayable
    };
    let is_indented = rows.iter().any(|row| row.line.raw.starts_with('\t'));
    let width = rows.iter().map(|row| row.line.text.len()).max()?;
    Some(BoardRun {
        span: first.line.start..last.line.end(),
        counts,
        plain_area: (is_plain && !is_indented).then(|| area(width, rows.len())),
    })
}
