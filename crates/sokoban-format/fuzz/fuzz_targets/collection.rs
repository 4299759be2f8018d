//! Any bytes are read without a panic, and what was read survives each format.
#![no_main]

use sokoban_format::{Collection, Entry, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(collection) = Collection::from_bytes(bytes) else {
        return;
    };
    for entry in collection.entries() {
        let error = entry.level().err().map(ToString::to_string);
        let words = [entry.title(), entry.author(), error.as_deref()];
        let mut words = words.into_iter().flatten().chain(entry.notes().split('\n'));
        assert!(!words.any(|text| text.contains(char::is_control)));
    }
    // Writing the largest expansions would take all the fuzzer's time.
    if collection.entries().iter().map(weight).sum::<usize>() > 20_000 {
        return;
    }

    for format in [Format::Xsb, Format::Sok, Format::Slc] {
        let text = collection.write(format);
        let back: Collection = text.parse().expect(&text);
        assert_eq!(
            (back.title(), back.author()),
            (collection.title(), collection.author()),
            "{text}"
        );
        assert_eq!(back.entries().len(), collection.entries().len(), "{text}");
        for (back, entry) in back.entries().iter().zip(collection.entries()) {
            assert_eq!(back.level().ok(), entry.level().ok(), "{text}");
            assert_eq!(back.author(), entry.author(), "{text}");
            if format.holds_notes_and_moves() {
                assert_eq!(back.title(), entry.title(), "{text}");
                let solutions = |entry: &Entry| {
                    entry
                        .solutions()
                        .map(|s| s.into_moves())
                        .collect::<Vec<_>>()
                };
                assert_eq!(solutions(back), solutions(entry), "{text}");
            }
        }
    }
});

fn weight(entry: &Entry) -> usize {
    let moves = entry
        .move_lists()
        .iter()
        .filter_map(|list| list.moves())
        .map(|moves| moves.len());
    moves.sum::<usize>() + entry.board().map_or(0, |board| board.size().area())
}
