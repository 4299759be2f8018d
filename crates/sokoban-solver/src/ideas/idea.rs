//! An idea as it is told to the caller.

use std::fmt;

use sokoban_core::{Position, Square};

/// Something that is true of every solution from a position, or at least of one.
/// It displays as an English sentence, with squares as `[x, y]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Idea {
    pub(super) kind: IdeaKind,
    pub(super) squares: Vec<Square>,
    pub(super) is_proved: bool,
}

/// What an [`Idea`] says of its squares. A goal is *filled* when it gets its last box.
/// Each displays as its name, such as `must_move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum IdeaKind {
    /// A box on a goal: it is pushed off.
    MustMove,
    /// Several boxes on goals: one of them is pushed off.
    OneMustMove,
    /// A square with neither goal nor box: a box stands there at some time.
    MustVisit,
    /// Several such squares: a box stands on one of them at some time.
    MustEnter,
    /// One such square: no box ever stands there.
    MustAvoid,
    /// An empty goal: a box is pushed off it.
    MustPass,
    /// A box: between two of its pushes, another box is pushed.
    MustPause,
    /// A box off the goals: at some time it is a longer walk from the nearest goal than now.
    MustRetreat,
    /// A box off the goals: it is pushed onto its present square again.
    MustReturn,
    /// Two empty goals: the first is filled before the second.
    GoalOrder,
    /// An empty goal: it is filled before every other that is empty now.
    GoalFirst,
    /// An empty goal: the winning push fills it.
    GoalLast,
    /// A box: a push of any other box now loses.
    OnlyBox,
    /// A box: a push of it now loses.
    BoxWaits,
    /// A box, then a goal: the box ends there.
    OwnGoal,
    /// A box, then a goal: the box ends elsewhere.
    WrongGoal,
}

/// The squares are not those that a kind of idea speaks of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these are not the squares for that kind of idea")]
#[non_exhaustive]
pub struct WrongSquares;

impl Idea {
    /// What it says.
    pub fn kind(&self) -> IdeaKind {
        self.kind
    }

    /// What it says that of, in the order that the [kind](IdeaKind) gives.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Whether it is true of every solution. If not, the level is too large to tell within the
    /// limits, and it is true of one solution.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}

impl IdeaKind {
    /// Whether it is worth telling of just one solution. Other kinds are only ever given proved.
    pub(super) fn tells_a_way(self) -> bool {
        use IdeaKind::*;
        matches!(
            self,
            MustMove
                | MustVisit
                | MustRetreat
                | GoalOrder
                | GoalFirst
                | GoalLast
                | OnlyBox
                | OwnGoal
        )
    }

    /// Whether it can be said of `squares` in `position`, truly or not.
    pub fn fits(self, position: &Position, squares: &[Square]) -> bool {
        let level = position.level();
        let (is_box, is_goal) = (|at| position.has_box(at), |at| level.is_goal(at));
        let is_bare = |at| !is_box(at) && !is_goal(at);
        let is_empty_goal = |at| !is_box(at) && is_goal(at);
        squares.iter().all(|at| level.is_floor(*at))
            && match (self, squares) {
                (Self::MustMove, &[at]) => is_box(at) && is_goal(at),
                (Self::OneMustMove, [_, _, ..]) => {
                    squares.iter().all(|at| is_box(*at) && is_goal(*at))
                }
                (Self::MustVisit | Self::MustAvoid, &[at]) => is_bare(at),
                (Self::MustEnter, [_, _, ..]) => squares.iter().copied().all(is_bare),
                (Self::MustRetreat | Self::MustReturn, &[at]) => is_box(at) && !is_goal(at),
                (Self::GoalOrder, &[a, b]) => a != b && is_empty_goal(a) && is_empty_goal(b),
                (Self::MustPass | Self::GoalFirst | Self::GoalLast, &[at]) => is_empty_goal(at),
                (Self::MustPause | Self::OnlyBox | Self::BoxWaits, &[at]) => is_box(at),
                (Self::OwnGoal | Self::WrongGoal, &[a, b]) => is_box(a) && is_goal(b),
                _ => false,
            }
    }
}

impl fmt::Display for IdeaKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MustMove => "must_move",
            Self::OneMustMove => "one_must_move",
            Self::MustVisit => "must_visit",
            Self::MustEnter => "must_enter",
            Self::MustAvoid => "must_avoid",
            Self::MustPass => "must_pass",
            Self::MustPause => "must_pause",
            Self::MustRetreat => "must_retreat",
            Self::MustReturn => "must_return",
            Self::GoalOrder => "goal_order",
            Self::GoalFirst => "goal_first",
            Self::GoalLast => "goal_last",
            Self::OnlyBox => "only_box",
            Self::BoxWaits => "box_waits",
            Self::OwnGoal => "own_goal",
            Self::WrongGoal => "wrong_goal",
        })
    }
}

impl fmt::Display for Idea {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use IdeaKind::*;
        let names = self.squares.iter().map(|at| format!("[{}, {}]", at.x(), at.y()));
        let names = Vec::from_iter(names);
        let name = |index: usize| names.get(index).map_or("", String::as_str);
        let (a, b, all) = (name(0), name(1), names.join(", "));
        match (self.kind, self.is_proved) {
            (MustMove, true) => write!(f, "The box at {a} has to come off its goal."),
            (MustMove, false) => write!(f, "One way takes the box at {a} off its goal."),
            (OneMustMove, _) => write!(f, "One of the boxes at {all} has to come off its goal."),
            (MustVisit, true) => write!(f, "A box has to go out of its way, to {a}."),
            (MustVisit, false) => write!(f, "One way takes a box out of its way, to {a}."),
            (MustEnter, _) => write!(f, "A box has to go out of its way, to one of {all}."),
            (MustAvoid, _) => write!(f, "Keep every box off {a}: it looks safe, and loses."),
            (MustPass, _) => write!(f, "The first box to reach the goal at {a} cannot stay there."),
            (MustPause, _) => write!(f, "The box at {a} cannot go home in one trip: it has to wait on the way."),
            (MustRetreat, true) => write!(f, "The box at {a} has to go further from the goals before it gets to one."),
            (MustRetreat, false) => write!(f, "One way takes the box at {a} further from the goals before it gets to one."),
            (MustReturn, _) => write!(f, "The box at {a} has to leave its square and come back to it."),
            (GoalOrder, true) => write!(f, "The goal at {a} must be filled before the one at {b}."),
            (GoalOrder, false) => write!(f, "One way fills the goal at {a} before the one at {b}."),
            (GoalFirst, true) => write!(f, "The goal at {a} must be filled first."),
            (GoalFirst, false) => write!(f, "One way fills the goal at {a} first."),
            (GoalLast, true) => write!(f, "The goal at {a} must be filled last."),
            (GoalLast, false) => write!(f, "One way fills the goal at {a} last."),
            (OnlyBox, true) => write!(f, "Start with the box at {a}: a push of any other loses."),
            (OnlyBox, false) => write!(f, "One way starts with the box at {a}."),
            (BoxWaits, _) => write!(f, "The box at {a} has to wait: any push of it now loses."),
            (OwnGoal, true) => write!(f, "Only the box at {a} can end on the goal at {b}."),
            (OwnGoal, false) => write!(f, "One way brings the box at {a} to the goal at {b}."),
            (WrongGoal, _) => write!(f, "The box at {a} is not the one for the goal at {b}."),
        }
    }
}
