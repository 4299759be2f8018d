//! No commands, restarts or second game can lose a line with a push, or a bookmark.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_app::Input;
use sokoban_core::{Move, Square};
use sokoban_play::{Side, Step};
use sokoban_testing::Simulator;

use crate::player::{Player, game};

const LEVEL: &str = "\
########
#      #
#@ $ . #
#  $ . #
#      #
########";
const MOVES: [&str; 4] = ["left", "up", "right", "down"];
const COMMANDS: [&str; 21] = [
    "z",
    "z",
    "z",
    "y",
    "r",
    "end",
    ",",
    ".",
    "/",
    "f8",
    "f8",
    "f9",
    "b",
    "i i i",
    "f5",
    "f5 esc",
    "f7 up enter",
    "f7 end enter",
    "t esc",
    "space right g",
    "]",
];

/// The lines that must be there: up to each push or pull that was made, and to each bookmark.
#[derive(Default)]
struct Promises {
    lines: Vec<Vec<Move>>,
    bookmarks: Vec<Vec<Move>>,
    reverse_pulls: usize,
}

fn act(game: &mut Simulator, rng: &mut Pcg64, promises: &mut Promises) {
    match rng.random_range(0..100) {
        0..55 => game.press(MOVES.choose(rng).unwrap()),
        55..80 => game.press(COMMANDS.choose(rng).unwrap()),
        80..86 => {
            let mut square = || Square::new(rng.random_range(1..7), rng.random_range(1..5));
            game.drag(square(), square());
        }
        86..88 => game.paste(["rRR", "dr", "urrd"].choose(rng).unwrap()),
        88..91 if !game.scores().contains("Reverse") => {
            game.press("esc f");
            if game.message().starts_with("Bookmarked") {
                promises.bookmarks.push(game.game().played().to_vec());
            }
            game.press("esc");
        }
        91..98 => game.wait(Duration::from_millis(400)),
        _ => {
            game.handle(Input::Close);
            game.relaunch();
        }
    }
    let played = game.game().played();
    let pushed = played.iter().rposition(|step| step.is_push());
    promises
        .lines
        .extend(pushed.map(|last| played[..=last].to_vec()));
    if let sokoban_app::view::Page::Level(level) = game.app().view().page
        && &*level.counters[1].label == "Pulls"
    {
        let pulls = level.counters[1].value.text.parse().unwrap();
        promises.reverse_pulls = promises.reverse_pulls.max(pulls);
    } else {
        game.press("esc");
    }
}

#[test]
fn two_games_at_once_lose_no_line_and_no_bookmark() {
    let (mut bookmarks, mut pulls) = (0, 0);
    for seed in 0..12 {
        let (mut rng, mut promises) = (Pcg64::seed_from_u64(seed), Promises::default());
        let first = game(LEVEL);
        let mut games = [first.beside(), first];
        for _ in 0..300 {
            act(&mut games[rng.random_range(0..2)], &mut rng, &mut promises);
        }
        games.iter_mut().for_each(|game| game.handle(Input::Close));

        let tree = games[0].attempt().tree;
        let find =
            |line: &Vec<Move>| tree.find(line.iter().copied().map(Step::Move), Side::Forward);
        for line in &promises.lines {
            assert!(find(line).is_some(), "seed {seed}: {line:?} is lost");
        }
        for line in &promises.bookmarks {
            assert!(
                find(line).and_then(|node| tree.bookmark(node)).is_some(),
                "seed {seed}: {line:?}"
            );
        }
        let pulls_of = |end| tree.steps_to(end).filter(|step| step.moves_box()).count();
        let most_pulls = tree.ends(Side::Reverse).map(pulls_of).max().unwrap_or(0);
        assert!(most_pulls >= promises.reverse_pulls, "seed {seed}");
        (bookmarks, pulls) = (
            bookmarks + promises.bookmarks.len(),
            pulls + promises.reverse_pulls,
        );
    }
    assert!(
        bookmarks > 12 && pulls > 12,
        "{bookmarks} bookmarks, {pulls} pulls"
    );
}
