//! What a thread lends to whichever strategy it runs.

use std::sync::Arc;

use super::{Layout, Problem, pi_corral};
use crate::deadlock::{Detector, Patterns};
use crate::meter::{Meter, Metered};
use crate::space::{Assignment, Bits, Motion, Router, Scene, Set, Spot, State, Stop, Terrain};

/// The states of a corral's search. It runs for most positions, and audits find deeper faults.
const CORRAL_STATES: usize = 48;
/// On a cramped floor most boxes fence a corral, so its search only repeats the main one.
const CRAMPED_CORRAL_STATES: usize = 5;

/// One thread's buffers and deadlock tests.
pub(crate) struct Tools {
    pub meter: Meter,
    pub scene: Scene,
    pub router: Router,
    detectors: [Detector; 2],
    patterns: [Patterns; 2],
}

impl Tools {
    pub fn new(problem: &Problem, meter: Meter) -> Self {
        let fronts = [Motion::Push, Motion::Pull].map(|motion| problem.front(motion));
        let corral_states = match problem.layout {
            Layout::Cramped => CRAMPED_CORRAL_STATES,
            _ => CORRAL_STATES,
        };
        Self {
            meter,
            scene: problem.scene.clone(),
            router: Router::new(&problem.floor),
            detectors: fronts.map(|front| {
                let lessons = Arc::clone(&front.lessons);
                Detector::new(&front.terrain, &problem.scene, corral_states, lessons)
            }),
            patterns: fronts.map(|front| Patterns::new(Arc::clone(&front.lessons))),
        }
    }

    /// Takes in the patterns that other threads have learned.
    pub fn catch_up(&mut self) {
        self.patterns.iter_mut().for_each(Patterns::catch_up);
    }

    pub fn patterns(&mut self, terrain: &Terrain) -> &mut Patterns {
        &mut self.patterns[terrain.motion as usize]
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
        if self
            .patterns(terrain)
            .find(&state.boxes, state.player)
            .is_some()
        {
            return Ok(true);
        }
        let detector = &mut self.detectors[terrain.motion as usize];
        Ok(detector
            .prove_lost(terrain, state, area, moved, &mut self.meter)?
            .is_some())
    }

    /// Shows `visit` each box that is worth moving: where it stands, and everywhere it can go.
    #[inline]
    pub fn each_box(
        &mut self,
        terrain: &Terrain,
        boxes: &Set,
        area: &Set,
        mut visit: impl FnMut(&Stop, &[Stop], &mut Meter) -> Metered,
    ) -> Metered {
        let movable = self.boxes_to_move(terrain, boxes, area)?;
        let Self {
            meter,
            scene,
            router,
            ..
        } = self;
        meter.spend(2 * scene.cost())?;
        scene.load(boxes);
        for from in movable.iter() {
            if let [here, stops @ ..] = router.stops(terrain, scene, from, area, u32::MAX, meter)? {
                visit(here, stops, meter)?;
            }
        }
        Ok(())
    }

    /// Readies the scene and `assignment` for listing the moves of the `movable` ones of `boxes`.
    /// Returns false if there is none to list, or the boxes cannot be matched to the targets.
    pub fn prepare_moves(
        &mut self,
        terrain: &Terrain,
        boxes: &Set,
        area: &Set,
        movable: &Set,
        assignment: &mut Assignment,
    ) -> Metered<bool> {
        self.meter.count_position();
        let has_moves = !movable.is_empty()
            && (assignment.update(terrain, boxes, area, &mut self.meter)?).is_some();
        if has_moves {
            self.scene.load(boxes);
        }
        Ok(has_moves)
    }

    /// The boxes that are worth moving now. If the state can be won, it can be won in the
    /// fewest pushes by starting with one of them.
    pub fn boxes_to_move(&mut self, terrain: &Terrain, boxes: &Set, area: &Set) -> Metered<Set> {
        pi_corral::boxes_to_move(terrain, boxes, &terrain.targets, area, &mut self.meter)
    }
}
