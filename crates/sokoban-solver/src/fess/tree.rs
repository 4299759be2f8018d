//! The search tree: plays one untried move at a time, and files the moves that follow it.

use super::Guide;
use super::advisor::{self, Situation};
use super::cells::{Cell, Cells, Untried};
use super::choice::Choice;
use super::freshness::Freshness;
use super::rating::Rating;
use crate::meter::Metered;
use crate::problem::{Auditor, Front, Rarity, Tools};
use crate::space::{Bits, Id, Set, State, Table, bytes_of};

/// How many of a position's moves are filed at first. Few positions ever play more, and the
/// rest are made again when needed.
const FIRST_BATCH: usize = 3;
/// The least weights of moves that no advisor recommends. A chain of three fresh moves is
/// tried before one that was there all along.
const FRESH_WEIGHT: u16 = 1;
const STALE_WEIGHT: u16 = 4;
/// Where familiarity counts, each step of it weighs this much, and at each move the weight so
/// far is divided by the next. So a line can go on for as long as it finds something new.
const FAMILIAR_WEIGHT: u16 = 3;
const DETOURS_FORGIVEN: u16 = 4;
/// A position is audited when this many have followed it without progress, then at each
/// doubling. So audits cost in proportion to what they could save.
const FIRST_AUDIT: u32 = 64;

struct Node {
    weight: u16,
    /// The best rating on the way here. So only progress opens a new cell.
    best: Rating,
    root: u16,
    /// How many of its moves, best first, have been filed.
    filed: u32,
    /// The node where its line entered the cell.
    anchor: Id,
    /// How many nodes have this one as their anchor.
    followers: u32,
    is_lost: bool,
}

/// What makes a position wait for its turn in its cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weighing {
    /// How far the way to it strays from what the advisors recommend.
    Detours,
    /// Mostly how often its [pairs of boxes](Rarity) have been seen. This gets through a long
    /// manoeuvre in which no feature improves.
    Familiarity,
}

/// What one step of the search came to.
pub(crate) enum Growth {
    Reached(Id, State),
    /// The guide's task is done in this state, which is one move after that one.
    Finished(State, Id),
    Skipped,
    /// Every move has been tried.
    Exhausted,
    /// No move is left, but some were dropped untried.
    Abandoned,
}

pub(crate) struct Tree<'a, G> {
    front: &'a Front,
    guide: G,
    auditor: Auditor<'a>,
    pub table: Table,
    nodes: Vec<Node>,
    cells: Cells,
    freshness: Freshness,
    rarity: Option<Rarity>,
    is_thinned: bool,
    /// The best that the major features have been, and the work since they came to that.
    record: Option<Rating>,
    idle_work: u64,
    /// The moves of the position rated last.
    choices: Vec<Choice>,
}

impl<'a, G: Guide> Tree<'a, G> {
    pub fn new(front: &'a Front, guide: G, weighing: Weighing, tools: &mut Tools) -> Metered<Self> {
        Self::along(front, guide, weighing, &[], tools)
    }

    /// A tree that has already played `line`, which begins at a root.
    pub fn along(
        front: &'a Front,
        guide: G,
        weighing: Weighing,
        line: &[State],
        tools: &mut Tools,
    ) -> Metered<Self> {
        let floor = &*front.terrain.floor;
        let mut tree = Self {
            front,
            guide,
            auditor: Auditor::new(&front.terrain),
            table: Table::new(floor, front.terrain.targets.len()),
            nodes: Vec::new(),
            cells: Cells::default(),
            freshness: Freshness::default(),
            rarity: (weighing == Weighing::Familiarity)
                .then(|| Rarity::new(floor, front.lessons.memory / 4)),
            is_thinned: false,
            record: None,
            idle_work: 0,
            choices: Vec::new(),
        };
        let mut parent = None;
        for state in line {
            parent = Some(tree.add(state, &floor.area(state), parent, None, tools)?);
        }
        for root in &front.roots {
            let mut root = root.clone();
            let area = root.normalize(floor);
            if tree.table.id(&root).is_none()
                && !tools.is_lost(&front.terrain, &root, &area, None)?
            {
                tree.add(&root, &area, None, None, tools)?;
            }
        }
        Ok(tree)
    }

