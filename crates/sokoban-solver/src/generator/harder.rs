//! Small changes that raise the rating of a level.

use std::cmp::Reverse;

use sokoban_core::{Direction, Level, Tile};

use super::atlas::Atlas;
use super::bits::Bits;
use super::placing::Site;
use super::room::{Frame, Room};
use super::suggestion::{chart, redraw};
use super::{Rating, SuggestError, Suggestion, SuggestionKind};
use crate::Options;
use crate::meter::Meter;

pub(super) const MAX_SUGGESTIONS: usize = 5;
/// Ideas are counted for so many of the changes with the highest ratings.
const SHORTLIST: usize = 15;
/// The work of rating one start, in the units of the meter.
const RATING_WORK: usize = 2000;

/// The level after one change.
#[derive(Clone, Copy)]
struct Variant {
    kind: SuggestionKind,
    room: Room,
    boxes: Bits,
    player: Bits,
}

/// Up to five small changes, each of a wall, a goal or the start, that raise the [`Rating`] of
/// `level`. The best comes first, where an [idea](Suggestion::ideas) counts as four points. The
/// best of each kind is offered before the second of any.
///
/// It works up to [`Suggestion::MAX_FLOOR`] and [`Suggestion::MAX_POSITIONS`], in about 60 MiB at
/// most. It searches some hundred levels in full, which takes from milliseconds to ten seconds.
/// Stopped by the time, work or cancel token of `options`, it returns the best so far.
///
/// ```
/// use sokoban_solver::generator::{Rating, make_harder};
/// use sokoban_solver::{Level, Moves, Options};
///
/// let level: Level = "#######\n#     #\n#@$ . #\n#     #\n#     #\n#######".parse()?;
/// let before = Rating::of(&level, &"RR".parse::<Moves>()?)?;
/// let changes = make_harder(&level, &Options::new())?;
/// assert!(changes.iter().all(|change| change.rating().points() > before.points()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `level` is too large or cannot be won, or if a limit is reached before any change is found.
pub fn make_harder(level: &Level, options: &Options) -> Result<Vec<Suggestion>, SuggestError> {
    // A quarter of each limit is kept for counting ideas.
    let searching = Options {
        time: options.time.map(|time| time / 4 * 3),
        work: options.work / 4 * 3,
        ..options.clone()
    };
    let mut counting = Meter::new(&options.clone().work_limit(options.work / 4));
    let (mut meter, mut atlas) = (Meter::new(&searching), Atlas::new());
    let (frame, room) = Frame::around(level).ok_or(SuggestError::TooLarge)?;
    chart(&mut atlas, room, &mut meter)?;
    let (rating, _) = Rating::with_plainest_solution(level, &atlas, frame, &mut meter)?
        .ok_or(SuggestError::Unsolvable)?;

    let (board, start) = (level.board(), level.start());
    let now = Variant {
        kind: SuggestionKind::MovePlayer,
        room,
        boxes: frame.bits(start.boxes()),
        player: frame.bits([start.player()]),
    };
    let site = Site {
        board: &board,
        frame,
        floor: room.floor,
        player: now.player,
    };
    let mut harder = Vec::new();
    for variant in other_starts(now).chain(other_rooms(now)) {
        match judge(variant, &site, &mut atlas, &mut meter) {
            Ok(found) => {
                harder.extend(found.filter(|found| found.rating().points() > rating.points()))
            }
            Err(SuggestError::TooManyPositions) => {}
            Err(stopped) if harder.is_empty() => return Err(stopped),
            Err(_) => break,
        }
    }
    let mut shortlist = best_few(harder, SHORTLIST);
    (shortlist
        .iter_mut()
        .try_for_each(|found| found.count_ideas(&mut counting)))
    .ok();
    Ok(best_few(shortlist, MAX_SUGGESTIONS))
}

/// These come first, as they need no new search.
fn other_starts(now: Variant) -> impl Iterator<Item = Variant> {
    let free = now.room.floor - now.boxes;
    let areas = free.iter().filter(move |player| {
        let area = player.flood(free);
        area.first() == *player && !area.meets(now.player)
    });
    let boxes = now.boxes.iter().flat_map(move |from| {
        (free - now.player).iter().map(move |to| Variant {
            kind: SuggestionKind::MoveBox,
            boxes: now.boxes ^ from ^ to,
            ..now
        })
    });
    areas
        .map(move |player| Variant { player, ..now })
        .chain(boxes)
}

fn other_rooms(now: Variant) -> impl Iterator<Item = Variant> {
    let Room { floor, goals } = now.room;
    let with = move |kind, floor, goals| Variant {
        kind,
        room: Room { floor, goals },
        ..now
    };
    let built = (floor - goals - now.boxes - now.player).iter();
    let built = built.map(move |wall| with(SuggestionKind::AddWall, floor - wall, goals));
    let moved = goals.iter().flat_map(move |from| {
        let places = Direction::ALL.map(|way| from.step(way) & (floor - goals));
        (places.into_iter().filter(|to| !to.is_empty()))
            .map(move |to| with(SuggestionKind::MoveGoal, floor, goals ^ from ^ to))
    });
    let walls = (floor.grown() & Bits::rectangle(Bits::SIZE)) - floor;
    let removed = walls
        .iter()
        .map(move |wall| with(SuggestionKind::RemoveWall, floor | wall, goals));
    built.chain(moved).chain(removed)
}

fn judge(
    Variant {
        kind,
        room,
        boxes,
        player,
    }: Variant,
    site: &Site,
    atlas: &mut Atlas,
    meter: &mut Meter,
) -> Result<Option<Suggestion>, SuggestError> {
    meter.spend(RATING_WORK)?;
    let level = redraw(site.board, site.frame, site.floor, room, boxes, player);
    let Some(level) = level.filter(|_| is_sound(site, room)) else {
        return Ok(None);
    };
    if atlas.room() != room {
        chart(atlas, room, meter)?;
    }
    Ok(Suggestion::new(
        kind, site.board, level, atlas, site.frame, meter,
    )?)
}

/// Whether the walls of `room` neither cut floor off nor open the level to the outside.
pub(super) fn is_sound(site: &Site, room: Room) -> bool {
    let size = site.board.size();
    let is_shut = |square| {
        site.board.tile(square) == Tile::Wall || site.frame.bits([square]).meets(site.floor)
    };
    let is_inside = |square| {
        size.contains(square)
            && (Direction::ALL.into_iter())
                .all(|way| size.neighbour(square, way).is_some_and(is_shut))
    };
    let mut opened = (room.floor - site.floor).iter();
    room.floor.is_connected() && opened.all(|bit| is_inside(site.frame.square(bit)))
}

fn best_few(mut found: Vec<Suggestion>, count: usize) -> Vec<Suggestion> {
    let hardest_first = |found: &Suggestion| Reverse(found.merit());
    found.sort_by_key(hardest_first);
    let mut kinds = Vec::new();
    let (mut few, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|found| {
        let is_first = !kinds.contains(&found.kind());
        kinds.push(found.kind());
        is_first
    });
    few.extend(others);
    few.truncate(count);
    few.sort_by_key(hardest_first);
    few
}
