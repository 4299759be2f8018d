//! Trying a draft: playing with nothing stored, for the screen that asked.

use std::time::Duration;

use sokoban_core::{Level, Moves};
use sokoban_format::Entry;
use sokoban_play::{Attempt, Record, Side};

use super::Play;
use crate::context::{Context, Env, Reply};
use crate::library::Place;
use crate::request::Loaded;
use crate::screens::screen::{Next, Screen};

/// What comes of trying a draft.
#[derive(Debug)]
pub(crate) enum Trial {
    /// It was won, by this forward solution.
    Won(Moves),
    /// The player has left it in this position, given as the level that starts there.
    Left(Level),
}

impl Play {
    /// The screen that plays the level of `entry`, unless that is broken.
    pub fn trial(
        entry: Entry,
        side: Side,
        reply: Reply<Trial>,
        env: &Env,
    ) -> Option<Box<dyn Screen>> {
        Some(Box::new(Self::of_draft(entry, side, reply, env)?))
    }

    /// The same, with `moves` being played.
    pub fn showing(
        entry: Entry,
        moves: &Moves,
        reply: Reply<Trial>,
        context: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        let mut play = Self::of_draft(entry, Side::Forward, reply, context.env)?;
        play.animate(Duration::ZERO, context);
        play.give(0, moves, context);
        Some(Box::new(play))
    }

    pub(super) fn of_draft(
        entry: Entry,
        side: Side,
        reply: Reply<Trial>,
        env: &Env,
    ) -> Option<Self> {
        let loaded = Loaded {
            place: Place::of_draft(entry)?,
            attempt: Attempt {
                side,
                ..Attempt::default()
            },
            record: Record::default(),
        };
        Some(Self::new(loaded, Some(reply), env))
    }

    /// Goes back to the screen below, if this is a trial.
    pub(super) fn end_trial(&self) -> Option<Next> {
        let level = self.session.position().to_level();
        self.trial.as_ref()?.send(Trial::Left(level));
        Some(Next::Pop)
    }
}
