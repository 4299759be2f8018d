//! The terminal is left as it was found, however the game ends.

use std::fs;
use std::process::{Command, Stdio};

use portable_pty::PtySize;
use rustix::process::Signal;

use crate::pty::{PROGRAM, Pty, command};
use crate::{ROOM, home};

fn is_restored(pty: &Pty) -> bool {
    let screen = pty.parser.screen();
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    let ways: [fn(&mut Pty); 4] = [
        |game| game.send("q"),
        |game| game.send("\x03"),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::HUP),
    ];
    for leave in ways {
        let home = home();
        let mut game = Pty::game(home.path(), &["room.xsb"]);
        let raw = game.master.get_termios();
        game.send("wd");
        game.expect("Moves 2 ");
        assert!(!is_restored(&game));
        leave(&mut game);
        assert_eq!(game.status(), 0);
        assert!(is_restored(&game) && game.master.get_termios() != raw);
        Pty::game(home.path(), &[]).expect("Moves 2 ");
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_game_back() {
    let home = home();
    let script = format!("set -m; '{PROGRAM}' room.xsb; echo shell is back; read line; fg");
    let mut shell = Pty::spawn(command("sh", home.path(), &["-c", &script]));
    shell.expect("Tab Levels");
    shell.send("w\x1a");
    shell.expect("shell is back");
    assert!(is_restored(&shell));
    shell.send("\n");
    shell.expect("Moves 1 ");
    shell.send("q");
    assert_eq!(shell.status(), 0);
}

#[test]
fn when_the_terminal_goes_away_the_game_saves_and_exits() {
    use std::io::{Read, Write};
    let home = home();
    let pair = portable_pty::native_pty_system()
        .openpty(PtySize::default())
        .unwrap();
    let mut child = pair
        .slave
        .spawn_command(command(PROGRAM, home.path(), &["room.xsb"]))
        .unwrap();
    let (mut screen, mut keyboard) = (
        pair.master.try_clone_reader().unwrap(),
        pair.master.take_writer().unwrap(),
    );
    let mut parser = vt100::Parser::default();
    for (keys, shown) in [("", "Moves 0 "), ("w", "Moves 1 "), ("d", "Moves 2 ")] {
        keyboard.write_all(keys.as_bytes()).unwrap();
        while !parser.screen().contents().contains(shown) {
            let mut chunk = [0; 4096];
            let length = screen.read(&mut chunk).unwrap();
            parser.process(&chunk[..length]);
        }
    }
    drop((pair, screen, keyboard));
    assert!(child.wait().unwrap().success());
    Pty::game(home.path(), &[]).expect("Moves 2 ");
}

#[test]
fn resizing_redraws_down_to_a_polite_message() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    for (cols, shown) in [(30, "Please make"), (60, "Moves 0")] {
        game.parser = vt100::Parser::default();
        game.master
            .resize(PtySize {
                cols,
                ..PtySize::default()
            })
            .unwrap();
        game.expect(shown);
    }
}

#[test]
fn the_colours_are_those_that_the_terminal_claims() {
    for (term, colorterm, background) in [
        ("vte-256color", "", "48;5;233"),
        ("xterm", "truecolor", "48;2;20;22;31"),
        ("linux", "", "48;5;0"),
    ] {
        let home = home();
        let mut game = command(PROGRAM, home.path(), &["room.xsb"]);
        game.env_remove("NO_COLOR");
        game.env("TERM", term);
        game.env("COLORTERM", colorterm);
        let mut game = Pty::spawn(game);
        game.expect("Tab Levels");
        assert!(
            String::from_utf8_lossy(&game.output).contains(background),
            "{term}"
        );
    }
}

#[test]
fn without_a_terminal_it_says_so_and_exits_2() {
    let home = home();
    let mut game = Command::new(PROGRAM);
    let output = game
        .env("SOKOBAN_HOME", home.path())
        .stdin(Stdio::null())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
}

#[test]
fn a_bad_file_gets_its_message_before_the_screen_is_taken() {
    let home = home();
    fs::write(home.path().join("bad.sok"), "\n#####\n#@$$.#\n#####").unwrap();
    for (arguments, message) in [
        (
            &["bad.sok"][..],
            "bad.sok:2: level 1 has 2 boxes but 1 goal",
        ),
        (&["missing.sok"], "cannot read missing.sok"),
        (
            &["room.xsb", "--level", "2"],
            "there is no level 2: the last is 1",
        ),
    ] {
        let mut game = Pty::spawn(command(PROGRAM, home.path(), arguments));
        assert_eq!(game.status(), 2);
        assert!(
            String::from_utf8_lossy(&game.output).contains(message),
            "{}",
            game.screen()
        );
        assert!(!game.output.contains(&0x1b));
    }
}

#[test]
fn an_escape_sequence_in_a_title_never_reaches_the_terminal() {
    let home = home();
    fs::write(
        home.path().join("odd.sok"),
        format!("{ROOM}Title: a\x1b]0;b\x07c"),
    )
    .unwrap();
    let mut game = Pty::game(home.path(), &["odd.sok"]);
    game.send("\t");
    game.expect("Search");
    assert!(!game.output.contains(&7) && !game.output.windows(2).any(|pair| pair == b"\x1b]"));
}

/// No input makes the program panic, so this test runs itself as a game with a thread that does.
#[test]
fn a_panic_restores_the_terminal_and_saves() {
    const NAME: &str = "terminal::a_panic_restores_the_terminal_and_saves";
    if std::env::var_os("IS_THE_GAME").is_some() {
        std::thread::spawn(|| {
            while !std::path::Path::new("panic").exists() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            panic!("on purpose");
        });
        let arguments = clap::Parser::parse_from(["sokoban-tui", "room.xsb"]);
        return assert!(sokoban_tui::play(&arguments).is_err());
    }

    let (home, tests) = (home(), std::env::current_exe().unwrap());
    let mut itself = command(
        tests.to_str().unwrap(),
        home.path(),
        &["--exact", NAME, "--nocapture"],
    );
    itself.env("IS_THE_GAME", "1");
    itself.env("RUST_BACKTRACE", "0");
    let mut game = Pty::spawn(itself);
    game.expect("Tab Levels");
    game.send("wd");
    game.expect("Moves 2 ");
    fs::write(home.path().join("panic"), "").unwrap();
    assert_eq!(game.status(), 0);
    assert!(is_restored(&game) && game.screen().contains("on purpose"));
    Pty::game(home.path(), &[]).expect("Moves 2 ");
}
