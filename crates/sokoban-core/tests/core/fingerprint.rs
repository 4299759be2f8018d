//! Records are filed under fingerprints, so these values can never change.

use sokoban_core::{Board, Fingerprint, Level, Orientation};

const ASYMMETRIC: &str = "#######\n#@ $ .#\n#  *###\n#####";
const SYMMETRIC: &str = "#####\n# . #\n# $ #\n# @ #\n#####";

fn fingerprint(board: &str) -> Fingerprint {
    board.parse::<Level>().unwrap().fingerprint()
}

/// The values were worked out apart from this crate, from the definition.
#[test]
fn fingerprints_are_pinned() {
    assert_eq!(
        fingerprint("#@$.#").to_string(),
        "cb5d723561e3b50ef3c37f672c60eff3"
    );
    assert_eq!(
        fingerprint(ASYMMETRIC),
        "1f3396244f9587e4df898e9796530c0d".parse().unwrap()
    );
}

#[test]
fn all_eight_copies_of_a_level_share_one() {
    for board in [ASYMMETRIC, SYMMETRIC] {
        let original: Board = board.parse().unwrap();
        for orientation in Orientation::ALL {
            let copy = orientation.turn_board(&original);
            assert_eq!(Level::new(&copy).unwrap().fingerprint(), fingerprint(board));
            assert_eq!(orientation.inverse().turn_board(&copy), original);
        }
    }
}

#[test]
fn decoration_changes_nothing() {
    assert_eq!(
        fingerprint("* ######\n###@$.# $\n  #####"),
        fingerprint("@$.")
    );
}

#[test]
fn other_row_widths_or_another_start_make_another_puzzle() {
    assert_ne!(fingerprint("@$.\n$.*"), fingerprint("@$\n.$\n.*"));
    assert_ne!(fingerprint("#@ $.#"), fingerprint("# @$.#"));
}

#[test]
fn only_32_hexadecimal_digits_are_read_as_one() {
    let text = fingerprint(ASYMMETRIC).to_string();
    assert_eq!(text.to_uppercase().parse(), Ok(fingerprint(ASYMMETRIC)));
    for start in ["", "0", "000", "+0", "0g", " 0", "é"] {
        let wrong = format!("{start}{}", &text[2..]);
        assert!(wrong.parse::<Fingerprint>().is_err(), "{wrong}");
    }
}
