//! Seeded small positions, and the truth about them by a search that knows only the rules.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sokoban_core::{Direction, Level, Metric, Position, Square};

/// A small random level. Some start solved, and many have boxes on goals.
pub fn random_position(seed: u64) -> Position {
    let rng = &mut Pcg32::seed_from_u64(seed);
    loop {
        let (width, height) = (rng.random_range(3..=6), rng.random_range(3..=5));
        let mut tiles = vec![' '; width * height];
        let mut places: Vec<usize> = (0..tiles.len()).collect();
        places.shuffle(rng);
        let (walls, floor) = places.split_at(rng.random_range(0..=tiles.len() / 4));
        walls.iter().for_each(|wall| tiles[*wall] = '#');
        floor[1..=rng.random_range(1..=4)]
            .iter()
            .for_each(|goal| tiles[*goal] = '*');
        tiles[floor[0]] = '@';
        let edge = "#".repeat(width + 2);
        let rows = tiles
            .chunks(width)
            .map(|row| format!("#{}#\n", String::from_iter(row)));
        if let Ok(level) = format!("{edge}\n{}{edge}", String::from_iter(rows)).parse::<Level>() {
            return scramble(&level, rng);
        }
    }
}

/// Pulls boxes off their goals, which keeps the level winnable, and then may push at random.
fn scramble(level: &Level, rng: &mut Pcg32) -> Position {
    let mut player = level.start().player();
    let mut boxes: Vec<Square> = level.goals().collect();
    let is_free = |boxes: &[Square], square| level.is_floor(square) && !boxes.contains(&square);
    for _ in 0..[0, 30, 200, 200, 600, 600][rng.random_range(0..6)] {
        let direction = Direction::ALL[rng.random_range(0..4)];
        let next = level.size().neighbour(player, direction);
        if let Some(next) = next.filter(|next| is_free(&boxes, *next)) {
            let behind = level.size().neighbour(player, direction.opposite());
            if let Some(pulled) = boxes.iter_mut().find(|square| Some(**square) == behind) {
                *pulled = player;
            }
            player = next;
        }
    }
    if rng.random_bool(0.3) {
        let free: Vec<_> = level
            .floor()
            .filter(|square| is_free(&boxes, *square))
            .collect();
        player = free[rng.random_range(0..free.len())];
    }
    let mut position = Position::new(level, player, boxes).unwrap();
    for _ in 0..[0, 0, 4, 12][rng.random_range(0..4)] {
        position.step(Direction::ALL[rng.random_range(0..4)]).ok();
    }
    position
}

/// The fewest moves or pushes that win, if any do.
pub fn fewest(start: &Position, metric: Metric) -> Option<usize> {
    let mut reached = vec![(start.clone(), false)];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((cost, index))) = queue.pop() {
        let (position, has_pushed) = reached[index].clone();
        if has_pushed && position.is_solved() {
            return Some(cost);
        }
        let bit = |square: Square| 1_u64 << (square.y() * 8 + square.x());
        if !seen.insert((
            position.boxes().map(bit).sum::<u64>(),
            position.player(),
            has_pushed,
        )) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            if let Ok(step) = next.step(direction) {
                let counts = metric == Metric::Moves || step.is_push();
                queue.push(Reverse((cost + usize::from(counts), reached.len())));
                reached.push((next, has_pushed || step.is_push()));
            }
        }
    }
    None
}
