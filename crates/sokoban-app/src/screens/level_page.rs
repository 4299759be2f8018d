//! What the screens that show a level have in common.

use sokoban_core::{Game, Move, Moves, Position};
use sokoban_format::{Collection, Entry, Format};
use sokoban_store::{Aid, Scores};

use crate::context::Context;
use crate::library::Place;
use crate::view::plural::counted;
use crate::view::{BoardView, Counter, LevelView, Page, Progress, Share, Span, Text};

/// What the counters and the history bar show.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub moves: usize,
    pub pushes: usize,
    pub on_goals: usize,
    length: usize,
}

impl Tally {
    pub fn of(game: &Game) -> Self {
        Self {
            moves: game.score().moves(),
            pushes: game.score().pushes(),
            on_goals: game.position().boxes_on_goals(),
            length: game.line().len(),
        }
    }
}

pub(super) fn level_page<'a>(
    place: &Place,
    board: BoardView<'a>,
    tally: Tally,
    mut scores: Vec<Counter>,
    context: &Context,
) -> Page<'a> {
    let boxes = place.level().box_count();
    let placed = format!("{}/{boxes}", tally.on_goals);
    if !context.all_saved {
        scores.insert(0, Counter::new("", Span::bad("Not saved")));
    }
    Page::Level(Box::new(LevelView {
        title: Text::new(place.title()),
        author: place.item().author().map(Text::new),
        collection: Text::new(&place.collection.title),
        number: Share {
            part: place.index + 1,
            whole: place.collection.items.len(),
        },
        counters: vec![
            Counter::new("Moves", Span::plain(tally.moves)),
            Counter::new("Pushes", Span::plain(tally.pushes)),
            Counter::new(
                "Boxes",
                if tally.on_goals == boxes {
                    Span::good(placed)
                } else {
                    Span::plain(placed)
                },
            ),
        ],
        scores,
        board,
        history: Progress {
            place: tally.moves,
            length: tally.length,
        },
    }))
}

pub(super) fn copy_board(position: &Position, context: &mut Context) {
    let mut board = Collection::default();
    board.push(Entry::new(position.to_level()));
    context.copy(board.write(Format::Xsb), "the board");
}

pub(super) fn copy_moves(moves: &[Move], context: &mut Context) {
    match moves.len() {
        0 => context.say(Span::plain("There are no moves to copy yet.")),
        count => context.copy(Moves::from(moves).to_string(), &counted(count, "move")),
    }
}

/// The best by moves, and the best by pushes if that is another solution.
pub(super) fn best(scores: Scores) -> String {
    let mut text = scores.by_moves.to_string();
    if scores.by_pushes != scores.by_moves {
        text += &format!(", {}", scores.by_pushes);
    }
    if scores.aid == Aid::Helped {
        text += " helped";
    }
    text
}
