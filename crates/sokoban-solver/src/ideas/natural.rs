//! Natural play: a player who takes boxes towards the nearest goals, sees what jams at once, and
//! looks no further ahead.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sokoban_core::Direction;

use super::bearings::Bearings;
use super::story::Story;
use crate::deadlock::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Push, Spot, State, Terrain};

const LINES: usize = 96;
/// On a large level, fewer lines are played.
const WORK: u64 = 3_000_000;
/// A line ends after up to so many pushes that were made for want of a better.
const MOST_PATIENCE: usize = 4;

/// How much a push appeals, as its odds of being chosen.
const NEARER: u32 = 40;
const ALONG_GOALS: u32 = 20;
const AWAY: u32 = 2;
const OFF_GOAL: u32 = 1;
/// A box that is on its way is so many times likelier to go on.
const SAME_BOX: u32 = 6;

/// Some lines of natural play. They are the same on every run.
pub(super) fn lines(
    bearings: &Bearings,
    terrain: &Terrain,
    meter: &mut Meter,
) -> Metered<Vec<Story>> {
    let (rng, deadline) = (&mut Pcg32::seed_from_u64(0), meter.work() + WORK);
    let mut stories = Vec::new();
    while stories.len() < LINES && meter.work() < deadline {
        let mut line = Line {
            bearings,
            terrain,
            state: bearings.start.clone(),
            seen: vec![bearings.start.boxes.digest()],
            pushes: Vec::new(),
        };
        let mut patience = stories.len() % (MOST_PATIENCE + 1);
        while meter.work() < deadline && line.go_on(&mut patience, rng, meter)? {}
        stories.push(Story::new(bearings, &line.pushes));
    }
    Ok(stories)
}

struct Line<'a> {
    bearings: &'a Bearings,
    terrain: &'a Terrain,
    state: State,
    /// The arrangements so far, to which the player does not go back.
    seen: Vec<u64>,
    pushes: Vec<Push>,
}

impl Line<'_> {
    /// Makes one more push, unless the player has won or gives up.
    fn go_on(&mut self, patience: &mut usize, rng: &mut Pcg32, meter: &mut Meter) -> Metered<bool> {
        let floor = &*self.terrain.floor;
        let choices = self.choices(meter)?;
        let total: u32 = choices.iter().map(|(_, appeal)| appeal).sum();
        // Nobody gives up before the first push, or while there is just one to make.
        let is_at_a_loss = choices.len() > 1
            && !self.pushes.is_empty()
            && choices.iter().all(|(_, appeal)| *appeal < ALONG_GOALS);
        if total == 0 || is_at_a_loss && *patience == 0 {
            return Ok(false);
        }
        *patience -= usize::from(is_at_a_loss);
        let mut lot = rng.random_range(0..total);
        for (push, appeal) in choices {
            if lot < appeal {
                push.apply(floor, &mut self.state);
                self.pushes.push(push);
                self.seen.push(self.state.boxes.digest());
                break;
            }
            lot -= appeal;
        }
        Ok(self.state.boxes != floor.goals)
    }

    fn choices(&self, meter: &mut Meter) -> Metered<Vec<(Push, u32)>> {
        let (floor, boxes) = (&*self.terrain.floor, &self.state.boxes);
        let movable = (self.terrain).movable_each_way(boxes, &floor.area(&self.state));
        let mut choices = Vec::new();
        for (direction, movable) in Direction::ALL.into_iter().zip(&movable) {
            for push in movable.iter().map(|from| Push::new(from, direction)) {
                meter.spend(floor.fill_cost() + (floor.goals.len() + self.seen.len() / 16) / 4)?;
                let mut next = self.state.clone();
                push.apply(floor, &mut next);
                let (area, to) = (floor.area(&next), push.to(floor));
                if !self.seen.contains(&next.boxes.digest())
                    && !Frozen::is_jammed_by(self.terrain, &next.boxes, &area, to, meter)?
                {
                    choices.push((push, self.appeal(push.from(), to)));
                }
            }
        }
        Ok(choices)
    }

    fn appeal(&self, from: Spot, to: Spot) -> u32 {
        let floor = &*self.terrain.floor;
        let to_empty_goal = |spot| {
            let goals = self.bearings.goals_from(spot);
            let empty = goals.filter(|(goal, _)| !self.state.boxes.contains(*goal));
            empty.map(|(_, steps)| steps).min()
        };
        let appeal = match (floor.goals.contains(from), floor.goals.contains(to)) {
            (true, true) => ALONG_GOALS,
            (true, false) => return OFF_GOAL,
            (false, _) if to_empty_goal(to) < to_empty_goal(from) => NEARER,
            (false, _) => return AWAY,
        };
        match self.pushes.last() {
            Some(last) if last.to(floor) == from => appeal * SAME_BOX,
            _ => appeal,
        }
    }
}
