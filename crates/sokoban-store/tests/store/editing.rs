//! The one way of changing a level file.

use std::path::PathBuf;

use sokoban_format::{Collection, Entry};
use sokoban_play::editing::{Known, Words};
use sokoban_store::{Edit, Edited, Error, Home, rescue};

use super::folder;
use crate::folder::Folder;

const FILE: &str = ":: mine\r\n\r\nOne\r\n5#|#@$.#|5#\r\n\r\nBroken\r\n#####\r\n#@$x#\r\n#####\r\n";

struct Fixture {
    home: Home,
    folder: Folder,
    path: PathBuf,
}

impl Fixture {
    fn new() -> Self {
        let folder = folder();
        let path = folder.join("set.sok");
        folder.write(&path, FILE);
        Self {
            home: Home::new(folder.storage.clone(), &folder.join("home")),
            folder,
            path,
        }
    }

    fn edit(&self, edit: Edit) -> Result<Edited, Error> {
        self.home.edit_levels(&edit.of(&self.path))
    }

    fn text(&self) -> String {
        self.folder.text(&self.path)
    }
}

fn known(index: usize) -> Known {
    Known::at(FILE.parse::<Collection>().unwrap().entries(), index).unwrap()
}

fn hall() -> Entry {
    Entry::new("######\n#@$ .#\n######".parse().unwrap()).with_title("Hall")
}

fn titles(collection: &Collection) -> String {
    Vec::from_iter(collection.iter().flat_map(Entry::title)).join(" ")
}

#[test]
fn every_edit_is_made_undone_and_made_again() {
    let to = Words {
        title: "Set".into(),
        ..Words::default()
    };
    let from = Words::default();
    for (edit, wanted, index) in [
        (Edit::Describe { from, to }, "One Broken", None),
        (Edit::Insert(9, hall()), "One Broken Hall", Some(2)),
        (Edit::Rename(known(1), "Odd".into()), "One Odd", Some(1)),
        (Edit::Reorder(known(0), 9), "Broken One", Some(1)),
        (Edit::Duplicate(known(1)), "One Broken Broken", Some(2)),
        (Edit::Delete(known(0)), "Broken", Some(0)),
    ] {
        let it = Fixture::new();
        let edited = it.edit(edit).unwrap();
        let text = it.text();
        assert_eq!(
            (&*titles(&edited.collection), edited.index),
            (wanted, index)
        );
        assert_eq!(text.parse(), Ok(edited.collection));
        assert!(text.starts_with(":: mine\r\n") && !text.replace("\r\n", "").contains('\n'));

        let undone = it.home.edit_levels(&edited.undo).unwrap();
        assert_eq!(it.text(), FILE);
        it.home.edit_levels(&undone.undo).unwrap();
        assert_eq!(it.text(), text);
    }
}

#[test]
fn a_level_is_found_after_others_were_added() {
    let it = Fixture::new();
    let grown = FILE.replace("One", "Zero\r\n#@$.#\r\n\r\nOne");
    it.folder.write(&it.path, &grown);
    it.edit(Edit::Rename(known(0), "First".into())).unwrap();
    assert_eq!(it.text(), grown.replace("One", "First"));
}

#[test]
fn nothing_is_overwritten_once_the_level_has_changed() {
    let it = Fixture::new();
    let theirs = FILE.replace("@$.", ".$@").replace("One", "Uno");
    it.folder.write(&it.path, &theirs);
    let outcome = it.edit(Edit::Delete(known(0)));
    assert!(matches!(outcome, Err(Error::Changed(_))), "{outcome:?}");
    let kept = rescue(&*it.folder.storage, &it.path, [hall()]).unwrap();
    assert!(kept.ends_with("set-rescued.sok"));
    assert_eq!(titles(&it.folder.text(kept).parse().unwrap()), "Hall");
    assert_eq!(it.text(), theirs);
}

#[test]
fn a_full_bin_gives_way_to_a_new_one() {
    let it = Fixture::new();
    it.home.prepare().unwrap();
    let full = FILE.to_owned() + &":: padding\r\n".repeat(100_000);
    it.folder.write(it.home.bin(), &full);
    it.edit(Edit::Delete(known(0))).unwrap();
    assert!(it.home.bin().ends_with("bin-2.sok"));
    assert!(it.folder.text(it.home.bin()).contains("#@$.#"));
}

#[test]
fn the_words_of_a_collection_go_to_the_bin_when_they_are_replaced() {
    let it = Fixture::new();
    let words = |notes: &str| Words {
        notes: notes.into(),
        ..Words::default()
    };
    for (from, to) in [("", "First words"), ("First words", "Other words")] {
        let (from, to) = (words(from), words(to));
        it.edit(Edit::Describe { from, to }).unwrap();
    }
    assert!(it.folder.text(it.home.bin()).contains("First words"));
}

#[test]
fn an_archive_is_never_changed() {
    let it = Fixture::new();
    it.folder
        .write(&it.path, include_bytes!("../faults/stored.zip"));
    for path in [it.path.clone(), it.path.join("1.xsb")] {
        assert!(matches!(
            it.home.edit_levels(&Edit::Insert(0, hall()).of(&path)),
            Err(Error::Packed(_))
        ));
    }
}

#[cfg(unix)]
#[test]
fn programs_that_add_at_once_lose_nothing() {
    let it = Fixture::new();
    std::thread::scope(|scope| {
        for gap in 1..5 {
            let (it, board) = (&it, format!("#@${}.#", " ".repeat(gap)));
            scope.spawn(move || {
                sokoban_store::keep_levels(&*it.folder.storage, &it.path, &board.parse().unwrap())
                    .unwrap()
            });
        }
    });
    assert!(it.text().starts_with(FILE));
    assert_eq!(it.text().parse::<Collection>().unwrap().len(), 6);
}
