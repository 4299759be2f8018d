//! The real program with no display: `--export`, and what it says without one.

use std::fs;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

const LEVELS: &str = "Unsolved\n\n#####\n#@$.#\n#####\n
Solved\n\n######\n#@$ .#\n#    #\n######\nSolution\nRR\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("levels.sok"), LEVELS).unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Output {
        cargo_bin_cmd!("sokoban-pixels")
            .current_dir(&self.0)
            .env("SOKOBAN_HOME", self.0.path().join("home"))
            .env_remove("DISPLAY")
            .arg("levels.sok")
            .args(arguments.split_whitespace())
            .output()
            .unwrap()
    }

    fn export(&self, name: &str, arguments: &str) -> Vec<u8> {
        let output = self.run(&format!("--export {name} {arguments}"));
        assert!(output.status.success(), "{output:?}");
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn refusal(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn an_export_wears_the_skin_that_it_is_given_or_refuses_it() {
    let folder = Folder::new();
    let tile = |x: u32, y: u32| image::Rgb([(x / 16 * 60) as u8, (y / 16 * 60) as u8, 7]);
    let skin = image::RgbImage::from_fn(64, 64, tile);
    skin.save(folder.0.path().join("skin.bmp")).unwrap();
    let picture = image::load_from_memory(&folder.export("level.png", "--skin skin.bmp"));
    assert!(picture.unwrap().into_rgb8().pixels().all(|rgb| rgb[2] == 7));

    for arguments in ["--skin levels.sok --export other.png", "--skin levels.sok"] {
        assert!(folder.refusal(arguments).contains("levels.sok: not a skin"));
    }
    assert!(!folder.0.path().join("other.png").exists());
}

#[test]
fn a_png_shows_the_level_and_touches_nothing_of_the_players() {
    let folder = Folder::new();
    insta::assert_binary_snapshot!("level.png", folder.export("out.PNG", "--level 2"));
    assert!(!folder.0.path().join("home").exists());
}

#[test]
fn a_gif_shows_the_stored_solution_unless_it_is_given_moves() {
    let folder = Folder::new();
    let [stored, same, other] = ["", "--moves RR", "--moves Rd"]
        .map(|moves| folder.export("out.gif", &format!("--level 2 {moves}")));
    assert!(stored.starts_with(b"GIF89a") && stored == same && stored != other);
}

#[test]
fn what_cannot_be_exported_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("--export out.jpg", "end it in .png or .gif"),
        (
            "--export out.gif",
            "no stored solution: give one with --moves",
        ),
        ("--export out.gif --moves RR", "--moves: move 2"),
        ("--export out.gif --moves R?", "--moves: "),
        ("--export out.png --level 3", "there is no level 3"),
        ("--export levels.sok/out.png", "levels.sok/out.png"),
        ("--export out.png --skin .", "cannot read ."),
        ("--moves R", "--export"),
    ] {
        let said = folder.refusal(arguments);
        assert!(said.contains(cause), "{arguments}: {said}");
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_names_the_terminal_game() {
    let said = Folder::new().refusal("");
    assert!(
        said.contains("no display") && said.contains("sokoban-tui"),
        "{said}"
    );
}
