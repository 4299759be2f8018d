//! A zip of the player's files, and merging one into another machine's.

use std::io::{Cursor, Write};
use std::path::Path;

use sokoban_core::{Level, Metric};
use sokoban_play::{Aid, Record};
use sokoban_store::{Restored, read};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{drafts, folder};
use crate::folder::Folder;

const ROOM: &str = "######\n#    #\n#@$ .#\n######";
const HALL: &str = "#####\n#@$.#\n#####";

fn win(folder: &Folder, board: &str, moves: &str, aid: Aid) -> Level {
    let (level, mut record) = (board.parse::<Level>().unwrap(), Record::default());
    record.add(
        &level
            .verify(moves.parse::<sokoban_core::Moves>().unwrap())
            .unwrap(),
        aid,
    );
    folder.home().save_record(&level, &record).unwrap();
    level
}

fn carry(from: &Folder, to: &Folder) -> Restored {
    let zip = from.home().back_up(&from.join("out.zip")).unwrap();
    to.write("in.zip", from.bytes(zip));
    let restored = to.home().restore(&to.join("in.zip")).unwrap();
    assert!(restored.problems.is_empty(), "{:?}", restored.problems);
    restored.value
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_work_of_two_machines_is_merged_and_a_second_time_adds_nothing() {
    let (here, there) = (folder(), folder());
    let room = win(&here, ROOM, "udRR", Aid::Unaided);
    win(&there, ROOM, "RR", Aid::Helped);
    let hall = win(&there, HALL, "R", Aid::Unaided);
    here.home()
        .save_favourite(room.fingerprint(), true)
        .unwrap();
    there
        .home()
        .save_favourite(hall.fingerprint(), true)
        .unwrap();
    here.write(
        "levels/mine.sok",
        format!("Collection: Mine\n\nRoom\n\n{ROOM}\n"),
    );
    there.write(
        "levels/mine.sok",
        format!("Collection: Mine\n\nHall\n\n{HALL}\n"),
    );
    here.write("skins/a.png", "one");
    there.write("skins/a.png", "another");
    here.write("settings.toml", "volume = 10");
    there.write("settings.toml", "volume = 90");
    there.write("drafts/7.toml", drafts::VERSION_1);

    for _ in 0..2 {
        let restored = carry(&there, &here);
        assert_eq!((restored.records, restored.level_files), (2, 1));
        let home = here.home();
        let record = home.record(&room).value;
        let best = Aid::ALL.map(|aid| record.best(aid, Metric::Moves).unwrap().to_string());
        assert_eq!(best, ["udRR", "RR"]);
        assert!(here.scores_of(&hall).is_some());
        assert_eq!(home.favourites().value.len(), 2);
        let files = read(home.storage(), &home.levels_folder());
        assert_eq!(
            Vec::from_iter(files.map(|file| file.unwrap().levels.len())),
            [2]
        );
        assert_eq!(home.skins().unwrap(), ["a-2.png", "a.png"]);
        assert_eq!(home.settings().value.volume, 10);
        let drafts = home.claim_drafts().value;
        assert_eq!(
            Vec::from_iter(drafts.iter().map(|it| &it.file)),
            [&here.join("levels/mine.sok")]
        );
    }
}

#[test]
fn a_level_whose_words_differ_is_kept_both_ways() {
    let (here, there) = (folder(), folder());
    here.write("levels/mine.sok", format!("{HALL}\nA first thought\n"));
    there.write("levels/mine.sok", format!("{HALL}\nA second thought\n"));
    win(&there, HALL, "R", Aid::Unaided);
    carry(&there, &here);
    assert!(here.text("levels/mine.sok").contains("first"));
    assert!(here.text("levels/mine-2.sok").contains("second"));
}

#[test]
fn a_released_folder_that_the_player_zipped_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for fixture in fixtures
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let (mut paths, mut files) = (vec![fixture.clone()], Vec::new());
        while let Some(path) = paths.pop() {
            match path.read_dir() {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => files.push(path),
            }
        }
        let name = |file: &Path, top| file.strip_prefix(top).unwrap().display().to_string();
        let owned = Vec::from_iter(
            files
                .iter()
                .map(|it| (name(it, &fixtures), std::fs::read(it).unwrap())),
        );
        let packed = zip(&Vec::from_iter(
            owned.iter().map(|(name, bytes)| (&**name, &**bytes)),
        ));
        let here = folder().with(&[("old.zip", &packed)]);
        assert!(
            here.home()
                .restore(&here.join("old.zip"))
                .unwrap()
                .problems
                .is_empty()
        );
        let is_rewritten = |name: &str| name == "state.toml" || name.starts_with("drafts");
        for file in files
            .iter()
            .filter(|file| !is_rewritten(&name(file, &fixture)))
        {
            assert_eq!(
                here.bytes(name(file, &fixture)),
                std::fs::read(file).unwrap()
            );
        }
    }
}

#[test]
fn a_zip_writes_nothing_outside_the_players_folders_and_one_of_levels_is_no_backup() {
    let names = [
        "state.toml",
        "levels/../../out.sok",
        "levels/..\\..\\out.sok",
        "/out.sok",
        "lock",
    ];
    let here = folder().with(&[
        ("odd.zip", &zip(&names.map(|name| (name, HALL.as_bytes())))),
        ("levels.zip", &zip(&[("levels/a.sok", HALL.as_bytes())])),
    ]);
    let restore = |name| here.home().restore(&here.join(name)).map(|it| it.value);
    assert_eq!(restore("odd.zip"), Some(Restored::default()));
    assert_eq!(restore("levels.zip"), None);
    let is_there = |name| here.storage.info(&here.join(name)).is_ok();
    assert!(
        !["out.sok", "../out.sok", "levels"]
            .into_iter()
            .any(is_there)
    );
}
