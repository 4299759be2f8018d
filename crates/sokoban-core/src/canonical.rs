//! The one form that all copies of a puzzle share.

use alloc::string::String;

use crate::{Board, Fingerprint, Level, Orientation, Size, Square, Tile};

/// The form that a level shares with its turned, mirrored and decorated copies.
///
/// Its text is the smallest rectangle around the playing area, grown by one square
/// on each side, as XSB rows joined by `\n`. Every square outside the playing area
/// is `#`. Of the eight orientations, the one whose text is least, byte by byte,
/// is taken.
///
/// ```
/// # use sokoban_core::Level;
/// let level: Level = "#@$.#".parse()?;
/// assert_eq!(level.canonical().text(), "###\n#.#\n#$#\n#@#\n###");
/// # Ok::<(), sokoban_core::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Canonical {
    text: String,
    orientation: Orientation,
}

impl Canonical {
    pub(crate) fn of(level: &Level) -> Self {
        let area = playing_area(level);
        let orientation = (Orientation::ALL.into_iter())
            .min_by(|a, b| text(&area, *a).cmp(text(&area, *b)))
            .unwrap_or_default();
        Self {
            text: text(&area, orientation).collect(),
            orientation,
        }
    }

    /// The canonical text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What turns the level, and its moves, into the canonical form.
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The hash of the canonical text.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.text)
    }
}

fn playing_area(level: &Level) -> Board {
    let (mut left, mut right, mut top, mut bottom) = (u16::MAX, 0, u16::MAX, 0);
    for square in level.floor() {
        (left, right) = (left.min(square.x()), right.max(square.x()));
        (top, bottom) = (top.min(square.y()), bottom.max(square.y()));
    }
    Board::from_fn(Size::new(right - left + 3, bottom - top + 3), |square| {
        // The border may lie off the board, where the wrapped square is no floor.
        let (x, y) = (left + square.x(), top + square.y());
        let square = Square::new(x.wrapping_sub(1), y.wrapping_sub(1));
        if level.is_floor(square) {
            level.tile(square)
        } else {
            Tile::Wall
        }
    })
}

/// Lazy, since most orientations lose within a few characters.
fn text(area: &Board, orientation: Orientation) -> impl Iterator<Item = char> {
    let size = orientation.turn_size(area.size());
    size.squares().flat_map(move |square| {
        let line_break = (square.x() == 0 && square.y() > 0).then_some('\n');
        let character = area.tile(orientation.source(square, size)).to_char();
        line_break.into_iter().chain([character])
    })
}
