//! Pictures of a level's start that fit a given room, however large the level is.

use sokoban_app::Rect;
use sokoban_app::view::BoardView;
use sokoban_core::{Level, Square, Tile};

use super::board::{self, Mood};
use super::painter::Painter;
use crate::area::Area;
use crate::art::tile_within;

/// Draws `level` with the board's own art where that fits.
pub fn draw_preview(painter: &mut Painter, room: Rect, level: &Level) {
    match tile_within(fitting_side(room, level).min(32 + 32 * painter.scale.hair)) {
        Some(tile) => {
            let start = level.start();
            let still = BoardView::still(&start, room, tile);
            board::draw(&mut painter.canvas, painter.art, &still, Mood::Working);
        }
        None => draw_map(painter, room, level),
    }
}

/// Draws each square as a dot of one colour. Where they outnumber the pixels, some are skipped.
pub fn draw_map(painter: &mut Painter, room: Rect, level: &Level) {
    if room.is_empty() {
        return;
    }
    let (width, height) = (level.size().width(), level.size().height());
    let every = width
        .div_ceil(room.width as u16)
        .max(height.div_ceil(room.height as u16));
    let (columns, rows) = (width.div_ceil(every), height.div_ceil(every));
    let dot = fitting_side(room, level).max(1);
    let map = room.centred(i32::from(columns) * dot, i32::from(rows) * dot);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let square = Square::new(x * every, y * every);
        let tile = level.tile(square);
        if tile != Tile::Floor || level.is_floor(square) {
            let area = Rect::new(
                map.x + i32::from(x) * dot,
                map.y + i32::from(y) * dot,
                dot,
                dot,
            );
            painter.canvas.fill(area, painter.palette.swatch(tile));
        }
    }
}

fn fitting_side(room: Rect, level: &Level) -> i32 {
    let size = level.size();
    (room.width / i32::from(size.width())).min(room.height / i32::from(size.height()))
}
