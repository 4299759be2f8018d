//! Pictures of a level's start that fit a given room, however large the level is.

use sokoban_app::Rect;
use sokoban_app::view::{BoardView, Ground, Look, Tiles};
use sokoban_core::{Square, Tile};

use super::board::Mood;
use super::painter::Painter;
use crate::area::Area;

/// Smaller squares than this are clearer as dots.
const LEAST_TILE: i32 = 4;

/// Draws `level` as large as fits.
pub fn draw(painter: &mut Painter, room: Rect, level: &dyn Tiles, look: Look) {
    let tile = room
        .fitting_tile(level.size())
        .min(32 + 32 * painter.scale.hair);
    match tile {
        LEAST_TILE.. => painter.board(
            &BoardView::still(level, room, tile).in_look(look),
            Mood::Working,
        ),
        _ => draw_map(painter, room, level),
    }
}

/// Draws each square as a dot of one colour. Where they outnumber the pixels, some are skipped.
pub fn draw_map(painter: &mut Painter, room: Rect, level: &dyn Tiles) {
    if room.is_empty() {
        return;
    }
    let (width, height) = (level.size().width(), level.size().height());
    let every = width
        .div_ceil(room.width as u16)
        .max(height.div_ceil(room.height as u16));
    let (columns, rows) = (width.div_ceil(every), height.div_ceil(every));
    let dot = room.fitting_tile(level.size()).max(1);
    let map = room.centred(i32::from(columns) * dot, i32::from(rows) * dot);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let square = Square::new(x * every, y * every);
        let tile = level.tile(square);
        if tile != Tile::Floor || level.ground(square) == Ground::Floor {
            let (left, top) = (map.x + i32::from(x) * dot, map.y + i32::from(y) * dot);
            let area = Rect::new(left, top, dot, dot);
            painter.canvas.fill(area, painter.palette.swatch(tile));
        }
    }
}
