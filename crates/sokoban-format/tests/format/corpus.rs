//! Real files, against the counts and titles that their manifest gives.

use std::{env, fs, path::PathBuf};

use sokoban_format::{Collection, Entry, Format, SavedGame, parse_moves};

pub fn shared(path: &str) -> PathBuf {
    PathBuf::from(env::var_os("SOKOBAN_SHARED").expect("SOKOBAN_SHARED is set")).join(path)
}

fn text(name: &str) -> String {
    fs::read_to_string(shared("corpus").join(name)).unwrap()
}

fn open(name: &str) -> Collection {
    let bytes = fs::read(shared("corpus").join(name)).unwrap();
    Collection::from_bytes(&bytes).unwrap_or_else(|error| panic!("{}", error.in_file(name)))
}

/// The manifest's rows for the files that hold levels.
pub fn manifest() -> Vec<Vec<String>> {
    let rows = text("MANIFEST.tsv");
    let rows = rows
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(String::from).collect());
    rows.filter(|row: &Vec<String>| row[1] != "0").collect()
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn every_file_gives_its_true_counts_and_titles() {
    assert!(manifest().len() >= 21);
    for row in manifest() {
        let entries = open(&row[0]).into_entries();
        let title = |entry: Option<&Entry>| entry.unwrap().title().unwrap_or_default().to_owned();
        let found = [
            entries.len().to_string(),
            entries
                .iter()
                .filter(|entry| entry.level().is_ok())
                .count()
                .to_string(),
            entries
                .iter()
                .flat_map(Entry::solutions)
                .count()
                .to_string(),
            title(entries.first()),
            title(entries.last()),
        ];
        assert_eq!(found, row[1..6], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn every_file_survives_each_format() {
    for row in manifest() {
        let collection = open(&row[0]);
        for format in [Format::Xsb, Format::Sok, Format::Slc] {
            let back: Collection = collection.write(format).parse().unwrap();
            let name = format!("{} as {format}", row[0]);
            assert_eq!(back.entries().len(), collection.entries().len(), "{name}");
            assert_eq!(back.title(), collection.title(), "{name}");
            assert_eq!(back.author(), collection.author(), "{name}");
            assert_eq!(back.notes(), collection.notes(), "{name}");
            for (back, entry) in back.entries().iter().zip(collection.entries()) {
                assert_eq!(back.board(), entry.board(), "{name}");
                if format.holds_notes_and_moves() {
                    assert_eq!(back, entry, "{name}");
                }
            }
        }
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn every_saved_game_replays() {
    let collection = open("jsoko_saved_games.sok");
    for entry in &collection {
        for list in entry.move_lists() {
            let saved = list.replay(entry.level().unwrap()).unwrap().unwrap();
            assert_eq!(matches!(saved, SavedGame::Reverse(_)), list.is_reverse());
        }
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn saved_games_are_found_and_reverse_ones_are_not_played_forwards() {
    let lists = |name| {
        let entries = open(name).into_entries();
        let lists = entries.iter().flat_map(Entry::move_lists);
        lists.map(|list| list.moves().is_some()).collect::<Vec<_>>()
    };
    assert_eq!(lists("jsoko_parsing.sok"), [true; 13]);
    let saved = lists("jsoko_saved_games.sok");
    assert_eq!(saved.len(), 8);
    assert_eq!(saved.iter().filter(|is_forward| **is_forward).count(), 2);
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn files_of_moves_replay_as_the_manifest_says() {
    for (moves, levels, index, length, wins) in [
        ("niveau1.dep", "niveau1.sok", 0, 20, false),
        ("niveau3.dep", "niveau3.sok", 0, 40, true),
        (
            "sasquatch_15.sol",
            "sasquatch_title_after.xsb",
            14,
            179,
            true,
        ),
    ] {
        let moves = parse_moves(&text(moves)).unwrap();
        let verdict = open(levels).entries()[index]
            .level()
            .unwrap()
            .verify(&moves);
        assert_eq!((moves.len(), verdict.is_ok()), (length, wins), "{levels}");
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn each_level_set_has_the_count_in_its_name() {
    let files: Vec<_> = fs::read_dir(shared("levels"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(files.len() >= 4);
    for path in files {
        let count = path
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .rsplit('_')
            .next()
            .unwrap();
        let entries = Collection::from_bytes(&fs::read(&path).unwrap())
            .unwrap()
            .into_entries();
        assert_eq!(entries.len().to_string(), count, "{path:?}");
        for (entry, number) in entries.iter().zip(1..) {
            assert!(entry.level().is_ok(), "{path:?} {number}");
            let title = entry.title().unwrap();
            assert!(
                title.contains(&format!("{number}")) || !title.contains(char::is_numeric),
                "{path:?} {number}"
            );
        }
    }
}
