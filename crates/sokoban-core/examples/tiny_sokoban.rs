//! A whole Sokoban: type moves such as `rru` and press Enter. `z` undoes, `y` redoes, `x` restarts.

use std::error::Error;
use std::io::{Write, stdin, stdout};

use sokoban_core::{Game, Move};

const LEVEL: &str = "\
#######
#   . #
#@$$  #
#   . #
#######";

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(LEVEL.parse()?);
    let mut out = stdout();
    writeln!(out, "{}\nType l, u, r or d to move.", game.position())?;

    for line in stdin().lines() {
        for letter in line?.chars() {
            match (letter, Move::from_char(letter)) {
                (_, Some(step)) => {
                    if let Err(blocked) = game.step(step.direction()) {
                        writeln!(out, "Not {}: {blocked}.", step.direction())?;
                    }
                }
                ('z', _) => _ = game.undo(),
                ('y', _) => _ = game.redo(),
                ('x', _) => game.restart(),
                _ => {}
            }
        }
        writeln!(out, "{}\n{} moves/pushes", game.position(), game.score())?;
        if game.is_won() {
            writeln!(out, "Won!")?;
            break;
        }
    }
    Ok(())
}
