//! A priority queue for many items with few different ranks.

use std::collections::BTreeMap;

use super::bytes_of;

/// Gives out the items of least rank first, and among those the newest.
pub(crate) struct Queue<Rank, Item> {
    buckets: BTreeMap<Rank, Vec<Item>>,
    item_bytes: usize,
}

impl<Rank: Ord + Copy, Item> Queue<Rank, Item> {
    pub fn new() -> Self {
        Self {
            buckets: BTreeMap::new(),
            item_bytes: 0,
        }
    }

    pub fn push(&mut self, rank: Rank, item: Item) {
        let bucket = self.buckets.entry(rank).or_default();
        self.item_bytes -= bytes_of(bucket);
        bucket.push(item);
        self.item_bytes += bytes_of(bucket);
    }

    pub fn pop(&mut self) -> Option<Item> {
        let mut bucket = self.buckets.first_entry()?;
        let item = bucket.get_mut().pop();
        if bucket.get().is_empty() {
            self.item_bytes -= bytes_of(&bucket.remove());
        }
        item
    }

    /// Forgets the items of the highest ranks, about half of all.
    pub fn drop_worse_half(&mut self) {
        let wanted = self.item_bytes / 2;
        while self.item_bytes > wanted
            && let Some((_, bucket)) = self.buckets.pop_last()
        {
            self.item_bytes -= bytes_of(&bucket);
        }
    }

    pub fn least_rank(&self) -> Option<Rank> {
        self.buckets.first_key_value().map(|(rank, _)| *rank)
    }

    pub fn memory(&self) -> usize {
        self.item_bytes + 2 * self.buckets.len() * size_of::<(Rank, Vec<Item>)>()
    }
}
