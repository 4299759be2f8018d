//! Sets a few boxes free: they may go any way at any time, while all others keep their pushes and
//! the order of them.

use std::rc::Rc;
use std::sync::Arc;

use hashbrown::HashMap;
use rand::RngExt;
use rand_pcg::Pcg32;

use super::aim::{Aim, Cost};
use super::shortest::{Arrangements, Stretch};
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{
    Assignment, Bits, DistanceCache, Distances, Floor, Id, Push, Scene, Set, Spot, State, Table,
    Terrain, Walker, bytes_of,
};

/// About what [`Routes`] take before they have worked anything out.
const BYTES_PER_SPOT: usize = 96;

/// The position once some of the kept pushes are made.
struct Stage {
    /// The boxes that are not free.
    kept: Set,
    next: Option<Push>,
    /// For each spot, the walk to the next push on the empty floor.
    walks: Option<Rc<[u16]>>,
    /// What the kept pushes take from here on, but for that walk.
    moves: u32,
    pushes: u32,
    lines: u32,
}

/// What the free boxes of an arrangement have still to do.
#[derive(Clone, Copy)]
struct Rest {
    stage: u16,
    astray: u16,
    pushes: u32,
}

/// Where free boxes may go.
#[derive(Clone, Copy)]
pub(super) enum Lanes {
    /// Only by pushes that one of them made before, so that just the order changes.
    Same,
    Any,
}

#[derive(Clone, Copy)]
pub(super) struct Freedom {
    pub boxes: usize,
    lanes: Lanes,
    /// The moves that a push of a free box is taken to add, in halves. With none the estimate is
    /// never too high. With more a search misses some gains, but can take a far longer stretch.
    haste: u32,
}

/// Distances on the empty floor, each worked out once.
pub(super) struct Routes<'a> {
    terrain: &'a Terrain,
    walker: Walker,
    /// For each spot asked about, the steps to it from every spot.
    walks: HashMap<Spot, Rc<[u16]>>,
    pushes: DistanceCache<'a>,
    /// The bytes that it may take, and a search as many again.
    memory: usize,
}

pub(super) struct Freeing<'a> {
    terrain: &'a Terrain,
    aim: Aim,
    haste: u32,
    /// The reading of the meter at which it gives up.
    last_work: u64,
    memory: usize,
    stages: Vec<Stage>,
    /// Where the free boxes must end.
    ends: Set,
    /// For each direction, where a free box may be pushed that way from.
    lanes: [Set; 4],
    assignment: Assignment,
    /// The arrangements, with the number of their stage in place of the player.
    table: Table,
    rests: Vec<Option<Rest>>,
}

impl Freedom {
    pub const fn new(boxes: usize, lanes: Lanes, haste: u32) -> Self {
        Self {
            boxes,
            lanes,
            haste,
        }
    }
}

impl<'a> Routes<'a> {
    pub fn new(
        terrain: &'a Terrain,
        mut scene: Scene,
        memory: usize,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let floor = &*terrain.floor;
        if floor.spots() * BYTES_PER_SPOT > memory {
            return Err(Limit::Memory);
        }
        let pushes = DistanceCache::new(terrain, Distances::NEVER, &mut scene, meter)?;
        Ok(Self {
            terrain,
            walker: Walker::new(floor),
            walks: HashMap::new(),
            pushes,
            memory,
        })
    }

    fn walks_to(&mut self, end: Spot, meter: &mut Meter) -> Metered<Rc<[u16]>> {
        let floor = &*self.terrain.floor;
        if !self.walks.contains_key(&end) {
            if 2 * floor.spots() * self.walks.len() + self.pushes.memory() > self.memory {
                self.walks.clear();
                self.pushes.forget();
                return Err(Limit::Memory);
            }
            self.walker
                .explore(floor, &floor.squares, end, &floor.squares, meter)?;
            let steps = |spot| self.walker.steps_to(spot).unwrap_or(0) as u16;
            self.walks
                .insert(end, (0..floor.spots()).map(steps).collect());
        }
        Ok(Rc::clone(&self.walks[&end]))
    }
}

/// The starting squares of `count` boxes, or of all that move if those are fewer. Boxes that move
/// at about the same time have most to do with each other.
pub(super) fn choose(floor: &Floor, stretch: &Stretch, count: usize, rng: &mut Pcg32) -> Set {
    let mut origins: Vec<Spot> = (0..floor.spots()).collect();
    let mut movers: Vec<Spot> = (stretch.pushes.iter())
        .map(|push| {
            origins[push.to(floor)] = origins[push.from()];
            origins[push.from()]
        })
        .collect();
    movers.dedup();
    let (mut free, middle) = (floor.empty_set(), rng.random_range(0..movers.len()));
    for reach in 0..8 * count + movers.len() {
        let near = middle.saturating_sub(reach)..movers.len().min(middle + reach + 1);
        if free.len() < count {
            free.insert(movers[rng.random_range(near)]);
        }
    }
    free
}

