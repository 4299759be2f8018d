//! A game's moves as the player made them: in gestures, with a kept line and the helped mark.

use std::ops::Range;

use sokoban_core::{Blocked, Direction, Game, Level};
use sokoban_store::{Aid, Attempt, Line};

use crate::stage::Motion;

/// An attempt being played.
#[derive(Debug)]
pub(crate) struct History {
    game: Game,
    gestures: Vec<Range<usize>>,
    helped: bool,
    /// Help was given before the first push, so a new line from move 0 still has the good of it.
    helped_at_start: bool,
    kept: Option<Line>,
    /// The last gesture, if undoing it is not a step back along the line.
    leap: Option<Leap>,
    just_kept: bool,
}

#[derive(Debug)]
enum Leap {
    From(usize),
    Replaced(Box<Attempt>),
}

impl History {
    /// Carries on from `attempt`. A won one reopens at its start, with its moves to redo.
    pub fn resume(level: &Level, attempt: Attempt) -> Self {
        let mut history = Self::restore(level, attempt);
        if history.game.is_won() {
            history.game.restart();
            history.leap = None;
        }
        history
    }

    fn restore(level: &Level, attempt: Attempt) -> Self {
        let mut game = Game::new(level.clone());
        // Every line was played or replayed before. Were one not, its legal part stays.
        let _ = game.play(&attempt.line.moves);
        game.seek(attempt.place);
        Self {
            game,
            gestures: attempt.line.gestures,
            helped: attempt.line.helped,
            helped_at_start: attempt.helped_at_start,
            kept: attempt.kept,
            leap: attempt.jumped_from.map(Leap::From),
            just_kept: false,
        }
    }

    pub fn attempt(&self) -> Attempt {
        Attempt {
            line: self.line(),
            place: self.place(),
            jumped_from: match self.leap {
                Some(Leap::From(place)) => Some(place),
                Some(Leap::Replaced(_)) | None => None,
            },
            kept: self.kept.clone(),
            helped_at_start: self.helped_at_start,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn place(&self) -> usize {
        self.game.played().len()
    }

    pub fn aid(&self) -> Aid {
        if self.helped {
            Aid::Helped
        } else {
            Aid::Unaided
        }
    }

    pub fn can_undo(&self) -> bool {
        self.place() > 0 || self.leap.is_some()
    }

    /// The length of the kept line, once, after a move has set it aside.
    pub fn take_just_kept(&mut self) -> Option<usize> {
        let kept = self.kept.as_ref().map(|kept| kept.moves.len());
        kept.filter(|_| std::mem::take(&mut self.just_kept))
    }

    /// Plays new moves as one gesture. It ends early at a win or a blocked move.
    pub fn play(
        &mut self,
        moves: impl IntoIterator<Item: Into<Direction>>,
    ) -> Result<Motion, Blocked> {
        let start = self.place();
        let mut directions = moves.into_iter().map(Into::into);
        let Some(first) = directions.next() else {
            return Ok(Motion::NONE);
        };
        let long_line = self.line_worth_keeping();
        let mut changes = vec![self.game.step(first)?];
        self.end_line_at(start, long_line);
        self.helped &= start > 0 || self.helped_at_start;

        while !self.game.is_won()
            && let Some(Ok(change)) = directions.next().map(|next| self.game.step(next))
        {
            changes.push(change);
        }
        if changes.len() > 1 {
            self.gestures.push(start..self.place());
        }
        self.helped_at_start &= self.game.score().pushes() == 0;
        Ok(Motion::Forward(changes))
    }

    /// Plays moves that are not the player's own, as one gesture, from `place` in the line.
    pub fn play_given(
        &mut self,
        place: usize,
        moves: impl IntoIterator<Item: Into<Direction>>,
    ) -> Motion {
        self.mark_helped();
        let before = self.attempt();
        self.game.seek(place);
        // Again, for the seek may have gone back to the start.
        self.mark_helped();
        let motion = self.play(moves).unwrap_or(Motion::NONE);
        if place < before.line.moves.len() {
            self.leap = Some(Leap::Replaced(Box::new(before)));
        }
        motion
    }

    /// The kept line is marked too, for it is one key away.
    pub fn mark_helped(&mut self) {
        self.helped = true;
        self.helped_at_start |= self.game.score().pushes() == 0;
        if let Some(kept) = &mut self.kept {
            kept.helped = true;
        }
    }

    pub fn undo(&mut self) -> Motion {
        match self.leap.take() {
            Some(Leap::From(place)) => self.step_to(place).at_once(),
            Some(Leap::Replaced(before)) => {
                *self = Self::restore(&self.game.level().clone(), *before);
                Motion::Jump
            }
            None => {
                let last = self.place().saturating_sub(1);
                self.step_to(self.gesture_of(last).start)
            }
        }
    }

    pub fn redo(&mut self) -> Motion {
        self.step_to(self.gesture_of(self.place()).end)
    }

    /// Redoes every move or, when there is none, swaps in the kept line.
    pub fn redo_all(&mut self) -> Motion {
        if !self.game.undone().is_empty() {
            return self.jump_to(usize::MAX).at_once();
        }
        let Some(line) = self.kept.clone() else {
            return Motion::NONE;
        };
        let before = self.attempt();
        let swapped = Attempt {
            place: line.moves.len(),
            line,
            jumped_from: None,
            kept: Some(before.line.clone()),
            helped_at_start: self.helped_at_start,
        };
        *self = Self::restore(&self.game.level().clone(), swapped);
        self.leap = Some(Leap::Replaced(Box::new(before)));
        Motion::Jump
    }

    /// Goes to `place` as one gesture, which an undo straight afterwards takes back.
    pub fn jump_to(&mut self, place: usize) -> Motion {
        self.jump_between(self.place(), place)
    }

    /// Goes on with a jump that began at `origin`.
    pub fn jump_between(&mut self, origin: usize, place: usize) -> Motion {
        let motion = self.step_to(place);
        if !motion.is_none() {
            self.leap = (origin != self.place()).then_some(Leap::From(origin));
        }
        motion
    }

    /// Goes along the line to `place`, and that is no gesture.
    pub fn step_to(&mut self, place: usize) -> Motion {
        let motion = Motion::travel(&mut self.game, place);
        if !motion.is_none() {
            self.leap = None;
        }
        motion
    }

    /// The gesture that holds the move at `index`.
    fn gesture_of(&self, index: usize) -> Range<usize> {
        let next = self
            .gestures
            .partition_point(|gesture| gesture.end <= index);
        let gesture = self.gestures.get(next).filter(|g| g.contains(&index));
        gesture.cloned().unwrap_or(index..index + 1)
    }

    fn line(&self) -> Line {
        Line {
            moves: self.game.line().into(),
            gestures: self.gestures.clone(),
            helped: self.helped,
        }
    }

    fn line_worth_keeping(&self) -> Option<Line> {
        (self.game.undone().len() > Attempt::MOST_DISCARDED).then(|| self.line())
    }

    fn end_line_at(&mut self, place: usize, long_line: Option<Line>) {
        self.leap = None;
        self.just_kept |= long_line.is_some();
        self.kept = long_line.or(self.kept.take());
        let begun = self
            .gestures
            .partition_point(|gesture| gesture.start < place);
        self.gestures.truncate(begun);
        if let Some(last) = self.gestures.last_mut() {
            last.end = last.end.min(place);
        }
    }
}
