//! The colours of a theme.

use std::collections::HashMap;

use serde::Deserialize;
use sokoban_app::view::Tone;
use sokoban_core::Tile;

use crate::colour::Colour;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// Around the board.
    pub void: Colour,
    /// Strips and panels.
    pub surface: Colour,
    /// Buttons and the chosen row.
    pub raised: Colour,
    /// What the mouse is over.
    pub hover: Colour,
    /// Borders.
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
