//! Replaying and undoing a long solution on boards of three sizes, beside the `soukoban` crate.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use sokoban_core::{Direction, Game, Level, Moves};

/// An open room, with a box that the solution takes round and round before it wins.
fn room(side: usize) -> String {
    let row = |start: &str| format!("#{start:width$}#\n", width = side - 2);
    let wall = "#".repeat(side) + "\n";
    [
        wall.clone(),
        row(""),
        row("  ."),
        row(" @$"),
        row("").repeat(side - 5),
        wall,
    ]
    .concat()
}

fn replay_and_undo(criterion: &mut Criterion) {
    let solution: Moves = ("RRRurDDDrdLLLdlUUUlu".repeat(5000) + "drU")
        .parse()
        .unwrap();
    let mut group = criterion.benchmark_group("replay and undo");
    group.throughput(Throughput::Elements(2 * solution.len() as u64));

    for side in [10, 100, 1000] {
        let mut game = Game::new(room(side).parse::<Level>().unwrap());
        group.bench_function(BenchmarkId::new("sokoban-core", side), |bencher| {
            bencher.iter(|| {
                game.play(black_box(&solution)).unwrap();
                assert!(game.is_won());
                while game.undo().is_some() {}
            });
        });

        use soukoban::direction::Direction as Theirs;
        let directions = solution.iter().map(|step| match step.direction() {
            Direction::Left => Theirs::Left,
            Direction::Up => Theirs::Up,
            Direction::Right => Theirs::Right,
            Direction::Down => Theirs::Down,
        });
        let directions: Vec<_> = directions.collect();
        let mut level: soukoban::level::Level = room(side).parse().unwrap();
        group.bench_function(BenchmarkId::new("soukoban", side), |bencher| {
            bencher.iter(|| {
                level
                    .execute_batch(black_box(&directions).iter().copied())
                    .unwrap();
                assert!(level.is_solved());
                while level.undo().is_ok() {}
            });
        });
    }
}

criterion_group!(benches, replay_and_undo);
criterion_main!(benches);
