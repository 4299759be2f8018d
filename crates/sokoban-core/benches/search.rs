//! Breadth-first search over pushes, beside the same search on the `soukoban` crate.

use std::collections::{HashSet, VecDeque};
use std::{env, fs, path::Path};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sokoban_core::Level;
use soukoban::path_finding::{compute_area_anchor, compute_reachable_area};
use soukoban::{Vector2, map::Map};

/// A search stops once it has taken this many positions from its queue.
const LIMIT: usize = 2000;

/// The number of positions found.
fn ours(level: &Level) -> usize {
    let mut seen = HashSet::from([level.start().key()]);
    let mut queue = VecDeque::from([level.start()]);
    for _ in 0..LIMIT {
        let Some(mut position) = queue.pop_front() else {
            break;
        };
        for push in position.pushes() {
            let made = position.make_push(push).unwrap();
            if seen.insert(position.key()) {
                queue.push_back(position.clone());
            }
            position.unmake(made).unwrap();
        }
    }
    seen.len()
}

/// It makes and unmakes on one map, and queues only boxes and player, as a map is dear to clone.
fn theirs(start: &Map) -> usize {
    let sorted_boxes = |map: &Map| {
        let mut boxes: Vec<_> = map.box_positions().iter().copied().collect();
        boxes.sort_unstable_by_key(|at| (at.y, at.x));
        boxes
    };
    let area = |map: &Map, player| compute_reachable_area(player, |at| map.is_walkable(at));
    let key = |map: &Map, player| {
        (
            sorted_boxes(map),
            compute_area_anchor(&area(map, player)).unwrap(),
        )
    };

    let mut map = start.clone();
    let first = key(&map, map.player_position());
    let (mut seen, mut queue) = (HashSet::from([first.clone()]), VecDeque::from([first]));
    for _ in 0..LIMIT {
        let Some((boxes, player)) = queue.pop_front() else {
            break;
        };
        let before = sorted_boxes(&map);
        let gone = before.iter().filter(|at| !boxes.contains(at));
        for (from, to) in gone.zip(boxes.iter().filter(|at| !before.contains(at))) {
            map.set_box_position(*from, *to);
        }
        let reachable = area(&map, player);
        for &from in &boxes {
            for way in [(-1, 0), (0, -1), (1, 0), (0, 1)].map(|(x, y)| Vector2::new(x, y)) {
                if reachable.contains(&(from - way)) && map.is_walkable(from + way) {
                    map.set_box_position(from, from + way);
                    let key = key(&map, from);
                    if !seen.contains(&key) {
                        seen.insert(key.clone());
                        queue.push_back(key);
                    }
                    map.set_box_position(from + way, from);
                }
            }
        }
    }
    seen.len()
}

fn search(criterion: &mut Criterion) {
    let Some(shared) = env::var_os("SOKOBAN_SHARED") else {
        return;
    };
    for (name, every) in [("Microban_155", 5), ("XSokoban_90", 15)] {
        let text = fs::read_to_string(Path::new(&shared).join(format!("levels/{name}.xsb")));
        let text = text.unwrap();
        let levels = soukoban::level::Level::load_from_str(&text).step_by(every);
        let maps: Vec<Map> = levels.map(|level| level.unwrap().map().clone()).collect();
        let levels: Vec<Level> = maps
            .iter()
            .map(|map| map.to_string().parse().unwrap())
            .collect();

        let positions: usize = levels.iter().map(ours).sum();
        assert_eq!(positions, maps.iter().map(theirs).sum::<usize>());
        (criterion.benchmark_group(format!("breadth first/{name}")))
            .throughput(Throughput::Elements(positions as u64))
            .sample_size(10)
            .bench_function("sokoban-core", |b| {
                b.iter(|| levels.iter().map(ours).sum::<usize>())
            })
            .bench_function("soukoban", |b| {
                b.iter(|| maps.iter().map(theirs).sum::<usize>())
            });
    }
}

criterion_group!(benches, search);
criterion_main!(benches);
