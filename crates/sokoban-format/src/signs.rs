//! What each character means in a row of a board.

use std::ops::BitOr;

use sokoban_core::Tile;

/// The kinds of character that a text holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Signs(u8);

impl Signs {
    pub(crate) const WALL: Self = Self(1);
    /// A player, a box or a goal.
    pub(crate) const PIECE: Self = Self(2);
    /// One of `WpPbB`, which also spell words.
    pub(crate) const LETTER: Self = Self(4);
    /// A digit or a parenthesis.
    pub(crate) const COUNT: Self = Self(8);
    pub(crate) const BAR: Self = Self(16);
    /// `#` itself.
    pub(crate) const HASH: Self = Self(32);
    pub(crate) const UNKNOWN: Self = Self(64);

    #[inline]
    pub(crate) fn of(text: &str) -> Self {
        Self(
            text.bytes()
                .fold(0, |signs, byte| signs | SIGNS[usize::from(byte)]),
        )
    }

    /// The first line of `text` and its signs, in one pass.
    #[inline]
    pub(crate) fn of_first_line(text: &str) -> (&str, Self) {
        let mut signs = 0;
        for (end, byte) in text.bytes().enumerate() {
            if byte == b'\n' {
                return (&text[..end], Self(signs));
            }
            signs |= SIGNS[usize::from(byte)];
        }
        (text, Self(signs))
    }

    pub(crate) fn of_char(character: char) -> Self {
        Self::of(character.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    pub(crate) fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }
}

impl BitOr for Signs {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

const fn tile(byte: u8) -> Option<Tile> {
    Tile::from_char(match byte {
        b'W' => '#',
        b'p' => '@',
        b'P' => '+',
        b'b' => '$',
        b'B' => '*',
        _ => byte as char,
    })
}

pub(crate) static TILES: [Tile; 256] = {
    let mut tiles = [Tile::Floor; 256];
    let mut byte = 0;
    while byte < tiles.len() {
        if let Some(tile) = tile(byte as u8) {
            tiles[byte] = tile;
        }
        byte += 1;
    }
    tiles
};

static SIGNS: [u8; 256] = {
    let mut signs = [0; 256];
    let mut index = 0;
    while index < signs.len() {
        let byte = index as u8;
        let letter = if byte.is_ascii_alphabetic() {
            Signs::LETTER.0
        } else {
            0
        };
        signs[index] = match (byte, tile(byte)) {
            (b'#', _) => Signs::WALL.0 | Signs::HASH.0,
            (_, Some(Tile::Floor)) => 0,
            (_, Some(Tile::Wall)) => Signs::WALL.0 | letter,
            (_, Some(_)) => Signs::PIECE.0 | letter,
            (b'0'..=b'9' | b'(' | b')', _) => Signs::COUNT.0,
            (b'|', _) => Signs::BAR.0,
            _ => Signs::UNKNOWN.0,
        };
        index += 1;
    }
    signs
};
