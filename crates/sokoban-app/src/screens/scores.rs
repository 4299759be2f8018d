//! The figures that more than one screen shows.

use sokoban_core::Game;
use sokoban_store::{Aid, Scores};

use crate::library::Place;
use crate::view::{BoardView, Counter, LevelView, Progress, Span};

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

pub(super) fn level_view<'a>(
    place: &'a Place,
    board: BoardView<'a>,
    tally: Tally,
    scores: Vec<Counter>,
) -> LevelView<'a> {
    let collection = &place.collection;
    let boxes = place.level().box_count();
    let placed = format!("{}/{boxes}", tally.on_goals);
    LevelView {
        title: place.title().into_owned(),
        author: place.item().author(),
        place: format!(
            "{} {}/{}",
            collection.title,
            place.index + 1,
            collection.items.len()
        ),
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
