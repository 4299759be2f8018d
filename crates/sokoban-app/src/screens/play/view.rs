//! How the level being played is described to a front-end.

use sokoban_store::{Aid, Origin};

use super::Play;
use crate::context::Context;
use crate::input::FrontEnd;
use crate::input::command::*;
use crate::screens::level_page::{Tally, best, level_page};
use crate::screens::screen::Layer;
use crate::view::{Button, Counter, Marks, Page, Span};

impl Play {
    pub(super) fn layer<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        // The win screen waits for the last step to be shown.
        let win = self.win.as_ref().filter(|_| !self.stage.is_stepping());
        Layer::Page {
            page: self.page(context),
            panel: win.map(|win| win.panel(self.place.item().par(), context)),
            remark: self.remark(context),
            buttons: self.buttons(context),
        }
    }

    fn page(&self, context: &Context) -> Page<'_> {
        let settings = &context.settings;
        let mut marks = Marks::default();
        if settings.dead_squares {
            marks.dead = self.dead_squares.as_deref().unwrap_or_default();
        }
        self.selection.add_path(&mut marks);
        self.coach.add_marks(settings.coach, &mut marks);
        self.selection.add_marks(&mut marks);

        let is_helped = self.history.aid() == Aid::Helped;
        let scores = [
            is_helped.then(|| Counter::new("", Span::accent("Helped"))),
            self.record
                .scores()
                .map(|scores| Counter::new("Best", Span::plain(best(scores)))),
            self.place
                .item()
                .par()
                .map(|par| Counter::new("Par", Span::plain(par.score))),
        ];
        let board = self.stage.board(self.game().position(), marks);
        let scores = scores.into_iter().flatten().collect();
        level_page(&self.place, board, self.shown_tally(), scores, context)
    }

    fn remark(&self, context: &Context) -> Option<Span> {
        let (settings, keymap) = (&context.settings, &context.keymap);
        let (confirm, cancel) = (keymap.name(CONFIRM), keymap.name(CANCEL));
        if self.game().is_won() {
            let dismissed = self
                .win
                .is_none()
                .then(|| Span::good(format!("Solved. {confirm} goes on.")));
            return self.coach.waiting_remark().or(dismissed);
        }
        let pointing = match (self.selection.cursor(), self.selection.held()) {
            (Some(_), None) => Some(format!(
                "Move the cursor. {confirm} walks there or picks up a box; {cancel} cancels."
            )),
            (Some(_), Some(_)) => Some(format!(
                "Move the cursor to a marked square. {confirm} takes the box there."
            )),
            (None, Some(_)) => Some("Click a marked square, or drag the box to one.".to_owned()),
            (None, None) => None,
        };
        (pointing.map(Span::plain))
            .or_else(|| self.coach.remark(self.game(), settings.coach, keymap))
            .or_else(|| self.tip(context))
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let (game, button) = (self.game(), |command| context.button(command));
        let is_lost = self.coach.says_lost(context.settings.coach) && game.score().pushes() > 0;
        vec![
            button(UNDO).enabled_if(self.history.can_undo()),
            button(REDO).enabled_if(!game.undone().is_empty()),
            button(RESTART).enabled_if(!game.played().is_empty()),
            button(HINT).enabled_if(!game.is_won()),
            button(LEVELS),
            button(HELP),
            button(if is_lost { REWIND } else { VERDICT }).enabled_if(!game.is_won()),
            button(OPTIONS),
        ]
    }

    /// The one-line notes of a bundled level are there to teach. The very first adds the keys.
    fn tip(&self, context: &Context) -> Option<Span> {
        let is_bundled = matches!(self.place.collection.origin, Origin::Bundled(_));
        let tip = self
            .place
            .item()
            .entry
            .notes()
            .lines()
            .next()
            .filter(|_| is_bundled)?;
        if !context.library.is_very_first(&self.place) || context.front_end == FrontEnd::Plain {
            return Some(Span::plain(tip));
        }
        let letter = |command| {
            context
                .keymap
                .keys(command)
                .iter()
                .find_map(|key| key.text())
        };
        let letters: String = [UP, LEFT, DOWN, RIGHT].iter().filter_map(letter).collect();
        let keys = format!("Use the arrows or {}.", letters.to_uppercase());
        Some(Span::accent(format!("{tip} {keys}")))
    }

    /// While given moves are watched, the counters keep to the picture.
    fn shown_tally(&self) -> Tally {
        let (mut tally, level) = (Tally::of(self.game()), self.place.level());
        for step in self.stage.unshown().rev() {
            tally.moves -= 1;
            if let Some(push) = step.pushed() {
                tally.pushes -= 1;
                tally.on_goals += usize::from(level.is_goal(push.from()));
                tally.on_goals -= usize::from(level.is_goal(push.to()));
            }
        }
        tally
    }
}
