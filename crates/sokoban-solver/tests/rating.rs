//! The rating counts what people find hard, and not length.

use sokoban_core::{Level, Moves, NotASolution};
use sokoban_solver::generator::{Difficulty, Rating};

fn rate(rows: &[&str], solution: &str) -> Result<Rating, NotASolution> {
    let level: Level = rows.join("\n").parse().unwrap();
    Rating::of(&level, &solution.parse::<Moves>().unwrap())
}

/// The detours, returns, evictions and traps.
fn parts(rows: &[&str], solution: &str) -> [u32; 4] {
    let rating = rate(rows, solution).unwrap();
    [
        rating.detours(),
        rating.returns(),
        rating.evictions(),
        rating.traps(),
    ]
}

#[test]
fn length_alone_scores_nothing() {
    let row = format!("#@${}.#", " ".repeat(99));
    let rating = rate(&[&row], &"R".repeat(100)).unwrap();
    assert_eq!(
        (rating.points(), rating.difficulty()),
        (0, Difficulty::Easy)
    );
}

#[test]
fn pushing_away_from_the_goal_is_a_detour() {
    assert_eq!(parts(&["####   #", "#.@$   #"], "RRurrdLLLL"), [1, 0, 0, 0]);
}

#[test]
fn a_box_that_must_leave_a_goal_is_an_eviction() {
    assert_eq!(
        parts(&["#    ###", "#@$ * .#"], "urrdRRllulldRR"),
        [0, 0, 1, 0]
    );
}

#[test]
fn a_small_level_is_not_judged_by_a_clumsy_solution() {
    let rows = ["#       #", "#@ $.   #"];
    assert_eq!(parts(&rows, "rRRurrdL"), [0; 4]);
}

#[test]
fn a_large_level_is_judged_by_the_solution_given() {
    let rows = ["#@$ .         #", "# $ .         #"];
    assert_eq!(parts(&rows, "RRlldRR"), [0, 0, 0, 0]);
    assert_eq!(parts(&rows, "RldRuRldR")[1], 2);
}

#[test]
fn a_tempting_push_that_loses_is_a_trap_in_a_level_of_any_size() {
    // Filling the upper goal first shuts the way to the lower box.
    for last_row in ["### $.#", "### $.          #"] {
        let rows = ["#   #############", "#@$.#", "### #############", last_row];
        assert_eq!(parts(&rows, "urrdddRluuulldR"), [0, 0, 0, 1]);
    }
}

#[test]
fn moves_that_do_not_win_are_refused() {
    assert_eq!(rate(&["#@$ .#"], "R"), Err(NotASolution::Unfinished));
}
