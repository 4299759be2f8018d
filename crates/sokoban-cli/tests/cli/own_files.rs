//! `-o` never damages a file that is among the input.

use serde_json::json;

use crate::sandbox::{CORRIDOR, SHAFT, Sandbox};

const SHORT: &str = "#####\n#@$.#\n#####\n";

fn file() -> String {
    format!(
        ":: mine\n\nOne\n{CORRIDOR}\nSolution\nrl3r\n\nTwo\n{SHAFT}:: also mine\n\nThree\n{SHORT}"
    )
}

fn sandbox() -> Sandbox {
    Sandbox::new().with("set/a.sok", file())
}

#[test]
fn solving_one_level_changes_only_that_level() {
    for path in ["set", "set/a.sok", "-"] {
        let sandbox = sandbox();
        let run = sandbox.pipe(&file(), &format!("solve {path} --level 2 -o set/a.sok"));
        let wanted = file().replace("also mine\n", "also mine\n\nSolution 3/2\ndDD\n");
        assert_eq!((run.code, sandbox.read("set/a.sok")), (0, wanted), "{path}");
    }
}

#[test]
fn an_export_keeps_stored_solutions_and_remarks() {
    for path in ["set", "set/a.sok"] {
        let sandbox = sandbox();
        sandbox.pipe(&format!("{SHORT}\nSolution\nR"), "import -");
        assert_eq!(sandbox.run(&format!("export {path} -o set/a.sok")).code, 0);
        assert_eq!(sandbox.read("set/a.sok"), file() + "\nSolution 1/1\nR\n");
    }
}

#[test]
fn one_level_is_never_written_over_its_own_file() {
    let sandbox = sandbox();
    (sandbox.pipe(&file(), "convert - --level 2 -o set/a.sok"))
        .assert_refused("would lose the others");
    assert_eq!(sandbox.run("convert set --level 2 -o set/a.sok").code, 0);
    assert_eq!(sandbox.read("set/a.sok"), file());
}

#[test]
fn converting_a_file_onto_itself_loses_nothing() {
    let sandbox = sandbox();
    (sandbox.run("convert set/a.sok -o set/a.sok --format slc"))
        .assert_refused("no place for notes and moves");
    assert_eq!(
        sandbox
            .run("convert set/a.sok -o set/a.sok --format xsb")
            .code,
        0
    );
    assert!(
        sandbox
            .read("set/a.sok")
            .starts_with(":: mine\n:: also mine\n; One\n")
    );
}

#[test]
fn converting_a_folder_into_itself_twice_is_as_once() {
    for out in ["set/all.sok", "set/all.slc"] {
        let sandbox = sandbox();
        let convert = || assert_eq!(sandbox.run(&format!("convert set -o {out}")).code, 0);
        convert();
        let first = sandbox.read(out);
        convert();
        assert_eq!(sandbox.read(out), first);
        std::fs::write(sandbox.path("set/b.xsb"), "Four\n#@$$..#").unwrap();
        convert();
        let titles = sandbox.run(&format!("check {out} --json")).column("title");
        assert_eq!(titles, json!(["One", "Two", "Three", "Four"]));
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_changes_during_a_search_keeps_its_changes() {
    let levels = format!("{CORRIDOR}\n{}", crate::solve::CROWDED);
    let sandbox = Sandbox::new().with("a.sok", &levels);
    let solve = |theirs: &str| {
        let mut running = sandbox.start("solve a.sok --optimal moves -o a.sok");
        running.next_line();
        std::fs::write(sandbox.path("a.sok"), theirs).unwrap();
        running.signal_and_wait("INT")
    };
    assert_eq!(solve(&format!("{SHORT}\n{levels}")), Some(1));
    assert_eq!(
        sandbox.run("check a.sok --json").column("solutions"),
        json!([[], ["rRR"], []])
    );

    std::fs::write(sandbox.path("a.sok"), &levels).unwrap();
    assert_eq!((solve(SHORT), &*sandbox.read("a.sok")), (Some(2), SHORT));
    assert_eq!(
        sandbox
            .run("check a-rescued.sok --json")
            .column("solutions"),
        json!([["rRR"]])
    );
}

#[cfg(unix)]
#[test]
fn a_log_that_is_appended_to_keeps_its_start() {
    for (out, redirection) in [("/dev/stdout", ">>"), ("/dev/fd/3", "3>>")] {
        let sandbox = Sandbox::new().with("a.xsb", SHORT).with("log", "earlier\n");
        sandbox.shell(&format!(
            "\"$0\" convert a.xsb --format sok -o {out} {redirection} log"
        ));
        assert_eq!(sandbox.read("log"), format!("earlier\n{SHORT}"));
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs user namespaces"]
fn a_folder_that_cannot_be_synced_is_still_written() {
    let sandbox = Sandbox::new().with("a.xsb", SHORT);
    // In a namespace with no mapping, not even root may open a folder that it cannot read.
    let run = sandbox.shell("mkdir -m 300 drop; unshare --user \"$0\" convert a.xsb -o drop/b.sok; s=$?; chmod 700 drop; exit $s");
    assert_eq!(
        (run.code, &*sandbox.read("drop/b.sok")),
        (0, SHORT),
        "{run:?}"
    );
}
