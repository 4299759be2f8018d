//! Layouts, bindings and help.

use sokoban_app::{Code, Input};
use sokoban_store::Binding;

use crate::player::{Player, ROOM, game, game_with};

#[test]
fn arrows_wasd_and_hjkl_move_whatever_the_caps_lock() {
    let mut game = game(ROOM);
    game.press("up d j a k l");
    game.handle(Input::Key(Code::Char('H').into()));
    assert_eq!(game.played(), "urdlurl");
}

#[test]
fn azerty_moves_with_zqsd_and_has_other_keys_for_undo_and_quit() {
    let mut game = game(ROOM);
    game.press("f3 right esc z d q s w");
    assert_eq!(game.played(), "url");
    game.press("x");
    assert!(game.app().has_quit());
}

#[test]
fn a_binding_replaces_the_usual_keys_and_a_bad_one_is_named() {
    let binding = |command: &str, key: &str, line| Binding {
        command: command.into(),
        keys: vec![key.into()],
        line,
    };
    let mut game = game_with(ROOM, |settings| {
        settings.keys = vec![binding("undo", "q", 2), binding("redo", "banana", 3)];
    });
    assert!(
        game.message()
            .contains("settings.toml:3: unknown key \"banana\"")
    );
    game.press("up right z q q y");
    assert_eq!((game.played(), game.app().has_quit()), ("u".into(), false));
}

#[test]
fn escape_never_quits_or_loses_anything() {
    let mut game = game(ROOM);
    game.press("up esc esc ? esc f3 esc tab esc o esc f2 esc e esc esc");
    assert_eq!(
        (game.played(), game.panel(), game.app().has_quit()),
        ("u".into(), String::new(), false)
    );
}

#[test]
fn help_says_where_the_files_are() {
    let mut game = game(ROOM);
    game.press("?");
    let help = game.panel();
    assert!(help.contains("/home/player/levels") && help.contains("/home/player/settings.toml"));
}
