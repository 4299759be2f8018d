//! Moves from the command line: `--moves` and `--moves-file`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use sokoban_core::Moves;
use sokoban_format::{decode, parse_dep_moves, parse_moves};

use crate::source::{Source, read_input};
use crate::streams::STANDARD_STREAM;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct GivenMoves {
    /// Use these moves instead of the stored ones
    #[arg(long, value_name = "LURD")]
    moves: Option<String>,

    /// Use the moves in this file, or - for standard input
    #[arg(long, value_name = "FILE")]
    moves_file: Option<PathBuf>,
}

impl GivenMoves {
    /// The moves, if any were given. They are for one level, so `source` must hold no more.
    /// `levels` counts them, and is called only then.
    pub fn read(&self, source: &Source, levels: impl FnOnce() -> usize) -> Result<Option<Moves>> {
        let moves = match (&self.moves, &self.moves_file) {
            (None, None) => return Ok(None),
            (Some(text), _) if text.trim().is_empty() => Moves::new(),
            (Some(text), _) => {
                parse_moves(text).map_err(|error| anyhow!("--moves: {}", error.kind()))?
            }
            (None, Some(path)) => {
                ensure!(
                    !(source.is_standard_input() && path == Path::new(STANDARD_STREAM)),
                    "the levels and the moves cannot both come from standard input"
                );
                read_file(path)?
            }
        };
        let levels = levels();
        ensure!(
            levels == 1,
            "there are {levels} levels in {source}: say with --level which the moves are for"
        );
        Ok(Some(moves))
    }
}

fn read_file(path: &Path) -> Result<Moves> {
    let bytes = read_input(path)?;
    // Moves of only `d` and `u` fit both alphabets, and there the extension decides.
    let is_dep = sokoban_store::has_extension(path, &["dep"]);
    let moves = decode(&bytes).and_then(|text| match is_dep.then(|| parse_dep_moves(&text)) {
        Some(Ok(moves)) => Ok(moves),
        _ => parse_moves(&text),
    });
    moves.map_err(|error| anyhow!("{}", error.in_file(path.display())))
}
