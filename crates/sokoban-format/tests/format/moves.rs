//! Move text on its own, as it is typed, pasted or saved.

use sokoban_format::{ErrorKind, count_moves, parse_dep_moves, parse_moves};

#[test]
fn every_dialect_gives_the_same_moves() {
    for text in [
        "rrrUdUd",
        "3r2(Ud)",
        "  r r r\r\n\tUd Ud\r\n",
        "rrr*UdUd",
        "> Solution:\n> 3r\n> 2\n> (Ud)",
        "Solution: rrr\nUdUd",
        "Best Solution 7/2\nrrrUdUd\nDate: today",
        "Hello Ada,\n\nthis is how:\n\n    rrrUdUd\n\nYours, Bo",
        "#####\n#@$.#\n#####\n\nSolution\nrrrUdUd\n\nSolution\nl",
        "```\nrrrUdUd\n```",
        "Solution (Moves: 7, Pushs: 2): rrrUdUd",
        "Solution 7/2 rrrUdUd",
        "; Solution\n; rrr\n; UdUd\n; the end",
        "; level 3\nrrrUdUd",
        "dddHbHb",
        "dddgguuHbHbhu",
    ] {
        assert_eq!(
            parse_moves(text).map(|moves| moves.to_string()),
            Ok("rrrUdUd".into()),
            "{text}"
        );
    }
}

#[test]
fn only_d_and_u_are_lurd_unless_known_to_be_french() {
    assert_eq!(parse_moves("dduD").unwrap().to_string(), "dduD");
    assert_eq!(parse_dep_moves("dduD").unwrap().to_string(), "rR");
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, line, kind) in [
        ("", None, ErrorKind::NoMoves),
        ("Solution:", None, ErrorKind::NoMoves),
        ("rr\nrxr", Some(2), ErrorKind::UnknownMove('x')),
        ("rr\n\nrrxr", Some(3), ErrorKind::UnknownMove('x')),
        ("lg", Some(1), ErrorKind::UnknownMove('g')),
        ("ggx", Some(1), ErrorKind::UnknownMove('x')),
        ("r3", Some(1), ErrorKind::RunLength),
        ("\n2(r", Some(2), ErrorKind::RunLength),
        ("r)", Some(1), ErrorKind::RunLength),
        ("0r", Some(1), ErrorKind::RunLength),
        ("[]Ur", Some(1), ErrorKind::NotForward),
    ] {
        let error = parse_moves(text).unwrap_err();
        assert_eq!((error.line(), error.kind()), (line, &kind), "{text}");
    }
}

#[test]
fn moves_are_counted_without_being_expanded() {
    assert_eq!(count_moves("Solution: 25000000(rl)"), Ok(50_000_000));
    assert_eq!(count_moves("3gh"), Ok(4));
}
