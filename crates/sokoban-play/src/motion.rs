//! How a game got from one position to the next.

use sokoban_core::Change;

/// More steps than this are not worth watching.
const MOST_STEPS: usize = 5000;

#[derive(Debug)]
pub enum Motion {
    /// By playing or redoing these steps, which may be none.
    Forward(Vec<Change>),
    /// By undoing these steps.
    Back(Vec<Change>),
    /// At once.
    Jump,
}

impl Motion {
    pub const NONE: Self = Self::Forward(Vec::new());

    /// The motion that all of `changes` make.
    pub fn forward(changes: impl IntoIterator<Item = Change>) -> Self {
        worth_watching(changes).map_or(Self::Jump, Self::Forward)
    }

    pub fn back(changes: impl IntoIterator<Item = Change>) -> Self {
        worth_watching(changes).map_or(Self::Jump, Self::Back)
    }

    /// The same motion without its steps, for when they are not to be shown.
    pub fn at_once(self) -> Self {
        if self.is_none() { self } else { Self::Jump }
    }

    pub fn is_none(&self) -> bool {
        self.steps().is_some_and(<[Change]>::is_empty)
    }

    pub fn steps(&self) -> Option<&[Change]> {
        match self {
            Self::Forward(steps) | Self::Back(steps) => Some(steps),
            Self::Jump => None,
        }
    }
}

/// Takes every change. The player's jumps in a reverse game are not shown as steps.
fn worth_watching(changes: impl IntoIterator<Item = Change>) -> Option<Vec<Change>> {
    let (mut steps, mut count) = (Vec::new(), 0);
    for change in changes {
        count += 1;
        steps.extend((count <= MOST_STEPS && !change.is_jump()).then_some(change));
    }
    (count <= MOST_STEPS && (count == 0 || !steps.is_empty())).then_some(steps)
}
