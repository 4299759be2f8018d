//! Changing one level of a file leaves all its other text as it was.

use std::fs;

use encoding_rs::WINDOWS_1251;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sokoban_format::{Collection, Document, Entry, Error, ErrorKind, Format};

use crate::{ROOM, corpus, round_trip};

const HALL: &str = "#######\n#@ $ .#\n#######";

/// One level in each layout. `N` is its number.
const LAYOUTS: &[&str] = &[
    "Name N\nROOM\n",
    "Name N\n\nROOM\nA note.\n:: remark N\n\nSolution\n2R\nDate: today\n\n\n",
    "; N\n\nROOM\n\n",
    "ROOM\n; N\n\n",
    "ROOM\nTitle: Name N\nAuthor: Ada\nComment:\nA note.\nComment-End:\n\n",
    "Title: Name N\nAuthor: Ada\nROOM\n\n",
    ";LEVEL N\n;AUTHOR Ada\nROOM\n",
    "ROOM\n\n",
    "Broken N\n\n####\n#@$x#\n####\n\n",
    "Spaced\u{a0}N \n\n> 6#|#@$-.#|6#\t\n\n",
];
const HEADERS: &[&str] = &[
    "",
    "\u{feff}",
    ":: about\n:: #@$.#\n\nCollection: Set\nAuthor: Bo\n\n",
];

#[derive(Clone, Copy, Debug)]
enum Change {
    Board,
    Title,
    Author,
    Notes,
    Solution,
    Insert,
    Append,
    Remove,
    Duplicate,
    ToFirst,
    ToLast,
    Header,
}

use Change::*;
const CHANGES: &[Change] = &[
    Board, Title, Author, Notes, Solution, Insert, Append, Remove, Duplicate, ToFirst, ToLast,
    Header,
];

fn header() -> Collection {
    let mut header = Collection::new();
    header.set_title("Stores & more");
    header.set_author("Di");
    header.set_notes("Two lines\nof notes.");
    header
}

/// Makes the change in `document`, and the same in a plain list of its levels.
fn apply(document: &mut Document, change: Change, index: usize) -> Result<Vec<Entry>, Error> {
    let mut entries = document.collection().entries().to_vec();
    let (mut entry, last) = (entries[index].clone(), entries.len() - 1);
    match change {
        Board => entry = entry.with_level(HALL.parse().unwrap()),
        Title => entry = entry.with_title("Renamed"),
        Author => entry = entry.with_author("Cy"),
        Notes => entry = entry.with_notes("Other words."),
        Solution => entry.add_solution("Solution 2/2", "RR".parse().unwrap()),
        Insert | Append => {
            let index = if matches!(change, Insert) {
                index
            } else {
                last + 1
            };
            let new = Entry::new(HALL.parse().unwrap()).with_title("New");
            entries.insert(index, new.clone());
            return document.insert(index, [new]).map(|()| entries);
        }
        Header => return document.set_header(&header()).map(|()| entries),
        Remove => {
            entries.remove(index);
            return document.remove(index).map(|()| entries);
        }
        Duplicate => {
            entries.insert(index, entry);
            return document.duplicate(index).map(|()| entries);
        }
        ToFirst | ToLast => {
            let to = if matches!(change, ToFirst) { 0 } else { last };
            entries.remove(index);
            entries.insert(to, entry);
            return document.reorder(index, to).map(|()| entries);
        }
    }
    entries[index] = entry.clone();
    document.replace(index, entry).map(|()| entries)
}

/// The bytes of `old` that are not in the start or the end that it shares with `new`.
fn disturbed<'a>(old: &'a [u8], new: &[u8]) -> &'a [u8] {
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    &old[start..old.len() - ends.take_while(|(a, b)| a == b).count()]
}

fn sorted_lines(bytes: &[u8]) -> Vec<&[u8]> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines = bytes
        .split(|byte| b"\r\n".contains(byte))
        .map(<[u8]>::trim_ascii);
    let mut lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    lines.sort();
    lines
}

