//! Answers that one thread works out and all can look up.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;

/// Enough that threads seldom wait for each other.
const MAX_SHARDS: usize = 32;

type Shard<Key, Value> = HashTable<(u64, Key, Value)>;

/// A map of bounded size, which forgets a part of itself when that is full.
///
/// The caller gives each key's digest, so what is forgotten is the same on every run.
pub(crate) struct SharedCache<Key, Value> {
    shards: Vec<Mutex<Shard<Key, Value>>>,
    shard_capacity: usize,
}

impl<Key: Eq, Value: Clone> SharedCache<Key, Value> {
    /// A cache of at most `memory` bytes, for entries that each own `owned` bytes elsewhere.
    pub fn new(memory: usize, owned: usize) -> Self {
        // A table may be half empty.
        let capacity = memory / (2 * size_of::<(u64, Key, Value)>() + owned);
        let shards = (capacity / 16).clamp(1, MAX_SHARDS);
        Self {
            shards: (0..shards).map(|_| Mutex::default()).collect(),
            shard_capacity: capacity / shards,
        }
    }

    pub fn capacity(&self) -> usize {
        self.shards.len() * self.shard_capacity
    }

    #[inline]
    pub fn get(&self, digest: u64, key: &Key) -> Option<Value> {
        let shard = self.shard(digest);
        let (.., value) = shard.find(digest, |entry| entry.0 == digest && entry.1 == *key)?;
        Some(value.clone())
    }

    pub fn insert(&self, digest: u64, key: Key, value: Value) {
        let mut shard = self.shard(digest);
        if shard.len() >= self.shard_capacity {
            shard.clear();
        }
        shard.insert_unique(digest, (digest, key, value), |entry| entry.0);
    }

    #[inline]
    fn shard(&self, digest: u64) -> MutexGuard<'_, Shard<Key, Value>> {
        // The table itself uses the lowest bits and the highest.
        let index = (usize::from((digest >> 32) as u16) * self.shards.len()) >> 16;
        self.shards[index]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
