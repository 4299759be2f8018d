//! Takes one box at a time across a floor of any size, looking only along the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sokoban_core::{Direction, Move};

use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Push, Set, Spot, State, Terrain, Walker, bytes_of};

/// The squares that a walk round a box may look at. A longer way round is not seen at sight.
const TURNING_ROOM: usize = 64;

/// A position that changes as boxes are carried, and the moves so far.
pub(super) struct Carrier<'a> {
    terrain: &'a Terrain,
    state: State,
    moves: Vec<Move>,
    compass: Compass,
    walks: Pathfinder,
    routes: Pathfinder,
}

impl<'a> Carrier<'a> {
    pub fn new(terrain: &'a Terrain, state: State) -> Self {
        let floor = &*terrain.floor;
        Self {
            terrain,
            state,
            moves: Vec::new(),
            compass: Compass {
                landmark: Walker::new(floor),
                waste: 0,
            },
            walks: Pathfinder::new(floor.spots()),
            routes: Pathfinder::new(4 * floor.spots()),
        }
    }

    pub fn player(&self) -> Spot {
        self.state.player
    }

    pub fn take_moves(&mut self) -> Vec<Move> {
        std::mem::take(&mut self.moves)
    }

    pub fn memory(&self) -> usize {
        let landmark = 2 * size_of::<u32>() * self.terrain.floor.spots();
        bytes_of(&self.moves) + landmark + self.walks.memory() + self.routes.memory()
    }

    /// Pushes the box on `from` to `goal`, if a way is found.
    pub fn carry(&mut self, from: Spot, goal: Spot, meter: &mut Meter) -> Metered<bool> {
        let floor = &*self.terrain.floor;
        self.compass.survey_if_lost(floor, goal, meter)?;
        let (began, moves_before) = (meter.work(), self.moves.len());
        let pushes = self.route(from, goal, meter)?;
        for push in pushes.iter().flatten() {
            let stand = push.stand(floor);
            if stand != self.state.player {
                let walk = self
                    .walk(stand, 0, meter)?
                    .expect("a route has been walked");
                let steps = walk
                    .array_windows()
                    .map(|[from, to]| floor.direction(*from, *to));
                self.moves.extend(steps.map(Move::walk));
            }
            self.moves.push(Move::push(push.direction));
            push.apply(floor, &mut self.state);
        }
        let fair = 8 * (self.moves.len() - moves_before) as u64;
        self.compass.waste += (meter.work() - began).saturating_sub(fair);
        Ok(pushes.is_some())
    }

    /// The player's way to within `slack` squares of `end`.
    fn walk(&mut self, end: Spot, slack: u32, meter: &mut Meter) -> Metered<Option<Vec<Spot>>> {
        let (floor, boxes) = (&*self.terrain.floor, &self.state.boxes);
        let estimate = |spot| match floor.distance(spot, end) {
            near if near <= slack => 0,
            _ => self.compass.estimate(floor, spot, end),
        };
        let onward = |spot, _: &mut Meter| {
            Ok(floor
                .neighbours(spot)
                .map(|next| is_free(floor, boxes, next).then_some((next, 1))))
        };
        self.walks.find(self.state.player, estimate, onward, meter)
    }

    /// Its nodes are the spot of the box and the direction in which the player faces it.
    fn route(&mut self, from: Spot, goal: Spot, meter: &mut Meter) -> Metered<Option<Vec<Push>>> {
        let (terrain, floor) = (self.terrain, &*self.terrain.floor);
        let Some(&[.., beside]) = self.walk(from, 1, meter)?.as_deref() else {
            return Ok(None);
        };
        self.state.boxes.remove(from);
        let boxes = &self.state.boxes;
        let onward = |node: usize, meter: &mut Meter| {
            let (spot, facing) = (node / 4, Direction::ALL[node % 4]);
            let stands = stands(floor, boxes, spot, facing.opposite(), meter)?;
            Ok(Direction::ALL.map(|way| {
                let to = floor.next(spot, way);
                let can_push = stands[way.opposite() as usize]
                    && is_free(floor, boxes, to)
                    && terrain.is_live(to, way.opposite());
                can_push.then_some((4 * to + way as usize, if way == facing { 1 } else { 3 }))
            }))
        };
        let first = 4 * from + floor.direction(beside, from) as usize;
        let estimate = |node| self.compass.estimate(floor, node / 4, goal);
        let nodes = self.routes.find(first, estimate, onward, meter);
        self.state.boxes.insert(from);
        Ok(nodes?.map(|nodes| {
            let push = |[from, to]: &[usize; 2]| Push::new(from / 4, Direction::ALL[to % 4]);
            nodes.array_windows().map(push).collect()
        }))
    }
}

