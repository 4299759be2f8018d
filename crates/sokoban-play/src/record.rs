//! The player's best solutions to one puzzle.

use serde::{Deserialize, Serialize};
use sokoban_core::{Metric, Moves, Score};
use sokoban_format::{Entry, Solution};

/// Ends the title of moves that were found with help, so that an import files them as such.
const HELPED_MARK: &str = " (helped)";

/// Whether the game helped with a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aid {
    /// The player's own work.
    Unaided,
    /// With a hint, a play-out or pasted moves.
    Helped,
}

impl Aid {
    /// Both, the one that counts for more first.
    pub const ALL: [Self; 2] = [Self::Unaided, Self::Helped];

    pub fn helped_if(is_helped: bool) -> Self {
        if is_helped {
            Self::Helped
        } else {
            Self::Unaided
        }
    }

    /// The title in a level file for moves called `name`.
    pub fn title(self, name: &str) -> String {
        match self {
            Self::Unaided => name.to_owned(),
            Self::Helped => format!("{name}{HELPED_MARK}"),
        }
    }

    /// The name in such a `title`, and the aid that it admits to, or else the `usual` one.
    pub(crate) fn in_title(title: &str, usual: Self) -> (&str, Self) {
        let name = title.strip_suffix(HELPED_MARK.trim_start());
        name.map_or((title, usual), |name| (name.trim_end(), Self::Helped))
    }
}

/// The best solutions to a level, turned to fit it: by each metric, with help and without.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    best: [[Option<Moves>; 2]; 2],
}

/// The scores that stand for a record: the unaided ones, if there are any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// Which solutions these are the scores of.
    pub aid: Aid,
    pub by_moves: Score,
    pub by_pushes: Score,
}

impl Record {
    /// The best of the lists of `entry` that win, forwards or in reverse, and how many do.
    /// They are filed under `aid`, unless their title says that they were helped.
    pub fn stored_in(entry: &Entry, aid: Aid) -> (Self, usize) {
        let mut record = Self::default();
        let add = |solution: Solution| {
            let (_, aid) = Aid::in_title(solution.title().unwrap_or_default(), aid);
            record.add(solution.moves(), aid)
        };
        let count = entry
            .solutions()
            .chain(entry.reverse_solutions())
            .map(add)
            .count();
        (record, count)
    }

    /// Whether [merging](Self::merge) it into `other` would change that.
    pub fn beats(&self, other: &Self) -> bool {
        let mut merged = other.clone();
        merged.merge(self);
        merged != *other
    }

    pub fn best(&self, aid: Aid, metric: Metric) -> Option<&Moves> {
        self.best[aid as usize][metric as usize].as_ref()
    }

    /// Takes a verified solution, and returns the metrics by which it is a new best.
    pub fn add(&mut self, solution: &Moves, aid: Aid) -> Vec<Metric> {
        let score = solution.score();
        let mut gains = Metric::ALL.to_vec();
        gains.retain(|&metric| {
            (self.best(aid, metric)).is_none_or(|best| score.beats(best.score(), metric))
        });
        for &metric in &gains {
            self.best[aid as usize][metric as usize] = Some(solution.clone());
        }
        gains
    }

    /// Takes the solutions of `other` that are better.
    pub fn merge(&mut self, other: &Self) {
        for aid in Aid::ALL {
            for solution in other.best[aid as usize].iter().flatten() {
                self.add(solution, aid);
            }
        }
    }

    /// Gives up `solution`. Where it was best by one metric only, the other best takes its place.
    pub fn remove(&mut self, solution: &Moves, aid: Aid) {
        let both = std::mem::take(&mut self.best[aid as usize]);
        for other in both.iter().flatten().filter(|other| *other != solution) {
            self.add(other, aid);
        }
    }

    /// Each different solution, the unaided ones first.
    pub fn solutions(&self) -> Vec<(Aid, &Moves)> {
        let mut solutions: Vec<(Aid, &Moves)> = Vec::new();
        for aid in Aid::ALL {
            for moves in self.best[aid as usize].iter().flatten() {
                if solutions.iter().all(|(_, listed)| *listed != moves) {
                    solutions.push((aid, moves));
                }
            }
        }
        solutions
    }

    /// The scores, if the level was ever won.
    pub fn scores(&self) -> Option<Scores> {
        Aid::ALL.into_iter().find_map(|aid| {
            Some(Scores {
                aid,
                by_moves: self.best(aid, Metric::Moves)?.score(),
                by_pushes: self.best(aid, Metric::Pushes)?.score(),
            })
        })
    }
}
