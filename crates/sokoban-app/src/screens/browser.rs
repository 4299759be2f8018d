//! The level browser: a tree of the library, the levels of one branch, and a preview.

mod choices;
mod commands;
mod details;
mod outline;
mod pointing;
mod previews;
mod view;

use std::iter::successors;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sokoban_store::LevelPlace;

use self::outline::Outline;
use self::previews::Previews;
use super::screen::{Activity, Layer, Next, Offered, Openable, Opener, Screen};
use super::selector::{Scroll, Selector};
use crate::context::{Context, Env, Pending, Scan};
use crate::input::command::LEVELS;
use crate::input::{Hotspot, Pane, Pointer, Room, TextField};
use crate::library::{Appearances, Filter, LevelId, Library, Matches, Order, Tree};

pub(super) const OPENER: Opener = Opener::of::<Browser>(LEVELS);

#[derive(Debug, Default)]
struct Browser {
    field: TextField,
    /// The text that `matches` were found with.
    search: String,
    scan: Scan,
    tree: Arc<Tree>,
    matches: Matches,
    outline: Outline,
    /// The matches in the selected node.
    levels: Vec<LevelId>,
    selector: Selector,
    /// The level to keep selected as the library changes. Without one, that is the first.
    chosen: Option<LevelPlace>,
    focus: Pane,
    previews: Previews,
    /// The other places of the selected puzzle.
    elsewhere: Appearances,
    new_filter: Pending<Filter>,
    /// The file to remove, if the player agrees.
    removal: Pending<Option<PathBuf>>,
    /// The scrollbar that the mouse holds.
    dragged: Option<Hotspot>,
    /// Whether the screen above may change level files.
    is_editing: bool,
}

impl Openable for Browser {
    fn open(_: &[Offered], context: &mut Context) -> Self {
        let mut browser = Self {
            field: TextField::sharing_arrows(),
            chosen: Some(context.env.playing.item().location()),
            ..Self::default()
        };
        if context.library.filter != Filter::default() {
            browser.return_to_branch(context.env, context.library);
        }
        browser.follow_library(context.env, context.library);
        browser
    }
}

