//! One turn of the optimizer or the solver on a whole level.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Metric, Moves};
use sokoban_solver::{Aim, Limit, Optimizer, Options, Outcome, Progress, Search};

use crate::Count;
use crate::workshop::State;

/// How often a job tells how it is doing, and so how often a gain is stored.
const BEAT: Duration = Duration::from_millis(250);
const SOLVING_MEMORY: usize = 512 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub struct Optimizing {
    pub level: Level,
    pub solution: Moves,
    /// The solutions to borrow from.
    pub others: Vec<Moves>,
    pub count: Count,
    pub pushes: Option<Range<usize>>,
    pub time: Duration,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Solving {
    pub level: Level,
    pub optimal: Option<Metric>,
    pub uses_all_cores: bool,
    pub time: Duration,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Worked {
    Searching {
        positions: u64,
    },
    /// The optimizer's best so far.
    Better(Moves),
    Ended(Option<Moves>, State),
}

impl Count {
    pub fn aim(self) -> Aim {
        match self {
            Self::Moves => Aim::Moves,
            Self::Pushes => Aim::Pushes,
            Self::BoxLines | Self::BoxChanges | Self::PushingSessions => Aim::BoxLines,
        }
    }
}

impl Optimizing {
    pub(super) fn work(
        self,
        options: Options,
        tell: impl Fn(Worked) + Send + Sync + 'static,
    ) -> Option<Worked> {
        let mut optimizer = Optimizer::new(self.count.aim());
        optimizer = (self.others.iter()).fold(optimizer, |optimizer, other| optimizer.also(other));
        if let Some(pushes) = self.pushes.clone() {
            optimizer = optimizer.pushes(pushes);
        }
        let untold = Arc::new(Mutex::new(None));
        let latest = untold.clone();
        let options = on_beat(options.time_limit(self.time), move |progress| {
            let better = untold.lock().unwrap_or_else(PoisonError::into_inner).take();
            tell(better.map_or(searching(progress), Worked::Better));
        });
        let note = |better: &Moves| {
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(better.clone());
        };
        let found =
            (optimizer.run_telling(&self.level.start(), &self.solution, &options, note)).ok()?;
        let state = match found.limit() {
            _ if found.is_best() => State::Proved,
            Some(Limit::Memory) => State::OutOfMemory,
            _ => State::Open,
        };
        Some(Worked::Ended(Some(found.into_moves()), state))
    }
}

impl Solving {
    /// It goes on with the `unfinished` search if that is of this level, and may leave its own.
    pub(super) fn work(
        self,
        unfinished: &mut Option<Search>,
        options: Options,
        tell: impl Fn(Worked) + Send + Sync + 'static,
    ) -> Worked {
        let start = self.level.start();
        let earlier = unfinished
            .take()
            .filter(|search| *search.position() == start);
        let mut search = earlier.unwrap_or_else(|| Search::new(&start));
        let mut options = on_beat(options, move |progress| tell(searching(progress)))
            .time_limit(self.time)
            .memory_limit(SOLVING_MEMORY)
            .threads(usize::from(!self.uses_all_cores));
        if let Some(metric) = self.optimal {
            options = options.optimal(metric);
        }
        match search.run(&options) {
            Outcome::Solved(moves) if self.optimal.is_some() => {
                Worked::Ended(Some(moves), State::Proved)
            }
            Outcome::Solved(moves) => Worked::Ended(Some(moves), State::Solved),
            Outcome::Unsolvable => Worked::Ended(None, State::Unsolvable),
            Outcome::Unknown(Limit::Memory) => Worked::Ended(None, State::OutOfMemory),
            Outcome::Unknown(limit) => {
                *unfinished = (limit == Limit::Time).then_some(search);
                Worked::Ended(None, State::Open)
            }
        }
    }
}

fn searching(progress: &Progress) -> Worked {
    Worked::Searching {
        positions: progress.positions(),
    }
}

fn on_beat(options: Options, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Options {
    let due = Mutex::new(Duration::ZERO);
    options.on_progress(move |progress| {
        let mut due = due.lock().unwrap_or_else(PoisonError::into_inner);
        if progress.elapsed() >= *due {
            *due = progress.elapsed() + BEAT;
            listener(progress);
        }
    })
}
