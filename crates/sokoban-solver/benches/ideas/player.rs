//! A simple player, who pushes boxes towards empty goals, and when that is lost backs up to try
//! the lines with one other push, then those with two, and so on. An idea rules lines out, and
//! makes a push towards what it asks as natural as one towards a goal.
//!
//! It shares no code with the natural play by which ideas are ranked.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sokoban_core::{Direction, Level, Position, Push, Square};
use sokoban_solver::Deadlocks;
use sokoban_solver::ideas::IdeaKind::*;

use crate::refuting::{Diary, Referee, Statement, walks};

/// The player gives up after so many positions.
pub const PATIENCE: usize = 20_000;
/// The steps that it counts for an idea not to be met.
const DEBT: usize = 8;

pub struct Player<'a> {
    start: &'a Position,
    deadlocks: Deadlocks,
    to_goals: HashMap<Square, usize>,
    to_each_goal: Vec<(Square, HashMap<Square, usize>)>,
    idea: Option<Heeded<'a>>,
}

struct Heeded<'a> {
    statement: &'a Statement,
    referee: Referee<'a>,
    /// The steps to the squares that it speaks of, or to those that it leaves its box.
    steps: HashMap<Square, usize>,
    /// The squares from which a lone box can be pushed to one that the idea wants it on.
    in_reach: HashSet<Square>,
}

impl<'a> Player<'a> {
    pub fn new(start: &'a Position, idea: Option<&'a Statement>) -> Self {
        let level = start.level();
        let heed = |statement: &'a Statement| {
            let squares = &statement.squares;
            let to_goals = walks(level, level.goals());
            let is_further = |at: &Square| to_goals[at] > to_goals[&squares[0]];
            let wanted: Vec<_> = match statement.kind {
                OwnGoal => vec![squares[1]],
                WrongGoal => level.goals().filter(|goal| *goal != squares[1]).collect(),
                MustRetreat => level.floor().filter(is_further).collect(),
                _ => squares.clone(),
            };
            Heeded {
                statement,
                referee: Referee::new(statement, start),
                steps: walks(level, wanted.iter().copied()),
                in_reach: pushes_lead(level, wanted),
            }
        };
        Self {
            start,
            deadlocks: Deadlocks::new(level),
            to_goals: walks(level, level.goals()),
            to_each_goal: level
                .goals()
                .map(|goal| (goal, walks(level, [goal].into_iter())))
                .collect(),
            idea: idea.map(heed),
        }
    }

    /// The positions that it tries until it wins. `seed` breaks its ties.
    pub fn effort(&self, seed: u64) -> usize {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let blank = self.idea.as_ref().map(|idea| idea.referee.blank());
        let root = (self.start.clone(), blank.unwrap_or_default());
        // The fewest odd pushes first, then the nearest to the goals, then the latest.
        let mut pending = BTreeMap::from([((0, 0, Reverse(0), 0), root)]);
        let mut seen = HashSet::new();
        while let Some(((odd, ..), (position, diary))) = pending.pop_first()
            && seen.len() < PATIENCE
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
                let (mut noted, mut is_natural) = (diary.clone(), self.is_natural(&position, push));
                if let Some(idea) = &self.idea {
                    noted = idea.referee.note(&diary, push.from(), push.to());
                    let Some(debt) = idea.debt(self.start, &next, &noted) else {
                        continue;
                    };
                    is_natural |= Some(debt) < idea.debt(self.start, &position, &diary);
                }
                if self.deadlocks.glance_at(&next, push.to()).is_none() {
                    let odd = odd + usize::from(!is_natural);
                    let distance: usize = next.boxes().map(|at| self.to_goals[&at]).sum();
                    let rank = (odd, distance, Reverse(seen.len()), rng.random::<u64>());
                    pending.insert(rank, (next, noted));
                }
            }
        }
        PATIENCE
    }

    fn is_natural(&self, position: &Position, push: Push) -> bool {
        let to_empty_goal = |at| {
            let empty = self
                .to_each_goal
                .iter()
                .filter(|(goal, _)| !position.has_box(*goal));
            empty.map(|(_, steps)| steps[&at]).min()
        };
        let is_goal = |at| position.level().is_goal(at);
        to_empty_goal(push.to()) < to_empty_goal(push.from())
            && (is_goal(push.to()) || !is_goal(push.from()))
    }
}

impl Heeded<'_> {
    /// What the idea still asks for, in steps, unless it forbids the line or is plainly out of
    /// reach.
    fn debt(&self, start: &Position, now: &Position, diary: &Diary) -> Option<usize> {
        let squares = &self.statement.squares;
        let steps = |at| self.in_reach.contains(&at).then(|| self.steps[&at]);
        let goals = || now.level().goals();
        let subject = diary.subject.unwrap_or(squares[0]);
        Some(match self.statement.kind {
            MustAvoid | OnlyBox | BoxWaits => return self.referee.holds(diary).then_some(0),
            _ if diary.has_happened => 0,
            MustVisit | MustEnter | MustPass => DEBT + 2 * now.boxes().filter_map(steps).min()?,
            MustPause => DEBT * usize::from(now.level().is_goal(subject)),
            MustReturn if subject == squares[0] => DEBT + 4,
            MustReturn | MustRetreat => DEBT + 2 * steps(subject)?,
            GoalOrder => DEBT * usize::from(now.has_box(squares[1]) && !now.has_box(squares[0])),
            GoalFirst if now.has_box(squares[0]) => 0,
            GoalFirst => {
                DEBT * goals()
                    .filter(|at| now.has_box(*at) && !start.has_box(*at))
                    .count()
            }
            GoalLast => DEBT * usize::from(now.has_box(squares[0])),
            OwnGoal | WrongGoal => steps(subject)?,
            _ => DEBT,
        })
    }
}

fn pushes_lead(level: &Level, mut pending: Vec<Square>) -> HashSet<Square> {
    let beside = |at, way| {
        level
            .size()
            .neighbour(at, way)
            .filter(|at| level.is_floor(*at))
    };
    let mut squares = HashSet::new();
    while let Some(to) = pending.pop() {
        if squares.insert(to) {
            let from = |way| beside(to, way).filter(|from| beside(*from, way).is_some());
            pending.extend(Direction::ALL.into_iter().filter_map(from));
        }
    }
    squares
}
