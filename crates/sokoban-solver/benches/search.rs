//! The hot loops: each search runs for a fixed amount of work, so its time is its speed.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use sokoban_core::{Level, Metric};
use sokoban_solver::{Deadlocks, Options, optimize, solve};

const SMALL: &str = "\
#######
#  .  #
# $#$ #
# .@  #
#######";

const WAREHOUSE: &str = "\
###################
#....#    #       #
#....# $  # $ # $ #
#....   $    $    #
#       # #$  # $ #
#    #  # #  $  # #
###### $    #  $$ #
    #     $    @  #
    #             #
    ###############";

fn level(text: &str) -> Level {
    text.parse().expect("the board is a level")
}

fn solving(c: &mut Criterion) {
    let (small, warehouse) = (level(SMALL).start(), level(WAREHOUSE).start());
    let options = Options::new();
    c.bench_function("solve a small level", |b| {
        b.iter(|| solve(black_box(&small), &options));
    });
    c.bench_function("solve a warehouse", |b| {
        b.iter(|| solve(black_box(&warehouse), &options));
    });
    for metric in Metric::ALL {
        let options = Options::new().optimal(metric).work_limit(200_000);
        c.bench_function(&format!("search for the fewest {metric}"), |b| {
            b.iter(|| solve(black_box(&warehouse), &options));
        });
    }
}

fn optimizing(c: &mut Criterion) {
    let start = level(WAREHOUSE).start();
    let moves = solve(&start, &Options::new())
        .into_solution()
        .expect("the level can be won");
    let options = Options::new().work_limit(500_000);
    c.bench_function("optimize", |b| {
        b.iter(|| optimize(&start, black_box(&moves), Metric::Moves, &options));
    });
}

fn deadlocks(c: &mut Criterion) {
    let level = level(WAREHOUSE);
    let (deadlocks, start) = (Deadlocks::new(&level), level.start());
    c.bench_function("find dead squares", |b| {
        b.iter(|| Deadlocks::new(black_box(&level)));
    });
    c.bench_function("glance at a position", |b| {
        b.iter(|| deadlocks.glance(black_box(&start)));
    });
    c.bench_function("check a position", |b| {
        b.iter(|| deadlocks.check(black_box(&start)));
    });
}

criterion_group!(benches, solving, optimizing, deadlocks);
criterion_main!(benches);
