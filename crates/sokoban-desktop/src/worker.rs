//! Threads that do jobs.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

/// A thread that does jobs in order.
pub(super) struct Worker<J> {
    jobs: Option<Sender<J>>,
    /// Hangs up when the thread ends.
    ended: Receiver<()>,
}

impl<J: Send + 'static> Worker<J> {
    pub fn new(name: &str, work: impl FnMut(J) + Send + 'static) -> Self {
        let ((jobs, queue), (running, ended)) = (channel(), channel());
        spawn(name, move || {
            queue.into_iter().for_each(work);
            drop(running);
        });
        let jobs = Some(jobs);
        Self { jobs, ended }
    }

    pub fn send(&self, job: J) {
        if let Some(jobs) = &self.jobs {
            // It fails only after the worker's panic, which has been reported.
            let _ = jobs.send(job);
        }
    }

    /// Waits for the jobs sent so far, and drops later ones. Returns whether they were done in time.
    pub fn finish(&mut self, timeout: Duration) -> bool {
        use std::sync::mpsc::RecvTimeoutError::Timeout;
        self.jobs.take().is_none() || self.ended.recv_timeout(timeout) != Err(Timeout)
    }
}

/// Does one job on a thread of its own, which nobody waits for.
pub(super) fn spawn(name: &str, job: impl FnOnce() + Send + 'static) {
    let thread = thread::Builder::new().name(name.to_owned());
    thread.spawn(job).expect("the system can start a thread");
}
