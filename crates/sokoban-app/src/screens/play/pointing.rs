//! Playing by pointing: the mouse, the keyboard's cursor, and squares that are named.

use sokoban_core::Square;
use sokoban_play::Step;
use sokoban_play::session::selection::{Refusal, Selection};

use super::Play;
use super::inquiries::answer;
use crate::context::{Context, Outbox};
use crate::input::{Action, Order, Pointer};
use crate::stage::{Intent, Pace};
use crate::view::Span;
use crate::words::Worded;

impl Play {
    pub(super) fn follow_order(&mut self, order: &Order, context: &mut Context) {
        self.selection = Selection::default();
        let turning = self.stage.turning();
        let has_box = |shown| self.session.position().has_box(turning.source(shown));
        match *order {
            Order::Tell(inquiry) => context.outbox.narrate(answer(
                inquiry,
                self.session.game(),
                self.session.game(),
                turning,
            )),
            _ if self.session.is_won() => {}
            Order::Moves(ref moves) => {
                let moves = turning.orientation.inverse().turn_moves(moves);
                self.play(&Vec::from_iter(moves.into_iter().map(Step::Move)), context);
            }
            Order::Go(square) if has_box(square) => self.refuse(&Refusal::NotFloor, context.outbox),
            Order::Go(square) => self.click(turning.source(square), context),
            Order::Take { from, .. } if !has_box(from) => {
                self.refuse(&Refusal::NoBox, context.outbox)
            }
            Order::Take { from, to } => {
                let (from, on) = (turning.source(from), Some(turning.source(to)));
                self.point_at_board(&Intent::Grab(from), context);
                self.point_at_board(&Intent::Drop { from, on }, context);
                self.selection = Selection::default();
            }
            Order::Command(_) | Order::Select(_) | Order::Fill(_) | Order::Edit { .. } => {}
        }
    }

    pub(super) fn follow_pointer(&mut self, pointer: Pointer, context: &mut Context) {
        match pointer.action {
            Action::Move | Action::Release if self.playback.is_some() => return,
            Action::Move | Action::Release => {}
            Action::Press | Action::OtherPress | Action::Wheel { .. } => self.playback = None,
        }
        let (place, session) = (self.session.place(), &mut self.session);
        let (position, is_open) = (session.position(), !session.is_won());
        let can_grab = |square| is_open && position.has_box(square);
        let motion = match self.stage.point(pointer, session.game(), can_grab) {
            Some(Intent::Undo) => session.undo(),
            Some(Intent::Step { forward: true }) => session.step_to(place + 1),
            Some(Intent::Step { forward: false }) => session.step_to(place.saturating_sub(1)),
            Some(Intent::Scrub { share, began }) => {
                if began {
                    self.scrub_origin = place;
                }
                session
                    .jump_between(self.scrub_origin, session.place_at(share))
                    .at_once()
            }
            // A finger often comes down beside the floor, and only to put a box down.
            Some(Intent::Click(square))
                if pointer.is_finger
                    && !square.is_some_and(|it| session.position().level().is_floor(it)) =>
            {
                return self.selection = Selection::default();
            }
            Some(intent) if is_open => return self.point_at_board(&intent, context),
            _ => return,
        };
        self.moved(&motion, Pace::Brisk, context);
    }

    /// Starts the keyboard's cursor, or clicks with it.
    pub(super) fn confirm(&mut self, context: &mut Context) {
        let player = self.session.position().player();
        match self.selection.cursor() {
            None => self.selection.start_cursor(self.session.game()),
            Some(square) if square == player && self.selection.held().is_none() => {
                self.selection = Selection::default();
            }
            Some(square) => self.click(square, context),
        }
    }

    fn point_at_board(&mut self, intent: &Intent, context: &mut Context) {
        let game = self.session.game();
        self.selection.metric = Some(context.env.settings.box_route);
        if let Intent::Hover(square) = *intent {
            return self.selection.hover(game, square);
        }
        self.selection.end_cursor();
        match *intent {
            Intent::Grab(square) => {
                if let Err(refusal) = self.selection.grab(game, square) {
                    self.refuse(&refusal, context.outbox);
                }
            }
            Intent::Drop { .. } if self.selection.held().is_none() => {}
            Intent::Drop { from, on: Some(on) } if on == from => self.selection.release(),
            Intent::Drop { on: Some(on), .. } if !game.position().has_box(on) => {
                self.click(on, context)
            }
            Intent::Drop { .. } => self.refuse(&Refusal::NoRoute, context.outbox),
            Intent::Click(Some(square)) => self.click(square, context),
            _ => self.refuse(&Refusal::NotFloor, context.outbox),
        }
    }

    fn click(&mut self, square: Square, context: &mut Context) {
        self.selection.metric = Some(context.env.settings.box_route);
        match self.selection.click(self.session.game(), square) {
            Ok(steps) => self.play(&steps, context),
            Err(refusal) => context.outbox.say(Span::bad(refusal.words())),
        }
    }

    fn refuse(&mut self, refusal: &Refusal, outbox: &mut Outbox) {
        self.selection = Selection::default();
        outbox.say(Span::bad(refusal.words()));
    }
}
