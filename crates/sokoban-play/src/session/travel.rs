//! Going through the moves that a session already has.

use super::{Leap, Session};
use crate::{Motion, Node, Share, Side};

impl Session {
    pub fn can_undo(&self) -> bool {
        self.place() > 0 || self.leap.is_some()
    }

    pub fn undo(&mut self) -> Motion {
        match self.leap.take() {
            Some(leap) => self.go(leap),
            None => self.step_to(self.line().gesture_start(&self.tree)),
        }
    }

    pub fn redo(&mut self) -> Motion {
        self.step_to(self.line().gesture_end(&self.tree))
    }

    /// Redoes every move or, when there is none, brings back the long line that was left last.
    pub fn redo_all(&mut self) -> Motion {
        if self.place() < self.length() {
            return self.jump_to(usize::MAX).at_once();
        }
        let is_other = |end: &Node| *end != self.end() && self.tree.side_of(*end) == self.side;
        let end = self.left.map(|left| self.tree.end_of(left));
        let Some(end) = end.filter(is_other) else {
            return Motion::NONE;
        };
        self.left = Some(self.end()).filter(|_| self.length() > 0);
        self.leap_to(Leap { place: end, end })
    }

    /// Goes to the end of the next line of this side. Returns which of them that is.
    pub fn next_line(&mut self) -> Option<(Motion, Share)> {
        let ends: Vec<_> = self.tree.ends(self.side).collect();
        let next = (ends.iter().position(|end| *end == self.end())? + 1) % ends.len();
        let end = Some(ends[next]).filter(|_| ends.len() > 1)?;
        let motion = self.leap_to(Leap { place: end, end });
        let ends: Vec<_> = self.tree.ends(self.side).collect();
        let share = Share {
            part: ends.iter().position(|other| *other == end)? + 1,
            whole: ends.len(),
        };
        Some((motion, share))
    }

    /// Goes to `node`, on either side, as one gesture.
    pub fn go_to(&mut self, node: Node) -> Motion {
        let end = self.tree.end_of(node);
        self.leap_to(Leap { place: node, end })
    }

    pub fn turn_round(&mut self) -> Motion {
        (self.side, self.leap) = (self.side.other(), None);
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
            let leap = Leap {
                place: self.line().node_at(origin),
                end: self.end(),
            };
            self.leap = (origin != self.place()).then_some(leap);
        }
        motion
    }

    /// Goes along the line to `place`, and that is no gesture.
    pub fn step_to(&mut self, place: usize) -> Motion {
        let motion = self.play_on_to(place);
        if !motion.is_none() {
            self.leap = None;
        }
        motion
    }

    /// Goes along the line as part of the last gesture.
    pub fn play_on_to(&mut self, place: usize) -> Motion {
        self.lines[self.side as usize].travel(&self.tree, place)
    }

    /// The place just before the last push, or the start.
    pub fn before_last_push(&self) -> usize {
        (0..self.place())
            .rfind(|index| self.moves_box(*index))
            .unwrap_or(0)
    }

    /// The place just after the next push, or the end.
    pub fn after_next_push(&self) -> usize {
        let next = (self.place()..self.length()).find(|index| self.moves_box(*index));
        next.map_or(self.length(), |index| index + 1)
    }

    /// The place that is `share` of the way along the line.
    pub fn place_at(&self, share: f64) -> usize {
        (self.length() as f64 * share).round() as usize
    }

    pub(super) fn leap_to(&mut self, leap: Leap) -> Motion {
        let (before, side) = (self.here(), self.side);
        let motion = self.go(leap);
        self.leap = (self.side == side && self.node() != before.place).then_some(before);
        motion
    }

    fn go(&mut self, Leap { place, end }: Leap) -> Motion {
        let side: Side = self.tree.side_of(place);
        let line = &mut self.lines[side as usize];
        line.switch_to(&mut self.tree, end);
        line.travel(&self.tree, self.tree.path(place).len());
        self.side = side;
        Motion::Jump
    }

    fn moves_box(&self, index: usize) -> bool {
        self.tree.step(self.line().node_at(index + 1)).moves_box()
    }
}