impl Screen for Browser {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        self.layer(env, library)
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        if let Some(file) = self.removal.take().flatten()
            && let leaving @ Next::Push(_) = self.remove(file, context)
        {
            return leaving;
        }
        if self.scan.update(context) {
            self.follow_library(context.env, context.library);
        }
        if let Some(filter) = self.new_filter.take() {
            let before = std::mem::replace(&mut context.library.filter, filter);
            if (before.show, before.extent) == (filter.show, filter.extent) {
                self.chosen = None;
                self.find(context.env, context.library);
            } else {
                self.start_over(context.env, context.library);
            }
        }
        if self.search != self.field.text() {
            self.search = self.field.text().to_owned();
            self.start_over(context.env, context.library);
        }
        let room = room(context.env, context.library);
        let first = self.selector.first_shown(self.levels.len(), room);
        let shown = first..first + room.cells();
        (self.previews).update(
            &self.tree,
            &self.levels,
            shown,
            self.selector.selected,
            context.outbox,
        );
        Next::Stay
    }

    fn activity(&self) -> Activity {
        match self.scan.is_running() || self.previews.is_waiting() {
            true => Activity::Working,
            false => Activity::Idle,
        }
    }

    fn uncover(&mut self) {
        if std::mem::take(&mut self.is_editing) {
            (self.scan, self.previews) = Default::default();
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        match self.focus {
            Pane::Groups => self.select_node(index, context.env, context.library),
            Pane::Items => self.select_level(index, context.env, context.library),
        }
    }

    fn scroll(&mut self, scroll: Scroll) {
        match scroll.pane {
            Pane::Groups => self.outline.selector.scroll(scroll),
            Pane::Items => self.selector.scroll(scroll),
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        self.follow_mouse(pointer, context)
    }
}

impl Browser {
    fn selected(&self) -> Option<LevelId> {
        self.levels.get(self.selector.selected).copied()
    }

    /// Whether some levels are left out.
    fn is_narrowed(&self, library: &Library) -> bool {
        !self.search.trim().is_empty() || library.filter.narrows()
    }

    /// Selects the node that the player was working through, unless they have left it since.
    fn return_to_branch(&mut self, env: &Env, library: &mut Library) {
        let tree = library.tree(&env.playing);
        let level = tree.find(&env.playing.item().location());
        let mut above = successors(level.map(|level| tree.node_of(level)), |node| {
            tree.nodes[*node].parent
        });
        if above.any(|node| tree.nodes[node].key == library.branch) {
            self.outline.choose(library.branch.clone());
        }
    }

    fn follow_library(&mut self, env: &Env, library: &mut Library) {
        self.tree = library.tree(&env.playing);
        self.outline.tally = library.tally(&self.tree);
        self.find(env, library);
    }

    /// A new search or filter looks through the whole library. Once there is none, the selected
    /// level is shown in its collection.
    fn start_over(&mut self, env: &Env, library: &Library) {
        let selected = self.selected().map(|level| self.tree.location(level));
        let kept = selected.unwrap_or_else(|| env.playing.item().location());
        self.chosen = (!self.is_narrowed(library)).then_some(kept);
        self.focus = Pane::Items;
        self.outline.forget_choice();
        self.find(env, library);
    }

    fn find(&mut self, env: &Env, library: &Library) {
        self.matches.find(&self.tree, &self.search, library);
        let chosen = self.chosen.as_ref().and_then(|level| self.tree.find(level));
        let usual_node = match chosen {
            Some(level) if !self.is_narrowed(library) => self.tree.node_of(level),
            _ => 0,
        };
        (self.outline).rebuild(&self.tree, &self.matches, usual_node, env);
        self.list_levels();

        let is_in_tree_order = self.search.is_empty() && library.filter.order == Order::Usual;
        let index = chosen.and_then(|chosen| match is_in_tree_order {
            // One that is left out, as when it has just been won, gives way to the next.
            true => Some(self.levels.partition_point(|level| *level < chosen)),
            false => self.levels.iter().position(|level| *level == chosen),
        });
        self.show_level(index.unwrap_or(0), env, library);
    }

    fn list_levels(&mut self) {
        let node = &self.tree.nodes[self.outline.node()];
        self.levels = self.matches.sorted_in(&node.collections);
    }

    /// Selects a level of a new list.
    fn show_level(&mut self, index: usize, env: &Env, library: &Library) {
        let index = index.min(self.levels.len().saturating_sub(1));
        if index != self.selector.selected {
            self.selector = Selector::centred_on(index, room(env, library));
        }
        self.find_elsewhere(library);
    }

    fn select_level(&mut self, index: usize, env: &Env, library: &Library) {
        self.selector
            .select(index, self.levels.len(), room(env, library));
        self.chosen = self.selected().map(|level| self.tree.location(level));
        self.find_elsewhere(library);
    }

    /// Lists the levels of the node in `row`, at the first that is not yet won.
    fn select_node(&mut self, row: usize, env: &Env, library: &Library) {
        if !self.outline.select(row, &self.tree, env) {
            return;
        }
        self.list_levels();
        let is_unsolved = |level: &LevelId| library.is_unsolved(self.tree.puzzle(*level));
        let first_unsolved = self.levels.iter().position(is_unsolved);
        let index = first_unsolved
            .filter(|_| self.search.is_empty())
            .unwrap_or(0);
        self.selector = Selector::centred_on(index, room(env, library));
        self.select_level(index, env, library);
    }

    fn find_elsewhere(&mut self, library: &Library) {
        self.elsewhere = Appearances::default();
        if let Some(level) = self.selected()
            && let Some(puzzle) = self.tree.puzzle(level)
        {
            let own = self.tree.location(level);
            self.elsewhere = library.appearances(puzzle.fingerprint, Some(&own));
        }
    }
}

/// The room for thumbnails, if that is how the levels are shown.
fn grid(env: &Env, library: &Library) -> Option<Room> {
    (env.viewport.browser.grid).filter(|_| !library.prefers_list)
}

fn room(env: &Env, library: &Library) -> Room {
    grid(env, library).unwrap_or(env.viewport.browser.items.into())
}
