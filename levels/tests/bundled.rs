//! What every bundled level promises.

use std::collections::{HashMap, HashSet};
use std::{env, fs, path::Path};

use sokoban_core::{Fingerprint, Level};
use sokoban_format::{Collection, Entry};
use sokoban_levels::FILES;

fn collections() -> impl Iterator<Item = Collection> {
    FILES.iter().map(|file| file.text.parse().expect(file.name))
}

fn entries() -> impl Iterator<Item = Entry> {
    collections().flat_map(Collection::into_entries)
}

fn title(entry: &Entry) -> &str {
    entry.title().expect("every level has a title")
}

fn level(entry: &Entry) -> &Level {
    entry.level().unwrap()
}

fn has_one_short_note(entry: &Entry) -> bool {
    entry.notes().lines().count() == 1 && entry.notes().len() < 75
}

fn titles_by_fingerprint() -> HashMap<Fingerprint, String> {
    let mut titles = HashMap::new();
    for entry in entries() {
        let twin = titles.insert(level(&entry).fingerprint(), title(&entry).to_owned());
        assert_eq!(twin, None, "{} is a copy", title(&entry));
    }
    titles
}

#[test]
fn every_file_in_the_folder_is_embedded_in_order() {
    let files = fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    let mut names: Vec<_> = (files.map(|file| file.unwrap().file_name().into_string().unwrap()))
        .filter(|name| name.ends_with(".sok") && !name.starts_with('.'))
        .collect();
    names.sort();
    assert_eq!(
        FILES.iter().map(|file| file.name).collect::<Vec<_>>(),
        names
    );
}

#[test]
fn every_collection_has_a_title_an_author_and_notes() {
    for collection in collections() {
        assert!(collection.title().is_some());
        assert_eq!(collection.author(), Some("The Sokoban maintainers"));
        assert!(!collection.notes().is_empty());
    }
}

#[test]
fn every_level_has_one_labelled_solution_that_wins() {
    for entry in entries() {
        let [list] = entry.move_lists() else {
            panic!("{} should have one solution", title(&entry));
        };
        let moves = list.moves().unwrap();
        assert_eq!(
            level(&entry).verify(moves).as_ref(),
            Ok(moves),
            "{}",
            title(&entry)
        );
        let labels = [
            Some("Solution (fewest moves)"),
            Some("Solution (best known)"),
        ];
        assert!(labels.contains(&list.title()), "{}", title(&entry));
    }
}

#[test]
fn no_two_levels_share_a_fingerprint_or_a_title() {
    let titles: HashSet<_> = titles_by_fingerprint().into_values().collect();
    assert_eq!(titles.len(), entries().count());
}

#[test]
fn the_game_opens_with_twelve_lessons_of_one_short_line() {
    let lessons = collections().next().unwrap().into_entries();
    assert_eq!(lessons.len(), 12);
    for lesson in &lessons {
        assert!(has_one_short_note(lesson), "{}", title(lesson));
    }
    assert!(lessons[0].solutions().next().unwrap().moves().len() <= 5);
}

#[test]
fn the_game_ends_with_two_chapters_of_twelve_warehouses_with_a_note_each() {
    for chapter in collections().skip(FILES.len() - 2) {
        assert_eq!(chapter.entries().len(), 12);
        for entry in chapter.entries() {
            let boxes = level(entry).box_count();
            assert!((8..=16).contains(&boxes), "{}", title(entry));
            assert!(has_one_short_note(entry), "{}", title(entry));
        }
    }
}

#[test]
#[ignore = "needs SOKOBAN_SHARED"]
fn no_level_is_a_copy_of_a_public_one() {
    let shared = env::var_os("SOKOBAN_SHARED").expect("SOKOBAN_SHARED is set");
    let (ours, mut compared) = (titles_by_fingerprint(), 0);
    for folder in ["levels", "corpus"] {
        for file in fs::read_dir(Path::new(&shared).join(folder)).unwrap() {
            let path = file.unwrap().path();
            // Some files of the corpus hold only moves.
            let theirs = Collection::from_bytes(&fs::read(&path).unwrap()).unwrap_or_default();
            for level in theirs.entries().iter().flat_map(Entry::level) {
                assert_eq!(
                    ours.get(&level.fingerprint()),
                    None,
                    "in {}",
                    path.display()
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 430);
}

#[test]
fn there_are_plenty_of_levels_and_some_are_large() {
    let count = |test: fn(&Level) -> bool| entries().filter(|entry| test(level(entry))).count();
    assert!(count(|_| true) >= 120);
    assert!(count(|level| level.box_count() >= 10) >= 5);
    let outgrows_a_terminal = |level: &Level| level.size().height() > 24;
    assert!(count(outgrows_a_terminal) >= 1);
}
