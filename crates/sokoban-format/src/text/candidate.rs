//! How much one line looks like a row of a board.

use super::marks::is_numbered;
use crate::lines::Line;
use crate::signs::Signs;
use crate::{ErrorKind, run_length};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    /// Squares, and more than floor.
    Row,
    /// Floor alone: an empty row between other rows, and nothing elsewhere.
    Empty,
    /// A row with a slip in it, which must spoil its level rather than vanish.
    Mistyped,
    /// Words among walls: a row inside a board, a heading outside it.
    WithWords,
}

/// A line that may be a row.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) line: Line<'a>,
    pub(super) look: Likeness,
    pub(super) signs: Signs,
}

impl<'a> Candidate<'a> {
    #[inline]
    pub(super) fn of(line: Line<'a>) -> Option<Self> {
        let signs = line.signs;
        let look = look(line.text, signs)?;
        Some(Self { line, look, signs })
    }

    pub(super) fn is_bare_wall(&self) -> bool {
        self.look == Likeness::Row && !self.signs.any(Signs::PIECE)
    }

    /// A `|` at the end says that a line is a row, however little it looks like one.
    pub(super) fn is_barred(&self) -> bool {
        self.look == Likeness::Row && self.line.text.ends_with('|')
    }

    /// `B` and `3.` are titles, unless the rows of the board are written so too.
    pub(super) fn is_title(&self, rows: Signs) -> bool {
        let is_foreign = |sign| self.signs.any(sign) && !rows.any(sign);
        self.look == Likeness::Row
            && !self.signs.any(Signs::HASH | Signs::BAR)
            && (is_foreign(Signs::LETTER) || is_foreign(Signs::COUNT))
    }

    /// Whether this line, at the top or bottom of a board, is part of it.
    pub(super) fn belongs(&self, neighbour: Option<&Self>, walled_rows: Signs) -> bool {
        let text = self.line.text.trim_start();
        match self.look {
            Likeness::Empty | Likeness::WithWords => false,
            // `## 1 ##` is a heading.
            Likeness::Mistyped => self.signs.any(Signs::PIECE) || !text.contains(' '),
            Likeness::Row if self.signs.any(Signs::HASH | Signs::BAR) => !is_numbered_heading(text),
            Likeness::Row => {
                let is_flourish = !self.signs.any(Signs::WALL | Signs::LETTER)
                    && !text.starts_with('*')
                    && text.bytes().all(|byte| byte == text.as_bytes()[0])
                    && neighbour.is_some_and(Self::is_bare_wall);
                !self.is_title(walled_rows) && !is_flourish
            }
        }
    }
}

/// `#7.` and `## 7 ##`, which could also be read as run lengths.
fn is_numbered_heading(text: &str) -> bool {
    let inner = text.trim_matches('#');
    let is_set_off = inner.starts_with(' ') || text.ends_with('.');
    text.starts_with('#') && is_set_off && is_numbered(inner.trim_end()) && !inner.starts_with('.')
}

#[inline]
fn look(text: &str, signs: Signs) -> Option<Likeness> {
    let is_well_formed = || run_length::measure(text.bytes()) != Err(ErrorKind::RunLength);
    if text.is_empty() {
        None
    } else if signs.any(Signs::UNKNOWN) || signs.any(Signs::COUNT) && !is_well_formed() {
        signs.any(Signs::HASH).then(|| damage(text.trim_start()))?
    } else if signs.any(Signs::WALL | Signs::PIECE) {
        Some(Likeness::Row)
    } else {
        Some(Likeness::Empty)
    }
}

fn damage(text: &str) -> Option<Likeness> {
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
        Some(Likeness::Mistyped)
    } else {
        (starts_as_row && walls >= 2).then_some(Likeness::WithWords)
    }
}
