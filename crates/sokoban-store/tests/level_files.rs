//! Opening files and folders, and replacing files safely.

use std::fs;

use sokoban_format::{Collection, Format};
use sokoban_store::{Error, LevelWriter, keep_levels, open, replace};
use tempfile::TempDir;

const LEVEL: &str = "#####\n#@$.#\n#####\n";

#[test]
fn a_folder_gives_its_levels_in_natural_order_and_skips_the_rest() {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in [
        ("level10.xsb", LEVEL.as_bytes()),
        ("level2.xsb", LEVEL.as_bytes()),
        ("README.md", LEVEL.as_bytes()),
        ("cover.png", b"\x89PNG\r\n\x1a\n\0\0"),
        ("spoiled.sok", b"nothing here"),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let opened = open(folder.path()).unwrap();
    let names: Vec<_> = opened
        .files
        .iter()
        .flat_map(|f| f.path.file_name())
        .collect();
    assert_eq!(names, ["level2.xsb", "level10.xsb"]);
    assert_eq!(opened.problems.len(), 1);
    assert!(opened.problems[0].to_string().contains("spoiled.sok"));
}

#[test]
fn an_escape_sequence_in_a_file_name_stays_text() {
    let problem = open("no\u{1b}[2Jsuch.sok".as_ref())
        .unwrap_err()
        .to_string();
    assert!(problem.contains("such.sok") && !problem.contains('\u{1b}'));
}

#[test]
fn a_level_is_kept_once() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("levels/pasted.sok");
    for board in [LEVEL, "######\n#@ $.#\n######", LEVEL] {
        let levels: Collection = board.parse().unwrap();
        keep_levels(&path, &levels).unwrap();
    }
    assert_eq!(open(&path).unwrap().files[0].collection.entries().len(), 2);
}

#[cfg(unix)]
#[test]
fn a_replace_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();

    replace(&link, b"new").unwrap();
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
    replace(&link, b"new").unwrap();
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
    replace(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn a_write_removes_the_drafts_of_dead_programs_only() {
    let folder = TempDir::new().unwrap();
    let [dead, live] =
        ["dead", "live"].map(|name| folder.path().join(format!(".sokoban-draft-{name}")));
    fs::write(&dead, LEVEL).unwrap();
    fs::write(&live, LEVEL).unwrap();
    let writer = fs::File::open(&live).unwrap();
    writer.lock().unwrap();
    replace(&folder.path().join("a.sok"), b"").unwrap();
    assert_eq!((dead.exists(), live.exists()), (false, true));
}

#[test]
fn a_file_too_large_to_read_is_not_written() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.sok");
    fs::write(&path, LEVEL).unwrap();
    let entry = LEVEL.parse::<Collection>().unwrap()[0]
        .clone()
        .with_author("x".repeat(1 << 20));
    let mut writer = LevelWriter::create(&path, Format::Sok, &Collection::new()).unwrap();
    let written = (0..65)
        .try_for_each(|_| writer.write(&entry))
        .and_then(|()| writer.finish());
    assert!(matches!(written, Err(Error::TooLarge(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), LEVEL);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_other_names_and_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = tempfile::TempDir::new().unwrap();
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
    sokoban_store::replace(&path, b"alone").unwrap();

    fs::hard_link(&path, &other).unwrap();
    for text in ["longer than it was", "short"] {
        sokoban_store::replace(&path, text.as_bytes()).unwrap();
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
