//! Playing by pointing: the mouse, and the keyboard's cursor.

use sokoban_core::{Direction, Square};

use super::Play;
use crate::context::Context;
use crate::input::{Order, Pointer};
use crate::session::selection::{Refusal, Selection};
use crate::stage::motion::place_at;
use crate::stage::{Intent, Pace};
use crate::view::Span;

impl Play {
    pub(super) fn follow_order(&mut self, order: &Order, context: &mut Context) {
        self.selection = Selection::default();
        let has_box = |square| self.game().position().has_box(square);
        match *order {
            _ if self.game().is_won() => {}
            Order::Moves(ref moves) => {
                let directions: Vec<_> = moves.iter().map(Direction::from).collect();
                self.play(&directions, context);
            }
            Order::Go(square) if has_box(square) => self.refuse(&Refusal::NotFloor, context),
            Order::Go(square) => self.click(square, context),
            Order::Take { from, .. } if !has_box(from) => self.refuse(&Refusal::NoBox, context),
            Order::Take { from, to } => {
                self.point_at_board(&Intent::Grab(from), context);
                self.point_at_board(&Intent::Drop { from, on: Some(to) }, context);
                self.selection = Selection::default();
            }
            Order::Command(_) | Order::Select(_) | Order::Fill(_) => {}
        }
    }

    pub(super) fn follow_pointer(&mut self, pointer: Pointer, context: &mut Context) {
        let (game, place) = (self.history.game(), self.history.place());
        let (position, is_open) = (game.position(), !game.is_won());
        let can_grab = |square| is_open && position.has_box(square);
        let motion = match self.stage.point(pointer, position, can_grab) {
            Some(Intent::Undo) => self.history.undo(),
            Some(Intent::Step { forward: true }) => self.history.step_to(place + 1),
            Some(Intent::Step { forward: false }) => self.history.step_to(place.saturating_sub(1)),
            Some(Intent::Scrub { share, began }) => {
                if began {
                    self.scrub_origin = place;
                }
                let to = place_at(game, share);
                self.history.jump_between(self.scrub_origin, to).at_once()
            }
            Some(intent) if is_open => return self.point_at_board(&intent, context),
            _ => return,
        };
        self.moved(&motion, Pace::Brisk, context);
    }

    /// Starts the keyboard's cursor, or clicks with it.
    pub(super) fn confirm(&mut self, context: &mut Context) {
        let position = self.history.game().position();
        match self.selection.cursor() {
            None => self.selection.start_cursor(position),
            Some(square) if square == position.player() && self.selection.held().is_none() => {
                self.selection = Selection::default();
            }
            Some(square) => self.click(square, context),
        }
    }

    fn point_at_board(&mut self, intent: &Intent, context: &mut Context) {
        let position = self.history.game().position();
        if let Intent::Hover(square) = *intent {
            return self.selection.hover(position, square);
        }
        self.selection.end_cursor();
        match *intent {
            Intent::Grab(square) => {
                if let Err(refusal) = self.selection.grab(position, square) {
                    self.refuse(&refusal, context);
                }
            }
            Intent::Drop { .. } if self.selection.held().is_none() => {}
            Intent::Drop { from, on: Some(on) } if on == from => self.selection.release(),
            Intent::Drop { on: Some(on), .. } if !position.has_box(on) => self.click(on, context),
            Intent::Drop { .. } => self.refuse(&Refusal::NoRoute, context),
            Intent::Click(Some(square)) => self.click(square, context),
            _ => self.refuse(&Refusal::NotFloor, context),
        }
    }

    fn click(&mut self, square: Square, context: &mut Context) {
        match self.selection.click(self.history.game().position(), square) {
            Ok(moves) => self.play(&moves, context),
            Err(refusal) => context.say(Span::bad(refusal)),
        }
    }

    fn refuse(&mut self, refusal: &Refusal, context: &mut Context) {
        self.selection = Selection::default();
        context.say(Span::bad(refusal));
    }
}
