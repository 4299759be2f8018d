//! The threads that run the host's jobs.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use sokoban_app::request::Reply;
use sokoban_host::{Task, Workers, think};
use sokoban_play::thinking::{Finding, Job, Seat, Thinker};

/// One writes, and each of the solver's seats has one. Every other job has a thread of its own.
pub(crate) struct Threads {
    writes: Option<Sender<Task>>,
    /// Hangs up when the last write is done.
    written: Receiver<()>,
    seats: BTreeMap<Seat, Sender<(Job, Reply<Finding>)>>,
}

impl Threads {
    pub fn new() -> Self {
        let ((writes, tasks), (writing, written)) = (channel::<Task>(), channel());
        spawn("writing", move || {
            tasks.into_iter().for_each(|task| task());
            drop(writing);
        });
        Self {
            writes: Some(writes),
            written,
            seats: BTreeMap::new(),
        }
    }

    /// Waits for the writes so far, and drops later ones. Returns whether they were done in time.
    pub fn finish_writing(&mut self, timeout: Duration) -> bool {
        self.writes.take().is_none()
            || self.written.recv_timeout(timeout) != Err(RecvTimeoutError::Timeout)
    }
}

/// Sending fails only after a thread's panic, which has been reported.
impl Workers for Threads {
    fn write(&mut self, task: Task) {
        _ = self.writes.as_ref().map(|writes| writes.send(task));
    }

    fn read(&mut self, task: Task) {
        spawn("reading", task);
    }

    fn think(&mut self, job: Job, reply: Reply<Finding>) {
        match job.seat() {
            Some(seat) => {
                _ = self
                    .seats
                    .entry(seat)
                    .or_insert_with(thinker)
                    .send((job, reply))
            }
            None => spawn("thinking", || think(&mut Thinker::default(), job, reply)),
        }
    }
}

/// A thread that remembers from one job to the next.
fn thinker() -> Sender<(Job, Reply<Finding>)> {
    let ((sender, jobs), mut thinker) = (channel(), Thinker::default());
    spawn("thinking", move || {
        (jobs.into_iter()).for_each(|(job, reply)| think(&mut thinker, job, reply));
    });
    sender
}

fn spawn(name: &str, job: impl FnOnce() + Send + 'static) {
    let thread = thread::Builder::new().name(name.to_owned());
    thread.spawn(job).expect("the system can start a thread");
}