    pub fn memory(&self) -> usize {
        let own = self.table.memory() + bytes_of(&self.nodes) + bytes_of(&self.choices);
        own + self.freshness.memory(&self.front.terrain.floor)
            + self.cells.memory()
            + self.auditor.memory()
            + self.guide.memory()
            + self.rarity.as_ref().map_or(0, Rarity::memory)
    }

    /// Keeps every position, but drops the heavier half of the untried moves and what can be
    /// learned again.
    pub fn thin_out(&mut self) {
        self.cells.drop_heavier_half();
        self.freshness.forget_offers();
        self.auditor = Auditor::new(&self.front.terrain);
        self.is_thinned = true;
    }

    /// The states from the best rated one back to its root.
    pub fn best_line(&self) -> Vec<State> {
        let alive = self.nodes.iter().zip(0..).filter(|(node, _)| !node.is_lost);
        let best = alive.min_by_key(|(node, _)| node.best);
        best.map_or(Vec::new(), |(_, id)| self.table.line(id).collect())
    }

    /// The work since it last made progress.
    pub fn idle_work(&self) -> u64 {
        self.idle_work
    }

    pub fn step(&mut self, tools: &mut Tools) -> Metered<Growth> {
        let before = tools.meter.work();
        let growth = self.play_next(tools);
        self.idle_work += tools.meter.work() - before;
        growth
    }

    fn play_next(&mut self, tools: &mut Tools) -> Metered<Growth> {
        let Some(untried) = self.cells.next() else {
            return Ok(if self.is_thinned {
                Growth::Abandoned
            } else {
                Growth::Exhausted
            });
        };
        if self.nodes[untried.parent as usize].is_lost {
            return Ok(Growth::Skipped);
        }
        let (terrain, floor) = (&self.front.terrain, &*self.front.terrain.floor);
        let parent = self.table.state(untried.parent);
        if untried.ends_batch {
            self.rate(untried.parent, &parent, &floor.area(&parent), tools)?;
            self.file_batch(untried.parent);
        }
        let (state, area) = untried.choice.play(floor, &parent.boxes);
        tools.meter.spend(10 + floor.fill_cost())?;
        if self.guide.is_finished(self.front, &state.boxes, &area) {
            return Ok(Growth::Finished(state, untried.parent));
        }
        if self.table.id(&state).is_some()
            || tools.is_lost(terrain, &state, &area, untried.choice.landing())?
        {
            return Ok(Growth::Skipped);
        }
        let id = self.add(&state, &area, Some(untried.parent), Some(&untried), tools)?;

        let anchor = self.nodes[id as usize].anchor;
        self.nodes[anchor as usize].followers += 1;
        let followers = self.nodes[anchor as usize].followers;
        if followers >= FIRST_AUDIT && followers.is_power_of_two() {
            // An audit that a limit cuts short spoils nothing, so the step still counts.
            self.audit(anchor, 2 * followers as usize, tools).ok();
        }
        Ok(Growth::Reached(id, state))
    }

