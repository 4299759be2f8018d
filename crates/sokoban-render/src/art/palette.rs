//! The colours of a theme.

use std::collections::HashMap;

use serde::Deserialize;
use sokoban_app::view::{Look, Tone};
use sokoban_core::Tile;

use crate::colour::Colour;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// Around the board.
    #[serde(default)]
    pub void: Colour,
    /// Strips and panels.
    #[serde(default)]
    pub surface: Colour,
    /// Buttons and the chosen row.
    #[serde(default)]
    pub raised: Colour,
    /// What the mouse is over.
    #[serde(default)]
    pub hover: Colour,
    /// Borders.
    #[serde(default)]
    pub line: Colour,
    /// Laid over what is behind a dialog.
    pub shade: Colour,
    pub plain: Colour,
    pub quiet: Colour,
    /// The text of what cannot be used now.
    pub faint: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    /// One of the rings of light around the player.
    pub lamp: Colour,
    /// Behind the result of a win.
    pub triumph: Colour,
    pub confetti: Vec<Colour>,
    /// What the letters of the sprites stand for.
    inks: HashMap<char, Colour>,
}

impl Palette {
    /// With the floor, the walls and the panels in the colours of `look`.
    #[rustfmt::skip]
    pub(super) fn in_look(mut self, look: Look) -> Self {
        let place = look.colours();
        let tint = |share| Colour::opaque(Colour::opaque(place.face).faded(share).over(place.void));
        [self.void, self.surface, self.raised, self.line, self.hover] = [0.0, 0.22, 0.52, 0.72, 0.92].map(tint);
        let inks = [
            ('i', place.seam), ('q', place.seam), ('f', place.floor), ('g', place.other_floor), ('h', place.floor_lit),
            ('W', place.wall_lit), ('V', place.wall_edge), ('x', place.wall_pale), ('w', place.wall), ('v', place.mortar),
            ('B', place.face), ('b', place.face_dark), ('m', place.face_mortar),
            ('F', place.detail), ('E', place.other_detail), ('L', place.glint),
        ];
        self.inks.extend(inks.map(|(letter, pixel)| (letter, Colour::opaque(pixel))));
        self
    }

    pub fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.plain,
            Tone::Quiet => self.quiet,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }

    /// The one colour that stands for `tile` where there is no room for a sprite.
    pub fn swatch(&self, tile: Tile) -> Colour {
        self.ink(match tile {
            Tile::Wall => 'w',
            Tile::Floor => 'g',
            Tile::Goal => 't',
            Tile::Box => 'O',
            Tile::BoxOnGoal => 'T',
            Tile::Player | Tile::PlayerOnGoal => 'Q',
        })
    }

    pub(super) fn ink(&self, letter: char) -> Colour {
        self.inks[&letter]
    }
}
