//! Kills, rival games, full disks and spoiled files cost the player nothing.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustix::process::Signal;
use sokoban_core::Level;
use sokoban_store::Home;

use crate::pty::{PROGRAM, Pty, command};
use crate::{ROOM, home};

fn room() -> Level {
    ROOM.parse().unwrap()
}

fn best_moves(home: &Path) -> Option<usize> {
    let record = Home::at(home).record(&room()).value;
    record.scores().map(|scores| scores.by_moves.moves())
}

/// Keys that restart and then win in `3 + 2 * detours` moves.
fn win(detours: usize) -> String {
    format!("r{}ddd", "ws".repeat(detours))
}

#[test]
fn an_attempt_survives_kill_9() {
    let home = home();
    let mut game = Pty::game(home.path(), &["room.xsb"]);
    game.send("wdd");
    game.wait_until("autosave", |_| {
        let attempt = Home::at(home.path()).attempt(&room()).value;
        attempt.tree.path(attempt.place()).len() == 3
    });
    game.signal(Signal::KILL);
    Pty::game(home.path(), &[]).expect("Moves 3 ");
}

#[test]
#[ignore = "slow"]
fn two_hundred_kills_while_saving_spoil_nothing() {
    let (home, mut rng) = (home(), Pcg64::seed_from_u64(1));
    let (stored, mut best, mut cut_short) = (Home::at(home.path()), None, 0);
    for detours in (0..200).rev() {
        let mut game = Pty::game(home.path(), &["room.xsb"]);
        game.send(&win(detours));
        // Every other kill is timed from the win, which is when the record is being written.
        if detours % 2 == 0 {
            game.expect("Boxes 1/1");
        }
        std::thread::sleep(Duration::from_micros(rng.random_range(0..8000)));
        game.signal(Signal::KILL);
        game.status();

        assert!(stored.record(&room()).problems.is_empty());
        assert!(stored.attempt(&room()).problems.is_empty());
        assert!(stored.state().problems.is_empty());
        let before = std::mem::replace(&mut best, best_moves(home.path()));
        assert!(best == before || best == Some(3 + 2 * detours));
        cut_short += usize::from(best == before);
    }
    assert!(cut_short > 0, "no kill came before a save was done");
}

#[test]
fn two_games_that_set_records_at_once_keep_the_best() {
    let home = home();
    let mut games = [0, 1].map(|_| Pty::game(home.path(), &["room.xsb"]));
    for detours in (1..=20).rev() {
        games[0].send(&win(detours + detours % 2));
        games[1].send(&win(detours + 1 - detours % 2));
    }
    for game in &mut games {
        game.send("q");
        assert_eq!(game.status(), 0);
    }
    assert_eq!(best_moves(home.path()), Some(5));
}

#[test]
fn a_damaged_or_newer_record_is_reported_and_kept_and_a_new_win_is_saved() {
    for (text, report, kept_as) in [
        ("version = 1\nboard = 7", "damaged", "damaged-1"),
        ("version = 99", "newer", "toml"),
    ] {
        let home = home();
        let path = home
            .path()
            .join(format!("records/{}.toml", room().fingerprint()));
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        let mut game = Pty::game(home.path(), &["room.xsb"]);
        game.expect(report);
        game.send("dddq");
        assert_eq!(game.status(), 0);
        assert_eq!(best_moves(home.path()), Some(3));
        assert_eq!(
            fs::read_to_string(path.with_extension(kept_as)).unwrap(),
            text
        );
    }
}

/// Runs the game after `setup`, with mounts of its own, in a home that holds a record of 7 moves.
fn game_with_mounts(home: &Path, setup: &str, afterwards: &str) -> Pty {
    let mut earlier = Pty::game(home, &["room.xsb"]);
    earlier.send(&(win(2) + "q"));
    earlier.status();
    let script = format!("set -e; {setup}; '{PROGRAM}'; {afterwards}");
    Pty::spawn(command("unshare", home, &["-rm", "sh", "-c", &script]))
}

#[test]
#[ignore = "needs user namespaces"]
fn with_a_read_only_home_the_game_plays_and_says_so() {
    let home = home();
    let mut game = game_with_mounts(home.path(), "mount --bind -o ro \"$PWD\" \"$PWD\"", "true");
    game.expect("Best 7/");
    game.send(&win(0));
    game.expect("Solved!");
    game.expect("Not saved");
    game.send("q");
    assert_eq!(game.status(), 0);
    assert!(String::from_utf8_lossy(&game.output).contains("sokoban-tui: cannot write"));
    assert_eq!(best_moves(home.path()), Some(7));
}

#[test]
#[ignore = "needs user namespaces"]
fn a_win_on_a_full_disk_is_saved_once_there_is_room() {
    let home = home();
    // The shell frees the disk when the file `go` appears outside it.
    let setup = "mkdir small; mount -t tmpfs -o size=64k none small; cp -r records state.toml small; \
        export SOKOBAN_HOME=\"$PWD/small\"; cat /dev/zero >small/filler 2>/dev/null || true; \
        (until [ -e go ]; do sleep 0.05; done; cp small/records/*.toml records; rm small/filler go) & true";
    let mut game = game_with_mounts(home.path(), setup, "cp small/records/*.toml records");
    game.expect("Best 7/");
    game.send(&win(0));
    game.expect("Solved!");
    game.expect("Not saved");

    let go = home.path().join("go");
    fs::write(&go, "").unwrap();
    game.wait_until("room on the disk", |_| !go.exists());
    assert!(matches!(best_moves(home.path()), Some(7 | 3)));
    game.send("q");
    assert_eq!(game.status(), 0);
    assert_eq!(best_moves(home.path()), Some(3));
}

#[test]
fn while_another_program_holds_the_lock_the_game_quits_and_the_win_is_kept() {
    for way_out in [Some("q"), Some("\u{3}"), None] {
        let home = home();
        let lock = fs::File::create(home.path().join("lock")).unwrap();
        lock.lock().unwrap();
        let mut game = Pty::game(home.path(), &["room.xsb"]);
        game.send(&win(0));
        game.expect("Solved!");
        match way_out {
            Some(keys) => game.send(keys),
            None => game.signal(Signal::TERM),
        }
        assert_eq!(game.status(), 0);
        assert_eq!(best_moves(home.path()), Some(3));
    }
}
