//! Turns a line of states into pushes, and pushes into moves that the rules have checked.

use sokoban_core::{Direction, Move, Moves, NotASolution, Position};

use super::{Bits, Floor, Router, Scene, Spot, State, Terrain, Walker};
use crate::meter::{Meter, Metered};

/// One push of one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    from: u32,
    pub direction: Direction,
}

impl Push {
    pub fn new(from: Spot, direction: Direction) -> Self {
        let from = from as u32;
        Self { from, direction }
    }

    /// Where the box stands before the push, and the player after it.
    pub fn from(self) -> Spot {
        self.from as Spot
    }

    pub fn to(self, floor: &Floor) -> Spot {
        floor.next(self.from(), self.direction)
    }

    /// Where the player stands before the push.
    pub fn stand(self, floor: &Floor) -> Spot {
        floor.next(self.from(), self.direction.opposite())
    }

    pub fn apply(self, floor: &Floor, state: &mut State) {
        state.boxes.remove(self.from());
        state.boxes.insert(self.to(floor));
        state.player = self.from();
    }
}

/// The pushes that lead through `line`, in which each state has one box moved from the last.
pub(crate) fn pushes_along(
    terrain: &Terrain,
    scene: &mut Scene,
    line: &[State],
    meter: &mut Meter,
) -> Metered<Vec<Push>> {
    let floor = &*terrain.floor;
    let mut router = Router::new(floor);
    let mut pushes = Vec::new();
    for [before, after] in line.array_windows() {
        let from = (&before.boxes - &after.boxes).first();
        let to = (&after.boxes - &before.boxes).first();
        let (from, to) = from.zip(to).expect("each step moves a box");
        let (area, area_after) = (floor.area(before), floor.area(after));
        meter.spend(2 * floor.fill_cost())?;
        scene.load(&before.boxes);
        let stops = router.stops(terrain, scene, from, &area, u32::MAX, meter)?;
        let end = (stops.iter())
            .find(|stop| stop.spot() == to && area_after.contains(floor.next(to, stop.side)));

        let (first, mut stop) = (pushes.len(), end.expect("each step has a route"));
        while stop.steps > 0 {
            let previous = &stops[stop.previous as usize];
            pushes.push(Push::new(previous.spot(), stop.side.opposite()));
            stop = previous;
        }
        pushes[first..].reverse();
    }
    Ok(pushes)
}

/// The moves that make `pushes`, with the shortest walks between them.
pub(crate) fn moves_of(
    floor: &Floor,
    start: &State,
    pushes: &[Push],
    meter: &mut Meter,
) -> Metered<Vec<Move>> {
    let (mut walker, mut state, mut moves) = (Walker::new(floor), start.clone(), Vec::new());
    for push in pushes {
        let (stand, first) = (push.stand(floor), moves.len());
        if stand != state.player {
            let open = &floor.squares - &state.boxes;
            walker.explore(floor, &open, state.player, &floor.set_of([stand]), meter)?;
            moves.extend(walker.way_back(floor, stand).map(Move::walk));
            moves[first..].reverse();
        }
        moves.push(Move::push(push.direction));
        push.apply(floor, &mut state);
    }
    Ok(moves)
}

/// Plays `moves` by the rules. If they win, returns them with their true pushes marked.
pub(crate) fn replay(position: &Position, moves: &[Move]) -> Result<Moves, NotASolution> {
    position.to_level().verify(moves)
}

/// Whether `moves` win by the rules, with as many pushes as are marked.
pub(crate) fn wins(position: &Position, moves: &Moves) -> bool {
    position.to_level().score(moves) == Ok(moves.score())
}
