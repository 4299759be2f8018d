//! Moves and boards on their way in and out: pasted, saved and replayed.

use sokoban_core::{Metric, Moves};
use sokoban_format::{Collection, Entry, Format};
use sokoban_store::Aid;

use super::Play;
use crate::context::Context;
use crate::input::command::UNDO;
use crate::library::Solution;
use crate::screens::dialogs::save::SavePrompt;
use crate::screens::loading::Source;
use crate::screens::screen::Next;
use crate::session::paste::{self, Pasted, Unusable, starting_place};
use crate::stage::{Motion, Pace};
use crate::view::Span;
use crate::view::plural::counted;

const PASTED_FILE: &str = "pasted.sok";

impl Play {
    pub(super) fn take_paste(
        &mut self,
        text: &str,
        context: &mut Context,
    ) -> Result<Next, Unusable> {
        match paste::read(text)? {
            Pasted::Moves(moves) => self.paste_moves(&moves, context).map(|()| Next::Stay),
            Pasted::Levels(levels) => Ok(Next::Push(Self::load(keep(levels, context), context))),
        }
    }

    pub(super) fn save_board(&self, context: &mut Context) -> Next {
        let what = match self.game().is_won() {
            true => "the starting level with your solution",
            false => "the board as it stands",
        };
        Next::push(SavePrompt::new(self.board_file(), what, context))
    }

    fn paste_moves(&mut self, moves: &Moves, context: &mut Context) -> Result<(), Unusable> {
        let place = starting_place(self.game(), moves)?;
        if place != self.history.place() {
            self.stage.show(&Motion::Jump, Pace::Brisk);
            self.coach.follow(&Motion::Jump);
        }
        let motion = self.history.play_given(place, moves);
        self.moved(&motion, Pace::Watched, context);
        self.consult(context);

        let from = if place == 0 {
            "the start"
        } else {
            "where you were"
        };
        let (count, undo) = (counted(moves.len(), "move"), context.keymap.name(UNDO));
        let message = format!("Pasted {count}, played from {from}. {undo} undoes this.");
        context.say(Span::plain(message));
        Ok(())
    }

    /// The board as a .sok file. A won game gives its starting level, with the solution.
    fn board_file(&self) -> String {
        let (game, title) = (self.game(), self.place.title());
        let mut entry = match game.played().len() {
            moves if moves == 0 || game.is_won() => {
                Entry::new(game.level().clone()).with_title(title)
            }
            moves => Entry::new(game.position().to_level())
                .with_title(format!("{title}, after move {moves}")),
        };
        if let Some(author) = self.place.item().author() {
            entry = entry.with_author(author);
        }
        if game.is_won() {
            entry.add_solution("Solution", game.played().into());
        }
        let mut file = Collection::default();
        file.push(entry);
        file.write(Format::Sok)
    }

    /// All that can be replayed: the player's records, then what the level's file holds.
    pub(super) fn solutions(&self) -> Vec<Solution> {
        let mut solutions = Vec::new();
        for aid in Aid::ALL {
            let [by_moves, by_pushes] = Metric::ALL.map(|metric| self.record.best(aid, metric));
            let kinds = match by_moves == by_pushes {
                true => vec![("", by_moves)],
                false => vec![(" by moves", by_moves), (" by pushes", by_pushes)],
            };
            let helped = if aid == Aid::Helped { ", helped" } else { "" };
            solutions.extend(kinds.into_iter().filter_map(|(kind, moves)| {
                Some(Solution {
                    title: format!("Your best{kind}{helped}"),
                    moves: moves?.clone(),
                })
            }));
        }
        solutions.extend(self.place.item().solutions().iter().cloned());
        solutions
    }
}

fn keep(pasted: Collection, context: &mut Context) -> Source {
    let what = match pasted.entries().len() {
        1 => "a level".to_owned(),
        count => format!("a collection of {count} levels"),
    };
    let kept = format!("Pasted {what}, kept in {PASTED_FILE}.");
    let broken = pasted
        .entries()
        .iter()
        .find_map(|entry| entry.level().err());
    context.say(match broken {
        None => Span::plain(kept),
        Some(broken) => Span::bad(format!("{kept} {}", broken.in_file("pasted text"))),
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
    Source::Kept(context.folders.levels.join(PASTED_FILE), levels)
}
