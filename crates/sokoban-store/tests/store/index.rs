//! The index reads only what has changed, and can be lost at no cost but time.

use std::path::Path;

use sokoban_core::Level;
use sokoban_play::{Aid, Record};
use sokoban_store::{Home, LevelIndex, ScoreIndex};

use super::folder;
use crate::folder::Folder;

fn write(folder: &Folder, name: &str, text: &str, minutes_ago: u64) {
    let path = folder.home().levels_folder().join(name);
    folder.write(&path, text);
    folder.backdate(&path, minutes_ago);
}

/// How many files a new run reads, and the first title that it then lists for each.
fn run(home: &Home) -> (usize, String) {
    let mut index = LevelIndex::load(home);
    index.survey(&[home.levels_folder()], || false);
    let unread = index.unread_count();
    (0..unread).for_each(|_| index.read_next(|| false));
    index.save();
    let titles = index.listings().map(|file| file.title_of(0).unwrap());
    (unread, Vec::from_iter(titles).join(" "))
}

#[test]
fn only_new_and_changed_files_are_read() {
    let folder = folder();
    let home = folder.home();
    write(&folder, "a.sok", "One\n#@$.#", 9);
    write(&folder, "b.sok", "Two\n#@$.#", 9);
    write(&folder, "notes.txt", "No level.", 9);
    assert_eq!(run(&home), (3, "One Two".into()));
    assert_eq!(run(&home), (0, "One Two".into()));
    write(&folder, "b.sok", "Six\n#@$.#", 5);
    folder.remove(home.levels_folder().join("a.sok"));
    assert_eq!(run(&home), (1, "Six".into()));
}

#[test]
fn a_running_game_notices_each_kind_of_change() {
    let folder = folder();
    let home = folder.home();
    let mut index = LevelIndex::load(&home);
    let mut titles = || {
        // The second survey finds all settled, which the next must not take for granted.
        for _ in 0..2 {
            index.survey(&[home.levels_folder(), home.levels_folder()], || false);
            (0..index.unread_count()).for_each(|_| index.read_next(|| false));
        }
        Vec::from_iter(index.listings().map(|file| file.title_of(0).unwrap())).join(" ")
    };
    write(&folder, "b.sok", "One\n#@$.#", 9);
    assert_eq!(titles(), "One");
    write(&folder, "b.sok", "Two\n#@$.#", 8);
    assert_eq!(titles(), "Two");
    write(&folder, "a.sok", "Six\n#@$.#", 8);
    assert_eq!(titles(), "Six Two");
    let [a, c] = ["a.sok", "c.sok"].map(|name| home.levels_folder().join(name));
    write(&folder, "c.sok", &folder.text(&a), 8);
    folder.remove(a);
    assert_eq!(titles(), "Two Six");
    folder.remove(c);
    assert_eq!(titles(), "Two");
}

#[test]
fn a_damaged_index_is_rebuilt() {
    let folder = folder();
    let home = folder.home();
    write(&folder, "a.sok", "One\n#@$.#", 9);
    run(&home);
    let path = folder.join("index/levels");
    let sound = folder.bytes(&path);
    let mut flipped = sound.clone();
    flipped[sound.windows(3).rposition(|word| word == b"One").unwrap()] = b'X';
    for damaged in [&flipped, &sound[..sound.len() / 2], &[]] {
        folder.write(&path, damaged);
        assert_eq!(run(&home), (1, "One".into()));
    }
}

#[test]
fn a_cancelled_reading_is_taken_up_again() {
    let folder = folder();
    let home = folder.home();
    write(&folder, "a.sok", "One\n#@$.#", 9);
    let mut index = LevelIndex::load(&home);
    index.survey(&[home.levels_folder()], || false);
    index.read_next(|| true);
    index.save();
    assert_eq!(run(&home), (1, "One".into()));
}

#[test]
fn scores_follow_their_records() {
    let folder = folder();
    let home = folder.home();
    let level: Level = "######\n#@$ .#\n######".parse().unwrap();
    let file = folder.join(format!("records/{}.toml", level.fingerprint()));
    let best_moves = |index: &mut ScoreIndex| {
        index.update(|| true);
        index.update(|| false);
        index.save();
        Vec::from_iter(index.scores().map(|(_, scores)| scores.by_moves.moves()))
    };
    let (new_run, mut running) = (|| ScoreIndex::load(&home), ScoreIndex::load(&home));
    for (solution, minutes_ago) in [("RlrR", 9), ("RR", 5)] {
        let mut record = Record::default();
        record.add(&solution.parse().unwrap(), Aid::Unaided);
        home.save_record(&level, &record).unwrap();
        folder.backdate(&file, minutes_ago);
        let revision = running.revision();
        for index in [&mut new_run(), &mut running] {
            assert_eq!(best_moves(index), [solution.len()]);
        }
        assert_eq!(best_moves(&mut new_run()), [solution.len()]);
        assert_ne!(running.revision(), revision);
    }
    folder.remove(file);
    let revision = running.revision();
    assert!(best_moves(&mut new_run()).is_empty() && best_moves(&mut running).is_empty());
    assert_ne!(running.revision(), revision);
}

#[test]
fn no_number_of_files_pushes_an_archive_out_of_the_recent_ones() {
    let folder = folder();
    let home = folder.home();
    home.save_recent(Path::new("all.zip")).unwrap();
    for number in 0..13 {
        home.save_recent(Path::new(&format!("{number}.sok")))
            .unwrap();
    }
    assert_eq!(
        home.state().value.recent[11..],
        ["1.sok", "all.zip"].map(Path::new)
    );
}
