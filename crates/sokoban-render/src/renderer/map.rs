//! The map: each chapter is a little room in its own look, with a mark for each of its levels.

use std::collections::BTreeMap;

use sokoban_app::view::{BoardView, Frame, Ground, Item, MapView, Slide, Standing, Stop, Tiles};
use sokoban_app::{Point, Rect, Scrolling, Target};
use sokoban_core::{Size, Square, Tile};

use super::board::Mood;
use super::caption::Caption;
use super::confetti;
use super::level::draw_counter;
use super::painter::{Align, Painter};
use super::sliding::Sliding;
use crate::area::Area;
use crate::art::{BADGE, Sprite};
use crate::colour::Colour;
use crate::layout::{Layout, Scale, Shape};

/// The rows of floor in a room.
const ROWS: u16 = 2;

/// A chapter as a board. The player has the first square, and the levels follow.
#[derive(Debug)]
struct Room<'a> {
    chapter: usize,
    stop: &'a Stop,
    has_player: bool,
}

/// Returns the place for a message.
pub fn draw(painter: &mut Painter, layout: &Layout, map: &MapView, slide: Slide) -> Rect {
    let (scale, parts) = (painter.scale, layout.map());
    if layout.shape == Shape::Wide {
        let mut header = painter.header(parts.header);
        for counter in map.totals.iter().rev() {
            draw_counter(painter, &mut header, counter, scale.heading);
        }
        painter.write_heading(&mut header, &map.title);
        draw_legend(painter, header);
    } else {
        let caption = Caption {
            title: &map.title,
            aside: None,
            counters: &map.totals,
            scores: &[],
            credit: None,
        };
        caption.draw(painter, layout, parts.header);
    }

    if scale.finger.is_some() {
        draw_sliding(painter, parts.road, map, slide);
    } else {
        // All the chapters must fit, so larger text than suits the window stops at their cards.
        let suited = Scale::new(layout.window, None, None);
        painter.scale = std::cmp::min_by_key(scale, suited, |scale| scale.gap);
        draw_chapters(
            painter,
            parts
                .road
                .inset(2 * painter.scale.gap, painter.scale.gap / 2),
            map,
        );
        painter.scale = scale;
    }
    parts.message
}

/// The cards are as tall as their rooms need, and a finger slides the road.
fn draw_sliding(painter: &mut Painter, area: Rect, map: &MapView, slide: Slide) {
    let (scale, columns) = (painter.scale, map.road.columns);
    let (area, rows) = (
        area.inset(scale.gap, 0),
        map.stops.len().div_ceil(columns).max(1) as i32,
    );
    let least = area.width / columns as i32 * 2 / 5 + 2 * scale.small.line() + 2 * scale.gap;
    let each = least.max((area.height - scale.gap) / rows);
    let top = map.road.place_of(map.chapters.selected).y * each;
    let sliding = Sliding {
        area,
        content: Scrolling::Sheet,
        height: rows * each + scale.gap,
        slide,
        selected: Some(top..top + each + scale.gap),
    };
    sliding.draw(painter, |painter, whole| {
        draw_chapters(painter, whole.inset(scale.gap / 2, scale.gap / 2), map)
    });
}

fn draw_chapters(painter: &mut Painter, area: Rect, map: &MapView) {
    let (gap, palette) = (painter.scale.gap, painter.palette);
    let margin = painter.scale.finger.map_or(2 * gap, |_| gap);
    let rows = map.stops.len().div_ceil(map.road.columns).max(1);
    let (width, height) = (
        area.width / map.road.columns as i32,
        area.height / rows as i32,
    );
    let cell = |index: usize| {
        let Point { x, y } = map.road.place_of(index);
        Rect::new(area.x + x * width, area.y + y * height, width, height)
    };
    for (index, stop) in map.stops.iter().enumerate().rev().skip(1) {
        let is_complete = stop.medal() > Standing::Unsolved;
        let colour = if is_complete {
            palette.accent
        } else {
            palette.faint
        };
        let runs_right = map.road.place_of(index).y % 2 == 0;
        draw_road(painter, cell(index), cell(index + 1), runs_right, colour);
    }

    let mut burst = None;
    for ((chapter, item), stop) in map.chapters.indexed().zip(&map.stops) {
        let has_player = chapter == map.chapters.selected;
        let room = Room {
            chapter,
            stop,
            has_player,
        };
        if cell(chapter).overlap(painter.canvas.clip()).is_empty() {
            continue;
        }
        let frame = draw_card(painter, cell(chapter).inset(margin, gap / 2), item, &room);
        if let Some(celebration) = map.celebration.filter(|c| c.chapter == chapter) {
            burst = Some((frame, room.size(), celebration.progress));
        }
    }
    if let Some((frame, size, progress)) = burst {
        let sources = Vec::from_iter(size.squares());
        confetti::draw(&mut painter.canvas, palette, frame, &sources, progress);
    }
}

