//! Making moves, the player's own and given ones, and all that follows from them.

use std::time::Duration;

use sokoban_core::{Direction, Move, Moves};
use sokoban_play::session::playback::Playback;
use sokoban_play::session::selection::Selection;
use sokoban_play::{AnyGame, Kept, Motion, Provenance, Side, Step};

use super::win::Win;
use super::{Play, Trial};
use crate::context::Context;
use crate::input::command::REDO_ALL;
use crate::screens::level_page::fits_in_line;
use crate::stage::Pace;
use crate::view::{Cue, Span};
use crate::words::t;

impl Play {
    /// A step in a direction of the screen. In reverse it pulls the box behind, if `may_pull`.
    pub(super) fn step(&mut self, shown: Direction, may_pull: bool, context: &mut Context) {
        let direction = self.stage.turning().source_direction(shown);
        match self.session.game() {
            game if self.selection.cursor().is_some() => {
                self.selection.move_cursor(game, direction)
            }
            AnyGame::Reverse(game) if may_pull && game.can_pull(direction) => {
                self.play(&[Step::Move(Move::push(direction))], context);
            }
            _ => self.play(&[direction.into()], context),
        }
    }

    /// Plays the player's own steps, up to the first that is refused.
    pub(super) fn play(&mut self, steps: &[Step], context: &mut Context) {
        // A reverse line gains its jump with its first step.
        let jump = usize::from(self.session.side() == Side::Reverse);
        if !fits_in_line(self.session.place().max(jump) + steps.len(), context.outbox) {
            return;
        }
        let played = self.session.play(steps, context.env.now.utc);
        self.moved(&played.motion, Pace::Brisk, context);
        if let Some(joined) = self
            .session
            .take_meeting()
            .filter(|_| !self.session.is_won())
        {
            self.exploring.joined = Some(joined);
        }
        if let Some((Step::Move(step), cause)) = played.refused {
            let (position, direction) = (self.session.position(), step.direction());
            let ahead = position
                .level()
                .size()
                .neighbour(position.player(), direction);
            let is_forward = self.session.side() == Side::Forward;
            (context.outbox.cues).extend(self.stage.take_cues(self.session.game()));
            context.outbox.cues.push(Cue::Refused {
                direction: self.stage.turning().shown_direction(direction),
                is_push: is_forward && ahead.is_some_and(|ahead| position.has_box(ahead)),
                cause,
            });
        }
    }

    /// Starts playing `moves`, which are not the player's own, from `place` in the forward line.
    pub(super) fn give(&mut self, place: usize, moves: &Moves, context: &mut Context) {
        if !fits_in_line(place + moves.len(), context.outbox) {
            return;
        }
        let was_reverse = self.session.side() == Side::Reverse;
        let (motion, until) = self.session.give(place, moves, context.env.now.utc);
        self.moved(
            if was_reverse { &Motion::Jump } else { &motion },
            Pace::Brisk,
            context,
        );
        self.autosave.note_change(context.env.now);
        self.playback = Some(Playback::brisk(until, moves.len()));
        if context.env.speed().is_none() {
            self.skip_playback(context);
        }
    }

    pub(super) fn next_motion_in(&self) -> Option<Duration> {
        let next_move = self.playback.as_ref().and_then(Playback::next_move_in);
        self.stage
            .next_frame_in()
            .into_iter()
            .chain(next_move)
            .min()
    }

    /// Lets `time` pass for the picture, and for given moves.
    pub(super) fn animate(&mut self, time: Duration, context: &mut Context) {
        let tiles = self.session.game();
        (self.stage).adapt(context.env.viewport, context.env.speed(), tiles);
        self.stage.advance(time, tiles, self.selection.cursor());
        if let Some(mut playback) = self.playback.take() {
            let motion = playback.advance(time, &mut self.session);
            let pace = Pace::Each(playback.step_time());
            self.playback = Some(playback).filter(Playback::is_playing);
            self.moved(&motion, pace, context);
        }
    }

    /// Plays the rest of the given moves at once.
    pub(super) fn skip_playback(&mut self, context: &mut Context) {
        if let Some(playback) = self.playback.take() {
            let motion = self.session.play_on_to(playback.until);
            self.moved(&motion, Pace::Brisk, context);
        }
    }

    /// Everything that follows from the game having changed.
    pub(super) fn moved(&mut self, motion: &Motion, pace: Pace, context: &mut Context) {
        if motion.is_none() {
            return;
        }
        self.stage.show(motion, pace);
        self.selection = Selection::default();
        self.import.withdraw_offer();
        self.autosave.note_change(context.env.now);
        if let Some(moves) = self.session.take_just_left() {
            let key = context.env.keymap.name(REDO_ALL);
            let message = t!("play-line-kept", moves, key);
            context.outbox.say(Span::quiet(message));
        }
        if self.consultation.follow(motion) {
            self.consult(context.outbox);
        }
        if self.playback.is_none() {
            self.splicing.follow(&self.session, motion, &self.records);
        }
        let solution = self.session.solution();
        self.win = solution.map(|solution| self.win(solution, context));
    }

    pub(super) fn hear_move_number(&mut self, context: &mut Context) {
        if let Some(place) = self.going_to.take(self.session.length(), context.outbox) {
            let motion = self.session.jump_to(place).at_once();
            self.moved(&motion, Pace::Brisk, context);
        }
    }

    fn win(&mut self, solution: Moves, context: &mut Context) -> Win {
        self.stage.celebrate();
        self.exploring.joined = None;
        if let Some(trial) = &self.trial {
            trial.send(Trial::Won(solution.clone()));
            return Win::of_trial(&solution);
        }
        let (aid, origin) = match self.splicing.take_aid() {
            Some(aid) => (aid, Provenance::Spliced),
            None => (self.session.aid(), Provenance::Played),
        };
        let win = Win::new(&solution, aid, self.records.record());
        self.is_first_win = self.records.record().scores().is_none();
        let kept = Kept::new(solution, aid, origin, context.env.now.utc);
        self.records.change(context, |record| _ = record.keep(kept));
        win
    }
}
