//! `convert`.

use serde_json::json;

use crate::sandbox::{BROKEN, CORRIDOR, SHAFT, Sandbox};

fn sample() -> String {
    format!(
        "Collection: Mine\n\n../a:b\n\n{CORRIDOR}Author: Zoë\n\nSolution\nrRR\n\nOdd\n\n{BROKEN}"
    )
}

#[test]
fn nothing_is_lost_between_the_text_formats() {
    let sandbox = Sandbox::new().with("a.sok", sample());
    assert_eq!(sandbox.run("convert a.sok -o b.xsb").code, 0);
    assert!(sandbox.read("b.xsb").contains("; Odd\n"));
    let run = sandbox.run("convert b.xsb -o -");
    assert_eq!(run.stdout, sample());
    assert!(
        run.stderr
            .contains("level 2 has 2 boxes but 1 goal; it is written as it was")
    );
}

#[test]
fn slc_keeps_the_words_and_warns_of_the_solutions() {
    let sandbox = Sandbox::new().with("a.sok", sample());
    let run = sandbox.run("convert a.sok -o b.SLC --json");
    assert_eq!(run.column("title"), json!(["../a:b", "Odd"]));
    assert!(
        run.stderr
            .contains("no place for the notes and solutions of 1 level")
    );
    assert_eq!(
        sandbox.run("check b.SLC --json").column("author"),
        json!(["Zoë", null])
    );
    assert_eq!(
        sandbox.run("convert a.sok -o - --format slc").stdout,
        sandbox.read("b.SLC")
    );
}

#[test]
fn a_folder_becomes_one_collection_that_credits_each_author() {
    let sandbox = Sandbox::new()
        .with("set/1.xsb", format!("Author: Ada\n\n{CORRIDOR}"))
        .with("set/2.xsb", SHAFT);
    assert_eq!(sandbox.run("convert set -o all.sok").code, 0);
    assert_eq!(
        sandbox.run("check all.sok --json").column("author"),
        json!(["Ada", null])
    );
}

#[test]
fn a_failure_leaves_the_existing_file_alone() {
    let sandbox = Sandbox::new()
        .with("a.sok", sample())
        .with("b.doc", "precious")
        .with(
            "cut.slc",
            "<SokobanLevels><Level Id='1'><L>#@$.#</L></Level>",
        );
    sandbox
        .run("convert missing.xsb -o a.sok")
        .assert_refused("cannot read missing.xsb");
    sandbox
        .run("convert b.doc -o a.sok")
        .assert_refused("no level found");
    sandbox
        .run("convert cut.slc -o a.sok")
        .assert_refused("cut.slc:1: the XML is damaged");
    sandbox
        .run("convert a.sok --level 1 -o ./a.sok")
        .assert_refused("would lose the others");
    sandbox
        .run("convert a.sok -o b.doc")
        .assert_refused("end it in .xsb, .sok or .slc");
    sandbox
        .run("convert a.sok -o nowhere/c.sok")
        .assert_refused("cannot write nowhere/c.sok");
    assert_eq!(
        (sandbox.read("a.sok"), &*sandbox.read("b.doc")),
        (sample(), "precious")
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_stops_half_way_leaves_the_existing_file_alone() {
    use crate::sandbox::{PROGRAM, Run};

    let sandbox = Sandbox::new()
        .with("a.xsb", [CORRIDOR; 500].join("\n"))
        .with("b.sok", "precious");
    let mut command = sandbox.command("sh");
    command.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" convert a.xsb -o b.sok",
        PROGRAM,
    ]);
    Run::of(command, "").assert_refused("cannot write b.sok");
    assert_eq!(sandbox.read("b.sok"), "precious");
}
