//! Rooms: drawing the first, changing one a little, and judging its looks.

use rand::RngExt;
use rand_pcg::Pcg64;
use sokoban_core::Direction::{self, Down, Left, Right, Up};
use sokoban_core::Size;

use super::Style;
use super::bits::Bits;
use super::recipe::{Recipe, pick};
use super::room::Room;

/// Lays overlapping patches of floor, and puts the first goals on them.
pub(super) fn first_room(recipe: &Recipe, rng: &mut Pcg64) -> Room {
    let patches: &[(u16, u16)] = match recipe.style {
        Style::Corridors => &[(5, 1), (1, 4), (4, 1), (1, 3), (2, 2), (3, 2)],
        Style::Open => &[(5, 5), (6, 4), (6, 5)],
        _ => &[(2, 2), (3, 2), (2, 3), (3, 3), (4, 1), (1, 3)],
    };
    let bounds = Bits::rectangle(recipe.size);
    let wanted = (bounds.len() * 9 / 20).max(14);
    let mut floor = Bits::NONE;
    while floor.len() < wanted {
        let (width, height) = pick(patches, rng);
        let mut patch = Bits::rectangle(Size::new(width, height));
        for (way, spare) in [
            (Right, recipe.size.width() - width),
            (Down, recipe.size.height() - height),
        ] {
            patch = (0..rng.random_range(0..=spare)).fold(patch, |patch, _| patch.step(way));
        }
        if floor.is_empty() || patch.grown().meets(floor) {
            floor = floor | recipe.orbit(patch);
        }
    }

    let goals = recipe.orbit(floor.pick(rng));
    match goals.len() {
        1 => with_new_goal(Room { floor, goals }, recipe, rng),
        _ => Room { floor, goals },
    }
}

pub(super) fn with_new_goal(room: Room, recipe: &Recipe, rng: &mut Pcg64) -> Room {
    let keeps_together = recipe.style == Style::Packing || rng.random_ratio(1, 2);
    let places = match keeps_together && !room.goals.is_empty() {
        true => room.goals.grown() & room.floor,
        false => room.floor,
    };
    let goals = room.goals | recipe.orbit((places - room.goals).pick(rng));
    Room { goals, ..room }
}

/// Moves a goal, or builds, removes or shifts a bit of wall; sometimes several of these.
pub(super) fn mutate(mut room: Room, recipe: &Recipe, rng: &mut Pcg64) -> Room {
    let bounds = Bits::rectangle(recipe.size);
    loop {
        let walls = (room.floor.grown() & bounds) - room.floor;
        let way = pick(&Direction::ALL, rng);
        let flipped = match rng.random_range(0..10) {
            0 => {
                let goal = room.goals.pick(rng);
                room.goals =
                    (room.goals - recipe.orbit(goal)) | recipe.orbit(goal.step(way) & room.floor);
                Bits::NONE
            }
            1 | 2 => {
                room.goals = room.goals - recipe.orbit(room.goals.pick(rng));
                room = with_new_goal(room, recipe, rng);
                Bits::NONE
            }
            3 => (room.floor - room.goals).pick(rng),
            4 | 5 => walls.pick(rng),
            6 => {
                let first = walls.pick(rng);
                first | (first.step(way) - room.floor)
            }
            _ => {
                let first = (room.floor | walls).pick(rng);
                first | first.step(way)
            }
        };
        room.floor = room.floor ^ recipe.orbit(flipped & bounds);
        if rng.random_ratio(1, 2) {
            return room;
        }
    }
}

/// The room without the floor that the player could never use, if it then fits the recipe.
pub(super) fn tidied(mut room: Room, recipe: &Recipe) -> Option<Room> {
    room.floor = (room.goals.first() & room.floor).flood(room.floor);
    loop {
        // A dead end is of use only to push from, or as a goal.
        let floor = room.floor;
        let [left, up, right, down] = Direction::ALL.map(|way| floor.step(way));
        let passable = ((left | right) & (up | down)) | (left & right) | (up & down);
        let can_push = Direction::ALL
            .map(|way| floor.step(way) & floor.step(way).step(way) & passable.step(way));
        let useful = passable | room.goals | Bits::from_iter(can_push);
        room.floor = floor & useful;
        if room.floor == floor {
            break;
        }
    }
    let fits = (2..=recipe.boxes).contains(&room.goals.len())
        && (room.goals - room.floor).is_empty()
        && recipe.is_symmetric(room.floor)
        && (recipe.style != Style::Open || open_blocks(room.floor) >= 14)
        && (recipe.style != Style::Packing || room.goals.is_connected());
    fits.then_some(room)
}

/// How far the room is from looking intended and true to its style, in tenths of a point.
pub(super) fn blemishes(room: Room, style: Style) -> u32 {
    let floor = room.floor;
    let mut corners = 0;
    let mut pinches = 0;
    for (one, other) in [(Left, Up), (Up, Right), (Right, Down), (Down, Left)] {
        let corner = floor - floor.step(one) - floor.step(other);
        corners += corner.len();
        pinches += (corner & floor.step(one).step(other)).len();
    }
    let blocks = open_blocks(floor);
    let lone_goals = (room.goals.iter()).filter(|goal| !goal.grown().meets(room.goals - *goal));

    let common = 10 * corners + 8 * pinches + 5 * lone_goals.count() as u32;
    common
        + match style {
            Style::Corridors => floor.len() + 25 * blocks,
            Style::Open => 10 * corners + 20 * (floor.len() * 11 / 20).saturating_sub(blocks),
            Style::Tiny => 10 * floor.len(),
            Style::Rooms | Style::Packing | Style::Symmetric => 2 * floor.len(),
        }
}

/// How many 2 × 2 blocks of floor there are, overlapping ones included.
fn open_blocks(floor: Bits) -> u32 {
    let pairs = floor & floor.step(Left);
    (pairs & pairs.step(Up)).len()
}
