//! Where a box can go, and its route, beside `soukoban` and on large boards.

mod boards;

use criterion::{Bencher, Criterion, criterion_group, criterion_main};
use sokoban_core::{Board, Level, Position, Square, Tile};
use sokoban_path::{box_destinations, box_route};
use soukoban::path_finding::{compute_box_waypoints, construct_box_path, construct_player_path};
use soukoban::{map::Map, solver::Strategy};

/// A box that can move, and the furthest square that it can be taken to.
struct Drag {
    position: Position,
    map: Map,
    from: Square,
    to: Square,
}

fn drags(level: &Level) -> Vec<Drag> {
    let position = level.start();
    let drag = |from: Square| {
        let to = (box_destinations(&position, from).iter()).max_by_key(|to| to.distance(from))?;
        let (position, map) = (position.clone(), level.to_string().parse().unwrap());
        Some(Drag {
            position,
            map,
            from,
            to,
        })
    };
    position.boxes().filter_map(drag).collect()
}

fn our_destinations(drag: &Drag) -> usize {
    box_destinations(&drag.position, drag.from).len()
}

fn our_route(drag: &Drag) -> usize {
    box_route(&drag.position, drag.from, drag.to)
        .unwrap()
        .score()
        .pushes()
}

fn their_destinations(drag: &Drag) -> usize {
    compute_box_waypoints(&drag.map, boards::vector(drag.from), Strategy::PushOptimal)
        .0
        .len()
}

/// It minimises pushes or moves, where ours minimises one and then the other.
fn their_route(drag: &Drag, strategy: Strategy) -> usize {
    let (from, to) = (boards::vector(drag.from), boards::vector(drag.to));
    let (waypoints, costs) = compute_box_waypoints(&drag.map, from, strategy);
    let arrivals = costs.iter().filter(|(end, _)| end.position == to);
    let (end, _) = arrivals.min_by_key(|(_, cost)| **cost).unwrap();
    let path = construct_box_path(*end, &waypoints);
    std::hint::black_box(construct_player_path(
        &drag.map,
        drag.map.player_position(),
        &path,
    ));
    path.len() - 1
}

fn total(drags: &[Drag], measure: fn(&Drag) -> usize) -> usize {
    drags.iter().map(measure).sum()
}

fn timed(drags: &[Drag], measure: fn(&Drag) -> usize) -> impl FnMut(&mut Bencher) {
    move |bencher| bencher.iter(|| total(drags, measure))
}

fn on_xsokoban(c: &mut Criterion) {
    let Some(levels) = boards::xsokoban() else {
        return;
    };
    let drags: Vec<_> = levels.iter().flat_map(drags).collect();
    let by_pushes = |drag: &Drag| their_route(drag, Strategy::PushOptimal);
    let by_moves = |drag: &Drag| their_route(drag, Strategy::MoveOptimal);
    assert_eq!(total(&drags, our_route), total(&drags, by_pushes));
    c.benchmark_group(format!("box/xsokoban, {} boxes", drags.len()))
        .bench_function("destinations", timed(&drags, our_destinations))
        .bench_function(
            "destinations by soukoban",
            timed(&drags, their_destinations),
        )
        .bench_function("route", timed(&drags, our_route))
        .bench_function("route by soukoban, pushes", timed(&drags, by_pushes))
        .bench_function("route by soukoban, moves", timed(&drags, by_moves));
}

fn on_large_boards(c: &mut Criterion) {
    const SIDE: usize = 100;
    let either = |a: Vec<bool>, b: Vec<bool>| a.iter().zip(b).map(|(a, b)| *a || b).collect();
    for (kind, open) in [
        ("empty", boards::room(SIDE as u16, 0)),
        ("cluttered", boards::room(SIDE as u16, 20)),
        (
            "maze with loops",
            either(boards::maze(SIDE as u16), boards::room(SIDE as u16, 60)),
        ),
    ] {
        let tile = |open: &bool| if *open { Tile::Floor } else { Tile::Wall };
        let row = |row: &[bool]| row.iter().map(tile).collect::<Vec<_>>();
        let mut rows: Vec<_> = open.chunks(SIDE).map(row).collect();
        for row in &mut rows[1..6] {
            row[1..6].fill(Tile::Floor);
        }
        (rows[2][2], rows[3][3]) = (Tile::Player, Tile::BoxOnGoal);
        let drags = drags(&Level::new(&Board::from_rows(&rows).unwrap()).unwrap());
        assert!(drags[0].to.distance(drags[0].from) > SIDE as u32);
        c.benchmark_group(format!("box/{kind} {SIDE}"))
            .bench_function("destinations", timed(&drags, our_destinations))
            .bench_function("route", timed(&drags, our_route));
    }
}

criterion_group!(benches, on_xsokoban, on_large_boards);
criterion_main!(benches);
