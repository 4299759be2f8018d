//! What a screen is to the shell.

use std::fmt::Debug;
use std::path::Path;
use std::time::Duration;

use sokoban_core::Game;

use super::selector::{Scroll, Selector};
use crate::context::{Context, Env, EnvChange, Outbox, Pending};
use crate::input::command::{CONFIRM, DOWN, UP};
use crate::input::{Action, CommandName, Definition, Order, Point, Pointer, Target, TextField};
use crate::library::Library;
use crate::stage::Pinch;
use crate::view::{Button, Page, Panel, Span};

/// One thing on the stack. Only the top one gets input, but time passes for all.
pub(crate) trait Screen: Obey + Debug {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a>;

    /// Lets `time` pass, and takes the answers that have come.
    fn update(&mut self, _time: Duration, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// How soon it needs an update, if no input and no answer comes.
    fn next_update_in(&self, _: &Env) -> Option<Duration> {
        None
    }

    fn activity(&self) -> Activity {
        Activity::Idle
    }

    /// Writes what is not yet saved, for it is being covered or closed.
    fn save(&mut self, _: &Env, _: &mut Outbox) {}

    /// It is on top again.
    fn uncover(&mut self) {}

    /// Where letters go, if they are text here. The next update sees what was typed.
    fn field(&mut self) -> Option<&mut TextField> {
        None
    }

    /// Its list, if that fills the page beside a preview. It then needs none of the next three.
    fn previewed(&mut self) -> Option<Previewed<'_>> {
        None
    }

    /// Selects the item of its list with this index.
    fn select(&mut self, index: usize, context: &mut Context) {
        if let Some(Previewed { selector, length }) = self.previewed() {
            selector.select(index, length, context.env.viewport.list_rows);
        }
    }

    /// Unless a screen knows better, a click chooses a row and the wheel goes through its lists.
    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        point_at_lists(self, pointer, context)
    }

    /// A finger slides one of the lists of its page.
    fn scroll(&mut self, scroll: Scroll) {
        if let Some(list) = self.previewed() {
            list.selector.scroll(scroll);
        }
    }

    /// What a finger that comes down on its board there takes hold of.
    fn grip(&self, _at: Point) -> Grip {
        Grip::None
    }

    fn handle(&mut self, _: Handling) {}

    /// Carries out an order about the board. Returns `None` if there is none to play on.
    fn order(&mut self, _order: &Order, _context: &mut Context) -> Option<Next> {
        None
    }

    /// The game that the player is making moves in, if this screen has one.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// The skin to draw boards with while it is on top.
    fn skin<'a>(&'a self, env: &'a Env) -> Option<&'a Path> {
        env.skin.as_deref()
    }

    /// The front-end cannot use that skin.
    fn hear_skin_refused(&mut self, reason: String, context: &mut Context) {
        context.outbox.change(EnvChange::NoSkin);
        context.outbox.complain(reason);
    }

    /// Takes pasted text, which closes the screens above. Returns `None` to pass it down.
    fn paste(&mut self, _text: &str, _context: &mut Context) -> Option<Next> {
        None
    }
}

pub(crate) struct Previewed<'a> {
    pub selector: &'a mut Selector,
    pub length: usize,
}

/// A screen's own commands. It matches them without a wildcard, so that none can be forgotten.
pub(crate) trait Commands {
    type Command;

    fn table() -> Table<Self::Command>;

    fn obey(&mut self, command: Self::Command, context: &mut Context) -> Next;

    /// Why `command` would do nothing now, if it would not.
    fn refusal(&self, _command: &Self::Command, _env: &Env) -> Option<String> {
        None
    }
}

/// Each command beside its name and keys, in the order of the menu.
pub(crate) type Table<C> = Vec<(Definition, C)>;

#[derive(Clone, Debug)]
pub(crate) struct Offered {
    pub command: Definition,
    pub refusal: Option<String>,
    /// Whether letters are text on its screen, and so are not its keys.
    pub is_beside_field: bool,
}

impl From<Definition> for Offered {
    fn from(command: Definition) -> Self {
        Self {
            command,
            refusal: None,
            is_beside_field: false,
        }
    }
}

/// [`Commands`] by name, for the shell, which knows no screen's type.
pub(crate) trait Obey {
    fn commands(&self) -> Vec<Definition>;

    fn offers(&self, env: &Env) -> Vec<Offered>;

