//! The real program in a real window, driven by xdotool on an X server of its own.
//!
//! On Debian these need the packages xvfb, xdotool, xclip, openbox, x11-xkb-utils and libxcursor1.

mod desktop;
mod process;
mod sound;

use sokoban_app::Point;

use self::desktop::Desktop;

const ROOM: &str = "\
Room

#########
#@      #
#  $  . #
#       #
#########
";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_won_by_keys_leaves_a_record() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.xdotool("key --delay 0 Down d Right l z ctrl+z ctrl+y y Right");
    desktop.wait_for_title("Solved! - Sokoban");
    desktop.close_window();
    desktop.wait_for_exit();
    assert_eq!(desktop.record().as_deref(), Some("drRRR"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_walks_and_a_drag_moves_a_box() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.click(1, desktop.square(1, 2));
    desktop.wait_for_moves("d");

    let (from, to) = (desktop.square(3, 2), desktop.square(6, 2));
    let unmarked = desktop.pixels_near(to);
    desktop.xdotool(&format!("mousemove {} {} mousedown 1", from.x, from.y));
    desktop.wait_until("the goal is marked", |desktop| {
        desktop.pixels_near(to) != unmarked
    });
    desktop.xdotool(&format!("mousemove {} {} mouseup 1", to.x, to.y));
    desktop.wait_for_title("Solved! - Sokoban");
    desktop.xdotool("key q");
    desktop.wait_for_exit();
    assert_eq!(desktop.record().as_deref(), Some("drRRR"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicks_drags_and_keys_that_all_come_at_once_count_in_place_and_order() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.signal("STOP");
    for x in [7, 1].repeat(5) {
        desktop.click(1, desktop.square(x, 1));
    }
    desktop.xdotool("key Down ctrl+z Right");
    desktop.click(3, desktop.square(1, 1));
    desktop.xdotool("key s");
    let (from, to) = (desktop.square(3, 2), desktop.square(5, 2));
    desktop.xdotool(&format!("mousemove {} {} mousedown 1", from.x, from.y));
    desktop.xdotool(&format!("mousemove {} {} mouseup 1 key Up", to.x, to.y));
    desktop.signal("CONT");
    desktop.wait_for_moves(&("rrrrrrllllll".repeat(5) + "drRRu"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn instant_clicks_count_under_a_window_manager() {
    let mut desktop = Desktop::playing(ROOM);
    let _manager = desktop.start_window_manager();
    for x in [7, 1].repeat(5) {
        desktop.click(1, desktop.square(x, 1));
    }
    desktop.wait_for_moves(&"rrrrrrllllll".repeat(5));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_keypad_has_arrows_unless_num_lock_is_on() {
    let mut desktop = Desktop::playing(ROOM);
    // By their codes: the keypad's 6, 2, 4 and 8, then 6 under Num Lock.
    desktop.xdotool("key 85 88 83 80 77 85 77 88");
    desktop.wait_for_moves("rdlud");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_opens_at_the_scale_of_the_desktop_with_the_class_of_our_desktop_file() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.set_resources("Xft.antialias:\t1\nXft.dpi:\t144\n");
    desktop.restart(|_| {});
    desktop.wait_for_size(1536, 1080);
    let found = desktop.run("xdotool", &["search", "--class", "^Sokoban$"]);
    assert_eq!(found.lines().count(), 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_other_button_the_wheel_and_the_history_bar_go_back() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.xdotool("type dddd");
    desktop.click(3, desktop.square(1, 1));
    desktop.wait_for_moves("rrr");
    desktop.xdotool("click 4");
    desktop.wait_for_moves("rr");
    desktop.click(1, Point::new(17, 667));
    desktop.wait_for_moves("");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_resized_window_is_drawn_anew_and_clicks_follow() {
    let mut desktop = Desktop::playing(ROOM);
    for [width, height] in [[1500, 1000], [1, 1], [640, 480]] {
        desktop.resize(width, height);
    }
    desktop.click(1, desktop.square(7, 1));
    desktop.wait_for_moves("rrrrrr");
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn full_screen_and_the_size_beneath_it_are_remembered() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.resize(800, 600);
    let _manager = desktop.start_window_manager();
    desktop.xdotool("key F11");
    desktop.wait_for_size(1600, 1200);
    desktop.restart(|_| {});
    desktop.wait_for_size(1600, 1200);
    desktop.xdotool("key F11");
    desktop.wait_for_size(800, 600);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_burst_of_keys_all_count_in_order() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.xdotool("key --delay 0 --repeat 9 Right d Left a Down w");
    desktop.wait_for_moves(&"rrlldu".repeat(9));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn ctrl_with_the_wheel_zooms() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.xdotool("keydown ctrl click 5");
    desktop.wait_for_picture_after("-");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn letters_follow_an_azerty_keyboard() {
    let mut desktop = Desktop::with_settings(ROOM, "layout = \"azerty\"");
    desktop.run("setxkbmap", &["fr"]);
    // By their codes: D, D, D, Q, Q, S, Z, Ctrl+Z and W, where French keyboards have them.
    desktop.xdotool("key 40 40 40 38 38 39 25 keydown 37 key 25 keyup 37 key 52");
    desktop.wait_for_moves("rrrll");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn letters_work_by_their_place_on_a_russian_keyboard() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.run("setxkbmap", &["ru"]);
    // By their codes: the keys in the places of D, D, D, S and Z.
    desktop.xdotool("key 40 40 40 39 52");
    desktop.wait_for_moves("rrr");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn held_keys_repeat() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.xdotool("keydown Right");
    desktop.wait_for_moves("rrrrrr");
    desktop.xdotool("keyup Right keydown a");
    desktop.wait_for_moves("rrrrrrllllll");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_clipboard_works_both_ways() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.set_clipboard("drR");
    desktop.xdotool("key ctrl+v");
    desktop.wait_for_moves("drR");
    desktop.xdotool("key ctrl+c");
    desktop.wait_until("the board is copied", |desktop| {
        desktop.clipboard().contains("#  @$ . #")
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn play_goes_on_while_the_owner_of_the_clipboard_does_not_answer() {
    let mut desktop = Desktop::playing(ROOM);
    desktop.hold_clipboard();
    desktop.xdotool("key ctrl+v ctrl+v Right q");
    desktop.wait_for_exit();
    assert_eq!(desktop.moves(), "r");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_ends_the_game_with_every_move_saved() {
    for signal in ["TERM", "INT", "HUP"] {
        let mut desktop = Desktop::playing(ROOM);
        desktop.xdotool("key Right Right Right F1");
        desktop.wait_for_title("Help - Sokoban");
        desktop.signal(signal);
        desktop.wait_for_exit();
        assert_eq!(desktop.moves(), "rrr", "{signal}");
    }
}
