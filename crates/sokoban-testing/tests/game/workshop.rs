//! Optimizing and solving until stopped, reviews and splices.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_app::view::{Page, ReviewView};
use sokoban_core::Level;
use sokoban_play::{Aid, Provenance};
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game};

const HALL: &str = "\
#########
#       #
#@$    .#
#       #
#########";
/// It loses 2 moves before the first push, and 4 before the fourth.
const SLOPPY: &str = "udRRRuldrRR";

fn kept(game: &Simulator) -> Vec<(String, Aid)> {
    let record = game.record();
    Vec::from_iter(
        record
            .solutions()
            .map(|kept| (kept.moves.to_string(), kept.aid)),
    )
}

fn review(game: &Simulator) -> Box<ReviewView<'_>> {
    match game.app().view().page {
        Page::Review(review) => review,
        _ => panic!("no review is open"),
    }
}

#[test]
fn the_optimizer_goes_on_at_another_level_and_its_gain_is_stored() {
    let mut game = game(&format!("{ROOM}\n\n#@$.#"));
    game.walk("udrrr");
    game.press("t enter enter n");
    assert_eq!(game.scores(), "Optimizing 0:00 5/2");
    while game.work() {}
    assert_eq!(game.message(), "Done: 5/2 → 3/2. It is proved the best.");
    game.press("p");
    assert_eq!(game.scores(), "Best 5/2,With help 3/2");
    assert_eq!(
        game.attempt()
            .tree
            .ends(sokoban_play::Side::Forward)
            .count(),
        1
    );
}

#[test]
fn a_second_run_adds_no_copy_and_a_stopped_one_adds_nothing() {
    let mut game = game(ROOM);
    game.walk("udrrr");
    game.press("t enter down enter esc");
    while game.work() {}
    assert_eq!(kept(&game).len(), 1);
    for _ in 0..2 {
        game.wait(std::time::Duration::from_secs(1));
        game.press("ctrl+p");
        while game.work() {}
        game.press("esc");
    }
    assert_eq!(
        kept(&game),
        [("udrRR".into(), Aid::Unaided), ("rRR".into(), Aid::Helped)]
    );
}

#[test]
fn a_range_of_pushes_leaves_the_others_alone() {
    let mut game = game(HALL);
    game.walk(SLOPPY);
    game.press("t down down down enter 4 - 9 enter");
    assert!(game.message().starts_with("Give two numbers from 1 to 5"));
    game.press("enter 4 - 5 enter home enter");
    while game.work() {}
    assert_eq!(kept(&game)[1].0, "udRRRRR");
}

#[test]
fn a_collection_is_solved_and_all_records_are_optimized_with_a_report() {
    let mut game = game(&format!("{ROOM}\n\n#@$ .#\n\n#$@ .#"));
    game.walk("udrrr");
    game.press("n t down down right home enter");
    while game.work() {}
    game.press("enter");
    assert_eq!(game.listed(), ["Level 2 | 2/2", "Level 3 | no solution"]);

    game.press("esc esc t down down down right right home down enter");
    while game.work() {}
    game.press("home enter");
    let report = BTreeSet::from_iter(game.listed());
    assert_eq!(
        Vec::from_iter(report),
        ["test 1 | 5/2 → 3/2", "test 2 | 2/2"]
    );
    assert_eq!(
        game.message(),
        "1 of 2 improved. That saves 2 moves in all."
    );
}

#[test]
fn a_review_is_no_help_until_the_better_way_is_shown() {
    for (keys, aid) in [("", Aid::Unaided), ("b", Aid::Helped)] {
        let mut game = game(HALL);
        game.walk(SLOPPY);
        game.press(&format!("ctrl+a {keys}"));
        let page = review(&game);
        let stretches = page.stretches.items.iter().map(|item| &*item.label.text);
        assert_eq!(Vec::from_iter(stretches), ["1-3", "6-10"]);
        assert_eq!(
            (page.ways.len(), kept(&game).len()),
            (1 + keys.len(), 1 + keys.len())
        );

        game.press("g");
        assert_eq!(game.played(), "udRRR");
        game.walk("rr");
        assert_eq!(kept(&game).pop(), Some(("udRRRRR".into(), aid)));
    }
}

