//! Each limit admits its own value and refuses the next.

use sokoban_format::{Collection, Error, ErrorKind, Limit, MAX_FILE_BYTES, MAX_MOVES, MAX_NESTING};
use sokoban_format::{parse_level, parse_moves};

use crate::{ROOM, levels};

#[track_caller]
fn assert_past<T>(result: Result<T, Error>, limit: Limit) {
    assert_eq!(
        result.err().map(|error| error.kind().clone()),
        Some(ErrorKind::Limit(limit))
    );
}

#[test]
fn a_file() {
    let mut text = format!("{ROOM}\n");
    text.push_str(&"\0".repeat(MAX_FILE_BYTES - text.len()));
    assert!(parse_level(&text).is_ok());
    text.push('\0');
    assert_past(Collection::from_bytes(text.as_bytes()), Limit::FileSize);
    assert_past(parse_level(&text), Limit::FileSize);
    assert_past(parse_moves(&text), Limit::FileSize);
}

#[test]
fn a_board() {
    assert_eq!(
        parse_level("1000#|#@$.#|998(#|)").unwrap().size().area(),
        1_000_000
    );
    for rows in [
        "1001#|#@$.#".into(),
        "#@$.#|1000(#|)".into(),
        "#@$.99999999999999999999999#".into(),
        format!("#@$.{}#", " ".repeat(996)),
        format!("#@$.#{}", "\n#".repeat(1000)),
        format!("#@$.#{}", "\n#".repeat(10_000)),
    ] {
        assert_past(parse_level(&rows), Limit::BoardSize);
        assert_eq!(levels(&format!("{rows}\n\nROOM"))[1..], [ROOM]);
    }
}

#[test]
fn a_move_list() {
    assert_eq!(
        parse_moves(&format!("{MAX_MOVES}r")).unwrap().len(),
        MAX_MOVES
    );
    assert_past(parse_moves(&format!("{MAX_MOVES}rl")), Limit::Moves);
    assert_past(
        parse_level(&format!("{ROOM}\nSolution\n9999(9999r)")),
        Limit::Moves,
    );
}

#[test]
fn nesting() {
    let nested = |depth, code| format!("{}{code}{}", "(".repeat(depth), ")".repeat(depth));
    assert!(parse_moves(&nested(MAX_NESTING, "r")).is_ok());
    assert_past(parse_moves(&nested(MAX_NESTING + 1, "r")), Limit::Nesting);
    assert_past(parse_level(&nested(100_000, "#@$.#")), Limit::Nesting);
}

#[test]
fn a_whole_file() {
    let level = "<Level><L>1000#|#@$.#|998(#|)</L></Level>";
    assert_past(
        parse_level(&format!(
            "<SokobanLevels>{}</SokobanLevels>",
            level.repeat(201)
        )),
        Limit::Expansion,
    );
    let tall = format!("{}\n#@$.#{}\n\n", "#".repeat(1000), "\n#".repeat(998));
    assert_past(parse_level(&tall.repeat(201)), Limit::Expansion);
}
