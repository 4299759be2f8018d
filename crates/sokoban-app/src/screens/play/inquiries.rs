//! What the rules allow now, for a player who cannot see the board.

use std::collections::BTreeSet;

use sokoban_core::{Direction, Push, Square};
use sokoban_play::session::selection::{Refusal, Selection};
use sokoban_play::{AnyGame, Side};

use crate::input::Inquiry;
use crate::view::narration::{SquareName, stretches};
use crate::view::{Tiles, Turning};
use crate::words::{Worded, list, sentences, t};

/// `tiles` say where the goals are.
pub(super) fn answer(
    inquiry: Inquiry,
    game: &AnyGame,
    tiles: &dyn Tiles,
    turning: Turning,
) -> String {
    match inquiry {
        Inquiry::Pushes => pushes(game, tiles, turning),
        Inquiry::Reach(square) => reach(square, game, tiles, turning),
    }
}

fn pushes(game: &AnyGame, tiles: &dyn Tiles, turning: Turning) -> String {
    let position = game.position();
    let on_offer: BTreeSet<Push> = match game.side() {
        Side::Forward => position.pushes().into_iter().collect(),
        // A pull is told as a push is: by its box, and the way that this goes.
        Side::Reverse => (position.pulls().into_iter())
            .map(|pull| Push::new(pull.from(), pull.direction()))
            .collect(),
    };
    let mut boxes = Vec::from_iter(position.boxes());
    boxes.sort_by_key(|square| turning.shown(*square));
    let lines = boxes.into_iter().map(|from| {
        let ways = Direction::ALL
            .into_iter()
            .filter(|way| on_offer.contains(&Push::new(from, *way)));
        let ways = list(ways.map(|way| turning.shown_direction(way)));
        let square = SquareName(turning.shown(from));
        (!ways.is_empty()).then(|| match tiles.tile(from).has_goal() {
            true => t!("say-ways-from-goal", square, ways),
            false => t!("say-ways", square, ways),
        })
    });
    Some(sentences(lines))
        .filter(|all| !all.is_empty())
        .unwrap_or_else(|| t!("say-no-push"))
}

fn reach(shown: Square, game: &AnyGame, tiles: &dyn Tiles, turning: Turning) -> String {
    let (from, mut selection) = (turning.source(shown), Selection::default());
    let picked = match game.position().has_box(from) {
        true => selection.click(game, from),
        false => Err(Refusal::NoBox),
    };
    if let Err(refusal) = picked {
        return refusal.words();
    }
    let places = selection
        .destinations()
        .into_iter()
        .flat_map(|set| set.iter());
    let places = Vec::from_iter(places.filter(|to| *to != from));
    let named = |squares: Vec<Square>| stretches(squares.into_iter().map(|at| turning.shown(at)));
    let (goals, others) = places
        .into_iter()
        .partition(|at| tiles.tile(*at).has_goal());
    sentences([
        Some(match named(goals) {
            Some(goals) => t!("say-reach-goals", goals),
            None => t!("say-reach-no-goal"),
        }),
        named(others).map(|squares| t!("say-reach-others", squares)),
    ])
}
