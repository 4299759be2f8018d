//! The map: each chapter is a little room in its own look, with a mark for each of its levels.

use sokoban_app::view::{BoardView, Frame, Ground, Item, MapView, Standing, Stop, Tiles};
use sokoban_app::{Point, Rect, Target};
use sokoban_core::{Size, Square, Tile};

use super::board::Mood;
use super::confetti;
use super::level::draw_counter;
use super::painter::Painter;
use crate::area::Area;
use crate::art::BADGE;
use crate::colour::Colour;
use crate::layout::Layout;

/// The rows of floor in a room.
const ROWS: u16 = 2;

/// A chapter as a board. The player has the first square, and the levels follow.
#[derive(Debug)]
struct Room<'a> {
    stop: &'a Stop,
    has_player: bool,
}

pub fn draw(painter: &mut Painter, layout: &Layout, map: &MapView) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut header = painter.header(layout.header);
    for counter in map.totals.iter().rev() {
        draw_counter(painter, &mut header, counter, scale.heading);
    }
    painter.write(&mut header, &map.title, scale.heading, palette.plain);
    draw_legend(painter, header);

    let area = layout.board.inset(2 * scale.gap, scale.gap / 2);
    let rows = map.stops.len().div_ceil(map.road.columns).max(1);
    let (width, height) = (
        area.width / map.road.columns as i32,
        area.height / rows as i32,
    );
    let cell = |index: usize| {
        let place = map.road.place_of(index);
        Rect::new(
            area.x + place.x * width,
            area.y + place.y * height,
            width,
            height,
        )
    };
    for (index, stop) in map.stops.iter().enumerate().rev().skip(1) {
        let colour = if stop.medal() > Standing::Unsolved {
            palette.accent
        } else {
            palette.faint
        };
        draw_road(
            painter,
            cell(index),
            cell(index + 1),
            map.road.place_of(index).y % 2 == 0,
            colour,
        );
    }

    let card = |index| cell(index).inset(2 * scale.gap, scale.gap / 2);
    let mut burst = None;
    for ((index, item), stop) in map.chapters.indexed().zip(&map.stops) {
        let room = Room {
            stop,
            has_player: index == map.chapters.selected,
        };
        let is_hovered = painter.target(card(index), Target::Row(index));
        let border = match (room.has_player, is_hovered) {
            (true, _) => palette.accent,
            (false, true) => palette.quiet,
            (false, false) => palette.line,
        };
        let ground = painter.boards.art(stop.look).palette.surface;
        painter.card(card(index), ground, border);
        let edge = if room.has_player { scale.hair } else { 0 };
        painter.card(card(index).inset(edge, edge), ground, border);

        let mut inside = card(index).inset(scale.gap / 2, scale.gap / 2);
        draw_name(painter, inside.cut_bottom(scale.text.line()), item, stop);
        let board = BoardView::still(
            &room,
            inside,
            Frame::fitting_tile(room.size(), inside).max(1),
        )
        .in_look(stop.look);
        draw_room(painter, &room, &board);
        if let Some(celebration) = map.celebration.filter(|c| c.chapter == index) {
            burst = Some((
                board.frame,
                Vec::from_iter(room.size().squares()),
                celebration.progress,
            ));
        }
    }
    if let Some((frame, sources, progress)) = burst {
        confetti::draw(&mut painter.canvas, palette, frame, &sources, progress);
    }
}

fn draw_legend(painter: &mut Painter, room: Rect) {
    let (scale, palette) = (painter.scale, painter.palette);
    let badge = BADGE * scale.hair + scale.gap;
    let width = |words| badge + scale.small.width(words) + 2 * scale.gap;
    let whole = MapView::LEGEND.iter().map(|(_, words)| width(words)).sum();
    let mut row = room.centred(whole, room.height);
    for (standing, words) in MapView::LEGEND.into_iter().filter(|_| whole <= room.width) {
        let mut part = row.cut_left(width(words));
        painter.badge(
            part.cut_left(badge).centred(badge, BADGE * scale.hair),
            painter.art.badge(standing),
        );
        painter.write(&mut part, words, scale.small, palette.quiet);
    }
}

/// Dots from the middle of one cell to that of the next. At the end of a row they go round the outside.
fn draw_road(painter: &mut Painter, from: Rect, to: Rect, runs_right: bool, colour: Colour) {
    let dot = 2 * painter.scale.hair + 1;
    let [start, end] = [from, to].map(|cell| cell.centred(0, 0).corner());
    let bend = match (start.y == end.y, runs_right) {
        (true, _) => start.x,
        (false, true) => from.right(),
        (false, false) => from.x,
    };
    for leg in [
        start,
        Point::new(bend, start.y),
        Point::new(bend, end.y),
        end,
    ]
    .windows(2)
    {
        let (across, down) = (leg[1].x - leg[0].x, leg[1].y - leg[0].y);
        let steps = (across.abs() + down.abs()) / (7 * dot / 3);
        for step in 0..steps {
            let at = Rect::new(
                leg[0].x + across * step / steps,
                leg[0].y + down * step / steps,
                0,
                0,
            );
            painter.canvas.fill(at.centred(dot, dot), colour);
        }
    }
}

fn draw_name(painter: &mut Painter, room: Rect, item: &Item, stop: &Stop) {
    let (scale, palette) = (painter.scale, painter.palette);
    let mut room = room.inset(scale.gap / 2, 0);
    match stop.medal() {
        Standing::Broken | Standing::Unsolved => {}
        medal => painter.badge(room.cut_right(BADGE * scale.hair), painter.art.badge(medal)),
    }
    let number = item.number.map(|number| format!("{number} "));
    painter.write(
        &mut room,
        &number.unwrap_or_default(),
        scale.text,
        palette.quiet,
    );
    painter.write(&mut room, &item.label.text, scale.text, palette.plain);
}

fn draw_room(painter: &mut Painter, room: &Room, board: &BoardView) {
    painter.board(board, Mood::Working);
    let tile = board.frame.tile;
    for square in room.size().squares() {
        if let Some(standing) = room.level_at(square) {
            let (corner, badge) = (board.frame.corner(square), painter.art.badge(standing));
            let place = Rect::new(corner.x, corner.y, tile, tile);
            let side = tile * 3 / 4;
            painter
                .canvas
                .stamp(&badge.resized(side), place.centred(side, side).corner());
        }
    }
}

impl Room<'_> {
    fn columns(&self) -> u16 {
        (self.stop.levels.len() as u16 + 1).div_ceil(ROWS)
    }

    fn level_at(&self, square: Square) -> Option<Standing> {
        let is_floor = self.ground(square) == Ground::Floor;
        let place = is_floor.then(|| (square.y() - 1) * self.columns() + square.x() - 1)?;
        self.stop
            .levels
            .get(usize::from(place.checked_sub(1)?))
            .copied()
    }
}

impl Tiles for Room<'_> {
    fn size(&self) -> Size {
        Size::new(self.columns() + 2, ROWS + 2)
    }

    fn ground(&self, square: Square) -> Ground {
        let is_inside =
            (1..=self.columns()).contains(&square.x()) && (1..=ROWS).contains(&square.y());
        match (is_inside, self.size().contains(square)) {
            (true, _) => Ground::Floor,
            (false, true) => Ground::Wall,
            (false, false) => Ground::Outside,
        }
    }

    fn tile(&self, square: Square) -> Tile {
        match self.ground(square) {
            Ground::Wall => Tile::Wall,
            Ground::Floor | Ground::Outside => Tile::Floor,
        }
    }

    fn player(&self) -> Option<Square> {
        self.has_player.then_some(Square::new(1, 1))
    }
}
