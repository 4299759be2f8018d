//! Each folder of the app uses only those that `lib.rs` lists below it.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|e| sources(&e.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn no_layer_reaches_upwards() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(src.join("lib.rs")).unwrap();
    let layers: Vec<_> = (lib.lines())
        .filter_map(|line| {
            line.trim_start_matches("pub ")
                .strip_prefix("mod ")?
                .strip_suffix(';')
        })
        .collect();
    assert_eq!((layers[0], layers.last()), ("typed", Some(&"words")));

    for (depth, layer) in layers.iter().enumerate() {
        let files = [src.join(layer), src.join(format!("{layer}.rs"))];
        for file in files.iter().flat_map(|path| sources(path)) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split(" crate::").skip(1)) {
                let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(
                    layers[depth..].contains(&used),
                    "{} uses {used:?}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn the_app_names_no_files_and_no_machine() {
    let banned = [
        "dyn Storage",
        "Disk",
        "sokoban_store::Home",
        "std::fs",
        "std::env",
        "std::thread",
        "::now()",
    ];
    for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let text = fs::read_to_string(&file).unwrap();
        let named = banned.iter().find(|name| text.contains(**name));
        assert_eq!(named, None, "{}", file.display());
    }
}
