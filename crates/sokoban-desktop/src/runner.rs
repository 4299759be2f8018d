//! Carries out the app's requests on worker threads, for every front-end.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use sokoban_store::{Error, Home};

use super::files::{Files, Places};
use super::launch::{self, Arguments};
use super::launch_error::LaunchError;
use super::sounding::Sounding;
use super::storing::Storing;
use super::worker::{Worker, spawn};
use super::{generating, reading, studying, thinking};
use crate::context::editing::StudyJob;
use crate::context::request::{Request, StoreJob};
use crate::context::{ClipboardRequest, Reply, Waker};
use crate::input::{FrontEnd, Input, Moment};
use crate::library::Library;
use crate::session::coach::{Adviser, Answer, Question};
use crate::shell::App;
use crate::view::Cue;

/// A disk that does not answer holds up the end of the program for no longer than this.
const LAST_SAVE: Duration = Duration::from_millis(4500);

/// The app, with the clock, the disk, the solver and the speaker behind it.
pub struct Runner {
    app: App,
    started: Instant,
    files: Files,
    has_answers: Arc<AtomicBool>,
    clipboard_requests: Vec<ClipboardRequest>,
    listener: Box<dyn FnMut(Cue)>,
    sounding: Sounding,
    /// `None` asks for the failed writes to be tried a last time.
    storing: Worker<Option<StoreJob>>,
    thinking: Worker<(Question, Reply<Answer>)>,
    /// A rating cannot be stopped, so they take turns and delay no verdict.
    rating: Worker<StudyJob>,
}

impl Runner {
    /// Opens the first level. A worker calls `wake` when there is reason to [`poll`](Self::poll).
    ///
    /// # Errors
    /// If the arguments name no level that can be played.
    pub fn start(
        arguments: &Arguments,
        home: Home,
        front_end: FrontEnd,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, LaunchError> {
        let (started, places) = (Instant::now(), Places::of_this_process(home));
        let has_answers = Arc::new(AtomicBool::new(false));
        let flag = has_answers.clone();
        let waker = Waker(Arc::new(move || {
            flag.store(true, Ordering::SeqCst);
            wake();
        }));
        let setup = arguments.set_up(&places, Library::bundled(), front_end, moment(started))?;
        let (app, files) = launch::start(arguments, setup, places, waker);

        let (mut storing, mut adviser) = (Storing::new(files.clone()), Adviser::default());
        let mut runner = Self {
            sounding: Sounding::at(app.volume()),
            app,
            started,
            files,
            has_answers,
            clipboard_requests: Vec::new(),
            listener: Box::new(drop),
            storing: Worker::new("storing", move |job| match job {
                Some(job) => storing.carry_out(job),
                None => storing.retry(),
            }),
            rating: Worker::new("rating", studying::carry_out),
            thinking: Worker::new("thinking", move |(question, reply)| {
                thinking::carry_out(&mut adviser, question, reply);
            }),
        };
        runner.dispatch();
        Ok(runner)
    }

    /// The app, to draw.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Has `listener` told of every cue from now on.
    pub fn listen(&mut self, listener: impl FnMut(Cue) + 'static) {
        self.listener = Box::new(listener);
    }

    /// Gives the app an input.
    pub fn handle(&mut self, input: Input) {
        self.app.handle(input, moment(self.started));
        self.dispatch();
    }

    /// Wakes the app if a worker has answered or its time is due.
    /// Returns whether it did, and so whether to draw again.
    pub fn poll(&mut self) -> bool {
        let is_due = self.has_answers.swap(false, Ordering::SeqCst)
            || self.timeout() == Some(Duration::ZERO);
        if is_due {
            self.handle(Input::Tick);
        }
        is_due
    }

    /// How long a front-end may sleep before it polls, unless it is woken. `None` is for ever.
    pub fn timeout(&self) -> Option<Duration> {
        Some(self.app.next_wake()?.saturating_sub(self.started.elapsed()))
    }

    /// What the front-end is asked to do with the clipboard.
    pub fn take_clipboard_requests(&mut self) -> Vec<ClipboardRequest> {
        std::mem::take(&mut self.clipboard_requests)
    }

    /// Saves, and waits until that is done. Returns what could not be written.
    pub fn finish(mut self) -> Vec<Error> {
        self.shut_down();
        let mut problems = self.app.take_last_problems();
        problems.sort_by_key(ToString::to_string);
        problems.dedup_by_key(|problem| problem.to_string());
        problems
    }

    fn shut_down(&mut self) {
        self.handle(Input::Close);
        self.storing.send(None);
        if !self.storing.finish(LAST_SAVE) {
            let mut path = self.files.home().levels_folder();
            path.pop();
            let cause = io::ErrorKind::TimedOut.into();
            self.files.report(Error::Write { path, cause });
        }
    }

    fn dispatch(&mut self) {
        let cues = self.app.take_cues();
        self.sounding.play(&cues, self.app.volume());
        cues.into_iter().for_each(&mut self.listener);
        for request in self.app.take_requests() {
            match request {
                Request::Store(job) => self.storing.send(Some(job)),
                Request::Read(job) => {
                    let files = self.files.clone();
                    spawn("reading", move || reading::carry_out(job, &files));
                }
                Request::Coach(question, reply) => self.thinking.send((question, reply)),
                Request::Generate(recipe, reply) => {
                    spawn("generating", move || generating::carry_out(recipe, reply));
                }
                Request::Study(job @ StudyJob::Rate(..)) => self.rating.send(job),
                Request::Study(job) => spawn("studying", move || studying::carry_out(job)),
                Request::Clipboard(request) => self.clipboard_requests.push(request),
            }
        }
    }
}

/// The attempt is saved even when a front-end fails or panics.
impl Drop for Runner {
    fn drop(&mut self) {
        self.shut_down();
    }
}

fn moment(started: Instant) -> Moment {
    Moment {
        elapsed: started.elapsed(),
        utc: SystemTime::now(),
    }
}
