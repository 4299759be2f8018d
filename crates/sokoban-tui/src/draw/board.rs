//! The board, in half-block sprites where the terminal and the room allow, or else in characters.

mod glyphs;
mod sprites;

use ratatui::layout::Rect;
use ratatui::widgets::Clear;
use sokoban_app::Point;
use sokoban_app::view::{BoardView, Frame, Look, Sunrise, Tiles};

use super::{Page, halves};
use crate::layout::{Strips, halves_of, point_of};
use crate::palette::Ink;

pub(super) fn draw(page: &mut Page<'_>, board: &BoardView<'_>, area: Rect) {
    match board.frame.tile {
        1 => sprites::draw(page, board, area),
        4.. if page.palette.has_sprites() => sprites::draw(page, board, area),
        _ => glyphs::draw(page, board, area),
    }
}

pub(super) fn draw_sunrise(page: &mut Page<'_>, scene: &Sunrise<'_>) {
    let (sky, board) = (scene.sky(1), &scene.board);
    let ink_at = |point| {
        let glow = sky.iter().rfind(|glow| glow.area.contains(point));
        glow.map_or(page.void, |glow| Ink::of_sky(glow.colour))
    };
    for cell in page
        .buffer
        .area
        .positions()
        .filter(|_| page.palette.has_halves())
    {
        let top = point_of(cell.x, cell.y);
        let [upper, lower] = [0, 1].map(|half| ink_at(Point::new(top.x, top.y + half)));
        halves::paint_both(&mut page.buffer[cell], page.palette, upper, lower);
    }
    let (Frame { origin, tile, .. }, size) = (board.frame, board.size());
    let cells = |length: i32| length.max(0) as u16;
    let (width, height) = (
        tile * i32::from(size.width()),
        tile * i32::from(size.height()),
    );
    let room = Rect::new(
        cells(origin.x),
        cells(origin.y / 2),
        cells(width),
        cells(height / 2),
    )
    .intersection(Strips::of(page.buffer.area).body);
    page.put(Clear, room);
    draw(page, board, room);
}

/// As large as fits. Of a huge board it shows the middle.
pub(super) fn draw_preview(page: &mut Page<'_>, tiles: &dyn Tiles, look: Look, area: Rect) {
    let sides: &[i32] = if page.palette.has_halves() {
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
