//! A search goes on from where it stopped.

use sokoban_solver::{Limit, Metric, Options, Outcome, Search, solve};

use crate::{WAREHOUSE, start};

const SMALL: &str = "#########\n#   .   #\n# $$#$$ #\n# .   . #\n#  .@   #\n#########";

fn in_pieces(search: &mut Search, options: &Options) -> (Outcome, usize) {
    let piece = options.clone().work_limit(10_000);
    for runs in 1..1000 {
        match search.run(&piece) {
            Outcome::Unknown(limit) => assert_eq!(limit, Limit::Work),
            verdict => return (verdict, runs),
        }
    }
    panic!("the search gets nowhere");
}

#[test]
fn many_short_runs_find_what_one_long_run_finds() {
    for (board, options) in [
        (WAREHOUSE, Options::new()),
        (SMALL, Options::new().optimal(Metric::Moves)),
    ] {
        let (outcome, runs) = in_pieces(&mut Search::new(&start(board)), &options);
        assert!(runs > 2, "{runs}");
        let [found, wanted] = [outcome, solve(&start(board), &options)].map(Outcome::into_solution);
        assert_eq!(found.unwrap(), wanted.unwrap());
    }
}

#[test]
fn a_search_can_go_on_elsewhere_with_more_threads() {
    let mut search = Search::new(&start(WAREHOUSE));
    assert_eq!(
        search.run(&Options::new().work_limit(30_000)),
        Outcome::Unknown(Limit::Work)
    );
    let before = search.progress().work();
    let elsewhere = std::thread::spawn(move || (search.run(&Options::new().threads(6)), search));
    let (outcome, mut search) = elsewhere.join().unwrap();
    assert!(matches!(outcome, Outcome::Solved(_)));
    assert!(before >= 30_000 && search.progress().work() > before);
    assert_eq!(search.run(&Options::new().work_limit(0)), outcome);
}

#[test]
fn a_search_that_ran_out_of_memory_goes_on_with_more() {
    let (mut search, options) = (
        Search::new(&start(SMALL)),
        Options::new().optimal(Metric::Moves),
    );
    assert_eq!(
        search.run(&options.clone().memory_limit(20_000)),
        Outcome::Unknown(Limit::Memory)
    );
    assert!(matches!(search.run(&options), Outcome::Solved(_)));
}
