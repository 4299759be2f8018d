//! Folders that released versions wrote. They are never edited, and must always open whole.

use std::path::Path;

use sokoban_core::{Level, Metric};
use sokoban_play::coach::Coaching;
use sokoban_play::{Aid, Attempt, Count, Help, Node, Provenance, Side, Step};
use sokoban_store::{Binding, Layout, Origin, Settings, Theme, read};

use super::folder;
use crate::folder::Folder;

fn copy(from: &Path, to: &Path, folder: &Folder) {
    for name in from
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
    {
        match std::fs::read(from.join(&name)) {
            Ok(bytes) => folder.write(to.join(name), bytes),
            Err(_) => copy(&from.join(&name), &to.join(&name), folder),
        }
    }
}

/// The moves to `node`, with `+` before each that is one gesture with the one before.
fn moves(attempt: &Attempt, node: Node) -> String {
    let letter = |node| {
        let joined = if attempt.tree.is_joined(node) {
            "+"
        } else {
            ""
        };
        match attempt.tree.step(node) {
            Step::Move(step) => format!("{joined}{step}"),
            Step::Jump(to) => format!("[{},{}]", to.x(), to.y()),
        }
    };
    attempt.tree.path(node).into_iter().map(letter).collect()
}

#[test]
fn version_1_opens_whole() {
    let attempt = all_but_the_attempt_opens_whole("version-1");
    assert_eq!(
        (attempt.place(), attempt.help),
        (Side::Forward.root(), Help::None)
    );
    let end = attempt.tree.end_of(attempt.place());
    assert_eq!(
        (moves(&attempt, end), attempt.jumped_from),
        ("dr+r".into(), Some(end))
    );
    let kept = attempt.left.unwrap();
    assert_eq!(moves(&attempt, kept), "du".repeat(11));
    assert_eq!(
        [end, kept].map(|node| attempt.tree.aid(node)),
        [Aid::Unaided; 2]
    );
}

#[test]
fn version_2_opens_whole() {
    let attempt = all_but_the_attempt_opens_whole("version-2");
    let (tree, kept) = (&attempt.tree, "du".repeat(11));
    let ends = Side::ALL.into_iter().flat_map(|side| tree.ends(side));
    let lines: Vec<_> = ends
        .map(|end| (moves(&attempt, end), tree.aid(end)))
        .collect();
    let expected = [
        ("r+Ru+r+r+dd+r", Aid::Helped),
        (&kept, Aid::Unaided),
        ("[1,2]+r+r+rL", Aid::Helped),
    ];
    assert_eq!(lines, expected.map(|(moves, aid)| (moves.to_owned(), aid)));
    let bookmarks: Vec<_> = tree
        .bookmarked()
        .map(|at| (moves(&attempt, at), tree.bookmark(at)))
        .collect();
    assert_eq!(bookmarks, [("r+R".to_owned(), Some("First push"))]);
    assert_eq!(
        attempt.places,
        Side::ALL.map(|side| tree.end_of(side.root()))
    );
    assert_eq!((attempt.side, attempt.help), (Side::Reverse, Help::Given));
    assert_eq!(moves(&attempt, attempt.left.unwrap()), kept);
}

#[test]
fn version_3_opens_whole() {
    all_but_the_attempt_opens_whole("version-3");
    let (folder, level) = opened("version-3");
    let record = folder.home().record(&level).value;
    let all = record.with_deleted().iter();
    let all = all.map(|kept| {
        (
            kept.moves.to_string(),
            kept.aid,
            kept.origin.clone(),
            kept.is_deleted,
        )
    });
    let expected = [
        ("rRR", Aid::Unaided, Provenance::Spliced, false),
        ("durRR", Aid::Unaided, Provenance::Played, true),
        (
            "durRR",
            Aid::Helped,
            Provenance::Imported("theirs.sok".into()),
            false,
        ),
        (
            "rlrRR",
            Aid::Helped,
            Provenance::Optimized(Count::BoxLines),
            false,
        ),
        ("rRlrR", Aid::Helped, Provenance::Solver, false),
    ];
    assert_eq!(
        Vec::from_iter(all),
        expected.map(|(moves, aid, origin, is_deleted)| (
            moves.to_owned(),
            aid,
            origin,
            is_deleted
        ))
    );
    let named = &record.with_deleted()[2];
    assert_eq!(
        (&*named.name, &*named.notes),
        ("The long way", "Found by Bo.\n\nDate: 2020")
    );
    assert_eq!(
        [named.found_at, named.worded_at],
        [1_798_216_072_000, 1_798_216_075_000]
    );
}

