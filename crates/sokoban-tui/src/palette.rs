//! The colours, at each depth that a terminal may have.

mod scenery;

use ratatui::style::{Color, Modifier, Style};
use sokoban_app::view::Tone;

pub(crate) use self::scenery::Scenery;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// None are to be used.
    None,
    Sixteen,
    /// 256.
    Indexed,
    /// 24 bits.
    True,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub depth: Depth,
    pub ascii: bool,
}

/// One colour of the game, chosen for each depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(u32, u8, Color);

#[rustfmt::skip]
impl Ink {
    pub const DARK: Self =        Self(0x14161f, 233, Color::Black);
    pub const BOX_DARK: Self =    Self(0x94591c,  94, Color::Black);
    pub const BOX: Self =         Self(0xd18a2c, 172, Color::Yellow);
    pub const BOX_LIGHT: Self =   Self(0xf0b04e, 214, Color::LightYellow);
    pub const GOAL_DARK: Self =   Self(0x1f6b66,  23, Color::Black);
    pub const GOAL_DIM: Self =    Self(0x2a8a82,  30, Color::Cyan);
    pub const GOAL: Self =        Self(0x45b8aa,  37, Color::Cyan);
    pub const GOAL_LIGHT: Self =  Self(0x7fe6d7, 122, Color::LightCyan);
    pub const PLAYER: Self =      Self(0xf4f0e6, 255, Color::White);
    pub const SKIN: Self =        Self(0xf5bf94, 216, Color::Yellow);
    pub const HAIR: Self =        Self(0x9a6540, 130, Color::DarkGray);
    pub const CLOTHES: Self =     Self(0x5b93fa,  69, Color::LightBlue);
    pub const DEAD: Self =        Self(0x96505a,  95, Color::DarkGray);
    pub const MISTAKE: Self =     Self(0xd9353d, 160, Color::Red);
    pub const DANGER: Self =      Self(0xff7375, 203, Color::LightRed);
    pub const HINT: Self =        Self(0xb98aff, 141, Color::LightMagenta);
    pub const TEXT: Self =        Self(0xdfe2ec, 253, Color::White);
    pub const QUIET: Self =       Self(0x8d95b0, 246, Color::Gray);
    pub const EDGE: Self =        Self(0x727ea6, 103, Color::LightBlue);
    pub const FAINT: Self =       Self(0x565d78, 240, Color::DarkGray);
    pub const PANEL: Self =       Self(0x1f2330, 235, Color::Black);
    pub const TINT: Self =        Self(0x2a2f3f, 236, Color::DarkGray);
    pub const RAISED: Self =      Self(0x3b4360, 238, Color::Blue);

    /// The ink that a letter of a sprite stands for.
    pub fn of_letter(letter: u8, scenery: &Scenery) -> Option<Self> {
        Some(match letter {
            b'd' => Self::BOX_DARK,  b'o' => Self::BOX,     b'O' => Self::BOX_LIGHT,
            b't' => Self::GOAL_DARK, b'g' => Self::GOAL,    b'G' => Self::GOAL_LIGHT,
            b'p' => Self::PLAYER,    b'k' => Self::SKIN,    b'h' => Self::HAIR,
            b'b' => Self::CLOTHES,   b'e' => Self::DARK,    b'n' => Self::HINT,
            b'z' => Self::DEAD,      b'R' => Self::MISTAKE, b'r' => Self::DANGER,
            b's' => scenery.shadow,  b'i' => scenery.seam,  b'j' => scenery.floor_lit,
            b'W' => scenery.edge,    b'x' => scenery.pale,  b'v' => scenery.mortar,
            b'B' => scenery.face,    b'm' => scenery.face_mortar,
            b'F' => scenery.detail,  b'E' => scenery.other_detail, b'L' => scenery.glint,
            _ => return None,
        })
    }
}

impl Ink {
    /// `rgb` is in the cube of the 256, whose steps are 0, 0x5f and then 40 apart.
    pub fn of_sky(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes().map(|byte| byte.saturating_sub(55) / 40);
        let named = match [red, green] {
            [_, 4..=5] => Color::LightYellow,
            [5, _] => Color::Magenta,
            [3..=4, _] => Color::LightBlue,
            _ => Color::Blue,
        };
        Self(rgb, 16 + 36 * red + 6 * green + blue, named)
    }

    /// From 0 to 255.
    pub fn brightness(self) -> u32 {
        brightness(self.0)
    }
}

fn brightness(rgb: u32) -> u32 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    (3 * red + 6 * green + blue) / 10
}

impl Depth {
    /// What the terminal on standard output claims to have.
    pub(crate) fn detect() -> Self {
        match supports_color::on(supports_color::Stream::Stdout) {
            None => Self::None,
            Some(colours) if colours.has_16m => Self::True,
            // The consoles of Windows have every colour, and set no variable to say so.
            Some(_) if cfg!(windows) && std::env::var_os("TERM").is_none() => Self::True,
            Some(colours) if colours.has_256 => Self::Indexed,
            Some(_) => Self::Sixteen,
        }
    }
}

impl Palette {
    /// Whether half blocks can be pixels.
    pub(crate) fn has_halves(self) -> bool {
        !self.ascii && self.depth != Depth::None
    }

    /// Sixteen colours have no shades, and without those characters read better than pictures.
    pub(crate) fn has_sprites(self) -> bool {
        self.has_halves() && self.depth != Depth::Sixteen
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
            (Tone::Quiet, Depth::None | Depth::Sixteen) => self.pen(Ink::QUIET).dim(),
            (Tone::Quiet, _) => self.pen(Ink::QUIET),
            (Tone::Accent, _) => self.pen(Ink::BOX_LIGHT),
            (Tone::Good, _) => self.pen(Ink::GOAL_LIGHT),
            (Tone::Bad, _) => self.pen(Ink::DANGER).bold(),
        }
    }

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
