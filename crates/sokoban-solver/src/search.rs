//! Solving: from a position to an outcome.

mod answer;
mod best_first;
mod carrier;
mod explorer;
mod line;
mod mend;
mod schedule;
#[cfg(test)]
mod soundness;
mod strategy;
mod two_ended;

use std::num::NonZero;
use std::{fmt, thread};

use sokoban_core::{Metric, Moves, Position};

use crate::meter::{Meter, Metered};
use crate::problem::{BYTES_PER_SPOT, Problem};
use crate::space::Floor;
use crate::{Limit, Options, Outcome, Progress};
use line::{Line, Solution};
use schedule::Schedule;

/// Looks for moves that win from `position`.
///
/// A win takes at least one push, so a position with every box on a goal has to be taken
/// apart and put back. Setting up costs tens of microseconds on a small level.
///
/// ```
/// use sokoban_core::Level;
/// use sokoban_solver::{Options, Outcome, solve};
///
/// let level: Level = "#@$ .#".parse()?;
/// assert_eq!(solve(&level.start(), &Options::new()), Outcome::Solved("RR".parse()?));
///
/// let level: Level = "#$@ .#".parse()?;
/// assert_eq!(solve(&level.start(), &Options::new()), Outcome::Unsolvable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, options: &Options) -> Outcome {
    Search::new(position).run(options)
}

/// A search that can be stopped and taken up again, on any thread. Between runs it keeps its
/// tables, and so its memory.
///
/// ```
/// use sokoban_solver::{Level, Limit, Options, Outcome, Search};
///
/// let level: Level = "#@$ .#".parse()?;
/// let mut search = Search::new(&level.start());
///
/// assert_eq!(search.run(&Options::new().work_limit(0)), Outcome::Unknown(Limit::Work));
/// assert_eq!(search.run(&Options::new()), Outcome::Solved("RR".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    position: Position,
    progress: Progress,
    /// What the last run wanted the fewest of.
    optimal: Option<Metric>,
    tables: Option<Tables>,
    /// A solution that is found, but not yet turned into moves.
    found: Option<Solution>,
    verdict: Option<Outcome>,
}

self_cell::self_cell!(
    struct Tables {
        owner: Problem,
        #[not_covariant]
        dependent: Schedule,
    }
);

impl Search {
    /// A search from `position` that has done no work yet.
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            progress: Progress::default(),
            optimal: None,
            tables: None,
            found: None,
            verdict: None,
        }
    }

    /// Searches on from where the last run stopped, as [`solve`] does from the start.
    ///
    /// The limits on time and work count from now, and progress reports from the first run.
    /// Any option may differ from the last run's, but a change of [`Options::optimal`] starts
    /// over. Once the position is solved or proved lost, each run returns that at once.
    pub fn run(&mut self, options: &Options) -> Outcome {
        if self.optimal != options.optimal {
            *self = Self {
                optimal: options.optimal,
                ..Self::new(&self.position)
            };
        }
        if let Some(verdict) = &self.verdict {
            return verdict.clone();
        }
        let mut meter = Meter::after(self.progress, options);
        let answer = self.advance(options, &mut meter);
        self.progress = meter.progress();
        let verdict = match answer {
            Ok(moves) => moves.map_or(Outcome::Unsolvable, Outcome::Solved),
            Err(limit) => return Outcome::Unknown(limit),
        };
        (self.tables, self.found) = (None, None);
        self.verdict.insert(verdict).clone()
    }

    /// The position that it searches from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What all runs so far have done together.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    fn advance(&mut self, options: &Options, meter: &mut Meter) -> Metered<Option<Moves>> {
        meter.check()?;
        let tables = match &mut self.tables {
            Some(tables) => tables,
            none => {
                let floor = Floor::new(self.position.level());
                let start = floor.state(&self.position);
                let problem = Problem::new(floor, start, options.memory, meter)?;
                none.insert(Tables::new(problem, |problem| Schedule::new(problem)))
            }
        };
        if self.found.is_none() {
            self.found = tables.with_dependent_mut(|problem, schedule| {
                let buffers = problem.floor.spots() * BYTES_PER_SPOT;
                let threads = thread_count(options).min(options.memory / 2 / buffers);
                if threads == 0 {
                    return Err(Limit::Memory);
                }
                schedule.fill_up(match options.optimal {
                    Some(metric) => vec![strategy::optimal(problem, metric)],
                    None => strategy::all(problem, threads),
                });
                let memory = options.memory - threads * buffers;
                let shared =
                    memory / 8 + options.optimal.map_or(problem.crossroads.memory(), |_| 0);
                let pool = memory.saturating_sub(shared);
                schedule.run(threads, pool, meter)
            })?;
        }
        let Some(found) = &self.found else {
            return Ok(None);
        };
        meter.lift_work_limit();
        answer::finish(found, &self.position, tables.borrow_owner(), options, meter).map(Some)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("position", &self.position)
            .field("progress", &self.progress)
            .field("verdict", &self.verdict)
            .finish_non_exhaustive()
    }
}

fn thread_count(options: &Options) -> usize {
    match options.threads {
        0 => thread::available_parallelism().map_or(1, NonZero::get),
        threads => threads,
    }
}
