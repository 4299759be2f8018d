//! The deadlock tests of one level, for callers outside the crate.

use std::{fmt, sync::Arc};

use sokoban_core::{Level, Position, Square};

use super::detector::Proof;
use super::frozen::Frozen;
use super::{Deadlock, DeadlockKind, Detector, Lessons, cluster};
use crate::Options;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Motion, Router, Scene, Set, State, Terrain};

/// A check for a player looks at one position only, so it can afford some tens of milliseconds.
const CHECK_WORK: u64 = 1_000_000;
const CHECK_MEMORY: usize = 16 << 20;
const CHECK_CORRAL_STATES: usize = 2000;

/// The deadlock tests for one level. Making them takes time in proportion to the board.
///
/// A deadlock that is found is certain. Where none is found the position may still be lost:
/// only [`solve`](crate::solve) can tell. No test finds anything in a position of another level.
#[derive(Clone)]
pub struct Deadlocks {
    level: Level,
    terrain: Terrain,
    scene: Scene,
}

impl Deadlocks {
    /// Finds the dead squares of `level`.
    pub fn new(level: &Level) -> Self {
        let floor = Arc::new(Floor::new(level));
        let meter = &mut Meter::new(&Options::new());
        let goals = floor.goals.clone();
        let made = Scene::new(&floor, meter).and_then(|mut scene| {
            Ok(Self {
                level: level.clone(),
                terrain: Terrain::new(floor, &mut scene, Motion::Push, goals, meter)?,
                scene,
            })
        });
        made.expect("no limit is set")
    }

    /// Whether `square` is in the playing area, and a box on it could never reach a goal.
    pub fn is_dead_square(&self, square: Square) -> bool {
        self.level.is_floor(square) && !self.terrain.live.contains(self.terrain.floor.spot(square))
    }

    /// The dead squares, in reading order.
    pub fn dead_squares(&self) -> impl Iterator<Item = Square> {
        self.level
            .floor()
            .filter(|square| self.is_dead_square(*square))
    }

    /// What is plain to see about the box on `square`: that the square is dead, or that the box
    /// is frozen together with its neighbours. The time taken does not grow with the board.
    pub fn glance_at(&self, position: &Position, square: Square) -> Option<Deadlock> {
        if *position.level() != self.level || !position.has_box(square) {
            return None;
        }
        if self.is_dead_square(square) {
            return Some(Deadlock::new(
                DeadlockKind::DeadSquare,
                vec![square],
                Vec::new(),
            ));
        }
        let jam = cluster::jam(position, square, |square| self.is_dead_square(square));
        let is_lost = jam.iter().any(|square| !self.level.is_goal(*square));
        is_lost.then(|| Deadlock::new(DeadlockKind::Frozen, jam, Vec::new()))
    }

    /// What is plain to see about any box: [`glance_at`](Self::glance_at) for each.
    /// All boxes on dead squares are reported together.
    pub fn glance(&self, position: &Position) -> Option<Deadlock> {
        if *position.level() != self.level {
            return None;
        }
        let dead: Vec<_> = position
            .boxes()
            .filter(|square| self.is_dead_square(*square))
            .collect();
        if !dead.is_empty() {
            return Some(Deadlock::new(DeadlockKind::DeadSquare, dead, Vec::new()));
        }
        let mut loose = position
            .boxes()
            .filter(|square| !self.level.is_goal(*square));
        loose.find_map(|square| self.glance_at(position, square))
    }

    /// Runs every test, plainest first. Beyond a [`glance`](Self::glance), it does a fixed amount
    /// of work at most: some tens of milliseconds, and on most levels far less than one.
    pub fn check(&self, position: &Position) -> Option<Deadlock> {
        if *position.level() != self.level {
            return None;
        }
        self.glance(position).or_else(|| {
            let meter = &mut Meter::new(&Options::new().work_limit(CHECK_WORK));
            self.search(&self.terrain.floor.state(position), meter)
                .ok()?
        })
    }

    fn search(&self, state: &State, meter: &mut Meter) -> Metered<Option<Deadlock>> {
        let (terrain, floor) = (&self.terrain, &*self.terrain.floor);
        let area = floor.area(state);
        let none = floor.empty_set();
        let lessons = Arc::new(Lessons::new(terrain, CHECK_MEMORY));
        let mut detector = Detector::new(terrain, &self.scene, CHECK_CORRAL_STATES, lessons);
        let proof = detector.prove_lost(terrain, state, &area, None, meter)?;
        Ok(match proof {
            Some(Proof::Frozen(frozen)) => Some(self.explain_frozen(state, &frozen)),
            Some(Proof::WalledIn { frozen, targets }) => {
                let inside = floor.fill(&(&floor.squares - &frozen), targets.first().unwrap_or(0));
                let fence = floor.around(&inside) & &frozen;
                Some(self.finding(DeadlockKind::UnreachableGoal, &fence, &(targets & &inside)))
            }
            Some(Proof::Shortage { shortage, .. }) if shortage.targets.is_empty() => {
                Some(self.finding(DeadlockKind::DeadSquare, &shortage.boxes, &none))
            }
            Some(Proof::Shortage { frozen, shortage }) => {
                let shortage =
                    self.finding(DeadlockKind::NoMatching, &shortage.boxes, &shortage.targets);
                self.unreachable_goals(state, &frozen, meter)?
                    .or(Some(shortage))
            }
            Some(Proof::Sealed(corral)) => {
                Some(self.finding(DeadlockKind::Corral, &corral.fence, &corral.inside))
            }
            // The matching test passes over the largest levels, which this one does not.
            None => {
                let frozen = Frozen::find(terrain, &state.boxes, &area, meter)?;
                self.unreachable_goals(state, &frozen.boxes, meter)?
            }
        })
    }

    /// Picks out one clump of frozen boxes that is at fault, with the area it shuts off.
    fn explain_frozen(&self, state: &State, frozen: &Set) -> Deadlock {
        let floor = &*self.terrain.floor;
        let beyond = &floor.squares - &floor.fill(&(&floor.squares - frozen), state.player);
        let clump = floor.fill(&beyond, (frozen - &floor.goals).first().unwrap_or(0));
        let inside = &clump - frozen;
        let kind = if inside.is_empty() {
            DeadlockKind::Frozen
        } else {
            DeadlockKind::Corral
        };
        self.finding(kind, &(clump & frozen), &inside)
    }

    fn unreachable_goals(
        &self,
        state: &State,
        frozen: &Set,
        meter: &mut Meter,
    ) -> Metered<Option<Deadlock>> {
        let floor = &*self.terrain.floor;
        let mut scene = self.scene.clone();
        scene.load(frozen);
        let mut goals = &floor.goals - &state.boxes;
        let (mut router, loose) = (Router::new(floor), &state.boxes - frozen);
        for stop in router.sources(floor, &mut scene, Motion::Pull, loose.iter(), meter)? {
            goals.remove(stop.spot());
        }
        let near = floor.around(&goals);
        let in_the_way = (floor.around(&near) | &near) & frozen;
        Ok((!goals.is_empty())
            .then(|| self.finding(DeadlockKind::UnreachableGoal, &in_the_way, &goals)))
    }

    fn finding(&self, kind: DeadlockKind, boxes: &Set, squares: &Set) -> Deadlock {
        let list = |set: &Set| {
            set.iter()
                .map(|spot| self.terrain.floor.square(spot))
                .collect()
        };
        Deadlock::new(kind, list(boxes), list(squares))
    }
}

impl fmt::Debug for Deadlocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deadlocks")
            .field("level", &self.level)
            .finish_non_exhaustive()
    }
}
