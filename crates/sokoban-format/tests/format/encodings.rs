//! The forms in which people save a file read the same as a clean one.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use sokoban_format::{Collection, Format};

use crate::{ROOM, read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn title(bytes: &[u8]) -> String {
    Collection::from_bytes(bytes).unwrap().entries()[0]
        .title()
        .unwrap()
        .into()
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_collection() {
    let clean = read(
        "Title: Größe\nTwo\nlines\n\n“Café” à 5€\nROOM\nAuthor: Zoë\n\nSolution\nRR\n\nÉté\nROOM",
    );
    for format in [Format::Xsb, Format::Sok, Format::Slc] {
        let text = clean.write(format);
        let expected: Collection = text.parse().unwrap();
        for ending in ["\n", "\r\n", "\r", "\r\r\n", " \t\n"] {
            let text = text.replace('\n', ending);
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.trim_end().into(),
                format!("{text}\u{1a}").into(),
                marked.clone().into(),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                WINDOWS_1252.encode(&text).0.into_owned(),
            ] {
                assert_eq!(
                    Collection::from_bytes(&bytes).as_ref(),
                    Ok(&expected),
                    "{format} {ending:?}"
                );
            }
        }
    }
}

#[test]
fn legacy_encodings_are_recognised() {
    for (encoding, words) in [
        (GBK, "小小仓库管理员"),
        (BIG5, "倉庫管理員的一天"),
        (SHIFT_JIS, "はじめての倉庫"),
        (WINDOWS_1250, "Příliš žluťoučký kůň"),
        (WINDOWS_1251, "Первый склад"),
    ] {
        assert_eq!(
            title(&encoding.encode(&format!("{words}\n{ROOM}")).0),
            words
        );
    }
}

#[test]
fn an_xml_declaration_is_honoured() {
    let file =
        "<?xml version='1.0' encoding='windows-1251'?><Level Id='Склад'><L>#@$.#</L></Level>";
    assert_eq!(title(&WINDOWS_1251.encode(file).0), "Склад");
}

#[test]
fn a_bad_byte_spoils_no_level() {
    let bytes = [format!("Hall\n{ROOM}\n").as_bytes(), b"\xff"].concat();
    assert_eq!(Collection::from_bytes(&bytes).unwrap().levels().count(), 1);
    assert_eq!(title(&bytes), "Hall");
}
