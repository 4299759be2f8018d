//! A thread that does jobs in order, and its way back to the app.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use sokoban_store::{Error, Salvaged};

use crate::context::request::Response;

pub(super) struct Worker<J> {
    running: Option<(Sender<J>, JoinHandle<()>)>,
}

/// Sends a response, and wakes the front-end to take it.
#[derive(Clone)]
pub(super) struct Post {
    sender: Sender<Response>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl<J: Send + 'static> Worker<J> {
    pub fn new(name: &str, work: impl FnMut(J) + Send + 'static) -> Self {
        let (sender, jobs) = channel();
        let thread = thread::Builder::new().name(name.to_owned());
        let thread = thread.spawn(move || jobs.into_iter().for_each(work));
        Self {
            running: Some((sender, thread.expect("the system can start a thread"))),
        }
    }

    pub fn send(&self, job: J) {
        if let Some((sender, _)) = &self.running {
            // It fails only after the worker's panic, which has been reported.
            let _ = sender.send(job);
        }
    }

    /// Waits for the jobs sent so far. Later ones are dropped.
    pub fn finish(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Post {
    pub fn new(sender: Sender<Response>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { sender, wake }
    }

    pub fn send(&self, response: Response) {
        if self.sender.send(response).is_ok() {
            (self.wake)();
        }
    }

    pub fn report(&self, problem: Error) {
        self.send(Response::Problem(problem));
    }

    /// The value, once its problems are reported.
    pub fn salvage<T>(&self, salvaged: Salvaged<T>) -> T {
        for problem in salvaged.problems {
            self.report(problem);
        }
        salvaged.value
    }
}
