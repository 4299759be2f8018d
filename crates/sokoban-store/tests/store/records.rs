//! Records follow their puzzle, and nothing stored is ever lost.

use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sokoban_core::{Level, Metric, Moves, Orientation, Score};
use sokoban_play::{Aid, Count, Kept, Provenance, Record};
use sokoban_store::Home;

use super::folder;
use crate::folder::Folder;

const ASYMMETRIC: &str = "#######\n#@ $ .#\n#    ##\n#######";
const SYMMETRIC: &str = "#######\n#  .  #\n#  $  #\n#.$@$.#\n#  $  #\n#  .  #\n#######";

struct Fixture {
    folder: Folder,
    home: Home,
    level: Level,
}

impl Fixture {
    fn new(board: &str) -> Self {
        let folder = folder();
        Self {
            home: folder.home(),
            folder,
            level: board.parse().unwrap(),
        }
    }

    fn win(&self, moves: &str, aid: Aid) {
        let solution = self.level.verify(moves.parse::<Moves>().unwrap()).unwrap();
        let mut record = Record::default();
        record.add(&solution, aid);
        self.home.save_record(&self.level, &record).unwrap();
    }

    fn best(&self, aid: Aid, metric: Metric) -> Option<Score> {
        let record = self.home.record(&self.level).value;
        record.best(aid, metric).map(Moves::score)
    }

    fn file(&self, folder: &str, extension: &str) -> PathBuf {
        let name = format!("{folder}/{}.{extension}", self.level.fingerprint());
        self.folder.join(name)
    }
}

#[test]
fn best_by_moves_and_best_by_pushes_are_kept_apart() {
    let mut record = Record::default();
    let line = |moves: usize, pushes| -> Moves {
        let text = "r".repeat(moves - pushes) + &"R".repeat(pushes);
        text.parse().unwrap()
    };
    record.add(&line(40, 12), Aid::Unaided);
    assert_eq!(record.gains(&line(44, 10), Aid::Unaided), [Metric::Pushes]);
    record.add(&line(44, 10), Aid::Unaided);
    let scores = record.scores().unwrap();
    assert_eq!(scores.by_moves, Score::new(40, 12));
    assert_eq!(scores.by_pushes, Score::new(44, 10));
}

#[test]
fn a_worse_win_or_a_helped_one_never_replaces_a_record() {
    let it = Fixture::new(ASYMMETRIC);
    it.win("durRR", Aid::Unaided);
    it.win("dudurRR", Aid::Unaided);
    it.win("rRR", Aid::Helped);
    assert_eq!(it.best(Aid::Unaided, Metric::Moves), Some(Score::new(5, 2)));
    assert_eq!(it.best(Aid::Helped, Metric::Moves), Some(Score::new(3, 2)));
    let scores = it.folder.scores_of(&it.level).unwrap();
    assert_eq!((scores.aid, scores.by_moves.moves()), (Aid::Unaided, 5));
}

#[test]
fn a_record_fits_all_eight_copies_of_a_level() {
    for (board, solution) in [(ASYMMETRIC, "drudlurRR"), (SYMMETRIC, "UdDuLrR")] {
        for saved_as in Orientation::ALL {
            let mut it = Fixture::new(board);
            let original = it.level.board();
            it.level = Level::new(&saved_as.turn_board(&original)).unwrap();
            let turned = saved_as.turn_moves(&solution.parse::<Moves>().unwrap());
            it.win(&turned.to_string(), Aid::Unaided);

            for opened_as in Orientation::ALL {
                let copy = Level::new(&opened_as.turn_board(&original)).unwrap();
                let record = it.home.record(&copy).value;
                let best = record.best(Aid::Unaided, Metric::Moves).unwrap();
                assert_eq!(copy.verify(best).unwrap().len(), solution.len());
            }
        }
    }
}

#[test]
fn games_that_win_at_once_keep_every_solution() {
    let it = Fixture::new(ASYMMETRIC);
    std::thread::scope(|scope| {
        for detours in 0..8 {
            let it = &it;
            scope.spawn(move || it.win(&("du".repeat(detours) + "rRR"), Aid::ALL[detours % 2]));
        }
    });
    assert_eq!(it.best(Aid::Unaided, Metric::Moves), Some(Score::new(3, 2)));
    assert_eq!(it.home.record(&it.level).value.solutions().count(), 8);
}

#[test]
fn a_damaged_record_is_reported_and_kept() {
    let it = Fixture::new(ASYMMETRIC);
    it.win("rRR", Aid::Unaided);
    let damaged = "version = 1\nboard = \"cut sho";
    it.folder.write(it.file("records", "toml"), damaged);

    let problem = it.home.record(&it.level).problems[0].to_string();
    assert!(
        problem.contains(".toml:2: the file is damaged"),
        "{problem}"
    );
    it.win("durRR", Aid::Unaided);
    assert_eq!(it.best(Aid::Unaided, Metric::Moves), Some(Score::new(5, 2)));
    let kept = it.folder.text(it.file("records", "damaged-1"));
    assert_eq!(kept, damaged);
}

