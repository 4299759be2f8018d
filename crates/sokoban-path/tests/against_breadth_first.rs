//! Every answer is compared with that of a plain breadth-first search, on seeded random boards.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_core::{Board, Level, Metric, Position, Score, Tile};
use sokoban_path::*;

fn distances(size: Size, start: Square, open: impl Fn(Square) -> bool) -> BTreeMap<Square, usize> {
    let mut found = BTreeMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(square) = queue.pop_front() {
        for next in Direction::ALL
            .iter()
            .filter_map(|d| size.neighbour(square, *d))
        {
            if open(next) && !found.contains_key(&next) {
                found.insert(next, found[&square] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

/// The best score for taking the box on `from` to each square, found by playing every move.
fn best_scores(start: &Position, from: Square, metric: Metric) -> BTreeMap<Square, Score> {
    let size = start.level().size();
    let (mut best, mut seen) = (BTreeMap::new(), HashSet::new());
    let mut queue = BTreeSet::from([(0, 0, start.player(), from)]);
    let in_order = |a, b| {
        if metric == Metric::Pushes {
            (a, b)
        } else {
            (b, a)
        }
    };
    while let Some((first, second, player, pushed)) = queue.pop_first() {
        let (pushes, moves) = in_order(first, second);
        if !seen.insert((player, pushed)) {
            continue;
        }
        best.entry(pushed).or_insert(Score::new(moves, pushes));
        for direction in Direction::ALL {
            let step = |s| {
                size.neighbour(s, direction)
                    .filter(|s| *s == from || start.is_free(*s))
            };
            queue.extend(match step(player) {
                Some(next) if next == pushed => {
                    step(next).map(|to| (first + 1, second + 1, next, to))
                }
                next => {
                    let (first, second) = in_order(pushes, moves + 1);
                    next.map(|next| (first, second, next, pushed))
                }
            });
        }
    }
    best
}

/// Levels with no outer wall, so that the edge of the board is tried too.
fn random_positions(count: usize) -> impl Iterator<Item = Position> {
    positions_up_to(10, 8).take(count)
}

fn positions_up_to(width: usize, height: usize) -> impl Iterator<Item = Position> {
    let mut rng = Pcg64::seed_from_u64(1);
    let candidates = std::iter::repeat_with(move || {
        let (width, height) = (rng.random_range(2..=width), rng.random_range(2..=height));
        let walls = rng.random_range(5..35);
        let mut tile = || match rng.random_range(0..100) {
            roll if roll < walls => Tile::Wall,
            94.. => Tile::BoxOnGoal,
            _ => Tile::Floor,
        };
        let mut tiles: Vec<Tile> = (0..width * height).map(|_| tile()).collect();
        tiles[rng.random_range(0..width * height)] = Tile::Player;
        let rows: Vec<_> = tiles.chunks(width).collect();
        Level::new(&Board::from_rows(&rows).unwrap()).ok()
    });
    candidates.flatten().map(|level| level.start())
}

#[test]
fn astar_finds_a_shortest_walk_whenever_there_is_one() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut searcher = Searcher::new();
    let (mut found, mut not_found) = (0, 0);
    for _ in 0..200 {
        let size = Size::new(rng.random_range(1..16), rng.random_range(1..16));
        let walls = rng.random_range(0..45);
        let open: Vec<bool> = size
            .squares()
            .map(|_| rng.random_range(0..100) >= walls)
            .collect();
        let is_open = |square| open[size.index(square).expect("a square on the grid")];
        let start = size
            .squares()
            .nth(rng.random_range(0..size.area()))
            .unwrap();
        let expected = distances(size, start, is_open);

        for goal in size.squares() {
            let walk = astar(size, start, goal, is_open);
            assert_eq!(walk.as_ref().map(Vec::len), expected.get(&goal).copied());
            assert_eq!(searcher.find(size, start, goal, is_open), walk.as_deref());
            let Some(walk) = walk else {
                not_found += 1;
                continue;
            };
            let step = |here, way| size.neighbour(here, way).filter(|next| is_open(*next));
            assert_eq!(walk.into_iter().try_fold(start, step), Some(goal));
            found += 1;
        }
    }
    assert!(found > 1000 && not_found > 1000);
}

#[test]
fn the_player_walks_to_the_reachable_squares_and_no_others() {
    for position in random_positions(200) {
        let size = position.level().size();
        let expected = distances(size, position.player(), |square| position.is_free(square));
        let found = reachable(&position);
        assert!(found.iter().eq(expected.keys().copied()), "{position:?}");
        assert_eq!(found.len(), expected.len());
        for square in size.squares() {
            assert_eq!(found.contains(square), expected.contains_key(&square));
            let length = walk(&position, square).map(|walk| walk.len());
            assert_eq!(length, expected.get(&square).copied());
        }
    }
}

#[test]
fn a_box_takes_the_fewest_pushes_or_the_fewest_moves() {
    let mut routes = 0;
    for start in random_positions(400) {
        for from in start.boxes() {
            let [by_moves, best] = Metric::ALL.map(|metric| best_scores(&start, from, metric));
            let destinations = box_destinations(&start, from);
            let expected = best.keys().copied().filter(|to| *to != from);
            assert!(destinations.iter().eq(expected), "{from} in {start:?}");
            assert_eq!(destinations.is_empty(), best.len() == 1);

            for to in start.level().size().squares() {
                let quickest = box_route_by_moves(&start, from, to);
                assert_eq!(
                    quickest.as_ref().map(|route| route.score()),
                    by_moves.get(&to).copied()
                );
                let mut end = start.clone();
                assert!(
                    quickest
                        .into_iter()
                        .flatten()
                        .all(|step| end.step(step.direction()) == Ok(step))
                );
                let route = box_route(&start, from, to);
                let score = route.as_ref().map(|route| route.score());
                assert_eq!(score, best.get(&to).copied(), "{from} to {to} in {start:?}");
                let Some(route) = route else { continue };
                let mut end = start.clone();
                for step in route {
                    assert_eq!(end.step(step.direction()), Ok(step));
                }
                assert!(
                    start
                        .boxes()
                        .all(|s| end.has_box(if s == from { to } else { s }))
                );
                routes += 1;
            }
        }
    }
    assert!(routes > 3000);
}

/// Routes are found square by square, and destinations on bit-boards of several sizes.
#[test]
fn a_box_has_a_route_to_its_destinations_on_boards_of_any_shape() {
    let mut rng = Pcg64::seed_from_u64(3);
    let shapes = [(22, 20), (33, 33), (66, 6), (4, 70)];
    for start in shapes
        .into_iter()
        .flat_map(|(w, h)| positions_up_to(w, h).take(150))
    {
        let floor: Vec<_> = start.level().floor().collect();
        for from in start.boxes().take(2) {
            let destinations = box_destinations(&start, from);
            for to in (0..12).map(|_| floor[rng.random_range(0..floor.len())]) {
                let has_route = to != from && box_route(&start, from, to).is_some();
                assert_eq!(
                    destinations.contains(to),
                    has_route,
                    "{from} to {to} in {start:?}"
                );
            }
        }
    }
}

#[test]
fn squares_off_the_board_are_not_found() {
    let start = "#@$ .#".parse::<Level>().unwrap().start();
    let (size, inside) = (start.level().size(), Square::new(2, 0));
    for outside in [
        Square::new(6, 0),
        Square::new(0, 1),
        Square::new(u16::MAX, u16::MAX),
    ] {
        assert_eq!(astar(size, inside, outside, |_| true), None);
        assert_eq!(astar(size, outside, inside, |_| true), None);
        assert_eq!(astar(size, outside, outside, |_| true), None);
        assert_eq!(walk(&start, outside), None);
        assert_eq!(box_route(&start, inside, outside), None);
        assert_eq!(box_route(&start, outside, outside), None);
        assert!(box_destinations(&start, outside).is_empty());
        assert!(!reachable(&start).contains(outside));
    }
}

#[test]
fn a_square_with_no_box_has_no_route() {
    let start = "#@  $.#".parse::<Level>().unwrap().start();
    let (empty, next) = (Square::new(2, 0), Square::new(3, 0));
    assert_eq!(box_route(&start, empty, next), None);
    assert_eq!(box_destinations(&start, empty), SquareSet::default());
}

#[test]
fn a_grid_may_be_as_wide_as_a_size_allows() {
    let (size, end) = (Size::new(u16::MAX, 2), Square::new(u16::MAX - 1, 0));
    let walk = astar(size, end, Square::new(0, 0), |square| {
        square != Square::new(u16::MAX - 2, 0)
    });
    assert_eq!(walk.map(|walk| walk.len()), Some(usize::from(u16::MAX) + 1));
}

/// The best score for pulling the box on `from` to each square, found by playing every move.
fn best_pulls(game: &ReverseGame, from: Square) -> BTreeMap<Square, Score> {
    let (start, size) = (game.position(), game.level().size());
    let may_begin = |at: &Square| *at == start.player() || (game.can_jump() && start.is_free(*at));
    let mut queue =
        BTreeSet::from_iter(size.squares().filter(may_begin).map(|at| (0, 0, at, from)));
    let (mut best, mut seen) = (BTreeMap::new(), HashSet::new());
    while let Some((pulls, moves, player, pulled)) = queue.pop_first() {
        if !seen.insert((player, pulled)) {
            continue;
        }
        best.entry(pulled).or_insert(Score::new(moves, pulls));
        for direction in Direction::ALL {
            let is_open = |s: &Square| *s != pulled && (*s == from || start.is_free(*s));
            if let Some(next) = size.neighbour(player, direction).filter(is_open) {
                queue.insert((pulls, moves + 1, next, pulled));
                if size.neighbour(player, direction.opposite()) == Some(pulled) {
                    queue.insert((pulls + 1, moves + 1, next, player));
                }
            }
        }
    }
    best
}

/// Each game as it starts, and after a pull, when the player can no longer jump.
fn random_reverse_games(count: usize) -> impl Iterator<Item = ReverseGame> {
    random_positions(count).flat_map(|start| {
        let mut game = ReverseGame::new(start.level().clone());
        let fresh = game.clone();
        let pulled = game.position().pulls().first().map(|pull| {
            game.step(ReverseMove::Jump(pull.to())).unwrap();
            game.step(ReverseMove::Pull(pull.direction())).unwrap();
            game
        });
        pulled.into_iter().chain([fresh])
    })
}

fn after(game: &ReverseGame, steps: Vec<ReverseMove>) -> ReverseGame {
    let mut game = game.clone();
    steps
        .into_iter()
        .for_each(|step| _ = game.step(step).unwrap());
    game
}

#[test]
fn a_box_takes_the_fewest_pulls_and_then_the_fewest_moves() {
    let mut routes = 0;
    for game in random_reverse_games(150) {
        for from in game.position().boxes() {
            let best = best_pulls(&game, from);
            let expected = best.keys().copied().filter(|to| *to != from);
            assert!(
                pull_destinations(&game, from).iter().eq(expected),
                "{from} in {game:?}"
            );
            for to in game.level().size().squares() {
                let end = pull_route(&game, from, to).map(|route| after(&game, route));
                let score = end.as_ref().map(|end| {
                    assert!(end.position().has_box(to));
                    let (before, after) = (game.score(), end.score());
                    Score::new(
                        after.moves() - before.moves(),
                        after.pushes() - before.pushes(),
                    )
                });
                assert_eq!(score, best.get(&to).copied(), "{from} to {to} in {game:?}");
                routes += usize::from(score.is_some());
            }
        }
    }
    assert!(routes > 2000);
}

#[test]
fn a_reverse_player_gets_to_the_reachable_squares_and_no_others() {
    for game in random_reverse_games(50) {
        let found = reverse_reachable(&game);
        for to in game.level().size().squares() {
            let end = reverse_walk(&game, to).map(|walk| after(&game, walk).position().player());
            assert_eq!(end, found.contains(to).then_some(to));
        }
    }
}
