//! The order in which to fill the targets, with the squares where boxes wait on the way.

use super::deadlines::Deadlines;
use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{Bits, Set, Spot, State};

/// Arrangements to pass through, each with one box more than the last, or one box moved.
/// Boxes that a stage does not name are *loose*, and may be anywhere.
pub(crate) struct PackingOrder {
    pub(super) stages: Vec<Stage>,
    /// For the squares where a loose box is not stranded.
    pub(super) deadlines: Deadlines,
}

pub(super) struct Stage {
    pub boxes: Set,
    /// Where the player must be.
    pub area: Set,
    /// The squares where a loose box is out of plan: cut off, or in the way of the packing.
    pub stranded: Set,
    /// The square that the next stage fills.
    pub next: Option<Spot>,
    /// The box that the next stage moves there, unless it takes a loose one.
    pub moved: Option<Spot>,
}

impl PackingOrder {
    /// The plan that leads through `states`, the last of which has a box on every target.
    /// With no states, it only counts the boxes on targets.
    pub fn new(front: &Front, states: &[State], tools: &mut Tools) -> Metered<Self> {
        let (terrain, floor) = (&front.terrain, &*front.terrain.floor);
        let stage = |boxes, area| Stage {
            boxes,
            area,
            stranded: floor.empty_set(),
            next: None,
            moved: None,
        };
        // A box is loose until it is first moved, unless it begins on a target and stays there.
        let settled = states
            .iter()
            .fold(terrain.targets.clone(), |settled, state| {
                settled & &state.boxes
            });
        let mut loose = &floor.squares - &settled;
        let mut stages = Vec::new();
        for state in &states[..states.len().saturating_sub(1)] {
            loose &= &state.boxes;
            let boxes = &state.boxes - &loose;
            let area = floor.fill(&(&floor.squares - &boxes), state.player);
            stages.push(stage(boxes, area));
        }
        stages.push(stage(terrain.targets.clone(), floor.squares.clone()));
        for now in 1..stages.len() {
            stages[now - 1].next = (&stages[now].boxes - &stages[now - 1].boxes).first();
            stages[now - 1].moved = (&stages[now - 1].boxes - &stages[now].boxes).first();
        }

        let mut sources = |walls: &Set, targets: Set| {
            let Tools {
                meter,
                scene,
                router,
                ..
            } = tools;
            scene.load(walls);
            let stops = router.sources(floor, scene, terrain.motion, targets.iter(), meter)?;
            Ok(floor.set_of(stops.iter().map(|stop| stop.spot())))
        };
        let supplies: Vec<_> = (stages.iter().filter(|stage| stage.takes_loose_box()))
            .map(|stage| sources(&stage.boxes, floor.set_of(stage.next)))
            .collect::<Metered<_>>()?;
        // A box is safe if it could be the last one in, or can go back among those that start outside.
        let mut safe = sources(&terrain.targets, &front.roots[0].boxes - &terrain.targets)?;
        safe.extend(supplies.last().iter().flat_map(|last| last.iter()));
        let last = stages.iter().rposition(Stage::takes_loose_box);
        for stage in &mut stages[..last.map_or(0, |last| last + 1)] {
            stage.stranded = &floor.squares - &safe - &stage.boxes;
        }
        let deadlines = Deadlines::new(floor.spots(), &safe, &supplies);
        Ok(Self { stages, deadlines })
    }

    /// The boxes of the first stage.
    pub(super) fn opening(&self) -> &Set {
        &self.stages[0].boxes
    }
}

impl Stage {
    fn takes_loose_box(&self) -> bool {
        self.next.is_some() && self.moved.is_none()
    }
}
