//! Archives, and folders with subfolders.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::home;
use crate::pty::Pty;

/// In the order of their numbers.
const FILES: [(&str, &str); 5] = [
    ("b.sok", "One\n#@$.#\n\nTwo\n#@ $.#"),
    ("c.xsb", "Three\n#@  $.#"),
    ("a/2.xsb", "Four\n#@   $.#"),
    ("a/10.xsb", "Five\n#@    $.#"),
    ("a/deep/d.sok", "Six\n#@$ .#\n\nSeven\n#@$  .#"),
];

fn write_pack(home: &Path) {
    let mut zip = ZipWriter::new(File::create(home.join("pack.zip")).unwrap());
    fs::create_dir_all(home.join("pack/a/deep")).unwrap();
    for (name, text) in FILES.into_iter().rev() {
        fs::write(home.join("pack").join(name), text).unwrap();
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn levels_are_numbered_through_subfolders_and_archives() {
    let home = home();
    write_pack(home.path());
    for pack in ["pack", "pack.zip"] {
        for (number, title) in [("2", "Two"), ("3", "Three"), ("5", "Five"), ("7", "Seven")] {
            Pty::game(home.path(), &[pack, "--level", number]).expect(title);
        }
    }
}

#[test]
fn the_game_reopens_inside_an_archive() {
    let home = home();
    write_pack(home.path());
    for (number, title, next) in [("4", "Four", "Five"), ("6", "Six", "Seven")] {
        let mut game = Pty::game(home.path(), &["pack.zip", "--level", number]);
        game.send("q");
        game.status();
        let mut game = Pty::game(home.path(), &[]);
        game.expect(title);
        game.send("n");
        game.expect(next);
    }
}
