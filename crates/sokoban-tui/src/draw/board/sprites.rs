//! The board in half blocks, which make two square pixels of each cell.

use ratatui::layout::Rect;
use sokoban_app::Point;
use sokoban_app::view::{BoardView, Figure, Ground, Mark, SquareView};
use sokoban_core::{Direction, Square};

use super::Page;
use crate::art::{SPRITES, Sheet};
use crate::draw::halves;
use crate::layout::{halves_of, point_of};
use crate::palette::{Ink, Scenery};

/// The pixels of the board's area.
struct Canvas {
    area: sokoban_app::Rect,
    pixels: Vec<Ink>,
    tile: i32,
    scenery: Scenery,
}

pub(super) fn draw(page: &mut Page<'_>, board: &BoardView<'_>, area: Rect) {
    let mut canvas = Canvas {
        area: halves_of(area),
        pixels: vec![page.void; 2 * area.area() as usize],
        tile: board.frame.tile,
        scenery: Scenery::of(board.look),
    };
    for square in board.visible() {
        canvas.square(board, square);
    }
    if let Some(sliding) = board.sliding {
        canvas.a_box(board.frame.corner(sliding.at), sliding.on_goal);
    }
    for player in board.player.into_iter().chain(board.other_players()) {
        canvas.player(board.frame.corner(player.at), player);
    }
    // An idea may well be about the square that the player stands on.
    if let Some(at) = board.player.map(|player| player.at.nearest())
        && let view = board.square(at)
        && matches!(view.mark, Some(Mark::Star | Mark::First | Mark::Second))
        && let Some(picture) = picture_of_mark(view)
    {
        canvas.paint(&SPRITES, picture, board.frame.corner(at));
    }
    if let Some(cursor) = board.cursor() {
        canvas.paint(&SPRITES, "cursor", board.frame.corner(cursor));
    }

    for cell in area.positions() {
        let top = point_of(cell.x, cell.y);
        let [upper, lower] = [top.y, top.y + 1].map(|y| canvas.index(Point::new(top.x, y)));
        let [upper, lower] =
            [upper, lower].map(|index| index.map_or(page.void, |i| canvas.pixels[i]));
        halves::paint_both(&mut page.buffer[cell], page.palette, upper, lower);
    }
}

impl Canvas {
    fn square(&mut self, board: &BoardView<'_>, square: Square) {
        let (view, corner) = (board.square(square), board.frame.corner(square));
        self.ground(board, square, view);
        if view.has_box {
            self.a_box(corner, view.goal);
        } else if view.goal {
            self.sprite("goal", Ink::GOAL_DIM, corner);
        }
        if let Some(picture) = picture_of_mark(view) {
            self.paint(&SPRITES, picture, corner);
        }
        if let Some(progress) = board.celebration.filter(|_| view.has_box) {
            self.gleam(corner, progress);
        }
    }

    fn ground(&mut self, board: &BoardView<'_>, square: Square, view: SquareView) {
        let (sheet, corner) = (Sheet::of(board.look), board.frame.corner(square));
        let is_wall = |direction| {
            let neighbour = board.size().neighbour(square, direction);
            neighbour.is_some_and(|neighbour| board.ground(neighbour) == Ground::Wall)
        };
        let has_detail = has_detail(square) && !view.goal && view.mark.is_none();
        match view.ground {
            Ground::Outside => {}
            Ground::Floor => {
                self.shape(corner, self.scenery.floor(square), |_, _| true);
                self.paint(sheet, "floor", corner);
                if has_detail {
                    self.paint(sheet, "floor-detail", corner);
                }
                if is_wall(Direction::Up) {
                    self.paint(&SPRITES, "shadow", corner);
                }
            }
            Ground::Wall => {
                self.shape(corner, self.scenery.wall, |_, _| true);
                self.paint(sheet, "wall", corner);
                if !is_wall(Direction::Up) {
                    self.paint(&SPRITES, "wall-top", corner);
                }
                let mut detail = "wall-detail";
                if !is_wall(Direction::Down) {
                    self.paint(sheet, "face", corner);
                    detail = "face-detail";
                }
                if has_detail {
                    self.paint(sheet, detail, corner);
                }
            }
        }
    }

