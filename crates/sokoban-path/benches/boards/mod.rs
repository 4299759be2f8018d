//! The boards that both benchmarks search.

use std::{env, fs, path::Path};

use rand::RngExt;
use rand_pcg::Pcg64;
use sokoban_core::{Direction, Level, Size, Square};
use sokoban_format::{Collection, Entry};
use soukoban::Vector2;

pub fn seeded() -> Pcg64 {
    rand::SeedableRng::seed_from_u64(1)
}

/// The square as `soukoban` takes it.
pub fn vector(square: Square) -> Vector2<i32> {
    Vector2::new(square.x().into(), square.y().into())
}

/// The 90 levels, if SOKOBAN_SHARED says where they are.
pub fn xsokoban() -> Option<Vec<Level>> {
    let path = Path::new(&env::var_os("SOKOBAN_SHARED")?).join("levels/XSokoban_90.xsb");
    let collection = Collection::from_bytes(&fs::read(path).unwrap()).unwrap();
    let levels = collection.entries().iter().flat_map(Entry::level);
    Some(levels.cloned().collect())
}

/// Which squares of a square grid are open, in reading order. The rim is always wall.
pub fn room(side: u16, percent_walls: u32) -> Vec<bool> {
    let mut rng = seeded();
    let is_inner = |place| (1..side - 1).contains(&place);
    (Size::new(side, side).squares())
        .map(|s| is_inner(s.x()) && is_inner(s.y()) && rng.random_range(0..100) >= percent_walls)
        .collect()
}

/// The same for a maze with one way between any two squares.
pub fn maze(side: u16) -> Vec<bool> {
    let (size, mut rng) = (Size::new(side, side), seeded());
    let index = |square| size.index(square).unwrap();
    let mut open = vec![false; size.area()];
    let mut trail = vec![Square::new(1, 1)];
    while let Some(&here) = trail.last() {
        open[index(here)] = true;
        let passage = |direction| {
            let door = size.neighbour(here, direction)?;
            let cell = size.neighbour(door, direction)?;
            size.neighbour(cell, direction)?;
            (!open[index(cell)]).then_some((door, cell))
        };
        let passages: Vec<_> = Direction::ALL.into_iter().filter_map(passage).collect();
        if passages.is_empty() {
            trail.pop();
        } else {
            let (door, cell) = passages[rng.random_range(0..passages.len())];
            open[index(door)] = true;
            trail.push(cell);
        }
    }
    open
}
