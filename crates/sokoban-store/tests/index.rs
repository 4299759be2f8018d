//! The index reads only what has changed, and can be lost at no cost but time.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use sokoban_core::Level;
use sokoban_play::{Aid, Record};
use sokoban_store::{Home, LevelIndex, ScoreIndex};
use tempfile::TempDir;

fn backdate(path: &Path, minutes: u64) {
    let file = File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(60 * minutes))
        .unwrap();
}

fn write(home: &Home, name: &str, text: &str, minutes_ago: u64) {
    home.prepare().unwrap();
    fs::write(home.levels_folder().join(name), text).unwrap();
    backdate(&home.levels_folder().join(name), minutes_ago);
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
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    write(&home, "a.sok", "One\n#@$.#", 9);
    write(&home, "b.sok", "Two\n#@$.#", 9);
    write(&home, "notes.txt", "No level.", 9);
    assert_eq!(run(&home), (3, "One Two".into()));
    assert_eq!(run(&home), (0, "One Two".into()));
    write(&home, "b.sok", "Six\n#@$.#", 5);
    fs::remove_file(home.levels_folder().join("a.sok")).unwrap();
    assert_eq!(run(&home), (1, "Six".into()));
}

#[test]
fn a_running_game_notices_each_kind_of_change() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let mut index = LevelIndex::load(&home);
    let mut titles = || {
        // The second survey finds all settled, which the next must not take for granted.
        for _ in 0..2 {
            index.survey(&[home.levels_folder(), home.levels_folder()], || false);
            (0..index.unread_count()).for_each(|_| index.read_next(|| false));
        }
        Vec::from_iter(index.listings().map(|file| file.title_of(0).unwrap())).join(" ")
    };
    write(&home, "b.sok", "One\n#@$.#", 9);
    assert_eq!(titles(), "One");
    write(&home, "b.sok", "Two\n#@$.#", 8);
    assert_eq!(titles(), "Two");
    write(&home, "a.sok", "Six\n#@$.#", 8);
    assert_eq!(titles(), "Six Two");
    let [a, c] = ["a.sok", "c.sok"].map(|name| home.levels_folder().join(name));
    fs::rename(a, &c).unwrap();
    assert_eq!(titles(), "Two Six");
    fs::remove_file(c).unwrap();
    assert_eq!(titles(), "Two");
}

#[test]
fn a_file_that_has_just_changed_is_not_trusted_to_stay() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    write(&home, "a.sok", "One\n#@$.#", 0);
    let path = home.levels_folder().join("a.sok");
    let changed = path.metadata().unwrap().modified().unwrap();
    run(&home);
    fs::write(&path, "Two\n#@$.#").unwrap();
    File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(changed)
        .unwrap();
    assert_eq!(run(&home), (1, "Two".into()));
}

#[test]
fn a_damaged_index_is_rebuilt() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    write(&home, "a.sok", "One\n#@$.#", 9);
    run(&home);
    let path = folder.path().join("index/levels");
    let sound = fs::read(&path).unwrap();
    let mut flipped = sound.clone();
    flipped[sound.windows(3).rposition(|word| word == b"One").unwrap()] = b'X';
    for damaged in [&flipped, &sound[..sound.len() / 2], &[]] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(run(&home), (1, "One".into()));
    }
}

#[test]
fn a_cancelled_reading_is_taken_up_again() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    write(&home, "a.sok", "One\n#@$.#", 9);
    let mut index = LevelIndex::load(&home);
    index.survey(&[home.levels_folder()], || false);
    index.read_next(|| true);
    index.save();
    assert_eq!(run(&home), (1, "One".into()));
}

#[test]
fn scores_follow_their_records() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let level: Level = "######\n#@$ .#\n######".parse().unwrap();
    let file = folder
        .path()
        .join(format!("records/{}.toml", level.fingerprint()));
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
        backdate(&file, minutes_ago);
        let revision = running.revision();
        for index in [&mut new_run(), &mut running] {
            assert_eq!(best_moves(index), [solution.len()]);
        }
        assert_eq!(best_moves(&mut new_run()), [solution.len()]);
        assert_ne!(running.revision(), revision);
    }
    fs::remove_file(file).unwrap();
    let revision = running.revision();
    assert!(best_moves(&mut new_run()).is_empty() && best_moves(&mut running).is_empty());
    assert_ne!(running.revision(), revision);
}

#[test]
fn no_number_of_files_pushes_an_archive_out_of_the_recent_ones() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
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