    fn a_box(&mut self, corner: Point, on_goal: bool) {
        match on_goal {
            true => self.sprite("box-on-goal", Ink::GOAL_LIGHT, corner),
            false => self.sprite("box", Ink::BOX_LIGHT, corner),
        }
    }

    fn player(&mut self, corner: Point, player: Figure) {
        if player.on_goal {
            self.paint(&SPRITES, "goal-corners", corner);
        }
        let picture = match player.facing {
            Direction::Down => "player-down",
            Direction::Up => "player-up",
            Direction::Right => "player-right",
            Direction::Left => "player-left",
        };
        self.sprite(picture, Ink::PLAYER, corner);
    }

    /// A streak of light that crosses the box three times.
    fn gleam(&mut self, corner: Point, progress: f32) {
        let front = ((progress * 3.0).fract() * 3.0 * self.tile as f32) as i32;
        let last = self.tile - 1;
        self.shape(corner, Ink::PLAYER, |x, y| {
            (x + y - front).abs() <= last / 4 && x.max(y) < last
        });
    }

    /// At one pixel a square, a picture is just its `plain` ink.
    fn sprite(&mut self, picture: &'static str, plain: Ink, corner: Point) {
        if self.tile == 1 {
            self.set(corner, plain);
        }
        self.paint(&SPRITES, picture, corner);
    }

    fn paint(&mut self, sheet: &Sheet, picture: &'static str, corner: Point) {
        for dot in sheet.dots(picture, self.tile) {
            if let Some(ink) = Ink::of_letter(dot.letter, &self.scenery) {
                self.set(Point::new(corner.x + dot.x, corner.y + dot.y), ink);
            }
        }
    }

    fn shape(&mut self, corner: Point, ink: Ink, covers: impl Fn(i32, i32) -> bool) {
        let tile = self.tile;
        for (x, y) in (0..tile * tile).map(|index| (index % tile, index / tile)) {
            if covers(x, y) {
                self.set(Point::new(corner.x + x, corner.y + y), ink);
            }
        }
    }

    fn set(&mut self, point: Point, ink: Ink) {
        if let Some(index) = self.index(point) {
            self.pixels[index] = ink;
        }
    }

    fn index(&self, point: Point) -> Option<usize> {
        let index = (point.y - self.area.y) * self.area.width + point.x - self.area.x;
        self.area.contains(point).then_some(index as usize)
    }
}

/// About one square in five, in no visible pattern.
fn has_detail(square: Square) -> bool {
    let place = u32::from(square.x()) << 16 | u32::from(square.y());
    let mixed = place.wrapping_add(1).wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) < u32::MAX / 5
}

fn picture_of_mark(view: SquareView) -> Option<&'static str> {
    Some(match (view.mark?, view.has_box) {
        (Mark::Dead | Mark::Path | Mark::Unused | Mark::Destination, true) => return None,
        (Mark::Dead, false) => "dead",
        (Mark::Destination, false) | (Mark::Opening, _) => "destination",
        (Mark::Path | Mark::Unused, false) => "path",
        (Mark::Held | Mark::Idle, _) => "held",
        (Mark::Star, _) => "star",
        (Mark::First, _) => "first",
        (Mark::Second, _) => "second",
        (Mark::Offered, _) => "offered",
        (Mark::Hint | Mark::HintTarget, false) => "hint",
        (Mark::Hint | Mark::HintTarget, true) => "hint-box",
        (Mark::Stuck | Mark::LosingPush(_), false) => "stuck",
        (Mark::Stuck, true) => "stuck-box",
        (Mark::LosingPush(_), true) => "mistake",
    })
}
