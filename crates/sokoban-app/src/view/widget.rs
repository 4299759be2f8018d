//! Text, lists and fields, as meaning: with no padding, clipping or painted caret.

use std::ops::Range;

use sokoban_play::{Aid, Scores, Share};

use super::text::{Span, Text};
use super::tiles::Tiles;
use crate::input::{Room, TextField};
use crate::library::Look;
use crate::words::t;

#[derive(Debug)]
pub enum Widget<'a> {
    Text(Span),
    /// A break between parts.
    Gap,
    /// A line being typed.
    Field(Field),
    List(List<'a>),
}

/// A line being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub text: Text,
    /// How many characters are before the caret.
    pub caret: usize,
    /// Whether typing replaces the text.
    pub is_offered: bool,
}

/// The part of a list that is around its selection.
#[derive(Debug, Default)]
pub struct List<'a> {
    pub items: Vec<Item<'a>>,
    /// The index of the first of them.
    pub first: usize,
    pub selected: usize,
    pub length: usize,
    /// The room that the items fill as thumbnails, unless they are rows.
    pub grid: Option<Room>,
    /// The rows above the top of its room. A finger leaves a part of one.
    pub rows_above: f64,
    /// Whether it was scrolled, and so may have its selection out of sight.
    pub is_free: bool,
}

/// How far something has slid up, in the front-end's units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub offset: i32,
    /// Unless it is, it slides as much further as brings its selection into sight.
    pub is_free: bool,
}

#[derive(Debug)]
pub struct Item<'a> {
    pub label: Span,
    /// Its value or its score.
    pub detail: Option<Span>,
    /// Whether Left and Right change its value.
    pub is_adjustable: bool,
    /// The number that it is known by.
    pub number: Option<usize>,
    pub standing: Option<Standing>,
    /// How many of its levels are won.
    pub solved: Option<Share>,
    pub picture: Option<&'a dyn Tiles>,
    pub look: Look,
    /// Where it is from, in a list that mixes several collections.
    pub source: Option<Text>,
    pub is_favourite: bool,
    pub nesting: Option<Nesting>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nesting {
    /// How many items it lies in.
    pub depth: usize,
    /// Whether those in it are shown, if it holds any.
    pub is_unfolded: Option<bool>,
}

/// The part of a list that is shown, when that is not all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrollbar {
    first: usize,
    shown: usize,
    pub length: usize,
}

/// How the player has done on a level, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Broken,
    Unsolved,
    /// Won, but only with help.
    Helped,
    /// Won unaided.
    Solved,
    /// Won unaided, in no more moves than the par.
    Par,
}

impl Standing {
    /// On a level that can be played. Its `par`, in moves, may be slow to find.
    pub(crate) fn of(scores: Option<Scores>, par: impl FnOnce() -> Option<usize>) -> Self {
        match scores {
            None => Self::Unsolved,
            Some(scores) if scores.aid == Aid::Helped => Self::Helped,
            Some(scores) if par().is_some_and(|par| scores.by_moves.moves() <= par) => Self::Par,
            Some(_) => Self::Solved,
        }
    }
}

impl From<&TextField> for Field {
    fn from(field: &TextField) -> Self {
        Self {
            text: Text::new(field.text()),
            caret: field.caret(),
            is_offered: field.is_offered(),
        }
    }
}

impl<'a> List<'a> {
    pub fn indexed(&self) -> impl Iterator<Item = (usize, &Item<'a>)> {
        (self.first..).zip(&self.items)
    }

    pub fn scrollbar(&self) -> Option<Scrollbar> {
        Scrollbar::new(self.first, self.items.len(), self.length)
    }

    /// Where the selection is, such as `3 of 155`, or nothing in an empty list.
    pub fn position(&self) -> String {
        match self.length {
            0 => String::new(),
            length => t!("list-position", number = self.selected + 1, length),
        }
    }
}

impl Item<'_> {
    pub(crate) fn new(label: Span) -> Self {
        Self {
            label,
            detail: None,
            is_adjustable: false,
            number: None,
            standing: None,
            solved: None,
            picture: None,
            look: Look::default(),
            source: None,
            is_favourite: false,
            nesting: None,
        }
    }

    pub(crate) fn with_detail(self, detail: Span) -> Self {
        let detail = Some(detail);
        Self { detail, ..self }
    }

    /// An item that stands for levels, of which `solved` are won.
    pub(crate) fn with_solved(self, solved: Share) -> Self {
        let detail = match solved.part == solved.whole {
            true => Span::good(solved),
            false => Span::quiet(solved),
        };
        Self {
            solved: Some(solved),
            ..self.with_detail(detail)
        }
    }
}

impl Scrollbar {
    pub(super) fn new(first: usize, shown: usize, length: usize) -> Option<Self> {
        (0 < shown && shown < length).then_some(Self {
            first,
            shown,
            length,
        })
    }

    /// Where its thumb lies on a track of this length. It is no shorter than `least`.
    pub fn thumb(self, track: i32, least: i32) -> Range<i32> {
        let part = |of: i32, part: usize, whole: usize| {
            (f64::from(of) * part as f64 / whole as f64).round() as i32
        };
        let size = part(track, self.shown, self.length).max(least).min(track);
        let start = part(track - size, self.first, self.length - self.shown);
        start..start + size
    }
}
