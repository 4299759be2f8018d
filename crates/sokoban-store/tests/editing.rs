//! The one way of changing a level file.

use std::fs;
use std::path::PathBuf;

use sokoban_format::{Collection, Entry};
use sokoban_store::{Edit, Error, Known, edit_levels, rescue};
use tempfile::TempDir;

const FILE: &str = ":: mine\r\n\r\nOne\r\n5#|#@$.#|5#\r\n\r\nBroken\r\n#####\r\n#@$x#\r\n#####\r\n";

struct Fixture {
    _folder: TempDir,
    path: PathBuf,
}

impl Fixture {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("set.sok");
        fs::write(&path, FILE).unwrap();
        Self {
            _folder: folder,
            path,
        }
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

fn known(index: usize) -> Known {
    let entry = FILE.parse::<Collection>().unwrap()[index].clone();
    Known { index, entry }
}

fn hall() -> Entry {
    Entry::new("######\n#@$ .#\n######".parse().unwrap()).with_title("Hall")
}

fn titles(collection: &Collection) -> String {
    Vec::from_iter(collection.iter().flat_map(Entry::title)).join(" ")
}

#[test]
fn every_edit_is_made_undone_and_made_again() {
    for (edit, wanted, index) in [
        (Edit::Replace(known(1), hall()), "One Hall", 1),
        (Edit::Append(hall()), "One Broken Hall", 2),
        (Edit::Rename(known(1), "Odd".into()), "One Odd", 1),
        (Edit::Reorder(known(0), 9), "Broken One", 1),
        (Edit::Duplicate(known(1)), "One Broken Broken", 2),
        (Edit::Delete(known(0)), "Broken", 0),
    ] {
        let it = Fixture::new();
        let edited = edit_levels(&it.path, &edit).unwrap();
        let text = it.text();
        assert_eq!(
            (&*titles(&edited.collection), edited.index),
            (wanted, index)
        );
        assert_eq!(text.parse(), Ok(edited.collection));
        assert!(text.starts_with(":: mine\r\n") && !text.replace("\r\n", "").contains('\n'));

        let undone = edited.undo.apply().unwrap();
        assert_eq!(it.text(), FILE);
        undone.undo.apply().unwrap();
        assert_eq!(it.text(), text);
    }
}

#[test]
fn a_level_is_found_after_others_were_added() {
    let it = Fixture::new();
    let grown = FILE.replace("One", "Zero\r\n#@$.#\r\n\r\nOne");
    fs::write(&it.path, &grown).unwrap();
    edit_levels(&it.path, &Edit::Rename(known(0), "First".into())).unwrap();
    assert_eq!(it.text(), grown.replace("One", "First"));
}

#[test]
fn nothing_is_overwritten_once_the_level_has_changed() {
    let it = Fixture::new();
    let undo = edit_levels(&it.path, &Edit::Append(hall())).unwrap().undo;
    let theirs = FILE.replace("@$.", ".$@");
    fs::write(&it.path, &theirs).unwrap();
    for outcome in [
        edit_levels(&it.path, &Edit::Replace(known(0), hall())),
        undo.apply(),
    ] {
        assert!(matches!(outcome, Err(Error::Changed(_))), "{outcome:?}");
    }
    let kept = rescue(&it.path, [hall()]).unwrap();
    assert!(kept.ends_with("set-rescued.sok"));
    assert_eq!(
        titles(&fs::read_to_string(kept).unwrap().parse().unwrap()),
        "Hall"
    );
    assert_eq!(it.text(), theirs);
}

#[test]
fn undoing_the_first_level_removes_the_new_file() {
    let path = Fixture::new();
    let path = path.path.with_file_name("new/mine.sok");
    edit_levels(&path, &Edit::Append(hall()))
        .unwrap()
        .undo
        .apply()
        .unwrap();
    assert!(path.parent().unwrap().exists() && !path.exists());
}

#[test]
fn an_archive_is_never_changed() {
    let it = Fixture::new();
    fs::write(&it.path, include_bytes!("faults/stored.zip")).unwrap();
    for path in [it.path.clone(), it.path.join("1.xsb")] {
        assert!(matches!(
            edit_levels(&path, &Edit::Append(hall())),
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
            let (path, board) = (&it.path, format!("#@${}.#", " ".repeat(gap)));
            scope.spawn(move || sokoban_store::keep_levels(path, &board.parse().unwrap()).unwrap());
        }
    });
    assert!(it.text().starts_with(FILE));
    assert_eq!(it.text().parse::<Collection>().unwrap().len(), 6);
}
