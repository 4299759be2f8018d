//! Attempts follow their puzzle, merge with one another, and lose no more than is damaged.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use sokoban_core::{Level, Moves, Orientation, ReverseGame};
use sokoban_play::{Aid, AnyGame, Attempt, Help, Node, Side, Step};
use sokoban_store::Home;

use super::folder;
use crate::folder::Folder;

const ROOM: &str = "#######\n#@ $ .#\n#    ##\n#######";

struct Player {
    folder: Folder,
    home: Home,
    level: Level,
}

impl Player {
    fn new(board: &str) -> Self {
        let folder = folder();
        let (home, level) = (folder.home(), board.parse().unwrap());
        Self {
            folder,
            home,
            level,
        }
    }

    fn save(&self, attempt: &Attempt, seconds_ago: u64) {
        let moved_at = SystemTime::now() - Duration::from_secs(seconds_ago);
        self.home
            .save_attempt(&self.level, attempt, moved_at)
            .unwrap();
    }

    fn load(&self) -> Attempt {
        let found = self.home.attempt(&self.level);
        assert!(found.problems.is_empty(), "{:?}", found.problems);
        found.value
    }

    fn file(&self) -> PathBuf {
        (self.folder.path()).join(format!("attempts/{}.toml", self.level.fingerprint()))
    }
}

fn add(attempt: &mut Attempt, moves: &str, aid: Aid) -> Node {
    let steps: Vec<_> = moves
        .parse::<Moves>()
        .unwrap()
        .into_iter()
        .map(Step::Move)
        .collect();
    attempt
        .tree
        .graft(Side::Forward.root(), &steps, aid, SystemTime::now())
}

fn at_end_of(moves: &str) -> Attempt {
    let mut attempt = Attempt::default();
    attempt.places[0] = add(&mut attempt, moves, Aid::Unaided);
    attempt
}

fn text(attempt: &Attempt, node: Node) -> String {
    let letter = |step| match step {
        Step::Move(step) => step.to_char(),
        Step::Jump(_) => 'j',
    };
    attempt.tree.steps_to(node).map(letter).collect()
}

fn lines(attempt: &Attempt) -> Vec<String> {
    let ends = Side::ALL
        .into_iter()
        .flat_map(|side| attempt.tree.ends(side));
    ends.map(|end| text(attempt, end)).collect()
}

#[test]
fn an_attempt_comes_back_whole() {
    let (player, now) = (Player::new(ROOM), SystemTime::now());
    let mut attempt = at_end_of("rRd");
    let helped = add(&mut attempt, "rRR", Aid::Helped);
    let step = attempt.tree.step(helped);
    let fork = attempt.tree.parent(helped).unwrap();
    attempt.tree.play(fork, step, None, true, now);
    attempt
        .tree
        .set_bookmark(fork, Some("a \"fork\"".into()), now);
    let reverse = ReverseGame::replay(player.level.clone(), &"[rrr]L".parse().unwrap()).unwrap();
    [attempt.places[1], _] = attempt
        .tree
        .add_game(&AnyGame::Reverse(reverse), Aid::Unaided, now);
    (attempt.side, attempt.help, attempt.left) = (Side::Reverse, Help::GivenAtStart, Some(helped));
    player.save(&attempt, 0);

    let back = player.load();
    assert_eq!(lines(&back), ["rRR", "rRd", "jL"]);
    assert_eq!(back.places.map(|place| text(&back, place)), ["rRd", "jL"]);
    assert_eq!((back.side, back.help), (attempt.side, attempt.help));
    let (helped, tree) = (back.left.unwrap(), &back.tree);
    let fork = tree.parent(helped).unwrap();
    assert!(tree.is_joined(helped) && !tree.is_joined(fork));
    assert_eq!(
        [helped, back.places[0]].map(|node| tree.aid(node)),
        [Aid::Helped, Aid::Unaided]
    );
    assert_eq!(tree.bookmark(fork), Some("a \"fork\""));
}

#[test]
fn both_sides_fit_all_eight_copies_of_a_level() {
    // The player starts on a goal, so where a reverse game begins depends on the copy.
    let board: Level = "#######\n#+    #\n#  $  #\n#    ##\n#######"
        .parse()
        .unwrap();
    let copy =
        |orientation: Orientation| Level::new(&orientation.turn_board(&board.board())).unwrap();
    for saved_as in Orientation::ALL {
        let mut player = Player::new(&copy(saved_as).to_string());
        let forward = saved_as.turn_moves(&"drR".parse::<Moves>().unwrap());
        let mut attempt = at_end_of(&forward.to_string());
        let reverse = "[r]RR"
            .parse::<sokoban_core::ReverseMoves>()
            .unwrap()
            .turned(saved_as);
        let reverse =
            AnyGame::Reverse(ReverseGame::replay(player.level.clone(), &reverse).unwrap());
        [attempt.places[1], _] = attempt
            .tree
            .add_game(&reverse, Aid::Unaided, SystemTime::now());
        player.save(&attempt, 0);
        for opened_as in Orientation::ALL {
            player.level = copy(opened_as);
            let back = player.load();
            let scores = back
                .places
                .map(|at| back.tree.game_at(at, &player.level).score().to_string());
            assert_eq!(scores, ["3/1", "2/2"]);
        }
    }
}

#[test]
fn two_games_merge_and_the_one_that_moved_last_has_the_place() {
    let player = Player::new(ROOM);
    player.save(&at_end_of("rR"), 1);
    player.save(&at_end_of("druR"), 2);
    let merged = player.load();
    assert_eq!(lines(&merged), ["rR", "druR"]);
    assert_eq!(text(&merged, merged.place()), "rR");
}

