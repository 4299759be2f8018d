//! The solver never lies: it agrees with exhaustive search on thousands of small positions.

mod ideas;
mod oracle;
mod refuting;

use oracle::{fewest, random_position};
use sokoban_core::{Metric, Moves, Position};
use sokoban_solver::{Deadlocks, Options, Outcome, optimize, solve};

fn count(moves: &Moves, metric: Metric) -> usize {
    match metric {
        Metric::Moves => moves.score().moves(),
        Metric::Pushes => moves.score().pushes(),
    }
}

fn solution(position: &Position, options: &Options) -> Option<Moves> {
    match solve(position, options) {
        Outcome::Solved(moves) => Some(position.to_level().verify(&moves).unwrap()),
        Outcome::Unsolvable => None,
        Outcome::Unknown(limit) => panic!("{limit} on {position:?}"),
    }
}

#[test]
fn verdicts_and_deadlocks_agree_with_exhaustive_search() {
    let (mut winnable, mut lost, mut flagged, mut solved_starts) = (0, 0, 0, 0);
    for position in (0..4000).map(random_position) {
        let can_win = fewest(&position, Metric::Pushes).is_some();
        assert_eq!(
            solution(&position, &Options::new()).is_some(),
            can_win,
            "{position:?}"
        );

        let deadlock = Deadlocks::new(position.level()).check(&position);
        if let Some(deadlock) = &deadlock {
            assert!(
                !can_win && !position.is_solved(),
                "{deadlock:?} in {position:?}"
            );
            assert!(
                deadlock
                    .boxes()
                    .iter()
                    .all(|square| position.has_box(*square))
            );
        }
        winnable += usize::from(can_win);
        lost += usize::from(!can_win);
        flagged += usize::from(deadlock.is_some());
        solved_starts += usize::from(can_win && position.is_solved());
    }
    assert!(winnable > 1000 && lost > 1000 && flagged > 300 && solved_starts > 100);
}

#[test]
fn optimal_solutions_are_as_short_as_exhaustive_search_finds() {
    for position in (10_000..11_500).map(random_position) {
        for metric in Metric::ALL {
            let found = solution(&position, &Options::new().optimal(metric));
            let found = found.map(|moves| count(&moves, metric));
            assert_eq!(found, fewest(&position, metric), "{metric} in {position:?}");
        }
    }
}

#[test]
fn several_threads_give_the_same_verdicts() {
    for position in (20_000..20_300).map(random_position) {
        let can_win = fewest(&position, Metric::Pushes).is_some();
        assert_eq!(
            solution(&position, &Options::new().threads(3)).is_some(),
            can_win
        );
    }
}

#[test]
fn the_optimizer_never_returns_a_worse_solution_and_proves_the_best() {
    let mut tried = 0;
    for position in (30_000..30_400).map(random_position) {
        let Some(moves) = solution(&position, &Options::new()) else {
            continue;
        };
        for metric in Metric::ALL {
            let shorter = optimize(&position, &moves, metric, &Options::new()).unwrap();
            assert!(shorter.is_best(), "{position:?}");
            let shorter = position.to_level().verify(shorter.moves()).unwrap();
            assert!(
                !moves.score().beats(shorter.score(), metric),
                "{position:?}"
            );
            tried += 1;
            assert_eq!(
                Some(count(&shorter, metric)),
                fewest(&position, metric),
                "{position:?}"
            );
        }
    }
    assert!(tried > 200, "{tried}");
}
