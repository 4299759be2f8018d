//! The levels of the whole library that pass the filter and the search.

use std::ops::Range;
use std::sync::{Arc, Weak};

use super::search::{NO_MATCH, Search};
use super::{Filter, LevelId, Library, Order, Tree};

#[derive(Debug, Default)]
pub struct Matches {
    /// In the order of the tree. They are not listed if all match, and are to stay in that order.
    levels: Option<Vec<Match>>,
    /// Where each collection's begin, and where the last one's end.
    starts: Vec<usize>,
    search: Search,
    tree: Weak<Tree>,
}

#[derive(Clone, Copy, Debug)]
struct Match {
    level: LevelId,
    sort_key: u32,
}

impl Matches {
    /// Finds them anew.
    pub fn find(&mut self, tree: &Arc<Tree>, typed: &str, library: &Library) {
        let earlier = Some(std::mem::take(self)).filter(|m| m.tree.as_ptr() == Arc::as_ptr(tree));
        let earlier = earlier.map(|earlier| earlier.search).unwrap_or_default();
        let texts = tree
            .collections
            .iter()
            .map(|contents| &contents.search_text);
        let (search, filter) = (Search::new(typed, texts, earlier), library.filter);
        let is_filtered = filter != Filter::default();
        let mut levels = (is_filtered || !search.is_empty()).then(Vec::new);
        let (mut starts, mut before) = (vec![0], 0);
        for (collection, contents) in tree.collections.iter().enumerate() {
            let Some(levels) = &mut levels else {
                starts.push(starts[collection] + contents.len());
                continue;
            };
            let costs = search
                .costs(&contents.search_text, before)
                .into_iter()
                .enumerate();
            before += contents.len();
            for (index, cost) in costs.filter(|(_, cost)| *cost != NO_MATCH) {
                // A search alone leaves the puzzles, which are most of the memory, untouched.
                let puzzle = is_filtered.then(|| contents.puzzle(index)).flatten();
                if !is_filtered || filter.admits(puzzle, library) {
                    levels.push(Match {
                        level: LevelId::new(collection, index),
                        sort_key: match filter.order {
                            Order::Usual => cost.into(),
                            order => order.key(puzzle),
                        },
                    });
                }
            }
            starts.push(levels.len());
        }
        let tree = Arc::downgrade(tree);
        *self = Self {
            levels,
            starts,
            search,
            tree,
        };
    }

    pub fn count_in(&self, collections: &Range<usize>) -> usize {
        self.starts[collections.end] - self.starts[collections.start]
    }

    /// Those in `collections`, in the order asked for.
    pub fn sorted_in(&self, collections: &Range<usize>) -> Vec<LevelId> {
        let Some(levels) = &self.levels else {
            let all_in = |at| (0..self.count_in(&(at..at + 1))).map(move |i| LevelId::new(at, i));
            return collections.clone().flat_map(all_in).collect();
        };
        let mut levels =
            levels[self.starts[collections.start]..self.starts[collections.end]].to_vec();
        radsort::sort_by_key(&mut levels, |found| found.sort_key);
        levels.into_iter().map(|found| found.level).collect()
    }
}
