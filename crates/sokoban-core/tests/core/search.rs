//! Pushes, pulls and keys, against a slow and obvious version of each.

use std::collections::{BTreeSet, HashMap, HashSet};

use proptest::prelude::*;
use sokoban_core::{Blocked, Direction, Level, Position, Pull, Push, ReverseGame, Square};

use crate::properties::{levels, seeded, walks};

/// A position in plain sets, which shares no code with the crate's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Plain {
    boxes: BTreeSet<Square>,
    area: BTreeSet<Square>,
}

fn floor_beside(level: &Level, square: Square, way: Direction) -> Option<Square> {
    (level.size().neighbour(square, way)).filter(|next| level.is_floor(*next))
}

impl Plain {
    fn new(level: &Level, player: Square, boxes: BTreeSet<Square>) -> Self {
        let (mut area, mut pending) = (BTreeSet::new(), vec![player]);
        while let Some(square) = pending.pop() {
            if !boxes.contains(&square) && area.insert(square) {
                pending.extend(
                    Direction::ALL
                        .iter()
                        .flat_map(|way| floor_beside(level, square, *way)),
                );
            }
        }
        Self { boxes, area }
    }

    fn of(position: &Position) -> Self {
        Self::new(
            position.level(),
            position.player(),
            position.boxes().collect(),
        )
    }

    fn successors(&self, level: &Level, pulling: bool) -> Vec<Self> {
        let free =
            |square, way| floor_beside(level, square, way).filter(|s| !self.boxes.contains(s));
        let successor = |player, way: Direction| {
            let from = floor_beside(level, player, way).filter(|s| self.boxes.contains(s))?;
            let (to, player) = match pulling {
                true => (player, free(player, way.opposite())?),
                false => (free(from, way)?, from),
            };
            let boxes = self
                .boxes
                .iter()
                .map(|at| if *at == from { to } else { *at });
            Some(Self::new(level, player, boxes.collect()))
        };
        let stances = (self.area.iter()).flat_map(|at| Direction::ALL.map(|way| (*at, way)));
        stances.filter_map(|(at, way)| successor(at, way)).collect()
    }

    fn count(&self, level: &Level, pulling: bool, depth: u32) -> u64 {
        let Some(rest) = depth.checked_sub(1) else {
            return 1;
        };
        (self.successors(level, pulling).iter())
            .map(|next| next.count(level, pulling, rest))
            .sum()
    }
}

/// The number of lines of `depth` pushes or pulls, which chess programs call perft.
fn count(position: &mut Position, pulling: bool, depth: u32) -> u64 {
    let Some(rest) = depth.checked_sub(1) else {
        return 1;
    };
    let before = position.clone();
    let mut total = 0;
    let mut descend = |position: &mut Position, made| {
        total += count(position, pulling, rest);
        position.unmake(made).unwrap();
        assert_eq!(*position, before);
    };
    if pulling {
        for pull in before.pulls() {
            let made = position.make_pull(pull).unwrap();
            descend(position, made);
        }
    } else {
        for push in before.pushes() {
            let made = position.make_push(push).unwrap();
            descend(position, made);
        }
    }
    total
}

#[test]
fn a_lone_box_in_the_open_has_four_pushes_at_every_depth() {
    let rows = ["#       #", "", "", "", "   @*", "", "", "", "#       #"];
    let mut position = rows.join("\n").parse::<Level>().unwrap().start();
    let counts = [1, 2, 3, 4].map(|depth| count(&mut position, false, depth));
    assert_eq!(counts, [4, 16, 64, 256]);
    // Four pulls in one direction would back the player off the board.
    assert_eq!(count(&mut position, true, 4), 256 - 4);
}

#[test]
fn counts_agree_on_boards_of_every_width_about_a_word() {
    for width in (58..68).chain(124..130) {
        let row = |y: usize| {
            let tile = |x: usize| match (x * 7 + y * 13 + x * y) % 53 {
                _ if (x, y) == (width - 1, 2) => '@',
                0 => '*',
                roll if roll % 5 == 1 => '#',
                _ => '-',
            };
            (0..width).map(tile).collect::<String>()
        };
        let level: Level = (0..5)
            .map(row)
            .collect::<Vec<_>>()
            .join("\n")
            .parse()
            .unwrap();
        for pulling in [false, true] {
            let expected = Plain::of(&level.start()).count(&level, pulling, 1);
            assert_eq!(count(&mut level.start(), pulling, 1), expected);
        }
        for first in level.size().squares() {
            let is_free = |n| level.start().is_free(Square::new(first.x() + n, first.y()));
            let expected: u64 = (0..64).filter(|n| is_free(*n)).map(|n| 1 << n).sum();
            assert_eq!(level.start().free_mask(first), expected);
        }
        let (start, area) = (level.start(), Plain::of(&level.start()).area);
        assert!(
            level
                .floor()
                .all(|at| start.can_walk_to(at) == area.contains(&at))
        );
    }
}

#[test]
fn what_cannot_be_made_or_unmade_changes_nothing() {
    let start = "#@ $$ ..#".parse::<Level>().unwrap().start();
    let (mut position, at) = (start.clone(), |x| Square::new(x, 0));
    assert_eq!(
        position.make_push(Push::new(at(3), Direction::Right)),
        Err(Blocked::Box)
    );
    assert_eq!(
        position.make_push(Push::new(at(3), Direction::Down)),
        Err(Blocked::Wall)
    );
    assert_eq!(
        position.make_push(Push::new(at(99), Direction::Left)),
        Err(Blocked::NoBox)
    );
    assert_eq!(
        position.make_pull(Pull::new(at(3), Direction::Right)),
        Err(Blocked::Box)
    );
    let made = start
        .clone()
        .make_pull(Pull::new(at(3), Direction::Left))
        .unwrap();
    assert_eq!(position.unmake(made), Err(Blocked::NoBox));
    assert_eq!(position, start);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn counts_by_depth_agree_with_the_plain_version(level in levels()) {
        let end = ReverseGame::new(level.clone()).position().clone();
        for (mut position, pulling) in [(level.start(), false), (end, true)] {
            for depth in 1..=3 {
                let expected = Plain::of(&position).count(&level, pulling, depth);
                prop_assert_eq!(count(&mut position, pulling, depth), expected);
            }
        }
    }

    #[test]
    fn keys_are_equal_just_when_boxes_and_area_are(level in levels(), walk in walks()) {
        let (mut position, mut seen) = (level.start(), HashMap::new());
        for way in walk {
            let before = position.clone();
            prop_assert_eq!(before.can_step(way), before.clone().step(way).is_ok());
            if let Ok(step) = position.step(way) {
                prop_assert_eq!(position.meets(&before), !step.is_push());
                let mut back = position.clone();
                back.step_back(step).unwrap();
                prop_assert_eq!(&back, &before);
            }
            // The same boxes, with the player anywhere.
            let mut moved = position.clone();
            for square in level.floor().step_by(5).filter(|at| position.is_free(*at)) {
                moved.place_player(square).unwrap();
                let plain = Plain::of(&moved);
                prop_assert_eq!(moved.meets(&position), plain.area.contains(&position.player()));
                prop_assert_eq!(&*seen.entry(moved.key()).or_insert(plain.clone()), &plain);
            }
        }
        prop_assert_eq!(seen.values().collect::<HashSet<_>>().len(), seen.len());
    }
}
