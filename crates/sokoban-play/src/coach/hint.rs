//! A hint: whether it tells the player anything, and what its move is for.

use std::collections::HashMap;

use sokoban_core::{Direction, Position, Square};
use sokoban_path::{SquareSet, box_destinations, reachable};

use super::plan::{Plan, Push};

/// Fewer squares than this are no room.
const LEAST_ROOM: usize = 4;
/// Only so many goals, the nearest, are asked whether they would cut another off.
const MOST_GOALS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub degree: Degree,
    /// `None` if the player had no other choice, so that the hint tells nothing and is no help.
    pub purpose: Option<Purpose>,
}

/// How much a hint shows. The third degree plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Degree {
    Box,
    Square,
}

/// What the next leg of a plan does for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It fills a goal that a box on this other goal would cut off.
    FillsBefore(Square),
    /// The box stays on its goal.
    Fills,
    /// The player can then enter a room on this side.
    Opens(Direction),
    /// The box waits until this goal is filled.
    ParksUntil(Square),
    /// The box on this square can then make its move.
    MakesWay(Square),
    /// The player can then push the same box back.
    Turns,
    /// The box goes on later.
    Readies,
}

impl Hint {
    pub(super) fn new(degree: Degree, position: &Position, plan: &Plan) -> Self {
        let (leg, rest) = plan.pushes().split_at(plan.next_leg().count());
        let (mut after, mut is_news) = (position.clone(), false);
        for (index, push) in leg.iter().enumerate() {
            let differs = |other: sokoban_core::Push| {
                other.from() != push.from || degree == Degree::Square && other.to() != push.to
            };
            if !is_news && (index == 0 || degree == Degree::Square) {
                is_news = choices(&after).any(differs);
            }
            (after
                .place_player(push.player)
                .and_then(|()| after.step(push.direction)))
            .ok();
        }
        let ends = leg.first().zip(leg.last()).filter(|_| is_news);
        let purpose =
            ends.map(|(first, last)| purpose(position, &after, first.from, last.to, rest));
        Self { degree, purpose }
    }
}

/// The pushes that anyone would think of: all but those into a corner with no goal.
fn choices(position: &Position) -> impl Iterator<Item = sokoban_core::Push> {
    let level = position.level();
    let is_wall = |at, way| !(level.size().neighbour(at, way)).is_some_and(|at| level.is_floor(at));
    let is_corner = move |at| {
        let axes = [Direction::Left, Direction::Up];
        axes.into_iter()
            .all(|way| is_wall(at, way) || is_wall(at, way.opposite()))
    };
    let pushes = position.pushes().into_iter();
    pushes.filter(move |push| level.is_goal(push.to()) || !is_corner(push.to()))
}

/// Of taking a box `from` a square `to` another, which turns `before` into `after`.
fn purpose(
    before: &Position,
    after: &Position,
    from: Square,
    to: Square,
    rest: &[Push],
) -> Purpose {
    let Some(next) = rest.first() else {
        return Purpose::Fills;
    };
    let fillings = fillings(rest);
    let waits = rest.iter().position(|push| push.from == to);
    let area = reachable(before);
    let room = new_room(&area, after, next.player).map(Purpose::Opens);
    let Some(waits) = waits else {
        let cut_off = cutting_goal(before, from, to, &fillings).map(Purpose::FillsBefore);
        return cut_off.or(room).unwrap_or(Purpose::Fills);
    };
    let meanwhile = fillings.iter().find(|filling| filling.index < waits);
    match (room, meanwhile) {
        _ if waits == 0 => Purpose::Turns,
        (Some(room), _) => room,
        (_, Some(filling)) => Purpose::ParksUntil(filling.goal),
        _ if !area.contains(next.player) || next.to == from => Purpose::MakesWay(next.from),
        _ => Purpose::Readies,
    }
}

/// A box's last push.
struct Filling {
    index: usize,
    /// Where the box was before its first.
    from: Square,
    goal: Square,
}

