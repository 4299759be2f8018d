//! Jobs that wait until they are told to run.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sokoban_app::request::Reply;
use sokoban_host::{Task, Workers};
use sokoban_play::thinking::{Finding, Job, Thinker};

#[derive(Default)]
pub(crate) struct Queues {
    pub writes: Vec<Task>,
    reads: Vec<Task>,
    pub jobs: Vec<(Job, Reply<Finding>)>,
    /// Those of a chain that may never end.
    pub turns: Vec<(Job, Reply<Finding>)>,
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
        for (job, reply) in jobs {
            let (teller, cancel) = (reply.clone(), reply.cancel_token());
            let meanwhile = move |news| teller.send(as_bytes(&news));
            if let Some(last) = self.thinker.work(as_bytes(&job), cancel, meanwhile) {
                reply.finish(as_bytes(&last));
            }
        }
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
        match job {
            Job::Optimize(_) | Job::Solve(_) => self.turns.push((job, reply)),
            _ => self.jobs.push((job, reply)),
        }
    }
}

/// Jobs and findings go as they would to a browser's worker, so every test shows that they can.
fn as_bytes<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}
