//! Generated levels are sound, varied and repeatable.

use std::collections::HashSet;
use std::ops::ControlFlow;

use sokoban_core::{Level, Orientation, Tile};
use sokoban_solver::generator::{Difficulty, GenerateError, Generated, Generator, Rating, Style};
use sokoban_solver::{Options, Outcome, solve};

fn easy() -> Generator {
    Generator::new(1, Difficulty::Easy)
}

fn series(generator: Generator, count: u64) -> impl Iterator<Item = Generated> {
    (1..=count).map(move |number| generator.level(number).unwrap())
}

fn levels(style: Style) -> impl Iterator<Item = Level> {
    series(easy().style(style), 3).map(|made| made.level().clone())
}

#[test]
fn a_level_comes_with_a_solution_and_the_difficulty_asked_for() {
    for (difficulty, count) in Difficulty::ALL.into_iter().zip([8, 2, 1]) {
        for made in series(Generator::new(2, difficulty), count) {
            let (level, solution) = (made.level(), made.solution());
            assert_eq!(level.verify(solution).as_ref(), Ok(solution));
            assert!(difficulty.points().contains(&made.rating().points()));
            assert_eq!(made.rating().difficulty(), difficulty);
            assert_eq!(Rating::of(level, solution), Ok(made.rating()));
        }
    }
}

/// A change here gives players different puzzles of the day, so it needs a new version.
#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let board = easy().level(1).unwrap().level().to_string();
    #[rustfmt::skip]
    let expected = [
        " #######",
        "##     ##",
        "# $ # $ #",
        "#.$ # $.#",
        "#.# @ #.#",
        "#########",
    ];
    assert_eq!(board, expected.join("\n"));
}

#[test]
fn seeds_and_numbers_give_different_levels() {
    let both = series(easy(), 6).chain(series(Generator::new(2, Difficulty::Easy), 6));
    let fingerprints: HashSet<_> = both.map(|made| made.level().fingerprint()).collect();
    assert_eq!(fingerprints.len(), 12);
}

#[test]
fn no_box_can_stay_where_it_starts() {
    let mut tried = 0;
    for made in series(easy().boxes(3).style(Style::Symmetric), 6) {
        let text = made.level().to_string();
        for (place, _) in text.match_indices(Tile::BoxOnGoal.to_char()) {
            let walled = format!("{}#{}", &text[..place], &text[place + 1..]);
            // The wall may cut boxes off from the player, which is no way to win either.
            let level = walled
                .parse::<Level>()
                .ok()
                .filter(|level| level.box_count() == 2);
            if let Some(level) = level {
                assert_eq!(solve(&level.start(), &Options::new()), Outcome::Unsolvable);
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
}

#[test]
fn the_number_of_boxes_can_be_chosen_within_limits() {
    for boxes in [2, 5] {
        let made = easy().boxes(boxes).level(1).unwrap();
        assert_eq!(made.level().box_count(), boxes as usize);
    }
    for boxes in [0, 1, 9, u32::MAX] {
        assert_eq!(
            easy().boxes(boxes).level(1),
            Err(GenerateError::BoxCount(boxes))
        );
    }
}

#[test]
fn a_packing_level_starts_with_every_goal_empty() {
    assert!(levels(Style::Packing).all(|level| level.start().boxes_on_goals() == 0));
}

#[test]
fn a_symmetric_level_looks_the_same_turned_but_for_the_player() {
    let unmanned = |text: String| text.replace('@', " ").replace('+', ".");
    for level in levels(Style::Symmetric) {
        let views =
            Orientation::ALL.map(|way| unmanned(way.turn_board(&level.board()).to_string()));
        assert!(HashSet::from(views).len() < 8, "{level:?}");
    }
}

#[test]
fn progress_rises_and_watching_changes_nothing() {
    let mut seen = Vec::new();
    let watched = easy().level_with(3, |progress| {
        seen.push((progress.attempt(), progress.percent()));
        ControlFlow::Continue(())
    });
    assert_eq!(watched, easy().level(3));
    assert!(seen.is_sorted());
    assert_eq!((seen[0], seen[seen.len() - 1].1), ((1, 0), 99));
}

#[test]
fn cancelling_stops_at_once() {
    let mut calls = 0;
    let result = Generator::new(1, Difficulty::Hard).level_with(1, |_| {
        calls += 1;
        if calls < 10 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert_eq!((result, calls), (Err(GenerateError::Cancelled), 10));
}

#[test]
fn difficulties_and_styles_are_words() {
    for difficulty in Difficulty::ALL {
        assert_eq!(difficulty.to_string().parse(), Ok(difficulty));
    }
    assert_eq!("Tiny".parse(), Ok(Style::Tiny));
    assert!("brutal".parse::<Difficulty>().is_err() && "".parse::<Style>().is_err());
}
