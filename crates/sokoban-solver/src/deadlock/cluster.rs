//! Boxes that jam each other, found by looking only at those nearby.

use sokoban_core::{Direction, Position, Square};

/// A jam of more boxes than this is not plain to see.
const MAX_BOXES: usize = 48;

/// The boxes that hold the one on `square` in place for good, and itself, wherever the player
/// may be. None if it can move.
pub(super) fn jam(
    position: &Position,
    square: Square,
    is_dead: impl Fn(Square) -> bool,
) -> Vec<Square> {
    let level = position.level();
    let beside = |square, direction| {
        let next = level.size().neighbour(square, direction);
        next.filter(|next| level.is_floor(*next))
    };
    // The two ends of each axis on which walls and dead squares alone do not stop a box.
    let open_axes = |square| {
        let ends = [Direction::Left, Direction::Up]
            .into_iter()
            .filter_map(move |direction| {
                Some([
                    beside(square, direction)?,
                    beside(square, direction.opposite())?,
                ])
            });
        ends.filter(|ends| !ends.iter().all(|end| is_dead(*end)))
    };
    let gather = |is_obstacle: &dyn Fn(Square) -> bool| {
        let (mut boxes, mut next) = (vec![square], 0);
        while next < boxes.len() && boxes.len() < MAX_BOXES {
            for end in open_axes(boxes[next]).flatten() {
                if is_obstacle(end) && !boxes.contains(&end) {
                    boxes.push(end);
                }
            }
            next += 1;
        }
        boxes
    };

    let mut stuck = gather(&|square| position.has_box(square));
    let can_move = |stuck: &[Square], square| {
        open_axes(square).any(|ends| ends.iter().all(|end| !stuck.contains(end)))
    };
    while let Some(index) = stuck.iter().position(|square| can_move(&stuck, *square)) {
        if stuck.swap_remove(index) == square {
            return Vec::new();
        }
    }
    gather(&|square| stuck.contains(&square))
}
