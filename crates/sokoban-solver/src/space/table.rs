//! The states that a search has seen, packed tightly, each with the one it came from.

use hashbrown::HashTable;

use super::{Bits, Floor, Set, Spot, State};

/// The number of a state in its [`Table`], counted from 0 in the order of insertion.
pub(crate) type Id = u32;

const NO_PARENT: Id = Id::MAX;

/// The memory that a vector has reserved.
pub(crate) fn bytes_of<T>(vector: &Vec<T>) -> usize {
    vector.capacity() * size_of::<T>()
}

/// A set of states, with a forest over them.
pub(crate) struct Table {
    empty: Set,
    /// Whether boxes are kept as a list of spots, which on a large floor is less than their bits.
    is_sparse: bool,
    width: usize,
    /// For each state: `width` words of boxes, then a word of player and parent.
    records: Vec<u64>,
    /// States are hashed by their boxes alone, so that they can be found by those.
    index: HashTable<Id>,
}

impl Table {
    /// A table for states of at most `box_count` boxes.
    pub fn new(floor: &Floor, box_count: usize) -> Self {
        let words = floor.squares.iter().last().unwrap_or(0) / 64 + 1;
        let is_sparse = words > 8 && box_count < words;
        Self {
            empty: floor.empty_set(),
            is_sparse,
            width: if is_sparse { box_count } else { words },
            records: Vec::new(),
            index: HashTable::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    /// The memory in use, and that which the index needs while it doubles.
    pub fn memory(&self) -> usize {
        bytes_of(&self.records) + 2 * self.index.allocation_size()
    }

    /// Adds `state` and returns its number, or as an error the number it already has.
    pub fn insert(&mut self, state: &State, parent: Option<Id>) -> Result<Id, Id> {
        let mut list = Vec::new();
        let key = self.key(&state.boxes, &mut list);
        let hash = hash(key);
        let is_same = |id: &Id| self.player(*id) == state.player && self.has_boxes(*id, key);
        if let Some(id) = self.index.find(hash, is_same) {
            return Err(*id);
        }
        let id = self.len() as Id;
        if self.len() == self.index.capacity() {
            self.grow_index();
        }
        self.records.extend_from_slice(key);
        self.records.push(state.player as u64);
        self.set_parent(id, parent);
        // There is room, so no entry is hashed again.
        self.index.insert_unique(hash, id, |_| hash);
        Ok(id)
    }

    /// The index would move its entries in its own order, which reads the records at random and
    /// holds up a cancelled search for several times as long.
    #[cold]
    fn grow_index(&mut self) {
        let count = self.len();
        self.index = HashTable::with_capacity(2 * count.max(7));
        for id in 0..count as Id {
            let hash = hash(self.boxes(id));
            self.index.insert_unique(hash, id, |_| hash);
        }
    }

    pub fn id(&self, state: &State) -> Option<Id> {
        self.find(&state.boxes, |player| player == state.player)
    }

    /// A state with these boxes, whose player passes `test`.
    pub fn find(&self, boxes: &Set, mut test: impl FnMut(Spot) -> bool) -> Option<Id> {
        let mut list = Vec::new();
        let key = self.key(boxes, &mut list);
        let is_match = |id: &Id| self.has_boxes(*id, key) && test(self.player(*id));
        self.index.find(hash(key), is_match).copied()
    }

    pub fn state(&self, id: Id) -> State {
        let mut boxes = self.empty.clone();
        if self.is_sparse {
            let spots = self.boxes(id).iter().map(|spot| *spot as Spot);
            boxes.extend(spots.take_while(|spot| *spot != 0));
        } else {
            boxes.words_mut()[..self.width].copy_from_slice(self.boxes(id));
        }
        let player = self.player(id);
        State { boxes, player }
    }

    pub fn parent(&self, id: Id) -> Option<Id> {
        Some((self.records[self.tail(id)] >> 32) as Id).filter(|parent| *parent != NO_PARENT)
    }

    pub fn set_parent(&mut self, id: Id, parent: Option<Id>) {
        let tail = self.tail(id);
        self.records[tail] = u64::from(parent.unwrap_or(NO_PARENT)) << 32 | self.player(id) as u64;
    }

    /// The states from `id` back to its root.
    pub fn line(&self, id: Id) -> impl Iterator<Item = State> {
        std::iter::successors(Some(id), |id| self.parent(*id)).map(|id| self.state(id))
    }

    #[inline]
    fn key<'a>(&self, boxes: &'a Set, list: &'a mut Vec<u64>) -> &'a [u64] {
        if self.is_sparse {
            list.extend(boxes.iter().map(|spot| spot as u64));
            list.resize(self.width, 0);
            list
        } else {
            &boxes.words()[..self.width]
        }
    }

    #[inline]
    fn tail(&self, id: Id) -> usize {
        id as usize * (self.width + 1) + self.width
    }

    #[inline]
    fn boxes(&self, id: Id) -> &[u64] {
        &self.records[id as usize * (self.width + 1)..][..self.width]
    }

    #[inline]
    fn has_boxes(&self, id: Id, key: &[u64]) -> bool {
        (self.boxes(id).iter().zip(key)).all(|(own, other)| own == other)
    }

    #[inline]
    fn player(&self, id: Id) -> Spot {
        self.records[self.tail(id)] as u32 as Spot
    }
}

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline]
pub(super) fn hash(words: &[u64]) -> u64 {
    words.iter().fold(ODD, |hash, word| scramble(hash ^ word))
}

/// The hash of something that has `digest`, together with `number`.
#[inline]
pub(crate) fn mix(digest: u64, number: usize) -> u64 {
    scramble(digest ^ number as u64)
}

#[inline]
fn scramble(word: u64) -> u64 {
    let product = u128::from(word) * u128::from(ODD);
    product as u64 ^ (product >> 64) as u64
}
