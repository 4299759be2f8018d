//! Improves a room step by step, keeping the changes that make it more interesting.

use std::cmp::Reverse;
use std::collections::HashMap;

use rand::RngExt;
use rand_pcg::Pcg64;

use super::Generated;
use super::atlas::Atlas;
use super::judging::{Candidate, Design};
use super::recipe::Recipe;
use super::room::Room;
use super::shape::{first_room, mutate, tidied, with_new_goal};
use crate::meter::{Meter, Metered};

/// What looking at a room costs besides its search, in positions.
const OVERHEAD: u64 = 250;

const ROUNDS: u32 = 4;

pub(super) struct Workshop<'a> {
    recipe: &'a Recipe,
    meter: &'a mut Meter,
    atlas: Atlas,
    /// Rooms come up again and again, and need judging only once.
    judged: HashMap<Room, Option<Design>>,
    /// The best sound design so far.
    best: Option<Design>,
    work: u64,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(recipe: &'a Recipe, meter: &'a mut Meter) -> Self {
        Self {
            recipe,
            meter,
            atlas: Atlas::new(),
            judged: HashMap::new(),
            best: None,
            work: 0,
        }
    }

    /// Spends the recipe's work, and tells `report` the percentage spent as it goes.
    ///
    /// Most first rooms lead nowhere, so several compete and the worse half drops out
    /// each round. They start with few boxes, which are quick to search, and gain the rest.
    pub(super) fn run(
        mut self,
        rng: &mut Pcg64,
        mut report: impl FnMut(u8) -> Metered,
    ) -> Metered<Option<Generated>> {
        let recipe = self.recipe;
        let mut rivals = vec![None; 1 << (ROUNDS - 1)];
        for round in 1..=ROUNDS {
            let boxes = (recipe.boxes + round + 1)
                .saturating_sub(ROUNDS)
                .max(3)
                .min(recipe.boxes);
            let share = recipe.work / u64::from(ROUNDS) / rivals.len() as u64;
            for rival in &mut rivals {
                let end = self.work + share;
                while self.work < end {
                    report(self.percent())?;
                    *rival = self.vary(*rival, boxes, rng)?.or(*rival);
                }
            }
            rivals.sort_by_key(|rival| Reverse(rival.map(|design| design.interest)));
            rivals.truncate(rivals.len() / 2);
        }

        let Some(mut best) = self.best else {
            return Ok(None);
        };
        while let Some(trimmed) = self.trim(best)? {
            report(self.percent())?;
            best = trimmed;
        }
        self.atlas.chart(best.room, usize::MAX, self.meter)?;
        let found = Candidate::new(&self.atlas, recipe, best.start, self.meter)?;
        Ok(found.map(|found| found.generated))
    }

    fn percent(&self) -> u8 {
        (self.work * 100 / self.recipe.work).min(99) as u8
    }

    /// Tries one change to `design`, and returns the result if it is to be kept.
    fn vary(
        &mut self,
        design: Option<Design>,
        boxes: u32,
        rng: &mut Pcg64,
    ) -> Metered<Option<Design>> {
        let Some(design) = design else {
            return self.judge(first_room(self.recipe, rng));
        };
        let mut room = mutate(design.room, self.recipe, rng);
        if room.goals.len() < boxes && rng.random_ratio(1, 3) {
            room = with_new_goal(room, self.recipe, rng);
        }
        // Small steps down are taken too, less and less, to get off low hills.
        let leeway = i64::from(self.recipe.leeway) * i64::from(140 - self.percent()) / 140;
        let bar = design.interest - rng.random_range(0..=leeway);
        Ok(self.judge(room)?.filter(|varied| varied.interest >= bar))
    }

    /// The design with one square walled up, if there is one that adds nothing.
    fn trim(&mut self, design: Design) -> Metered<Option<Design>> {
        for square in (design.room.floor - design.room.goals).iter() {
            let floor = design.room.floor - self.recipe.orbit(square);
            let smaller = self.judge(Room {
                floor,
                ..design.room
            })?;
            if smaller
                .is_some_and(|smaller| smaller.is_sound && smaller.interest >= design.interest)
            {
                return Ok(smaller);
            }
        }
        Ok(None)
    }

    fn judge(&mut self, room: Room) -> Metered<Option<Design>> {
        // Even a room that is refused at sight must cost something, or the work might never end.
        self.work += 5;
        self.meter.spend(100)?;
        let Some(room) = tidied(room, self.recipe) else {
            return Ok(None);
        };
        if let Some(known) = self.judged.get(&room) {
            return Ok(*known);
        }
        let is_charted =
            self.atlas
                .chart(room, self.recipe.position_limit() as usize, self.meter)?;
        self.work += self.atlas.len() as u64 + OVERHEAD;
        let design = if is_charted {
            Design::best_in(&self.atlas, self.recipe, self.meter)?
        } else {
            None
        };
        self.judged.insert(room, design);
        let interest = |design: Option<Design>| design.filter(|d| d.is_sound).map(|d| d.interest);
        if interest(design) > interest(self.best) {
            self.best = design;
        }
        Ok(design)
    }
}
