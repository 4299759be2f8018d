//! Input past a limit is refused before the memory is spent.
#![cfg(target_os = "linux")]

use crate::sandbox::{CORRIDOR, PROGRAM, Run, Sandbox};

/// Runs with an address space of `mebibytes`.
fn capped(mebibytes: usize, arguments: &str, input: &str) -> Run {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("sh");
    let script = format!("ulimit -v {}; exec \"$0\" {arguments}", mebibytes << 10);
    command.args(["-c", &script, PROGRAM]);
    Run::of(command, input)
}

#[test]
fn expansions_are_refused_in_little_memory() {
    let solution = |moves: &str| format!("\nSolution\n{moves}\n");
    let deep = format!("{}r{}", "2(".repeat(33), ")".repeat(33));
    for (below, limit) in [
        (solution("50000001r"), "limit of 50 million moves"),
        (
            solution("99999999999999999999(99999999999(lr))"),
            "limit of 50 million moves",
        ),
        (solution(&deep), "nested deeper than the limit of 32"),
        (
            solution("50000000r").repeat(4),
            "limit of 200 million squares and moves",
        ),
        (
            "\n1000#|#@$.#|998(#|)\n".repeat(200),
            "limit of 200 million squares and moves",
        ),
    ] {
        capped(64, "check -", &format!("{CORRIDOR}{below}")).assert_refused(limit);
    }
}

#[test]
fn an_oversized_board_spoils_only_itself() {
    let run = capped(
        64,
        "check - --json",
        &format!("99999(99999#|)#@$.#\n\n{CORRIDOR}"),
    );
    let error = "-:1: level 1 is larger than the limit of 1000 × 1000 squares";
    assert_eq!(
        (run.code, run.column("error")),
        (1, serde_json::json!([error, null]))
    );
}

#[test]
fn endless_input_is_refused() {
    capped(200, "check /dev/zero", "").assert_refused("limit of 64 MiB");
    capped(200, "verify - --moves-file /dev/zero", CORRIDOR).assert_refused("limit of 64 MiB");
}

#[test]
fn many_tiny_levels_take_little_memory() {
    // Held all at once, these would take over 60 MB.
    let levels = "#@$.#\n\n".repeat(200_000);
    let run = capped(48, "check - --level 200000", &levels);
    assert_eq!(run.code, 0, "{run:?}");
    assert_eq!(capped(48, "export - -o out.sok", &levels).code, 0);
}

#[test]
fn a_very_long_solution_is_optimized_without_a_copy() {
    // The moves take 20 MiB, so there is no room for them twice.
    let level = "######\n#@ $.#\n######\n\nSolution\n10000000(rl)rR\n";
    let run = capped(48, "optimize - --json --memory 8", level);
    assert_eq!(run.column("solution"), serde_json::json!(["rR"]), "{run:?}");
}
