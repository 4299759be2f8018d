//! An idea in the player's words and as marks, for the game and the editor.

use sokoban_core::{Position, Square};
use sokoban_play::thinking::Statement;
use sokoban_solver::ideas::IdeaKind::{self, *};

use crate::context::Env;
use crate::input::FrontEnd;
use crate::view::narration::stretches;
use crate::view::{Mark, Turning};
use crate::words::t;

/// How a sentence points at squares.
#[derive(Clone, Copy)]
pub(super) enum Naming<'a> {
    /// By the marks on the board.
    Marks,
    /// As `C4`, for a player who cannot see it.
    Names(Turning),
    /// As `the top goal`, where there will be no marks.
    Places(&'a Position),
}

/// What a sentence calls a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Thing {
    Box,
    Goal,
    Floor,
}

impl Naming<'_> {
    pub fn on_screen(env: &Env, turning: Turning) -> Self {
        match env.front_end {
            FrontEnd::Plain => Self::Names(turning),
            _ => Self::Marks,
        }
    }

    pub fn marks(self, statement: &Statement) -> Vec<(Square, Mark)> {
        let squares = statement.squares.iter().copied();
        match (self, statement.kind) {
            (Self::Marks, GoalOrder) => squares.zip([Mark::First, Mark::Second]).collect(),
            (Self::Marks, _) => squares.map(|square| (square, Mark::Star)).collect(),
            _ => Vec::new(),
        }
    }

    /// `the starred box`, or another way to say which.
    pub fn name(self, thing: Thing, squares: &[Square]) -> String {
        let (count, shown): (_, Vec<_>) = match (self, squares) {
            (Self::Marks, _) => {
                return t!("name-starred", thing = thing.key(), count = squares.len());
            }
            (Self::Places(position), &[only]) => return thing.place(only, position),
            (Self::Places(_), _) => (squares.len(), squares.to_vec()),
            (Self::Names(turning), _) => (
                squares.len(),
                squares.iter().map(|at| turning.shown(*at)).collect(),
            ),
        };
        t!(
            "name-at",
            thing = thing.key(),
            count,
            squares = stretches(shown).unwrap_or_default()
        )
    }

    /// Its first square or squares, and the goal that it also speaks of.
    fn both(self, Statement { kind, squares }: &Statement) -> (String, String) {
        match (self, kind, &squares[..]) {
            (Self::Marks, GoalOrder, _) => (
                t!("name-goal", number = 1_usize),
                t!("name-goal", number = 2_usize),
            ),
            (_, GoalOrder | OwnGoal | WrongGoal, &[first, goal]) => (
                self.name(Thing::of(*kind), &[first]),
                self.name(Thing::Goal, &[goal]),
            ),
            _ => (self.name(Thing::of(*kind), squares), String::new()),
        }
    }

    /// Unless `is_proved`, it is told as one way.
    pub fn sentence(self, statement: &Statement, is_proved: bool) -> String {
        let (it, goal) = self.both(statement);
        match (statement.kind, is_proved) {
            (MustMove, true) => t!("idea-move", it),
            (MustMove, false) => t!("idea-way-move", it),
            (MustVisit, true) => t!("idea-visit", it),
            (MustVisit, false) => t!("idea-way-visit", it),
            (MustRetreat, true) => t!("idea-retreat", it),
            (MustRetreat, false) => t!("idea-way-retreat", it),
            (GoalOrder, true) => t!("idea-order", it, goal),
            (GoalOrder, false) => t!("idea-way-order", it, goal),
            (GoalFirst, true) => t!("idea-first", it),
            (GoalFirst, false) => t!("idea-way-first", it),
            (GoalLast, true) => t!("idea-last", it),
            (GoalLast, false) => t!("idea-way-last", it),
            (OnlyBox, true) => t!("idea-only", it),
            (OnlyBox, false) => t!("idea-way-only", it),
            (OwnGoal, true) => t!("idea-own", it, goal),
            (OwnGoal, false) => t!("idea-way-own", it, goal),
            (OneMustMove, _) => t!("idea-one-moves", it),
            (MustEnter, _) => t!("idea-enter", it),
            (MustAvoid, _) => t!("idea-avoid", it),
            (MustPass, _) => t!("idea-pass", it),
            (MustPause, _) => t!("idea-pause", it),
            (MustReturn, _) => t!("idea-return", it),
            (BoxWaits, _) => t!("idea-waits", it),
            (WrongGoal, _) => t!("idea-wrong", it, goal),
            (other, _) => other.to_string(),
        }
    }

    /// A few words, for a list of what an author may claim of squares that are pointed at.
    pub fn claim(self, statement: &Statement) -> String {
        let (_, goal) = self.both(statement);
        match statement.kind {
            MustMove => t!("claim-move"),
            OneMustMove => t!("claim-one-moves"),
            MustVisit | MustEnter => t!("claim-visit"),
            MustAvoid => t!("claim-avoid"),
            MustPass => t!("claim-pass"),
            MustPause => t!("claim-pause"),
            MustRetreat => t!("claim-retreat"),
            MustReturn => t!("claim-return"),
            GoalOrder => t!("claim-order", goal),
            GoalFirst => t!("claim-first"),
            GoalLast => t!("claim-last"),
            OnlyBox => t!("claim-only"),
            BoxWaits => t!("claim-waits"),
            OwnGoal => t!("claim-own", goal),
            _ => self.sentence(statement, true),
        }
    }
}

impl Thing {
    fn of(kind: IdeaKind) -> Self {
        match kind {
            MustVisit | MustEnter | MustAvoid => Self::Floor,
            MustPass | GoalOrder | GoalFirst | GoalLast => Self::Goal,
            _ => Self::Box,
        }
    }

    /// What the messages select by.
    fn key(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Goal => "goal",
            Self::Floor => "square",
        }
    }

    /// By a side, if none of its like is as far that way.
    fn place(self, at: Square, position: &Position) -> String {
        let level = position.level();
        let mut others = match self {
            Self::Box => Vec::from_iter(position.boxes()),
            Self::Goal => level.goals().collect(),
            Self::Floor => level.floor().collect(),
        };
        others.retain(|other| *other != at);
        let all = |is_beyond: fn(Square, Square) -> bool| {
            others.iter().all(|other| is_beyond(at, *other))
        };
        let side = match () {
            () if others.is_empty() => "only",
            () if all(|a, b| a.y() < b.y()) => "top",
            () if all(|a, b| a.y() > b.y()) => "bottom",
            () if all(|a, b| a.x() < b.x()) => "left",
            () if all(|a, b| a.x() > b.x()) => "right",
            () => "none",
        };
        let noun = t!("name-noun", thing = self.key());
        t!(
            "name-place",
            noun,
            side,
            row = at.y() + 1,
            column = at.x() + 1
        )
    }
}
