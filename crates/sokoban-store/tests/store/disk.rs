//! What only a real file system has: links, owners, other programs and a coarse clock.

use std::fs;

use sokoban_store::{Disk, LevelIndex, Storage};
use tempfile::TempDir;

use crate::folder::Folder;

const LEVEL: &str = "#####\n#@$.#\n#####\n";

#[cfg(unix)]
#[test]
fn a_replace_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();

    Disk.write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[cfg(unix)]
#[test]
fn a_replace_writes_through_a_dangling_link() {
    let folder = TempDir::new().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("file", &link).unwrap();
    Disk.write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(folder.path().join("file")).unwrap(), b"new");
}

#[test]
fn a_file_is_replaced_while_another_program_reads_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "old").unwrap();
    let reader = fs::File::open(&path).unwrap();
    // FAT, network drives and Wine refuse until the reader is done, and are asked again.
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(50));
        drop(reader);
    });
    Disk.write(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn a_write_removes_the_temporary_files_of_dead_programs_only() {
    let folder = TempDir::new().unwrap();
    let [dead, live] =
        ["dead", "live"].map(|name| folder.path().join(format!(".sokoban-draft-{name}")));
    fs::write(&dead, LEVEL).unwrap();
    fs::write(&live, LEVEL).unwrap();
    let writer = fs::File::open(&live).unwrap();
    writer.lock().unwrap();
    Disk.write(&folder.path().join("a.sok"), b"").unwrap();
    assert_eq!((dead.exists(), live.exists()), (false, true));
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_other_names_and_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = TempDir::new().unwrap();
    let [path, other] = ["a.sok", "b.sok"].map(|name| folder.path().join(name));
    fs::write(&path, "old").unwrap();
    // Only root can give a file away.
    let _ = chown(&path, Some(1), Some(2));
    let owner = || {
        path.metadata()
            .map(|found| (found.uid(), found.gid()))
            .unwrap()
    };
    let before = owner();
    Disk.write(&path, b"alone").unwrap();

    fs::hard_link(&path, &other).unwrap();
    for text in ["longer than it was", "short"] {
        Disk.write(&path, text.as_bytes()).unwrap();
        assert_eq!(
            [&path, &other].map(|name| fs::read_to_string(name).unwrap()),
            [text; 2]
        );
    }
    assert_eq!(
        (owner(), fs::read_dir(&folder).unwrap().count()),
        (before, 2)
    );
}

#[cfg(unix)]
#[test]
fn folders_that_link_to_one_another_are_each_read_once() {
    let folder = Folder::on_disk();
    let files = Vec::from_iter((1..=9).map(|number| folder.join(format!("{number}/x.sok"))));
    for (from, file) in (1..).zip(&files) {
        folder.write(file, LEVEL);
        for to in ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"] {
            let link = folder.join(format!("{from}/to{to}"));
            std::os::unix::fs::symlink(format!("../{to}"), link).unwrap();
        }
    }
    let found =
        |name| sokoban_store::read(&Disk, &folder.join(name)).map(|file| file.unwrap().place.path);
    assert_eq!(Vec::from_iter(found("")), files);
    assert_eq!(found("1").count(), 9);
}

#[test]
fn a_file_that_has_just_changed_is_not_trusted_to_stay() {
    let folder = Folder::on_disk().with(&[("a.sok", LEVEL.as_bytes())]);
    let mut index = LevelIndex::load(&folder.home());
    for _ in 0..2 {
        index.survey(&[folder.join("a.sok")], || false);
        assert_eq!(index.unread_count(), 1);
        index.read_next(|| false);
    }
}
