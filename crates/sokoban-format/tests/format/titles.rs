//! Which text goes with which level.

use sokoban_format::Entry;

use crate::read;

#[track_caller]
fn titles(text: &str) -> String {
    let collection = read(text);
    let titles = collection
        .entries()
        .iter()
        .map(|entry| entry.title().unwrap_or("-"));
    titles.collect::<Vec<_>>().join(", ")
}

#[test]
fn each_layout_gives_a_title_to_the_right_level() {
    for text in [
        "One\nROOM\n\nTwo\nROOM",
        "One\nROOM\nTwo\nROOM",
        "About the set\n\nOne\n\nROOM\nnote\n\nTwo\n\n\nROOM\nnote",
        "One\n===\nROOM\n\n-----\nTwo\n-----\nROOM",
        "; One\n\nROOM\n\n; Two\n\nROOM",
        "; One\nROOM\n; Two\nROOM",
        "; One\n; Author: Ada\nROOM\n\n; Two\n; Author: Ada\nROOM",
        "; The set\n\nROOM\n; One\n\nROOM\n; Two",
        "Title: The set\n\nROOM\nTitle: One\n\nROOM\nTITLE:Two",
        "Title: One\nROOM\n\nTitle: Two\nAuthor: Ada\nROOM",
        "Title: One\n\nROOM\n\nTitle: Two\n\nROOM",
        "; 1\nROOM\nTitle: One\n; 2\nROOM\n\ntitle: Two",
        "One\nROOM\nAuthor: Ada\nTwo\nROOM",
        "ROOM\nSolution\nRR\nTitle: One\n\nTwo\nROOM",
    ] {
        assert_eq!(titles(text), "One, Two", "{text}");
    }
}

#[test]
fn numbers_keep_their_boards_among_other_comments() {
    assert_eq!(
        titles("Level 1\n'Name'\nROOM\n\nLevel 2\nAuthor: Ada\nROOM"),
        "Level 1, Level 2"
    );
    assert_eq!(
        titles("; The set\n; 1\nROOM\n\n; 2\n'Name'\n\nROOM"),
        "1, 2"
    );
    assert_eq!(titles("; 1\nROOM\n; 2\nROOM\n; the end"), "1, 2");
}

#[test]
fn keys_and_the_ends_of_paragraphs_are_not_titles() {
    assert_eq!(
        titles("ROOM\n\nDate: today\n\nROOM\nlong\nnote\n\nROOM"),
        "-, -, -"
    );
}

#[test]
fn a_title_may_look_like_squares_counts_moves_or_a_path() {
    for title in [
        "Level #3",
        "$5 @ noon",
        "12",
        "3D",
        "Lulu",
        "B",
        "2024-01-31",
        "../a",
        "Part two: down",
    ] {
        for gap in ["\n", "\n\n"] {
            assert_eq!(
                titles(&format!("ROOM\n\n{title}{gap}ROOM")),
                format!("-, {title}")
            );
        }
    }
}

#[test]
fn keys_above_the_first_board_describe_the_collection() {
    let collection = read("Collection: Set\nauthor:Ada\nHello\n\nROOM\nAuthor: Bo");
    assert_eq!(
        (collection.title(), collection.author(), collection.notes()),
        (Some("Set"), Some("Ada"), "Hello")
    );
    assert_eq!(
        (
            collection.entries()[0].title(),
            collection.entries()[0].author()
        ),
        (None, Some("Bo"))
    );
}

#[test]
fn a_comment_holds_blank_lines_and_keys_but_not_its_marks() {
    let collection = read("ROOM\nComment: First\n\nAuthor: not this\nComment-End:\nDate: today");
    let entry = &collection.entries()[0];
    assert_eq!(
        (entry.author(), entry.notes()),
        (None, "First\n\nAuthor: not this\nDate: today")
    );
}

#[test]
fn no_control_character_gets_in() {
    let (dirty, clean) = ("a\u{1b}[2J\u{7}\u{9b}\u{202e}\tb", "a[2J b");
    let collection = read(&format!(
        "Title: {dirty}\n\n{dirty}\nROOM\nAuthor: {dirty}\n{dirty}"
    ));
    assert_eq!(collection.title(), Some(clean));
    let read = collection.entries()[0].clone();
    let built = Entry::new(read.level().unwrap().clone())
        .with_title(dirty)
        .with_author(dirty)
        .with_notes(dirty);
    for entry in [read, built] {
        assert_eq!(
            (entry.title(), entry.author(), entry.notes()),
            (Some(clean), Some(clean), clean)
        );
    }
}
