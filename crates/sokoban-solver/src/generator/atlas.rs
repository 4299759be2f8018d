//! Every position from which a room can be won, found by pulling boxes off the goals.
//!
//! Distance is counted as people feel it: one for each straight line of pushes,
//! however long, and one more for turning to another box.

use sokoban_core::Direction;

use super::bits::Bits;
use super::room::{Line, Room, State};
use crate::meter::{Meter, Metered};

/// The most positions that an atlas can hold.
pub(super) const MAX_POSITIONS: usize = 1_000_000;

/// The work of mapping one position.
const WORK_PER_POSITION: usize = 5;

/// The low bits of a slot count entries from 1. The rest are part of the hash.
const ENTRY_BITS: u32 = (1 << 21) - 1;

pub(super) struct Atlas {
    room: Room,
    entries: Vec<Entry>,
    distances: Vec<u16>,
    /// A hash table on the boxes alone, so that a known position costs no flood fill.
    slots: Vec<u32>,
    /// Entries to expand, by distance. A pull adds one or two, so three lists take turns.
    pending: [Vec<u32>; 3],
}

#[derive(Clone, Copy)]
struct Entry {
    state: State,
    /// The boxes that a shortest solution can begin with.
    openers: Bits,
}

impl Atlas {
    pub(super) fn new() -> Self {
        let (floor, goals) = (Bits::NONE, Bits::NONE);
        Self {
            room: Room { floor, goals },
            entries: Vec::new(),
            distances: Vec::new(),
            slots: Vec::new(),
            pending: Default::default(),
        }
    }

    /// Maps `room`, and tells whether that was finished within about `limit` positions.
    pub(super) fn chart(&mut self, room: Room, limit: usize, meter: &mut Meter) -> Metered<bool> {
        self.room = room;
        self.entries.clear();
        self.distances.clear();
        self.pending.iter_mut().for_each(Vec::clear);
        self.rehash(1 << 13, meter)?;
        for player in (room.floor - room.goals).iter() {
            self.reach(room.goals, player, Bits::NONE, 0);
        }

        let mut distance = 0;
        while self.pending.iter().any(|list| !list.is_empty()) {
            while let Some(index) = self.pending[usize::from(distance % 3)].pop() {
                if self.len() > limit.min(MAX_POSITIONS) || distance > u16::MAX - 3 {
                    return Ok(false);
                }
                meter.count_position();
                meter.spend(WORK_PER_POSITION)?;
                if self.len() * 3 > self.slots.len() {
                    self.rehash(self.slots.len() * 4, meter)?;
                }
                if self.distances[index as usize] == distance {
                    let entry = self.entries[index as usize];
                    self.pull(entry, Direction::Left, distance);
                    self.pull(entry, Direction::Up, distance);
                    self.pull(entry, Direction::Right, distance);
                    self.pull(entry, Direction::Down, distance);
                }
            }
            distance += 1;
        }
        Ok(true)
    }

    /// Inlined so that each direction gets its own constant shifts.
    #[inline(always)]
    fn pull(&mut self, Entry { state, openers }: Entry, way: Direction, distance: u16) {
        let room_behind = state.reach & state.reach.step(way.opposite());
        for from in (state.boxes & room_behind.step(way.opposite())).iter() {
            let distance = distance + line_cost(from, openers);
            let mut to = from.step(way);
            while to.meets(room_behind) {
                self.reach(state.boxes ^ from ^ to, to.step(way), to, distance);
                to = to.step(way);
            }
        }
    }

    fn reach(&mut self, boxes: Bits, player: Bits, openers: Bits, distance: u16) {
        let index = match self.probe(boxes, player) {
            Ok(index) if distance > self.distances[index] => return,
            Ok(index) if distance == self.distances[index] => {
                self.entries[index].openers = self.entries[index].openers | openers;
                return;
            }
            Ok(index) => {
                (self.distances[index], self.entries[index].openers) = (distance, openers);
                index
            }
            Err(slot) => {
                let state = self.room.state(boxes, player);
                self.entries.push(Entry { state, openers });
                self.distances.push(distance);
                self.slots[slot] = tag(boxes) | self.len() as u32;
                self.len() - 1
            }
        };
        self.pending[usize::from(distance % 3)].push(index as u32);
    }

    /// The index of the position's entry, or else the empty slot where it belongs.
    #[inline]
    fn probe(&self, boxes: Bits, player: Bits) -> Result<usize, usize> {
        let mut slot = (boxes.scrambled() >> 40) as usize;
        loop {
            slot &= self.slots.len() - 1;
            let found = self.slots[slot];
            if found == 0 {
                return Err(slot);
            }
            if found & !ENTRY_BITS == tag(boxes) {
                let index = (found & ENTRY_BITS) as usize - 1;
                let state = &self.entries[index].state;
                if state.boxes == boxes && state.reach.meets(player) {
                    return Ok(index);
                }
            }
            slot += 1;
        }
    }

    fn rehash(&mut self, slots: usize, meter: &mut Meter) -> Metered {
        self.slots = vec![0; slots];
        for (entry, number) in self.entries.iter().zip(1..) {
            if let Err(slot) = self.probe(entry.state.boxes, Bits::NONE) {
                self.slots[slot] = tag(entry.state.boxes) | number;
            }
            meter.spend(1)?;
        }
        Ok(())
    }

    pub(super) fn room(&self) -> Room {
        self.room
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn position(&self, index: usize) -> State {
        self.entries[index].state
    }

    /// Every position, with its distance from a win.
    pub(super) fn positions(&self) -> impl Iterator<Item = (State, u16)> {
        (self.entries.iter().map(|entry| entry.state)).zip(self.distances.iter().copied())
    }

    /// The position with these boxes and this player, if it can be won.
    pub(super) fn find(&self, boxes: Bits, player: Bits) -> Option<State> {
        Some(self.entries[self.probe(boxes, player).ok()?].state)
    }

    /// A solution of least distance, with short lines where there is a choice.
    pub(super) fn solution(&self, start: State) -> Option<Vec<Line>> {
        let mut lines = Vec::<Line>::new();
        let mut index = self.probe(start.boxes, start.reach).ok()?;
        while self.distances[index] > 0 {
            let state = self.entries[index].state;
            let onward = self.room.lines(state).filter_map(|line| {
                let next = self.probe(line.moved(state.boxes), line.player()).ok()?;
                let distance =
                    self.distances[next] + line_cost(line.to, self.entries[next].openers);
                (distance == self.distances[index]).then_some((line, next))
            });
            let last = lines.last().map(|line| line.to);
            let (line, next) =
                onward.min_by_key(|(line, _)| (Some(line.from) != last, line.len()))?;
            lines.push(line);
            index = next;
        }
        Some(lines)
    }
}

fn line_cost(moved: Bits, openers: Bits) -> u16 {
    if moved.meets(openers) { 1 } else { 2 }
}

fn tag(boxes: Bits) -> u32 {
    (boxes.scrambled() >> 8) as u32 & !ENTRY_BITS
}
