//! Advisors, each of which recommends one move of a position at most: the best rated that it likes.

mod clearer;
mod explorer;
mod improver;

pub(super) use clearer::CLEAR_ROUTE;
pub(super) use explorer::OPEN_SQUARES;
pub(super) use improver::{
    ADVANCE_TASK, CLEAR_HOTSPOT, COME_NEARER, JOIN_AREAS, RESCUE_STRANDED, UNBLOCK,
};

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::choice::Choice;
use super::rating::Rating;
use crate::meter::Metered;
use crate::problem::Tools;
use crate::space::{Set, Table, Terrain};

/// How many moves an advisor takes a second look at. Each costs a flood fill or more.
const MAX_LOOKS: usize = 12;

pub(crate) struct Advisor {
    /// A quick first look at a move.
    pub(super) considers: fn(&Situation, &Choice) -> bool,
    /// A second look, with the boxes and the player's area after the move.
    pub(super) approves: fn(&Situation, &Choice, &Set, &Set) -> bool,
}

impl Advisor {
    /// An advisor that needs no second look.
    const fn quick(considers: fn(&Situation, &Choice) -> bool) -> Self {
        Self {
            considers,
            approves: |_, _, _, _| true,
        }
    }
}

/// The moves that `advisors` recommend among `choices`. None of them is proved to lose, or leads
/// to a state that is already `seen`.
pub(super) fn consult(
    advisors: &[Advisor],
    now: &Situation,
    choices: &[Choice],
    seen: &Table,
    tools: &mut Tools,
) -> Metered<Vec<Choice>> {
    let (terrain, floor) = (now.terrain, &*now.terrain.floor);
    let (mut advised, mut losing) = (Vec::new(), Vec::new());
    for advisor in advisors {
        let considered = choices.iter().filter(|c| (advisor.considers)(now, c));
        let mut best_first: BinaryHeap<_> = considered.map(Reverse).collect();
        for Reverse(choice) in std::iter::from_fn(|| best_first.pop()).take(MAX_LOOKS) {
            if losing.contains(choice) {
                continue;
            }
            let (next, area) = choice.play(floor, now.boxes);
            tools.meter.spend(2 * floor.fill_cost())?;
            if !(advisor.approves)(now, choice, &next.boxes, &area) {
                continue;
            }
            if advised.contains(choice) || seen.id(&next).is_some() {
                break;
            }
            if !tools.is_lost(terrain, &next, &area, choice.landing())? {
                advised.push(*choice);
                break;
            }
            losing.push(*choice);
        }
    }
    Ok(advised)
}

/// What stands between a position and the next step of its plan.
pub(crate) struct Obstacles {
    /// The squares that the box and the player need.
    pub route: Set,
    /// The boxes on them.
    pub boxes: Set,
}

/// The position that advice is wanted on.
pub(super) struct Situation<'a> {
    terrain: &'a Terrain,
    rating: Rating,
    boxes: &'a Set,
    /// The free squares that the player cannot reach, and the boxes beside them.
    unreached: Set,
    gates: Set,
    obstacles: Option<&'a Obstacles>,
}

impl<'a> Situation<'a> {
    pub fn new(
        terrain: &'a Terrain,
        rating: Rating,
        boxes: &'a Set,
        area: &Set,
        obstacles: Option<&'a Obstacles>,
    ) -> Self {
        let unreached = &terrain.floor.squares - boxes - area;
        Self {
            terrain,
            rating,
            boxes,
            gates: terrain.floor.around(&unreached) & boxes,
            unreached,
            obstacles,
        }
    }

    /// Whether `choice` leaves what is packed as it is, or better.
    fn keeps_packing(&self, choice: &Choice) -> bool {
        choice.rating().left <= self.rating.left
    }

    /// Whether `choice` neither unpacks a box nor cuts the floor further.
    fn is_harmless(&self, choice: &Choice) -> bool {
        self.keeps_packing(choice) && choice.rating().areas <= self.rating.areas
    }
}
