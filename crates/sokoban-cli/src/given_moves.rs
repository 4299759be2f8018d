//! Moves from the command line: `--moves` and `--moves-file`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use sokoban_core::Moves;
use sokoban_format::{MAX_FILE_BYTES, decode, parse_dep_moves, parse_moves};

use crate::source::{STANDARD_STREAM, Selection, Source};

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
    /// The moves, if any were given. They are for one level, so `selection` must hold no more.
    pub fn read(&self, source: &Source, selection: &Selection) -> Result<Option<Moves>> {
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
        let levels = selection.items.len();
        ensure!(
            levels == 1,
            "there are {levels} levels in {source}: say with --level which the moves are for"
        );
        Ok(Some(moves))
    }
}

fn read_file(path: &Path) -> Result<Moves> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for `decode` to refuse it.
    let mut fill =
        |from: &mut dyn Read| from.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    if path == Path::new(STANDARD_STREAM) {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    }
    .with_context(|| format!("cannot read {}", path.display()))?;

    // Moves of only `d` and `u` fit both alphabets, and there the extension decides.
    let is_dep = path
        .extension()
        .is_some_and(|e| e.eq_ignore_ascii_case("dep"));
    let moves = decode(&bytes).and_then(|text| match is_dep.then(|| parse_dep_moves(&text)) {
        Some(Ok(moves)) => Ok(moves),
        _ => parse_moves(&text),
    });
    moves.map_err(|error| anyhow!("{}", error.in_file(path.display())))
}
