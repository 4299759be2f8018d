//! What the deadlock tests have learned about one terrain. All threads share it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Pattern;
use super::matching::Targets;
use crate::space::{Set, SharedCache, State, Terrain};

pub(crate) struct Lessons {
    /// The bytes that it may take.
    pub memory: usize,
    /// Known by digest alone: to mistake one corral for another only misses a deadlock.
    pub(super) open_corrals: SharedCache<(), ()>,
    /// Known by fence and name, as they are proofs.
    pub(super) sealed_corrals: SharedCache<(Set, [usize; 3]), ()>,
    /// For some frozen boxes, the targets that each spot can reach past them.
    pub(super) surveys: SharedCache<State, Arc<[Targets]>>,
    patterns: Mutex<Vec<Arc<Pattern>>>,
    max_patterns: usize,
}

impl Lessons {
    pub fn new(terrain: &Terrain, memory: usize) -> Self {
        let (set, spots) = (terrain.targets.memory(), terrain.floor.spots());
        Self {
            memory,
            open_corrals: SharedCache::new(memory / 4, 0),
            sealed_corrals: SharedCache::new(memory / 8, set - size_of::<Set>()),
            surveys: SharedCache::new(memory / 8 * 3, set + spots * size_of::<Targets>()),
            patterns: Mutex::default(),
            max_patterns: memory / 4 / (3 * set),
        }
    }

    pub(super) fn add_pattern(&self, pattern: Pattern) {
        let mut patterns = self.patterns();
        if patterns.len() < self.max_patterns {
            patterns.push(Arc::new(pattern));
        }
    }

    /// The patterns, in the order in which they were learned.
    pub(super) fn patterns(&self) -> MutexGuard<'_, Vec<Arc<Pattern>>> {
        self.patterns.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
