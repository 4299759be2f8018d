//! Searches from both ends for a solution that keeps to a ban, until one end runs out.

use super::ban::{Ban, Note};
use super::graph::Graph;
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::problem::{Problem, Tools};
use crate::space::{Id, Motion, Push, Queue, bytes_of};

/// What came of trying a claim.
pub(super) enum Trial {
    Proved,
    /// This solution does without it.
    Broken(Vec<Push>),
    /// The work for this trial is spent.
    Open,
}

pub(super) struct Prover<'a> {
    graphs: Vec<Graph<'a>>,
    tools: Tools,
    memory: usize,
    /// What a push that is made counts for, beside one for each that is still to make.
    push_weight: u32,
}

/// One best-first search of a graph under a ban.
struct Walk {
    visits: Vec<Visit>,
    /// For each state, its latest visit.
    latest: Vec<u32>,
    queue: Queue<u32, u32>,
    push_weight: u32,
    work: u64,
}

/// A state, reached with one note.
#[derive(Clone, Copy)]
struct Visit {
    id: Id,
    note: Note,
    parent: u32,
    cost: u32,
    /// The visit before this one to the same state.
    earlier: u32,
}

const NONE: u32 = u32::MAX;

impl<'a> Prover<'a> {
    pub fn new(problem: &'a Problem, memory: usize, meter: Meter) -> Self {
        Self {
            graphs: problem.fronts().map(Graph::new).collect(),
            tools: Tools::new(problem, meter),
            // The problem has its share, and a vector that grows doubles.
            memory: memory / 2,
            push_weight: 0,
        }
    }

    /// From now on it looks for short solutions, which takes longer.
    pub fn prefer_short(&mut self) {
        self.push_weight = 1;
    }

    /// All that its meter has counted.
    pub fn work(&self) -> u64 {
        self.tools.meter.work()
    }

    /// Proved if no solution keeps to any of `bans`. Each gets `work`.
    pub fn try_all(&mut self, bans: &[Ban], work: u64) -> Metered<Trial> {
        for ban in bans {
            match self.try_one(ban, work)? {
                Trial::Proved => {}
                other => return Ok(other),
            }
        }
        Ok(Trial::Proved)
    }

    fn try_one(&mut self, ban: &Ban, work: u64) -> Metered<Trial> {
        let mut walks = Vec::from_iter(
            self.graphs
                .iter()
                .map(|graph| Walk::new(graph, ban, self.push_weight)),
        );
        let deadline = self.work().saturating_add(work);
        while self.work() < deadline {
            let graphs = self.graphs.iter().map(Graph::memory);
            if graphs.chain(walks.iter().map(Walk::memory)).sum::<usize>() > self.memory {
                return Err(Limit::Memory);
            }
            let ends = walks.iter_mut().zip(&mut self.graphs);
            let (walk, graph) = (ends.min_by_key(|(walk, _)| walk.work)).expect("one is forwards");
            let before = self.tools.meter.work();
            for _ in 0..16 {
                if let Some(trial) = walk.step(graph, ban, &mut self.tools)? {
                    return Ok(trial);
                }
            }
            walk.work += self.tools.meter.work() - before;
        }
        Ok(Trial::Open)
    }
}

impl Walk {
    fn new(graph: &Graph, ban: &Ban, push_weight: u32) -> Self {
        let mut walk = Self {
            visits: Vec::new(),
            latest: Vec::new(),
            queue: Queue::new(),
            push_weight,
            work: 0,
        };
        for note in ban.first_notes(graph.front.terrain.motion) {
            (graph.roots()).for_each(|root| walk.visit(graph, root, note, NONE));
        }
        walk
    }

    fn memory(&self) -> usize {
        bytes_of(&self.visits) + bytes_of(&self.latest) + self.queue.memory()
    }

    fn step(&mut self, graph: &mut Graph, ban: &Ban, tools: &mut Tools) -> Metered<Option<Trial>> {
        let Some(index) = self.queue.pop() else {
            return Ok(Some(Trial::Proved));
        };
        let Visit { id, note, .. } = self.visits[index as usize];
        graph.expand(id, tools)?;
        let (motion, floor) = (graph.front.terrain.motion, &*graph.front.terrain.floor);
        tools.meter.spend(1 + graph.edges(id).len() / 2)?;
        for edge in graph.edges(id) {
            let Some(note) = ban.after(motion, note, edge.push.from(), edge.push.to(floor)) else {
                continue;
            };
            let child = graph.node(edge.child);
            if child.is_far_end && ban.is_kept(motion, note) {
                return Ok(Some(Trial::Broken(self.line(graph, index, edge.push))));
            } else if !child.is_solved {
                self.visit(graph, edge.child, note, index);
            }
        }
        Ok(None)
    }

    #[inline]
    fn visit(&mut self, graph: &Graph, id: Id, note: Note, parent: u32) {
        if self.latest.len() <= id as usize {
            self.latest.resize(graph.len(), NONE);
        }
        let earlier = self.latest[id as usize];
        let mut seen = earlier;
        while let Some(visit) = self.visits.get(seen as usize) {
            if visit.note == note {
                return;
            }
            seen = visit.earlier;
        }
        let index = self.visits.len() as u32;
        self.latest[id as usize] = index;
        let cost =
            (self.visits.get(parent as usize)).map_or(0, |parent| parent.cost + self.push_weight);
        self.queue
            .push(cost.saturating_add(graph.node(id).distance), index);
        self.visits.push(Visit {
            id,
            note,
            parent,
            cost,
            earlier,
        });
    }

    /// The solution that leads through the visit at `index`, and by `last` to the far end.
    fn line(&self, graph: &Graph, index: u32, last: Push) -> Vec<Push> {
        let (mut pushes, mut visit) = (vec![last], &self.visits[index as usize]);
        while let Some(parent) = self.visits.get(visit.parent as usize) {
            let edges = graph.edges(parent.id).iter();
            pushes.extend(
                edges
                    .filter(|edge| edge.child == visit.id)
                    .map(|edge| edge.push),
            );
            visit = parent;
        }
        if graph.front.terrain.motion == Motion::Push {
            pushes.reverse();
        }
        pushes
    }
}
