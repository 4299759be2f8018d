//! GNU Unifont, for the characters that we have not drawn.
//!
//! It is large, so a browser fetches it as a table, and only once a character is missed.

#[cfg(target_family = "wasm")]
pub use self::fetched::*;
#[cfg(not(target_family = "wasm"))]
pub use self::linked::*;

/// A character in the table: the length of its bitmap, and room for that.
const CELL: usize = 1 + 32;

#[cfg(not(target_family = "wasm"))]
mod linked {
    use std::cell::RefCell;

    use unifont_bitmap::Unifont;

    /// Past this, the font has next to nothing.
    const TABLE_LENGTH: u32 = 0x2_0000;

    thread_local!(static FONT: RefCell<Box<Unifont>> = RefCell::new(Box::new(Unifont::open())));

    /// Sixteen rows of one byte, or of two.
    pub(crate) fn bitmap(code: u32) -> Option<Vec<u8>> {
        FONT.with_borrow_mut(|font| Some(font.load_bitmap(code).get_bytes().to_vec()))
    }

    /// The font as a browser takes it.
    pub fn font_table() -> Vec<u8> {
        let mut table = Vec::new();
        for bitmap in (0..TABLE_LENGTH).filter_map(bitmap) {
            table.push(bitmap.len() as u8);
            table.extend(bitmap);
            table.resize(table.len().next_multiple_of(super::CELL), 0);
        }
        table
    }
}

#[cfg(target_family = "wasm")]
mod fetched {
    use std::cell::{Cell, RefCell};

    thread_local! {
        static TABLE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
        static IS_MISSED: Cell<bool> = const { Cell::new(false) };
    }

    pub(crate) fn bitmap(code: u32) -> Option<Vec<u8>> {
        TABLE.with_borrow(|table| {
            IS_MISSED.set(table.is_empty());
            let cell = |code: u32| table.chunks_exact(super::CELL).nth(code as usize);
            let (length, bitmap) = cell(code).or(cell(0xfffd))?.split_first()?;
            Some(bitmap.get(..usize::from(*length))?.to_vec())
        })
    }

    /// Whether a character has been left blank for want of the table.
    pub fn needs_font_table() -> bool {
        IS_MISSED.get()
    }

    pub fn set_font_table(table: Vec<u8>) {
        TABLE.set(table);
        IS_MISSED.set(false);
    }
}
