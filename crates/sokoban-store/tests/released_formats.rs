//! Folders that released versions wrote. They are never edited, and must always open whole.

use std::path::Path;

use sokoban_core::Metric;
use sokoban_store::{
    Aid, Attempt, Binding, Coaching, Home, Layout, Line, Origin, Settings, Theme, open,
};

#[test]
fn version_1_opens_whole() {
    let home = Home::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1"));
    let files = open(&home.levels_folder()).unwrap().files;
    let level = files[0].collection.entries()[0].level().unwrap();
    let mut problems = Vec::new();

    let record = home.record(level).report_to(&mut problems);
    for (aid, metric) in Aid::ALL
        .into_iter()
        .flat_map(|aid| Metric::ALL.map(|metric| (aid, metric)))
    {
        assert_eq!(record.best(aid, metric).unwrap().to_string(), "rRR");
    }
    assert_eq!(
        home.all_scores().get(&level.fingerprint()).copied(),
        record.scores()
    );

    let line = |moves: &str, gesture: Option<_>| Line {
        moves: moves.parse().unwrap(),
        gestures: Vec::from_iter(gesture),
        helped: false,
    };
    let attempt = Attempt {
        line: line("drr", Some(1..3)),
        place: 0,
        jumped_from: Some(3),
        helped_at_start: false,
        kept: Some(line(&"du".repeat(11), None)),
    };
    assert_eq!(home.attempt(level).report_to(&mut problems), attempt);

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
    };
    assert_eq!(home.settings().report_to(&mut problems), settings);
    assert!(problems.is_empty(), "{problems:?}");
}
