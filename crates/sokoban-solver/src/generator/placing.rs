//! The hardest start for given walls and goals.

use std::collections::{BinaryHeap, HashSet};

use sokoban_core::{Board, Direction, Square, Tile};

use super::atlas::Atlas;
use super::bits::Bits;
use super::room::Frame;
use super::suggestion::{chart, redraw};
use super::{SuggestError, Suggestion, SuggestionKind};
use crate::Options;
use crate::meter::{Meter, Metered};

/// How many of the starts furthest from a win are rated.
const STARTS_RATED: usize = 300;
/// The work of rating one, in the units of the meter.
const RATING_WORK: usize = 2000;

/// Places a box for each goal of `board`, and the player, as hard as it can: of the 300 starts
/// that are furthest from a win, it takes the one with the highest [`Rating`](super::Rating).
///
/// The board need not be a level. The playing area is that around its player, or else around its
/// first goal. Boxes in it are ignored, and the player stays put if that is as hard.
///
/// It works up to [`Suggestion::MAX_FLOOR`] and [`Suggestion::MAX_POSITIONS`], in about 80 MiB and
/// half a second at most. It heeds the time, work and cancel token of `options`.
///
/// ```
/// use sokoban_solver::generator::place_boxes;
/// use sokoban_solver::{Board, Options};
///
/// let board: Board = "######\n#    #\n# #  #\n# .. #\n#  # #\n######".parse()?;
/// let placed = place_boxes(&board, &Options::new())?;
/// assert_eq!(placed.level().box_count(), 2);
/// assert!(placed.level().verify(placed.solution()).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is no goal, the room is too large, no start can be won, or a limit is reached.
pub fn place_boxes(board: &Board, options: &Options) -> Result<Suggestion, SuggestError> {
    let (mut meter, mut atlas) = (Meter::new(options), Atlas::new());
    let first = |test: fn(Tile) -> bool| board.size().squares().find(|at| test(board.tile(*at)));
    let old_player = first(Tile::has_player);
    let floor = area_around(
        board,
        old_player
            .or(first(Tile::has_goal))
            .ok_or(SuggestError::NoGoal)?,
    )?;
    let goals = floor
        .iter()
        .filter(|square| board.tile(**square).has_goal());
    let (frame, room) =
        Frame::fitting(floor.iter().copied(), goals.copied()).ok_or(SuggestError::TooLarge)?;
    if room.goals.is_empty() {
        return Err(SuggestError::NoGoal);
    }
    chart(&mut atlas, room, &mut meter)?;

    let site = Site {
        board,
        frame,
        floor: room.floor,
        player: frame.bits(old_player),
    };
    let hardest =
        site.hardest_start(SuggestionKind::PlaceBoxes, &atlas, STARTS_RATED, &mut meter)?;
    let mut hardest = hardest.ok_or(SuggestError::Unsolvable)?;
    // A limit only leaves ideas uncounted.
    hardest.count_ideas(&mut meter).ok();
    Ok(hardest)
}

/// An author's board, as it is before any change.
pub(super) struct Site<'a> {
    pub board: &'a Board,
    pub frame: Frame,
    pub floor: Bits,
    pub player: Bits,
}

impl Site<'_> {
    /// The best of the `count` starts that are furthest from a win, in the room that `atlas` maps.
    pub fn hardest_start(
        &self,
        kind: SuggestionKind,
        atlas: &Atlas,
        count: usize,
        meter: &mut Meter,
    ) -> Metered<Option<Suggestion>> {
        let (board, frame, room) = (self.board, self.frame, atlas.room());
        // The one to give way is on top: the nearest to a win, and of those the last found.
        let mut furthest = BinaryHeap::new();
        for (index, (start, distance)) in atlas.positions().enumerate() {
            meter.spend(1)?;
            // A box that starts on its goal looks done, so each counts a little against a start.
            let nearness = i64::from((start.boxes & room.goals).len()) - i64::from(distance);
            if distance > 0 && furthest.len() < count {
                furthest.push((nearness, index));
            } else if distance > 0
                && let Some(mut top) = furthest.peek_mut()
                && nearness < top.0
            {
                *top = (nearness, index);
            }
        }
        let mut hardest: Option<Suggestion> = None;
        for (_, index) in furthest.into_sorted_vec() {
            let start = atlas.position(index);
            meter.spend(RATING_WORK)?;
            let places = [
                self.player & start.reach,
                start.reach - room.goals,
                start.reach,
            ];
            let player = places
                .into_iter()
                .find(|places| !places.is_empty())
                .unwrap_or_default();
            let Some(level) = redraw(board, frame, self.floor, room, start.boxes, player.first())
            else {
                continue;
            };
            let found = Suggestion::new(kind, board, level, atlas, frame, meter)?;
            let points =
                |found: &Option<Suggestion>| found.as_ref().map(|found| found.rating().points());
            if points(&found) > points(&hardest) {
                hardest = found;
            }
        }
        Ok(hardest)
    }
}

fn area_around(board: &Board, seed: Square) -> Result<HashSet<Square>, SuggestError> {
    let (mut area, mut pending) = (HashSet::from([seed]), vec![seed]);
    while let Some(square) = pending.pop() {
        if area.len() > Suggestion::MAX_FLOOR.area() {
            return Err(SuggestError::TooLarge);
        }
        let beside = Direction::ALL
            .into_iter()
            .filter_map(|way| board.size().neighbour(square, way));
        pending.extend(beside.filter(|next| board.tile(*next) != Tile::Wall && area.insert(*next)));
    }
    Ok(area)
}