impl<'a> Freeing<'a> {
    /// The ways to play `stretch` when the boxes that start on `free` are free, to be searched
    /// for at most `work`.
    pub fn new(
        routes: &mut Routes<'a>,
        stretch: &Stretch,
        mut free: Set,
        freedom: Freedom,
        work: u64,
        meter: &mut Meter,
    ) -> Metered<Self> {
        let (terrain, floor) = (routes.terrain, &*routes.terrain.floor);
        let (mut kept, mut stages) = (&stretch.start.boxes - &free, Vec::new());
        let mut lanes = [(); 4].map(|()| match freedom.lanes {
            Lanes::Same => floor.empty_set(),
            Lanes::Any => floor.squares.clone(),
        });
        let stage = |kept: &Set, next, walks| Stage {
            kept: kept.clone(),
            next,
            walks,
            moves: 0,
            pushes: 0,
            lines: 0,
        };
        for push in stretch.pushes {
            meter.spend(2)?;
            if free.contains(push.from()) {
                free = free.with_move(push.from(), push.to(floor));
                lanes[push.direction as usize].insert(push.from());
            } else {
                stages.push(stage(
                    &kept,
                    Some(*push),
                    Some(routes.walks_to(push.stand(floor), meter)?),
                ));
                kept = kept.with_move(push.from(), push.to(floor));
            }
        }
        stages.push(stage(&kept, None, None));
        for number in (1..stages.len()).rev() {
            if let [.., stage, later] = &mut stages[..=number]
                && let Some(push) = stage.next
            {
                let (mut walk, mut turns) = (0, 0);
                if let Some(next) = later
                    .next
                    .filter(|next| *next != Push::new(push.to(floor), push.direction))
                {
                    let (open, stand) = (&floor.squares - &later.kept, next.stand(floor));
                    routes.walker.explore(
                        floor,
                        &open,
                        push.from(),
                        &floor.set_of([stand]),
                        meter,
                    )?;
                    (walk, turns) = (routes.walker.steps_to(stand).unwrap_or(0), 1);
                }
                (stage.moves, stage.pushes, stage.lines) = (
                    later.moves + 1 + walk,
                    later.pushes + 1,
                    later.lines + turns,
                );
            }
        }
        let distances = (routes.pushes).table(&free, meter)?;
        let mut freeing = Self {
            terrain,
            aim: stretch.aim,
            haste: freedom.haste,
            last_work: meter.work() + work,
            memory: routes.memory,
            stages,
            assignment: Assignment::new(Some(Arc::new(distances))),
            ends: free,
            lanes,
            table: Table::new(floor, terrain.targets.len()),
            rests: Vec::new(),
        };
        freeing.add(stretch.start.boxes.clone(), 0, meter)?;
        Ok(freeing)
    }

    fn add(&mut self, boxes: Set, stage: usize, meter: &mut Meter) -> Metered<Option<Id>> {
        let state = State {
            boxes,
            player: stage,
        };
        meter.spend(3)?;
        let (Ok(id) | Err(id)) = self.table.insert(&state, None);
        if id as usize == self.rests.len() {
            let (free, nowhere) = (
                state.boxes - &self.stages[stage].kept,
                self.terrain.floor.empty_set(),
            );
            let pushes = self
                .assignment
                .update(self.terrain, &free, &nowhere, meter)?;
            let pushes = pushes.filter(|pushes| *pushes < Distances::NEVER.into());
            let (stage, astray) = (stage as u16, (free - &self.ends).len() as u16);
            self.rests.push(pushes.map(|pushes| Rest {
                stage,
                astray,
                pushes,
            }));
        }
        Ok(self.rests[id as usize].map(|_| id))
    }
}

impl Arrangements for Freeing<'_> {
    fn open(&mut self, id: Id, meter: &Meter) -> Metered<Set> {
        if meter.work() > self.last_work
            || self.table.memory() + bytes_of(&self.rests) > self.memory
        {
            return Err(Limit::Memory);
        }
        Ok(self.table.state(id).boxes)
    }

    #[inline]
    fn after(&mut self, id: Id, boxes: &Set, push: Push, meter: &mut Meter) -> Metered<Option<Id>> {
        let number = self.rests[id as usize].map_or(0, |rest| rest.stage.into());
        let stage = &self.stages[number];
        let is_kept = stage.kept.contains(push.from());
        let is_allowed = if is_kept {
            stage.next == Some(push)
        } else {
            self.lanes[push.direction as usize].contains(push.from())
        };
        if !is_allowed {
            return Ok(None);
        }
        let boxes = boxes.with_move(push.from(), push.to(&self.terrain.floor));
        self.add(boxes, number + usize::from(is_kept), meter)
    }

    fn is_end(&self, id: Id) -> bool {
        self.rests[id as usize].is_some_and(|rest| {
            rest.astray == 0 && usize::from(rest.stage) + 1 == self.stages.len()
        })
    }

    #[inline]
    fn estimate(&self, id: Id, player: Spot) -> Cost {
        self.rests[id as usize].map_or(0, |rest| {
            let stage = &self.stages[usize::from(rest.stage)];
            let pushes = stage.pushes + rest.pushes;
            let moves = stage.moves
                + stage
                    .walks
                    .as_ref()
                    .map_or(0, |walks| u32::from(walks[player]))
                + rest.pushes * self.haste / 2;
            // One box may be on its last line already.
            let lines = stage.lines + u32::from(rest.astray.saturating_sub(1));
            self.aim.price(moves.max(pushes), pushes, lines)
        })
    }
}
