//! A large board told by its rooms, and the doors and passages between them.

use std::collections::{BTreeMap, BTreeSet};

use sokoban_core::{Direction, Size, Square, Tile};

use super::board::stretches;
use super::square_name::SquareName;
use crate::view::BoardView;
use crate::words::{list, t};

/// Past so many, rooms are no easier to follow than rows.
const MOST_ROOMS: usize = 20;

/// A line for each room and each way between rooms, or nothing if the `floor` has no few rooms.
pub(super) fn describe(board: &BoardView<'_>, floor: &[Square]) -> Vec<String> {
    let (size, floor) = (board.size(), BTreeSet::from_iter(floor.iter().copied()));
    // A room is made of blocks of two by two, round which a box can be walked.
    let block = |at: &Square| {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Square::new(at.x() + x, at.y() + y))
    };
    let blocks = (floor.iter().map(block)).filter(|all| all.iter().all(|at| floor.contains(at)));
    let wide = BTreeSet::from_iter(blocks.flatten());
    let (ways, rooms) = (parts(&floor - &wide, size), parts(wide, size));
    if !(1..=MOST_ROOMS).contains(&rooms.len()) {
        return Vec::new();
    }
    let mut numbers = BTreeMap::new();
    let mut lines = Vec::new();
    for (number, room) in (1_usize..).zip(&rooms) {
        numbers.extend(room.iter().map(|at| (*at, number)));
        lines.push(describe_room(number, room, board));
    }

    let (mut between, mut nooks) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for way in ways {
        let around = way.iter().flat_map(|at| neighbours(*at, size));
        let rooms = BTreeSet::from_iter(around.filter_map(|at| numbers.get(&at).copied()));
        match rooms.len() {
            0 | 1 => nooks.extend(way),
            _ => between.entry(rooms).or_default().extend(way),
        }
    }
    for (rooms, way) in between {
        let (is_door, squares) = (way.len() == 1, stretches(way).unwrap_or_default());
        lines.push(match is_door {
            true => t!("say-door", rooms = list(rooms), squares),
            false => t!("say-passage", rooms = list(rooms), squares),
        });
    }
    lines.extend(stretches(nooks).map(|squares| t!("say-nooks", squares)));
    lines
}

fn describe_room(number: usize, room: &[Square], board: &BoardView<'_>) -> String {
    let corner = |pick: fn(u16, u16) -> u16| {
        let corner = room
            .iter()
            .copied()
            .reduce(|a, b| Square::new(pick(a.x(), b.x()), pick(a.y(), b.y())));
        SquareName(corner.unwrap_or_default())
    };
    let (first, last) = (corner(u16::min), corner(u16::max));
    let area = Size::new(last.0.x() - first.0.x() + 1, last.0.y() - first.0.y() + 1).area();
    let count = |tiles: &[Tile]| {
        room.iter()
            .filter(|at| tiles.contains(&board.tile(**at)))
            .count()
    };
    let (boxes, goals) = (
        count(&[Tile::Box]),
        count(&[Tile::Goal, Tile::PlayerOnGoal]),
    );
    match area == room.len() {
        true => t!("say-room", number, first, last, boxes, goals),
        false => t!("say-uneven-room", number, first, last, boxes, goals),
    }
}

/// The sets of `squares` that hang together, in reading order.
fn parts(mut squares: BTreeSet<Square>, size: Size) -> Vec<Vec<Square>> {
    let mut parts = Vec::new();
    while let Some(first) = squares.pop_first() {
        let (mut part, mut next) = (vec![first], 0);
        while let Some(&at) = part.get(next) {
            part.extend(neighbours(at, size).filter(|beside| squares.remove(beside)));
            next += 1;
        }
        parts.push(part);
    }
    parts
}

fn neighbours(square: Square, size: Size) -> impl Iterator<Item = Square> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| size.neighbour(square, way))
}
