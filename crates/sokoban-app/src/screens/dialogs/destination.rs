//! Choosing the file that a level is to go in, for the screen that opened it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::menu::{Choice, Menu, Outcome};
use super::prompt::Prompt;
use crate::context::{Context, Env, Outbox, Pending, Reply};
use crate::input::command::CLOSE;
use crate::library::Library;
use crate::request::editing::EditJob;
use crate::screens::screen::{Activity, Commands, Layer, Next, Screen, Table};
use crate::words::t;

/// It shows nothing itself, but opens a menu and then, for another file, a prompt.
#[derive(Debug)]
pub(crate) struct Destination {
    title: String,
    special: Option<Special>,
    /// The file that the level is in already.
    left_out: Option<PathBuf>,
    awaited: Awaited,
    reply: Reply<PathBuf>,
}

/// A file that is offered beside the player's own.
#[derive(Debug)]
struct Special {
    label: String,
    path: PathBuf,
    is_first: bool,
}

#[derive(Debug)]
enum Awaited {
    Listing(Pending<Vec<PathBuf>>),
    /// No path stands for one that is to be typed.
    Choosing(Pending<Option<PathBuf>>),
    Asking,
    Typing(Pending<String>),
    Resolving(Pending<PathBuf>),
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Destination {
    /// Offers the player's own collections, and any other by name. The choice comes to `answer`.
    pub fn new(title: String, answer: &mut Pending<PathBuf>, outbox: &mut Outbox) -> Self {
        Self {
            title,
            awaited: Awaited::Listing(outbox.request(EditJob::OwnFiles)),
            ..Self::new_file(answer, outbox)
        }
    }

    /// Asks for a name at once.
    pub fn new_file(answer: &mut Pending<PathBuf>, outbox: &Outbox) -> Self {
        let reply = outbox.listen(answer);
        Self {
            title: t!("where-new-collection"),
            special: None,
            left_out: None,
            awaited: Awaited::Asking,
            reply,
        }
    }

    /// Offers `path` first.
    pub fn beginning_with(self, label: String, path: PathBuf) -> Self {
        self.offering(label, path, true)
    }

    /// Offers `path` last. If it is one of the player's own, only if that `means_more`.
    pub fn ending_with(self, label: String, path: PathBuf, means_more: bool) -> Self {
        let left_out = means_more.then(|| path.clone());
        Self { left_out, ..self }.offering(label, path, false)
    }

    pub fn without(self, path: PathBuf) -> Self {
        let left_out = Some(path);
        Self { left_out, ..self }
    }

    fn offering(self, label: String, path: PathBuf, is_first: bool) -> Self {
        let special = Some(Special {
            label,
            path,
            is_first,
        });
        Self { special, ..self }
    }

    fn choices(&mut self, mut own: Vec<PathBuf>) -> Vec<Choice<Option<PathBuf>>> {
        let choice = |label, path: PathBuf| Choice::new(label, file_name(&path), Some(path));
        own.retain(|path| Some(path) != self.left_out.as_ref());
        let special = (self.special.take()).filter(|it| it.is_first || !own.contains(&it.path));
        let mut choices = Vec::from_iter(own.into_iter().map(|own| choice(t!("where-own"), own)));
        choices.push(Choice::new(t!("where-other"), "", None));
        if let Some(special) = special {
            let place = if special.is_first { 0 } else { choices.len() };
            choices.insert(place, choice(special.label, special.path));
        }
        choices
    }

    fn answer(&self, path: PathBuf) -> Next {
        self.reply.send(path);
        Next::Pop
    }
}

impl Commands for Destination {
    type Command = ();

    fn table() -> Table<()> {
        vec![(CLOSE, ())]
    }

    fn obey(&mut self, (): (), _: &mut Context) -> Next {
        Next::Pop
    }
}

impl Screen for Destination {
    fn view<'a>(&'a self, _: &'a Env, _: &'a Library) -> Layer<'a> {
        Layer::Notice(None)
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        let is_waiting = match &mut self.awaited {
            Awaited::Listing(own) => match own.take() {
                Some(own) => {
                    let (reply, chosen) = context.outbox.channel();
                    self.awaited = Awaited::Choosing(chosen);
                    let choices = self.choices(own);
                    return Next::push(Menu::new(
                        self.title.clone(),
                        choices,
                        Outcome::Tell(reply),
                    ));
                }
                None => own.is_waiting(),
            },
            Awaited::Choosing(chosen) => match chosen.take() {
                Some(Some(path)) => return self.answer(path),
                Some(None) => {
                    self.awaited = Awaited::Asking;
                    return self.update(Duration::ZERO, context);
                }
                None => chosen.is_waiting(),
            },
            Awaited::Asking => {
                let mut typed = Pending::default();
                let next = Prompt::ask(
                    self.title.clone(),
                    t!("where-how-to-name"),
                    String::new(),
                    &mut typed,
                    context.outbox,
                );
                self.awaited = Awaited::Typing(typed);
                return next;
            }
            Awaited::Typing(typed) => match typed.take().filter(|name| !name.is_empty()) {
                Some(name) => {
                    let job = |reply| EditJob::Resolve(name, reply);
                    self.awaited = Awaited::Resolving(context.outbox.request(job));
                    true
                }
                None => typed.is_waiting(),
            },
            Awaited::Resolving(resolved) => match resolved.take() {
                Some(path) => return self.answer(path),
                None => resolved.is_waiting(),
            },
        };
        if is_waiting { Next::Stay } else { Next::Pop }
    }

    fn activity(&self) -> Activity {
        Activity::Loading
    }
}
