//! Pictures of a level in files, made with no display.

mod film;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use sokoban_app::Place;
use sokoban_app::view::{BoardView, Look};
use sokoban_core::{Game, Moves, Size};
use sokoban_desktop::Arguments;
use sokoban_format::parse_moves;
use sokoban_store::Theme;
use sokoban_store::{Disk, Storage};

use crate::Picture;
use crate::art::TILES;
use crate::render::{Boards, Mood};
use crate::skin::Skin;

const GREATEST_TILE: i32 = 64;
/// A picture's longer side, unless the board is too large for that.
const STILL_SIDE: i32 = 1280;

/// How the level is to be drawn.
struct Studio {
    boards: Boards,
    look: Look,
}

/// Writes the level that `arguments` name to `out`, whose extension says how.
pub fn write(
    arguments: &Arguments,
    moves: Option<&str>,
    skin: Option<&Path>,
    out: &Path,
) -> Result<()> {
    let extension = out.extension().unwrap_or_default().to_ascii_lowercase();
    let prepare = || -> Result<(Place, Studio)> {
        let (place, skin) = (arguments.place()?, skin.map(Skin::read).transpose()?);
        let (boards, look) = (Boards::new(Theme::Default, skin), place.look());
        Ok((place, Studio { boards, look }))
    };
    let file = match extension.to_str() {
        Some("png") => {
            let (place, mut studio) = prepare()?;
            still(&game_after(&place, moves)?, &mut studio)?
        }
        Some("gif") => {
            let (place, studio) = prepare()?;
            let game = match moves {
                Some(_) => game_after(&place, moves)?,
                None => solved_game(&place)?,
            };
            film::shoot(game, studio)?
        }
        _ => bail!(
            "{} names no kind of picture: end it in .png or .gif",
            out.display()
        ),
    };
    Ok(Disk.write(out, &file)?)
}

fn game_after(place: &Place, moves: Option<&str>) -> Result<Game> {
    let moves = match moves {
        Some(text) => parse_moves(text).map_err(|error| anyhow!("--moves: {}", error.kind()))?,
        None => Moves::new(),
    };
    let mut game = Game::new(place.level().clone());
    game.play(&moves)
        .map_err(|illegal| anyhow!("--moves: {illegal}"))?;
    Ok(game)
}

fn solved_game(place: &Place) -> Result<Game> {
    let solution = place.stored_solution();
    let mut game = Game::new(place.level().clone());
    game.play(solution.context("the level has no stored solution: give one with --moves")?)?;
    Ok(game)
}

fn still(game: &Game, studio: &mut Studio) -> Result<Vec<u8>> {
    let size = game.level().size();
    let tile = tile_for(size, STILL_SIDE);
    let mut picture = Picture::new(
        with_margin(size.width(), tile),
        with_margin(size.height(), tile),
    );
    studio.draw(
        BoardView::still(game.position(), picture.area(), tile),
        game,
        &mut picture,
    );
    Ok(picture.to_png()?)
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

impl Studio {
    fn draw(&mut self, board: BoardView, game: &Game, picture: &mut Picture) {
        let (board, area) = (board.in_look(self.look), picture.area());
        let mood = if game.is_won() {
            Mood::Cheering
        } else {
            Mood::Working
        };
        let mut canvas = picture.canvas();
        canvas.fill(area, self.boards.art(self.look).palette.void);
        self.boards.draw_background(&mut canvas, &board);
        self.boards.draw(&mut canvas, &board, mood);
    }
}
