//! Making one generated level.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Metric, Moves};
use sokoban_solver::generator::{Difficulty, Generator};
use sokoban_solver::{Options, optimize};

/// The work spent on shortening the par. It is not time, so that everyone gets the same par.
const PAR_WORK: u64 = 2_000_000;

#[derive(Debug, Serialize, Deserialize)]
pub struct Generated {
    pub level: Level,
    pub par: Moves,
}

/// Makes the first level of `seed`, as `sokoban-cli generate` would.
pub(super) fn generate(
    seed: u64,
    difficulty: Difficulty,
    options: Options,
    progress: impl Fn(u8),
) -> Option<Generated> {
    let mut reported = 0;
    let made = Generator::new(seed, difficulty).level_within(1, &options, |so_far| {
        if std::mem::replace(&mut reported, so_far.percent()) != so_far.percent() {
            progress(so_far.percent());
        }
        ControlFlow::Continue(())
    });
    let (made, options) = (made.ok()?, options.work_limit(PAR_WORK));
    let level = made.level().clone();
    let par = optimize(&level.start(), made.solution(), Metric::Moves, &options)
        .ok()?
        .into_moves();
    Some(Generated { level, par })
}
