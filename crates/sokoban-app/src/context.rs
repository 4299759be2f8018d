//! What screens need of the shell: the time, the settings, the library, and ways to ask and to tell.

pub(crate) mod editing;
mod endless;
mod folders;
mod messages;
mod reply;
pub(crate) mod request;
mod scan;

use std::fmt::Display;
use std::path::PathBuf;

use sokoban_store::{Choice, Setting, Settings, Speed};

pub(crate) use self::endless::Endless;
pub(crate) use self::folders::Folders;
pub(crate) use self::messages::Messages;
pub(crate) use self::reply::{Pending, Reply, Waker};
pub use self::request::ClipboardRequest;
use self::request::{Request, Save, StoreJob};
pub(crate) use self::scan::Scan;
use crate::input::{Definition, FrontEnd, Keymap, Moment, Viewport};
use crate::library::{Library, Place};
use crate::view::{Button, Cue, Span};

/// What all screens share. Whatever only one needs belongs to that one.
#[derive(Debug)]
pub(crate) struct Context {
    pub now: Moment,
    pub front_end: FrontEnd,
    pub viewport: Viewport,
    pub settings: Settings,
    /// The file of the skin in use, if there is one.
    pub skin: Option<PathBuf>,
    pub keymap: Keymap,
    pub folders: Folders,
    pub library: Library,
    /// The level that was opened last.
    pub playing: Place,
    pub endless: Endless,
    pub messages: Messages,
    pub outbox: Outbox,
    /// Whether every attempt and record is on disk.
    pub all_saved: bool,
}

/// What the host is to take away.
#[derive(Debug)]
pub(crate) struct Outbox {
    pub requests: Vec<Request>,
    pub cues: Vec<Cue>,
    waker: Waker,
}

impl Outbox {
    pub fn new(waker: Waker) -> Self {
        Self {
            requests: Vec::new(),
            cues: Vec::new(),
            waker,
        }
    }

    /// A way for a worker or another screen to answer.
    pub fn channel<T>(&self) -> (Reply<T>, Pending<T>) {
        reply::channel(self.waker.clone())
    }

    /// Sends the request that `make` builds around a reply. Dropping the result cancels it.
    pub fn request<T, R: Into<Request>>(&mut self, make: impl FnOnce(Reply<T>) -> R) -> Pending<T> {
        let (reply, pending) = self.channel();
        self.send(make(reply));
        pending
    }

    pub fn send(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    pub fn save(&mut self, save: Save) {
        self.send(StoreJob::Save(save));
    }
}

impl Context {
    /// Shows `message` until the player's next command or click.
    pub fn say(&mut self, message: Span) {
        self.outbox.cues.push(Cue::Message(message.clone()));
        self.messages.current = Some(message);
    }

    /// Says why something that the player asked for failed.
    pub fn complain(&mut self, problem: impl Display) {
        self.say(Span::bad(self.folders.abbreviate(problem)));
    }

    /// Tells of a problem that the player did not just cause: once, however often it recurs.
    pub fn report(&mut self, problem: impl Display) {
        let problem = Span::bad(self.folders.abbreviate(problem));
        if let Some(message) = self.messages.add_problem(problem) {
            self.say(message);
        }
    }

    /// Puts `path` in the library, now and for later games.
    pub fn remember(&mut self, path: PathBuf) {
        self.library.roots_mut().add(path.clone());
        self.outbox.save(Save::Recent(path));
    }

    pub fn copy(&mut self, text: String, what: &str) {
        self.outbox.send(ClipboardRequest::Copy(text));
        if self.front_end != FrontEnd::Plain {
            self.say(Span::plain(format!("Copied {what}.")));
        }
    }

    pub fn button(&self, command: Definition) -> Button {
        Button::new(command, &self.keymap)
    }

    /// How fast moves glide, if they do.
    pub fn speed(&self) -> Option<Speed> {
        (self.settings.animation && self.front_end != FrontEnd::Plain)
            .then_some(self.settings.speed)
    }

    /// Each front-end has its own switch, for a terminal is often where sound is unwelcome.
    pub fn sound_switch(&self) -> Setting {
        match self.front_end {
            FrontEnd::Window => Setting::Sound,
            FrontEnd::Terminal | FrontEnd::Plain => Setting::TerminalSound,
        }
    }

    pub fn has_sound(&self) -> bool {
        self.settings.get(self.sound_switch()) == Choice::Switch(true)
    }

    /// Gives `setting` the value `steps` further on, now and in the file.
    pub fn change(&mut self, setting: Setting, steps: isize) {
        self.settings.cycle(setting, steps);
        self.keymap.layout = self.settings.layout;
        self.outbox
            .save(Save::Setting(setting, self.settings.get(setting)));
    }
}
