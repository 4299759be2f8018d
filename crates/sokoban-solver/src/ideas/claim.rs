//! An idea that may or may not be true: which lines break it, and what a search must forbid.

use super::IdeaKind::{self, *};
use super::ban::Ban;
use super::bearings::Bearings;
use super::story::Story;
use crate::space::{Bits, Set, Spot};

/// Its spots [fit](IdeaKind::fits) its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub kind: IdeaKind,
    pub spots: Vec<Spot>,
}

impl Claim {
    pub fn new(kind: IdeaKind, spots: impl IntoIterator<Item = Spot>) -> Self {
        let spots = spots.into_iter().collect();
        Self { kind, spots }
    }

    /// The first spot and the last, which are the same if there is only one.
    pub fn pair(&self) -> (Spot, Spot) {
        (self.spots[0], self.spots[self.spots.len() - 1])
    }

    /// For a solution, whether it refutes the claim. For an unfinished line, whether it is on its
    /// way to doing so: its boxes on goals stay there, and the others go straight home.
    pub fn is_broken_by(&self, story: &Story, bearings: &Bearings) -> bool {
        let (a, b) = self.pair();
        let filled_at = |goal| story.trip_to(goal).map_or(usize::MAX, |trip| trip.arrival);
        match self.kind {
            MustMove | OneMustMove => !self.spots.iter().any(|spot| story.left.contains(*spot)),
            MustAvoid => story.visited.contains(a),
            MustPass => story.visited.contains(a) && !story.left.contains(a),
            MustPause => !story.trip_from(a).has_paused,
            MustVisit | MustEnter => !self.spots.iter().any(|spot| story.visited.contains(*spot)),
            MustRetreat => !story.trip_from(a).has_retreated,
            MustReturn => !story.trip_from(a).has_returned,
            GoalOrder => filled_at(b) < filled_at(a),
            GoalFirst => (bearings.empty_goals().iter()).any(|goal| filled_at(goal) < filled_at(a)),
            GoalLast => story.trip_to(a).is_some() && story.won_on != Some(a),
            OnlyBox => story.opening.is_some_and(|first| first != a),
            BoxWaits => story.opening == Some(a),
            OwnGoal => story.trip_to(b).is_some_and(|trip| trip.from != a),
            WrongGoal => story.trip_from(a).to == b,
        }
    }

    /// A solution breaks the claim exactly if it keeps to one of these.
    pub fn bans(&self, bearings: &Bearings) -> Vec<Ban> {
        let (floor, (a, b)) = (&bearings.floor, self.pair());
        let all = floor.set_of(self.spots.iter().copied());
        let only = |spot| floor.set_of([spot]);
        let but = |set: &Set, spot| set - &only(spot);
        let track = |onto, ends| Ban::Track {
            from: a,
            onto,
            ends,
        };
        let order = |early, late| Ban::Order { early, late };
        vec![match self.kind {
            MustMove | OneMustMove | MustPass => Ban::Leaving(all),
            MustVisit | MustEnter => Ban::Entering(all),
            MustAvoid => Ban::Missing(a),
            MustPause => Ban::Pausing {
                from: a,
                ends: floor.goals.clone(),
            },
            MustRetreat => {
                let limit = bearings.to_nearest_goal(a);
                let is_near = |spot: &Spot| bearings.to_nearest_goal(*spot) <= limit;
                let near = floor.set_of(floor.squares.iter().filter(is_near));
                track(near, floor.goals.clone())
            }
            MustReturn => track(but(&floor.squares, a), floor.goals.clone()),
            GoalOrder => order(b, only(a)),
            GoalFirst => {
                let others = but(&bearings.empty_goals(), a);
                return others.iter().map(|goal| order(goal, only(a))).collect();
            }
            GoalLast => order(a, but(&floor.goals, a)),
            OnlyBox => Ban::Opening(but(&bearings.start.boxes, a)),
            BoxWaits => Ban::Opening(only(a)),
            OwnGoal => track(floor.squares.clone(), but(&floor.goals, b)),
            WrongGoal => track(floor.squares.clone(), only(b)),
        }]
    }
}