/// In the order in which they happen.
fn fillings(pushes: &[Push]) -> Vec<Filling> {
    let mut boxes = HashMap::<Square, Filling>::new();
    for (index, push) in pushes.iter().enumerate() {
        let from = boxes
            .remove(&push.from)
            .map_or(push.from, |so_far| so_far.from);
        let goal = push.to;
        boxes.insert(goal, Filling { index, from, goal });
    }
    let mut fillings = Vec::from_iter(boxes.into_values());
    fillings.sort_by_key(|filling| filling.index);
    fillings
}

/// A goal that is filled later, past which the box on `from` could not be taken `to` its own.
fn cutting_goal(now: &Position, from: Square, to: Square, later: &[Filling]) -> Option<Square> {
    let mut later = Vec::from_iter(later);
    later.sort_by_key(|filling| filling.goal.distance(to));
    let cuts = |filling: &&Filling| {
        let boxes = (now.boxes()).map(|at| if at == filling.from { filling.goal } else { at });
        Position::new(now.level(), now.player(), boxes)
            .is_ok_and(|filled| !box_destinations(&filled, from).contains(to))
    };
    Some(later.into_iter().take(MOST_GOALS).find(cuts)?.goal)
}

/// On which side of the `old` area lies the floor that is new `after` a move, if it is a room and
/// holds the square that is `needed` next.
fn new_room(old: &SquareSet, after: &Position, needed: Square) -> Option<Direction> {
    let new = Vec::from_iter(reachable(after).iter().filter(|at| !old.contains(*at)));
    let middle = |squares: &[Square], along: fn(Square) -> u16| {
        squares.iter().map(|at| f64::from(along(*at))).sum::<f64>() / squares.len() as f64
    };
    let old = Vec::from_iter(old.iter());
    let [right, down] =
        [Square::x, Square::y].map(|along| middle(&new, along) - middle(&old, along));
    // The squares that the box has left are new too.
    (new.len() > LEAST_ROOM && new.contains(&needed)).then(|| match right.abs() > down.abs() {
        true if right > 0.0 => Direction::Right,
        true => Direction::Left,
        false if down > 0.0 => Direction::Down,
        false => Direction::Up,
    })
}

#[cfg(test)]
mod tests {
    use sokoban_core::{Level, Moves};

    use super::*;

    fn purposes(board: &str, solution: &str) -> [Option<Purpose>; 2] {
        let (level, moves): (Level, Moves) = (board.parse().unwrap(), solution.parse().unwrap());
        level.verify(&moves).unwrap();
        let plan = Plan::new(Push::all_in(&level.start(), &moves), true);
        [Degree::Box, Degree::Square].map(|degree| Hint::new(degree, &level.start(), &plan).purpose)
    }

    #[test]
    fn a_degree_that_leaves_no_choice_out_tells_nothing() {
        assert_eq!(purposes("#@$ .#", "RR"), [None, None]);
        let room = "#     #\n#@$ . #\n#     #";
        assert_eq!(purposes(room, "RR"), [None, Some(Purpose::Fills)]);
    }

    #[test]
    fn a_goal_is_filled_before_the_one_that_would_cut_it_off() {
        let level = "#    ###\n#@ $  ..\n# $  ###\n#    ###";
        assert_eq!(
            purposes(level, "rRRRRllllldRdrUluRRR")[0],
            Some(Purpose::FillsBefore(Square::new(6, 1)))
        );
    }

    #[test]
    fn a_box_in_a_door_opens_a_room_or_waits_for_a_goal() {
        let door = "#    ###\n#   $ @#\n#.$  ###\n#.   ###";
        assert_eq!(
            purposes(door, "lLLdLruulldDrruLulD")[1],
            Some(Purpose::Opens(Direction::Left))
        );
        let open = "#      #\n#@$   .#\n# $   .#\n#      #";
        assert_eq!(
            purposes(open, "RldRRRRuullldRRR")[0],
            Some(Purpose::ParksUntil(Square::new(6, 2)))
        );
    }
}
