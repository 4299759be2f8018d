//! What the screens that show a level have in common.

use sokoban_core::{Position, Score};
use sokoban_format::{Collection, Entry, Format};
use sokoban_play::session::Session;
use sokoban_play::{Aid, Scores, Side, counted};

use crate::context::{Env, Outbox};
use crate::input::command::{LEVELS, MAP};
use crate::library::{Library, Place};
use crate::view::{BoardView, Counter, LevelView, Page, Progress, Share, Span, Text};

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
        Side::Forward => "Pushes",
        Side::Reverse => "Pulls",
    };
    if !env.all_saved {
        scores.insert(0, Counter::new("", Span::bad("Not saved")));
    }
    Page::Level(Box::new(LevelView {
        title: Text::new(place.title()),
        author: place.item().author().map(Text::new),
        collection: Text::new(&place.collection.title),
        collection_command: match library.chapter_of(place) {
            Some(_) => MAP.name,
            None => LEVELS.name,
        },
        number: Share {
            part: place.index + 1,
            whole: place.collection.items.len(),
        },
        counters: vec![
            Counter::new("Moves", Span::plain(score.moves())),
            Counter::new(shifts, Span::plain(score.pushes())),
            Counter::new(
                "Boxes",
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

pub(super) fn copy_board(position: &Position, outbox: &mut Outbox) {
    let mut board = Collection::default();
    board.push(Entry::new(position.to_level()));
    outbox.copy(board.write(Format::Xsb), "the board");
}

pub(super) fn copy_moves(moves: &sokoban_core::Moves, outbox: &mut Outbox) {
    match moves.len() {
        0 => outbox.say(Span::plain("There are no moves to copy yet.")),
        count => outbox.copy(moves.to_string(), &counted(count, "move")),
    }
}

/// Two numbers with a stroke between them would read as so many out of so many.
pub(super) fn in_words(score: Score) -> String {
    format!("{}, {}", in_moves(score), counted(score.pushes(), "push"))
}

pub(super) fn in_moves(score: Score) -> String {
    counted(score.moves(), "move")
}

/// The best by moves, and the best by pushes if that is another solution.
pub(super) fn best(scores: Scores) -> String {
    let mut text = in_words(scores.by_moves);
    if scores.by_pushes != scores.by_moves {
        text += &format!("; or {}", in_words(scores.by_pushes));
    }
    if scores.aid == Aid::Helped {
        text += ", with help";
    }
    text
}

/// Whether a line can have so many `moves`. If not, the player is told.
pub(super) fn fits_in_line(moves: usize, outbox: &mut Outbox) -> bool {
    let checked = sokoban_play::Tree::check_length(moves);
    (checked.inspect_err(|limit| outbox.say(Span::bad(format!("Too many moves: {limit}.")))))
        .is_ok()
}
