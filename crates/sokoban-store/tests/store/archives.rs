//! Archives and subfolders open as folders and files do.

use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use flate2::{Compression, write::GzEncoder};
use sokoban_store::{Error, read, read_bytes};

use super::folder;
use crate::folder::Folder;
use zip::{ZipWriter, write::SimpleFileOptions};

const LEVEL: &[u8] = b"#####\n#@$.#\n#####\n";

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(
            *name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The files at `name`, and the errors, without the folder's own path.
fn found(folder: &Folder, name: &str) -> Vec<String> {
    let shown = |text: String| {
        text.replace(folder.path().to_str().unwrap(), "")
            .replace('\\', "/")
            .replacen('/', "", 1)
    };
    let files = read(&*folder.storage, &folder.join(name));
    files
        .map(|file| shown(file.map_or_else(|e| e.to_string(), |file| file.place.to_string())))
        .collect()
}

#[test]
fn packed_levels_are_read_whole() {
    for name in ["stored.zip", "gzipped.xsb.gz"] {
        let levels = read_bytes(fault(name), name.as_ref()).flat_map(|file| file.unwrap().levels);
        let boards: Vec<_> = levels
            .map(|entry| entry.to_level().unwrap().to_string())
            .collect();
        assert_eq!(
            boards
                .iter()
                .map(|board| board.lines().count())
                .collect::<Vec<_>>(),
            [3, 3]
        );
    }
}

#[test]
fn plain_files_come_before_archives_and_subfolders() {
    let pack = zip(&[
        ("a/deep.xsb", LEVEL),
        ("l10.xsb", LEVEL),
        ("l2.xsb", LEVEL),
        ("README.txt", LEVEL),
        ("__MACOSX/._l2.xsb", b"\0\x05"),
        ("cover.png", b"\x89PNG"),
        ("inner.zip", &zip(&[("../up.sok.gz", &gzip(LEVEL))])),
    ]);
    let folder = folder().with(&[
        ("a/b/x.sok", LEVEL),
        ("b.zip", &pack),
        ("letter.docx", &zip(&[("x.xsb", LEVEL)])),
        (".git/x.sok", LEVEL),
        ("z.xsb", LEVEL),
    ]);
    let in_zip = [
        "b.zip/l2.xsb",
        "b.zip/l10.xsb",
        "b.zip/a/deep.xsb",
        "b.zip/inner.zip/up.sok.gz",
    ];
    assert_eq!(
        found(&folder, ""),
        [&["z.xsb", "a/b/x.sok"], &in_zip[..]].concat()
    );
    assert_eq!(found(&folder, "b.zip"), in_zip);
    for member in in_zip {
        assert_eq!(found(&folder, member), [member]);
    }
    assert_eq!(found(&folder, "b.zip/a"), ["b.zip/a/deep.xsb"]);
    assert!(found(&folder, "b.zip/none.xsb")[0].starts_with("cannot read b.zip/none.xsb"));
}

#[test]
fn a_tarball_is_an_archive() {
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_size(LEVEL.len() as u64);
    tar.append_data(&mut header, "./set/1.xsb", LEVEL).unwrap();
    let folder = folder().with(&[("p.tar.gz", &gzip(&tar.into_inner().unwrap()))]);
    assert_eq!(found(&folder, ""), ["p.tar.gz/set/1.xsb"]);
}

#[test]
fn what_cannot_be_unpacked_is_named() {
    let pack = zip(&[("a.xsb", LEVEL)]);
    let folder = folder().with(&[
        ("cut.zip", &pack[..pack.len() - 30]),
        ("none.zip", &zip(&[("cover.png", b"\x89PNG")])),
        (
            "part.zip",
            &zip(&[("a.sok.gz", &gzip(LEVEL)[..20]), ("b.xsb", LEVEL)]),
        ),
    ]);
    assert!(found(&folder, "cut.zip")[0].starts_with("cannot read cut.zip: it cannot be unpacked"));
    assert!(found(&folder, "none.zip")[0].starts_with("none.zip: no file in this archive"));
    let part = found(&folder, "part.zip");
    assert!(
        part[0].starts_with("cannot read part.zip/a.sok.gz") && part[1] == "part.zip/b.xsb",
        "{part:?}"
    );
}

#[test]
fn the_limits_hold_for_a_whole_archive() {
    let blank = gzip(&vec![b'\n'; 1 << 20]);
    let (half, wide) = (blank.repeat(33), "1000#|#@$.#|998(#|)\n\n".repeat(101));
    let folder = folder().with(&[
        ("a.gz", &blank.repeat(65)),
        ("b.zip", &zip(&[("1.gz", &half), ("2.gz", &half)])),
        (
            "c.zip",
            &zip(&[("1.xsb", wide.as_bytes()), ("2.xsb", wide.as_bytes())]),
        ),
    ]);
    let errors: Vec<_> = read(&*folder.storage, folder.path())
        .map(|file| file.map(|file| file.place))
        .collect();
    assert!(
        errors.len() == 3
            && errors
                .iter()
                .all(|e| matches!(e, Err(Error::LargeArchive { .. }))),
        "{errors:?}"
    );
}

#[test]
fn a_reading_is_cancelled_between_files_without_levels_too() {
    let folder = folder().with(&[
        ("1.png", b""),
        ("2.png", b""),
        ("3.png", b""),
        ("4.xsb", LEVEL),
    ]);
    let asked = AtomicUsize::new(0);
    let reading =
        read(&*folder.storage, folder.path()).until(|| asked.fetch_add(1, Ordering::Relaxed) >= 2);
    assert_eq!(reading.count(), 0);
}

fn fault(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/faults")
            .join(name),
    )
    .unwrap()
}

