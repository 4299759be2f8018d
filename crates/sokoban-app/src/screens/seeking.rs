//! The wait for the library, to go to a level that only it can name.

use std::time::Duration;

use super::loading::Source;
use super::play::Play;
use super::screen::{Activity, Commands, Layer, Next, Offered, Openable, Opener, Screen, Table};
use crate::context::{Context, Env, Scan};
use crate::input::command::{CANCEL, CLOSE, LEVELS, NEXT_UNSOLVED};
use crate::library::{Contents, Library, Place};
use crate::view::Span;
use crate::words::{Worded, t};

pub(super) const OPENER: Opener = Opener::of::<Seeking>(NEXT_UNSOLVED);

#[derive(Debug)]
pub(super) struct Seeking {
    goal: Goal,
    scan: Scan,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Unsolved,
    Beyond { forward: bool },
}

impl Seeking {
    /// Goes on to the next file of the folder or archive being played, or to the one before.
    pub fn beyond(forward: bool) -> Self {
        Self {
            goal: Goal::Beyond { forward },
            scan: Scan::default(),
        }
    }

    fn find(&self, env: &Env, library: &mut Library) -> Result<Source, Span> {
        let tree = library.tree(&env.playing);
        let (library, playing) = (library, &env.playing);
        let (contents, index) = match self.goal {
            Goal::Unsolved => (tree.find(&playing.item().location()))
                .and_then(|level| Some(tree.level(tree.unsolved_after(level, library)?)))
                .ok_or_else(|| Span::good(t!("seek-none-unsolved")))?,
            Goal::Beyond { forward } => library
                .beyond(playing, forward)
                .ok_or_else(|| at_the_end(forward, env))?,
        };
        source_of(contents, index).map_err(|broken| Span::bad(broken.words()))
    }
}

/// What to say when there is no level further on, or further back.
pub(super) fn at_the_end(forward: bool, env: &Env) -> Span {
    let key = env.keymap.name(LEVELS);
    Span::plain(match forward {
        true => t!("seek-last", key),
        false => t!("seek-first", key),
    })
}

/// Where the level at `index` of `contents` is to come from.
pub(super) fn source_of(contents: &Contents, index: usize) -> Result<Source, sokoban_store::Error> {
    match &contents.in_memory {
        Some(collection) => Place::new(collection, index).map(Source::Place),
        None => Ok(Source::Listed(contents.listed(index))),
    }
}

impl Openable for Seeking {
    fn open(_: &[Offered], _: &mut Context) -> Self {
        Self {
            goal: Goal::Unsolved,
            scan: Scan::default(),
        }
    }
}

impl Commands for Seeking {
    type Command = ();

    fn table() -> Table<()> {
        vec![(CLOSE.called("do-stop-waiting"), ())]
    }

    fn obey(&mut self, (): (), _: &mut Context) -> Next {
        Next::Pop
    }
}

impl Screen for Seeking {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let stop = env.keymap.name(CANCEL);
        let progress = self.scan.progress(env, library);
        Layer::Notice(progress.map(|words| Span::accent(t!("seek-waiting", words, stop))))
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        self.scan.update(context);
        if self.scan.is_running() {
            return Next::Stay;
        }
        match self.find(context.env, context.library) {
            Ok(source) => Next::Replace(Play::load(source, context)),
            Err(message) => {
                context.outbox.say(message);
                Next::Pop
            }
        }
    }

    fn activity(&self) -> Activity {
        Activity::Loading
    }
}
