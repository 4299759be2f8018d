//! Optimizing or solving until stopped, as a chain of jobs that go round the levels.

use std::ops::Range;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Metric, Moves};

use crate::record::tag_of;
use crate::thinking::{Job, Optimizing, Solving, Worked};
use crate::{Aid, Count, Counts, Kept, Provenance, Record};

/// A level's first turn. One that brings nothing doubles the next, or that would only repeat it.
const FIRST_TURN: Duration = Duration::from_secs(2);
/// How many further solutions the optimizer borrows from. Each makes every vicinity larger.
const MOST_OTHERS: usize = 7;
/// A level whose worker dies so often is given up.
const MOST_LOST_JOBS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Fewer(Count),
    AnySolution,
    /// A solution that is proved to have the fewest.
    Proved(Metric),
}

#[derive(Debug)]
pub struct Run {
    pub goal: Goal,
    pub tasks: Vec<Task>,
    /// The index of the one whose turn it is, or was last.
    pub current: Option<usize>,
    uses_all_cores: bool,
    began: SystemTime,
    is_job_out: bool,
}

/// The work on one level.
#[derive(Clone, Debug)]
pub struct Task {
    pub level: Level,
    /// Its place in its collection, if it has one.
    pub index: Option<usize>,
    /// Those of the solution that it set out from, and of the best since.
    pub before: Option<Counts>,
    pub best: Option<Counts>,
    pub state: State,
    /// How many positions its search has been through.
    pub positions: u64,
    /// What the next job starts from.
    moves: Moves,
    others: Vec<Moves>,
    /// How many pushes are left alone at the start and at the end.
    margins: Option<[usize; 2]>,
    /// It makes the tag of its results.
    identity: u32,
    turn: Duration,
    has_gained_this_turn: bool,
    lost_jobs: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Open,
    /// Nothing can be better, within the range if there is one.
    Proved,
    Solved,
    Unsolvable,
    OutOfMemory,
}

impl Goal {
    pub const ALL: [Self; 6] = [
        Self::Fewer(Count::Moves),
        Self::Fewer(Count::Pushes),
        Self::Fewer(Count::BoxLines),
        Self::AnySolution,
        Self::Proved(Metric::Moves),
        Self::Proved(Metric::Pushes),
    ];

    /// What its results are compared by.
    pub fn count(self) -> Count {
        match self {
            Self::Fewer(count) => count,
            Self::AnySolution => Count::Moves,
            Self::Proved(metric) => metric.into(),
        }
    }
}

impl Task {
    /// The work on `level` from `solution`, if there is one.
    pub fn new(level: Level, solution: Option<&Moves>) -> Self {
        let (counts, moves) = (
            solution.map(Counts::of),
            solution.cloned().unwrap_or_default(),
        );
        Self {
            level,
            index: None,
            before: counts,
            best: counts,
            state: State::Open,
            positions: 0,
            identity: tag_of(moves.to_string().as_bytes()),
            moves,
            others: Vec::new(),
            margins: None,
            turn: FIRST_TURN,
            has_gained_this_turn: false,
            lost_jobs: 0,
        }
    }

    /// The work that `goal` calls for on a level with this `record`, if any.
    pub fn of_record(level: Level, record: &Record, goal: Goal) -> Option<Self> {
        let best = record.best_kept(Aid::Helped, goal.count());
        let task = Self::new(level, best.map(|kept| &kept.moves));
        match goal {
            Goal::Fewer(count) => best.map(|_| task.borrowing(record, count)),
            Goal::AnySolution => best.is_none().then_some(task),
            Goal::Proved(_) => Some(task),
        }
    }

    /// It may take the best parts of the other solutions in `record`.
    #[must_use]
    pub fn borrowing(mut self, record: &Record, count: Count) -> Self {
        let mut others = Vec::from_iter(record.solutions().map(|kept| &kept.moves));
        others.sort_by_cached_key(|moves| Counts::of(moves).rank(count));
        others.dedup();
        let others = others.into_iter().filter(|moves| **moves != self.moves);
        self.others = others.take(MOST_OTHERS).cloned().collect();
        self
    }

