//! Undo and redo, a stroke at a time.

use std::collections::VecDeque;
use std::mem;

use super::paper::Cell;
use super::sheet::Sheet;
use super::{LevelText, Words};

/// Past this many squares in all, the oldest versions are forgotten.
const MOST_SQUARES: usize = 64 << 20;

/// All that an undo brings back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Version {
    pub sheet: Sheet,
    pub words: Words,
}

#[derive(Debug, Default)]
pub struct History {
    now: Version,
    past: VecDeque<Version>,
    future: Vec<Version>,
    /// Whether the next change joins the last.
    is_in_stroke: bool,
}

impl Version {
    pub fn new(text: LevelText) -> Self {
        Self {
            sheet: Sheet::new(text.board, Cell::default()),
            words: text.words,
        }
    }

    pub fn to_text(&self) -> LevelText {
        LevelText {
            board: self.sheet.draft().clone(),
            words: self.words.clone(),
        }
    }
}

impl History {
    pub fn new(now: Version) -> Self {
        Self {
            now,
            ..Self::default()
        }
    }

    pub fn now(&self) -> &Version {
        &self.now
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn change(&mut self, next: Version) {
        if next == self.now {
            return;
        }
        let before = mem::replace(&mut self.now, next);
        self.future.clear();
        if !mem::replace(&mut self.is_in_stroke, true) {
            let area = before.sheet.draft().size().area();
            self.past.push_back(before);
            while self.past.len() * area > MOST_SQUARES {
                self.past.pop_front();
            }
        }
    }

    /// A stroke that ends where it began leaves nothing to undo.
    pub fn end_stroke(&mut self) {
        if mem::take(&mut self.is_in_stroke) && self.past.back() == Some(&self.now) {
            self.past.pop_back();
        }
    }

    /// Takes back the stroke under way, as if it had never begun.
    pub fn abandon_stroke(&mut self) {
        if mem::take(&mut self.is_in_stroke)
            && let Some(before) = self.past.pop_back()
        {
            self.now = before;
        }
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.past.pop_back() {
            self.future.push(mem::replace(&mut self.now, before));
        }
    }

    pub fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            self.past.push_back(mem::replace(&mut self.now, after));
        }
    }
}
