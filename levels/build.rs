//! Lists the .sok files beside it for `src/lib.rs`, so that adding one needs no code.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");

    let mut names = Vec::new();
    for entry in fs::read_dir(".")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // Editors keep hidden files beside the ones that they have open.
        if name.ends_with(".sok") && !name.starts_with('.') {
            names.push(name);
        }
    }
    names.sort();

    let mut list = String::from("&[\n");
    for name in names {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?})"#);
        writeln!(
            list,
            "File {{ name: {name:?}, text: include_str!({path}) }},"
        )?;
    }
    list.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), list)?;
    Ok(())
}