#[test]
fn a_record_of_version_1_keeps_its_solutions_on_becoming_version_3() {
    let (folder, level) = opened("version-2");
    let path = folder.join(format!("records/{}.toml", level.fingerprint()));
    let old = folder.text(&path);
    let (unaided, helped) = old.split_once("[helped]").unwrap();
    let old = format!(
        "{}[helped]{helped}",
        unaided
            .replacen("uUU", "lruUU", 1)
            .replace("\"uUU", "\"uduUU")
    );
    // Version 1 is salvaged too.
    for text in [format!("{old}oops"), old] {
        folder.write(&path, text);
        let mut new = sokoban_play::Record::default();
        new.add(&"dudurRR".parse().unwrap(), Aid::Unaided);
        folder.home().save_record(&level, &new).unwrap();
        assert!(folder.text(&path).starts_with("version = 3\n"));
        let record = folder.home().record(&level).value;
        let all = record.solutions().map(|kept| (kept.moves.len(), kept.aid));
        let unaided = [5, 5, 7].map(|moves| (moves, Aid::Unaided));
        assert_eq!(
            Vec::from_iter(all),
            [unaided[0], unaided[1], (3, Aid::Helped), unaided[2]]
        );
    }
}

fn opened(fixture: &str) -> (Folder, Level) {
    let (fixtures, folder) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"),
        folder(),
    );
    copy(&fixtures.join(fixture), folder.path(), &folder);
    let home = folder.home();
    let mut entries =
        read(home.storage(), &home.levels_folder()).flat_map(|file| file.unwrap().levels);
    let level = entries.next().unwrap().to_level().unwrap();
    drop(entries);
    (folder, level)
}

fn all_but_the_attempt_opens_whole(fixture: &str) -> Attempt {
    let (folder, level) = &opened(fixture);
    let home = folder.home();
    let mut problems = Vec::new();

    let record = home.record(level).report_to(&mut problems);
    for (aid, metric) in Aid::ALL
        .into_iter()
        .flat_map(|aid| Metric::ALL.map(|metric| (aid, metric)))
    {
        assert_eq!(record.best(aid, metric).unwrap().to_string(), "rRR");
    }
    assert_eq!(folder.scores_of(level), record.scores());

    let attempt = home.attempt(level).report_to(&mut problems);

    let state = home.state().report_to(&mut problems);
    let (last, path) = (
        state.last.unwrap(),
        Path::new("/home/player/sokoban/levels/mine.sok"),
    );
    assert_eq!(state.recent, [path]);
    assert_eq!(last.origin, Origin::Path(path.to_owned()));
    assert_eq!((last.number, last.fingerprint), (1, level.fingerprint()));

    let binding = |command: &str, keys: &[&str], line| Binding {
        command: command.to_owned(),
        keys: keys.iter().map(ToString::to_string).collect(),
        line,
    };
    let settings = Settings {
        layout: Layout::Azerty,
        animation: false,
        coach: Coaching::Always,
        dead_squares: true,
        theme: Theme::HighContrast,
        scale: Some(2),
        ascii: true,
        keys: vec![
            binding("undo", &["backspace", "ctrl+z"], 15),
            binding("hint", &["f6"], 16),
        ],
        ..Settings::default()
    };
    assert_eq!(home.settings().report_to(&mut problems), settings);
    assert!(problems.is_empty(), "{problems:?}");
    attempt
}
