//! The board in half blocks, which make two square pixels of each cell.

use ratatui::layout::Rect;
use sokoban_app::Point;
use sokoban_app::view::{BoardView, Figure, Ground, Mark, SquareView};
use sokoban_core::{Direction, Square};

use super::{Page, floor_ink, mark_ink};
use crate::art::SPRITES;
use crate::layout::{halves_of, point_of};
use crate::palette::Ink;

/// The pixels of the board's area.
struct Canvas {
    area: sokoban_app::Rect,
    pixels: Vec<Ink>,
    tile: i32,
}

pub(super) fn draw(page: &mut Page<'_>, board: &BoardView<'_>, area: Rect) {
    let mut canvas = Canvas {
        area: halves_of(area),
        pixels: vec![Ink::VOID; 2 * area.area() as usize],
        tile: board.frame.tile,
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
    if let Some(cursor) = board.cursor() {
        let last = canvas.tile - 1;
        canvas.shape(board.frame.corner(cursor), Ink::CLOTHES, |x, y| {
            x.min(y) == 0 || x.max(y) == last
        });
    }

    for cell in area.positions() {
        let top = point_of(cell.x, cell.y);
        let [upper, lower] = [top.y, top.y + 1].map(|y| canvas.index(Point::new(top.x, y)));
        let [upper, lower] = [upper, lower].map(|index| {
            page.look
                .color(index.map_or(Ink::VOID, |i| canvas.pixels[i]))
        });
        page.buffer[cell]
            .set_char(if upper == lower { ' ' } else { '▀' })
            .set_fg(upper)
            .set_bg(lower);
    }
}

impl Canvas {
    fn square(&mut self, board: &BoardView<'_>, square: Square) {
        let (view, corner) = (board.square(square), board.frame.corner(square));
        let is_wall = |direction| {
            let neighbour = board.size().neighbour(square, direction);
            neighbour.is_some_and(|neighbour| board.ground(neighbour) == Ground::Wall)
        };
        match view.ground {
            Ground::Outside => {}
            Ground::Floor => {
                self.shape(corner, floor_ink(square), |_, _| true);
                self.sprite_if(is_wall(Direction::Up), "shadow", corner);
            }
            Ground::Wall => {
                self.sprite("wall", Ink::WALL, corner);
                self.sprite_if(!is_wall(Direction::Up), "wall-top", corner);
                self.sprite_if(!is_wall(Direction::Down), "wall-face", corner);
            }
        }
        if view.has_box {
            self.a_box(corner, view.goal);
        } else if view.goal {
            self.sprite("goal", Ink::GOAL_DARK, corner);
        }
        self.mark(view, corner);
        if let Some(progress) = board.celebration.filter(|_| view.has_box) {
            self.gleam(corner, progress);
        }
    }

    fn a_box(&mut self, corner: Point, on_goal: bool) {
        match on_goal {
            true => self.sprite("box-on-goal", Ink::GOAL_LIGHT, corner),
            false => self.sprite("box", Ink::BOX_LIGHT, corner),
        }
    }

    fn player(&mut self, corner: Point, player: Figure) {
        self.sprite_if(player.on_goal, "goal-corners", corner);
        let picture = match player.facing {
            Direction::Down => "player-down",
            Direction::Up => "player-up",
            Direction::Right => "player-right",
            Direction::Left => return self.paint("player-right", corner, true),
        };
        self.sprite(picture, Ink::PLAYER, corner);
    }

    fn mark(&mut self, view: SquareView, corner: Point) {
        let Some(mark) = view.mark else { return };
        let last = self.tile - 1;
        // Twice the distance from the middle, and whether that is the tile's edge.
        let off = |at: i32| (2 * at - last).abs();
        // The smallest sprite has a goal in its middle four pixels, so a dot there takes one.
        let centre = |at: i32| off(at) == 1 && (last > 3 || at == 1);
        let edge = |at: i32| off(at) == last;
        self.shape(corner, mark_ink(mark), |x, y| match mark {
            Mark::Dead => !view.has_box && (x + y) % 2 == 0,
            Mark::Destination | Mark::Opening => edge(x) && edge(y),
            Mark::Path | Mark::Unused => !view.has_box && centre(x) && centre(y),
            Mark::Held | Mark::Idle | Mark::Offered => edge(x) || edge(y),
            Mark::Stuck => off(x) == off(y),
            Mark::Hint => (off(x) == 1) != (off(y) == 1),
            Mark::HintTarget => off(x) + off(y) <= (last - 1).max(4),
            Mark::LosingPush(direction) => {
                let (dx, dy) = (i32::from(direction.dx()), i32::from(direction.dy()));
                let ahead = (2 * x - last) * dx + (2 * y - last) * dy;
                let aside = if dx == 0 { off(x) } else { off(y) };
                aside == 1 || (ahead > 0 && ahead + aside <= last + 1)
            }
        });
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
        self.paint(picture, corner, false);
    }

    fn sprite_if(&mut self, is_wanted: bool, picture: &'static str, corner: Point) {
        if is_wanted {
            self.paint(picture, corner, false);
        }
    }

    fn paint(&mut self, picture: &'static str, corner: Point, mirrored: bool) {
        for dot in SPRITES.dots(picture, self.tile) {
            let x = if mirrored {
                self.tile - 1 - dot.x
            } else {
                dot.x
            };
            if let Some(ink) = Ink::of_letter(dot.letter) {
                self.set(Point::new(corner.x + x, corner.y + dot.y), ink);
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
