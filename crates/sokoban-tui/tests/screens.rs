//! Snapshots of boards and of every screen. Sprites are shown as a letter for each pixel.

use std::collections::HashSet;

use insta::assert_snapshot;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use sokoban_app::view::Look;
use sokoban_app::{FrontEnd, Input};
use sokoban_core::Square;
use sokoban_store::Settings;
use sokoban_testing::{SCREENS, Simulator, essentials};
use sokoban_tui::{Depth, Palette, draw, viewport};

const LEVELS: &str = "\
Collection: Test rooms
Author: Zoë

Кладовая
 #######
##     #
#@ $ . #
# * $ .#
#    # #
########

Broken
#####
#@$$.#
#####

Corridor
######
#@ $.#
######

Solution (fewest moves)
rR

Queue
#########
#@$ $ ..#
#########
";

const PLAIN: Palette = Palette {
    depth: Depth::None,
    ascii: false,
};

fn render(game: &mut Simulator, palette: Palette, columns: u16, rows: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    game.handle(Input::Resize(viewport(buffer.area, palette)));
    game.settle();
    draw(&game.app().view(), palette, &mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}

/// The board's pixels, with a letter for each colour in order of appearance.
fn pixels(buffer: &Buffer) -> String {
    let mut colours = Vec::new();
    let mut picture = String::new();
    for y in 2..buffer.area.height - 4 {
        for is_upper in [true, false] {
            for x in 0..buffer.area.width {
                let cell = &buffer[(x, y)];
                let is_glyph = cell.symbol() == if is_upper { "▀" } else { "▄" };
                let colour = if is_glyph { cell.fg } else { cell.bg };
                if !colours.contains(&colour) {
                    colours.push(colour);
                }
                let index = colours.iter().position(|known| *known == colour).unwrap();
                picture.push(
                    " =#%-.,'abcdefghijklmnopqrstuvwxyz"
                        .chars()
                        .nth(index)
                        .unwrap(),
                );
            }
            picture = picture.trim_end_matches(' ').to_owned() + "\n";
        }
    }
    picture
}

fn game_after(keys: &str) -> Simulator {
    let mut game = Simulator::new(LEVELS, FrontEnd::Terminal, Settings::default());
    render(&mut game, PLAIN, 80, 24);
    game.press(keys);
    game
}

fn screen_after(keys: &str) -> String {
    text(&render(&mut game_after(keys), PLAIN, 80, 24))
}

#[test]
fn a_chapter_closes_on_the_map_and_the_next_one_opens() {
    let mut game = Simulator::with_chapters(FrontEnd::Terminal, Settings::default());
    game.press("f5");
    for _ in 1..12 {
        game.settle();
        game.press("enter");
        game.win();
    }
    game.press("enter");
    let mut buffer = render(&mut game, PLAIN, 80, 24);
    assert_snapshot!("closing", text(&buffer));

    game.press("enter");
    buffer.reset();
    draw(&game.app().view(), PLAIN, &mut buffer);
    assert_snapshot!("opening", text(&buffer));
}

#[test]
fn every_screen() {
    for (name, keys) in [
        ("level", ""),
        ("cursor", "enter right right enter right"),
        ("win", "n right right"),
        ("help", "?"),
        ("options", "f3 down down"),
        ("browser", "n right right tab"),
        ("browser_broken_level", "tab down"),
        ("browser_no_match", "tab x y z"),
        ("solutions", "n right right f10"),
        ("review", "n right left right right ctrl+a b"),
        ("fork", "right right z up right right z z"),
        (
            "lines",
            "right right f z up right down r down right right f f a enter f7",
        ),
        ("reverse", "f8 right right right left"),
        ("turned", "] down"),
        ("replay", "n space enter space right"),
        ("endless_menu", "e"),
        ("open", "o down down"),
        ("save", "f2"),
        ("replace", "f2 t e s t . s o k enter"),
    ] {
        assert_snapshot!(name, screen_after(keys));
    }
}

#[test]
fn every_state_of_the_coach() {
    for (name, keys) in [
        ("winnable", "g"),
        ("plain_loss", "right up right down down"),
        ("lost", "n n g"),
        ("rewound", "right up right down down b"),
        ("hint_box", "i"),
        ("hint_target", "i i"),
        ("helped_win", "f5 end"),
        (
            "dead_squares",
            "f3 down down down down down down down enter esc",
        ),
    ] {
        assert_snapshot!(format!("coach_{name}"), screen_after(keys));
    }
    let mut game = game_after("");
    game.answers_at_once = false;
    game.press("g");
    assert_snapshot!("coach_thinking", text(&render(&mut game, PLAIN, 80, 24)));
}

#[test]
fn sprites_grow_with_the_terminal() {
    let palette = Palette {
        depth: Depth::True,
        ascii: false,
    };
    for (side, columns, rows) in [(4, 40, 18), (6, 48, 24), (8, 64, 30)] {
        let mut game = game_after("");
        game.drag(Square::new(3, 2), Square::new(3, 2));
        assert_snapshot!(
            format!("sprites_{side}"),
            pixels(&render(&mut game, palette, columns, rows))
        );
    }
}

#[test]
fn every_look_has_its_own_pattern_at_every_size() {
    let palette = Palette {
        depth: Depth::True,
        ascii: false,
    };
    for (columns, rows) in [(40, 18), (48, 24), (64, 30)] {
        let pattern = |look: Look| {
            let levels = LEVELS.replace("Author: Zoë", &format!("Look: {}", look.name()));
            let mut game = Simulator::new(&levels, FrontEnd::Terminal, Settings::default());
            pixels(&render(&mut game, palette, columns, rows))
        };
        let patterns = HashSet::from(Look::ALL.map(pattern));
        assert_eq!(patterns.len(), Look::ALL.len(), "at {columns} columns");
    }
}

#[test]
fn ascii_is_all_ascii_at_every_size() {
    let palette = Palette {
        depth: Depth::Indexed,
        ascii: true,
    };
    for (side, rows) in [(2, 12), (4, 18)] {
        let screen = text(&render(&mut game_after("up right"), palette, 50, rows));
        assert_snapshot!(format!("ascii_{side}"), screen);
    }
    for keys in ["", "?", "tab", "f5"] {
        assert!(text(&render(&mut game_after(keys), palette, 120, 40)).is_ascii());
    }
    let mut game = game_after("");
    game.move_to("ru");
    assert!(text(&render(&mut game, palette, 80, 24)).contains("Меню"));
}

#[test]
fn a_tiny_terminal_gets_a_polite_message() {
    assert_snapshot!(
        "too_small",
        text(&render(&mut game_after(""), PLAIN, 24, 6))
    );
}

#[test]
fn the_editor() {
    let mut game = Simulator::new(LEVELS, FrontEnd::Terminal, Settings::default());
    game.press("f6 i");
    assert_snapshot!("editor", text(&render(&mut game, PLAIN, 80, 24)));
    game.press("n # # # # # enter # @ $ $ . enter # #");
    assert_snapshot!("editor_small", text(&render(&mut game, PLAIN, 40, 14)));
    game.press("l");
    assert_snapshot!("arrange", text(&render(&mut game, PLAIN, 80, 24)));
}

#[test]
fn longer_words_cut_nothing_that_matters_on_the_smallest_screen() {
    let letters = |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric()));
    for keys in SCREENS {
        let level = "#######\n#     #\n#@ $ .#\n#######";
        let mut game = Simulator::new(level, FrontEnd::Terminal, Settings::default());
        game.lengthen_words();
        render(&mut game, PLAIN, 40, 12);
        game.press(keys);
        let screen = text(&render(&mut game, PLAIN, 40, 12));
        for needed in essentials(&game.app().view()) {
            assert!(
                letters(&screen).contains(&letters(&needed)),
                "{needed:?} after {keys}:\n{screen}"
            );
        }
    }
}
