//! Why a position is lost: the fewest boxes that lose it by themselves, and how each way fails.
//!
//! Taking boxes away never makes a position harder. So if some boxes cannot all be brought to
//! goals, any goals, with the floor to themselves, they are why the whole is lost.

use std::sync::Arc;

use sokoban_core::{Direction, Moves, Position, Square};

use crate::deadlock::Frozen;
use crate::meter::{Meter, Metered};
use crate::space::{
    Bits, Floor, Id, Motion, Push, Queue, Scene, Set, Spot, State, Table, Terrain, moves_of,
};
use crate::{Limit, Options};

/// The work of each search with a few boxes, at first and in the end.
const QUICK_WORK: u64 = 100_000;
const THOROUGH_WORK: u64 = 3_000_000;
/// The most boxes that are gathered around one, to see whether they lose.
const LARGEST_GROUP: usize = 8;
const MOST_WAYS: usize = 8;

/// Boxes that cannot all be brought to goals, even with every other box taken away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Culprits {
    boxes: Vec<Square>,
    ways: Vec<Way>,
}

/// A good try at bringing the [`Culprits`] to goals, with the other boxes taken away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Way {
    moves: Moves,
    stuck: Vec<Square>,
}

impl Culprits {
    /// The boxes, in reading order. Without any one of them, no loss could be shown.
    pub fn boxes(&self) -> &[Square] {
        &self.boxes
    }

    /// One for each push that can be made now, up to eight, the most promising first.
    pub fn ways(&self) -> &[Way] {
        &self.ways
    }
}

impl Way {
    /// The moves, from the player's square.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The boxes that can never get to a goal once these are played. If there is none, the boxes
    /// can still move, but get no nearer.
    pub fn stuck(&self) -> &[Square] {
        &self.stuck
    }
}

/// Finds a few boxes that lose `position` by themselves. They may be all its boxes.
/// There are none if it can be won, and may be none if it has too many boxes to search.
///
/// It takes up to a few seconds' work, and mostly milliseconds.
///
/// ```
/// use sokoban_solver::ideas::culprits;
/// use sokoban_solver::{Level, Options, Square};
///
/// let level: Level = "#. $$ .#\n#@ $  .#\n#      #".parse()?;
/// let found = culprits(&level.start(), &Options::new())?.unwrap();
/// assert_eq!(found.boxes(), [Square::new(3, 0), Square::new(4, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a limit is reached before any are found.
pub fn culprits(position: &Position, options: &Options) -> Result<Option<Culprits>, Limit> {
    let (floor, mut meter) = (Arc::new(Floor::new(position.level())), Meter::new(options));
    meter.check()?;
    let (start, goals) = (floor.state(position), floor.goals.clone());
    let scene = &mut Scene::new(&floor, &mut meter)?;
    let mut inquest = Inquest {
        terrain: Terrain::new(Arc::clone(&floor), scene, Motion::Push, goals, &mut meter)?,
        player: start.player,
        memory: options.memory / 2,
        meter,
    };
    let Some(mut boxes) = inquest.losing_group(&start.boxes)? else {
        return Ok(None);
    };
    // A limit leaves more boxes than need be, or fewer ways.
    let mut ways = Vec::new();
    (inquest.thin_out(&mut boxes))
        .and_then(|()| inquest.ways(&boxes, &mut ways))
        .ok();
    ways.sort_by_key(|(distance, _)| *distance);
    Ok(Some(Culprits {
        boxes: boxes.iter().map(|spot| floor.square(spot)).collect(),
        ways: ways
            .into_iter()
            .take(MOST_WAYS)
            .map(|(_, way)| way)
            .collect(),
    }))
}

struct Inquest {
    terrain: Terrain,
    player: Spot,
    memory: usize,
    meter: Meter,
}

/// How near a search with a few boxes got.
struct Try {
    is_lost: bool,
    /// The states from the nearest to the goals back to the first.
    line: Vec<State>,
}

impl Inquest {
    /// Small groups are tried first, as a search of them is short however many boxes there are.
    fn losing_group(&mut self, boxes: &Set) -> Metered<Option<Set>> {
        let floor = Arc::clone(&self.terrain.floor);
        let deadline = self.meter.work() + 8 * THOROUGH_WORK;
        for size in 1..=boxes.len().min(LARGEST_GROUP) {
            let mut tried = Vec::new();
            for centre in boxes.iter() {
                self.meter.spend(boxes.len())?;
                let mut group = Vec::from_iter(boxes.iter());
                group.sort_by_key(|spot| floor.distance(centre, *spot));
                let group = floor.set_of(group.into_iter().take(size));
                if self.meter.work() < deadline && !tried.contains(&group) {
                    if self.loses(&group, QUICK_WORK)? {
                        return Ok(Some(group));
                    }
                    tried.push(group);
                }
            }
        }
        Ok(self.loses(boxes, 4 * THOROUGH_WORK)?.then(|| boxes.clone()))
    }

