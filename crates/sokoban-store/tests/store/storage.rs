//! What every storage must do alike.

use std::io::{ErrorKind, Write};
use std::time::Duration;

use sokoban_store::{Kind, Over};

use super::folder;

#[test]
fn a_file_is_replaced_whole_and_only_if_it_is_as_expected() {
    let folder = folder();
    let begin = |text: &str| {
        let mut new = folder.storage.replace(&folder.join("a")).unwrap();
        new.write_all(text.as_bytes()).unwrap();
        new
    };
    begin("one").commit(Over::Nothing).unwrap();
    drop(begin("dropped"));
    for over in [Over::Nothing, Over::Bytes(b"other")] {
        assert_eq!(
            begin("two").commit(over).unwrap_err().kind(),
            ErrorKind::AlreadyExists
        );
    }
    assert_eq!((folder.text("a"), folder.count_in("")), ("one".into(), 1));
    begin("two").commit(Over::Bytes(b"one")).unwrap();
    assert_eq!(folder.text("a"), "two");
}

#[test]
fn files_and_folders_are_told_apart() {
    let folder = folder().with(&[("a/b/c", b""), ("a/d", b"12"), ("a.b", b"")]);
    let (storage, a) = (&folder.storage, folder.join("a"));
    let mut children = Vec::from_iter(storage.list(&a).unwrap().map(|c| (c.name, c.kind)));
    children.sort_by_key(|(name, _)| name.clone());
    assert_eq!(
        children,
        [("b".into(), Kind::Folder), ("d".into(), Kind::File)]
    );
    assert_eq!(storage.info(&a.join("b/../d")).unwrap().size, 2);
    assert_eq!(
        storage.info(&a.join("e")).unwrap_err().kind(),
        ErrorKind::NotFound
    );
    assert!(storage.write(&a.join("e/f"), b"").is_err() && storage.write(&a, b"").is_err());
    assert!(storage.make_folder(&a.join("d/e")).is_err());
}

#[test]
fn a_lock_has_one_holder() {
    let folder = folder();
    let held = folder.lock();
    let refusal = folder.storage.lock(&folder.join("lock"), Duration::ZERO);
    assert_eq!(refusal.unwrap_err().kind(), ErrorKind::WouldBlock);
    drop(held);
    folder.lock();
}
