//! The squares from which no box can get home, worked out once the settings call for them.

use sokoban_core::Square;
use sokoban_play::Side;
use sokoban_play::session::Session;
use sokoban_play::thinking::{Finding, Job};

use crate::context::{Env, Outbox, Pending};

#[derive(Debug, Default)]
pub(super) struct DeadSquares {
    /// The side that was asked about last.
    side: Option<Side>,
    squares: Vec<Square>,
    finding: Pending<Finding>,
}

impl DeadSquares {
    pub fn update(&mut self, session: &Session, env: &Env, outbox: &mut Outbox) {
        let wanted = env.settings.dead_squares.then(|| session.side());
        if self.side != wanted {
            *self = Self::default();
            self.side = wanted;
            if let Some(side) = wanted {
                let (level, in_reverse) =
                    (session.position().level().clone(), side == Side::Reverse);
                self.finding = outbox.think(Job::DeadSquares { level, in_reverse });
            }
        }
        if let Some(Finding::DeadSquares(squares)) = self.finding.take() {
            self.squares = squares;
        }
    }

    /// In reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn is_working(&self) -> bool {
        self.finding.is_waiting()
    }
}
