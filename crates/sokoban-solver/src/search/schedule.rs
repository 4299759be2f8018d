//! Lets the strategies take turns, on one thread or several, in one pool of memory.
//!
//! Turns are counted in work and not in time, so one thread does the same on every run.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Solution;
use super::strategy::{Status, Strategy};
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::problem::{Problem, Tools};

/// The work of a turn, which grows with what the strategy has had. Short turns let the
/// right strategy finish an easy level, and long ones keep its tables in the cache.
const TURN: RangeInclusive<u64> = 20_000..=2_000_000;
/// The work allowed for ending a step after a limit is reached: 4 ms, which few steps take.
const GRACE: u64 = 100_000;
/// A strategy that fills its memory in less work than this has too little to get anywhere.
const CRAMPED: u64 = 300_000;
/// How often that may happen before the search ends. With no limit on time or work every
/// shortage counts, so that a search always ends.
const MAX_SETBACKS: usize = 64;

/// A solution, or none if it is proved that there is none.
pub(super) type Answer = Option<Solution>;

/// The strategies of a search, as they wait for their turns.
pub(super) struct Schedule<'a> {
    problem: &'a Problem,
    waiting: Vec<Runner<'a>>,
    /// How many strategies it has taken on, those that gave up included.
    added: usize,
}

struct Runner<'a> {
    strategy: Box<dyn Strategy + 'a>,
    /// The work of its finished turns.
    spent: u64,
    /// The work of its present turn, which a limit may have interrupted.
    spent_in_turn: u64,
    spent_when_shrunk: u64,
    /// The memory that the pool has booked for it.
    memory: usize,
}

/// What the threads share while they run.
struct Run<'a> {
    waiting: Mutex<Vec<Runner<'a>>>,
    pool: usize,
    fair_share: usize,
    booked: AtomicUsize,
    setbacks: AtomicUsize,
}

impl<'a> Schedule<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let waiting = Vec::new();
        Self {
            problem,
            waiting,
            added: 0,
        }
    }

    /// Takes on those of `strategies` that lie past the number it has.
    pub fn fill_up(&mut self, strategies: Vec<Box<dyn Strategy + 'a>>) {
        let served = self.waiting.iter().map(Runner::served).min().unwrap_or(0);
        for strategy in strategies.into_iter().skip(self.added) {
            self.added += 1;
            self.waiting.push(Runner {
                spent: served * strategy.share(),
                strategy,
                spent_in_turn: 0,
                spent_when_shrunk: 0,
                memory: 0,
            });
        }
    }

    /// Runs until there is an answer or a limit is reached. It can then be run again.
    pub fn run(&mut self, threads: usize, memory: usize, meter: &Meter) -> Metered<Answer> {
        let threads = threads.min(self.waiting.len());
        let run = Run {
            pool: memory,
            fair_share: memory / self.waiting.len(),
            booked: AtomicUsize::new(self.waiting.iter().map(|runner| runner.memory).sum()),
            setbacks: AtomicUsize::new(0),
            waiting: Mutex::new(std::mem::take(&mut self.waiting)),
        };
        let work = || {
            let mut tools = Tools::new(self.problem, meter.fork(GRACE));
            let answer = run.take_turns(&mut tools);
            tools.meter.check().ok();
            if matches!(answer, Ok(_) | Err(Limit::Memory)) {
                tools.meter.end_search();
            }
            answer
        };
        let answer = if threads > 1 {
            race(threads, work)
        } else {
            work()
        };
        self.waiting = std::mem::take(&mut run.waiting());
        answer
    }
}

impl Runner<'_> {
    fn served(&self) -> u64 {
        self.spent / self.strategy.share()
    }
}

fn race(threads: usize, work: impl Fn() -> Metered<Answer> + Sync) -> Metered<Answer> {
    thread::scope(|scope| {
        // A thread that the system refuses only leaves more turns to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work();
        others.into_iter().fold(own, |known, other| {
            let other = (other.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            // The thread that ends the search knows why. The others were cancelled by it.
            if other.is_ok() || matches!(known, Err(Limit::Cancelled)) {
                other
            } else {
                known
            }
        })
    })
}

impl<'a> Run<'a> {
    fn take_turns(&self, tools: &mut Tools) -> Metered<Answer> {
        while let Some(mut runner) = self.least_served() {
            tools.catch_up();
            match self.take_turn(&mut runner, tools) {
                // Among equals it goes on, so an interrupted turn ends as if nothing had happened.
                Ok(Status::Searching) => self.waiting().insert(0, runner),
                Err(limit) => {
                    self.waiting().insert(0, runner);
                    return Err(limit);
                }
                Ok(Status::GaveUp) => {}
                Ok(Status::Solved(found)) => return Ok(Some(found)),
                Ok(Status::Unsolvable) => return Ok(None),
            }
        }
        // A strategy that never gives up is left, but another thread has it.
        Err(Limit::Cancelled)
    }

    fn least_served(&self) -> Option<Runner<'a>> {
        let mut waiting = self.waiting();
        let least = (0..waiting.len()).min_by_key(|index| waiting[*index].served())?;
        Some(waiting.remove(least))
    }

    fn take_turn(&self, runner: &mut Runner, tools: &mut Tools) -> Metered<Status> {
        let length = (runner.served() / 2).clamp(*TURN.start(), *TURN.end());
        while runner.spent_in_turn < length {
            tools.meter.between_steps()?;
            self.make_room(runner, &tools.meter)?;
            let before = tools.meter.work();
            let status = runner.strategy.step(tools);
            tools.meter.spend(1).ok();
            runner.spent_in_turn += tools.meter.work() - before;
            match status {
                Ok(Status::Searching) => {}
                Ok(status) => return Ok(status),
                Err(limit) => {
                    runner.strategy.start_over();
                    return Err(limit);
                }
            }
        }
        runner.spent += std::mem::take(&mut runner.spent_in_turn);
        Ok(Status::Searching)
    }

    /// When the pool is overdrawn, shrinks the largest strategy if it has more than its share.
    /// One that another thread is running is left to that thread.
    fn make_room(&self, runner: &mut Runner, meter: &Meter) -> Metered {
        if self.book(runner) <= self.pool {
            return Ok(());
        }
        let mut waiting = self.waiting();
        let largest = (waiting.iter_mut().map(|other| (other.memory, other)))
            .filter(|(memory, _)| *memory > runner.memory)
            .max_by_key(|(memory, _)| *memory);
        match largest {
            Some((_, other)) => self.shrink(other, meter),
            None => self.shrink(runner, meter),
        }
    }

    fn shrink(&self, runner: &mut Runner, meter: &Meter) -> Metered {
        if runner.memory <= self.fair_share {
            return Ok(());
        }
        if !runner.strategy.shrink() {
            return Err(Limit::Memory);
        }
        self.book(runner);
        let spent = runner.spent + runner.spent_in_turn;
        let is_cramped = spent - std::mem::replace(&mut runner.spent_when_shrunk, spent) < CRAMPED;
        if (is_cramped || !meter.is_bounded())
            && self.setbacks.fetch_add(1, Relaxed) >= MAX_SETBACKS
        {
            return Err(Limit::Memory);
        }
        Ok(())
    }

    /// Books what `runner` now holds, and returns what all hold.
    fn book(&self, runner: &mut Runner) -> usize {
        let memory = runner.strategy.memory();
        if memory != runner.memory {
            self.booked.fetch_add(memory, Relaxed);
            self.booked
                .fetch_sub(std::mem::replace(&mut runner.memory, memory), Relaxed);
        }
        self.booked.load(Relaxed)
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Runner<'a>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
