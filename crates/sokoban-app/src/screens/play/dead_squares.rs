//! The squares from which no box can get home, worked out once they are to be shaded or withheld.

use sokoban_core::Square;
use sokoban_play::Side;
use sokoban_play::coach::Coaching;
use sokoban_play::session::Session;
use sokoban_play::session::selection::Selection;
use sokoban_play::thinking::{Finding, Job};

use crate::context::{Env, Outbox, Pending};

#[derive(Debug, Default)]
pub(super) struct DeadSquares {
    /// The side that was asked about last.
    side: Option<Side>,
    squares: Vec<Square>,
    is_shaded: bool,
    finding: Pending<Finding>,
}

impl DeadSquares {
    /// With the coach on, a box that is picked up is not offered them.
    pub fn update(
        &mut self,
        session: &Session,
        selection: &mut Selection,
        env: &Env,
        outbox: &mut Outbox,
    ) {
        let is_coached = env.settings.coach != Coaching::Never;
        let is_pointing = is_coached && (self.side.is_some() || selection.is_in_use());
        self.is_shaded = env.settings.dead_squares;
        let wanted = (self.is_shaded || is_pointing).then(|| session.side());
        if self.side != wanted {
            (self.side, self.squares, self.finding) = (wanted, Vec::new(), Pending::default());
            if let Some(side) = wanted {
                let (level, in_reverse) =
                    (session.position().level().clone(), side == Side::Reverse);
                self.finding = outbox.think(Job::DeadSquares { level, in_reverse });
            }
        }
        if let Some(Finding::DeadSquares(squares)) = self.finding.take() {
            self.squares = squares;
        }
        if is_coached {
            selection.withhold(&self.squares);
        }
    }

    /// Those to shade, in reading order.
    pub fn squares(&self) -> &[Square] {
        if self.is_shaded { &self.squares } else { &[] }
    }

    pub fn is_working(&self) -> bool {
        self.finding.is_waiting()
    }
}
