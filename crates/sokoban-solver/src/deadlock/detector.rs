//! All deadlock tests in a row, cheapest first.

use std::sync::Arc;

use super::Lessons;
use super::corral::{Corral, Corrals};
use super::frozen::Frozen;
use super::matching::{Matching, Shortage};
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Scene, Set, Spot, State, Terrain, narrowly};

/// Why a state is lost.
pub(crate) enum Proof {
    /// These boxes are frozen, and not all on targets.
    Frozen(Set),
    /// Frozen boxes wall in these empty targets.
    WalledIn {
        frozen: Set,
        targets: Set,
    },
    /// Some boxes have too few targets, with the frozen ones as walls.
    Shortage {
        frozen: Set,
        shortage: Shortage,
    },
    Sealed(Corral),
}

/// The deadlock tests for one terrain, with one thread's buffers.
pub(crate) struct Detector {
    matching: Option<Matching>,
    corrals: Corrals,
}

impl Detector {
    /// A detector that gives each corral a search of `corral_states` states.
    pub fn new(
        terrain: &Terrain,
        scene: &Scene,
        corral_states: usize,
        lessons: Arc<Lessons>,
    ) -> Self {
        Self {
            matching: Matching::new(terrain, scene, Arc::clone(&lessons)),
            corrals: Corrals::new(terrain, corral_states, lessons),
        }
    }

    /// A proof that `state` is lost. If only the box on `moved` is new, less is looked at.
    pub fn prove_lost(
        &mut self,
        terrain: &Terrain,
        state: &State,
        area: &Set,
        moved: Option<Spot>,
        meter: &mut Meter,
    ) -> Metered<Option<Proof>> {
        narrowly!(terrain.floor, |B| {
            self.run_tests(terrain, &B::of(&state.boxes), &B::of(area), moved, meter)
        })
    }

    fn run_tests<B: Bits>(
        &mut self,
        terrain: &Terrain,
        boxes: &B,
        area: &B,
        moved: Option<Spot>,
        meter: &mut Meter,
    ) -> Metered<Option<Proof>> {
        let floor = &*terrain.floor;
        let frozen = Frozen::find(terrain, boxes, area, meter)?;
        if frozen.is_off_target(terrain) {
            return Ok(Some(Proof::Frozen(frozen.boxes.to_set(floor))));
        }
        let targets = frozen.walled_in_targets(terrain);
        if !targets.is_empty() {
            let (frozen, targets) = (frozen.boxes.to_set(floor), targets.to_set(floor));
            return Ok(Some(Proof::WalledIn { frozen, targets }));
        }
        if let Some(matching) = &mut self.matching
            && let Some(shortage) = matching.shortage(terrain, boxes, &frozen, meter)?
        {
            let frozen = frozen.boxes.to_set(floor);
            return Ok(Some(Proof::Shortage { frozen, shortage }));
        }
        let corral = self.corrals.sealed(terrain, boxes, area, moved, meter)?;
        Ok(corral.map(|Corral { inside, fence }| {
            let (inside, fence) = (inside.to_set(floor), fence.to_set(floor));
            Proof::Sealed(Corral { inside, fence })
        }))
    }
}
