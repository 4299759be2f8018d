//! Carries out the app's requests: the one dispatcher, for the desktop, the browser and the tests.
//!
//! It reads no clock and starts no thread. A [`Machine`] tells it the time and where the files
//! are, and its [`Workers`] decide where and when each job runs.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any release.

mod editing;
mod exchanging;
mod files;
mod launch;
mod listing;
mod machine;
mod opening;
mod reading;
mod scanning;
mod storing;

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use sokoban_app::request::{Notice, Request, Waker};
use sokoban_app::{App, ClipboardRequest, Cue, Input, Setup};
use sokoban_store::Error;

use self::files::Files;
pub use self::launch::{Launch, LaunchError};
pub use self::machine::{Machine, Task, Workers, think};
use self::storing::Storing;

/// The app, with a machine behind it.
pub struct Host<W> {
    app: App,
    /// What runs its jobs.
    pub workers: W,
    files: Files,
    storing: Arc<Mutex<Storing>>,
    has_answers: Arc<AtomicBool>,
    clipboard_requests: Vec<ClipboardRequest>,
    wants_files: bool,
}

impl<W: Workers> Host<W> {
    /// A job calls `wake` when the host [is due](Self::is_due). The first jobs go out with the
    /// first input.
    pub fn new(
        setup: Setup,
        machine: Machine,
        workers: W,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let has_answers = Arc::new(AtomicBool::new(false));
        let flag = has_answers.clone();
        let waker = Waker(Arc::new(move || {
            flag.store(true, Ordering::SeqCst);
            wake();
        }));
        let (app, notices) = App::new(setup, waker);
        let files = Files {
            machine,
            notices,
            index: Default::default(),
        };
        Self {
            app,
            workers,
            storing: Arc::new(Mutex::new(Storing::new(files.clone()))),
            files,
            has_answers,
            clipboard_requests: Vec::new(),
            wants_files: false,
        }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Gives the app an input, hands out the jobs that it asks for, and returns what has happened.
    pub fn handle(&mut self, input: Input) -> Vec<Cue> {
        let is_closing = input == Input::Close;
        self.has_answers.store(false, Ordering::SeqCst);
        self.app.handle(input, self.files.machine.now());
        for request in self.app.take_requests() {
            match request {
                Request::Store(job) => self.store(|storing| storing.carry_out(job)),
                Request::Read(job) => {
                    let files = self.files.clone();
                    (self.workers).read(Box::new(move || reading::carry_out(job, &files)));
                }
                Request::Think(job, reply) => self.workers.think(job, reply),
                Request::Clipboard(request) => self.clipboard_requests.push(request),
                Request::Pick => self.wants_files = true,
            }
        }
        if is_closing {
            self.store(Storing::retry);
        }
        self.app.take_cues()
    }

    /// Whether the app needs an [`Input::Tick`], for a job has answered or its time has come.
    pub fn is_due(&self) -> bool {
        self.has_answers() || self.timeout() == Some(Duration::ZERO)
    }

    pub fn has_answers(&self) -> bool {
        self.has_answers.load(Ordering::SeqCst)
    }

    /// How long until it is due, unless a job answers first. `None` is for ever.
    pub fn timeout(&self) -> Option<Duration> {
        Some((self.app.next_wake()?).saturating_sub(self.files.machine.now().elapsed))
    }

    /// What the front-end is asked to do with the clipboard.
    pub fn take_clipboard_requests(&mut self) -> Vec<ClipboardRequest> {
        mem::take(&mut self.clipboard_requests)
    }

    /// Whether a browser has been asked, since the last call, to let the player pick files.
    pub fn take_pick(&mut self) -> bool {
        mem::take(&mut self.wants_files)
    }

    /// Tells the app what the machine has found out by itself.
    pub fn notify(&self, notice: Notice) {
        self.files.notices.send(notice);
    }

    /// What could not be written after an [`Input::Close`], each problem once.
    pub fn take_last_problems(&mut self) -> Vec<Error> {
        let mut problems = self.app.take_last_problems();
        problems.sort_by_key(ToString::to_string);
        problems.dedup_by_key(|problem| problem.to_string());
        problems
    }

    fn store(&mut self, job: impl FnOnce(&mut Storing) + Send + 'static) {
        let storing = self.storing.clone();
        let task = move || job(&mut storing.lock().unwrap_or_else(PoisonError::into_inner));
        self.workers.write(Box::new(task));
    }
}
