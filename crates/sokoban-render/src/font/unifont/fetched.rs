//! As much of the font as a browser has fetched.

use std::cell::{Cell, RefCell};

use hashbrown::HashMap;

use super::JAPANESE;

thread_local! {
    static BITMAPS: RefCell<HashMap<u32, Vec<u8>>> = RefCell::default();
    static IS_MISSED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn bitmap(code: u32) -> Option<Vec<u8>> {
    let found = BITMAPS.with_borrow(|bitmaps| bitmaps.get(&code).cloned());
    if found.is_none() && code < JAPANESE {
        IS_MISSED.set(true);
    }
    found
}

/// Whether a character has been left blank for want of the whole table.
pub fn needs_font_table() -> bool {
    IS_MISSED.get()
}

pub fn add_font_table(mut table: &[u8]) {
    let mut code = 0;
    while let Some(([a, b, c, length], rest)) = table.split_first_chunk()
        && let Some((bitmap, rest)) = rest.split_at_checked((*length).into())
    {
        code += u32::from_le_bytes([*a, *b, *c, 0]);
        BITMAPS.with_borrow_mut(|bitmaps| bitmaps.insert(code, bitmap.to_vec()));
        table = rest;
    }
    IS_MISSED.set(false);
}
