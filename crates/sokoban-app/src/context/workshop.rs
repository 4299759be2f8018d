//! The optimizer or the solver at work, whatever screen the player is on.

use std::sync::Arc;
use std::time::Duration;

use sokoban_play::thinking::Finding;
use sokoban_play::workshop::{Goal, Run, State, Task};
use sokoban_play::{Count, Counts, Kept, Provenance};

use super::{Env, Outbox, Pending};
use crate::library::{Collection, Library};
use crate::request::{ReadJob, Save};
use crate::view::{Counter, Span};
use crate::words::{sentences, t};

#[derive(Debug, Default)]
pub(crate) struct Workshop {
    /// The last one stays, for its report.
    run: Option<Run>,
    /// Where its levels are from, unless they are those of all the records.
    collection: Option<Arc<Collection>>,
    is_of_many: bool,
    loading: Pending<Vec<Task>>,
    job: Pending<Finding>,
    began: Option<Duration>,
    /// It changes whenever a record does, so that each screen with one reads that again.
    pub revision: u64,
}

/// What to work on.
#[derive(Debug)]
pub(crate) enum Assignment {
    Level(Arc<Collection>, Box<Task>),
    Collection(Arc<Collection>),
    Records,
}

impl Workshop {
    /// It takes the place of the work under way.
    pub fn start(
        &mut self,
        goal: Goal,
        assignment: Assignment,
        uses_all_cores: bool,
        env: &Env,
        outbox: &mut Outbox,
    ) {
        self.stop();
        let (collection, tasks) = match assignment {
            Assignment::Level(collection, task) => (Some(collection), vec![*task]),
            Assignment::Collection(collection) => (Some(collection), Vec::new()),
            Assignment::Records => (None, Vec::new()),
        };
        self.is_of_many = tasks.is_empty();
        if self.is_of_many {
            self.loading = outbox.request(|reply| ReadJob::Tasks(collection.clone(), goal, reply));
        }
        self.run = Some(Run::new(goal, tasks, uses_all_cores, env.now.utc));
        (self.collection, self.began) = (collection, Some(env.now.elapsed));
    }

    pub fn stop(&mut self) {
        (self.loading, self.job, self.began) = Default::default();
    }

    pub fn is_running(&self) -> bool {
        self.began.is_some()
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    pub fn collection(&self) -> Option<&Arc<Collection>> {
        self.collection.as_ref()
    }

    /// The task of a run that was for one level.
    pub fn only_task(&self) -> Option<&Task> {
        self.run
            .as_ref()?
            .tasks
            .first()
            .filter(|_| !self.is_of_many)
    }

    /// Stores what has been found, and sends the next job.
    pub fn update(&mut self, env: &Env, outbox: &mut Outbox, library: &mut Library) {
        let Some(run) = self.run.as_mut().filter(|_| self.began.is_some()) else {
            return;
        };
        if let Some(tasks) = self.loading.take() {
            run.tasks = tasks;
        }
        while let Some(Finding::Worked(news)) = self.job.take() {
            if let Some((level, mut solution)) = run.hear(news, env.now.utc) {
                note_proof(&mut solution, run.goal);
                library.take_helped_score(level.fingerprint(), solution.moves.score());
                outbox.save(Save::Solution { level, solution });
                self.revision += 1;
            }
        }
        if self.loading.is_waiting() || self.job.is_waiting() {
            return;
        }
        match run.next_job() {
            Some(job) => self.job = outbox.think(job),
            None => {
                self.stop();
                let figure = self.figure().map(|figure| t!("work-done", figure));
                outbox.say(Span::good(sentences([figure, self.verdict()])));
            }
        }
    }

    /// For the header of a level, while it runs.
    pub fn counter(&self, env: &Env) -> Option<Counter> {
        let seconds = env.now.elapsed.saturating_sub(self.began?).as_secs();
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let label = match self.run.as_ref()?.goal {
            Goal::Fewer(_) => t!("work-optimizing", time),
            Goal::AnySolution | Goal::Proved(_) => t!("work-solving", time),
        };
        Some(Counter::new(label, Span::good(self.figure()?)))
    }

    /// How it stands, in a few signs.
    pub fn figure(&self) -> Option<String> {
        let run = self.run.as_ref()?;
        Some(match self.only_task() {
            Some(task) if task.best.is_none() && task.state == State::Open => {
                t!("work-positions", thousands = task.positions / 1000)
            }
            Some(task) => figure_of(task, run.goal.count()),
            None => {
                let part = run.tasks.iter().filter(|task| task.has_gained()).count();
                match run.goal {
                    Goal::AnySolution => t!("work-solved-of", part, whole = run.tasks.len()),
                    _ => t!("work-improved-of", part, whole = run.tasks.len()),
                }
            }
        })
    }

    /// What more there is to say of it, in a sentence.
    pub fn verdict(&self) -> Option<String> {
        let run = self.run.as_ref()?;
        if let Some(task) = self.only_task() {
            return verdict_of(task);
        }
        let count = run.goal.count();
        let saving = |task: &Task| Some(task.before?.get(count) - task.best?.get(count));
        let saved: usize = run.tasks.iter().filter_map(saving).sum();
        match (run.tasks.len(), saved) {
            (0, _) if !self.loading.is_waiting() => Some(t!("work-nothing")),
            (_, 0) => None,
            _ => Some(t!("work-saved", saved = counted(count, saved))),
        }
    }
}

fn note_proof(solution: &mut Kept, goal: Goal) {
    if let (Goal::Proved(metric), Provenance::Solver) = (goal, &solution.origin) {
        solution.notes = t!(
            "work-proof-note",
            fewest = counted(
                metric.into(),
                Counts::of(&solution.moves).get(metric.into())
            )
        );
    }
}

/// Such as `328/116 → 283/116`.
pub(crate) fn figure_of(task: &Task, count: Count) -> String {
    let short = |counts: Counts| match count {
        Count::Moves | Count::Pushes => counts.score().to_string(),
        _ => format!("{}/{}", counts.score(), counts.get(count)),
    };
    match (task.before.map(short), task.best.map(short)) {
        (Some(before), Some(best)) if task.has_gained() => t!("work-gain", before, best),
        (_, Some(best)) => best,
        (_, None) => t!("work-no-solution"),
    }
}

pub(crate) fn verdict_of(task: &Task) -> Option<String> {
    Some(match task.state {
        State::Open => return None,
        State::Proved if task.has_range() => t!("work-proved-range"),
        State::Proved => t!("work-proved"),
        State::Solved => t!("work-solved"),
        State::Unsolvable => t!("work-unsolvable"),
        State::OutOfMemory => t!("work-out-of-memory"),
    })
}

/// Such as `41 box lines`.
pub(crate) fn counted(count: Count, number: usize) -> String {
    match count {
        Count::Moves => t!("count-moves", moves = number),
        Count::Pushes => t!("count-pushes", pushes = number),
        Count::BoxLines => t!("count-box-lines", number),
        Count::BoxChanges => t!("count-box-changes", number),
        Count::PushingSessions => t!("count-sessions", number),
    }
}