    /// Returns `None` if it has no such command.
    fn obey_named(&mut self, name: CommandName, context: &mut Context) -> Option<Next>;
}

/// What becomes of a screen.
#[derive(Debug)]
#[must_use]
pub(crate) enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// The screens above it close.
    Uncover,
    Replace(Box<dyn Screen>),
    /// Every screen closes, and this one is left.
    ReplaceAll(Box<dyn Screen>),
    /// Does what this command does, such as opening the browser.
    Obey(CommandName),
    /// It closes first.
    GiveWayTo(CommandName),
}

/// What a screen adds to the view.
#[derive(Debug)]
pub(crate) enum Layer<'a> {
    /// It hides all below it.
    Page {
        page: Page<'a>,
        /// One that leaves the page in reach.
        panel: Option<Panel<'a>>,
        remark: Option<Span>,
        buttons: Vec<Button>,
    },
    /// Nothing else can be clicked.
    Dialog(Panel<'a>),
    /// Only words, in place of the page's remark.
    Notice(Option<Span>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    /// It swipes, which is to press an arrow.
    None,
    /// It drags as a mouse does, but a flick is a swipe.
    Thing,
    /// It drags, however quickly.
    Paper,
}

/// What fingers do to a board, and a mouse cannot.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Handling {
    Pinch(Pinch),
    /// The drag under way was not meant.
    Abandon,
}

/// Whether the player is waiting for a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Idle,
    /// More is to come, and meanwhile it takes input.
    Working,
    /// What input means depends on an answer, so the shell holds it back.
    Loading,
}

/// A screen that a key opens from anywhere, and closes again.
pub(crate) struct Opener {
    pub command: Definition,
    /// Is given the commands that work on the screen below.
    pub open: fn(&[Offered], &mut Context) -> Box<dyn Screen>,
    pub(super) commands: fn() -> Vec<Definition>,
}

/// A screen that needs nothing from the one that it opens over, but for its commands.
pub(crate) trait Openable: Screen + Commands + Sized + 'static {
    fn open(commands_below: &[Offered], context: &mut Context) -> Self;
}

impl Opener {
    pub(super) const fn of<S: Openable>(command: Definition) -> Self {
        Self {
            command,
            open: |below, context| Box::new(S::open(below, context)),
            commands: || definitions(S::table()),
        }
    }
}

impl Activity {
    /// This while `answer` is awaited, and then none.
    pub fn until<T>(self, answer: &Pending<T>) -> Self {
        if answer.is_waiting() {
            self
        } else {
            Self::Idle
        }
    }
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

impl<S: Commands> Obey for S {
    fn commands(&self) -> Vec<Definition> {
        definitions(S::table())
    }

    fn offers(&self, env: &Env) -> Vec<Offered> {
        let offer = |(command, own)| Offered {
            refusal: self.refusal(&own, env),
            ..Offered::from(command)
        };
        S::table().into_iter().map(offer).collect()
    }

    fn obey_named(&mut self, name: CommandName, context: &mut Context) -> Option<Next> {
        let (_, command) = S::table().into_iter().find(|(row, _)| row.name == name)?;
        Some(self.obey(command, context))
    }
}

pub(super) fn definitions<C>(table: Table<C>) -> Vec<Definition> {
    table.into_iter().map(|(row, _)| row).collect()
}

pub(super) fn point_at_lists<S: Screen + ?Sized>(
    screen: &mut S,
    pointer: Pointer,
    context: &mut Context,
) -> Next {
    let command = match (pointer.action, pointer.target()) {
        (Action::Press, Some(Target::Row(index))) => {
            // Beside a preview the first click only selects. A finger has other ways to do that.
            let previews = screen
                .previewed()
                .is_some_and(|it| it.selector.selected != index);
            screen.select(index, context);
            if previews && !pointer.is_finger {
                return Next::Stay;
            }
            CONFIRM
        }
        (Action::Press, Some(Target::Scrollbar { length, .. })) => {
            let index = pointer.over.map(|track| track.index_at(pointer.at, length));
            screen.select(index.unwrap_or(0), context);
            return Next::Stay;
        }
        (Action::Wheel { up: true, .. }, _) => UP,
        (Action::Wheel { up: false, .. }, _) => DOWN,
        _ => return Next::Stay,
    };
    (screen.obey_named(command.name, context)).unwrap_or(Next::Stay)
}
