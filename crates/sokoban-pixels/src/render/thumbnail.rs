//! Pictures of a level's start that fit a given room, however large the level is.

use sokoban_app::Rect;
use sokoban_app::view::{BoardView, Frame, Ground, Tiles};
use sokoban_core::{Square, Tile};

use super::board::{self, Mood};
use super::painter::Painter;
use crate::Picture;
use crate::area::Area;
use crate::art::TILES;

/// Smaller squares than this are clearer as dots.
const LEAST_TILE: i32 = 4;

/// Draws `level` as large as fits. It is drawn at the next size of tile above, and then shrunk.
pub fn draw(painter: &mut Painter, room: Rect, level: &dyn Tiles) {
    let (size, greatest) = (level.size(), 32 + 32 * painter.scale.hair);
    let fitting = Frame::fitting_tile(size, room).min(greatest);
    let tile = TILES.into_iter().find(|tile| *tile >= fitting);
    let Some(tile) = tile.filter(|_| fitting >= LEAST_TILE) else {
        return draw_map(painter, room, level);
    };
    let (columns, rows) = (i32::from(size.width()), i32::from(size.height()));
    let area = room.centred(columns * fitting, rows * fitting);
    let (Ok(width), Ok(height)) = ((columns * tile).try_into(), (rows * tile).try_into()) else {
        return draw_map(painter, room, level);
    };
    let mut large = Picture::new(width, height);
    let whole = large.area();
    let still = BoardView::still(level, whole, tile);
    large.canvas().fill(whole, painter.palette.void);
    board::draw(&mut large.canvas(), painter.art, &still, Mood::Working);
    let small = large.shrunk(area.width as u16, area.height as u16);

    // The void is left as it is, for a selected cell has a ground of its own.
    for square in size.squares().filter(|square| is_shown(level, *square)) {
        let (x, y) = (
            i32::from(square.x()) * fitting,
            i32::from(square.y()) * fitting,
        );
        let place = Rect::new(area.x + x, area.y + y, fitting, fitting);
        painter.canvas.within(place).paste(&small, area.corner(), 1);
    }
}

fn is_shown(level: &dyn Tiles, square: Square) -> bool {
    level.tile(square) != Tile::Floor || level.ground(square) == Ground::Floor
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
    let dot = Frame::fitting_tile(level.size(), room).max(1);
    let map = room.centred(i32::from(columns) * dot, i32::from(rows) * dot);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let square = Square::new(x * every, y * every);
        if is_shown(level, square) {
            let area = Rect::new(
                map.x + i32::from(x) * dot,
                map.y + i32::from(y) * dot,
                dot,
                dot,
            );
            painter
                .canvas
                .fill(area, painter.palette.swatch(level.tile(square)));
        }
    }
}
