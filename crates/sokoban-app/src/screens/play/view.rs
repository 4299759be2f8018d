//! How the level being played is described to a front-end.

use sokoban_core::Direction;
use sokoban_store::{Aid, Origin, Settings};

use super::Play;
use crate::input::keymap::Keymap;
use crate::screens::scores::{Tally, best, level_view};
use crate::view::{Button, Counter, LevelView, Marks, Panel, Span};
use crate::{Command, Viewport};

impl Play {
    pub fn view(&self, settings: &Settings) -> LevelView<'_> {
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
        level_view(
            &self.place,
            board,
            self.shown_tally(),
            scores.into_iter().flatten().collect(),
        )
    }

    /// The win screen waits for the last step to be shown.
    pub fn panel(&self, viewport: Viewport, keymap: &Keymap) -> Option<Panel> {
        let win = self.win.as_ref().filter(|_| !self.stage.is_stepping())?;
        Some(win.panel(self.place.item().par(), viewport, keymap))
    }

    pub fn remark(
        &self,
        settings: &Settings,
        keymap: &Keymap,
        is_first_level: bool,
    ) -> Option<Span> {
        let (confirm, cancel) = (keymap.name(Command::Confirm), keymap.name(Command::Cancel));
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
            .or_else(|| self.tip(keymap, is_first_level))
    }

    pub fn buttons(&self, settings: &Settings, keymap: &Keymap) -> Vec<Button> {
        let (game, button) = (self.game(), |command| keymap.button(command));
        let is_lost = self.coach.says_lost(settings.coach) && game.score().pushes() > 0;
        vec![
            button(Command::Undo).enabled_if(self.history.can_undo()),
            button(Command::Redo).enabled_if(!game.undone().is_empty()),
            button(Command::Restart).enabled_if(!game.played().is_empty()),
            button(Command::Hint).enabled_if(!game.is_won()),
            button(Command::Browse),
            button(Command::Help),
            button(if is_lost {
                Command::Rewind
            } else {
                Command::Verdict
            })
            .enabled_if(!game.is_won()),
            button(Command::Options),
        ]
    }

    /// The one-line notes of a bundled level are there to teach. The very first adds the keys.
    fn tip(&self, keymap: &Keymap, is_first_level: bool) -> Option<Span> {
        let is_bundled = matches!(self.place.collection.origin, Origin::Bundled(_));
        let tip = self
            .place
            .item()
            .entry
            .notes()
            .lines()
            .next()
            .filter(|_| is_bundled)?;
        if !is_first_level {
            return Some(Span::plain(tip));
        }
        let directions = [
            Direction::Up,
            Direction::Left,
            Direction::Down,
            Direction::Right,
        ];
        let letter = |d| keymap.keys(Command::Move(d)).find_map(|key| key.text());
        let letters: String = directions.into_iter().filter_map(letter).collect();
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
