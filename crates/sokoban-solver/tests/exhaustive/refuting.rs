//! The truth about an idea, by a search that knows only the rules and what each kind says.

use std::collections::{HashMap, HashSet, VecDeque};

use sokoban_core::{Direction, Level, Position, Square};
use sokoban_solver::ideas::IdeaKind::{self, *};

#[rustfmt::skip]
pub const KINDS: [IdeaKind; 16] = [
    MustMove, OneMustMove, MustVisit, MustEnter, MustAvoid, MustPass, MustPause, MustRetreat,
    MustReturn, GoalOrder, GoalFirst, GoalLast, OnlyBox, BoxWaits, OwnGoal, WrongGoal,
];

/// A kind of idea said of some squares, truly or not.
#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: IdeaKind,
    pub squares: Vec<Square>,
}

/// All that can be said of one square or two in `position`.
pub fn statements(position: &Position) -> Vec<Statement> {
    let floor = || position.level().floor();
    let singles = floor().map(|a| vec![a]);
    let pairs = floor().flat_map(|a| floor().filter(move |b| a != *b).map(move |b| vec![a, b]));
    let all = singles.chain(pairs).flat_map(|squares| {
        let fitting = KINDS
            .into_iter()
            .filter(|kind| kind.fits(position, &squares));
        let is_apart = squares.len() == 2 && squares[0].distance(squares[1]) > 1;
        let kinds = Vec::from_iter(fitting.filter(|kind| *kind != MustEnter || !is_apart));
        kinds.into_iter().map(move |kind| Statement {
            kind,
            squares: squares.clone(),
        })
    });
    all.collect()
}

/// For each square of the floor, the steps to the nearest of `ends`.
pub fn walks(level: &Level, ends: impl Iterator<Item = Square>) -> HashMap<Square, usize> {
    let mut queue = VecDeque::from_iter(ends.map(|end| (end, 0)));
    let mut steps = HashMap::new();
    while let Some((square, count)) = queue.pop_front() {
        if level.is_floor(square) && !steps.contains_key(&square) {
            steps.insert(square, count);
            let around = Direction::ALL.map(|way| level.size().neighbour(square, way));
            queue.extend(around.into_iter().flatten().map(|next| (next, count + 1)));
        }
    }
    steps
}

/// What a statement needs to know of the pushes so far.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Diary {
    /// Where the box that it speaks of is.
    pub subject: Option<Square>,
    /// What it says will happen has happened.
    pub has_happened: bool,
    opening: Option<Square>,
    /// The subject has moved, and whether it was the last to.
    moved_last: Option<bool>,
    /// The goals that a box was pushed onto and still stands on, the latest last.
    filled: Vec<Square>,
}

pub struct Referee<'a> {
    statement: &'a Statement,
    start: &'a Position,
    to_goals: HashMap<Square, usize>,
}

impl<'a> Referee<'a> {
    pub fn new(statement: &'a Statement, start: &'a Position) -> Self {
        let to_goals = walks(start.level(), start.level().goals());
        Self {
            statement,
            start,
            to_goals,
        }
    }

    pub fn blank(&self) -> Diary {
        let Statement { kind, squares } = self.statement;
        let follows_box = [MustPause, MustRetreat, MustReturn, OwnGoal, WrongGoal].contains(kind);
        Diary {
            subject: follows_box.then_some(squares[0]),
            ..Diary::default()
        }
    }

    pub fn note(&self, diary: &Diary, from: Square, to: Square) -> Diary {
        let (Statement { kind, squares }, mut diary) = (self.statement, diary.clone());
        let is_subject = diary.subject == Some(from);
        diary.has_happened |= match kind {
            MustMove | OneMustMove | MustPass => squares.contains(&from),
            MustVisit | MustEnter | MustAvoid => squares.contains(&to),
            MustRetreat => is_subject && self.to_goals[&to] > self.to_goals[&squares[0]],
            MustReturn => is_subject && to == squares[0],
            MustPause => is_subject && diary.moved_last == Some(false),
            _ => false,
        };
        match kind {
            MustPause if is_subject || diary.moved_last.is_some() => {
                diary.moved_last = Some(is_subject);
            }
            OnlyBox | BoxWaits => diary.opening = diary.opening.or(Some(from)),
            GoalOrder | GoalFirst | GoalLast => {
                diary.filled.retain(|goal| *goal != from);
                (diary.filled).extend(self.start.level().is_goal(to).then_some(to));
            }
            _ => {}
        }
        diary.subject = if is_subject { Some(to) } else { diary.subject };
        diary
    }

    /// Whether the statement is true of the solution that left `diary`.
    pub fn holds(&self, diary: &Diary) -> bool {
        let (squares, filled) = (&self.statement.squares, &diary.filled);
        let rank = |goal| filled.iter().position(|filled| *filled == goal);
        match self.statement.kind {
            MustAvoid => !diary.has_happened,
            GoalOrder => rank(squares[0]) < rank(squares[1]),
            GoalFirst => filled.iter().find(|at| !self.start.has_box(**at)) == squares.first(),
            GoalLast => filled.last() == squares.first(),
            OnlyBox => diary.opening == Some(squares[0]),
            BoxWaits => diary.opening != Some(squares[0]),
            OwnGoal => diary.subject == Some(squares[1]),
            WrongGoal => diary.subject != Some(squares[1]),
            _ => diary.has_happened,
        }
    }

    /// Whether it is true of every solution, unless there are more than `most` states to try.
    pub fn is_true(&self, most: usize) -> Option<bool> {
        let mut pending = vec![(self.start.clone(), self.blank())];
        let mut seen = HashSet::new();
        while let Some((position, diary)) = pending.pop() {
            for push in position.pushes() {
                let (mut next, diary) =
                    (position.clone(), self.note(&diary, push.from(), push.to()));
                next.make_push(push).unwrap();
                if next.is_solved() {
                    if !self.holds(&diary) {
                        return Some(false);
                    }
                } else if seen.insert((next.key(), diary.clone())) {
                    pending.push((next, diary));
                }
            }
            if seen.len() > most {
                return None;
            }
        }
        Some(true)
    }
}
