//! The player's language and keyboard.

use sokoban_app::{FrontEnd, Input};
use sokoban_store::{Layout, Settings};
use sokoban_testing::Simulator;

use crate::player::{Player, ROOM, game, game_with, level};

#[test]
fn the_language_is_the_systems_until_the_player_chooses() {
    let mut game = game(ROOM);
    game.move_to("fr-CA");
    game.walk("rRR");
    assert!(game.panel().starts_with("Résolu !\n3 coups, 2 poussées"));
    game.press("f3 right esc");
    assert!(game.panel().starts_with("Solved!"));
    assert_eq!(game.home().settings().value.language, Some("en"));
}

#[test]
fn chapters_and_their_notes_are_translated() {
    let settings = Settings {
        language: Some("fr"),
        ..Settings::default()
    };
    let mut game = Simulator::with_chapters(FrontEnd::Terminal, settings);
    assert_eq!(&*level(&game).collection, "Premiers pas");
    assert!(game.message().starts_with("Marchez contre la caisse"));
    game.press("ctrl+g");
    assert!(game.message().starts_with("Douze petits niveaux"));
}

#[test]
fn an_error_is_worded_from_its_kind() {
    let mut game = game_with(ROOM, |settings| settings.language = Some("fr"));
    game.paste("#####\n#@$$.#\n#####");
    assert_eq!(
        game.message(),
        "texte collé:1 : le niveau 1 a 2 caisses mais 1 cible"
    );
}

#[test]
fn the_players_own_messages_come_first_and_a_bad_one_is_named() {
    let mut game = game(ROOM);
    game.write(
        "../words.ftl",
        "win-title = Hurrah\nwin-first = { $nothing }\nno message\n",
    );
    game.relaunch();
    assert!(game.message().contains("words.ftl:3"));
    game.walk("rRR");
    assert_eq!(
        game.panel(),
        "Hurrah\n3 moves, 2 pushes\nYour first win here!"
    );
}

#[test]
fn q_moves_left_where_the_keyboard_is_azerty_unless_the_player_chose_another() {
    for (locale, system, chosen, is_azerty) in [
        ("fr-FR", None, Layout::Auto, true),
        ("nl_BE.UTF-8", None, Layout::Auto, true),
        ("fr-CH", None, Layout::Auto, false),
        ("en-US", Some(Layout::Azerty), Layout::Auto, true),
        ("fr-FR", Some(Layout::Qwerty), Layout::Auto, false),
        ("fr-FR", Some(Layout::Azerty), Layout::Qwerty, false),
    ] {
        let mut game = game_with(ROOM, |settings| settings.layout = chosen);
        game.move_to(locale);
        system
            .into_iter()
            .for_each(|layout| game.handle(Input::Keyboard(layout)));
        game.press("d q");
        assert_eq!(
            (game.played() == "rl", game.app().has_quit()),
            (is_azerty, !is_azerty),
            "{locale}"
        );
    }
}

#[test]
fn the_brushes_need_no_shift_on_azerty() {
    let mut game = game_with(ROOM, |settings| settings.layout = Layout::Azerty);
    game.press("f6");
    for (index, key) in ["&", "é", "\"", "'", "(", "-"].into_iter().enumerate() {
        game.press(key);
        let sokoban_app::view::Page::Editor(editor) = game.app().view().page else {
            panic!("the editor is not open");
        };
        assert!(editor.palette[index].is_chosen, "{key}");
    }
}