    /// Only these `pushes` may change.
    #[must_use]
    pub fn within(mut self, pushes: Range<usize>) -> Self {
        let after = self.moves.score().pushes().saturating_sub(pushes.end);
        self.margins = Some([pushes.start, after]);
        self
    }

    pub fn has_range(&self) -> bool {
        self.margins.is_some()
    }

    pub fn has_gained(&self) -> bool {
        self.best != self.before
    }

    /// The best that it has found, if that is a gain.
    pub fn result(&self) -> Option<&Moves> {
        self.has_gained().then_some(&self.moves)
    }

    /// Returns whether `moves` are the best so far.
    fn take(&mut self, moves: Moves, count: Count) -> bool {
        let counts = Counts::of(&moves);
        let is_gain = self
            .best
            .is_none_or(|best| counts.rank(count) < best.rank(count));
        if is_gain {
            (self.best, self.has_gained_this_turn) = (Some(counts), true);
        }
        // One that is only different may open the way to a better.
        self.moves = moves;
        is_gain
    }
}

impl Run {
    pub fn new(goal: Goal, tasks: Vec<Task>, uses_all_cores: bool, now: SystemTime) -> Self {
        Self {
            goal,
            tasks,
            current: None,
            uses_all_cores,
            began: now,
            is_job_out: false,
        }
    }

    /// The job to follow the last, however that ended. There is none once all the work is done.
    pub fn next_job(&mut self) -> Option<Job> {
        if let Some(task) = self
            .current
            .filter(|_| self.is_job_out)
            .map(|at| &mut self.tasks[at])
        {
            task.lost_jobs += 1;
            if task.lost_jobs == MOST_LOST_JOBS {
                task.state = State::OutOfMemory;
            }
        }
        let (first, count) = (self.current.map_or(0, |at| at + 1), self.tasks.len());
        let mut order = (first..first + count).map(|at| at % count);
        let next = order.find(|at| self.tasks[*at].state == State::Open);
        self.is_job_out = next.is_some();
        let is_same_level = self.current.replace(next?) == next;
        let task = &mut self.tasks[next?];
        let level = task.level.clone();
        let optimal = match self.goal {
            Goal::Fewer(count) => {
                let all = task.moves.score().pushes();
                return Some(Job::Optimize(Optimizing {
                    level,
                    solution: task.moves.clone(),
                    others: task.others.clone(),
                    count,
                    pushes: (task.margins).map(|[first, after]| first..all.saturating_sub(after)),
                    time: task.turn,
                }));
            }
            Goal::AnySolution => None,
            Goal::Proved(metric) => Some(metric),
        };
        if is_same_level {
            // The thinker still has the search, and goes on with it.
            task.turn = FIRST_TURN;
        }
        Some(Job::Solve(Solving {
            level,
            optimal,
            uses_all_cores: self.uses_all_cores,
            time: task.turn,
        }))
    }

    /// Takes what the job has to tell. Returns a solution to keep at once, with its level.
    pub fn hear(&mut self, news: Worked, now: SystemTime) -> Option<(Level, Kept)> {
        let (task, count) = (&mut self.tasks[self.current?], self.goal.count());
        let (moves, state) = match news {
            Worked::Searching { positions } => {
                task.positions = positions;
                return None;
            }
            Worked::Better(moves) => (Some(moves), None),
            Worked::Ended(moves, state) => (moves, Some(state)),
        };
        let found = moves.filter(|moves| task.take(moves.clone(), count));
        if let Some(state) = state {
            (task.state, self.is_job_out) = (state, false);
            if !std::mem::take(&mut task.has_gained_this_turn) {
                task.turn = task.turn.saturating_mul(2);
            }
        }
        let kept = match self.goal {
            Goal::Fewer(count) => {
                let run = (self.began, task.identity, task.margins, task.others.len());
                Kept::optimized(found?, count, run, now)
            }
            Goal::AnySolution | Goal::Proved(_) => {
                Kept::new(found?, Aid::Helped, Provenance::Solver, now)
            }
        };
        Some((task.level.clone(), kept))
    }
}
