//! The menu of commands.

use sokoban_app::view::Tone;
use sokoban_app::view::Widget;
use sokoban_app::view::narration::{describe, list};
use sokoban_app::{Action, CommandName, FrontEnd, Hotspots, Input, Order, Point, Rect, Target};
use sokoban_store::Settings;
use sokoban_testing::{SCREENS, Simulator};

use crate::player::{Player, ROOM, game};

fn at(keys: &str) -> Simulator {
    // This front-end's menu shows each command's name.
    let mut game = Simulator::new(ROOM, FrontEnd::Plain, Settings::default());
    game.answers_at_once = false;
    game.press(keys);
    game
}

fn point(game: &mut Simulator, action: Action, target: Target) {
    let (mut hotspots, area) = (Hotspots::default(), Rect::new(0, 0, 9, 9));
    if !matches!(target, Target::Button(_)) {
        hotspots.add(area, Target::Panel);
    }
    hotspots.add(area, target);
    game.handle(Input::Pointer(hotspots.pointer(action, Point::new(1, 1))));
}

/// Opens the menu and each group in turn, and wheels down until the row of `command` shows.
fn find(game: &mut Simulator, command: CommandName) -> Option<(usize, Tone)> {
    let menu = game.app().view().buttons[0].command;
    point(game, Action::Press, Target::Button(menu));
    let mut groups_seen = 0;
    loop {
        let view = game.app().view();
        let rows = list(&view)?;
        let named = |detail: &str| detail == command.0;
        let found = (rows.indexed()).find(|(_, row)| row.detail.iter().any(|it| named(&it.text)));
        if let Some((index, row)) = found {
            return Some((index, row.label.tone));
        }
        let (selected, is_last) = (rows.selected, rows.selected + 1 == rows.length);
        let is_group = rows.items[selected - rows.first].detail.is_none();
        // With all before it folded, a group's row has its number.
        if is_group && selected > groups_seen {
            groups_seen += 1;
            point(game, Action::Press, Target::Row(selected));
        } else if is_last {
            return None;
        } else {
            point(
                game,
                Action::Wheel {
                    up: false,
                    ctrl: false,
                },
                Target::Panel,
            );
        }
    }
}

/// Each does at once what a dialog of the menu does. The editor lists its own `copy_board`.
const SHORTCUTS: [&str; 5] = [
    "shorten",
    "shorten_pushes",
    "copy_board",
    "copy_moves",
    "save_board",
];

#[test]
fn the_pointer_alone_reaches_every_command_of_every_screen() {
    let outcome = |game: &Simulator| {
        let copied = game.clipboard_requests.clone();
        let quits = game.app().has_quit();
        (
            quits,
            copied,
            (!quits).then(|| describe(&game.app().view())),
        )
    };
    for keys in SCREENS.into_iter().filter(|keys| *keys != "ctrl+k") {
        for command in at(keys)
            .app()
            .commands()
            .filter(|command| command.0 != "menu" && !SHORTCUTS.contains(&command.0))
        {
            let (mut pointed, mut typed) = (at(keys), at(keys));
            let (row, tone) =
                find(&mut pointed, command).unwrap_or_else(|| panic!("{command} after {keys}"));
            point(&mut pointed, Action::Press, Target::Row(row));
            if tone == Tone::Quiet {
                assert!(
                    !pointed.panel().contains("type to search"),
                    "{command} has no reason"
                );
                continue;
            }
            typed.handle(Input::Order(Order::Command(command)));
            assert_eq!(outcome(&pointed), outcome(&typed), "{command} after {keys}");
        }
    }
}

#[test]
fn typing_finds_a_command_by_what_people_call_it() {
    for (locale, typed, found) in [
        ("en", "g i v e", "Play it out"),
        ("en", "l a n g", "Options"),
        ("fr", "r e s o u d r e", "Optimiser ou résoudre"),
        ("fr", "g i v e", "Finir pour moi"),
        ("zh", "编 辑", "关卡编辑器"),
    ] {
        let mut game = game(ROOM);
        game.move_to(locale);
        game.press(&format!(": {typed}"));
        assert_eq!(game.panel().lines().nth(2).unwrap().trim(), found);
    }
}

#[test]
fn the_menu_opens_beside_a_field_and_names_no_key_that_types_there() {
    let mut game = game(ROOM);
    game.press("tab ctrl+k o p e n");
    let Some(Widget::List(list)) = game
        .app()
        .view()
        .panel
        .unwrap()
        .widgets
        .into_iter()
        .find(|it| matches!(it, Widget::List(_)))
    else {
        panic!("the menu is not open");
    };
    assert_eq!(&*list.items[0].detail.as_ref().unwrap().text, "Ctrl+O");
}

#[test]
fn what_cannot_be_done_says_why_and_stays_open() {
    let mut game = game(ROOM);
    game.press("ctrl+k u n d o enter");
    assert!(game.panel().ends_with("There is nothing to undo."));
}

#[test]
fn a_colon_is_text_in_a_field() {
    let mut game = game(ROOM);
    game.press("o :");
    assert!(game.panel().contains("> :"));
}

#[test]
fn play_has_at_most_six_buttons() {
    for keys in [
        "",
        "right right up right down",
        "f8 right",
        "f6 f5 right z",
        "f5",
    ] {
        let mut game = game(ROOM);
        game.press(keys);
        assert!(game.app().view().buttons.len() <= 6, "{keys}");
    }
}
