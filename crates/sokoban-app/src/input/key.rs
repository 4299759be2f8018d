//! Keys, and their names in the settings file and on the screen.

use std::{fmt, str::FromStr};

use sokoban_store::Flaw;

use crate::words::text;

/// A key, as the keyboard's layout reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: Code,
    pub ctrl: bool,
}

/// A key without its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is the key with that name")]
pub enum Code {
    Char(char),
    Function(u8),
    Left,
    Up,
    Right,
    Down,
    Enter,
    Escape,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMES: [(Code, &str); 15] = [
    (Code::Char(' '), "Space"),
    (Code::Left, "Left"),
    (Code::Up, "Up"),
    (Code::Right, "Right"),
    (Code::Down, "Down"),
    (Code::Enter, "Enter"),
    (Code::Escape, "Esc"),
    (Code::Tab, "Tab"),
    (Code::Backspace, "Backspace"),
    (Code::Insert, "Insert"),
    (Code::Delete, "Delete"),
    (Code::Home, "Home"),
    (Code::End, "End"),
    (Code::PageUp, "PageUp"),
    (Code::PageDown, "PageDown"),
];

impl Key {
    /// The key that bindings know, so that Shift and Caps Lock change nothing.
    pub(crate) fn without_case(mut self) -> Self {
        if let Code::Char(letter) = &mut self.code {
            *letter = letter.to_lowercase().next().unwrap_or(*letter);
        }
        self
    }

    /// The key in the same place on a QWERTY keyboard, if this is a letter of another alphabet.
    pub(crate) fn by_place(self) -> Option<Self> {
        let Code::Char(letter) = self.without_case().code else {
            return None;
        };
        let code = Code::Char(super::layouts::at_place_of(letter)?);
        Some(Self { code, ..self })
    }

    /// The character that the key types, if it types one.
    pub(crate) fn text(self) -> Option<char> {
        match self.code {
            Code::Char(character) if !self.ctrl && !character.is_control() => Some(character),
            _ => None,
        }
    }
}

impl From<Code> for Key {
    fn from(code: Code) -> Self {
        Self { code, ctrl: false }
    }
}

impl FromStr for Key {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let lower = text.to_lowercase();
        let name = lower.strip_prefix("ctrl+").unwrap_or(&lower);
        let named = NAMES.iter().find(|(_, n)| n.eq_ignore_ascii_case(name));
        let character = name.parse().ok().filter(|c: &char| !c.is_control());
        let function = name.strip_prefix('f').and_then(|n| n.parse().ok());
        let code = (named.map(|(code, _)| *code))
            .or((name == "escape").then_some(Code::Escape))
            .or(character.map(Code::Char))
            .or(function
                .filter(|n| (1..=12).contains(n))
                .map(Code::Function))
            .ok_or_else(|| Flaw::UnknownKey(text.to_owned()))?;
        let ctrl = name.len() < lower.len();
        Ok(Self { code, ctrl })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ctrl {
            f.write_str("Ctrl+")?;
        }
        match (NAMES.iter().find(|(code, _)| *code == self.code), self.code) {
            (Some((_, name)), _) => f.write_str(&text(&format!("keycap-{}", name.to_lowercase()))),
            (None, Code::Char(sign)) if !sign.is_ascii() => write!(f, "{sign}"),
            (None, Code::Char(letter)) => write!(f, "{}", letter.to_uppercase()),
            (None, Code::Function(number)) => write!(f, "F{number}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}
