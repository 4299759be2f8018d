//! A runner in memory, for tests: no disk, no threads, and a clock that is told the time.

mod disk;

use std::time::{Duration, UNIX_EPOCH};

use sokoban_core::Square;
use sokoban_format::Collection;
use sokoban_solver::CancelToken;
use sokoban_store::{Record, Settings};

use self::disk::Disk;
use crate::context::request::{Request, Response};
use crate::host::runner::generate;
use crate::library::endless::Order;
use crate::session::coach::{Adviser, Question};
use crate::view::Screen;
use crate::{Action, App, Errand, Face, Hotspots, Input, Moment, Point, Target};

/// Noon on the first of January 2030.
const EPOCH: Duration = Duration::from_secs(1_893_499_200);

/// An app with everything that it asks for done in memory.
#[derive(Debug)]
pub struct Simulator {
    app: App,
    face: Face,
    elapsed: Duration,
    disk: Disk,
    adviser: Adviser,
    question: Option<Question>,
    order: Option<Order>,
    /// Whether the coach and the generator answer at once, rather than when told to.
    pub answers_at_once: bool,
    /// What the front-end was asked to do.
    pub errands: Vec<Errand>,
}

impl Simulator {
    /// A new player, whose only levels are those of the .sok text `levels`.
    ///
    /// # Panics
    /// If the text holds no level that can be played.
    pub fn new(levels: &str, face: Face, settings: Settings) -> Self {
        let disk = Disk::with(levels.parse().expect("the text holds levels"));
        let mut simulator = Self {
            app: disk.launch(face, settings, moment(Duration::ZERO)),
            face,
            elapsed: Duration::ZERO,
            disk,
            adviser: Adviser::default(),
            question: None,
            order: None,
            answers_at_once: true,
            errands: Vec::new(),
        };
        simulator.dispatch();
        simulator
    }

    /// The app, to look at.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Gives the app an input. No time passes.
    pub fn handle(&mut self, input: Input) {
        self.app.handle(input, moment(self.elapsed));
        self.dispatch();
    }

    /// Presses the keys named in `keys`, such as `right right z f3`.
    ///
    /// # Panics
    /// If a key has no such name.
    pub fn press(&mut self, keys: &str) {
        for name in keys.split_whitespace() {
            self.handle(Input::Key(name.parse().expect("a key's name")));
        }
    }

    /// Has the mouse do `action` over the middle of `square`, if a level is on the screen.
    pub fn point(&mut self, action: Action, square: Square) {
        let Screen::Level(level) = self.app.view().screen else {
            return;
        };
        let (frame, mut hotspots) = (level.board.frame, Hotspots::default());
        hotspots.add(frame.area, Target::Board);
        let corner = frame.corner(square);
        let middle = Point::new(corner.x + frame.tile / 2, corner.y + frame.tile / 2);
        self.handle(hotspots.input(action, middle));
    }

    /// Presses the mouse on `from` and lets go on `to`. On one square, that is a click.
    pub fn drag(&mut self, from: Square, to: Square) {
        self.point(Action::Press, from);
        self.point(Action::Move, to);
        self.point(Action::Release, to);
    }

    /// Lets `time` pass, waking the app whenever it asks to be.
    pub fn wait(&mut self, time: Duration) {
        let end = self.elapsed + time;
        while self.elapsed < end {
            self.elapsed = self.app.next_wake().unwrap_or(end).clamp(self.elapsed, end);
            self.handle(Input::Tick);
        }
    }

    /// Lets time pass until the app needs no more waking.
    pub fn settle(&mut self) {
        while let Some(wake) = self.app.next_wake() {
            self.elapsed = wake.max(self.elapsed);
            self.handle(Input::Tick);
        }
    }

    /// Has the coach answer its last question.
    pub fn think(&mut self) {
        if let Some(question) = self.question.take() {
            let ticket = question.ticket;
            let answer = self.adviser.answer(question, &CancelToken::new());
            self.respond(Response::Answered(ticket, answer));
        }
    }

    /// Starts again on the first level with what was saved, as after `kill -9`.
    pub fn relaunch(&mut self) {
        self.app = self
            .disk
            .launch(self.face, self.app.settings().clone(), moment(self.elapsed));
        self.dispatch();
    }

    /// The saved record of the level being played.
    pub fn record(&self) -> Record {
        self.disk.record(self.app.game().level())
    }

    /// How many times an attempt was written.
    pub fn attempt_writes(&self) -> usize {
        self.disk.attempt_writes
    }

    /// The file of this name in the levels folder.
    pub fn file(&self, name: &str) -> Option<&Collection> {
        self.disk.file(name)
    }

    fn respond(&mut self, response: Response) {
        self.app.receive(response, moment(self.elapsed));
        self.dispatch();
    }

    fn dispatch(&mut self) {
        let mut responses = Vec::new();
        for request in self.app.take_requests() {
            match request {
                Request::Store(job) => responses.extend(self.disk.store(job)),
                Request::Read(job) => responses.push(self.disk.read(job)),
                Request::Coach(question) => self.question = question,
                Request::Generate(order) => self.order = Some(order),
                Request::Errand(errand) => self.errands.push(errand),
            }
        }
        for response in responses {
            self.respond(response);
        }
        if self.answers_at_once {
            self.think();
            if let Some(order) = self.order.take() {
                self.respond(Response::Generated(
                    order,
                    generate(order, &CancelToken::new(), drop),
                ));
            }
        }
    }
}

fn moment(elapsed: Duration) -> Moment {
    Moment {
        elapsed,
        utc: UNIX_EPOCH + EPOCH + elapsed,
    }
}
