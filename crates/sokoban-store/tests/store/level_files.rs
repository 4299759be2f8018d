//! Reading files and folders, and writing whole files.

use sokoban_format::{Collection, Format};
use sokoban_store::{Error, LevelWriter, keep_levels, read};

use super::folder;

const LEVEL: &str = "#####\n#@$.#\n#####\n";

#[test]
fn a_folder_gives_its_levels_in_natural_order_and_skips_the_rest() {
    let folder = folder();
    for (name, bytes) in [
        ("level10.xsb", LEVEL.as_bytes()),
        ("level2.xsb", LEVEL.as_bytes()),
        ("README.md", LEVEL.as_bytes()),
        ("cover.png", b"\x89PNG\r\n\x1a\n\0\0"),
        ("spoiled.sok", b"nothing here"),
    ] {
        folder.write(folder.join(name), bytes);
    }
    let found = Vec::from_iter(read(&*folder.storage, folder.path()));
    let [Ok(first), Ok(second), Err(problem)] = &found[..] else {
        panic!("{found:?}")
    };
    assert!(first.place.path.ends_with("level2.xsb") && second.place.path.ends_with("level10.xsb"));
    assert!(problem.to_string().contains("spoiled.sok"));
}

#[test]
fn an_escape_sequence_in_a_file_name_stays_text() {
    let folder = folder();
    let found = read(&*folder.storage, "no\u{1b}[2Jsuch.sok".as_ref()).next();
    let problem = found.unwrap().unwrap_err().to_string();
    assert!(problem.contains("such.sok") && !problem.contains('\u{1b}'));
}

#[test]
fn a_level_is_kept_once() {
    let folder = folder();
    let path = folder.join("levels/pasted.sok");
    for board in [LEVEL, "######\n#@ $.#\n######", LEVEL] {
        let levels: Collection = board.parse().unwrap();
        keep_levels(&*folder.storage, &path, &levels).unwrap();
    }
    assert_eq!(folder.text(&path).parse::<Collection>().unwrap().len(), 2);
}

#[test]
fn a_file_too_large_to_read_is_not_written() {
    let folder = folder();
    let path = folder.join("a.sok");
    folder.write(&path, LEVEL);
    let entry = LEVEL.parse::<Collection>().unwrap()[0]
        .clone()
        .with_author("x".repeat(1 << 20));
    let mut writer =
        LevelWriter::create(&*folder.storage, &path, Format::Sok, &Collection::new()).unwrap();
    let written = (0..65)
        .try_for_each(|_| writer.write(&entry))
        .and_then(|()| writer.finish());
    assert!(matches!(written, Err(Error::TooLarge(_))));
    assert_eq!(folder.text(&path), LEVEL);
}
