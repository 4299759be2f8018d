//! Asking which move of a line to go to.

use super::dialogs::prompt::Prompt;
use super::screen::Next;
use crate::context::{Outbox, Pending};
use crate::words::t;

#[derive(Debug, Default)]
pub(super) struct GoingTo(Pending<String>);

impl GoingTo {
    pub fn ask(&mut self, length: usize, outbox: &Outbox) -> Next {
        Prompt::ask(
            t!("go-title"),
            t!("go-about", length),
            String::new(),
            &mut self.0,
            outbox,
        )
    }

    /// The place that was asked for, if a line of this `length` has it.
    pub fn take(&mut self, length: usize, outbox: &mut Outbox) -> Option<usize> {
        let place = self.0.take()?.parse().ok().filter(|place| *place <= length);
        if place.is_none() {
            outbox.complain(t!("go-wrong", length));
        }
        place
    }
}
