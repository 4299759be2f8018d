//! The order in which to fill the targets, with the squares where boxes wait on the way.

use crate::meter::Metered;
use crate::problem::{Front, Tools};
use crate::space::{Bits, Set, Spot, State};

/// Arrangements to pass through, each with one box more than the last, or one box moved.
/// Boxes that a stage does not name are *loose*, and may be anywhere.
pub(crate) struct PackingOrder {
    pub(super) stages: Vec<Stage>,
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

        if let Some(last) = stages
            .iter()
            .rposition(|stage| stage.next.is_some() && stage.moved.is_none())
        {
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
            // A box is safe if it could be the last one in, or can go back among those that start outside.
            let safe = sources(&stages[last].boxes, floor.set_of(stages[last].next))?
                | &sources(&terrain.targets, &front.roots[0].boxes - &terrain.targets)?;
            for stage in &mut stages[..=last] {
                stage.stranded = &floor.squares - &safe - &stage.boxes;
            }
        }
        Ok(Self { stages })
    }

    /// The boxes of the first stage.
    pub(super) fn opening(&self) -> &Set {
        &self.stages[0].boxes
    }
}
