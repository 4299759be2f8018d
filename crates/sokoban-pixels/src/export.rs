//! Pictures of a level in files, made with no display.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use sokoban_core::Game;
use sokoban_desktop::Arguments;
use sokoban_format::parse_moves;
use sokoban_render::Renderer;
use sokoban_store::{Disk, Storage};

/// Writes the level that `arguments` name to `out`, whose extension says how.
pub fn write(
    arguments: &Arguments,
    moves: Option<&str>,
    renderer: &mut Renderer,
    out: &Path,
) -> Result<()> {
    let extension = out.extension().unwrap_or_default().to_ascii_lowercase();
    let is_film = match extension.to_str() {
        Some("png") => false,
        Some("gif") => true,
        _ => bail!(
            "{} names no kind of picture: end it in .png or .gif",
            out.display()
        ),
    };
    let place = arguments.place()?;
    let mut game = Game::new(place.level().clone());
    if let Some(text) = moves {
        let moves = parse_moves(text).map_err(|error| anyhow!("--moves: {}", error.kind()))?;
        game.play(&moves).context("--moves")?;
    } else if is_film {
        let solution = place.stored_solution();
        game.play(solution.context("the level has no stored solution: give one with --moves")?)?;
    }
    let file = match is_film {
        true => renderer.film(game, place.look())?,
        false => renderer.still(&game, place.look()).to_png()?,
    };
    Ok(Disk.write(out, &file)?)
}
