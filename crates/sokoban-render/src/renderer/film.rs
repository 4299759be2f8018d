//! A game's moves as an animated GIF.

use std::time::Duration;

use anyhow::Result;
use sokoban_app::view::Marks;
use sokoban_app::{Pace, Rect, Stage, Viewport};
use sokoban_core::Game;
use sokoban_play::Motion;

use super::{Studio, tile_for, with_margin};
use crate::Picture;
use crate::art::TILES;

/// A film's longer side at most. On a board too large for it, the camera follows the player.
const SIDE: u16 = 800;
const FRAME: Duration = Duration::from_millis(30);
const FIRST_PAUSE: Duration = Duration::from_millis(700);
const LAST_PAUSE: Duration = Duration::from_millis(1500);
const FRAMES_PER_MOVE: usize = 4;
/// A long solution is shown faster, so that its moves take no more frames than this.
const MOST_FRAMES: usize = 2000;

/// Films the line of `game` from its start.
pub fn shoot(mut game: Game, studio: Studio) -> Result<Vec<u8>> {
    game.restart();
    let (size, length) = (game.level().size(), game.line().len());
    let tile = tile_for(size, SIDE.into());
    let side = |squares| with_margin(squares, tile).min(SIDE);
    let mut film = Film::new(side(size.width()), side(size.height()), studio)?;
    let viewport = Viewport {
        board: film.shown.area(),
        tiles: &TILES,
        least_tile: tile,
        greatest_tile: tile,
        ..Viewport::default()
    };
    let mut stage = Stage::new(game.position(), viewport);
    film.add(&stage, &game, FIRST_PAUSE)?;

    // Each beat shows one move in a few frames, or else a few moves in one frame.
    let moves = length.div_ceil(MOST_FRAMES).max(1);
    let frames = (MOST_FRAMES / length.max(1)).clamp(1, FRAMES_PER_MOVE) as u32;
    for _ in (0..length).step_by(moves) {
        let motion = Motion::forward((0..moves).map_while(|_| game.redo()));
        stage.show(&motion, Pace::Each(FRAME * frames / moves as u32));
        for _ in 0..frames {
            stage.advance(FRAME, game.position(), None);
            film.add(&stage, &game, FRAME)?;
        }
    }
    if game.is_won() {
        stage.celebrate();
    }
    while stage.is_moving() {
        stage.advance(FRAME, game.position(), None);
        film.add(&stage, &game, FRAME)?;
    }
    film.add(&stage, &game, LAST_PAUSE)?;
    Ok(film.encoder.into_inner()?)
}

struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    /// What the frames so far add up to.
    shown: Picture,
    studio: Studio,
}

impl Film {
    fn new(width: u16, height: u16, studio: Studio) -> Result<Self> {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            studio,
            shown: Picture::new(width, height),
        })
    }

    /// Adds a frame, which holds only the part of the picture that has changed.
    fn add(&mut self, stage: &Stage, game: &Game, time: Duration) -> Result<()> {
        let mut picture = Picture::new(self.shown.width(), self.shown.height());
        self.studio.draw(
            stage.board(game.position(), Marks::default()),
            game,
            &mut picture,
        );
        let part = difference(&self.shown, &picture).unwrap_or(Rect::new(0, 0, 1, 1));
        self.encoder.write_frame(&gif::Frame {
            left: part.x as u16,
            top: part.y as u16,
            delay: (time.as_millis() / 10) as u16,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_rgb_speed(
                part.width as u16,
                part.height as u16,
                &picture.rgb(part),
                10,
            )
        })?;
        self.shown = picture;
        Ok(())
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
    let (left, right) = (
        columns.clone().find(differs)?,
        columns.clone().rfind(differs)?,
    );
    let (top, bottom) = (*rows.first()?, *rows.last()?);
    Some(Rect::new(left, top, right - left + 1, bottom - top + 1))
}
