//! The board: its squares, what moves over them, and what the game points out.

use std::f32::consts::PI;

use hashbrown::HashMap;
use sokoban_app::Point;
use sokoban_app::view::{BoardView, Frame, Look, Mark, Pose, SquareView};
use sokoban_core::Square;
use sokoban_store::Theme;

use super::confetti;
use super::kit::{Kit, Piece};
use super::tile::Appearance;
use crate::art::Art;
use crate::canvas::Canvas;
use crate::skin::Skin;

/// How often the player jumps for joy.
const JUMPS: f32 = 3.0;
/// Resizing the window makes a kit for each size on the way. Past so many pixels, all are dropped.
const MOST_KEPT: usize = 4 << 20;

/// How the player stands when not moving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Working,
    Cheering,
}

impl Mood {
    pub fn of(is_won: bool) -> Self {
        match is_won {
            true => Self::Cheering,
            false => Self::Working,
        }
    }
}

/// Draws boards in one theme or skin, and keeps their pieces for the next frame.
#[derive(Default)]
pub struct Boards {
    theme: Theme,
    skin: Option<Skin>,
    kits: HashMap<KitKey, Kit>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct KitKey {
    look: Look,
    tile: i32,
}

impl Boards {
    pub fn in_skin(skin: Option<Skin>) -> Self {
        Self {
            skin,
            ..Self::default()
        }
    }

    pub fn set_theme(&mut self, theme: Theme) {
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.kits.clear();
        }
    }

    pub fn art(&self, look: Look) -> &'static Art {
        Art::of(self.theme, look)
    }

    /// Covers the frame of `board` with the skin's background, if there is a skin.
    pub fn draw_background(&mut self, canvas: &mut Canvas, board: &BoardView) {
        let (Frame { area, origin, tile }, kit) = (board.frame, self.kit(board));
        if !kit.has_skin() {
            return;
        }
        let starts = |from: i32, to: i32, origin: i32| {
            (from - (from - origin).rem_euclid(tile)..to).step_by(tile as usize)
        };
        let (mut canvas, sprite) = (canvas.within(area), kit.sprite(Piece::Background));
        for y in starts(area.y, area.bottom(), origin.y) {
            starts(area.x, area.right(), origin.x)
                .for_each(|x| canvas.paste(sprite, Point::new(x, y)));
        }
    }

    /// Draws `board` within its frame, leaving the void as it is.
    pub fn draw(&mut self, canvas: &mut Canvas, board: &BoardView, mood: Mood) {
        if let Some(patch) = Patch::visible(board) {
            let mut canvas = canvas.within(board.frame.area);
            draw(&mut canvas, self.kit(board), board, &patch, mood);
        }
    }

    fn kit(&mut self, board: &BoardView) -> &mut Kit {
        let (look, tile) = (board.look, board.frame.tile.max(1));
        let key = KitKey { look, tile };
        if !self.kits.contains_key(&key)
            && self.kits.values().map(Kit::weight).sum::<usize>() > MOST_KEPT
        {
            self.kits.clear();
        }
        let new = || Kit::new(Art::of(self.theme, look), self.skin.as_ref(), tile);
        self.kits.entry(key).or_insert_with(new)
    }
}

fn draw(canvas: &mut Canvas, kit: &mut Kit, board: &BoardView, patch: &Patch, mood: Mood) {
    let (frame, palette, mut marked) = (board.frame, &kit.art.palette, Vec::new());
    for square in board.visible() {
        if let Some(tile) = Appearance::of(square, |x, y| patch.near(square, x, y)) {
            canvas.paste(kit.sprite(Piece::Tile(tile)), frame.corner(square));
        }
        match patch.near(square, 0, 0).mark {
            None | Some(Mark::Dead) => {}
            Some(mark) => marked.push((square, mark)),
        }
    }

    let is_built_in = !kit.has_skin();
    let mut stamp = |piece: Piece, at: Point| canvas.stamp(kit.sprite(piece), at);
    if let Some(at) = board.player.map(|player| frame.corner(player.at)) {
        stamp(
            Piece::Lamp,
            Point::new(at.x - frame.tile, at.y - frame.tile),
        );
    }
    // The other marks must not be hidden by whoever stands there.
    let lies_on_floor = |mark: &Mark| matches!(mark, Mark::Path | Mark::Destination);
    for (square, mark) in marked.iter().filter(|(_, mark)| lies_on_floor(mark)) {
        stamp(Piece::Mark(*mark), frame.corner(*square));
    }
    draw_movers(board, is_built_in, mood, &mut stamp);
    for other in board.other_players() {
        stamp(Piece::Player(other.into()), frame.corner(other.at));
    }
    let player = board.player.map(|player| player.at.nearest());
    for &(square, mark) in marked.iter().filter(|(_, mark)| !lies_on_floor(mark)) {
        let mark = match mark {
            // A ring leaves the player whole, as a flag would not.
            Mark::HintTarget if player == Some(square) => Mark::Hint,
            _ => mark,
        };
        let shown_on = match mark {
            Mark::LosingPush(direction) => board.size().neighbour(square, direction),
            _ => None,
        };
        stamp(Piece::Mark(mark), frame.corner(shown_on.unwrap_or(square)));
    }
    if let Some(cursor) = board.cursor() {
        stamp(Piece::Cursor, frame.corner(cursor));
    }
    if let Some(progress) = board.celebration {
        let boxes = board
            .visible()
            .filter(|square| board.square(*square).has_box);
        confetti::draw(canvas, palette, frame, &Vec::from_iter(boxes), progress);
    }
}

/// Only our own player bobs and leans, for a skin's may fill its tile.
fn draw_movers(
    board: &BoardView,
    is_built_in: bool,
    mood: Mood,
    stamp: &mut impl FnMut(Piece, Point),
) {
    let (frame, Some(player)) = (board.frame, board.player) else {
        return;
    };
    let mut at = frame.corner(player.at);
    stamp(Piece::Shadow, at);
    if let Some(sliding) = board.sliding {
        let on_goal = sliding.on_goal;
        stamp(Piece::Box { on_goal }, frame.corner(sliding.at));
    }

    let bounce =
        |phase: f32, height: i32| ((phase * PI).sin().abs() * height as f32).round() as i32;
    let mut piece = Piece::Player(player.into());
    match (player.pose, board.celebration) {
        (Pose::Walking | Pose::Pushing, _) if !is_built_in => {}
        (Pose::Walking, _) => at.y -= bounce(player.stride, frame.tile / 16),
        (Pose::Pushing, _) => {
            at.x += i32::from(player.facing.dx()) * frame.tile / 8;
            at.y += i32::from(player.facing.dy()) * frame.tile / 8;
        }
        (Pose::Standing, Some(progress)) => {
            piece = Piece::Cheer(player.into());
            at.y -= bounce(progress * JUMPS, frame.tile / 3);
        }
        (Pose::Standing, None) if mood == Mood::Cheering => piece = Piece::Cheer(player.into()),
        (Pose::Standing, None) => {}
    }
    stamp(piece, at);

    let sliding = board.sliding.filter(|sliding| sliding.on_goal);
    let on_goals = [
        player.on_goal.then_some(player.at),
        sliding.map(|sliding| sliding.at),
    ];
    for spot in on_goals.into_iter().flatten() {
        stamp(Piece::GoalCorners, frame.corner(spot.nearest()));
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
        let (first, last) = (board.visible().next()?, board.visible().next_back()?);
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
