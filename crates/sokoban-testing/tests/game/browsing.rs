//! Going from level to level.

use sokoban_app::view::{Page, Standing};
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game};

fn three() -> Simulator {
    game(&format!(
        "Attic\n{ROOM}\n\nBroken\n#####\n#@$$.#\n#####\n\nCellar\n#@$.#"
    ))
}

fn listed(game: &Simulator) -> Vec<(usize, Standing)> {
    let Page::Lists(browser) = game.app().view().page else {
        panic!("the browser is closed");
    };
    (browser.items.items.iter())
        .map(|row| (row.number.unwrap(), row.standing.unwrap()))
        .collect()
}

#[test]
fn a_broken_level_keeps_its_place_and_says_what_is_wrong() {
    let mut game = three();
    game.press("tab down enter");
    assert_eq!(listed(&game)[1], (2, Standing::Broken));
    assert!(
        game.message()
            .ends_with("test.sok:9: level 2 has 2 boxes but 1 goal")
    );
    game.press("esc n");
    assert_eq!(game.title(), "Cellar");
    assert!(game.message().starts_with("Skipped"));
}

#[test]
fn in_the_browser_letters_filter_and_escape_clears_before_it_closes() {
    let mut game = three();
    game.press("tab q");
    assert!(listed(&game).is_empty() && !game.app().has_quit());
    game.press("esc c e l");
    assert_eq!(listed(&game), [(3, Standing::Unsolved)]);
    game.press("enter");
    assert_eq!(game.title(), "Cellar");
}

#[test]
fn the_browser_tells_helped_wins_from_unaided_ones() {
    let mut game = three();
    game.press("f5 n right tab");
    let standings = [
        (1, Standing::Helped),
        (2, Standing::Broken),
        (3, Standing::Solved),
    ];
    assert_eq!(listed(&game), standings);
}

#[test]
fn each_level_keeps_its_own_attempt() {
    let mut game = three();
    game.press("up n p right");
    assert_eq!(game.played(), "ur");
}

#[test]
fn winning_the_last_level_leads_to_the_browser() {
    let mut game = three();
    game.press("n right enter");
    assert_eq!(listed(&game).len(), 3);
}