fn is_free(floor: &Floor, boxes: &Set, spot: Spot) -> bool {
    floor.squares.contains(spot) && !boxes.contains(spot)
}

/// The sides of a box on `spot` that a short walk leads to, from its `side`.
fn stands(
    floor: &Floor,
    boxes: &Set,
    spot: Spot,
    side: Direction,
    meter: &mut Meter,
) -> Metered<[bool; 4]> {
    let sides = floor.neighbours(spot);
    let mut around = [Direction::Up, Direction::Down]
        .into_iter()
        .flat_map(|way| {
            let next = floor.next(spot, way);
            [next - 1, next, next + 1]
        });
    if around.all(|next| is_free(floor, boxes, next))
        && sides.iter().all(|next| is_free(floor, boxes, *next))
    {
        return Ok([true; 4]);
    }
    let (mut seen, mut index) = (vec![sides[side as usize]], 0);
    let mut missing = sides
        .iter()
        .filter(|next| is_free(floor, boxes, **next))
        .count()
        - 1;
    while missing > 0 && index < seen.len() && seen.len() < TURNING_ROOM {
        for next in floor.neighbours(seen[index]) {
            if next != spot && is_free(floor, boxes, next) && !seen.contains(&next) {
                missing -= usize::from(sides.contains(&next));
                seen.push(next);
            }
        }
        index += 1;
    }
    meter.spend(index)?;
    Ok(sides.map(|next| seen.contains(&next)))
}

/// Guesses distances. Where the crow's flight misleads, it measures the floor from a landmark.
struct Compass {
    landmark: Walker,
    /// The work since the last survey that searches have spent away from their paths.
    waste: u64,
}

impl Compass {
    /// Moves the landmark to `spot`, once the searches have wasted as much as that does.
    fn survey_if_lost(&mut self, floor: &Floor, spot: Spot, meter: &mut Meter) -> Metered {
        if self.waste > floor.spots() as u64 / 2 {
            self.waste = 0;
            self.landmark
                .explore(floor, &floor.squares, spot, &floor.squares, meter)?;
        }
        Ok(())
    }

    fn estimate(&self, floor: &Floor, from: Spot, to: Spot) -> u32 {
        let steps = |spot| self.landmark.steps_to(spot).unwrap_or(0);
        floor
            .distance(from, to)
            .max(steps(from).abs_diff(steps(to)))
    }
}

/// A* that trusts its estimate more than the way so far. It keeps its buffers between uses.
struct Pathfinder {
    parents: Vec<u32>,
    seen: Vec<u32>,
    queue: BinaryHeap<Reverse<(u32, u32, u32)>>,
}

const UNSEEN: u32 = u32::MAX;

impl Pathfinder {
    fn new(nodes: usize) -> Self {
        Self {
            parents: vec![UNSEEN; nodes],
            seen: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    fn memory(&self) -> usize {
        bytes_of(&self.parents)
            + bytes_of(&self.seen)
            + self.queue.capacity() * size_of::<[u32; 3]>()
    }

    /// The nodes from `first` to one whose estimate is 0. `onward` gives nodes with their costs.
    fn find(
        &mut self,
        first: usize,
        estimate: impl Fn(usize) -> u32,
        onward: impl Fn(usize, &mut Meter) -> Metered<[Option<(usize, u32)>; 4]>,
        meter: &mut Meter,
    ) -> Metered<Option<Vec<usize>>> {
        self.seen
            .drain(..)
            .for_each(|node| self.parents[node as usize] = UNSEEN);
        self.queue.clear();
        self.reach(first, first, 0, estimate(first));
        while let Some(Reverse((rank, rest, node))) = self.queue.pop() {
            let node = node as usize;
            meter.spend(2)?;
            if rest == 0 {
                let parent = |node: &usize| (*node != first).then(|| self.parents[*node] as usize);
                let mut path: Vec<_> = std::iter::successors(Some(node), parent).collect();
                path.reverse();
                return Ok(Some(path));
            }
            for (next, cost) in onward(node, meter)?.into_iter().flatten() {
                if self.parents[next] == UNSEEN {
                    self.reach(next, node, rank - 2 * rest + cost, estimate(next));
                }
            }
        }
        Ok(None)
    }

    fn reach(&mut self, node: usize, parent: usize, cost: u32, rest: u32) {
        self.parents[node] = parent as u32;
        self.seen.push(node as u32);
        self.queue
            .push(Reverse((cost + 2 * rest, rest, node as u32)));
    }
}
