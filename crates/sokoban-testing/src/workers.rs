//! Jobs that wait until they are told to run.

use sokoban_app::request::Reply;
use sokoban_host::{Task, Workers, think};
use sokoban_play::thinking::{Finding, Job, Thinker};

#[derive(Default)]
pub(crate) struct Queues {
    pub writes: Vec<Task>,
    reads: Vec<Task>,
    pub jobs: Vec<(Job, Reply<Finding>)>,
    thinker: Thinker,
}

impl Queues {
    /// Runs the writes, and the others if told to. Returns whether anything ran.
    pub fn run(&mut self, reads: bool, thinks: bool) -> bool {
        let mut tasks = std::mem::take(&mut self.writes);
        tasks.extend(self.reads.extract_if(.., |_| reads));
        let jobs = Vec::from_iter(self.jobs.extract_if(.., |_| thinks));
        let has_work = !tasks.is_empty() || !jobs.is_empty();
        tasks.into_iter().for_each(|task| task());
        (jobs.into_iter()).for_each(|(job, reply)| think(&mut self.thinker, job, reply));
        has_work
    }
}

impl Workers for Queues {
    fn write(&mut self, task: Task) {
        self.writes.push(task);
    }

    fn read(&mut self, task: Task) {
        self.reads.push(task);
    }

    fn think(&mut self, job: Job, reply: Reply<Finding>) {
        self.jobs.push((job, reply));
    }
}
