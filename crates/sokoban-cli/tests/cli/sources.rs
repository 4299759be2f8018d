//! What all commands share: paths, level numbers and pipes.

use std::process::Stdio;

use serde_json::json;

use crate::sandbox::{CORRIDOR, PROGRAM, SHAFT, Sandbox};

#[test]
fn the_command_line_is_well_formed() {
    sokoban_cli::command().debug_assert();
}

#[test]
fn without_a_path_the_bundled_levels_are_used() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("check --level 1 --json");
    assert_eq!(
        (run.code, run.column("file")),
        (0, json!([sokoban_levels::FILES[0].name]))
    );
    sandbox
        .run("import")
        .assert_refused("name the file to import");
}

#[test]
fn a_folder_is_numbered_in_natural_order_without_its_other_files() {
    let sandbox = Sandbox::new()
        .with("set/level10.xsb", format!("Ten\n{SHAFT}"))
        .with("set/level2.xsb", format!("Two\n{CORRIDOR}"))
        .with("set/README", "########\n# Read #\n########\n")
        .with("set/cover.png", b"\x89PNG\r\n\x1a\n\0\0");
    let run = sandbox.run("check set --json");
    assert_eq!((run.code, run.column("title")), (0, json!(["Two", "Ten"])));
    let run = sandbox.run("check set --level 2 --json");
    assert_eq!(
        (run.column("level"), run.column("title")),
        (json!([2]), json!(["Ten"]))
    );
    sandbox
        .run("check set --level 3")
        .assert_refused("no level 3 among the 2 levels of set");
    sandbox
        .run("check set --level 0")
        .assert_refused("invalid value");
}

#[test]
fn an_unreadable_file_of_a_folder_is_reported_and_the_rest_is_checked() {
    let run = Sandbox::new()
        .with("a.slc", "<SokobanLevels>")
        .with("b.xsb", CORRIDOR)
        .run("check . --json");
    assert_eq!((run.code, run.objects().len()), (1, 1));
    assert!(
        run.stderr.contains("a.slc:1: the XML is damaged"),
        "{run:?}"
    );
}

#[test]
fn a_file_without_levels_says_what_was_expected() {
    Sandbox::new()
        .with("a.txt", "")
        .run("check a.txt")
        .assert_refused("a.txt: no level found: expected rows of #");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new().with("a.xsb", [CORRIDOR; 5000].join("\n"));
    for arguments in ["check a.xsb", "check a.xsb --json", "convert a.xsb -o -"] {
        let mut command = sandbox.command(PROGRAM);
        command
            .args(arguments.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}

#[test]
fn subfolders_are_numbered_after_the_files_of_a_folder() {
    let sandbox = Sandbox::new()
        .with("set/a/1.xsb", SHAFT)
        .with("set/z.xsb", CORRIDOR);
    let run = sandbox.run("solve set --json");
    assert_eq!(run.column("solution"), json!(["rRR", "dDD"]));
}
