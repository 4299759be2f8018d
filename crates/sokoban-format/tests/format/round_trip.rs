//! Whatever is written reads back the same.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sokoban_core::{Board, Level, Move, Moves, Tile};
use sokoban_format::{Collection, Entry, Format};

use crate::read;

/// Scraps that mean something to one of the readers.
pub const SCRAPS: &[&str] = &[
    "#",
    "####",
    "#@$.#",
    "*",
    ".",
    "-",
    "|",
    "3",
    "12",
    "(",
    ")",
    "[]",
    "B",
    "rr",
    "Lulu",
    " ",
    "\n",
    "\n\n",
    "\t",
    ";",
    "::",
    ":",
    ">",
    "'",
    "\"",
    "<L>",
    "&amp;",
    "é",
    "仓",
    "\u{1b}",
    "\u{a0}",
    "\u{200b}",
    "\u{3000}",
    "word",
    "Title:",
    "Author:",
    "Collection:",
    "Comment:",
    "Comment-End:",
    "Solution",
    "Snapshot \"",
    "(untitled)",
    "Quoted: ",
    "[2,1]",
    "Url: a",
    "Bonus: a",
    "Game: Hexoban",
    "==",
    "[code]",
    "[/code]",
    "```",
    "<?xml",
    "<Level ",
];

fn words() -> impl Strategy<Value = String> {
    vec(select(SCRAPS), 0..5).prop_map(|scraps| scraps.concat())
}

/// Walls fall anywhere, so most of these levels are open at the edge.
fn level() -> impl Strategy<Value = Level> {
    let tile = select(&[
        Tile::Floor,
        Tile::Floor,
        Tile::Wall,
        Tile::BoxOnGoal,
        Tile::Box,
        Tile::Goal,
    ]);
    let rows = vec(vec(tile, 0..5), 1..5);
    (rows, any::<prop::sample::Index>()).prop_filter_map("unplayable", |(mut rows, row)| {
        row.get_mut(&mut rows)
            .extend([Tile::Player, Tile::Box, Tile::Goal]);
        Level::new(&Board::from_rows(&rows).ok()?).ok()
    })
}

fn moves() -> impl Strategy<Value = Moves> {
    let step =
        select(&['l', 'u', 'r', 'd', 'L', 'U', 'R', 'D']).prop_map(|c| Move::from_char(c).unwrap());
    prop_oneof![vec(step.clone(), 1..6), vec(step, 60..150)].prop_map(Moves::from)
}

pub fn entry() -> impl Strategy<Value = Entry> {
    let list_title = select(&["", "Solution 4/2", "Ada's try", "12"]);
    (
        level(),
        words(),
        words(),
        words(),
        vec((list_title, moves()), 0..3),
    )
        .prop_map(|(level, title, author, notes, lists)| {
            let mut entry = Entry::new(level)
                .with_title(title)
                .with_author(author)
                .with_notes(notes);
            for (title, moves) in lists {
                entry.add_solution(title, moves);
            }
            entry
        })
}

pub fn collection() -> impl Strategy<Value = Collection> {
    (vec(entry(), 1..4), words(), words(), words()).prop_map(|(entries, title, author, notes)| {
        let mut collection = Collection::from_iter(entries);
        collection.set_title(title);
        collection.set_author(author);
        collection.set_notes(notes);
        collection
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1982),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn text_formats_keep_everything(collection in collection(), format in select(&[Format::Xsb, Format::Sok])) {
        let text = collection.write(format);
        prop_assert_eq!(text.parse(), Ok(collection), "{}", text);
    }

    #[test]
    fn slc_keeps_boards_titles_and_authors(collection in collection()) {
        let back: Collection = collection.write(Format::Slc).parse()?;
        prop_assert_eq!((back.title(), back.author()), (collection.title(), collection.author()));
        prop_assert_eq!(back.notes().trim_start(), collection.notes().trim_start());
        prop_assert_eq!(back.entries().len(), collection.entries().len());
        for ((back, entry), number) in back.entries().iter().zip(collection.entries()).zip(1..) {
            let number = format!("{number}");
            prop_assert_eq!((back.level(), back.author()), (entry.level(), entry.author()));
            prop_assert_eq!(back.title(), entry.title().or(Some(&number)));
        }
    }

    #[test]
    fn any_title_leaves_its_solution_whole(title in words(), moves in moves()) {
        let mut collection = read("ROOM");
        collection.entries_mut()[0].add_solution(&title, moves.clone());
        let text = collection.write(Format::Sok);
        let entries = text.parse::<Collection>()?.into_entries();
        let lists: Vec<_> = entries.iter().flat_map(Entry::move_lists).map(|list| list.moves()).collect();
        prop_assert_eq!((entries.len(), lists), (1, vec![Some(&moves)]), "{}", text);
    }
}

#[test]
fn broken_levels_and_saved_games_are_written_back_unharmed() {
    let collection = read(
        "A\n#####\n#@$x#\n#####\n\nB\n####\n#@$\n####\n\n2000#|#@$.#\n\nROOM\nSaveGame\nR*R\n\n[r]2U",
    );
    for format in [Format::Xsb, Format::Sok] {
        assert_eq!(collection.write(format).parse().as_ref(), Ok(&collection));
    }
}

#[test]
fn rows_that_only_xml_can_hold_keep_their_place() {
    let collection = read(
        "<LevelCollection><Level/><Level><L>what</L></Level><Level><L>@$.</L></Level></LevelCollection>",
    );
    let entries = read(&collection.write(Format::Sok)).into_entries();
    assert_eq!(
        entries
            .iter()
            .map(|entry| entry.level().is_ok())
            .collect::<Vec<_>>(),
        [false, false, true]
    );
    assert_eq!(entries[1].notes(), "what");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1982),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_reader_can_start_at_any_level(collection in collection(), format in select(Format::ALL)) {
        let text = collection.write(format);
        let reader = sokoban_format::Reader::new(&text)?;
        for count in 0..5 {
            prop_assert!(reader.after(count).eq(reader.clone().skip(count)), "{}", text);
        }
    }
}
