//! The board: its squares, what moves over them, and what the game points out.

use std::collections::HashMap;
use std::f32::consts::PI;

use sokoban_app::view::{BoardView, Figure, Mark, Pose, SquareView};
use sokoban_app::{Point, Rect};
use sokoban_core::Square;

use super::confetti;
use super::tile::Look;
use crate::art::{Art, Sprite, Tileset};
use crate::canvas::Canvas;

/// How often the player jumps for joy.
const JUMPS: f32 = 3.0;
/// Radii, in pixels of the art.
const LAMP_RINGS: [i32; 4] = [11, 15, 19, 23];

/// How the player stands when not moving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Working,
    Cheering,
}

/// Draws `board` within its frame, leaving the void as it is.
pub fn draw(canvas: &mut Canvas, art: &Art, board: &BoardView, mood: Mood) {
    let (frame, set) = (board.frame, art.tileset(board.frame.tile));
    let (mut canvas, zoom) = (canvas.within(frame.area), (frame.tile / set.side).max(1));
    let Some(patch) = Patch::visible(board) else {
        return;
    };

    let (mut tiles, mut marked) = (HashMap::new(), Vec::new());
    for square in board.visible() {
        if let Some(look) = Look::of(square, |x, y| patch.near(square, x, y)) {
            let tile = tiles.entry(look).or_insert_with(|| look.paint(art, set));
            canvas.paste(tile, frame.corner(square), zoom);
        }
        let mark = patch.near(square, 0, 0).mark;
        marked.extend(
            mark.filter(|mark| *mark != Mark::Dead)
                .map(|mark| (square, mark)),
        );
    }

    if let Some(player) = board.player {
        draw_lamplight(&mut canvas, art, board, player, zoom);
    }

    let mut stamp = |sprite: &Sprite, at: Point| canvas.stamp(sprite, at, zoom);
    // The path lies on the floor. The other marks must not be hidden by whoever stands there.
    for (square, mark) in marked.iter().filter(|(_, mark)| *mark == Mark::Path) {
        stamp(set.mark(*mark), frame.corner(*square));
    }
    draw_movers(board, set, zoom, mood, &mut stamp);
    for other in board.other_players() {
        stamp(set.player(other), frame.corner(other.at));
    }
    for (square, mark) in marked.iter().filter(|(_, mark)| *mark != Mark::Path) {
        stamp(set.mark(*mark), frame.corner(*square));
    }
    if let Some(cursor) = board.cursor() {
        stamp(&set.cursor, frame.corner(cursor));
    }
    if let Some(progress) = board.celebration {
        confetti::draw(&mut canvas, &art.palette, board, progress);
    }
}

/// A pool of light that leads the eye to the player, in rings made of pixels `zoom` wide.
fn draw_lamplight(canvas: &mut Canvas, art: &Art, board: &BoardView, player: Figure, zoom: i32) {
    let (corner, half) = (board.frame.corner(player.at), board.frame.tile / 2);
    for radius in LAMP_RINGS {
        for row in -radius..radius {
            let across = ((radius * radius) as f32 - (row as f32 + 0.5).powi(2)).sqrt();
            let reach = across.round() as i32 * zoom;
            let (x, y) = (corner.x + half - reach, corner.y + half + row * zoom);
            canvas.fill(Rect::new(x, y, 2 * reach, zoom), art.palette.lamp);
        }
    }
}

fn draw_movers(
    board: &BoardView,
    set: &Tileset,
    zoom: i32,
    mood: Mood,
    stamp: &mut impl FnMut(&Sprite, Point),
) {
    let (frame, Some(player)) = (board.frame, board.player) else {
        return;
    };
    let mut at = frame.corner(player.at);
    stamp(&set.player_shadow, at);
    if let Some(sliding) = board.sliding {
        stamp(set.box_on(sliding.on_goal), frame.corner(sliding.at));
    }

    let bounce =
        |phase: f32, height: i32| ((phase * PI).sin().abs() * height as f32).round() as i32;
    let mut sprite = set.player(player);
    match (player.pose, board.celebration) {
        (Pose::Walking, _) => at.y -= bounce(player.stride, frame.tile / 16),
        (Pose::Pushing, _) => {
            let lean = set.side / 8 * zoom;
            at.x += i32::from(player.facing.dx()) * lean;
            at.y += i32::from(player.facing.dy()) * lean;
        }
        (Pose::Standing, Some(progress)) => {
            sprite = &set.cheer;
            at.y -= bounce(progress * JUMPS, frame.tile / 3);
        }
        (Pose::Standing, None) if mood == Mood::Cheering => sprite = &set.cheer,
        (Pose::Standing, None) => {}
    }
    stamp(sprite, at);

    let sliding = board.sliding.filter(|sliding| sliding.on_goal);
    let on_goals = [
        player.on_goal.then_some(player.at),
        sliding.map(|sliding| sliding.at),
    ];
    for spot in on_goals.into_iter().flatten() {
        stamp(&set.goal_corners, frame.corner(spot.nearest()));
    }
}

/// The visible squares and a ring around them, looked up once though each has eight neighbours.
struct Patch {
    first: Square,
    width: usize,
    squares: Vec<SquareView>,
}

impl Patch {
    fn visible(board: &BoardView) -> Option<Self> {
        let (first, last) = (board.visible().next()?, board.visible().last()?);
        // One before the first column or row wraps round to far beyond the board, which is void too.
        let ring = |from: u16, to: u16| (from..=to + 2).map(|index| index.wrapping_sub(1));
        let squares = ring(first.y(), last.y())
            .flat_map(|y| ring(first.x(), last.x()).map(move |x| board.square(Square::new(x, y))));
        Some(Self {
            first,
            width: usize::from(last.x() - first.x()) + 3,
            squares: squares.collect(),
        })
    }

    fn near(&self, square: Square, east: i16, south: i16) -> SquareView {
        let x = (square.x() - self.first.x() + 1).wrapping_add_signed(east);
        let y = (square.y() - self.first.y() + 1).wrapping_add_signed(south);
        self.squares[usize::from(y) * self.width + usize::from(x)]
    }
}
