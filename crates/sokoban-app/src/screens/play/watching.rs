//! The screens that work on the level's solutions: the list, a replay, a review and the optimizer.

use sokoban_play::{Aid, Count};

use super::Play;
use crate::context::{Context, Env, Outbox, Pending};
use crate::screens::replay::{Exit, Replay, Setting, Solution};
use crate::screens::screen::Next;
use crate::screens::solutions::{Optimizing, Reviewing, Solutions};
use crate::words::t;

/// What those screens ask of the level.
#[derive(Debug, Default)]
pub(super) struct Watching {
    exit: Pending<Exit>,
}

impl Watching {
    pub fn take_exit(&mut self) -> Option<Exit> {
        self.exit.take()
    }
}

impl Play {
    /// A stored solution never starts unasked, for it would spoil the level.
    pub(super) fn replay(&mut self, env: &Env, outbox: &mut Outbox) -> Next {
        let rows = Vec::from_iter(self.records.rows().take(2));
        let only = rows
            .first()
            .filter(|row| rows.len() == 1 && row.kept.is_some());
        match (self.win_on_board()).or_else(|| Some(only?.solution.clone())) {
            Some(solution) => Replay::open(solution, self.replay_setting(outbox), env, outbox),
            None => self.list_solutions(outbox),
        }
    }

    pub(super) fn list_solutions(&mut self, outbox: &mut Outbox) -> Next {
        Next::push(Solutions::new(
            self.records.copy(),
            self.replay_setting(outbox),
        ))
    }

    /// Reviews the win on the board, or else the player's best, their own work first.
    pub(super) fn review(&mut self, context: &mut Context) -> Next {
        let best = Aid::ALL
            .into_iter()
            .find_map(|aid| self.records.record().best_kept(aid, Count::Moves));
        let best = best.map(|kept| Solution {
            title: t!("solutions-record"),
            moves: kept.moves.clone(),
            record: Some(kept.aid),
        });
        let Some(own) = self.win_on_board().or(best) else {
            return Next::Stay;
        };
        let setting = self.replay_setting(context.outbox);
        Reviewing::open(own, None, self.records.copy(), setting, context)
    }

    pub(super) fn optimize(&mut self, command: Optimizing, context: &mut Context) -> Next {
        let setting = self.replay_setting(context.outbox);
        command.open(
            self.session.solution(),
            self.records.copy(),
            setting,
            context,
        )
    }

    /// Help that came after the win does not change what that was.
    fn win_on_board(&self) -> Option<Solution> {
        let moves = self.session.solution()?;
        let kept = self
            .records
            .record()
            .solutions()
            .filter(|kept| kept.moves == moves);
        let record = kept.map(|kept| kept.aid).chain([self.session.aid()]).min();
        Some(Solution {
            title: t!("solutions-win"),
            moves,
            record,
        })
    }

    fn replay_setting(&mut self, outbox: &mut Outbox) -> Setting {
        Setting {
            place: self.place.clone(),
            orientation: self.stage.own_turn(),
            exit: outbox.listen(&mut self.watching.exit),
        }
    }
}
