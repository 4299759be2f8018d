//! The part of the tree that the browser shows: what is unfolded, and holds a match.

use std::collections::HashSet;
use std::iter::successors;
use std::sync::Arc;

use crate::context::Env;
use crate::library::{Matches, NodeKey, Tally, Tree};
use crate::screens::selector::Selector;
use crate::view::{Item, List, Nesting, Share, Span};

#[derive(Debug, Default)]
pub(super) struct Outline {
    rows: Vec<usize>,
    pub selector: Selector,
    unfolded: HashSet<NodeKey>,
    /// The node that the player selected, if they have.
    chosen: Option<NodeKey>,
    pub tally: Arc<Tally>,
}

impl Outline {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn node(&self) -> usize {
        self.rows[self.selector.selected]
    }

    pub fn row_of(&self, node: usize) -> Option<usize> {
        self.rows.binary_search(&node).ok()
    }

    pub fn choose(&mut self, node: NodeKey) {
        self.chosen = Some(node);
    }

    pub fn forget_choice(&mut self) {
        self.chosen = None;
    }

    /// Follows a change of the tree or the matches, and unfolds the way to the selected node.
    /// That is the player's choice if it is still there, or else `usual`.
    pub fn rebuild(&mut self, tree: &Tree, matches: &Matches, usual: usize, env: &Env) {
        let chosen = (self.chosen.as_ref())
            .and_then(|key| tree.nodes.iter().position(|node| node.key == *key));
        let node = chosen.unwrap_or(usual);
        let above = successors(tree.nodes[node].parent, |node| tree.nodes[*node].parent);
        (self.unfolded).extend(above.map(|node| tree.nodes[node].key.clone()));
        self.lay_out(tree, matches);
        let row = self.row_of(node).unwrap_or(0);
        if row != self.selector.selected {
            self.selector = Selector::centred_on(row, env.viewport.browser.groups);
        }
    }

    /// Returns whether that is another node.
    pub fn select(&mut self, row: usize, tree: &Tree, env: &Env) -> bool {
        let before = self.node();
        (self.selector).select(row, self.rows.len(), env.viewport.browser.groups);
        self.chosen = Some(tree.nodes[self.node()].key.clone());
        self.node() != before
    }

    /// Folds or unfolds the selected node. Returns whether that changed anything.
    pub fn set_unfolded(&mut self, is_unfolded: bool, tree: &Tree, matches: &Matches) -> bool {
        let node = &tree.nodes[self.node()];
        let has_changed = match is_unfolded {
            true => node.can_fold() && self.unfolded.insert(node.key.clone()),
            false => self.unfolded.remove(&node.key),
        };
        self.lay_out(tree, matches);
        has_changed
    }

    /// Each node with its progress, or with how many it holds of the `counted` matches.
    pub fn list(&self, tree: &Tree, counted: Option<&Matches>, env: &Env) -> List<'static> {
        let item = |row: usize| {
            let node = &tree.nodes[self.rows[row]];
            let item = Item {
                nesting: Some(Nesting {
                    depth: node.depth,
                    is_unfolded: node.can_fold().then(|| self.unfolded.contains(&node.key)),
                }),
                ..Item::new(Span::plain(&node.name))
            };
            match counted {
                Some(matches) => {
                    item.with_detail(Span::accent(matches.count_in(&node.collections)))
                }
                None => item.with_solved(Share {
                    part: self.tally.solved_in(&node.collections),
                    whole: self.tally.levels_in(&node.collections),
                }),
            }
        };
        (self.selector).list(self.rows.len(), env.viewport.browser.groups, item)
    }

    fn lay_out(&mut self, tree: &Tree, matches: &Matches) {
        self.rows = vec![0];
        let mut deepest_shown = 0;
        for (index, node) in tree.nodes.iter().enumerate().skip(1) {
            if node.depth <= deepest_shown && matches.count_in(&node.collections) > 0 {
                self.rows.push(index);
                let is_unfolded = node.can_fold() && self.unfolded.contains(&node.key);
                deepest_shown = node.depth + usize::from(is_unfolded);
            }
        }
    }
}
