//! What a Rust programmer expects of the types.

use sokoban_format::{Collection, Direction, Document, Entry, Format, Game, Reader, Writer};

use crate::read;

const MIXED: &str = "Title: Set\n\nOne\n\nROOM\nAuthor: Ada\nA note\n\nSaveGame\nR*R\n\nBack\n[r]L\n\n\
                     Two\n\n#####\n#@$$#\n#####\n\n#####\n#@$x#\n#####\n\nROOM\nGame: Hexoban\n\nROOM";

#[test]
fn errors_pass_through_the_question_mark() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let collection = read(MIXED);
    Game::new(collection.level(0)?).step(Direction::Right)?;
    assert_eq!(collection[0].to_level()?, collection.level(4)?);
    let past_the_end = collection.level(5).unwrap_err().to_string();
    assert_eq!(past_the_end, "there is no level 6: the last is level 5");
    Ok(())
}

#[test]
fn a_collection_counts_broken_levels_and_gives_the_playable_ones() {
    let collection = read(MIXED);
    assert_eq!((collection.len(), collection.levels().count()), (5, 2));
    assert_eq!(Vec::from_iter(collection.clone()), collection.entries());
}

#[test]
fn a_format_is_read_as_it_is_displayed() {
    for &format in Format::ALL {
        assert_eq!(format.to_string().to_lowercase().parse(), Ok(format));
    }
    assert!("png".parse::<Format>().is_err());
}

#[test]
fn streaming_gives_what_a_collection_does() {
    let collection = read(MIXED);
    for &format in Format::ALL {
        let text = collection.write(format);
        let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let reader = Reader::from_vec(saved.into()).unwrap();
        assert_eq!((reader.title(), reader.len()), (Some("Set"), 5));
        let mut writer = Writer::new(Vec::new(), format, &collection);
        reader.for_each(|entry| writer.write(&entry).unwrap());
        assert_eq!(writer.finish().unwrap(), text.as_bytes());
    }
}

#[test]
fn the_types_cross_threads() {
    fn shared<T: Send + Sync>() {}
    shared::<(Collection, Entry, Reader, Document, Writer<Vec<u8>>)>();
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_everything_and_checks_what_it_reads() {
    let collection = read(MIXED);
    let json = serde_json::to_string(&collection).unwrap();
    assert_eq!(
        serde_json::from_str::<Collection>(&json).unwrap(),
        collection
    );

    let entry: Entry =
        serde_json::from_str(r##"{"title": "a\u001b", "board": "#@$$.#"}"##).unwrap();
    assert_eq!((entry.title(), entry.level().is_ok()), (Some("a"), false));
    for moves in ["left", "99999999r"] {
        let json = format!(r#"{{"moves": "{moves}"}}"#);
        assert!(serde_json::from_str::<sokoban_format::MoveList>(&json).is_err());
    }
}
