//! Which claims are worth proving and telling: those that natural play breaks.

use sokoban_core::Direction;

use super::IdeaKind::{self, *};
use super::bearings::Bearings;
use super::claim::Claim;
use super::story::Story;
use crate::space::{Bits, Set, Spot};

/// A claim that is worth less is plain, and is never told.
const LEAST_WORTH: f32 = 0.15;
/// What it adds if all the player's own lost lines break a claim, beside 1 for natural play's.
const OWN_LINES: f32 = 1.5;
/// What a line counts against a claim about the trip of a box that it never pushed.
const UNTOUCHED: f32 = 0.25;
/// The surprise of an order that the walls show at a glance.
const EVIDENT: f32 = 0.3;
/// More marked squares than this point at nothing.
const LARGEST_AREA: usize = 8;
/// A goal is paired with only so many goals, and a box too: the nearest.
const NEIGHBOURS: usize = 6;

/// The evidence by which claims are judged.
pub(super) struct Evidence<'a> {
    pub bearings: &'a Bearings,
    /// The squares where a box can stand and still win.
    pub live: &'a Set,
    /// As [`Bearings::detours`] gives them.
    pub detours: Vec<u32>,
    pub natural: Vec<Story>,
    pub failures: Vec<Story>,
}

impl Evidence<'_> {
    /// The claims that hold of `solution` and are not plain, each with its worth, the best first.
    pub fn claims(&self, solution: &Story) -> Vec<(Claim, f32)> {
        let mut claims = self.about_boxes();
        claims.extend(self.about_goals());
        claims.extend(self.about_squares(solution));
        claims.retain(|claim| !claim.is_broken_by(solution, self.bearings));
        let rated = claims.into_iter().map(|claim| {
            let worth = self.worth(&claim);
            (claim, worth)
        });
        let mut rated = Vec::from_iter(rated.filter(|(_, worth)| *worth >= LEAST_WORTH));
        rated.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        rated
    }

    fn about_boxes(&self) -> Vec<Claim> {
        let (goals, empty) = (&self.bearings.floor.goals, self.bearings.empty_goals());
        let mut claims = Vec::new();
        let placed = goals & &self.bearings.start.boxes;
        if (2..=LARGEST_AREA).contains(&placed.len()) {
            claims.push(Claim::new(OneMustMove, placed.iter()));
        }
        for from in self.bearings.start.boxes.iter() {
            let kinds: &[_] = match goals.contains(from) {
                true => &[MustMove, OnlyBox, BoxWaits],
                false => &[MustRetreat, MustReturn, MustPause, OnlyBox, BoxWaits],
            };
            claims.extend(kinds.iter().map(|kind| Claim::new(*kind, [from])));
            for goal in self.nearest(from, &empty) {
                claims.extend([OwnGoal, WrongGoal].map(|kind| Claim::new(kind, [from, goal])));
            }
        }
        claims
    }

    fn about_goals(&self) -> Vec<Claim> {
        let (empty, mut claims) = (self.bearings.empty_goals(), Vec::new());
        for goal in empty.iter() {
            claims.push(Claim::new(MustPass, [goal]));
            // Of two goals, the order says all.
            if empty.len() > 2 {
                claims.extend([GoalLast, GoalFirst].map(|kind| Claim::new(kind, [goal])));
            }
            let later = self.nearest(goal, &empty);
            claims.extend(later.map(|later| Claim::new(GoalOrder, [goal, later])));
        }
        claims
    }

    /// Only a visit off the straight ways counts: that a box passes the only door is no news.
    fn about_squares(&self, solution: &Story) -> Vec<Claim> {
        let floor = &self.bearings.floor;
        let mut off = self.live - &floor.goals - &self.bearings.start.boxes;
        let lines = self.natural.iter().chain(&self.failures);
        let tempting = lines.fold(floor.empty_set(), |all, line| all | &line.visited) & &off;
        let mut claims = Vec::from_iter(tempting.iter().map(|spot| Claim::new(MustAvoid, [spot])));
        for steps in 1.. {
            off = floor.set_of(off.iter().filter(|spot| self.detours[*spot] >= steps));
            let visited = &off & &solution.visited;
            if visited.is_empty() {
                break;
            }
            let new = visited.iter().filter(|spot| self.detours[*spot] == steps);
            claims.extend(new.map(|spot| Claim::new(MustVisit, [spot])));
            let areas = floor.parts(off.clone());
            let areas = areas.filter(|area| (2..=LARGEST_AREA).contains(&area.len()));
            claims.extend(areas.map(|area| Claim::new(MustEnter, area.iter())));
        }
        claims
    }

    fn nearest(&self, from: Spot, among: &Set) -> impl Iterator<Item = Spot> {
        let goals = self.bearings.goals_from(from);
        let mut goals = Vec::from_iter(goals.filter(|(to, _)| *to != from && among.contains(*to)));
        goals.sort_by_key(|(_, steps)| *steps);
        goals.into_iter().take(NEIGHBOURS).map(|(goal, _)| goal)
    }

    fn worth(&self, claim: &Claim) -> f32 {
        let is_about_trip = matches!(claim.kind, MustRetreat | MustReturn | MustPause);
        let share = |lines: &[Story], spare: usize| {
            let broken = (lines.iter()).filter(|line| claim.is_broken_by(line, self.bearings));
            let weight = |line: &Story| match line.left.contains(claim.spots[0]) {
                false if is_about_trip => UNTOUCHED,
                _ => 1.0,
            };
            broken.map(weight).sum::<f32>() / (lines.len() + spare).max(1) as f32
        };
        // One lost line may be an accident.
        self.surprise(claim) * (share(&self.natural, 0) + OWN_LINES * share(&self.failures, 1))
    }

    /// How much a claim teaches a player who has been breaking it.
    fn surprise(&self, claim: &Claim) -> f32 {
        let (a, b) = claim.pair();
        let detour = claim.spots.iter().map(|spot| self.detours[*spot]).min();
        let far = 1.0 - 0.35 / detour.unwrap_or(0).max(1) as f32;
        let empty = self.bearings.empty_goals();
        let others = || empty.iter().filter(|goal| *goal != a);
        match claim.kind {
            MustMove => 0.95,
            OneMustMove => 0.7,
            MustAvoid => 0.8,
            MustPass => 0.6,
            MustPause => 0.55,
            MustVisit => 1.1 * far,
            MustEnter => 0.95 * far,
            MustRetreat => 0.8,
            MustReturn => 0.75,
            GoalOrder if self.bars(b, a) => EVIDENT,
            GoalFirst if others().all(|later| self.bars(later, a)) => EVIDENT,
            GoalLast if others().all(|earlier| self.bars(a, earlier)) => EVIDENT,
            GoalOrder => 0.85,
            GoalFirst => 0.9,
            GoalLast => 0.9,
            OnlyBox => 0.8,
            BoxWaits => 0.7,
            OwnGoal => 0.9,
            WrongGoal => 0.75,
        }
    }

    /// Whether a box on `bar` leaves no push onto `goal`, which anyone can see.
    fn bars(&self, bar: Spot, goal: Spot) -> bool {
        let floor = &self.bearings.floor;
        let is_open = |spot| spot != bar && floor.squares.contains(spot);
        !Direction::ALL.into_iter().any(|way| {
            let from = floor.next(goal, way);
            is_open(from) && self.live.contains(from) && is_open(floor.next(from, way))
        })
    }

    /// Whether `claim` would add little to those that are `told` before it.
    pub fn repeats(&self, told: &[&Claim], claim: &Claim) -> bool {
        let floor = &self.bearings.floor;
        let subject = Subject::of(claim.kind);
        let reach = u32::from(subject == Subject::Room) * 2;
        let is_near = |a: &Spot| claim.spots.iter().any(|b| floor.distance(*a, *b) <= reach);
        let mut alike = told.iter().filter(|told| Subject::of(told.kind) == subject);
        alike.clone().count() >= if subject == Subject::Opening { 1 } else { 2 }
            || alike.any(|told| told.spots.iter().any(is_near))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Detour,
    Room,
    Order,
    Opening,
    Pairing,
}

impl Subject {
    fn of(kind: IdeaKind) -> Self {
        match kind {
            MustMove | OneMustMove | MustRetreat | MustReturn | MustPause => Self::Detour,
            MustVisit | MustEnter | MustAvoid => Self::Room,
            GoalOrder | GoalFirst | GoalLast | MustPass => Self::Order,
            OnlyBox | BoxWaits => Self::Opening,
            OwnGoal | WrongGoal => Self::Pairing,
        }
    }
}
