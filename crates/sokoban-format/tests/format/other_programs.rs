//! What is written arrives in programs that know only the specification.

use sokoban_format::{Collection, Entry, Format};

use crate::{ROOM, read};

/// For each board, the last line above it, if a blank line or no other text precedes that.
fn titles_by_specification(text: &str) -> Vec<Option<&str>> {
    let title = |gap| {
        let mut above = str::trim_end(gap).lines().rev();
        above
            .next()
            .filter(|_| above.next().is_none_or(str::is_empty))
    };
    let (gaps, _) = text.rsplit_once(ROOM).unwrap();
    gaps.split(ROOM).map(title).collect()
}

fn room() -> Entry {
    Entry::new(ROOM.parse().unwrap())
}

#[test]
fn ordinary_notes_have_no_marks() {
    let text = "Collection: Mine\nMade at home.\n\nOne\n\nROOM\nAuthor: Ada\nMind the wall.\n\nReally.\n\nTwo\n\nROOM\nThe end.\n";
    assert_eq!(read(text).write(Format::Sok), text.replace("ROOM", ROOM));
}

#[test]
fn an_untitled_level_takes_no_note_for_its_title() {
    for before in [
        room().with_notes("A note"),
        room().with_notes("Date: today"),
        room().with_notes("Two\n\nparagraphs"),
        room().with_author("Ada"),
    ] {
        let mut collection = Collection::from_iter([before, room()]);
        collection.set_title("Mine");
        let text = collection.write(Format::Sok);
        assert_eq!(titles_by_specification(&text), [None, None], "{text}");
        assert_eq!(read(&text), collection);
    }
}

#[test]
fn every_move_list_stands_under_a_word_that_jsoko_knows() {
    for (title, moves, heading) in [
        ("Left room done", "R", "Snapshot \"Left room done\""),
        ("Ada's way", "RR", "Solution \"Ada's way\""),
        ("Saved game", "R", "Snapshot \"Saved game\""),
        ("", "RR", "Solution (untitled)"),
        ("SaveGame 1/1", "R", "SaveGame 1/1"),
    ] {
        let mut entry = room();
        entry.add_solution(title, moves.parse().unwrap());
        let collection = Collection::from_iter([entry]);
        let text = collection.to_string();
        assert_eq!(text, format!("{ROOM}\n\n{heading}\n{moves}\n"));
        assert_eq!(read(&text), collection);
    }
}

#[test]
fn no_note_passes_for_a_key_or_a_board_where_comment_marks_mean_nothing() {
    for note in [
        "Collection: Old set",
        "Title: First name",
        " author: Bo",
        "#@$.#",
    ] {
        let collection = Collection::from_iter([room().with_notes(note)]);
        let text = collection.to_string();
        assert_eq!(text, format!("{ROOM}\nQuoted: {note}\n"));
        assert_eq!(read(&text), collection);
    }
}