    fn add(
        &mut self,
        state: &State,
        area: &Set,
        parent: Option<Id>,
        by: Option<&Untried>,
        tools: &mut Tools,
    ) -> Metered<Id> {
        let (Ok(id) | Err(id)) = self.table.insert(state, parent);
        self.guide.note(by.map(|by| (by.parent, by.choice)));
        let rating = self.rate(id, state, area, tools)?;
        let parent = parent.map(|parent| &self.nodes[parent as usize]);
        let best = parent.map_or(rating, |parent| parent.best.min(rating));
        if self.record.is_none_or(|record| best.major() < record) {
            (self.record, self.idle_work) = (Some(best.major()), 0);
        }
        let stays_in_cell = parent.filter(|parent| parent.best.cell() == best.cell());
        let mut weight = by.map_or(0, |by| by.weight);
        if let Some(rarity) = &mut self.rarity
            && let Some(to) = by.and_then(|by| by.choice.landing())
        {
            rarity.load(&state.boxes);
            tools.meter.spend(4 * rarity.cost())?;
            let familiarity = rarity.familiarity(rating.left, to, to);
            rarity.count(rating.left, to);
            weight = weight / DETOURS_FORGIVEN + FAMILIAR_WEIGHT * u16::from(familiarity);
        }
        self.nodes.push(Node {
            // Progress is half forgiven its detours, or it would wait behind all earlier arrivals.
            weight: if stays_in_cell.is_some() {
                weight
            } else {
                weight / 2
            },
            best,
            root: parent.map_or(id as u16, |parent| parent.root),
            filed: 0,
            anchor: stays_in_cell.map_or(id, |parent| parent.anchor),
            followers: 0,
            is_lost: false,
        });

        let situation = Situation::new(
            &self.front.terrain,
            rating,
            &state.boxes,
            area,
            self.guide.obstacles(),
        );
        for choice in advisor::consult(G::ADVISORS, &situation, &self.choices, &self.table, tools)?
        {
            self.file(id, choice, 0, false);
        }
        let (floor, anchor) = (&self.front.terrain.floor, self.nodes[id as usize].anchor);
        let moved = (self.table.parent(id))
            .and_then(|parent| (&state.boxes - &self.table.state(parent).boxes).first());
        self.freshness.note(floor, anchor, moved, &self.choices);
        self.file_batch(id);
        Ok(id)
    }

    fn rate(&mut self, id: Id, state: &State, area: &Set, tools: &mut Tools) -> Metered<Rating> {
        tools.meter.count_position();
        self.choices.clear();
        let rating = self.guide.rate(id, state, area, &mut self.choices, tools)?;
        tools.meter.spend(2 * self.choices.len())?;
        Ok(rating)
    }

    /// Files the next few of the moves just listed for `id`. The later a move, the more it weighs.
    fn file_batch(&mut self, id: Id) {
        let node = &mut self.nodes[id as usize];
        let fresh = self.freshness.put_fresh_first(id, &mut self.choices);
        let begin = node.filed as usize;
        let end = (4 * begin + FIRST_BATCH).min(self.choices.len());
        node.filed = end as u32;
        let (fresh_ones, stale_ones) = self.choices.split_at_mut(fresh);
        put_best_first(fresh_ones, end);
        put_best_first(stale_ones, end.saturating_sub(fresh));
        for rank in begin..end {
            let weight = if rank < fresh {
                FRESH_WEIGHT
            } else {
                STALE_WEIGHT
            };
            let ends_batch = rank + 1 == end && end < self.choices.len();
            self.file(
                id,
                self.choices[rank],
                weight + (rank + 1).ilog2() as u16,
                ends_batch,
            );
        }
    }

    fn file(&mut self, parent: Id, choice: Choice, weight: u16, ends_batch: bool) {
        let node = &self.nodes[parent as usize];
        let cell = Cell {
            rating: node.best.cell(),
            root: node.root,
        };
        let weight = node.weight.saturating_add(weight);
        self.cells.file(
            cell,
            Untried {
                weight,
                choice,
                parent,
                ends_batch,
            },
        );
    }

    /// Tries to prove that `suspect` is lost, and if it is, that its ancestors are.
    fn audit(&mut self, suspect: Id, states: usize, tools: &mut Tools) -> Metered {
        let mut suspect = Some(suspect);
        while let Some(id) = suspect
            && let Some(pattern) = self.auditor.audit(&self.table.state(id), states, tools)?
        {
            for id in 0..self.nodes.len() as Id {
                let state = self.table.state(id);
                let is_orphan = self
                    .table
                    .parent(id)
                    .is_some_and(|parent| self.nodes[parent as usize].is_lost);
                self.nodes[id as usize].is_lost |=
                    is_orphan || pattern.matches(&state.boxes, state.player);
                tools.meter.spend(1)?;
            }
            let mut ancestors = std::iter::successors(Some(id), |id| self.table.parent(*id));
            suspect = ancestors.find(|id| !self.nodes[*id as usize].is_lost);
        }
        Ok(())
    }
}

/// Sorts just the best `count` of `choices`, as most are never played.
fn put_best_first(choices: &mut [Choice], count: usize) {
    let count = count.min(choices.len());
    if (1..choices.len()).contains(&count) {
        choices.select_nth_unstable(count - 1);
    }
    choices[..count].sort_unstable();
}
