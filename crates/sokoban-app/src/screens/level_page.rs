//! What the screens that show a level have in common.

use sokoban_core::Score;
use sokoban_play::session::Session;
use sokoban_play::{Aid, Scores, Side};
use sokoban_store::Origin;

use crate::context::{Env, Outbox};
use crate::input::command::{LEVELS, MAP};
use crate::library::{Library, Place};
use crate::stage::Stage;
use crate::view::{BoardView, Counter, LevelView, Page, Progress, Share, Span, Text, Tiles};
use crate::words::{Worded, t};

pub(super) fn level_page<'a>(
    place: &Place,
    session: &'a Session,
    board: BoardView<'a>,
    mut scores: Vec<Counter>,
    env: &Env,
    library: &Library,
) -> Page<'a> {
    let (score, boxes) = (session.game().score(), place.level().box_count());
    let placed = Share {
        part: session.boxes_placed(),
        whole: boxes,
    };
    let shifts = match session.side() {
        Side::Forward => t!("level-pushes"),
        Side::Reverse => t!("level-pulls"),
    };
    scores.splice(..0, env.work.clone());
    if !env.all_saved {
        scores.insert(0, Counter::new("", Span::bad(t!("level-not-saved"))));
    }
    let chapter = library.chapter_of(place);
    Page::Level(Box::new(LevelView {
        title: Text::new(place.title()),
        credit: place
            .item()
            .author()
            .filter(|_| chapter.is_none())
            .map(credit),
        collection: Text::new(place.collection.name()),
        collection_command: match chapter {
            Some(_) => MAP.name,
            None => LEVELS.name,
        },
        number: Share {
            part: place.index + 1,
            whole: place.collection.items.len(),
        },
        counters: vec![
            Counter::new(t!("level-moves"), Span::plain(score.moves())),
            Counter::new(shifts, Span::plain(score.pushes())),
            Counter::new(
                t!("level-boxes"),
                if placed.part == boxes {
                    Span::good(placed)
                } else {
                    Span::plain(placed)
                },
            ),
        ],
        scores,
        board: board.in_look(place.look()),
        history: Progress {
            place: session.place(),
            length: session.length(),
            forks: session.forks(),
        },
    }))
}

/// The first line of a bundled level's notes, which is there to teach.
pub(super) fn lesson(place: &Place) -> Option<String> {
    let is_bundled = matches!(place.collection.origin, Origin::Bundled(_));
    let notes = is_bundled.then(|| place.collection.notes_of(place.item()))?;
    notes.lines().next().map(str::to_owned)
}

/// A lesson may speak of left and right, so its level never turns by itself.
pub(super) fn stage(place: &Place, tiles: &dyn Tiles, env: &Env) -> Stage {
    let mut stage = Stage::new(tiles, env.viewport);
    stage.turns_to_fit = lesson(place).is_none();
    stage
}

pub(super) fn in_moves(score: Score) -> String {
    t!("count-moves", moves = score.moves())
}

/// The best by moves, and the best by pushes if that is another solution.
pub(super) fn best(
    Scores {
        by_moves,
        by_pushes,
        aid,
    }: Scores,
) -> String {
    let scores = match by_pushes == by_moves {
        true => by_moves.words(),
        false => t!("count-two-scores", by_moves, by_pushes),
    };
    match aid {
        Aid::Helped => t!("count-helped", scores),
        Aid::Unaided => scores,
    }
}

pub(super) fn credit(author: &str) -> Text {
    Text::new(t!("level-credit", author))
}

/// Whether a line can have so many `moves`. If not, the player is told.
pub(super) fn fits_in_line(moves: usize, outbox: &mut Outbox) -> bool {
    let checked = sokoban_play::Tree::check_length(moves);
    (checked.inspect_err(|limit| outbox.say(Span::bad(t!("play-too-many-moves", limit))))).is_ok()
}