#[test]
fn a_solution_that_does_not_win_is_not_trusted_and_costs_no_other() {
    let it = Fixture::new(ASYMMETRIC);
    it.win("durRR", Aid::Unaided);
    let path = it.file("records", "toml");
    let forged = "\n[helped]\nby_moves = \"u\"\nby_pushes = \"?\"\n";
    it.folder.write(&path, it.folder.text(&path) + forged);

    assert_eq!(it.home.record(&it.level).problems.len(), 2);
    assert_eq!(it.home.record(&it.level).value.solutions().count(), 1);
    assert_eq!(it.best(Aid::Unaided, Metric::Moves), Some(Score::new(5, 2)));
}

#[test]
fn a_newer_record_is_left_alone_and_a_win_is_saved_beside_it() {
    let it = Fixture::new(ASYMMETRIC);
    it.win("rRR", Aid::Unaided);
    let newer = "version = 4\nsolutions = []\n";
    it.folder.write(it.file("records", "toml"), newer);

    it.win("durRR", Aid::Unaided);
    let problem = it.home.record(&it.level).problems[0].to_string();
    assert!(problem.contains("newer version"), "{problem}");
    assert_eq!(it.folder.text(it.file("records", "toml")), newer);
    assert_eq!(it.best(Aid::Unaided, Metric::Moves), Some(Score::new(5, 2)));
    assert!(it.folder.scores_of(&it.level).is_some());
}

fn at(second: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(second)
}

fn detour(count: usize, origin: Provenance, second: u64) -> Kept {
    let moves = ("du".repeat(count) + "rRR").parse().unwrap();
    Kept::new(moves, Aid::Unaided, origin, at(second))
}

#[test]
fn a_backup_brings_back_no_deleted_solution_and_no_old_name() {
    let it = Fixture::new(ASYMMETRIC);
    let [first, second, third] = [0, 1, 2].map(|count| detour(count, Provenance::Played, 1));
    let mut record = Record::from_iter([first.clone(), second.clone()]);
    let mut backup = record.clone();
    backup.keep(third);
    record.reword(&first, "Best".into(), "one\n\ntwo".into(), at(2));
    record.set_deleted(&second, true, at(2));
    for copy in [&backup, &record, &backup] {
        it.home.save_record(&it.level, copy).unwrap();
    }
    let stored = it.home.record(&it.level).value;
    let words = stored.solutions().map(|kept| (&*kept.name, &*kept.notes));
    assert_eq!(Vec::from_iter(words), [("Best", "one\n\ntwo"), ("", "")]);
}

#[test]
fn a_run_of_the_optimizer_leaves_its_last_result_and_any_that_was_named() {
    let result = |count| Kept {
        tag: 7,
        ..detour(count, Provenance::Optimized(Count::Moves), 1)
    };
    let mut record = Record::from_iter([result(3)]);
    record.reword(&result(3), "Early".into(), String::new(), at(2));
    for count in [2, 1, 0, 1] {
        record.keep(result(count));
    }
    let lengths = record.solutions().map(|kept| kept.moves.len());
    assert_eq!(Vec::from_iter(lengths), [9, 3]);
}

#[test]
fn past_the_limit_the_longest_without_a_name_goes() {
    let mut record = Record::default();
    let longest = detour(Record::MOST_SOLUTIONS, Provenance::Played, 1);
    record.reword(&longest, "Scenic".into(), String::new(), at(1));
    for count in (0..Record::MOST_SOLUTIONS).rev() {
        record.keep(detour(count, Provenance::Played, 1));
    }
    let has = |count| {
        record
            .solutions()
            .any(|kept| kept.is(&detour(count, Provenance::Played, 1)))
    };
    let gone = (0..=Record::MOST_SOLUTIONS).filter(|count| !has(*count));
    assert_eq!(Vec::from_iter(gone), [Record::MOST_SOLUTIONS - 1]);
}

#[test]
fn an_earlier_releases_win_beside_the_record_is_found() {
    let it = Fixture::new(ASYMMETRIC);
    it.win("durRR", Aid::Unaided);
    let canonical = it.level.canonical();
    let moves = canonical
        .orientation()
        .turn_moves(&"rRR".parse::<Moves>().unwrap());
    let board = canonical.text();
    let old = format!(
        "version = 1\nboard = '''\n{board}\n'''\n[unaided]\nby_moves = '{moves}'\nby_pushes = '{moves}'\n"
    );
    it.folder.write(it.file("records", "v1.toml"), old);
    assert_eq!(it.home.record(&it.level).value.solutions().count(), 2);
    assert_eq!(it.folder.scores_of(&it.level).unwrap().by_moves.moves(), 3);
}
