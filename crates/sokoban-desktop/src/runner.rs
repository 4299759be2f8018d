//! The host on a real machine, with threads for its jobs.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};
use std::{env, io};

use sokoban_app::library::Library;
use sokoban_app::{App, ClipboardRequest, Cue, FrontEnd, Input, Moment};
use sokoban_host::{Host, LaunchError, Machine};
use sokoban_sound::Speaker;
use sokoban_store::{Error, Home};

use crate::Arguments;
use crate::worker::Threads;

/// A disk that does not answer holds up the end of the program for no longer than this.
const LAST_SAVE: Duration = Duration::from_millis(4500);

/// The app, with the clock, the disk, the solver and the speaker behind it.
pub struct Runner {
    host: Host<Threads>,
    data_folder: PathBuf,
    listener: Box<dyn FnMut(Cue)>,
    speaker: Speaker,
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
        let (started, mut data_folder) = (Instant::now(), home.levels_folder());
        data_folder.pop();
        let machine = Machine {
            clock: Arc::new(move || Moment {
                elapsed: started.elapsed(),
                utc: SystemTime::now(),
            }),
            locale: sys_locale::get_locale().unwrap_or_default(),
            home,
            user_home: env::home_dir(),
            current: PathBuf::from("."),
            downloads: None,
        };
        let setup = (arguments.launch()).set_up(&machine, Library::bundled(), front_end)?;
        let host = Host::new(setup, machine, Threads::new(), wake);
        let mut runner = Self {
            speaker: Speaker::default(),
            host,
            data_folder,
            listener: Box::new(drop),
        };
        runner.handle(Input::Tick);
        Ok(runner)
    }

    pub fn app(&self) -> &App {
        self.host.app()
    }

    /// Has `listener` told of every cue from now on.
    pub fn listen(&mut self, listener: impl FnMut(Cue) + 'static) {
        self.listener = Box::new(listener);
    }

    pub fn handle(&mut self, input: Input) {
        let cues = self.host.handle(input);
        self.speaker.play(&cues, self.host.app().volume());
        cues.into_iter().for_each(&mut self.listener);
    }

    /// Wakes the app if it is due. Returns whether it did, and so whether to draw again.
    pub fn poll(&mut self) -> bool {
        (self.host.is_due().then(|| self.handle(Input::Tick))).is_some()
    }

    /// How long a front-end may sleep before it polls, unless it is woken. `None` is for ever.
    pub fn timeout(&self) -> Option<Duration> {
        self.host.timeout()
    }

    /// What the front-end is asked to do with the clipboard.
    pub fn take_clipboard_requests(&mut self) -> Vec<ClipboardRequest> {
        self.host.take_clipboard_requests()
    }

    /// Saves, and waits until that is done. Returns what could not be written.
    pub fn finish(mut self) -> Vec<Error> {
        let timed_out = (!self.shut_down()).then(|| Error::Write {
            path: self.data_folder.clone(),
            cause: io::ErrorKind::TimedOut.into(),
        });
        let problems = self.host.take_last_problems();
        problems.into_iter().chain(timed_out).collect()
    }

    fn shut_down(&mut self) -> bool {
        self.handle(Input::Close);
        self.host.workers.finish_writing(LAST_SAVE)
    }
}

/// The attempt is saved even when a front-end fails or panics.
impl Drop for Runner {
    fn drop(&mut self) {
        self.shut_down();
    }
}
