//! A* beside that of `pathfinding` and of `soukoban`, on the same walks.

mod boards;

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use rand::RngExt;
use sokoban_path::{Direction, Searcher, Size, Square, astar};

/// A grid, and pairs of its open squares to walk between.
struct Grid {
    size: Size,
    open: Vec<bool>,
    trips: Vec<[Square; 2]>,
}

impl Grid {
    fn new(size: Size, open: Vec<bool>, trips: usize) -> Self {
        let mut rng = boards::seeded();
        let squares = size.squares().zip(&open);
        let floor: Vec<_> = squares.filter_map(|(s, open)| open.then_some(s)).collect();
        let mut anywhere = || floor[rng.random_range(0..floor.len())];
        let trips = (0..trips).map(|_| [anywhere(), anywhere()]).collect();
        Self { size, open, trips }
    }

    fn is_open(&self, square: Square) -> bool {
        self.size
            .index(square)
            .is_some_and(|index| self.open[index])
    }
}

fn by_astar(grid: &Grid, [start, goal]: [Square; 2]) -> Option<usize> {
    Some(astar(grid.size, start, goal, |square| grid.is_open(square))?.len())
}

fn by_pathfinding(grid: &Grid, [start, goal]: [Square; 2]) -> Option<usize> {
    let steps = |&square: &Square| {
        (Direction::ALL.into_iter())
            .filter_map(move |direction| grid.size.neighbour(square, direction))
            .filter(|next| grid.is_open(*next))
            .map(|next| (next, 1))
    };
    let found = pathfinding::prelude::astar(&start, steps, |s| s.distance(goal), |s| *s == goal);
    Some(found?.0.len() - 1)
}

fn by_soukoban(grid: &Grid, trip: [Square; 2]) -> Option<usize> {
    let [start, goal] = trip.map(boards::vector);
    let found = soukoban::path_finding::find_path(start, goal, |place| {
        grid.is_open(Square::new(place.x as u16, place.y as u16))
    });
    Some(found?.len() - 1)
}

fn total(grids: &[Grid], mut length: impl FnMut(&Grid, [Square; 2]) -> Option<usize>) -> usize {
    let trips = grids
        .iter()
        .flat_map(|grid| grid.trips.iter().map(move |trip| (grid, *trip)));
    trips
        .filter_map(|(grid, trip)| length(grid, black_box(trip)))
        .sum()
}

fn compare(c: &mut Criterion, name: &str, grids: &[Grid]) {
    assert_eq!(total(grids, by_astar), total(grids, by_pathfinding));
    assert_eq!(total(grids, by_astar), total(grids, by_soukoban));

    let mut searcher = Searcher::new();
    let mut by_searcher = |grid: &Grid, [start, goal]: [Square; 2]| {
        Some((searcher.find(grid.size, start, goal, |square| grid.is_open(square))?).len())
    };
    c.benchmark_group(format!("walk/{name}"))
        .sample_size(10)
        .bench_function("astar", |b| b.iter(|| total(grids, by_astar)))
        .bench_function("searcher", |b| b.iter(|| total(grids, &mut by_searcher)))
        .bench_function("pathfinding", |b| b.iter(|| total(grids, by_pathfinding)))
        .bench_function("soukoban", |b| b.iter(|| total(grids, by_soukoban)));
}

fn walks(c: &mut Criterion) {
    if let Some(levels) = boards::xsokoban() {
        let grid = |level: &sokoban_core::Level| {
            let open = level.size().squares().map(|square| level.is_floor(square));
            Grid::new(level.size(), open.collect(), 20)
        };
        compare(c, "xsokoban", &levels.iter().map(grid).collect::<Vec<_>>());
    }
    for (side, trips) in [(100, 100), (1000, 8)] {
        for (kind, open) in [
            ("empty", boards::room(side, 0)),
            ("cluttered", boards::room(side, 20)),
            ("maze", boards::maze(side)),
        ] {
            let grid = Grid::new(Size::new(side, side), open, trips);
            compare(c, &format!("{kind} {side}"), &[grid]);
        }
    }
}

criterion_group!(benches, walks);
criterion_main!(benches);
