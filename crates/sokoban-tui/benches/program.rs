//! How the real program feels, measured through a pseudo-terminal on Linux: its first frame,
//! memory, idle CPU, and the time from a key to the screen.

#![expect(clippy::print_stdout, reason = "the figures are the output")]

#[cfg(target_os = "linux")]
#[path = "../tests/program/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::time::{Duration, Instant, SystemTime};
    use std::{env, fs, thread};

    use sokoban_play::{Aid, Attempt, Side, Step};
    use sokoban_store::Home;
    use tempfile::TempDir;

    use crate::pty::Pty;

    const RUNS: usize = 11;
    const ROOM: &str = "########\n#      #\n#@ $ . #\n#      #\n########\n";

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{what}: median {median:.1?}, worst {worst:.1?} of {}",
            times.len()
        );
    }

    fn first_frames(home: &Path, file: &str) -> Vec<Duration> {
        let first_frame = |_| {
            let started = Instant::now();
            let _game = Pty::game(home, &[file]);
            started.elapsed()
        };
        (0..RUNS).map(first_frame).collect()
    }

    /// Sends each key in turn, and times it until the counter of moves has changed.
    fn key_times(game: &mut Pty, keys: &str, count: usize) -> Vec<Duration> {
        let counters = |pty: &Pty| pty.parser.screen().rows(0, 30).nth(1);
        let time = |key: char| {
            thread::sleep(Duration::from_millis(25));
            let (before, started) = (counters(game), Instant::now());
            game.send(&key.to_string());
            game.wait_until("a move", |pty| counters(pty) != before);
            started.elapsed()
        };
        keys.chars().cycle().take(count).map(time).collect()
    }

    fn proc_file(game: &Pty, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", game.child.process_id().unwrap())).unwrap()
    }

    /// The hundredths of a second of CPU that the game uses in `time`.
    fn ticks_in(game: &Pty, time: Duration) -> u64 {
        let ticks = || -> u64 {
            let stat = proc_file(game, "stat");
            stat.split(' ')
                .skip(13)
                .take(2)
                .map(|n| n.parse::<u64>().unwrap())
                .sum()
        };
        let before = ticks();
        thread::sleep(time);
        ticks() - before
    }

    fn large_collection(home: &Path) {
        let level = |number: usize| {
            let floor = format!("#{}#\n", " ".repeat(14)).repeat(number % 9);
            let wall = "#".repeat(16);
            format!(
                "Level {number}\n{wall}\n{floor}#@ $$$ {:<8}#\n#    ###       #\n{wall}\n\n",
                " ".repeat(number % 6) + "..."
            )
        };
        fs::write(
            home.join("large.sok"),
            (1..=10_000).map(level).collect::<String>(),
        )
        .unwrap();
        report(
            "first frame of 10,000 levels",
            first_frames(home, "large.sok"),
        );
        let game = Pty::game(home, &["large.sok"]);
        let ticks = ticks_in(&game, Duration::from_secs(10));
        let status = proc_file(&game, "status");
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap();
        println!(
            "  peak memory {}; CPU in 10 s idle {} ms",
            peak.trim(),
            10 * ticks
        );
    }

    fn million_moves(home: &Path) {
        fs::write(home.join("room.xsb"), ROOM).unwrap();
        // A trunk of half the moves, and along it a thousand branches that each push.
        let steps = |moves: String| {
            let moves: sokoban_core::Moves = moves.parse().unwrap();
            Vec::from_iter(moves.into_iter().map(Step::Move))
        };
        let (stretch, branch) = (
            steps("ud".repeat(250)),
            steps(format!("rR{}", "ud".repeat(249))),
        );
        let (mut attempt, mut end) = (Attempt::default(), Side::Forward.root());
        for _ in 0..1000 {
            let fork = end;
            end = attempt
                .tree
                .graft(fork, &stretch, Aid::Unaided, SystemTime::now());
            attempt
                .tree
                .graft(fork, &branch, Aid::Unaided, SystemTime::now());
        }
        attempt.places[0] = end;
        Home::at(home)
            .save_attempt(&ROOM.parse().unwrap(), &attempt, SystemTime::now())
            .unwrap();
        report(
            "resuming a million moves in a thousand branches",
            first_frames(home, "room.xsb"),
        );
        let mut game = Pty::game(home, &["room.xsb"]);
        report(
            "  a key, across autosaves",
            key_times(&mut game, "wszz", 200),
        );
        report("  restart and its undo", key_times(&mut game, "rz", 20));
    }

    fn busy_solver(home: &Path, file: &Path) {
        let mut game = Pty::game(home, &[file.to_str().unwrap(), "--level", "29"]);
        game.send("wasdg");
        game.expect("Thinking");
        report(
            "a key on XSokoban 29 with the solver busy",
            key_times(&mut game, "zy", 100),
        );
        println!(
            "  CPU in the next second {} ms",
            10 * ticks_in(&game, Duration::from_secs(1))
        );
    }

    pub fn run() {
        let home = TempDir::new().unwrap();
        large_collection(home.path());
        million_moves(home.path());
        if let Some(shared) = env::var_os("SOKOBAN_SHARED") {
            busy_solver(
                home.path(),
                &Path::new(&shared).join("levels/XSokoban_90.xsb"),
            );
        }
    }
}

fn main() {
    #[cfg(target_os = "linux")]
    linux::run();
}
