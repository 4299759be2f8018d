//! Point and click in a reverse game, in which the player may jump until the first pull.

use alloc::{vec, vec::Vec};
use core::iter;

use sokoban_core::{Direction, Level, Position, ReverseGame, ReverseMove, Square};

use crate::destinations::destinations;
use crate::route::route;
use crate::{Motion, SquareSet, reachable, walk};

/// The squares that the player can get to without pulling: all free ones while a jump is allowed.
pub fn reverse_reachable(game: &ReverseGame) -> SquareSet {
    let position = game.position();
    if !game.can_jump() {
        return reachable(position);
    }
    let mut free = SquareSet::with_size(game.level().size());
    free.extend(
        game.level()
            .floor()
            .filter(|square| position.is_free(*square)),
    );
    free
}

/// A shortest walk to `to`, or a jump there if one is allowed and no walk will do.
pub fn reverse_walk(game: &ReverseGame, to: Square) -> Option<Vec<ReverseMove>> {
    match walk(game.position(), to) {
        Some(walk) => Some(walk.into_iter().map(ReverseMove::Walk).collect()),
        None => {
            (game.can_jump() && game.position().is_free(to)).then(|| vec![ReverseMove::Jump(to)])
        }
    }
}

/// The squares that the box on `from` can be pulled to while all other boxes stay put.
///
/// `from` itself is left out. If it holds no box, the set is empty.
pub fn pull_destinations(game: &ReverseGame, from: Square) -> SquareSet {
    let mut found = SquareSet::with_size(game.level().size());
    for start in starts(game, from) {
        found.extend(&destinations(&start, from, Motion::Pull));
    }
    found
}

/// The moves that pull the box on `from` to `to` while all other boxes stay put. They have
/// the fewest pulls, and then the fewest moves. They open with a jump if one is allowed and
/// saves any.
///
/// `None` if `from` holds no box or there is no route. The route to `from` itself is empty.
pub fn pull_route(game: &ReverseGame, from: Square, to: Square) -> Option<Vec<ReverseMove>> {
    let (player, steps) = starts(game, from)
        .filter_map(|start| Some((start.player(), route(&start, from, to, Motion::Pull)?)))
        .min_by_key(|(_, steps)| (steps.score().pushes(), steps.len()))?;
    let jump = (player != game.position().player()).then_some(ReverseMove::Jump(player));
    Some(
        jump.into_iter()
            .chain(steps.into_iter().map(ReverseMove::from))
            .collect(),
    )
}

/// The floor from which a box cannot be pulled to any box's starting square, even with
/// the other boxes gone and the player free to stand on any side of it.
pub fn reverse_dead_squares(level: &Level) -> SquareSet {
    let size = level.size();
    let floor = |square, way| {
        size.neighbour(square, way)
            .filter(|next| level.is_floor(*next))
    };
    // A box can be pulled back from wherever it can be pushed to.
    let mut pending: Vec<_> = level.boxes().collect();
    let mut dead = SquareSet::with_size(size);
    dead.extend(level.floor());
    while let Some(square) = pending.pop() {
        if dead.remove(square) {
            let push = |way: Direction| floor(square, way.opposite()).and(floor(square, way));
            pending.extend(Direction::ALL.into_iter().filter_map(push));
        }
    }
    dead
}

/// The position as it is, and then as each jump to a side of `square` would leave it.
fn starts(game: &ReverseGame, square: Square) -> impl Iterator<Item = Position> {
    let sides = Direction::ALL.into_iter().filter(|_| game.can_jump());
    let jumps = sides.filter_map(move |side| {
        let mut position = game.position().clone();
        position
            .place_player(game.level().size().neighbour(square, side)?)
            .ok()?;
        Some(position)
    });
    iter::once(game.position().clone()).chain(jumps)
}
