//! Every limit ends a search, and is named.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sokoban_core::Metric;
use sokoban_solver::generator::{
    Difficulty, GenerateError, Generator, Rating, make_harder, place_boxes,
};
use sokoban_solver::ideas::{ExplainError, Explainer};
use sokoban_solver::{CancelToken, Limit, Options, Outcome, optimize, solve};

use crate::{WAREHOUSE, hall, start};

/// A search that would take very long.
fn hard() -> Options {
    Options::new().optimal(Metric::Moves)
}

#[test]
fn each_limit_is_named() {
    let limits = [
        (Limit::Time, hard().time_limit(Duration::from_millis(5))),
        (Limit::Work, hard().work_limit(50_000)),
        (Limit::Memory, hard().memory_limit(200_000)),
        (Limit::Memory, Options::new().memory_limit(0)),
        (Limit::Time, Options::new().time_limit(Duration::ZERO)),
        (Limit::Work, Options::new().work_limit(1).threads(2)),
    ];
    for (limit, options) in limits {
        assert_eq!(
            solve(&start(WAREHOUSE), &options),
            Outcome::Unknown(limit),
            "{options:?}"
        );
    }
}

#[test]
fn the_largest_limits_are_no_limits() {
    let options = Options::new()
        .time_limit(Duration::MAX)
        .memory_limit(usize::MAX)
        .work_limit(u64::MAX);
    assert!(matches!(
        solve(&start(WAREHOUSE), &options),
        Outcome::Solved(_)
    ));
}

#[test]
fn progress_is_reported_until_the_search_is_cancelled() {
    let (token, reports) = (CancelToken::new(), Arc::new(Mutex::new(Vec::new())));
    let options = hard().cancel_token(token.clone()).on_progress({
        let reports = Arc::clone(&reports);
        move |progress| {
            let mut reports = reports.lock().unwrap();
            reports.push(*progress);
            if reports.len() == 2 {
                token.cancel();
            }
        }
    });
    assert_eq!(
        solve(&start(WAREHOUSE), &options),
        Outcome::Unknown(Limit::Cancelled)
    );

    let [first, second] = reports.lock().unwrap()[..] else {
        panic!("the search went on after it was cancelled");
    };
    assert!(first.elapsed() < second.elapsed() && first.work() < second.work());
    assert!(second.positions() > 0);
}

#[test]
fn the_largest_board_full_of_boxes_ends_within_its_limits() {
    let position = hall(1000, 100_000);
    let brief = Options::new().work_limit(2_000_000);
    assert_eq!(solve(&position, &brief), Outcome::Unknown(Limit::Work));
    let small = Options::new().memory_limit(8 << 20);
    assert_eq!(solve(&position, &small), Outcome::Unknown(Limit::Memory));
}

/// The token is looked at wherever work is, so what stops for one stops as soon for the other.
#[test]
fn every_long_task_stops_for_the_token_and_after_a_little_work() {
    let token = CancelToken::new();
    token.cancel();
    let room = start(
        "#########\n#       #\n# $ $ $ #\n# . . . #\n# $ .   #\n#   @   #\n#       #\n#########",
    );
    let generator = Generator::new(1, Difficulty::Hard).boxes(8).effort(100);
    for (options, limit, error) in [
        (
            Options::new().cancel_token(token),
            Limit::Cancelled,
            GenerateError::Cancelled,
        ),
        (
            Options::new().work_limit(5000),
            Limit::Work,
            GenerateError::Stopped(Limit::Work),
        ),
    ] {
        for position in [&room, &start(WAREHOUSE)] {
            let moves = solve(position, &Options::new()).into_solution().unwrap();
            assert_eq!(
                Rating::within(position.level(), &moves, &options),
                Ok(Err(limit))
            );
            let shorter = optimize(position, &moves, Metric::Moves, &options).unwrap();
            assert_eq!(shorter.limit(), Some(limit));
        }
        assert_eq!(make_harder(room.level(), &options), Err(limit.into()));
        assert_eq!(
            place_boxes(&room.level().board(), &options),
            Err(limit.into())
        );
        assert_eq!(
            generator.level_within(1, &options, |_| ControlFlow::Continue(())),
            Err(error)
        );
    }
}

const DEPOT: &str = "\
#############
#...#   ##  #
#...#  $    #
#...$$#### ##
#  #  # $   #
#  #  # #   #
##$  $  $ $##
#     ###$  #
#   ##### @ #
#####   #####";

#[test]
fn ideas_that_a_limit_leaves_unproved_are_true_of_one_solution() {
    let explainer = Explainer::new(&start(DEPOT));
    let stopped = explainer.run(&Options::new().work_limit(0));
    assert_eq!(stopped, Err(ExplainError::Stopped(Limit::Work)));

    let solution = solve(&start(DEPOT), &Options::new())
        .into_solution()
        .unwrap();
    let ideas = explainer
        .knowing(&solution)
        .run(&Options::new().work_limit(4_000_000))
        .unwrap();
    let unproved = ideas.iter().find(|idea| !idea.is_proved()).unwrap();
    assert!(unproved.to_string().starts_with("One way"));
}
