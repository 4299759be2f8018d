//! Finding the best level in a room, and judging how interesting it is.
//!
//! Interest is counted in tenths of a point of rating.

use std::cmp::Reverse;

use super::atlas::Atlas;
use super::bits::Bits;
use super::flaws::is_flawed;
use super::recipe::Recipe;
use super::room::{Frame, Room, State};
use super::shape::blemishes;
use super::{Generated, Rating, Style};
use crate::meter::{Meter, Metered};

const PER_POINT: u32 = 10;
/// A flawed level is never kept, but may be one change from a good one.
const PER_FLAWED_POINT: u32 = 7;
/// Enough that a room which has gained a box does not give it up to be searched faster.
const PER_BOX: u32 = 250;
const PER_BOX_AT_HOME: u32 = 20;
const PER_POINT_TOO_HARD: u32 = 30;
const PER_SQUARE_TOO_FEW: u32 = 12;

/// A room, and how good the best level in it is.
#[derive(Clone, Copy)]
pub(super) struct Design {
    pub(super) room: Room,
    pub(super) start: State,
    pub(super) interest: i64,
    /// Whether the level is all that the recipe asks for.
    pub(super) is_sound: bool,
}

/// The level that begins at one position of an atlas.
pub(super) struct Candidate {
    pub(super) generated: Generated,
    is_flawed: bool,
    /// The squares that the solution treads, from its first push on.
    trail: Bits,
}

impl Design {
    /// Judges the room of `atlas` by the start that is furthest from a win.
    pub(super) fn best_in(
        atlas: &Atlas,
        recipe: &Recipe,
        meter: &mut Meter,
    ) -> Metered<Option<Self>> {
        let Some(start) = furthest_start(atlas, recipe) else {
            return Ok(None);
        };
        let Some(level) = Candidate::new(atlas, recipe, start, meter)? else {
            return Ok(None);
        };
        let room = atlas.room();
        let points = level.generated.rating.points();
        let at_home = (start.boxes & room.goals).len();
        let is_good = !level.is_flawed && (recipe.style != Style::Packing || at_home == 0);

        let per_point = if is_good { PER_POINT } else { PER_FLAWED_POINT };
        let merits = per_point * points.min(recipe.target) + PER_BOX * room.goals.len();
        let faults = PER_BOX_AT_HOME * at_home
            + PER_POINT_TOO_HARD * points.saturating_sub(*recipe.band.end())
            + PER_SQUARE_TOO_FEW * recipe.span.saturating_sub(recipe.orbit(level.trail).len())
            + blemishes(room, recipe.style)
            + bulk(atlas, recipe)
            + recipe.whim(start.boxes);
        Ok(Some(Self {
            room,
            start,
            interest: i64::from(merits) - i64::from(faults),
            is_sound: is_good && room.goals.len() == recipe.boxes && recipe.band.contains(&points),
        }))
    }
}

/// Boxes that start on goals count against a start, and in a packing level rule it out.
fn furthest_start(atlas: &Atlas, recipe: &Recipe) -> Option<State> {
    let per_box_at_home = match recipe.style {
        Style::Packing => 1000,
        _ => 2,
    };
    let (start, _) = (atlas.positions())
        .filter(|(state, distance)| *distance > 0 && recipe.is_symmetric(state.boxes))
        .min_by_key(|&(state, distance)| {
            let at_home = (state.boxes & atlas.room().goals).len();
            Reverse(i64::from(distance) - i64::from(per_box_at_home * at_home))
        })?;
    Some(start)
}

/// The price of being slow to search: 8 points for each doubling, from a 64th of the limit.
fn bulk(atlas: &Atlas, recipe: &Recipe) -> u32 {
    let sixteenths = atlas.len() as u64 * 64 * 16 / recipe.position_limit();
    let quarter_doublings = sixteenths.max(16).pow(4).ilog2() - 16;
    2 * PER_POINT * quarter_doublings
}

impl Candidate {
    pub(super) fn new(
        atlas: &Atlas,
        recipe: &Recipe,
        start: State,
        meter: &mut Meter,
    ) -> Metered<Option<Self>> {
        if let Some(lines) = atlas.solution(start)
            && let Some(first) = lines.first()
            && let Some(player) = place_player(atlas.room(), recipe, start, first.from)
            && let Some(level) = atlas.room().level(start.boxes, player)
            && let frame = Frame::matching(level.start().player(), player)
            && let Some(solution) = frame.moves(level.start(), &lines)
        {
            let approach = solution.iter().take_while(|step| !step.is_push()).count();
            let places = solution.iter().scan(player, |here, step| {
                *here = here.step(step.direction());
                Some(*here)
            });
            return Ok(Some(Self {
                trail: places.skip(approach).collect(),
                is_flawed: is_flawed(atlas, start, &lines, meter)?,
                generated: Generated {
                    rating: Rating::with_atlas(&level, &solution, atlas, frame, meter)?,
                    level,
                    solution,
                },
            }));
        }
        Ok(None)
    }
}

/// The player should hide no goal, keep the symmetry and give nothing away.
fn place_player(room: Room, recipe: &Recipe, start: State, first_box: Bits) -> Option<Bits> {
    start.reach.iter().max_by_key(|&place| {
        let remoteness = place.square().distance(first_box.square()).min(3);
        (
            !place.meets(room.goals),
            recipe.is_symmetric(place),
            remoteness,
        )
    })
}
