//! The real program with no display: `--export`, and what it says without one.

use std::fs;
use std::io::Cursor;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

const LEVELS: &str = "\
Unsolved

#####
#@$.#
#####

Solved

######
#@$ .#
#    #
######
Solution
RR
";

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
    let pixels = png_pixels(&folder.export("level.png", "--skin skin.bmp"));
    assert!(pixels.chunks(3).all(|pixel| pixel[2] == 7));

    for arguments in ["--skin levels.sok --export other.png", "--skin levels.sok"] {
        assert!(folder.refusal(arguments).contains("levels.sok: not a skin"));
    }
    assert!(!folder.0.path().join("other.png").exists());
}

fn png_pixels(file: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

/// What a viewer shows after each frame, as red, green and blue bytes.
fn gif_pictures(file: &[u8]) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = vec![0; width * usize::from(decoder.height()) * 3];
    let pictures = decoder.into_iter().map(Result::unwrap).map(|frame| {
        for (index, pixel) in frame.buffer.chunks(4).enumerate() {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            shown[(y * width + x) * 3..][..3].copy_from_slice(&pixel[..3]);
        }
        shown.clone()
    });
    pictures.collect()
}

#[test]
fn a_png_shows_the_level_and_touches_nothing_of_the_players() {
    let folder = Folder::new();
    insta::assert_binary_snapshot!("level.png", folder.export("out.PNG", "--level 2"));
    assert!(!folder.0.path().join("home").exists());
}

#[test]
fn a_gif_runs_from_the_start_to_the_end_of_the_stored_solution() {
    let folder = Folder::new();
    let pictures = gif_pictures(&folder.export("out.gif", "--level 2"));
    let start = png_pixels(&folder.export("start.png", "--level 2"));
    let end = png_pixels(&folder.export("end.png", "--level 2 --moves RR"));
    assert!(start != end);
    assert!(pictures.first() == Some(&start) && pictures.last() == Some(&end));
    assert!(
        pictures[1..8].windows(2).all(|pair| pair[0] != pair[1]),
        "the moves glide"
    );
}

#[test]
fn a_gif_shows_the_given_moves_even_if_they_do_not_win() {
    let folder = Folder::new();
    let pictures = gif_pictures(&folder.export("out.gif", "--level 2 --moves Rd"));
    let end = png_pixels(&folder.export("end.png", "--level 2 --moves Rd"));
    assert!(pictures.last() == Some(&end));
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
