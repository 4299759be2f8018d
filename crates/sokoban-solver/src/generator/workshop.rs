//! Improves a room step by step, keeping the changes that make it more interesting.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;

use rand::RngExt;
use rand_pcg::Pcg64;

use super::atlas::{Atlas, MAX_POSITIONS};
use super::bits::Bits;
use super::flaws::is_flawed;
use super::plan::Plan;
use super::room::{Frame, Room, State};
use super::shape::{blemishes, first_room, mutate, tidied, with_new_goal};
use super::{Generated, Rating, Style};

/// What looking at a room costs besides its search, in positions.
const OVERHEAD: u64 = 250;

const ROUNDS: u32 = 4;

/// A room, and how good the best level in it is.
#[derive(Clone, Copy)]
struct Draft {
    room: Room,
    start: State,
    /// In tenths of a point.
    interest: i64,
    /// Whether the level is all that the plan asks for.
    is_sound: bool,
}

pub(super) struct Workshop<'a> {
    plan: &'a Plan,
    atlas: Atlas,
    /// Rooms come up again and again, and need judging only once.
    judged: HashMap<Room, Option<Draft>>,
    /// The best sound draft so far.
    best: Option<Draft>,
    work: u64,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            atlas: Atlas::new(),
            judged: HashMap::new(),
            best: None,
            work: 0,
        }
    }

    /// Spends the plan's work, and tells `report` the percentage spent as it goes.
    ///
    /// Most first rooms lead nowhere, so several compete and the worse half drops out
    /// each round. They start with few boxes, which are quick to search, and gain the rest.
    pub(super) fn run(
        mut self,
        rng: &mut Pcg64,
        mut report: impl FnMut(u8) -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Generated>> {
        let plan = self.plan;
        let mut rivals = vec![None; 1 << (ROUNDS - 1)];
        for round in 1..=ROUNDS {
            let boxes = (plan.boxes + round + 1)
                .saturating_sub(ROUNDS)
                .max(3)
                .min(plan.boxes);
            let share = plan.work / u64::from(ROUNDS) / rivals.len() as u64;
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
        ControlFlow::Continue(self.build(best.start).map(|(level, _)| level))
    }

    fn percent(&self) -> u8 {
        (self.work * 100 / self.plan.work).min(99) as u8
    }

    /// Tries one change to `draft`, and returns the result if it is to be kept.
    fn vary(&mut self, draft: Option<Draft>, boxes: u32, rng: &mut Pcg64) -> Option<Draft> {
        let Some(draft) = draft else {
            return self.judge(first_room(self.plan, rng));
        };
        let mut room = mutate(draft.room, self.plan, rng);
        if room.goals.len() < boxes && rng.random_ratio(1, 3) {
            room = with_new_goal(room, self.plan, rng);
        }
        // Small steps down are taken too, less and less, to get off low hills.
        let leeway = i64::from(self.plan.leeway) * i64::from(140 - self.percent()) / 140;
        let bar = draft.interest - rng.random_range(0..=leeway);
        self.judge(room).filter(|varied| varied.interest >= bar)
    }

    /// The draft with one square walled up, if there is one that adds nothing.
    fn trim(&mut self, draft: Draft) -> Option<Draft> {
        (draft.room.floor - draft.room.goals)
            .iter()
            .find_map(|square| {
                let floor = draft.room.floor - self.plan.orbit(square);
                let smaller = self.judge(Room {
                    floor,
                    ..draft.room
                })?;
                (smaller.is_sound && smaller.interest >= draft.interest).then_some(smaller)
            })
    }

    fn judge(&mut self, room: Room) -> Option<Draft> {
        self.work += 5;
        let room = tidied(room, self.plan)?;
        if let Some(known) = self.judged.get(&room) {
            return *known;
        }
        let is_charted = self.atlas.chart(room, self.position_limit() as usize);
        self.work += self.atlas.len() as u64 + OVERHEAD;
        let draft = is_charted.then(|| self.draft()).flatten();
        self.judged.insert(room, draft);
        let interest = |draft: Option<Draft>| draft.filter(|d| d.is_sound).map(|d| d.interest);
        if interest(draft) > interest(self.best) {
            self.best = draft;
        }
        draft
    }

    /// A room that is slow to search would leave too little work for the others.
    fn position_limit(&self) -> u64 {
        (self.plan.work / 150).min(MAX_POSITIONS as u64)
    }

    /// The price of nearing the limit: 8 points for each doubling, from a 64th of it.
    fn bulk(&self) -> u32 {
        let ratio = self.atlas.len() as u64 * 64 * 16 / self.position_limit();
        20 * (ratio.max(16).pow(4).ilog2() - 16)
    }

    /// Judges the room in the atlas by the start that is furthest from a win.
    fn draft(&self) -> Option<Draft> {
        let (plan, room) = (self.plan, self.atlas.room());
        let at_home = |state: State| (state.boxes & room.goals).len();
        let home_cost = if plan.style == Style::Packing {
            1000
        } else {
            2
        };
        let (start, _) = (self.atlas.positions())
            .filter(|(state, distance)| *distance > 0 && plan.is_symmetric(state.boxes))
            .min_by_key(|&(state, distance)| {
                Reverse(i64::from(distance) - i64::from(home_cost * at_home(state)))
            })?;

        let (generated, is_flawed) = self.build(start)?;
        let points = generated.rating.points();
        let is_in_style = plan.style != Style::Packing || at_home(start) == 0;
        let is_good = is_in_style && !is_flawed;
        let merit = points.min(plan.target) * if is_good { 10 } else { 7 } + 250 * room.goals.len();
        let excess = points.saturating_sub(*plan.band.end());
        let cramp = plan.span.saturating_sub(self.trodden(&generated));
        let faults = plan.whim(start.boxes)
            + 12 * cramp
            + blemishes(room, plan.style)
            + self.bulk()
            + 20 * at_home(start)
            + 30 * excess;
        Some(Draft {
            room,
            start,
            interest: i64::from(merit) - i64::from(faults),
            is_sound: is_good && room.goals.len() == plan.boxes && plan.band.contains(&points),
        })
    }

    /// How many squares the solution treads from its first push on, with their mirror images.
    fn trodden(&self, generated: &Generated) -> u32 {
        let room = self.atlas.room();
        let corner = generated.level.floor().next().unwrap_or_default();
        let player = Frame::matching(corner, room.floor).bits([generated.level.start().player()]);
        let trail = generated.solution.iter().scan(player, |here, step| {
            *here = here.step(step.direction());
            Some(*here)
        });
        let approach = generated.solution.iter().take_while(|step| !step.is_push());
        self.plan
            .orbit(trail.skip(approach.count()).collect())
            .len()
    }

    /// The level that begins at `start` in the atlas, and whether it is flawed.
    fn build(&self, start: State) -> Option<(Generated, bool)> {
        let room = self.atlas.room();
        let lines = self.atlas.solution(start)?;
        let player = self.player(start, lines.first()?.from)?;
        let level = room.level(start.boxes, player)?;
        let frame = Frame::matching(level.start().player(), player);
        let solution = frame.moves(level.start(), &lines)?;
        let rating = Rating::with_atlas(&level, &solution, &self.atlas, frame);
        let generated = Generated {
            level,
            solution,
            rating,
        };
        Some((generated, is_flawed(&self.atlas, start, &lines)))
    }

    /// A place to begin that hides no goal, keeps the symmetry and gives nothing away.
    fn player(&self, start: State, first_box: Bits) -> Option<Bits> {
        start.reach.iter().max_by_key(|square| {
            (
                !square.meets(self.atlas.room().goals),
                self.plan.is_symmetric(*square),
                square.square().distance(first_box.square()).min(3),
            )
        })
    }
}
