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
    game.press("f3 down left esc z d q s w");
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
    assert!(
        help.replace('\\', "/")
            .ends_with("~/levels\nSettings: ~/settings.toml")
    );
}

#[test]
fn letters_of_another_alphabet_work_by_their_place_but_are_text_in_a_field() {
    let mut game = game(ROOM);
    game.press("ц в в я");
    assert_eq!(game.played(), "ur");
    game.press("f2 я");
    assert!(game.panel().contains("\n> я\n"));
}

#[test]
fn a_field_has_a_caret_and_edits_by_word() {
    let mut game = game(ROOM);
    let mut after = |keys| {
        game.press(keys);
        game.panel().lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(after("f2 o n e space t w o"), "> one two");
    assert_eq!(after("left left delete"), "> one to");
    assert_eq!(after("home a end s"), "> aone tos");
    assert_eq!(after("ctrl+left x"), "> aone xtos");
    assert_eq!(after("end ctrl+backspace"), "> aone ");
    assert_eq!(after("ctrl+u"), "> ");
}

#[test]
fn a_rebound_key_leaves_dialogs_their_arrows() {
    let mut game = game_with(ROOM, |settings| {
        settings.keys = vec![Binding {
            command: "undo".into(),
            keys: vec!["down".into(), "esc".into()],
            line: 1,
        }];
    });
    game.press("f3 down down enter esc");
    assert_eq!(
        (game.app().settings().animation, game.panel()),
        (false, String::new())
    );
}
