//! The inks of each look's walls and floor.

use ratatui::style::Color;
use sokoban_app::view::Look;
use sokoban_core::Square;

use super::{Ink, brightness};

/// A look's shared colours, each with a stand-in for terminals that have fewer.
pub(crate) struct Scenery {
    pub void: Ink,
    floors: [Ink; 2],
    pub shadow: Ink,
    pub seam: Ink,
    pub floor_lit: Ink,
    pub wall: Ink,
    pub edge: Ink,
    pub pale: Ink,
    pub mortar: Ink,
    pub face: Ink,
    pub face_mortar: Ink,
    pub detail: Ink,
    pub other_detail: Ink,
    pub glint: Ink,
}

impl Scenery {
    pub fn of(look: Look) -> Self {
        let colours = look.colours();
        let [wall, edge, pale, mortar, face, detail, other_detail, glint] = indexed_walls(look);
        // Of the sixteen, only grey is quiet enough for a whole wall.
        let (named, trim) = (Color::DarkGray, named_trim(look));
        Self {
            void: dark(colours.void),
            floors: [colours.floor, colours.other_floor].map(dark),
            shadow: dark(halfway(colours.seam, colours.void)),
            seam: dark(colours.seam),
            floor_lit: dark(colours.floor_lit),
            wall: Ink(colours.wall, wall, named),
            edge: Ink(colours.wall_edge, edge, trim),
            pale: Ink(colours.wall_pale, pale, named),
            mortar: Ink(colours.mortar, mortar, named),
            face: Ink(colours.face, face, named),
            face_mortar: Ink(colours.face_mortar, grey(colours.face_mortar), named),
            detail: Ink(colours.detail, detail, named),
            other_detail: Ink(colours.other_detail, other_detail, named),
            glint: Ink(colours.glint, glint, Color::Gray),
        }
    }

    /// The floor is faintly chequered, so that squares can be counted.
    pub fn floor(&self, square: Square) -> Ink {
        self.floors[usize::from((square.x() ^ square.y()) & 1)]
    }
}

/// The nearest of the 256 is mostly a grey, so these are chosen to keep the hue.
#[rustfmt::skip]
fn indexed_walls(look: Look) -> [u8; 8] {
    match look {
        //                 wall edge pale mortar face  details  glint
        Look::Cellar =>    [ 60, 103,  60, 240, 238,  65,  23, 146],
        Look::Garden =>    [ 65, 107,  65,  22,  22,  71,  22, 218],
        Look::Manor =>     [ 96, 139,  96, 240, 238,  67, 131, 180],
        Look::Tomb =>      [101, 144, 101, 240, 239,  68, 240, 187],
        Look::Harbour =>   [ 24,  67,  24,  23, 238,  65,  22, 180],
        Look::Ice =>       [ 67, 153, 110,  61,  25, 153,  24, 231],
        Look::Foundry =>   [241, 245, 243, 239, 238, 142,  52, 202],
        Look::Warehouse => [131, 174, 131,  95,  52, 103, 240, 187],
        Look::Dawn =>      [ 96, 217, 139, 240,  60, 108,  65, 223],
    }
}

/// Yellow and cyan are kept for boxes and goals.
fn named_trim(look: Look) -> Color {
    match look {
        Look::Cellar | Look::Harbour => Color::Blue,
        Look::Garden => Color::Green,
        Look::Manor | Look::Dawn => Color::Magenta,
        Look::Tomb | Look::Foundry => Color::Gray,
        Look::Ice => Color::LightBlue,
        Look::Warehouse => Color::Red,
    }
}

fn dark(rgb: u32) -> Ink {
    Ink(rgb, grey(rgb), Color::Black)
}

/// The 256 have no dark hues, but they end with greys from 8 up in steps of 10.
fn grey(rgb: u32) -> u8 {
    232 + (brightness(rgb).saturating_sub(3) / 10).min(23) as u8
}

fn halfway(one: u32, other: u32) -> u32 {
    (one >> 1 & 0x7f_7f7f) + (other >> 1 & 0x7f_7f7f)
}
