//! The editor's thinking: whether a draft can be won, in how few moves, and what would improve it.

use std::time::Duration;

use sokoban_core::{Draft, Level, Metric, Moves, Square, Tile};
use sokoban_solver::generator::{Rating, make_harder, place_boxes};
use sokoban_solver::{CancelToken, Deadlocks, Options, Outcome, optimize, solve};

use crate::context::Reply;
use crate::context::editing::{Finding, StudyJob, Verdict};

/// Work, unlike time, gives a draft the same verdict on a busy machine. A million is some 40 ms.
const VERDICT_WORK: u64 = 250_000_000;
const SHORTENING_WORK: u64 = 10_000_000;
const PROOF_WORK: u64 = 50_000_000;
/// Shared by the searches for a box to blame, which are one for each box and goal.
const BLAME_WORK: u64 = 50_000_000;
const MOST_BOXES_TO_BLAME: usize = 12;
const SUGGESTING_TIME: Duration = Duration::from_secs(3);

pub(super) fn carry_out(job: StudyJob) {
    let suggesting = |cancel| options(cancel).time_limit(SUGGESTING_TIME);
    match job {
        StudyJob::Judge(level, known, reply) if is_wanted(&reply) => judge(&level, &known, &reply),
        StudyJob::Rate(level, moves, reply) if is_wanted(&reply) => {
            if let Ok(rating) = Rating::of(&level, &moves) {
                reply.finish(rating);
            }
        }
        StudyJob::MakeHarder(level, reply) if is_wanted(&reply) => {
            reply.send(make_harder(&level, &suggesting(reply.cancel_token())));
        }
        StudyJob::PlaceBoxes(board, reply) if is_wanted(&reply) => {
            let placed = place_boxes(&board, &suggesting(reply.cancel_token()));
            reply.send(placed.map(|placed| vec![placed]));
        }
        _ => {}
    }
}

fn is_wanted<T>(reply: &Reply<T>) -> bool {
    !reply.cancel_token().is_cancelled()
}

fn options(cancel: &CancelToken) -> Options {
    Options::new().cancel_token(cancel.clone())
}

/// Tells each thing as soon as it is known, the verdict first.
fn judge(level: &Level, known: &[Moves], reply: &Reply<Finding>) {
    let tell = |verdict| reply.send(Finding::Verdict(verdict));
    let (start, cancel) = (level.start(), reply.cancel_token());
    let deadlocks = Deadlocks::new(level);
    reply.send(Finding::DeadSquares(deadlocks.dead_squares().collect()));

    let wins = known.iter().filter_map(|moves| level.verify(moves).ok());
    let outcome = match wins.min_by_key(|moves| moves.len()) {
        Some(moves) => Outcome::Solved(moves),
        None => match deadlocks.check(&start) {
            Some(deadlock) => {
                let goals = deadlock.squares().iter().filter(|at| level.is_goal(**at));
                let squares = deadlock.boxes().iter().chain(goals).copied().collect();
                return tell(Verdict::Deadlocked(deadlock.kind(), squares));
            }
            None => solve(&start, &options(cancel).work_limit(VERDICT_WORK)),
        },
    };
    let mut moves = match outcome {
        Outcome::Solved(moves) => moves,
        Outcome::Unknown(_) => return tell(Verdict::Unknown),
        Outcome::Unsolvable => {
            tell(Verdict::Exhausted(Vec::new()));
            return tell(Verdict::Exhausted(boxes_to_blame(level, cancel)));
        }
    };

    let solvable = |moves, is_shortest| tell(Verdict::Solvable { moves, is_shortest });
    solvable(moves.clone(), false);
    let shortening = options(cancel).work_limit(SHORTENING_WORK);
    if let Ok(shorter) = optimize(&start, &moves, Metric::Moves, &shortening) {
        moves = shorter.into_moves();
        solvable(moves.clone(), false);
    }
    let proving = options(cancel)
        .work_limit(PROOF_WORK)
        .optimal(Metric::Moves);
    if let Outcome::Solved(shortest) = solve(&start, &proving) {
        let is_better = shortest.score().beats(moves.score(), Metric::Moves);
        solvable(if is_better { shortest } else { moves }, true);
    }
}

/// The boxes without each of which, and one goal, the level could be won.
fn boxes_to_blame(level: &Level, cancel: &CancelToken) -> Vec<Square> {
    let count = level.box_count();
    let limits = options(cancel).work_limit(BLAME_WORK / (count * count) as u64);
    let wins_without = |taken: Square, goal: Square| {
        let mut draft = Draft::from(level);
        draft.erase(taken);
        let left = match draft.tile(goal) {
            Tile::BoxOnGoal => Tile::Box,
            Tile::PlayerOnGoal => Tile::Player,
            _ => Tile::Floor,
        };
        let rest = draft
            .set(goal, left)
            .ok()
            .and_then(|()| draft.to_level().ok());
        rest.is_none_or(|rest| {
            rest.start().is_solved() || matches!(solve(&rest.start(), &limits), Outcome::Solved(_))
        })
    };
    let boxes = level.boxes().filter(|_| count <= MOST_BOXES_TO_BLAME);
    boxes
        .filter(|taken| level.goals().any(|goal| wins_without(*taken, goal)))
        .collect()
}