/// Returns where its room lies.
fn draw_card(painter: &mut Painter, area: Rect, item: &Item, room: &Room) -> Frame {
    let (scale, palette) = (painter.scale, painter.palette);
    painter.target(area, Target::Row(room.chapter));
    let ground = painter.boards.art(room.stop.look).palette.surface;
    let mut border = palette.line;
    if room.has_player {
        border = palette.accent;
        painter.card(area.inset(-scale.hair, -scale.hair), border, border);
    }
    painter.card(area, ground, border);

    let mut inside = area.inset(scale.gap / 2, scale.gap / 2);
    let name = inside.cut_bottom(
        scale
            .finger
            .map_or(scale.text.line(), |_| 2 * scale.small.line()),
    );
    draw_name(painter, name, item, room.stop);
    let tile = inside.fitting_tile(room.size()).max(1);
    let board = BoardView::still(room, inside, tile).in_look(room.stop.look);
    painter.board(&board, Mood::Working);
    // Sizing a badge takes longer than drawing it.
    let mut badges = BTreeMap::new();
    for square in room.size().squares() {
        if let Some(level) = room.level_at(square) {
            let Point { x, y } = board.frame.corner(square);
            let standing = room.stop.levels[level];
            let badge = (badges.entry(standing))
                .or_insert_with(|| painter.art.badge(standing).resized(tile * 3 / 4));
            draw_level(
                painter,
                Rect::new(x, y, tile, tile),
                room.chapter,
                level,
                badge,
            );
        }
    }
    board.frame
}

fn draw_level(painter: &mut Painter, area: Rect, chapter: usize, level: usize, badge: &Sprite) {
    // A tap on a mark that is too small for a finger goes to its chapter.
    let is_target = area.width >= painter.scale.target(0);
    if is_target && painter.target(area, Target::Level { chapter, level }) {
        painter.card(area, painter.palette.hover, painter.palette.plain);
    }
    let side = badge.side();
    painter
        .canvas
        .stamp(badge, area.centred(side, side).corner());
}

fn draw_legend(painter: &mut Painter, room: Rect) {
    let (scale, legend) = (painter.scale, MapView::legend());
    let badge = BADGE * scale.hair + scale.gap;
    let width = |words: &str| badge + scale.small.width(words) + 2 * scale.gap;
    let whole = legend.iter().map(|(_, words)| width(words)).sum();
    let mut row = room.centred(whole, room.height);
    for (standing, words) in legend.into_iter().filter(|_| whole <= room.width) {
        let mut part = row.cut_left(width(&words));
        painter.badge(
            part.cut_left(badge).centred(badge, BADGE * scale.hair),
            painter.art.badge(standing),
        );
        painter.write_note(&mut part, &words);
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
    let [first, second] = [start, end].map(|point| Point::new(bend, point.y));
    for (from, to) in [(start, first), (first, second), (second, end)] {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let steps = (across.abs() + down.abs()) / (7 * dot / 3);
        for step in 0..steps {
            let (x, y) = (from.x + across * step / steps, from.y + down * step / steps);
            let at = Rect::new(x, y, 0, 0).centred(dot, dot);
            painter.canvas.fill(at, colour);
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
    if let Some(number) = item.number {
        painter.write(&mut room, &format!("{number} "), scale.text, palette.quiet);
    }
    match scale.finger {
        Some(_) => painter.write_wrapped(
            room,
            &item.label.text,
            scale.small,
            palette.plain,
            Align::Left,
        ),
        None => painter.write(&mut room, &item.label.text, scale.text, palette.plain),
    }
}

impl Room<'_> {
    fn columns(&self) -> u16 {
        (self.stop.levels.len() as u16 + 1).div_ceil(ROWS)
    }

    /// The index of the level that `square` stands for.
    fn level_at(&self, square: Square) -> Option<usize> {
        let is_floor = self.ground(square) == Ground::Floor;
        let place = is_floor.then(|| (square.y() - 1) * self.columns() + square.x() - 1)?;
        Some(usize::from(place.checked_sub(1)?)).filter(|level| *level < self.stop.levels.len())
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
