//! The real program's CPU time and memory, as Linux counts them over all its threads.

use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use crate::generated::{self, LEVELS_A_FILE};
use crate::pty::Pty;

const FILES: usize = 2000;
const TICK: Duration = Duration::from_millis(10);
/// A file that has changed within this time is read again at every scan.
const SETTLING: Duration = Duration::from_secs(3);
const ROUNDS: usize = 4;
const SEARCHES: [&str; 4] = ["merel 1", "e a", "12", "corden sto"];

fn proc_file(game: &Pty, name: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{name}", game.child.process_id().unwrap())).unwrap()
}

/// All the CPU time that the game has used, once it has come to rest.
fn cpu_at_rest(game: &mut Pty) -> Duration {
    let is_resting = |game: &Pty| {
        let threads = fs::read_dir(format!("/proc/{}/task", game.child.process_id().unwrap()));
        threads.unwrap().flatten().all(|thread| {
            let stat = fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
            stat.contains(") S") && !stat.contains("(reading)")
        })
    };
    let mut rests = 0;
    game.wait_until("rest", |game| {
        rests = if is_resting(game) { rests + 1 } else { 0 };
        rests > 3
    });
    let stat = proc_file(game, "stat");
    let ticks = stat.split(' ').skip(13).take(2);
    TICK * ticks.map(|count| count.parse::<u32>().unwrap()).sum()
}

fn main_thread_cpu(game: &Pty) -> Duration {
    let stat = proc_file(game, "schedstat");
    Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())
}

/// The mean CPU time of a step. The game comes to rest after each, so that none is merged.
fn mean<T>(game: &mut Pty, steps: impl Iterator<Item = T>, step: impl Fn(&mut Pty, T)) -> Duration {
    let (before, mut count) = (cpu_at_rest(game), 0);
    for each in steps {
        step(game, each);
        cpu_at_rest(game);
        count += 1;
    }
    (cpu_at_rest(game) - before) / count
}

fn peak_memory(game: &Pty) -> String {
    let status = proc_file(game, "status");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.unwrap().trim().to_owned()
}

pub fn run() {
    let scale = env::var("LIBRARY_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let (files, levels) = (scale * FILES, scale * FILES * LEVELS_A_FILE);
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("library-{scale}"));
    let _ = fs::remove_dir_all(&home);
    let seed = env::var("LIBRARY_SEED")
        .ok()
        .map(|seed| seed.parse().unwrap());
    generated::write(&home, files, seed);
    thread::sleep(SETTLING);
    println!("{files} files, {levels} levels, {} records", levels / 10);

    let list_all = |game: &mut Pty, _| {
        game.send("\t");
        while !game.screen().contains(&format!("/{levels}")) {
            let before = game.screen();
            game.wait_until("progress", |game| game.screen() != before);
        }
    };
    let start = |name: &str, runs: u32| {
        let (mut first_frame, mut listing) = (Duration::ZERO, Duration::ZERO);
        let games = (0..runs).map(|_| {
            let started = Instant::now();
            let mut game = Pty::game(&home, &[]);
            first_frame += started.elapsed() / runs;
            listing += mean(&mut game, 0..1, list_all) / runs;
            game
        });
        let game = games.last().unwrap();
        let memory = peak_memory(&game);
        println!(
            "{name}: first frame {first_frame:.0?}; lists it all in {listing:?} of CPU; {memory}"
        );
        game
    };
    drop(start("with no index", 1));
    let mut game = start("a later run", 10);

    let reopen = |game: &mut Pty, _| {
        game.send("\t");
        game.expect("Tab Levels");
        list_all(game, 0);
    };
    println!("each further Tab: {:.1?}", mean(&mut game, 0..20, reopen));
    let after_a_win = |game: &mut Pty, seed| {
        generated::add_win(&home, seed);
        reopen(game, 0);
    };
    println!(
        "  when a record is new: {:.1?}",
        mean(&mut game, 0..20, after_a_win)
    );

    for search in SEARCHES {
        let keys = search.chars().chain(search.chars().map(|_| '\x7f'));
        let (presses, times) = (2 * search.len(), RefCell::new(Vec::new()));
        let press = |game: &mut Pty, key: char| {
            let before = main_thread_cpu(game);
            game.send(&key.to_string());
            cpu_at_rest(game);
            times.borrow_mut().push(main_thread_cpu(game) - before);
        };
        let time = mean(&mut game, keys.cycle().take(ROUNDS * presses), press);
        let times = times.into_inner();
        let mean_of_key = |key| times.iter().skip(key).step_by(presses).sum::<Duration>();
        let slowest = (0..presses).map(mean_of_key).max().unwrap() / ROUNDS as u32;
        println!(
            "a keystroke of {search:?}, typed and deleted: {time:.1?}; the slowest holds the screen for {slowest:.1?}"
        );
    }
    println!("peak memory after all that: {}", peak_memory(&game));
}
