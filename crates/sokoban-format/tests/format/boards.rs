//! Which lines are a board, and what it holds.

use sokoban_format::{ErrorKind, parse_level};

use crate::{ROOM, levels};

const YARD: &str = "  ####\n###  #\n#@$ .#\n#  ###\n####";

#[test]
fn every_way_of_writing_a_board_gives_the_same_level() {
    for text in [
        "  ####\n###  #\n#@$ .#\n#  ###\n####  \n   \n",
        "--####\n###--#\n#@$_.#\n#__###\n####__",
        "  ####\n###  #\n#pb .#\n#  ###\n####",
        "  WWWW\nWWW  W\nWpb .W\nW  WWW\nWWWW",
        "2-4#|3#2-#|#@$-.#|#2-3#|4#",
        "--2(##)|\n###  #\n#@$-.#|#--2(#)#|\n####",
        "|  ####\n|###  #\n|#@$ .#\n|#  ###\n|####",
        &YARD.replace(' ', "\u{a0}"),
        &format!("[code]{YARD}[/code]"),
        &format!("Try this:\n```\n{YARD}\n```\nGood luck"),
        &YARD.replace('\n', "\n\n"),
    ] {
        assert_eq!(levels(text), [YARD], "{text}");
    }
}

#[test]
fn indents_and_quote_marks_are_removed() {
    for margin in ["    ", "\t", "\t\t ", ">", "> ", "> > ", ">> ", "  >\t"] {
        let text: String = YARD.lines().map(|row| format!("{margin}{row}\n")).collect();
        assert_eq!(
            levels(&format!("Ada wrote:\n{text}{margin}\nNice!")),
            [YARD],
            "{margin:?}"
        );
    }
}

#[test]
fn a_tab_that_an_editor_put_for_eight_spaces_keeps_its_row_in_place() {
    let rows = "        ####\n#########  #\n#@$       .#\n############";
    assert_eq!(levels(&rows.replacen("        ", "\t", 1)), [rows]);
    assert_eq!(levels("\t######\n#@$ .#\n######"), [ROOM]);
}

#[test]
fn odd_levels_are_whole() {
    for rows in [
        "#####\n#+$ #\n#####",
        "#####\n#@* #\n#####",
        "  *\n#####\n#@$.#\n#####\n *  *",
        "#####\n#@$.\n#####",
        " $.\n# @ #\n#####",
        " @\n# $.#\n#####",
        "#@$.#",
        "@$.",
        "****\n*@ *\n****",
    ] {
        assert_eq!(levels(rows), [rows]);
    }
}

#[test]
fn a_row_of_floor_counts_only_between_rows() {
    assert_eq!(
        levels("---\n##\n-\n3-\nROOM\n____"),
        [format!("##\n\n\n{ROOM}")]
    );
}

#[test]
fn prose_and_rules_are_not_levels() {
    for text in [
        "",
        "####",
        "****",
        "####\n####",
        "* * *",
        "#*#*#*#",
        "+-+-+-+",
        "...\n...",
        "$$$",
        "#$@*!",
        "#$@#",
        "2024-01-31",
        "BP",
        "P.B.",
        "www",
        "#1",
        "* * *\n* * *",
        "##########\n# My set #\n##########",
        "################\n# me@home.test #\n################",
        "**********\n* My set *\n**********",
        "#########\n#   1   #\n#########",
        "# @ is you\n# $ is a box\n# . is a goal",
        "## 1. ##\n## 2. ##",
    ] {
        assert_eq!(
            parse_level(text).unwrap_err().kind(),
            &ErrorKind::NoLevel,
            "{text}"
        );
        assert_eq!(
            levels(&format!("{text}\n\nROOM\n\n{text}\n\nROOM\n\n{text}")),
            [ROOM; 2],
            "{text}"
        );
    }
}

#[test]
fn text_that_touches_a_board_stays_out_of_it() {
    for text in [
        "B",
        "W",
        "3.",
        "7",
        "#7",
        "# 7",
        "#7.",
        "...",
        "## Easy ##",
        "## 7 ##",
        "Level #3",
        "-----",
        "; ####",
    ] {
        assert_eq!(levels(&format!("{text}\nROOM\n{text}")), [ROOM], "{text}");
    }
}

#[test]
fn a_title_alone_separates_two_boards() {
    for title in ["; 2", "2", "Level #2", "## Level 2 ##", "2."] {
        assert_eq!(
            levels(&format!("ROOM\n{title}\nROOM")),
            [ROOM; 2],
            "{title}"
        );
    }
}

#[test]
fn a_broken_level_keeps_its_place_and_names_its_line() {
    let unknown = |line, c| {
        format!("line {line}: level 2 has {c:?} in a row, but a square is one of #@+$*. or a space")
    };
    for (rows, error) in [
        (
            "#####\n# $.#\n#####",
            "line 5: level 2 has no player".into(),
        ),
        (
            "######\n#@$$.#\n######",
            "line 5: level 2 has 2 boxes but 1 goal".into(),
        ),
        (
            "####\n#@$\n####",
            "line 5: level 2 has 1 box but 0 goals".into(),
        ),
        ("#####\n#@$.#\n# x #\n#####", unknown(7, 'x')),
        ("#####\n#@$.#\n#\t#\n#####", unknown(7, '\t')),
        ("##x##\n#@$.#\n#####", unknown(5, 'x')),
        ("#####\n#@$.# start here\n#####", unknown(6, 's')),
        (
            "#######\n#@$.  #\n# ooo #\n#     #\n#######",
            unknown(7, 'o'),
        ),
        ("#####\n#@$…#\n#####", unknown(6, '…')),
    ] {
        assert_eq!(
            levels(&format!("ROOM\n\n{rows}\n\nROOM")),
            [ROOM, &error, ROOM]
        );
    }
}

#[test]
fn boards_in_comments_are_not_levels() {
    assert_eq!(
        levels(":: #####\n:: #@$.#\n:: #####\nROOM\nComment:\nROOM\nComment-End:"),
        [ROOM]
    );
}

#[test]
fn a_comment_without_an_end_swallows_no_board() {
    assert_eq!(
        levels("ROOM\nComment: open\n\nROOM\nComment:\nshut\nComment_end:\n\nROOM"),
        [ROOM; 3]
    );
}
