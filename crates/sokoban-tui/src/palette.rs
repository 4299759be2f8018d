//! The colours, at each depth that a terminal may have.

use ratatui::style::{Color, Modifier, Style};
use sokoban_app::view::Tone;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// None are to be used.
    None,
    /// The sixteen named ones.
    Sixteen,
    /// 256.
    Indexed,
    /// 24 bits.
    True,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Its colours.
    pub depth: Depth,
    /// Whether to keep to ASCII.
    pub ascii: bool,
}

/// One colour of the game, chosen for each depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(u32, u8, Color);

#[rustfmt::skip]
impl Ink {
    pub const VOID: Self =        Self(0x14161f, 233, Color::Black);
    pub const SHADOW: Self =      Self(0x1f2330, 234, Color::Black);
    pub const FLOOR: Self =       Self(0x2a2f3f, 236, Color::DarkGray);
    pub const OTHER_FLOOR: Self = Self(0x2e3445, 237, Color::DarkGray);
    pub const WALL_FACE: Self =   Self(0x3b4360, 239, Color::Blue);
    pub const MORTAR: Self =      Self(0x4c5573,  60, Color::Blue);
    pub const WALL: Self =        Self(0x566080,  60, Color::Blue);
    pub const WALL_TOP: Self =    Self(0x727ea6, 103, Color::LightBlue);
    pub const BOX_DARK: Self =    Self(0x9c6220, 130, Color::Black);
    pub const BOX: Self =         Self(0xd18a2c, 172, Color::Yellow);
    pub const BOX_LIGHT: Self =   Self(0xf0b04e, 214, Color::LightYellow);
    pub const GOAL_DARK: Self =   Self(0x23756e,  30, Color::Black);
    pub const GOAL: Self =        Self(0x4fc2b3,  79, Color::Cyan);
    pub const GOAL_LIGHT: Self =  Self(0x7fe6d7, 122, Color::LightCyan);
    pub const PLAYER: Self =      Self(0xf4f0e6, 255, Color::White);
    pub const CLOTHES: Self =     Self(0x6f9df5,  75, Color::LightBlue);
    pub const DANGER: Self =      Self(0xef5d60, 203, Color::LightRed);
    pub const HINT: Self =        Self(0xe58cff, 177, Color::LightMagenta);
    pub const TEXT: Self =        Self(0xdfe2ec, 253, Color::White);
    pub const QUIET: Self =       Self(0x8d95b0, 246, Color::Gray);
    pub const FAINT: Self =       Self(0x565d78, 240, Color::DarkGray);
    pub const PANEL: Self =       Self(0x1f2330, 235, Color::Black);
    pub const RAISED: Self =      Self(0x3b4360, 238, Color::Blue);

    /// The ink that a letter of a sprite stands for.
    pub fn of_letter(letter: u8) -> Option<Self> {
        Some(match letter {
            b's' => Self::SHADOW,
            b'f' => Self::WALL_FACE, b'm' => Self::MORTAR, b'w' => Self::WALL, b'W' => Self::WALL_TOP,
            b'd' => Self::BOX_DARK,  b'o' => Self::BOX,    b'O' => Self::BOX_LIGHT,
            b't' => Self::GOAL_DARK, b'g' => Self::GOAL,   b'G' => Self::GOAL_LIGHT,
            b'p' => Self::PLAYER,    b'b' => Self::CLOTHES,
            _ => return None,
        })
    }
}

impl Depth {
    /// What the terminal on standard output claims to have.
    pub(crate) fn detect() -> Self {
        match supports_color::on(supports_color::Stream::Stdout) {
            None => Self::None,
            Some(colours) if colours.has_16m => Self::True,
            Some(colours) if colours.has_256 => Self::Indexed,
            Some(_) => Self::Sixteen,
        }
    }
}

impl Look {
    /// Whether half blocks can make pictures.
    pub(crate) fn has_sprites(self) -> bool {
        !self.ascii && self.depth != Depth::None
    }

    pub(crate) fn color(self, Ink(rgb, index, named): Ink) -> Color {
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => named,
            Depth::Indexed => Color::Indexed(index),
            Depth::True => Color::from_u32(rgb),
        }
    }

    pub(crate) fn pen(self, ink: Ink) -> Style {
        Style::new().fg(self.color(ink))
    }

    pub(crate) fn ground(self, ink: Ink) -> Style {
        Style::new().bg(self.color(ink))
    }

    pub(crate) fn tone(self, tone: Tone) -> Style {
        match (tone, self.depth) {
            (Tone::Accent | Tone::Bad, Depth::None) => Modifier::BOLD.into(),
            (Tone::Plain, _) => self.pen(Ink::TEXT),
            (Tone::Quiet, _) => self.pen(Ink::QUIET),
            (Tone::Accent, _) => self.pen(Ink::BOX_LIGHT),
            (Tone::Good, _) => self.pen(Ink::GOAL_LIGHT),
            (Tone::Bad, _) => self.pen(Ink::DANGER),
        }
    }

    /// The look of a chosen row.
    pub(crate) fn selection(self) -> Style {
        match self.depth {
            Depth::None => Modifier::REVERSED.into(),
            _ => self.ground(Ink::RAISED),
        }
    }

    /// The first choice, or the second in ASCII.
    pub(crate) fn either<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}