#[test]
fn a_better_way_from_the_very_start_is_help_too() {
    let mut game = game(HALL);
    game.walk(SLOPPY);
    game.press("ctrl+a b left g");
    game.walk("rrrrr");
    assert_eq!(game.record().scores().unwrap().by_moves.moves(), 11);
}

#[test]
fn any_two_solutions_can_be_compared() {
    let mut game = game(&format!("{HALL}\n\nTheirs\nRRRRudR"));
    game.walk(SLOPPY);
    game.press("ctrl+t down r down enter");
    let costs = Vec::from_iter(review(&game).bars.iter().map(|bar| bar.cost));
    assert_eq!(costs, [2, 4, -2]);
}

#[test]
fn a_cheaper_start_is_spliced_and_is_unaided_if_both_parts_are() {
    for aid in Aid::ALL {
        let mut game = game(HALL);
        match aid {
            Aid::Unaided => game.walk(SLOPPY),
            Aid::Helped => game.paste(SLOPPY),
        }
        game.settle();
        game.press("r");
        game.walk("udr");
        assert_eq!(game.message(), "");
        game.press("r");
        game.walk("r");
        assert!(
            game.message().starts_with("This saves 2 moves!"),
            "{}",
            game.message()
        );
        game.press("f9");
        let splice = game.record().solutions().last().cloned().unwrap();
        assert_eq!(splice.moves.to_string(), "RRRuldrRR");
        assert_eq!((splice.aid, splice.origin), (aid, Provenance::Spliced));
    }
}

/// Two games win, name, optimize and are killed in any order.
#[test]
fn no_solution_is_lost_by_two_games_an_optimizer_run_and_a_kill() {
    let level: Level = HALL.parse().unwrap();
    for seed in 0..30 {
        let mut rng = Pcg64::seed_from_u64(seed);
        let first = game(HALL);
        let mut games = [first.beside(), first];
        let (mut wins, mut named, mut best) = (BTreeSet::new(), BTreeSet::new(), usize::MAX);
        for step in 0..25 {
            let game = &mut games[rng.random_range(0..2)];
            game.wait(std::time::Duration::from_millis(rng.random_range(0..500)));
            match rng.random_range(0..8) {
                0..3 => {
                    let mut detour = || *["r", "udr", "dur", "uldrr"].choose(&mut rng).unwrap();
                    let moves = format!("udr{}", String::from_iter((0..4).map(|_| detour())));
                    game.press("r");
                    game.walk(&moves);
                    wins.insert(
                        level
                            .verify(moves.parse::<sokoban_core::Moves>().unwrap())
                            .unwrap()
                            .to_string(),
                    );
                }
                3 => {
                    game.press("ctrl+t end");
                    if game
                        .listed()
                        .last()
                        .is_some_and(|row| row.starts_with("Your win"))
                    {
                        game.press("n x enter");
                    }
                    game.press("esc");
                }
                4 => game.press("ctrl+p esc"),
                5 | 6 => _ = game.work(),
                _ => game.relaunch(),
            }
            let record = game.record();
            let has = |win: &String| {
                record
                    .solutions()
                    .any(|kept| kept.moves.to_string() == *win)
            };
            assert!(wins.iter().all(has), "seed {seed}, step {step}");
            let shortest = record
                .solutions()
                .map(|kept| kept.moves.len())
                .min()
                .unwrap_or(usize::MAX);
            assert!(
                std::mem::replace(&mut best, shortest) >= shortest,
                "seed {seed}"
            );
            let now_named = record.solutions().filter(|kept| !kept.name.is_empty());
            let now_named = BTreeSet::from_iter(now_named.map(|kept| kept.moves.to_string()));
            assert!(
                std::mem::replace(&mut named, now_named).is_subset(&named),
                "seed {seed}"
            );
        }
        assert!(!wins.is_empty());
    }
}

#[test]
fn a_review_finds_each_detour_though_the_best_does_all_in_another_order() {
    let mut game = game("##########\n#        #\n#  $    .#\n#@ $    .#\n#        #\n##########");
    game.walk("urrlrrrrrllllldrlrlrrrrr");
    game.press("ctrl+a");
    assert!(review(&game).stretches.length > 1);
}
