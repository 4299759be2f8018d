//! The moves that one haul takes, and the way that takes fewest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sokoban_core::Direction;

use super::Haul;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Push, Spot, Terrain, Walker};

/// What it counts for if a way leaves the player cut off from the next haul.
const CUT_OFF: u32 = 1000;
const UNSEEN: (u32, u32) = (u32::MAX, u32::MAX);

pub(super) struct Driver<'a> {
    pub terrain: &'a Terrain,
    walker: Walker,
    /// For each spot asked about, the steps to every spot on the empty floor.
    distances: Vec<Box<[u16]>>,
    /// For each spot and direction: the fewest moves that push the box there, and the node before.
    nodes: Vec<(u32, u32)>,
    seen: Vec<usize>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

impl<'a> Driver<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        let floor = &*terrain.floor;
        Self {
            terrain,
            walker: Walker::new(floor),
            distances: vec![Box::default(); floor.spots()],
            nodes: vec![UNSEEN; 4 * floor.spots()],
            seen: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    /// The steps between two spots on the empty floor. Few different `anchor`s make it cheap.
    #[inline]
    pub fn distance(&mut self, anchor: Spot, other: Spot, meter: &mut Meter) -> Metered<i32> {
        if self.distances[anchor].is_empty() {
            let floor = &*self.terrain.floor;
            self.walker
                .explore(floor, &floor.squares, anchor, &floor.squares, meter)?;
            let steps = |spot| self.walker.steps_to(spot).unwrap_or(0) as u16;
            self.distances[anchor] = (0..floor.spots()).map(steps).collect();
        }
        Ok(self.distances[anchor][other].into())
    }

    /// The moves of `haul`, which is given a new way unless its own is open.
    pub fn drive<B: Bits>(
        &mut self,
        boxes: &B,
        player: Spot,
        haul: &mut Haul,
        next: Option<&Haul>,
        meter: &mut Meter,
    ) -> Metered<Option<u32>> {
        match self.follow(boxes, player, haul, meter)? {
            Some(moves) => Ok(Some(moves)),
            None => self.find_way(boxes, player, haul, next, meter),
        }
    }

    /// The moves of `haul` by its own way, if it has one and that is open.
    pub fn follow<B: Bits>(
        &self,
        boxes: &B,
        mut player: Spot,
        haul: &Haul,
        meter: &mut Meter,
    ) -> Metered<Option<u32>> {
        let floor = &*self.terrain.floor;
        let mut free = B::of(&floor.squares) - boxes;
        let mut moves = 0;
        meter.spend(1 + haul.pushes.len() / 4)?;
        for push in haul.pushes.iter() {
            let Some(walk) = self.walk(&free, player, push.stand(floor), meter)? else {
                return Ok(None);
            };
            if !free.contains(push.to(floor)) {
                return Ok(None);
            }
            free.remove(push.to(floor));
            free.insert(push.from());
            (player, moves) = (push.from(), moves + walk + 1);
        }
        Ok((moves > 0).then_some(moves))
    }

    #[inline]
    fn walk<B: Bits>(
        &self,
        free: &B,
        from: Spot,
        to: Spot,
        meter: &mut Meter,
    ) -> Metered<Option<u32>> {
        if from == to || !free.contains(to) {
            return Ok((from == to).then_some(0));
        }
        let floor = &*self.terrain.floor;
        let (mut reached, mut steps) = (B::none(floor), 0);
        reached.insert(from);
        while !reached.contains(to) {
            let grown = floor.around(&reached) & free | &reached;
            if grown == reached {
                break;
            }
            (reached, steps) = (grown, steps + 1);
        }
        meter.spend(1 + steps as usize * reached.words().len() / 16)?;
        Ok(reached.contains(to).then_some(steps))
    }

    /// A* for the fewest moves, with the walk to the `next` haul counted in.
    fn find_way<B: Bits>(
        &mut self,
        boxes: &B,
        player: Spot,
        haul: &mut Haul,
        next: Option<&Haul>,
        meter: &mut Meter,
    ) -> Metered<Option<u32>> {
        let floor = &*self.terrain.floor;
        let mut free = B::of(&floor.squares) - boxes;
        free.insert(haul.from);
        self.seen
            .drain(..)
            .for_each(|node| self.nodes[node] = UNSEEN);
        self.queue.clear();
        self.push_on(&free, (haul.from, player), (0, u32::MAX), haul.to, meter)?;

        let next = next
            .filter(|next| !next.pushes.is_empty())
            .map(|next| next.start(floor));
        let least_onward = next
            .map_or(Ok(0), |next| self.distance(haul.to, next, meter))?
            .max(1) as u32
            - 1;
        let mut best = (u32::MAX, None);
        while let Some(Reverse((bound, node))) = self.queue.pop()
            && bound + least_onward < best.0
        {
            let (spot, way) = (node as usize / 4, Direction::ALL[node as usize % 4]);
            let (moves, player) = (
                self.nodes[node as usize].0,
                floor.next(spot, way.opposite()),
            );
            if bound > moves + self.distance(haul.to, spot, meter)? as u32 {
                continue;
            }
            if spot == haul.to {
                free.remove(spot);
                let onward =
                    next.map_or(Ok(Some(0)), |next| self.walk(&free, player, next, meter))?;
                free.insert(spot);
                best = best.min((moves + onward.unwrap_or(CUT_OFF), Some(node)));
            } else {
                self.push_on(&free, (spot, player), (moves, node), haul.to, meter)?;
            }
        }
        let Some(last) = best.1 else {
            return Ok(None);
        };
        let before =
            |node: &u32| Some(self.nodes[*node as usize].1).filter(|node| *node != u32::MAX);
        let push = |node| {
            let way = Direction::ALL[node as usize % 4];
            Push::new(floor.next(node as usize / 4, way.opposite()), way)
        };
        let mut pushes: Vec<_> = std::iter::successors(Some(last), before)
            .map(push)
            .collect();
        pushes.reverse();
        haul.pushes = pushes.into();
        Ok(Some(self.nodes[last as usize].0))
    }

    fn push_on<B: Bits>(
        &mut self,
        free: &B,
        (spot, player): (Spot, Spot),
        (moves, node): (u32, u32),
        goal: Spot,
        meter: &mut Meter,
    ) -> Metered {
        let floor = &*self.terrain.floor;
        let mut free = free.clone();
        free.remove(spot);
        meter.spend(2)?;
        for way in Direction::ALL {
            let (stand, to) = (floor.next(spot, way.opposite()), floor.next(spot, way));
            let next = 4 * to + way as usize;
            if free.contains(to)
                && self.terrain.is_live(to, way.opposite())
                && moves + 1 < self.nodes[next].0
                && let Some(walk) = self.walk(&free, player, stand, meter)?
                && moves + walk + 1 < self.nodes[next].0
            {
                self.nodes[next] = (moves + walk + 1, node);
                self.seen.push(next);
                let bound = moves + walk + 1 + self.distance(goal, to, meter)? as u32;
                self.queue.push(Reverse((bound, next as u32)));
            }
        }
        Ok(())
    }
}
