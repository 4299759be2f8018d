//! Improves a room step by step, keeping the changes that make it more interesting.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;

use rand::RngExt;
use rand_pcg::Pcg64;

use super::Generated;
use super::atlas::Atlas;
use super::draft::{Candidate, Draft};
use super::recipe::Recipe;
use super::room::Room;
use super::shape::{first_room, mutate, tidied, with_new_goal};

/// What looking at a room costs besides its search, in positions.
const OVERHEAD: u64 = 250;

const ROUNDS: u32 = 4;

pub(super) struct Workshop<'a> {
    recipe: &'a Recipe,
    atlas: Atlas,
    /// Rooms come up again and again, and need judging only once.
    judged: HashMap<Room, Option<Draft>>,
    /// The best sound draft so far.
    best: Option<Draft>,
    work: u64,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(recipe: &'a Recipe) -> Self {
        Self {
            recipe,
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
        mut report: impl FnMut(u8) -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Generated>> {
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
                    *rival = self.vary(*rival, boxes, rng).or(*rival);
                }
            }
            rivals.sort_by_key(|rival| Reverse(rival.map(|draft| draft.interest)));
            rivals.truncate(rivals.len() / 2);
        }

        let Some(mut best) = self.best else {
            return ControlFlow::Continue(None);
        };
        while let Some(trimmed) = self.trim(best) {
            report(self.percent())?;
            best = trimmed;
        }
        self.atlas.chart(best.room, usize::MAX);
        ControlFlow::Continue(
            Candidate::new(&self.atlas, recipe, best.start).map(|found| found.generated),
        )
    }

    fn percent(&self) -> u8 {
        (self.work * 100 / self.recipe.work).min(99) as u8
    }

    /// Tries one change to `draft`, and returns the result if it is to be kept.
    fn vary(&mut self, draft: Option<Draft>, boxes: u32, rng: &mut Pcg64) -> Option<Draft> {
        let Some(draft) = draft else {
            return self.judge(first_room(self.recipe, rng));
        };
        let mut room = mutate(draft.room, self.recipe, rng);
        if room.goals.len() < boxes && rng.random_ratio(1, 3) {
            room = with_new_goal(room, self.recipe, rng);
        }
        // Small steps down are taken too, less and less, to get off low hills.
        let leeway = i64::from(self.recipe.leeway) * i64::from(140 - self.percent()) / 140;
        let bar = draft.interest - rng.random_range(0..=leeway);
        self.judge(room).filter(|varied| varied.interest >= bar)
    }

    /// The draft with one square walled up, if there is one that adds nothing.
    fn trim(&mut self, draft: Draft) -> Option<Draft> {
        (draft.room.floor - draft.room.goals)
            .iter()
            .find_map(|square| {
                let floor = draft.room.floor - self.recipe.orbit(square);
                let smaller = self.judge(Room {
                    floor,
                    ..draft.room
                })?;
                (smaller.is_sound && smaller.interest >= draft.interest).then_some(smaller)
            })
    }

    fn judge(&mut self, room: Room) -> Option<Draft> {
        // Even a room that is refused at sight must cost something, or the work might never end.
        self.work += 5;
        let room = tidied(room, self.recipe)?;
        if let Some(known) = self.judged.get(&room) {
            return *known;
        }
        let is_charted = self
            .atlas
            .chart(room, self.recipe.position_limit() as usize);
        self.work += self.atlas.len() as u64 + OVERHEAD;
        let draft = is_charted
            .then(|| Draft::best_in(&self.atlas, self.recipe))
            .flatten();
        self.judged.insert(room, draft);
        let interest = |draft: Option<Draft>| draft.filter(|d| d.is_sound).map(|d| d.interest);
        if interest(draft) > interest(self.best) {
            self.best = draft;
        }
        draft
    }
}
