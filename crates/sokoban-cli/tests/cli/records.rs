//! `import` and `export`.

use serde_json::json;

use crate::sandbox::{CORRIDOR, SHAFT, Sandbox};

fn solved_by(moves: &str) -> String {
    format!("{CORRIDOR}\nSolution\n{moves}\n")
}

#[test]
fn an_imported_solution_is_exported_turned_to_fit() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe(&solved_by("rrr\n\nSolution\nl"), "import - --json");
    let expected = json!({"file": "-", "level": 1, "error": null, "valid": 1, "skipped": 1, "added": 1, "improved": true});
    assert_eq!((run.code, run.objects()), (0, vec![expected]));
    assert_eq!(
        sandbox.pipe(SHAFT, "export - -o -").stdout,
        format!("{SHAFT}\nSolution 3/2\ndDD\n")
    );
}

#[test]
fn only_a_better_solution_replaces_the_record() {
    let sandbox = Sandbox::new();
    for (moves, improved) in [("rlrlrrr", true), ("rrr", true), ("rlrrr", false)] {
        assert_eq!(
            sandbox
                .pipe(&solved_by(moves), "import - --json")
                .column("improved"),
            json!([improved])
        );
    }
    let run = sandbox.pipe(CORRIDOR, "export - -o out.sok --json");
    assert_eq!(run.column("solutions"), json!([["rRR"]]));
}

#[test]
fn help_is_remembered_through_an_export() {
    let (old, new) = (Sandbox::new(), Sandbox::new());
    old.pipe(&solved_by("rlrrr"), "import -");
    old.pipe(&solved_by("rrr"), "import - --helped");
    let exported = old.pipe(CORRIDOR, "export - -o -").stdout;
    assert!(exported.ends_with("Solution 5/2\nrlrRR\n\nSolution 3/2 (helped)\nrRR\n"));
    new.pipe(&exported, "import -");
    assert_eq!(new.pipe(CORRIDOR, "export - -o -").stdout, exported);
}

#[test]
fn saved_games_come_in_as_bookmarks_and_go_out_again_with_each_lines_end() {
    let level = "#######\n#     #\n#@ $ .#\n#######\n";
    let file = format!("{level}\nHalf way\nrR*ur\n\nBackwards\n[3r]L\n");
    let (old, new) = (Sandbox::new(), Sandbox::new());
    assert_eq!(old.pipe(&file, "import -").code, 1);
    for bookmarks in [2, 0] {
        let run = old.pipe(&file, "import - --snapshots --json");
        assert_eq!((run.code, run.column("bookmarks")), (0, json!([bookmarks])));
    }
    assert_eq!(old.pipe(level, "export - -o -").stdout, level);
    let exported = old.pipe(level, "export - -o - --snapshots").stdout;
    let games =
        "\nSnapshot \"Half way\"\nrR\n\nSnapshot 4/1\nrRur\n\nSnapshot \"Backwards\"\n[rrr]L\n";
    assert_eq!(exported, format!("{level}{games}"));
    new.pipe(&exported, "import - --snapshots");
    assert_eq!(
        new.pipe(level, "export - -o - --snapshots").stdout,
        exported
    );
}

#[test]
fn stored_solutions_stay_in_their_own_file_only() {
    let sandbox = Sandbox::new().with("a.sok", solved_by("rlrrr"));
    assert_eq!(sandbox.run("export a.sok -o -").stdout, CORRIDOR);
    sandbox.pipe(&solved_by("rrr"), "import -");
    for _ in 0..2 {
        assert_eq!(sandbox.run("export a.sok -o a.sok").code, 0);
        assert_eq!(
            sandbox.run("check a.sok --json").column("solutions"),
            json!([["rlrRR", "rRR"]])
        );
    }
}

#[test]
fn a_file_with_nothing_valid_sets_no_record() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.pipe(&solved_by("rr"), "import -").code, 1);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn export_refuses_a_format_without_solutions() {
    Sandbox::new()
        .pipe(CORRIDOR, "export - -o a.slc")
        .assert_refused("SLC cannot hold solutions");
}

#[test]
fn a_reverse_game_that_wins_is_imported() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.pipe(&solved_by("[rrr]LL"), "import -").code, 0);
    assert!(
        sandbox
            .pipe(CORRIDOR, "export - -o -")
            .stdout
            .ends_with("\nrRR\n")
    );
}

#[test]
fn every_solution_comes_out_again_with_its_words() {
    let lists =
        "Solution 5/2 (first try)\nrlrRR\nBy Bo.\n\nBest Solution 3/2\nrRR\n\nSolution 3/2\nrRR\n";
    let (file, sandbox) = (format!("{CORRIDOR}\n{lists}"), Sandbox::new());
    for added in [3, 0] {
        assert_eq!(
            sandbox.pipe(&file, "import - --json").column("added"),
            json!([added])
        );
    }
    assert_eq!(sandbox.pipe(CORRIDOR, "export - -o - --all").stdout, file);
}

#[test]
fn optimizing_the_records_keeps_each_gain_beside_what_it_came_from() {
    let sandbox = Sandbox::new();
    sandbox
        .run("optimize --records")
        .assert_refused("no solution");
    sandbox.pipe(&solved_by("rlrlrrr"), "import -");
    for before in [7, 3] {
        assert_eq!(
            sandbox
                .run("optimize --records --json")
                .column("moves_before"),
            json!([before])
        );
    }
    let all = sandbox.pipe(CORRIDOR, "export - -o - --all").stdout;
    assert!(
        all.ends_with("Solution 7/2\nrlrlrRR\n\nSolution 3/2 (helped)\nrRR\n"),
        "{all}"
    );
}
