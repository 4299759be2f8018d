//! An author's own idea of a draft, and whether every solution needs it.

use serde::{Deserialize, Serialize};
use sokoban_core::{Level, Moves, Square};
use sokoban_solver::ideas::IdeaKind::{self, *};
use sokoban_solver::ideas::{Idea, avoid};
use sokoban_solver::{Options, Outcome};

/// Some three seconds.
const SEARCH_WORK: u64 = 75_000_000;
/// A square is paired with only so many goals: the nearest.
const MOST_PAIRS: usize = 8;

/// A kind of idea said of some squares, truly or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub kind: IdeaKind,
    pub squares: Vec<Square>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Truth {
    Proved,
    /// This solution does without it.
    Avoided(Moves),
    Unknown,
}

impl From<&Idea> for Statement {
    fn from(idea: &Idea) -> Self {
        Self {
            kind: idea.kind(),
            squares: idea.squares().to_vec(),
        }
    }
}

impl Statement {
    /// What an author who points at `squares` may mean.
    pub fn all_about(level: &Level, squares: &[Square]) -> Vec<Self> {
        let (start, mut all) = (level.start(), Vec::new());
        let mut say = |kind: IdeaKind, squares: Vec<Square>| {
            all.extend(
                kind.fits(&start, &squares)
                    .then_some(Self { kind, squares }),
            );
        };
        let floor = Vec::from_iter(squares.iter().copied().filter(|at| level.is_floor(*at)));
        if let [only] = floor[..] {
            #[rustfmt::skip]
            let kinds = [
                MustMove, MustVisit, MustAvoid, MustRetreat, MustReturn, MustPause, OnlyBox,
                BoxWaits, GoalFirst, GoalLast, MustPass,
            ];
            kinds.into_iter().for_each(|kind| say(kind, vec![only]));
            let mut goals = Vec::from_iter(level.goals());
            goals.sort_by_key(|goal| goal.distance(only));
            for goal in goals.into_iter().take(MOST_PAIRS) {
                say(GoalOrder, vec![only, goal]);
                say(OwnGoal, vec![only, goal]);
            }
        }
        for (kind, is_placed) in [(MustEnter, false), (OneMustMove, true)] {
            let fits =
                |at: &Square| start.has_box(*at) == is_placed && level.is_goal(*at) == is_placed;
            say(kind, floor.iter().copied().filter(fits).collect());
        }
        all
    }

    pub(super) fn test(&self, level: &Level, options: Options) -> Truth {
        match avoid(
            &level.start(),
            self.kind,
            &self.squares,
            &options.work_limit(SEARCH_WORK),
        ) {
            Ok(Outcome::Unsolvable) => Truth::Proved,
            Ok(Outcome::Solved(moves)) => Truth::Avoided(moves),
            Ok(Outcome::Unknown(_)) | Err(_) => Truth::Unknown,
        }
    }
}
