//! Carries out the app's requests on worker threads, for either front-end.

mod generating;
mod reading;
mod storing;
mod worker;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant, SystemTime};

use sokoban_solver::CancelToken;
use sokoban_store::{Error, Home};

pub(crate) use self::generating::generate;
pub(crate) use self::reading::{dead_squares, lasting_name, open_collections, opened};
use self::storing::Storekeeper;
pub(crate) use self::storing::{kept, load};
use self::worker::{Post, Worker};
use crate::context::request::{ReadJob, Request, Response, Save, StoreJob};
use crate::library::endless::Order;
use crate::session::coach::{Adviser, Question};
use crate::{App, Arguments, Errand, Face, Input, LaunchError, Moment};

/// The app, with the clock, the disk and the solver behind it.
pub struct Runner {
    app: App,
    started: Instant,
    responses: Receiver<Response>,
    errands: Vec<Errand>,
    /// `None` asks for the failed writes to be tried a last time.
    storing: Worker<Option<StoreJob>>,
    reading: Worker<ReadJob>,
    coaching: Latest<Question>,
    generating: Latest<Order>,
}

/// A worker whose every job cancels the one before.
struct Latest<J> {
    worker: Worker<(J, CancelToken)>,
    cancel: CancelToken,
}

impl<J: Send + 'static> Latest<J> {
    fn new(name: &str, mut work: impl FnMut(J, &CancelToken) + Send + 'static) -> Self {
        let worker = Worker::new(name, move |(job, cancel): (J, CancelToken)| {
            if !cancel.is_cancelled() {
                work(job, &cancel);
            }
        });
        let cancel = CancelToken::new();
        Self { worker, cancel }
    }

    fn replace(&mut self, job: Option<J>) {
        std::mem::take(&mut self.cancel).cancel();
        if let Some(job) = job {
            self.worker.send((job, self.cancel.clone()));
        }
    }
}

impl Runner {
    /// Opens the first level. A worker calls `wake` when there is reason to [`poll`](Self::poll).
    ///
    /// # Errors
    /// If the arguments name no level that can be played.
    pub fn start(
        arguments: &Arguments,
        home: Home,
        face: Face,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, LaunchError> {
        let started = Instant::now();
        let app = App::new(arguments.set_up(&home, face, moment(started))?);
        let (sender, responses) = channel();
        let post = Post::new(sender, Arc::new(wake));

        let mut storekeeper = Storekeeper::new(home.clone(), post.clone());
        let (reader, coach, mut adviser) = (post.clone(), post.clone(), Adviser::default());
        let mut runner = Self {
            app,
            started,
            responses,
            errands: Vec::new(),
            storing: Worker::new("storing", move |job| storekeeper.carry_out(job)),
            reading: Worker::new("reading", move |job| {
                reading::carry_out(job, &home, &reader);
            }),
            coaching: Latest::new("coaching", move |question: Question, cancel| {
                coach.send(Response::Answered(
                    question.ticket,
                    adviser.answer(question, cancel),
                ));
            }),
            generating: Latest::new("generating", move |order, cancel| {
                let progress = |percent| post.send(Response::Generating(order, percent));
                post.send(Response::Generated(
                    order,
                    generate(order, cancel, progress),
                ));
            }),
        };
        if let Some(path) = arguments.path.as_deref().and_then(lasting_name) {
            runner
                .storing
                .send(Some(StoreJob::Save(Save::Recent(path))));
        }
        runner.dispatch();
        Ok(runner)
    }

    /// The app, to draw.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Gives the app an input.
    pub fn handle(&mut self, input: Input) {
        self.app.handle(input, moment(self.started));
        self.dispatch();
    }

    /// Gives the app what the workers have finished, and the time if it is due.
    /// Returns whether there was anything, and so whether to draw again.
    pub fn poll(&mut self) -> bool {
        let mut changed = self.patience() == Some(Duration::ZERO);
        if changed {
            self.handle(Input::Tick);
        }
        while let Ok(response) = self.responses.try_recv() {
            self.app.receive(response, moment(self.started));
            self.dispatch();
            changed = true;
        }
        changed
    }

    /// How long a front-end may sleep before it polls, unless it is woken. `None` is for ever.
    pub fn patience(&self) -> Option<Duration> {
        Some(self.app.next_wake()?.saturating_sub(self.started.elapsed()))
    }

    /// What the front-end is asked to do.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    /// Saves, and waits until that is done. Returns what could not be written.
    pub fn finish(mut self) -> Vec<Error> {
        self.shut_down();
        let problems = self
            .responses
            .try_iter()
            .filter_map(|response| match response {
                Response::Problem(problem) => Some(problem),
                _ => None,
            });
        let mut problems: Vec<_> = problems.collect();
        problems.sort_by_key(ToString::to_string);
        problems.dedup_by_key(|problem| problem.to_string());
        problems
    }

    fn shut_down(&mut self) {
        self.coaching.replace(None);
        self.generating.replace(None);
        self.handle(Input::Close);
        self.storing.send(None);
        self.storing.finish();
    }

    fn dispatch(&mut self) {
        for request in self.app.take_requests() {
            match request {
                Request::Store(job) => self.storing.send(Some(job)),
                Request::Read(job) => self.reading.send(job),
                Request::Coach(question) => self.coaching.replace(question),
                Request::Generate(order) => self.generating.replace(Some(order)),
                Request::Errand(errand) => self.errands.push(errand),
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
