//! All that screens ask and tell, until the shell or the host takes it away.

use sokoban_play::thinking::{Finding, Job};

use super::messages::Messages;
use super::{EnvChange, Folders};
use crate::input::FrontEnd;
use crate::request::{self, ClipboardRequest, Pending, Reply, Request, Save, StoreJob, Waker};
use crate::view::{Cue, Span};
use crate::words::Worded;

#[derive(Debug)]
pub(crate) struct Outbox {
    pub requests: Vec<Request>,
    pub cues: Vec<Cue>,
    pub changes: Vec<EnvChange>,
    pub messages: Messages,
    waker: Waker,
    folders: Folders,
    front_end: FrontEnd,
}

impl Outbox {
    pub fn new(waker: Waker, folders: Folders, front_end: FrontEnd) -> Self {
        Self {
            requests: Vec::new(),
            cues: Vec::new(),
            changes: Vec::new(),
            messages: Messages::default(),
            waker,
            folders,
            front_end,
        }
    }

    /// A way for a worker or another screen to answer.
    pub fn channel<T>(&self) -> (Reply<T>, Pending<T>) {
        request::channel(self.waker.clone())
    }

    /// The way for another screen to answer, which `answer` waits for from now on.
    pub fn listen<T>(&self, answer: &mut Pending<T>) -> Reply<T> {
        let reply;
        (reply, *answer) = self.channel();
        reply
    }

    /// Sends the request that `make` builds around a reply. Dropping the result cancels it.
    pub fn request<T, R: Into<Request>>(&mut self, make: impl FnOnce(Reply<T>) -> R) -> Pending<T> {
        let (reply, pending) = self.channel();
        self.send(make(reply));
        pending
    }

    pub fn think(&mut self, job: Job) -> Pending<Finding> {
        self.request(|reply| Request::Think(job, reply))
    }

    pub fn send(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    pub fn change(&mut self, change: EnvChange) {
        self.changes.push(change);
    }

    pub fn save(&mut self, save: Save) {
        self.send(StoreJob::Save(save));
    }

    /// Shows `message` until the player's next command or click.
    pub fn say(&mut self, message: Span) {
        self.cues.push(Cue::Message(message.clone()));
        self.messages.current = Some(message);
    }

    /// Has `words` read out, and shows nothing.
    pub fn narrate(&mut self, words: String) {
        self.cues.push(Cue::Message(Span::plain(words)));
    }

    /// Says why something that the player asked for failed.
    pub fn complain(&mut self, problem: impl Worded) {
        self.say(Span::bad(self.folders.abbreviate(problem.words())));
    }

    /// Tells of a problem that the player did not just cause: once, however often it recurs.
    pub fn report(&mut self, problem: impl Worded) {
        let problem = Span::bad(self.folders.abbreviate(problem.words()));
        if let Some(message) = self.messages.add_problem(problem) {
            self.say(message);
        }
    }

    pub fn copy(&mut self, text: String, news: String) {
        self.send(ClipboardRequest::Copy(text));
        if self.front_end != FrontEnd::Plain {
            self.say(Span::plain(news));
        }
    }
}
