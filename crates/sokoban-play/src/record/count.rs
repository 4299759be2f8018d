//! The five counts by which solutions are compared.

use serde::{Deserialize, Serialize};
use sokoban_core::{Metric, Moves, Score, SecondaryScore};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    Moves,
    Pushes,
    BoxLines,
    BoxChanges,
    PushingSessions,
}

/// All five of one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts([usize; 5]);

impl Count {
    pub const ALL: [Self; 5] = [
        Self::Moves,
        Self::Pushes,
        Self::BoxLines,
        Self::BoxChanges,
        Self::PushingSessions,
    ];
    /// Those that the optimizer can aim at.
    pub const AIMS: [Self; 3] = [Self::Moves, Self::Pushes, Self::BoxLines];

    /// Whether `moves` have fewer of it than `other`, or as many and a better score.
    pub fn prefers(self, moves: &Moves, other: &Moves) -> bool {
        Counts::of(moves).rank(self) < Counts::of(other).rank(self)
    }
}

impl From<Metric> for Count {
    fn from(metric: Metric) -> Self {
        match metric {
            Metric::Moves => Self::Moves,
            Metric::Pushes => Self::Pushes,
        }
    }
}

impl Counts {
    pub fn of(moves: &Moves) -> Self {
        let (score, more) = (moves.score(), SecondaryScore::of(moves));
        Self([
            score.moves(),
            score.pushes(),
            more.box_lines(),
            more.box_changes(),
            more.pushing_sessions(),
        ])
    }

    pub fn score(self) -> Score {
        Score::new(self.get(Count::Moves), self.get(Count::Pushes))
    }

    pub fn get(self, count: Count) -> usize {
        self.0[count as usize]
    }

    /// What to sort by for the fewest of `count`. Moves break ties, and then pushes.
    pub fn rank(self, count: Count) -> impl Ord + use<> {
        [count, Count::Moves, Count::Pushes].map(|count| self.get(count))
    }
}