    fn thin_out(&mut self, boxes: &mut Set) -> Metered {
        let work = THOROUGH_WORK * LARGEST_GROUP as u64 / boxes.len().max(LARGEST_GROUP) as u64;
        for spot in boxes.clone().iter() {
            let others = &*boxes - &self.terrain.floor.set_of([spot]);
            if self.loses(&others, work)? {
                *boxes = others;
            }
        }
        Ok(())
    }

    fn loses(&mut self, boxes: &Set, work: u64) -> Metered<bool> {
        let (boxes, player) = (boxes.clone(), self.player);
        Ok(self.search(State { boxes, player }, work)?.is_lost)
    }

    /// Adds each way with how near it gets.
    fn ways(&mut self, boxes: &Set, ways: &mut Vec<(u32, Way)>) -> Metered {
        let floor = &*Arc::clone(&self.terrain.floor);
        let (boxes, player) = (boxes.clone(), self.player);
        let start = State { boxes, player };
        for first in self.pushes(&start).into_iter().take(4 * MOST_WAYS) {
            let line = self.search(after(floor, &start, first), QUICK_WORK)?.line;
            let mut pushes = vec![first];
            pushes.extend(line.array_windows().rev().filter_map(|[after, before]| {
                let from = (&before.boxes - &after.boxes).first()?;
                let to = (&after.boxes - &before.boxes).first()?;
                Some(Push::new(from, floor.direction(from, to)))
            }));
            let (nearest, mut stuck) = (&line[0], self.stuck(&line[0])?);
            // The push that looks best from there shows what is wrong.
            let mut onward = self.pushes(nearest);
            onward.retain(|push| !floor.goals.contains(push.from()));
            onward.sort_by_key(|push| self.distance(&after(floor, nearest, *push)));
            for last in onward {
                if stuck.is_empty() {
                    stuck = self.stuck(&after(floor, nearest, last))?;
                    pushes.extend((!stuck.is_empty()).then_some(last));
                }
            }
            let way = Way {
                moves: moves_of(floor, &start, &pushes, &mut self.meter)?.into(),
                stuck: stuck.iter().map(|spot| floor.square(spot)).collect(),
            };
            ways.push((self.distance(nearest), way));
        }
        Ok(())
    }

    /// Best-first, until all boxes are on goals, there is no state left, or `work` is spent.
    fn search(&mut self, mut root: State, work: u64) -> Metered<Try> {
        let (floor, deadline) = (&*Arc::clone(&self.terrain.floor), self.meter.work() + work);
        let (mut table, mut queue) = (Table::new(floor, root.boxes.len()), Queue::new());
        root.normalize(floor);
        let mut nearest: (u32, Id) = (self.distance(&root), 0);
        if table.insert(&root, None).is_ok() && self.stuck(&root)?.is_empty() {
            queue.push(nearest, 0);
        }
        while nearest.0 > 0
            && self.meter.work() < deadline
            && table.memory() + queue.memory() < self.memory
            && let Some(id) = queue.pop()
        {
            let state = table.state(id);
            for push in self.pushes(&state) {
                self.meter.spend(4 + floor.fill_cost())?;
                let mut child = after(floor, &state, push);
                child.normalize(floor);
                if self
                    .terrain
                    .is_live(push.to(floor), push.direction.opposite())
                    && let Ok(id) = table.insert(&child, Some(id))
                    && self.stuck(&child)?.is_empty()
                {
                    // The oldest first, which keeps the ways short.
                    let rank = (self.distance(&child), id);
                    queue.push(rank, id);
                    nearest = nearest.min(rank);
                }
            }
        }
        Ok(Try {
            is_lost: nearest.0 > 0 && queue.least_rank().is_none(),
            line: table.line(nearest.1).collect(),
        })
    }

    /// All that the rules allow, onto dead squares too.
    fn pushes(&self, state: &State) -> Vec<Push> {
        let floor = &*self.terrain.floor;
        let free = &floor.squares - &state.boxes;
        let movable = Motion::Push.movable(floor, &floor.area(state), &free);
        let mut pushes = Vec::new();
        for (direction, movable) in Direction::ALL.into_iter().zip(movable) {
            let boxes = movable & &state.boxes;
            pushes.extend(boxes.iter().map(|from| Push::new(from, direction)));
        }
        pushes
    }

    /// The boxes that are off the goals for good.
    fn stuck(&mut self, state: &State) -> Metered<Set> {
        let terrain = &self.terrain;
        let dead = &state.boxes - &terrain.live;
        if !dead.is_empty() {
            return Ok(dead);
        }
        let area = terrain.floor.area(state);
        Ok(Frozen::find(terrain, &state.boxes, &area, &mut self.meter)?.boxes - &terrain.targets)
    }

    fn distance(&self, state: &State) -> u32 {
        let steps = |spot| match self.terrain.live.contains(spot) {
            true => self.terrain.steps_to_nearest(spot),
            false => u16::MAX.into(),
        };
        state.boxes.iter().map(steps).fold(0, u32::saturating_add)
    }
}

fn after(floor: &Floor, state: &State, push: Push) -> State {
    let mut next = state.clone();
    push.apply(floor, &mut next);
    next
}
