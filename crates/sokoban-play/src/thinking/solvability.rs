//! Whether a draft can be won, in how few moves, and if not, which boxes are to blame.

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Metric, Moves, Square};
use sokoban_solver::ideas::culprits;
use sokoban_solver::{DeadlockKind, Deadlocks, Options, Outcome, optimize, solve};

use super::Finding;

/// Work, unlike time, gives a draft the same verdict on a busy machine. A million is some 40 ms.
const VERDICT_WORK: u64 = 250_000_000;
const SHORTENING_WORK: u64 = 10_000_000;
const PROOF_WORK: u64 = 50_000_000;
const BLAME_WORK: u64 = 50_000_000;

#[derive(Debug, Serialize, Deserialize)]
pub enum Solvability {
    Solvable {
        moves: Moves,
        is_shortest: bool,
    },
    /// A test proves it, and these boxes and goals are why.
    Deadlocked(DeadlockKind, Vec<Square>),
    /// A search proves it. These boxes lose by themselves, if any were found to.
    Exhausted(Vec<Square>),
    Unknown,
}

/// Tells each thing as soon as it is known.
pub(super) fn judge(
    level: &Level,
    known: &[Moves],
    options: &Options,
    meanwhile: impl Fn(Finding),
) -> Solvability {
    let tell = |so_far| meanwhile(Finding::Solvability(so_far));
    let (start, deadlocks) = (level.start(), Deadlocks::new(level));
    meanwhile(Finding::DeadSquares(deadlocks.dead_squares().collect()));

    let wins = known.iter().filter_map(|moves| level.verify(moves).ok());
    let outcome = match wins.min_by_key(|moves| moves.len()) {
        Some(moves) => Outcome::Solved(moves),
        None => match deadlocks.check(&start) {
            Some(deadlock) => {
                let goals = deadlock.squares().iter().filter(|at| level.is_goal(**at));
                let squares = deadlock.boxes().iter().chain(goals).copied().collect();
                return Solvability::Deadlocked(deadlock.kind(), squares);
            }
            None => solve(&start, &options.clone().work_limit(VERDICT_WORK)),
        },
    };
    let mut moves = match outcome {
        Outcome::Solved(moves) => moves,
        Outcome::Unknown(_) => return Solvability::Unknown,
        Outcome::Unsolvable => {
            tell(Solvability::Exhausted(Vec::new()));
            let blamed = culprits(&start, &options.clone().work_limit(BLAME_WORK));
            let blamed = blamed.ok().flatten().map(|found| found.boxes().to_vec());
            return Solvability::Exhausted(blamed.unwrap_or_default());
        }
    };

    let solvable = |moves, is_shortest| Solvability::Solvable { moves, is_shortest };
    tell(solvable(moves.clone(), false));
    let shortening = options.clone().work_limit(SHORTENING_WORK);
    if let Ok(shorter) = optimize(&start, &moves, Metric::Moves, &shortening) {
        moves = shorter.into_moves();
        tell(solvable(moves.clone(), false));
    }
    let proving = options.clone().work_limit(PROOF_WORK);
    match solve(&start, &proving.optimal(Metric::Moves)) {
        Outcome::Solved(best) if best.score().beats(moves.score(), Metric::Moves) => {
            solvable(best, true)
        }
        outcome => solvable(moves, matches!(outcome, Outcome::Solved(_))),
    }
}
