//! Small files that were once misread, each standing for a kind.

use sokoban_format::{Collection, Entry, ErrorKind, Format, SavedGame};

use crate::read;

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/faults/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn open(name: &str) -> Collection {
    Collection::from_bytes(&bytes(name)).unwrap()
}

fn titles(collection: &Collection) -> Vec<&str> {
    collection
        .iter()
        .map(|entry| entry.title().unwrap_or("-"))
        .collect()
}

#[test]
fn a_level_of_another_game_is_reported_and_written_back_whole() {
    let collection = open("hexoban.sok");
    assert_eq!(
        collection.level(0).unwrap_err().to_string(),
        "line 1: level 1 is for Hexoban, a game with other rules than Sokoban"
    );
    for &format in Format::ALL {
        let text = collection.write(format);
        assert!(
            text.contains(" # # # # #") && text.contains("Hexoban"),
            "{text}"
        );
        assert_eq!(read(&text), collection, "{text}");
    }
}

#[test]
fn a_game_in_the_header_holds_for_every_level() {
    let collection = read("game:TRIOBAN\n\nROOM\n\nROOM");
    let game = ErrorKind::OtherGame("Trioban".into());
    assert!(
        collection
            .iter()
            .all(|entry| *entry.level().unwrap_err().kind() == game)
    );
    assert_eq!(read(&collection.to_string()), collection);
}

#[test]
fn a_game_with_the_same_rules_is_a_note() {
    for note in ["Game: Sokoban", "Game: Boxxle"] {
        let collection = read(&format!("ROOM\n{note}"));
        assert_eq!(
            (collection.levels().count(), collection[0].notes()),
            (1, note)
        );
    }
}

#[test]
fn the_first_title_is_found_below_a_header() {
    let collection = open("first-title-after-header.xsb");
    assert_eq!(titles(&collection), ["Porch", "Attic"]);
    assert_eq!(collection.notes(), "My little set\nmade on a rainy day");
    for text in [
        "; Set\n; by Ada\n;-----\n; Porch\n\nROOM\n\n; Attic\n\nROOM",
        "; Set\n; by Ada\n; Porch\nROOM\n\n; Attic\nROOM",
        "Set\nby Ada\nPorch\nROOM\n\nAttic\nROOM",
    ] {
        assert_eq!(titles(&read(text)), ["Porch", "Attic"], "{text}");
    }
    assert_eq!(
        titles(&read("; Set\n; by Ada\n\nROOM\n\n; Attic\nROOM")),
        ["-", "Attic"]
    );
}

#[test]
fn a_title_may_have_a_colon() {
    let collection = open("colon-in-title.sok");
    assert_eq!(titles(&collection), ["Porch", "Bonus: the cellar"]);
    assert_eq!(
        collection[0].move_lists()[0].title(),
        Some("Solution: first go")
    );
    assert_eq!(
        titles(&read("Intro: walk\n\nROOM\nMood: calm\n\nROOM")),
        ["Intro: walk", "-"]
    );
}

#[test]
fn a_short_reverse_game_is_no_note() {
    let collection = open("short-reverse-game.sok");
    assert_eq!(collection[0].move_lists()[0].title(), Some("Backwards"));
    assert_eq!(read("ROOM\n\n[dull]")[0].notes(), "[dull]");
}

#[test]
fn russian_titles_are_read() {
    assert_eq!(titles(&open("cp1251-titles.txt")), ["Первый склад"]);
}

#[test]
fn an_author_needs_no_colon_in_a_comment() {
    let collection = open("author-without-colon.levels");
    let authors: Vec<_> = collection.iter().map(Entry::author).collect();
    assert_eq!(authors, [None, Some("Ada Example")]);
    assert_eq!(
        (titles(&collection), collection[1].notes()),
        (vec!["LEVEL 1", "LEVEL 2"], "A shorter walk.")
    );
    assert_eq!(read("ROOM\n\n; Author of nothing else")[0].author(), None);
}

#[test]
fn a_solution_may_share_its_headings_line_or_be_a_comment() {
    for (name, title) in [
        (
            "solution-inline-boxman.txt",
            "Solution (Moves: 6, Pushs: 3)",
        ),
        ("solution-in-comment.txt", "Solution"),
    ] {
        let collection = open(name);
        let found: Vec<_> = collection[0].solutions().collect();
        let [only] = &found[..] else {
            panic!("{name}: {found:?}")
        };
        assert_eq!(
            (only.title(), only.moves().to_string()),
            (Some(title), "dRRldR".into())
        );
        assert_eq!(collection[0].notes(), "");
        let pasted = sokoban_format::parse_moves(&String::from_utf8(bytes(name)).unwrap());
        assert_eq!(pasted.as_ref(), Ok(only.moves()));
    }
}

#[test]
fn boxman_saves_a_game_each_way_and_jumps_to_a_square() {
    let collection = open("saved-reverse-boxman.txt");
    let [forward, reverse] = collection[0].move_lists() else {
        panic!("{collection:?}")
    };
    assert_eq!((forward.played(), collection[0].notes()), (30, ""));
    let Some(Ok(SavedGame::Reverse(game))) = reverse.replay(&collection.level(0).unwrap()) else {
        panic!("{reverse:?}")
    };
    assert_eq!(game.notation().to_string(), "[rrdd]Luurrrdddlll");
    assert!(collection.to_string().contains("\n[rrdd]Luurrrdddlll\n"));

    let short = read("#.$ @#\nl\n[3, 1]R");
    let lists = short[0].move_lists();
    let jump = lists[1].reverse_moves(&short.level(0).unwrap()).unwrap();
    assert_eq!((lists[0].played(), jump.to_string()), (1, "[ll]R".into()));
}
