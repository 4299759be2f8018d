//! Lets the strategies take turns, on one thread or several.
//!
//! Turns are counted in work and not in time, so one thread does the same on every run.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::strategy::{self, Status, Strategy};
use super::{Line, Problem, Tools};
use crate::Limit;
use crate::meter::{Meter, Metered};

const SHORTEST_TURN: u64 = 20_000;
const LONGEST_TURN: u64 = 2_000_000;

/// A solution, or none if it is proved that there is none.
type Answer = Option<Line>;

struct Runner<'a> {
    strategy: Box<dyn Strategy + 'a>,
    spent: u64,
}

/// The strategies that no thread is running.
struct Bench<'a> {
    waiting: Mutex<Vec<Runner<'a>>>,
    memory_each: usize,
}

pub(super) fn search(
    problem: &Problem,
    threads: usize,
    memory: usize,
    meter: &Meter,
) -> Metered<Answer> {
    let strategies = strategy::all(problem, threads);
    let threads = threads.min(strategies.len());
    let tool_memory = memory / 8 / threads;
    let bench = Bench {
        memory_each: (memory - memory / 8) / strategies.len(),
        waiting: Mutex::new(
            strategies
                .into_iter()
                .map(|strategy| Runner { strategy, spent: 0 })
                .collect(),
        ),
    };
    let work = || {
        let mut tools = Tools::new(problem, tool_memory, meter.fork());
        let answer = bench.take_turns(&mut tools);
        if answer.is_ok() {
            tools.meter.end_search();
        }
        answer
    };
    thread::scope(|scope| {
        // A thread that the system refuses only leaves more turns to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work();
        others.into_iter().fold(own, |known, other| {
            let other = other
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            // A thread is out of memory once nothing is left for it, while others may go on.
            if other.is_ok() || matches!(known, Err(Limit::Memory)) {
                other
            } else {
                known
            }
        })
    })
}

impl<'a> Bench<'a> {
    fn take_turns(&self, tools: &mut Tools) -> Metered<Answer> {
        'turns: while let Some(mut runner) = self.next_runner() {
            let began = tools.meter.work();
            let length = (runner.spent / 8).clamp(SHORTEST_TURN, LONGEST_TURN);
            while tools.meter.work() - began < length {
                match runner.strategy.step(tools)? {
                    Status::Solved(line) => return Ok(Some(line)),
                    Status::Unsolvable => return Ok(None),
                    Status::Searching => tools.meter.spend(1)?,
                }
                if runner.strategy.memory() > self.memory_each && !runner.strategy.start_over() {
                    continue 'turns;
                }
            }
            runner.spent += tools.meter.work() - began;
            self.waiting().push(runner);
        }
        Err(Limit::Memory)
    }

    fn next_runner(&self) -> Option<Runner<'a>> {
        let mut waiting = self.waiting();
        let least_served = (0..waiting.len()).min_by_key(|index| waiting[*index].spent)?;
        Some(waiting.remove(least_served))
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Runner<'a>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
