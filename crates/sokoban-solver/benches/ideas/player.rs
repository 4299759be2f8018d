//! A simple player, who prefers pushes towards goals and when lost backs up to the
//! most promising position that it has seen. It shares no code with
//! the natural play by which ideas are ranked.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sokoban_core::{Position, Square};
use sokoban_solver::Deadlocks;
use sokoban_solver::ideas::IdeaKind::*;

use crate::refuting::{Diary, Referee, Statement, walks};

/// The player gives up after so many positions.
pub const PATIENCE: usize = 20_000;
/// The steps that it counts for an idea not to be met.
const DEBT: usize = 4;

pub struct Player<'a> {
    start: &'a Position,
    deadlocks: Deadlocks,
    to_goals: HashMap<Square, usize>,
    idea: Option<Heeded<'a>>,
}

struct Heeded<'a> {
    statement: &'a Statement,
    referee: Referee<'a>,
    /// The steps to the squares that it speaks of, or to the goals that it leaves its box.
    steps: HashMap<Square, usize>,
}

impl<'a> Player<'a> {
    pub fn new(start: &'a Position, idea: Option<&'a Statement>) -> Self {
        let level = start.level();
        let heed = |statement: &'a Statement| {
            let squares = &statement.squares;
            let steps = match statement.kind {
                OwnGoal => walks(level, [squares[1]].into_iter()),
                WrongGoal => walks(level, level.goals().filter(|goal| *goal != squares[1])),
                _ => walks(level, squares.iter().copied()),
            };
            let referee = Referee::new(statement, start);
            Heeded {
                statement,
                referee,
                steps,
            }
        };
        Self {
            start,
            deadlocks: Deadlocks::new(level),
            to_goals: walks(level, level.goals()),
            idea: idea.map(heed),
        }
    }

    /// The positions that it tries until it wins. `seed` breaks its ties.
    pub fn effort(&self, seed: u64) -> usize {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let blank = self.idea.as_ref().map(|idea| idea.referee.blank());
        let root = (self.start.clone(), blank.unwrap_or_default());
        // The nearest to the goals first, and of those one from the latest position.
        let mut pending = BTreeMap::from([((0, Reverse(0), 0), root)]);
        let mut seen = HashSet::new();
        while let Some((_, (position, diary))) =
            pending.pop_first().filter(|_| seen.len() < PATIENCE)
        {
            if !seen.insert(position.key()) {
                continue;
            }
            for push in position.pushes() {
                let mut next = position.clone();
                next.make_push(push).expect("it is on offer");
                if next.is_solved() {
                    return seen.len();
                }
                let mut cost: usize = next.boxes().map(|at| self.to_goals[&at]).sum();
                let mut diary = diary.clone();
                if let Some(idea) = &self.idea {
                    diary = idea.referee.note(&diary, push.from(), push.to());
                    let Some(debt) = idea.debt(self.start, &next, &diary) else {
                        continue;
                    };
                    cost += debt;
                }
                if self.deadlocks.glance_at(&next, push.to()).is_none() {
                    pending.insert(
                        (cost, Reverse(seen.len()), rng.random::<u64>()),
                        (next, diary),
                    );
                }
            }
        }
        PATIENCE
    }
}

impl Heeded<'_> {
    /// What the idea still asks for, in steps, unless it forbids the line.
    fn debt(&self, start: &Position, now: &Position, diary: &Diary) -> Option<usize> {
        let squares = &self.statement.squares;
        let goals = || now.level().goals();
        let subject = diary.subject.unwrap_or(squares[0]);
        Some(match self.statement.kind {
            MustAvoid | OnlyBox | BoxWaits => return self.referee.holds(diary).then_some(0),
            _ if diary.has_happened => 0,
            MustVisit | MustEnter | MustPass => {
                DEBT + 2 * now.boxes().map(|at| self.steps[&at]).min()?
            }
            MustPause => DEBT * usize::from(now.level().is_goal(subject)),
            MustReturn if subject == squares[0] => 2 * DEBT,
            MustReturn => DEBT + 2 * self.steps[&subject],
            GoalOrder => DEBT * usize::from(now.has_box(squares[1]) && !now.has_box(squares[0])),
            GoalFirst if now.has_box(squares[0]) => 0,
            GoalFirst => {
                DEBT * goals()
                    .filter(|at| now.has_box(*at) && !start.has_box(*at))
                    .count()
            }
            GoalLast => DEBT * usize::from(now.has_box(squares[0])),
            OwnGoal | WrongGoal => 2 * self.steps.get(&subject)?,
            _ => DEBT,
        })
    }
}
