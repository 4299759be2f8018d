//! A cell as two pixels, one above the other.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use crate::Palette;
use crate::palette::Ink;

/// Which pixel of a cell.
#[derive(Clone, Copy)]
pub(super) enum Half {
    Upper,
    Lower,
}

impl Half {
    /// The one at `y`, counted in half cells.
    pub fn at(y: i32) -> Self {
        if y % 2 == 0 { Self::Upper } else { Self::Lower }
    }

    /// Colours this half, and leaves the other as it is.
    pub fn paint(self, cell: &mut Cell, colour: Color) {
        let (own, other) = match self {
            Self::Upper => ("▀", "▄"),
            Self::Lower => ("▄", "▀"),
        };
        if cell.symbol() == other {
            cell.bg = cell.fg;
        }
        cell.set_symbol(own).set_fg(colour);
    }
}

/// A font's half block seldom reaches the cell's edges, where the background shows as a fringe.
/// A dark fringe is hard to see, so the brighter half is the character.
pub(super) fn paint_both(cell: &mut Cell, palette: Palette, upper: Ink, lower: Ink) {
    let (half, bright, dark) = match upper.brightness() > lower.brightness() {
        true => (Half::Upper, upper, lower),
        false => (Half::Lower, lower, upper),
    };
    let [bright, dark] = [bright, dark].map(|ink| palette.color(ink));
    cell.set_char(' ').set_fg(dark).set_bg(dark);
    if bright != dark {
        half.paint(cell, bright);
    }
}
