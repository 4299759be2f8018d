//! Any text is read without a panic, and the moves found read back the same.
#![no_main]

use sokoban_format::{parse_dep_moves, parse_moves};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for moves in [parse_moves(text), parse_dep_moves(text)]
        .into_iter()
        .flatten()
    {
        if (1..20_000).contains(&moves.len()) {
            assert_eq!(parse_moves(&moves.to_string()), Ok(moves));
        }
    }
});
