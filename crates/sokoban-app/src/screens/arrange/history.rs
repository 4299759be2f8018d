//! The edits that were made to level files, each kept as the edits that take it back.

use std::mem;

use sokoban_store::{Edited, Error, FileEdit};

use crate::context::{Outbox, Pending};
use crate::request::editing::EditJob;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

#[derive(Debug, Default)]
pub(super) struct EditHistory {
    undos: Vec<Vec<FileEdit>>,
    redos: Vec<Vec<FileEdit>>,
    making: Pending<Result<Edited, Error>>,
    /// What takes back the edits under way, as far as they are made.
    inverse: Vec<FileEdit>,
    /// Those are new, unless they go this way.
    travelling: Option<Direction>,
}

impl EditHistory {
    pub fn make(&mut self, edits: Vec<FileEdit>, outbox: &mut Outbox) {
        self.making = outbox.request(|reply| EditJob::Change(edits, reply));
        self.travelling = None;
    }

    pub fn travel(&mut self, direction: Direction, outbox: &mut Outbox) {
        let edits = match direction {
            Direction::Back => self.undos.pop(),
            Direction::Forward => self.redos.pop(),
        };
        self.make(edits.unwrap_or_default(), outbox);
        self.travelling = Some(direction);
    }

    /// What came of the next edit, if that is known.
    pub fn take(&mut self) -> Option<Result<Edited, Error>> {
        let edited = self.making.take();
        if let Some(Ok(edited)) = &edited {
            self.inverse.insert(0, edited.undo.clone());
        }
        if !self.is_waiting() && !self.inverse.is_empty() {
            let inverse = mem::take(&mut self.inverse);
            match self.travelling {
                Some(Direction::Back) => self.redos.push(inverse),
                Some(Direction::Forward) => self.undos.push(inverse),
                None => {
                    self.redos.clear();
                    self.undos.push(inverse);
                }
            }
        }
        edited
    }

    pub fn is_waiting(&self) -> bool {
        self.making.is_waiting()
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }
}
