//! A board alone: as a still picture, or its moves as an animated GIF.

use std::time::Duration;

use gif::EncodingError;
use sokoban_app::view::{BoardView, Look, Marks};
use sokoban_app::{Pace, Rect, Stage, Viewport};
use sokoban_core::{Game, Size};
use sokoban_play::Motion;

use super::Renderer;
use super::board::Mood;
use crate::Picture;
use crate::art::TILES;

const GREATEST_TILE: i32 = 64;
/// A still picture's longer side, unless the board is too large for that.
const STILL_SIDE: i32 = 1280;
/// A film's longer side at most. On a board too large for it, the camera follows the player.
const FILM_SIDE: u16 = 800;
const FRAME: Duration = Duration::from_millis(30);
const FIRST_PAUSE: Duration = Duration::from_millis(700);
const LAST_PAUSE: Duration = Duration::from_millis(1500);
const FRAMES_PER_MOVE: usize = 4;
/// A long solution is shown faster, so that its moves take no more frames than this.
const MOST_FRAMES: usize = 2000;

impl Renderer {
    /// The position of `game`.
    pub fn still(&mut self, game: &Game, look: Look) -> Picture {
        let size = game.level().size();
        let tile = tile_for(size, STILL_SIDE);
        let mut picture = Picture::new(
            with_margin(size.width(), tile),
            with_margin(size.height(), tile),
        );
        let board = BoardView::still(game.position(), picture.area(), tile);
        self.draw_alone(&board.in_look(look), game, &mut picture);
        picture
    }

    /// The line of `game` from its start, as a GIF file.
    pub fn film(&mut self, mut game: Game, look: Look) -> Result<Vec<u8>, EncodingError> {
        game.restart();
        let (size, length) = (game.level().size(), game.line().len());
        let tile = tile_for(size, FILM_SIDE.into());
        let [width, height] =
            [size.width(), size.height()].map(|squares| with_margin(squares, tile).min(FILM_SIDE));
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown = Picture::new(width, height);
        let viewport = Viewport {
            board: shown.area(),
            tiles: &TILES,
            least_tile: tile,
            greatest_tile: tile,
            ..Viewport::default()
        };
        let mut add = |stage: &Stage, game: &Game, time: Duration| {
            let mut picture = Picture::new(width, height);
            let board = stage.board(game.position(), Marks::default());
            self.draw_alone(&board.in_look(look), game, &mut picture);
            let old = std::mem::replace(&mut shown, picture);
            encoder.write_frame(&frame(&old, &shown, time))
        };
        let mut stage = Stage::new(game.position(), viewport);
        add(&stage, &game, FIRST_PAUSE)?;

        // Each beat shows one move in a few frames, or else a few moves in one frame.
        let moves = length.div_ceil(MOST_FRAMES).max(1);
        let frames = (MOST_FRAMES / length.max(1)).clamp(1, FRAMES_PER_MOVE) as u32;
        for _ in (0..length).step_by(moves) {
            let motion = Motion::forward((0..moves).map_while(|_| game.redo()));
            stage.show(&motion, Pace::Each(FRAME * frames / moves as u32));
            for _ in 0..frames {
                stage.advance(FRAME, game.position(), None);
                add(&stage, &game, FRAME)?;
            }
        }
        if game.is_won() {
            stage.celebrate();
        }
        while stage.is_moving() {
            stage.advance(FRAME, game.position(), None);
            add(&stage, &game, FRAME)?;
        }
        add(&stage, &game, LAST_PAUSE)?;
        encoder.into_inner()
    }

    fn draw_alone(&mut self, board: &BoardView, game: &Game, picture: &mut Picture) {
        let (area, mut canvas) = (picture.area(), picture.canvas());
        canvas.fill(area, self.boards.art(board.look).palette.void);
        self.boards.draw_background(&mut canvas, board);
        self.boards
            .draw(&mut canvas, board, Mood::of(game.is_won()));
    }
}

/// The tile that keeps a board of this size within `side`, or else the smallest.
fn tile_for(size: Size, side: i32) -> i32 {
    let squares = i32::from(size.width().max(size.height())) + 1;
    let room = (side / squares).min(GREATEST_TILE);
    // At these sizes no pixel of the art is blended, which keeps a file small.
    let whole = TILES
        .into_iter()
        .filter(|tile| tile % 16 == 0 || 16 % tile == 0);
    whole.filter(|tile| *tile <= room).max().unwrap_or(TILES[0])
}

/// The pixels that `squares` take, with half a tile at either end.
fn with_margin(squares: u16, tile: i32) -> u16 {
    (squares + 1) * tile as u16
}

/// It holds only the part of the picture that has changed.
fn frame(old: &Picture, new: &Picture, time: Duration) -> gif::Frame<'static> {
    let part = difference(old, new).unwrap_or(Rect::new(0, 0, 1, 1));
    let (width, height) = (part.width as u16, part.height as u16);
    gif::Frame {
        left: part.x as u16,
        top: part.y as u16,
        delay: (time.as_millis() / 10) as u16,
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::from_rgb_speed(width, height, &new.rgb(part), 10)
    }
}

/// The least rectangle outside which two pictures of one size are the same.
fn difference(old: &Picture, new: &Picture) -> Option<Rect> {
    let rows: Vec<_> = (0..new.area().height)
        .filter(|y| old.row(*y) != new.row(*y))
        .collect();
    let differs = |x: &i32| {
        rows.iter()
            .any(|y| old.row(*y)[*x as usize] != new.row(*y)[*x as usize])
    };
    let columns = 0..new.area().width;
    let left = columns.clone().find(differs)?;
    let right = columns.clone().rfind(differs)?;
    let (top, bottom) = (*rows.first()?, *rows.last()?);
    Some(Rect::new(left, top, right - left + 1, bottom - top + 1))
}