#[test]
fn long_names_padding_and_code_pages_hide_no_level() {
    for name in ["long-name.tar", "padded.tgz", "shift-jis-name.zip"] {
        for padding in [0, 10_240] {
            let bytes = [fault(name), vec![0; padding]].concat();
            let levels = read_bytes(bytes, name.as_ref()).flat_map(|file| file.unwrap().levels);
            let mut titles = Vec::from_iter(levels.map(|entry| entry.title().unwrap().to_owned()));
            titles.sort();
            assert_eq!(titles, ["Attic", "Porch"], "{name}");
        }
    }
}

/// A zip whose members have these bytes for names, which its writer would refuse.
fn zip_named(names: &[&[u8]]) -> Vec<u8> {
    let stand_ins = names
        .iter()
        .zip('p'..)
        .map(|(name, letter)| letter.to_string().repeat(name.len()));
    let stand_ins = Vec::from_iter(stand_ins);
    let mut bytes = zip(&Vec::from_iter(
        stand_ins.iter().map(|name| (&**name, LEVEL)),
    ));
    for (stand_in, name) in stand_ins.iter().zip(names) {
        while let Some(at) = bytes
            .windows(name.len())
            .position(|part| part == stand_in.as_bytes())
        {
            bytes[at..at + name.len()].copy_from_slice(name);
        }
    }
    bytes
}

#[test]
fn names_in_a_local_code_page_are_read() {
    use encoding_rs::{BIG5, EUC_KR, GBK, IBM866, SHIFT_JIS};
    for (raw, name) in [
        (SHIFT_JIS, "倉庫の問題の一覧表.sok"),
        (GBK, "推箱子关卡/第一关.sok"),
        (BIG5, "倉庫管理員的成功.sok"),
        (EUC_KR, "창고지기 문제.sok"),
        (IBM866, "Первый склад.sok"),
    ]
    .map(|(page, name)| (page.encode(name).0.to_vec(), name))
    .into_iter()
    .chain([
        (b"Gr\x94\xe1e.sok".to_vec(), "Größe.sok"),
        (
            b"Entrep\x93t d'\x82t\x82.sok".to_vec(),
            "Entrepôt d'été.sok",
        ),
    ]) {
        let folder = folder().with(&[("p.zip", &zip_named(&[&raw]))]);
        assert_eq!(found(&folder, "p.zip"), [format!("p.zip/{name}")]);
    }
}

#[test]
fn members_of_one_name_each_get_a_place() {
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_old();
    header.set_size(LEVEL.len() as u64);
    tar.append_data(&mut header, "a.sok", LEVEL).unwrap();
    let tar = tar.into_inner().unwrap().repeat(2);
    let folder = folder().with(&[
        ("p.zip", &zip_named(&[b"a.sok", b"a.sok"])),
        ("p.tar", &tar),
    ]);
    for pack in ["p.zip", "p.tar"] {
        let names = ["a.sok", "a_2.sok"].map(|name| format!("{pack}/{name}"));
        assert_eq!(found(&folder, pack), names);
        assert_eq!(found(&folder, &names[1]), names[1..]);
    }
}
