//! The board, in half-block sprites where the terminal and the room allow, or else in characters.

mod glyphs;
mod sprites;

use ratatui::layout::Rect;
use sokoban_app::view::{BoardView, Look, Tiles};

use super::Page;
use crate::layout::halves_of;

pub(super) fn draw(page: &mut Page<'_>, board: &BoardView<'_>, area: Rect) {
    match board.frame.tile {
        1 | 4.. if page.palette.has_sprites() => sprites::draw(page, board, area),
        _ => glyphs::draw(page, board, area),
    }
}

/// As large as fits. Of a huge board it shows the middle.
pub(super) fn draw_preview(page: &mut Page<'_>, tiles: &dyn Tiles, look: Look, area: Rect) {
    let sides: &[i32] = if page.palette.has_sprites() {
        &[1, 2, 4, 6]
    } else {
        &[2]
    };
    let mut board = BoardView::fitted(tiles, halves_of(area), sides.iter().copied())
        .unwrap_or_else(|| BoardView::still(tiles, halves_of(area), sides[0]));
    if board.frame.tile == 2 {
        board.frame.origin.y &= !1;
    }
    draw(page, &board.in_look(look), area);
}
