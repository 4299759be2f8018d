//! What a thread lends to whichever strategy it runs.

use super::{Problem, pi_corral};
use crate::deadlock::Detector;
use crate::meter::{Meter, Metered};
use crate::space::{Course, Router, Scene, Set, Spot, State, Terrain};

const CORRAL_STATES: usize = 48;

/// One thread's buffers and deadlock tests.
pub(crate) struct Tools {
    pub meter: Meter,
    pub scene: Scene,
    pub router: Router,
    detectors: [Detector; 2],
}

impl Tools {
    pub fn new(problem: &Problem, memory: usize, meter: Meter) -> Self {
        let detector = |course| {
            let terrain = &problem.front(course).terrain;
            Detector::new(terrain, &problem.scene, CORRAL_STATES, memory / 2)
        };
        Self {
            meter,
            scene: problem.scene.clone(),
            router: Router::new(&problem.floor),
            detectors: [Course::Push, Course::Pull].map(detector),
        }
    }

    /// Whether `state`, just reached by bringing a box to `moved`, is proved to be lost.
    /// The terrain must be one of the problem's own.
    pub fn is_lost(
        &mut self,
        terrain: &Terrain,
        state: &State,
        area: &Set,
        moved: Option<Spot>,
    ) -> Metered<bool> {
        let detector = &mut self.detectors[terrain.course as usize];
        Ok(detector
            .prove_lost(terrain, state, area, moved, &mut self.meter)?
            .is_some())
    }

    /// The boxes that are worth moving now. If the state can be won, it can be won in the
    /// fewest pushes by starting with one of them.
    pub fn boxes_to_move(&mut self, terrain: &Terrain, boxes: &Set, area: &Set) -> Metered<Set> {
        let movable = terrain.movable(boxes, area);
        self.meter.spend(terrain.floor.fill_cost())?;
        if terrain.course == Course::Pull {
            return Ok(movable);
        }
        Ok(
            pi_corral::urgent_boxes(terrain, boxes, area, &movable, &mut self.meter)?
                .unwrap_or(movable),
        )
    }
}