#[test]
fn a_clock_that_was_ahead_does_not_hold_the_place() {
    let player = Player::new(ROOM);
    let tomorrow = SystemTime::now() + Duration::from_secs(86_400);
    player
        .home
        .save_attempt(&player.level, &at_end_of("dr"), tomorrow)
        .unwrap();
    player.save(&at_end_of("r"), 0);
    assert_eq!(lines(&player.load()), ["r"]);
}

#[test]
fn a_forgotten_game_does_not_wipe_out_another_ones_long_walk() {
    let (player, long) = (Player::new(ROOM), "du".repeat(15));
    for moves in [&long, "r", "rl"] {
        player.save(&at_end_of(moves), 0);
    }
    let merged = player.load();
    assert_eq!(text(&merged, merged.left.unwrap()), long);
}

#[test]
fn a_bookmark_that_was_removed_does_not_come_back_from_the_disk() {
    let (player, mut attempt) = (Player::new(ROOM), at_end_of("rR"));
    for (name, count) in [(Some(String::new()), 1), (None, 0)] {
        attempt
            .tree
            .set_bookmark(attempt.place(), name, SystemTime::now());
        player.save(&attempt, 0);
        assert_eq!(player.load().tree.bookmarked().count(), count);
    }
}

#[test]
fn damage_is_reported_and_costs_no_other_branch() {
    let player = Player::new(ROOM);
    let mut attempt = at_end_of("rR");
    add(&mut attempt, "druR", Aid::Unaided);
    player.save(&attempt, 0);
    let sound = player.folder.text(player.file());
    for (from, to) in [
        ("place = 2", "place = 30"),
        ("after = 0", "gestures = \"1-9\"\nafter = 0"),
        ("after = 0", "after = 7"),
        ("moves = \"", "moves = \"uuuuuuuuu"),
        ("moves = \"", "moves = \"é"),
    ] {
        player
            .folder
            .write(player.file(), sound.replacen(from, to, 1));
        let salvaged = player.home.attempt(&player.level);
        assert_eq!(salvaged.problems.len(), 1, "{to}");
        assert!(lines(&salvaged.value).contains(&"druR".to_owned()), "{to}");
    }
}

#[test]
fn while_another_program_holds_the_lock_the_moves_wait_for_the_next_reader() {
    let player = Player::new(ROOM);
    player.save(&at_end_of("rR"), 3);
    let lock = player.folder.lock();
    player.save(&at_end_of("dru"), 2);
    player.save(&at_end_of("druR"), 1);
    let waiting = || player.folder.count_in("attempts/waiting");
    assert_eq!(
        (lines(&player.load()), waiting()),
        (vec!["rR".into(), "druR".into()], 1)
    );
    drop(lock);
    player.save(&at_end_of("r"), 0);
    assert_eq!((lines(&player.load()).len(), waiting()), (2, 0));
}

#[test]
fn what_the_first_release_wrote_beside_a_newer_file_is_merged() {
    let player = Player::new("###\n#.#\n#$#\n# #\n#@#\n###");
    player.save(&Attempt::default(), 0);
    let old = "version = 1\nmoved_at = 1\nplace = 1\n[line]\nmoves = \"uU\"\ngestures = \"\"\nhelped = true\n";
    player
        .folder
        .write(player.file().with_extension("v1.toml"), old);
    let merged = player.load();
    assert_eq!(lines(&merged), ["uU"]);
    assert_eq!(
        merged.tree.aid(merged.tree.end_of(merged.place())),
        Aid::Helped
    );
}

#[test]
fn a_deleted_bookmark_stays_deleted_when_another_game_moves() {
    for marked in ["rR", "d"] {
        let player = Player::new(ROOM);
        let mut first = at_end_of("rRl");
        let node = add(&mut first, marked, Aid::Unaided);
        first
            .tree
            .set_bookmark(node, Some("Here".into()), SystemTime::now());
        player.save(&first, 30);
        let mut second = player.load();

        first.tree.set_bookmark(node, None, SystemTime::now());
        player.save(&first, 20);
        second.places[0] = add(&mut second, "rRld", Aid::Unaided);
        player.save(&second, 10);
        let after = player.load();
        assert_eq!(after.tree.bookmarked().count(), 0, "{marked}");
        assert_eq!(after.tree.ends(Side::Forward).count(), 1, "{marked}");
    }
}

#[test]
fn a_stored_line_past_the_limit_is_cut_there_and_its_file_is_kept() {
    let player = Player::new("#####\n#@  #\n# $.#\n#   #\n#####");
    let mut attempt = at_end_of("rl");
    player.save(&attempt, 10);
    let text = player.folder.text(player.file());
    let moves = text
        .lines()
        .find_map(|line| line.strip_prefix("moves = "))
        .unwrap()
        .trim_matches('"');
    let long = text.replace(
        &format!("\"{moves}\""),
        &format!("\"{}\"", moves.repeat(1_000_001)),
    );
    player.folder.write(player.file(), &long);

    let found = player.home.attempt(&player.level);
    assert!(
        found.problems[0]
            .to_string()
            .contains("limited to 2 million moves")
    );
    assert_eq!(
        found.value.tree.onwards(Side::Forward.root()).count(),
        2_000_000
    );
    attempt.places[0] = Side::Forward.root();
    player.save(&attempt, 0);
    assert!(
        player
            .folder
            .text(player.file().with_extension("damaged-1"))
            == long
    );
}
