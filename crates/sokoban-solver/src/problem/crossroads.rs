//! Where any search by pushes can meet any search by pulls, even one that has ended.
//!
//! It keeps one word for each state: part of its hash, and the move that led to it. Taking those
//! moves back gives the line from a root, which also shows whether the hash has told the truth.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::space::{Bits, Floor, Id, Motion, Spot, State, Table, mix};

const SPOT_BITS: u32 = 12;
const MOVE_BITS: u32 = 3 * SPOT_BITS;
/// Easy levels are solved before this many states, and so never pay for clearing the memory.
const FIRST_STATES: usize = 4000;
/// A state that finds no slot among so many is left out.
const PROBES: usize = 8;

/// The states that the searches of one problem have reached. All threads share it.
pub(crate) struct Crossroads {
    slots: OnceLock<Box<[AtomicU64]>>,
    capacity: usize,
    visits: AtomicUsize,
}

impl Crossroads {
    pub fn new(floor: &Floor, memory: usize) -> Self {
        let fits = floor.spots() <= 1 << SPOT_BITS;
        Self {
            slots: OnceLock::new(),
            capacity: if fits { (memory / 8).min(1 << 22) } else { 0 },
            visits: AtomicUsize::new(0),
        }
    }

    /// The bytes that it takes once it is in use.
    pub fn memory(&self) -> usize {
        8 * self.capacity
    }

    /// Notes `state`, which a search by `motion` has as `id`. If the other motion has been there,
    /// returns its states from there back to one of its `roots`.
    pub fn visit(
        &self,
        motion: Motion,
        table: &Table,
        id: Id,
        state: &State,
        roots: &[State],
    ) -> Option<Vec<State>> {
        if self.slots.get().is_none() {
            if self.capacity == 0 || self.visits.fetch_add(1, Relaxed) < FIRST_STATES {
                return None;
            }
            self.slots
                .get_or_init(|| (0..self.capacity).map(|_| AtomicU64::new(0)).collect());
        }
        let mut child = state.clone();
        for parent in table.line(id).skip(1) {
            if !self.insert(motion, &child, &parent) {
                break;
            }
            child = parent;
        }
        self.find(motion.reversed(), state)?;
        self.line(motion.reversed(), state, roots)
    }

    /// The slots where `state` may be, and what marks it there. Both motions look in the same
    /// place, which saves a trip to memory.
    fn place(&self, motion: Motion, state: &State) -> (&[AtomicU64], u64) {
        let hash = mix(state.boxes.digest(), state.player);
        let slots = self.slots.get().map_or(&[][..], |slots| slots);
        let first = (hash as u32 as usize % slots.len()) / PROBES * PROBES;
        let mark = (hash >> MOVE_BITS & !1) | motion as u64;
        (&slots[first..slots.len().min(first + PROBES)], mark)
    }

    /// Returns whether `state` is new.
    fn insert(&self, motion: Motion, state: &State, parent: &State) -> bool {
        let (slots, mark) = self.place(motion, state);
        let left = |a: &State, b: &State| (&a.boxes - &b.boxes).first().unwrap_or(0);
        let spots = [left(parent, state), left(state, parent), parent.player];
        let word = spots
            .iter()
            .fold(mark, |word, spot| word << SPOT_BITS | *spot as u64);
        for slot in slots {
            match slot.load(Relaxed) {
                0 => return slot.compare_exchange(0, word, Relaxed, Relaxed).is_ok(),
                known if known >> MOVE_BITS == mark => break,
                _ => {}
            }
        }
        false
    }

    /// The state from which a search by `motion` first came to `state`.
    fn find(&self, motion: Motion, state: &State) -> Option<State> {
        let (slots, mark) = self.place(motion, state);
        let mut words = slots.iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|word| word >> MOVE_BITS == mark)?;
        let [player, to, from] =
            [0, 1, 2].map(|field| (word >> (field * SPOT_BITS)) as Spot % (1 << SPOT_BITS));
        (state.boxes.contains(to) && !state.boxes.contains(from)).then(|| State {
            boxes: state.boxes.with_move(to, from),
            player,
        })
    }

    fn line(&self, motion: Motion, state: &State, roots: &[State]) -> Option<Vec<State>> {
        let mut line = vec![state.clone()];
        while let Some(last) = line.last().filter(|last| !roots.contains(last)) {
            // A line is noted from its end, so two that cross can form a circle.
            let parent = self
                .find(motion, last)
                .filter(|parent| !line.contains(parent))?;
            line.push(parent);
        }
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use sokoban_core::Level;

    use super::*;

    #[test]
    fn a_search_meets_the_line_of_one_that_has_ended() {
        let level: Level = "#@$   . #".parse().unwrap();
        let floor = Floor::new(&level);
        let start = floor.state(&level.start());
        let pushed = |times| State {
            boxes: floor.set_of([start.player + 1 + times]),
            ..start
        };
        let crossroads = Crossroads::new(&floor, 1 << 10);
        crossroads.visits.store(FIRST_STATES, Relaxed);
        let visit = |motion, line: &[usize], other_root| {
            let mut table = Table::new(&floor, 1);
            let id = line
                .iter()
                .fold(None, |parent, times| {
                    table.insert(&pushed(*times), parent).ok()
                })
                .unwrap();
            crossroads.visit(motion, &table, id, &table.state(id), &[pushed(other_root)])
        };
        assert_eq!(visit(Motion::Pull, &[4, 3, 2], 0), None);
        assert_eq!(visit(Motion::Push, &[0, 1], 4), None);
        assert_eq!(
            visit(Motion::Push, &[0, 1, 2], 4),
            Some([2, 3, 4].map(pushed).to_vec())
        );
    }
}
