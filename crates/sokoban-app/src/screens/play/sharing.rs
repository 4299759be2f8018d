//! Moves and boards on their way in and out: pasted, saved and replayed.

use sokoban_core::{Metric, Moves};
use sokoban_format::{Collection, Entry, Format};
use sokoban_store::Aid;

use super::Play;
use crate::library::Solution;
use crate::screens::Context;
use crate::session::paste::{Unusable, starting_place};
use crate::view::Span;
use crate::view::plural::counted;
use crate::{Command, Motion, Pace};

impl Play {
    pub fn paste_moves(
        &mut self,
        moves: &Moves,
        context: &mut Context<'_>,
    ) -> Result<(), Unusable> {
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
        let (count, undo) = (
            counted(moves.len(), "move"),
            context.keymap.name(Command::Undo),
        );
        let message = format!("Pasted {count}, played from {from}. {undo} undoes this.");
        context.outbox.say(Span::plain(message));
        Ok(())
    }

    /// The board as a .sok file. A won game gives its starting level, with the solution.
    pub fn board_file(&self) -> String {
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
    pub fn solutions(&self) -> Vec<Solution> {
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
