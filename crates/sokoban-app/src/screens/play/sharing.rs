//! Moves and boards on their way in and out: pasted, and shared.

use sokoban_core::{Metric, Moves};
use sokoban_format::Collection;
use sokoban_play::AnyGame;
use sokoban_play::session::paste::{self, Pasted, Unusable, starting_place};
use sokoban_play::workshop::Line;

use super::Play;
use crate::context::{Context, Env, Outbox};
use crate::input::FrontEnd;
use crate::input::command::UNDO;
use crate::screens::dialogs::share::Shareable;
use crate::screens::loading::Source;
use crate::screens::screen::Next;
use crate::view::Span;
use crate::words::{in_file, sentences, t};

pub(super) const PASTED_FILE: &str = "pasted.sok";

impl Play {
    pub(super) fn take_paste(
        &mut self,
        text: &str,
        context: &mut Context,
    ) -> Result<Next, Unusable> {
        match paste::read(text)? {
            Pasted::Moves(moves) => self.paste_moves(&moves, context).map(|()| Next::Stay),
            Pasted::Levels(levels) => Ok(Next::Push(Self::load(
                keep(levels, context.env, context.outbox),
                context,
            ))),
        }
    }

    fn paste_moves(&mut self, moves: &Moves, context: &mut Context) -> Result<(), Unusable> {
        self.skip_playback(context);
        let place = starting_place(self.session.forward(), moves)?;
        self.give(place, moves, context);
        let (count, undo) = (moves.len(), context.env.keymap.name(UNDO));
        context.outbox.say(Span::plain(match place {
            0 => t!("paste-from-start", count, undo),
            _ => t!("paste-from-here", count, undo),
        }));
        Ok(())
    }

    /// With no move played, the moves to share are the player's best.
    pub(super) fn shareable(&self) -> Shareable {
        let line = match (self.session.solution(), self.session.game()) {
            (Some(win), _) => Some(Line::Solution(win)),
            (_, game) if game.played().is_empty() => {
                (self.records.best(Metric::Moves).cloned()).map(Line::Solution)
            }
            (_, AnyGame::Forward(game)) => Some(Line::Unfinished(game.played().into())),
            (_, AnyGame::Reverse(game)) => Some(Line::Reverse(game.notation().to_string())),
        };
        Shareable::new(&self.place, line, self.stage.turning().orientation).during(&self.session)
    }
}

fn keep(pasted: Collection, env: &Env, outbox: &mut Outbox) -> Source {
    let kept = match pasted.len() {
        // A link may be the first that its reader sees of the game.
        1 if env.front_end == FrontEnd::Browser => {
            let (tip, letters) = (
                t!("paste-level", file = PASTED_FILE),
                env.keymap.moving_letters(),
            );
            t!("play-first-tip", tip, letters)
        }
        1 => t!("paste-level", file = PASTED_FILE),
        count => t!("paste-collection", file = PASTED_FILE, count),
    };
    let broken = pasted
        .entries()
        .iter()
        .find_map(|entry| entry.level().err());
    outbox.say(match broken {
        None => Span::plain(kept),
        Some(broken) => Span::bad(sentences([
            Some(kept),
            Some(in_file(broken, t!("paste-name"))),
        ])),
    });

    // The file holds many pastes, so each level takes its author with it.
    let author = pasted.author().map(str::to_owned);
    let mut levels = Collection::default();
    levels.set_title("Pasted");
    for entry in pasted.into_entries() {
        levels.push(match (entry.author(), &author) {
            (None, Some(author)) => entry.with_author(author),
            _ => entry,
        });
    }
    Source::Kept(env.folders.levels.join(PASTED_FILE), levels)
}
