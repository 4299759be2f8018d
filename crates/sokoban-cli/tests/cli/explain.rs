//! `explain`.

use serde_json::json;

use crate::sandbox::{BROKEN, CORRIDOR, Sandbox};

/// The box on the goal bars the only way to the other.
const BARRED: &str = "\
########
#@ #####
#  *  .#
# $ ####
#   ####
########
";

#[test]
fn each_level_has_its_ideas_or_the_reason_for_none() {
    let levels = [BARRED, CORRIDOR, "#####\n#$@.#\n#####\n", BROKEN].join("\n");
    let run = Sandbox::new().pipe(&levels, "explain - --json --count 1");
    assert_eq!(run.code, 1);
    assert_eq!(
        run.column("result"),
        json!(["solved", "solved", "unsolvable", "invalid"])
    );
    let idea = json!({
        "kind": "must_move",
        "squares": [[3, 2]],
        "proved": true,
        "text": "The box at [3, 2] has to come off its goal.",
    });
    assert_eq!(run.column("ideas"), json!([[idea], [], [], []]));
}

#[test]
fn people_get_a_sentence_a_line() {
    let run = Sandbox::new().pipe(BARRED, "explain - --count 1");
    assert_eq!(run.code, 0);
    assert!((run.stdout).ends_with(": 1 idea\n  The box at [3, 2] has to come off its goal.\n"));
}
