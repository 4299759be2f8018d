//! Squares as they are spoken: a letter for the column and a number for the row, as in `C2`.

use std::fmt;

use sokoban_core::Square;

const LETTERS: u32 = 26;

/// A square, written as a spreadsheet would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareName(pub Square);

impl SquareName {
    /// Reads a name such as `c2` or `AB10`.
    pub fn parse(text: &str) -> Option<Self> {
        let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let row = digits.parse::<u16>().ok()?.checked_sub(1)?;
        Some(Self(Square::new(column_named(letters)?, row)))
    }
}

impl crate::words::Worded for SquareName {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            column_name(self.0.x()),
            u32::from(self.0.y()) + 1
        )
    }
}

/// The column that `letters` name, from 0.
pub fn column_named(letters: &str) -> Option<u16> {
    let number = letters.chars().try_fold(0_u32, |number, letter| {
        let digit = letter.to_digit(36)?.checked_sub(10)?;
        number.checked_mul(LETTERS)?.checked_add(digit + 1)
    })?;
    number.checked_sub(1)?.try_into().ok()
}

pub(super) fn column_name(x: u16) -> String {
    let letter = char::from(b'A' + (u32::from(x) % LETTERS) as u8);
    match x / LETTERS as u16 {
        0 => letter.to_string(),
        before => format!("{}{letter}", column_name(before - 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_go_on_past_z() {
        for (x, name) in [
            (0, "A3"),
            (25, "Z3"),
            (26, "AA3"),
            (701, "ZZ3"),
            (702, "AAA3"),
        ] {
            let square = SquareName(Square::new(x, 2));
            assert_eq!(square.to_string(), name);
            assert_eq!(SquareName::parse(&name.to_lowercase()), Some(square));
        }
        for name in ["", "3", "a", "a0", "é1", "zzzzzzzzzz1"] {
            assert_eq!(SquareName::parse(name), None);
        }
    }
}
