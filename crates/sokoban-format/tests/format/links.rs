//! Levels in addresses.

use sokoban_format::{Collection, Document, Entry, ErrorKind, Limit};

use crate::read;

#[test]
fn a_link_of_sokoban_cn_is_its_board() {
    let link = include_str!("../faults/link.txt");
    let board = "#######\n#@    #\n# $ . #\n#  $. #\n#     #\n#######";
    for text in [link.to_owned(), link.replace('|', "%7C")] {
        assert_eq!(read(&text), read(board));
    }
    let on_goal = read("?lvl=HHHHHH|Hx$_*H|H____H|HHHHHH&title=Caf%C3%A9");
    assert_eq!(on_goal, read("Café\n\n######\n#+$ *#\n#    #\n######"));
}

#[test]
fn a_link_keeps_the_level_its_words_and_a_solution_wherever_it_stands() {
    let mut entry = Entry::new("  ####\n###  #\n#+$ *#\n#    #\n######".parse().unwrap())
        .with_title("#1 & 50% + 倉庫?")
        .with_author("A. N=O");
    entry.add_solution("Solution", "drruL".parse().unwrap());
    let link = entry.to_link().unwrap();
    for text in [
        link.clone(),
        format!("Try this: <https://example.org/play/?v=2{link}>.\r\nBye"),
        format!("[here](https://example.org/{link})"),
    ] {
        assert_eq!(read(&text).entries(), [entry.clone()], "{text}");
    }
    assert_eq!(read(&format!("{link}\n{link}\n")).len(), 2);
}

#[test]
fn the_words_of_a_link_stay_words() {
    let link =
        "#title=%1B%5B2J%0A%0A%23%23%23%23%23%0A%23%40%24.%23%0A%23%23%23%23%23&level=wpbfgw";
    let levels = read(link);
    assert_eq!(levels.len(), 1);
    assert_eq!(levels.level(0).unwrap().to_string(), "#@$ .#");
    assert!(!levels[0].title().unwrap().contains(char::is_control));
}

#[test]
fn a_link_among_boards_is_a_note() {
    assert_eq!(read("https://example.org/#level=wpbgw\n\nROOM").len(), 1);
}

#[test]
fn a_bad_link_is_refused_with_its_line_and_cause() {
    let huge = "#level=wpbg996w-998-w ".repeat(100);
    for (link, cause) in [
        ("#level=wpbzw", ErrorKind::UnknownSquare('z')),
        ("#level=wpbg2000w", Limit::BoardSize.into()),
        ("#solution=99999999999r&level=wpbgw", Limit::Moves.into()),
        (&huge, Limit::FileSize.into()),
    ] {
        let error = format!("Look:\n{link}").parse::<Collection>().unwrap_err();
        assert_eq!((error.line(), error.kind()), (Some(2), &cause));
    }
}

#[test]
fn changing_a_file_of_links_spells_them_out_and_keeps_its_text() {
    let mut document = Document::from_bytes("From Ada:\n#title=One&level=wpbgw").unwrap();
    document.duplicate(0).unwrap();
    let text = str::from_utf8(document.as_bytes()).unwrap();
    assert!(text.starts_with(":: From Ada:\n:: #title=One&level=wpbgw\n"));
    assert_eq!(read(text).len(), 2);
}
