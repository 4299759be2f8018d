//! Each layer of the crate uses only those before it.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 9] = [
    "meter",
    "space",
    "deadlock",
    "problem",
    "fess",
    "optimizer",
    "search",
    "ideas",
    "generator",
];

fn text_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| text_of(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn no_layer_reaches_upwards() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, layer) in LAYERS.iter().enumerate() {
        let text = text_of(&src.join(layer)) + &text_of(&src.join(format!("{layer}.rs")));
        assert!(text.contains("crate::"), "{layer} is gone");
        for above in &LAYERS[depth + 1..] {
            assert!(
                !text.contains(&format!("crate::{above}")),
                "{layer} uses {above}"
            );
        }
    }
}