/// Checks one change of `old`, in which no level's text is longer than `longest` bytes.
#[track_caller]
fn check(name: &str, old: &[u8], change: Change, index: usize, longest: usize) {
    let mut document = Document::from_bytes(old).unwrap();
    let before = document.collection().clone();
    let case = format!("{change:?} {index} in {name}");
    let wanted = match apply(&mut document, change, index) {
        Err(error) if *error.kind() == ErrorKind::NoPlace && name.ends_with(".slc") => {
            return assert_eq!(document.as_bytes(), old);
        }
        result => result.expect(&case),
    };
    let new = document.as_bytes();
    let after = Document::from_bytes(new).unwrap().into_collection();
    assert!(after.entries() == wanted, "{case}");
    let header = match change {
        Header => header(),
        _ => before.clone(),
    };
    assert_eq!(
        (after.title(), after.author(), after.notes()),
        (header.title(), header.author(), header.notes()),
        "{case}"
    );

    let remarks = |bytes| {
        sorted_lines(bytes)
            .into_iter()
            .filter(|line| line.starts_with(b"::"))
    };
    assert!(remarks(old).eq(remarks(new)), "{case}");
    let lost = disturbed(old, new).len();
    match change {
        // A lone level may need another layout to keep its title.
        _ if before.len().min(wanted.len()) < 2 => {}
        Header => {}
        Solution | Insert | Append | Duplicate => assert_eq!(lost, 0, "{case}"),
        Board | Title | Author | Notes | Remove => assert!(lost <= longest, "{lost} bytes: {case}"),
        ToFirst | ToLast => {
            let mut kept = sorted_lines(new).into_iter();
            assert!(
                sorted_lines(old)
                    .iter()
                    .all(|line| kept.any(|kept| kept == *line)),
                "{case}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1982),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_every_layout(
        (header, layout, count) in (select(HEADERS), select(LAYOUTS), 1..6_usize),
        (ending, is_cut) in (select(&["\n", "\r\n", "\r", "\r\r\n"]), any::<bool>()),
        (change, index) in (select(CHANGES), any::<Index>()),
    ) {
        let level = |number: usize| layout.replace(" N", &format!(" {number}")).replace("ROOM", ROOM).replace('\n', ending);
        let text = header.replace('\n', ending) + &(1..=count).map(level).collect::<String>();
        let text = if is_cut { text.trim_end() } else { &text };
        check(&format!("{text:?}"), text.as_bytes(), change, index.index(count), level(1).len() + 3);
    }

    #[test]
    fn no_text_makes_a_change_panic_or_fail_half_way(
        scraps in vec(prop_oneof![select(round_trip::SCRAPS), select(&["\n", "\r", "\u{feff}", "\n#@$.#\n"])], 0..30),
        (change, index) in (select(CHANGES), any::<Index>()),
    ) {
        let text = scraps.concat();
        if let Ok(mut document) = Document::from_bytes(&*text)
            && let count @ 1.. = document.collection().len()
        {
            match apply(&mut document, change, index.index(count)) {
                Ok(wanted) => prop_assert_eq!(document.collection().len(), wanted.len()),
                Err(_) => prop_assert_eq!(document.as_bytes(), text.as_bytes()),
            }
        }
    }

    #[test]
    fn any_level_fits_into_any_written_file(
        collection in round_trip::collection(),
        entry in round_trip::entry(),
        format in select(&[Format::Xsb, Format::Sok]),
        (replaces, index) in (any::<bool>(), any::<Index>()),
    ) {
        let text = collection.write(format);
        let mut document = Document::from_bytes(&*text)?;
        let (index, mut wanted) = (index.index(collection.len()), collection.into_entries());
        wanted.splice(index..index + usize::from(replaces), [entry.clone()]);
        let changed = if replaces { document.replace(index, entry) } else { document.insert(index, [entry]) };
        prop_assert_eq!(changed, Ok(()), "{}", text);
        prop_assert_eq!(Collection::from_bytes(document.as_bytes())?.into_entries(), wanted);
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn in_every_file_of_the_corpus() {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for first in 0..cores {
            scope.spawn(move || change_levels_of_the_corpus(first, cores));
        }
    });
}

fn change_levels_of_the_corpus(first: usize, step: usize) {
    for row in corpus::manifest() {
        let bytes = fs::read(corpus::shared("corpus").join(&row[0])).unwrap();
        let count: usize = row[1].parse().unwrap();
        for index in (first..count).step_by(step) {
            let mut without = Document::from_bytes(&*bytes).unwrap();
            without
                .remove(index)
                .unwrap_or_else(|error| panic!("{} {index}: {error}", row[0]));
            // What a removal takes is the level's own text, as the others are read unchanged.
            let own = disturbed(&bytes, without.as_bytes()).len() + 8;
            let longest = if row[0].starts_with("yasc") {
                2 * own
            } else {
                own
            };
            CHANGES
                .iter()
                .for_each(|change| check(&row[0], &bytes, *change, index, longest));
        }
    }
}

fn changed(text: &str, change: Change, index: usize) -> String {
    let mut document = Document::from_bytes(text.replace("ROOM", ROOM)).unwrap();
    apply(&mut document, change, index).unwrap();
    let text = str::from_utf8(document.as_bytes()).unwrap();
    text.replace(ROOM, "ROOM").replace(HALL, "HALL")
}

#[test]
fn only_the_part_that_changes_is_written() {
    let text = ";  One\nROOM\n:: mine\n\nSolution\n2r\n\n\n; Two\nROOM\n";
    assert_eq!(changed(text, Board, 0), text.replacen("ROOM", "HALL", 1));
    assert_eq!(changed(text, Title, 0), text.replace("One", "Renamed"));
    assert_eq!(
        changed(text, Solution, 0),
        text.replace("2r\n", "2r\n\nSolution 2/2\nRR\n")
    );
    assert_eq!(changed(text, Append, 0), format!("{text}\n; New\n\nHALL\n"));
    assert_eq!(changed(text, Remove, 0), ":: mine\n\n\n; Two\nROOM\n");
}

#[test]
fn xml_keeps_its_comments_and_unknown_elements() {
    let level = |id| format!("<Level Id='{id}' Stars='3'><L>#@$.#</L></Level>");
    let file = |levels: String| {
        format!(
            "<SokobanLevels><Extra/><LevelCollection>{levels}<!-- end --></LevelCollection></SokobanLevels>"
        )
    };
    let text = file(level(1) + &level(2));
    assert_eq!(changed(&text, Remove, 0), file(level(2)));
    let described = changed(&text, Header, 0);
    assert!(described.contains("<Extra/>") && described.contains(&level(1)));
    assert_eq!(
        changed(&text, ToFirst, 1),
        file(level(2) + "\n    " + &level(1))
    );
}

#[test]
fn the_encoding_stays_unless_it_lacks_a_letter() {
    let text = format!("Первый склад\n{ROOM}\n\nВторой склад\n{ROOM}\n");
    let renamed = |bytes: &[u8], title: &str| {
        let mut document = Document::from_bytes(bytes).unwrap();
        document
            .replace(0, document.collection()[0].clone().with_title(title))
            .unwrap();
        document.as_bytes().to_vec()
    };
    let russian = |text: &str| WINDOWS_1251.encode(text).0.into_owned();
    let utf16 = |text: &str| {
        Vec::from_iter(
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        )
    };
    let (new, foreign) = (
        text.replace("Первый", "Новый"),
        text.replace("Первый склад", "仓库"),
    );
    assert_eq!(renamed(&russian(&text), "Новый склад"), russian(&new));
    assert_eq!(renamed(&utf16(&text), "Новый склад"), utf16(&new));
    assert_eq!(renamed(&russian(&text), "仓库"), foreign.as_bytes());
}

#[test]
fn a_file_may_lose_its_last_level_and_gain_another() {
    let mut document = Document::from_bytes(format!("My set\n\nOne\n{ROOM}\n")).unwrap();
    document.remove(0).unwrap();
    document
        .insert(0, [Entry::new(HALL.parse().unwrap())])
        .unwrap();
    let collection = Collection::from_bytes(document.as_bytes()).unwrap();
    assert_eq!(
        (collection.notes(), collection.len(), collection[0].title()),
        ("My set", 1, None)
    );
}

#[test]
fn the_last_level_of_two_keeps_its_title() {
    let text = format!("Title: One\n{ROOM}\n\nTitle: Two\n{HALL}\n");
    for (index, left) in [(0, "Two"), (1, "One")] {
        let mut document = Document::from_bytes(&*text).unwrap();
        document.remove(index).unwrap();
        let read = Collection::from_bytes(document.as_bytes()).unwrap();
        assert_eq!((read.title(), read[0].title()), (None, Some(left)));
    }
}

#[test]
fn unknown_characters_are_floor_to_an_editor() {
    for rows in ["#######\n#@ $?.#\n#######", "7#\n#@-$é.#\n7#"] {
        let read: Collection = rows.parse().unwrap();
        assert_eq!(read[0].legible_board().unwrap().to_string(), HALL, "{rows}");
    }
}
