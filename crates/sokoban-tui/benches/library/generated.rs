//! A seeded library: folders of files of levels, and a record and an attempt for every tenth.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_core::{Level, Moves};

pub const LEVELS_A_FILE: usize = 50;
const FILES_A_FOLDER: usize = 100;
const SYLLABLES: [&str; 16] = [
    "ar", "be", "cor", "den", "el", "fa", "gri", "hol", "is", "ka", "lun", "mer", "o", "pet", "ré",
    "sto",
];

/// With a `seed`, it is another library of the same size: its files differ in length, its folders
/// are nested, a third of its files have no titles, and some have an author for each level.
pub fn write(home: &Path, files: usize, seed: Option<u64>) {
    let mut rng = Pcg64::seed_from_u64(seed.unwrap_or(15));
    for folder in ["records", "attempts"] {
        fs::create_dir_all(home.join(folder)).unwrap();
    }
    let (mut length, mut written) = (LEVELS_A_FILE, 0);
    for file in 0..files {
        let mut folder = home.join(format!("levels/shelf {}", file / FILES_A_FOLDER + 1));
        let (mut has_titles, mut has_authors) = (true, false);
        if seed.is_some() {
            length = match file % 2 {
                0 => rng.random_range(1..LEVELS_A_FILE),
                _ => 2 * LEVELS_A_FILE - length,
            };
            folder.push(format!("box {}/tray {}", file % 5, file % 3));
            (has_titles, has_authors) = (rng.random_ratio(2, 3), rng.random_ratio(1, 4));
        }
        let mut text = format!("Title: {}\nAuthor: {}\n\n", name(&mut rng), name(&mut rng));
        for _ in 0..length {
            let (board, solution) = level(&mut rng);
            if has_titles {
                writeln!(text, "{}", name(&mut rng)).unwrap();
            }
            writeln!(text, "{board}").unwrap();
            if has_authors {
                writeln!(text, "Author: {}", name(&mut rng)).unwrap();
            }
            text.push('\n');
            if written % 4 == 0 {
                write!(text, "Solution\n{solution}\n\n").unwrap();
            }
            if written % 10 == 0 {
                write_win(home, &board, &solution);
            }
            written += 1;
        }
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{file}.sok")), text).unwrap();
    }
}

/// Adds the record of a level that is in no file.
pub fn add_win(home: &Path, seed: u64) {
    let (board, solution) = level(&mut Pcg64::seed_from_u64(!seed));
    write_win(home, &board, &solution);
}

fn name(rng: &mut Pcg64) -> String {
    let mut word = || {
        let syllables = (0..rng.random_range(2..4)).map(|_| *SYLLABLES.choose(rng).unwrap());
        let word: String = syllables.collect();
        word[..1].to_uppercase() + &word[1..]
    };
    format!("{} {}", word(), word())
}

/// A lane for each box, above a cluttered room, and the moves that win.
fn level(rng: &mut Pcg64) -> (String, String) {
    let width = rng.random_range(6..22);
    let (mut rows, mut solution) = (vec!["#".repeat(width)], Vec::new());
    for lane in 0..rng.random_range(1..9) {
        let (player, pushes) = (
            if lane == 0 { '@' } else { ' ' },
            rng.random_range(1..width - 3),
        );
        let goal = format!("{:>pushes$}", '.');
        rows.push(format!("#{player}${goal:<0$}#", width - 4));
        solution.push("R".repeat(pushes) + &"l".repeat(pushes));
    }
    for _ in 0..rng.random_range(3..9) {
        let squares = (3..width).map(|_| if rng.random_ratio(1, 3) { '#' } else { ' ' });
        rows.push(format!("# {}#", String::from_iter(squares)));
    }
    rows.push("#".repeat(width));
    (
        rows.join("\n"),
        solution.join("d").trim_end_matches('l').to_owned(),
    )
}

/// As the game would, but without waiting for the disk.
fn write_win(home: &Path, board: &str, solution: &str) {
    let (level, solution): (Level, Moves) = (board.parse().unwrap(), solution.parse().unwrap());
    let canonical = level.canonical();
    let (board, moves) = (
        canonical.text(),
        canonical.orientation().turn_moves(&solution),
    );
    let record = format!(
        "version = 1\nboard = \"\"\"\n{board}\n\"\"\"\n[unaided]\nby_moves = \"{moves}\"\nby_pushes = \"{moves}\"\n"
    );
    let attempt = format!(
        "version = 1\nmoved_at = 0\nplace = 0\n[line]\nmoves = \"{moves}\"\ngestures = \"\"\nhelped = false\n"
    );
    let name = format!("{}.toml", canonical.fingerprint());
    fs::write(home.join("records").join(&name), record).unwrap();
    fs::write(home.join("attempts").join(&name), attempt).unwrap();
}
