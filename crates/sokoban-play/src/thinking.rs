//! The one way to ask the solver. A job and its findings are plain data, so that they can cross
//! to a thread or to a browser's worker.

mod generating;
mod reviewing;
mod solvability;
mod statement;
mod working;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sokoban_core::{Board, Level, Moves, Square};
use sokoban_solver::generator::{
    Difficulty, Hardener, Rating, SuggestError, Suggestion, make_harder, place_boxes,
};
use sokoban_solver::ideas::{Explainer, Idea};
use sokoban_solver::{CancelToken, Deadlocks, Options, Search};

pub use self::generating::Generated;
pub use self::solvability::Solvability;
pub use self::statement::{Statement, Truth};
pub use self::working::{Optimizing, Solving, Worked};
use crate::coach::{Adviser, Answer, Question};

const SUGGESTING_TIME: Duration = Duration::from_secs(3);
/// Half a second, as it is spent after each edit.
const IDEAS_WORK: u64 = 12_000_000;

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Coach(Question),
    Optimize(Optimizing),
    Solve(Solving),
    /// A short way that stays close to a solution, to review that against.
    Shorten {
        level: Level,
        solution: Moves,
    },
    DeadSquares {
        level: Level,
        in_reverse: bool,
    },
    /// Whether a draft can be won. The `known` moves may win it, which saves a search.
    Judge {
        level: Level,
        known: Vec<Moves>,
    },
    Rate {
        level: Level,
        solution: Moves,
    },
    Explain {
        level: Level,
        solution: Moves,
    },
    /// Whether a solution does without an author's idea.
    Avoid(Level, Statement),
    MakeHarder(Level),
    /// About a second more of it.
    Harden(Box<Hardener>),
    PlaceBoxes(Board),
    Generate {
        seed: u64,
        difficulty: Difficulty,
    },
}

/// A [`Thinker`] that remembers from one job to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// It knows the level.
    Coach,
    /// It has the unfinished search.
    Search,
}

impl Job {
    /// Where it should wait its turn. Any other job waits for none.
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Self::Coach(_) => Some(Seat::Coach),
            Self::Solve(_) => Some(Seat::Search),
            _ => None,
        }
    }
}

/// A job may give several, and each takes the place of the last of its kind.
#[derive(Debug, Serialize, Deserialize)]
pub enum Finding {
    Coach(Answer),
    Worked(Worked),
    /// In reading order.
    DeadSquares(Vec<Square>),
    Solvability(Solvability),
    Rating(Rating),
    Suggestions(Result<Vec<Suggestion>, SuggestError>),
    Ideas(Vec<Idea>),
    Truth(Truth),
    Hardened(Result<Box<Hardener>, SuggestError>),
    Percent(u8),
    Generated(Option<Generated>),
}

#[derive(Debug, Default)]
pub struct Thinker {
    adviser: Adviser,
    unfinished: Option<Search>,
}

impl Thinker {
    /// Returns the last finding, and tells `meanwhile` of those before it.
    pub fn work(
        &mut self,
        job: Job,
        cancel: &CancelToken,
        meanwhile: impl Fn(Finding) + Clone + Send + Sync + 'static,
    ) -> Option<Finding> {
        let options = Options::new().cancel_token(cancel.clone());
        let suggesting = options.clone().time_limit(SUGGESTING_TIME);
        Some(match job {
            _ if cancel.is_cancelled() => {
                self.unfinished = None;
                return None;
            }
            Job::Optimize(job) => {
                Finding::Worked(job.work(options, move |news| meanwhile(Finding::Worked(news)))?)
            }
            Job::Solve(job) => {
                let tell = move |news| meanwhile(Finding::Worked(news));
                Finding::Worked(job.work(&mut self.unfinished, options, tell))
            }
            Job::Shorten { level, solution } => {
                // A browser's worker learns that it is cancelled only when it tells something.
                let beat =
                    move |_: &_| meanwhile(Finding::Worked(Worked::Searching { positions: 0 }));
                Finding::Worked(reviewing::better_way(
                    &level,
                    &solution,
                    &options.on_progress(beat),
                )?)
            }
            Job::Coach(question) => {
                let meanwhile = move |answer| meanwhile(Finding::Coach(answer));
                Finding::Coach(self.adviser.answer(question, cancel, meanwhile))
            }
            Job::DeadSquares { level, in_reverse } => Finding::DeadSquares(match in_reverse {
                true => sokoban_path::reverse_dead_squares(&level).iter().collect(),
                false => Deadlocks::new(&level).dead_squares().collect(),
            }),
            Job::Judge { level, known } => {
                Finding::Solvability(solvability::judge(&level, &known, &options, meanwhile))
            }
            Job::Rate { level, solution } => {
                Finding::Rating(Rating::within(&level, &solution, &options).ok()?.ok()?)
            }
            Job::MakeHarder(level) => Finding::Suggestions(make_harder(&level, &suggesting)),
            Job::Explain { level, solution } => {
                let explainer = Explainer::new(&level.start()).knowing(&solution);
                Finding::Ideas(explainer.run(&options.work_limit(IDEAS_WORK)).ok()?)
            }
            Job::Avoid(level, statement) => Finding::Truth(statement.test(&level, options)),
            Job::Harden(mut hardener) => {
                Finding::Hardened(hardener.run(&options).map(|()| hardener))
            }
            Job::PlaceBoxes(board) => {
                Finding::Suggestions(place_boxes(&board, &suggesting).map(|placed| vec![placed]))
            }
            Job::Generate { seed, difficulty } => {
                let progress = |percent| meanwhile(Finding::Percent(percent));
                Finding::Generated(generating::generate(seed, difficulty, options, progress))
            }
        })
    }
}
