//! Where the host's jobs run: those on files here, and the solver's in workers.

use std::collections::BTreeMap;

use sokoban_app::request::Reply;
use sokoban_host::{Task, Workers};
use sokoban_play::thinking::{Finding, Job};

use crate::page::Page;

pub struct Crew {
    page: Page,
    /// They wait for the next frame to be shown.
    pub reads: Vec<Task>,
    thinking: BTreeMap<u32, Reply<Finding>>,
    last_job: u32,
}

impl Crew {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            reads: Vec::new(),
            thinking: BTreeMap::new(),
            last_job: 0,
        }
    }

    /// A job may end with no finding.
    pub fn hear(&mut self, job: u32, finding: Option<&[u8]>, is_last: bool) {
        let finding = finding.and_then(|bytes| postcard::from_bytes(bytes).ok());
        match (self.thinking.remove(&job), finding, is_last) {
            (Some(reply), Some(finding), true) => reply.finish(finding),
            (Some(reply), finding, false) => {
                finding.into_iter().for_each(|finding| reply.send(finding));
                self.thinking.insert(job, reply);
            }
            _ => {}
        }
    }

    /// Stops the jobs that nobody waits for any more.
    pub fn call_off(&mut self) {
        let unwanted =
            (self.thinking).extract_if(.., |_, reply| reply.cancel_token().is_cancelled());
        unwanted.for_each(|(job, _)| self.page.cancel(job));
    }
}

impl Workers for Crew {
    /// At once, for the tab may be closed at any moment.
    fn write(&mut self, task: Task) {
        task();
    }

    fn read(&mut self, task: Task) {
        self.reads.push(task);
    }

    fn think(&mut self, job: Job, reply: Reply<Finding>) {
        if let Ok(bytes) = postcard::to_stdvec(&job) {
            self.last_job += 1;
            self.thinking.insert(self.last_job, reply);
            (self.page).think(
                self.last_job,
                &bytes,
                job.seat().map(|seat| format!("{seat:?}")),
            );
        }
    }
}
