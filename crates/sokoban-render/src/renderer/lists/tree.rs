//! The tree of groups, each with its progress.

use sokoban_app::view::{Item, List};
use sokoban_app::{Rect, Target};
use sokoban_core::Direction;

use super::draw_ground;
use crate::area::Area;
use crate::renderer::painter::Painter;

/// Deeper items are indented no further.
const MOST_INDENT: usize = 6;

pub fn draw(painter: &mut Painter, mut area: Rect, tree: &List, has_focus: bool) {
    for (index, item) in tree.indexed() {
        let row = area.cut_top(painter.scale.tree_row());
        let is_selected = index == tree.selected;
        draw_ground(painter, row, Target::Group(index), is_selected, has_focus);
        draw_group(painter, row, item, index);
    }
}

fn draw_group(painter: &mut Painter, mut room: Rect, item: &Item, index: usize) {
    let (scale, palette) = (painter.scale, painter.palette);
    let nesting = item.nesting.unwrap_or_default();
    room.cut_left(
        nesting.depth.min(MOST_INDENT) as i32 * scale.finger.map_or(scale.gap, |_| 2 * scale.gap),
    );
    let sign = room.cut_left(scale.target(9 * scale.gap / 4));
    if let Some(is_unfolded) = nesting.is_unfolded {
        draw_arrow(painter, sign, is_unfolded, index);
    }

    room.cut_right(3 * scale.gap / 4);
    let bar = room.cut_bottom(3 * scale.gap / 4).cut_top(2 * scale.hair);
    room.cut_top(scale.gap / 2);
    if let Some(solved) = item.solved.filter(|solved| solved.part > 0) {
        painter.meter(bar, solved.part, solved.whole, palette.good);
    }
    if let Some(detail) = &item.detail {
        let colour = palette.tone(detail.tone);
        painter.write_right(&mut room, &detail.text, scale.small, colour);
        room.cut_right(scale.gap / 2);
    }
    painter.write_span(&mut room, &item.label, scale.small);
}

/// A triangle that points down if what follows is unfolded, and else to the right.
fn draw_arrow(painter: &mut Painter, area: Rect, is_unfolded: bool, index: usize) {
    let colour = match painter.target(area, Target::Fold(index)) {
        true => painter.palette.plain,
        false => painter.palette.accent,
    };
    let direction = if is_unfolded {
        Direction::Down
    } else {
        Direction::Right
    };
    painter.arrow(area, direction, colour);
}
