//! A win outlasts a held lock and a stray line, and moves in and out of level files.

use std::path::PathBuf;

use sokoban_core::Level;
use sokoban_format::Collection;
use sokoban_play::Aid;
use sokoban_store::{Error, Extent, Home, ImportPreview};

use super::folder;
use crate::folder::Folder;

const BOARD: &str = "#######\n#@ $ .#\n#    ##\n#######";

struct Fixture {
    folder: Folder,
    home: Home,
    level: Level,
}

impl Fixture {
    fn new() -> Self {
        let folder = folder();
        let (home, level) = (folder.home(), BOARD.parse().unwrap());
        Self {
            folder,
            home,
            level,
        }
    }

    fn win(&self, moves: &str, aid: Aid) {
        let mut record = self.home.record(&self.level).value;
        record.add(&moves.parse().unwrap(), aid);
        self.home.save_record(&self.level, &record).unwrap();
    }

    /// As the next program finds them.
    fn solutions(&self) -> Vec<(Aid, String)> {
        let home = self.folder.home();
        let record = home.record(&self.level).value;
        assert_eq!(self.folder.scores_of(&self.level), record.scores());
        record
            .solutions()
            .map(|kept| (kept.aid, kept.moves.to_string()))
            .collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

#[test]
fn a_win_is_saved_while_another_program_holds_the_lock() {
    let it = Fixture::new();
    let lock = it.folder.lock();
    it.win("durRR", Aid::Unaided);
    assert_eq!(it.solutions(), [(Aid::Unaided, "durRR".into())]);
    assert!(matches!(
        it.home.save_recent("a.sok".as_ref()),
        Err(Error::Busy(_))
    ));

    drop(lock);
    it.win("rRR", Aid::Helped);
    assert_eq!(it.folder.count_in("records/waiting"), 0);
    assert_eq!(
        it.solutions(),
        [(Aid::Unaided, "durRR".into()), (Aid::Helped, "rRR".into())]
    );
}

#[test]
fn a_stray_line_anywhere_hides_no_solution() {
    let it = Fixture::new();
    it.win("durRR", Aid::Unaided);
    it.win("rRR", Aid::Helped);
    let (wanted, path) = (
        it.solutions(),
        it.path(&format!("records/{}.toml", it.level.fingerprint())),
    );
    let sound = it.folder.text(&path);
    for stray in ["oops", "<<<<<<< HEAD", "[other]", "\"\"\"", "x = 1", "\0\0"] {
        for at in 0..=sound.lines().count() {
            let mut lines: Vec<_> = sound.lines().collect();
            lines.insert(at, stray);
            it.folder.write(&path, lines.join("\n"));
            assert_eq!(it.solutions(), wanted, "{stray} at {at}");
        }
    }
    it.folder
        .write(&path, sound.replace("[[solution]]", "solution]]"));
    assert_eq!(it.solutions(), wanted);
}

#[test]
fn a_deleted_solution_is_gone_until_it_is_saved_again() {
    let it = Fixture::new();
    it.win("durRR", Aid::Unaided);
    it.win("rRR", Aid::Helped);
    let (before, mut record) = (it.solutions(), it.home.record(&it.level).value);
    record.set_deleted(
        &record.with_deleted()[0].clone(),
        true,
        std::time::UNIX_EPOCH,
    );
    it.home.save_record(&it.level, &record).unwrap();
    assert_eq!(it.solutions(), [(Aid::Helped, "rRR".into())]);
    it.win("durRR", Aid::Unaided);
    assert_eq!(it.solutions(), before);
}

#[test]
fn a_reverse_win_is_imported_and_exported_forwards() {
    let it = Fixture::new();
    let text = format!(":: mine\n{BOARD}\n\nSolution\n[rrr]LL\n");
    let levels: Collection = text.parse().unwrap();
    assert!(
        ImportPreview::new(&it.home, Aid::Unaided)
            .solutions(&levels[0])
            .improved
    );
    assert!(
        it.home
            .import(&levels[0], Aid::Unaided, "own.sok")
            .unwrap()
            .value
            .improved
    );
    assert!(
        !ImportPreview::new(&it.home, Aid::Unaided)
            .solutions(&levels[0])
            .improved
    );

    let (own, other) = (it.path("own.sok"), it.path("other.sok"));
    it.folder.write(&own, &text);
    for (out, start) in [(&own, text), (&other, format!("{BOARD}\n"))] {
        it.home
            .export(levels.clone(), Some(&own), out, Extent::default())
            .unwrap();
        assert_eq!(it.folder.text(out), start + "\nSolution 3/2\nrRR\n");
    }
}
