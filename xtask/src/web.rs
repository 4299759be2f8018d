//! The static site: building it, and serving it on this machine.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use flate2::{Compression, write::GzEncoder};
use image::{ImageFormat, Rgba, RgbaImage, imageops};
use sha2::{Digest, Sha256};
use sokoban_app::words::LANGUAGES;
use sokoban_render::unifont::font_table;
use tiny_http::{Header, Response, Server};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::dist::{File, notices};
use crate::targets::{WEB, for_web};

const PACKAGES: [&str; 3] = ["sokoban-unpack", "sokoban-web", "sokoban-worker"];
const SITE: &str = "crates/sokoban-web/site";
const ICON: &str = "crates/sokoban-render/art/icon.png";
const ICON_GROUND: Rgba<u8> = Rgba([0x14, 0x12, 0x1c, 0xff]);

/// Writes the site to `target/web`, and returns its files.
pub fn build(shell: &Shell) -> Result<Vec<File>> {
    let packages = PACKAGES.iter().flat_map(|package| ["--package", package]);
    for_web(
        shell,
        cmd!(shell, "cargo build --locked --profile wasm {packages...}"),
    )
    .run()?;
    let mut release = vec![
        File::new("font.bin", gzip(&font_table(None))?),
        icon(shell, 192, 128)?,
        icon(shell, 512, 256)?,
    ];
    for language in &LANGUAGES[1..] {
        let text = language.linked.context("a language")?;
        let bytes = [text.as_bytes(), &[0], &font_table(Some(language))].concat();
        release.push(File::new(format!("{}.bin", language.code), brotli(&bytes)?));
    }
    release.extend(module(shell, "sokoban_unpack.wasm", "unpack", gzip)?);
    release.extend(module(shell, "sokoban_web.wasm", "game", brotli)?);
    release.extend(module(shell, "sokoban_worker.wasm", "solver", gzip)?);
    release.extend(files_in(shell, &format!("{SITE}/release"))?);
    let mut site = versioned(release, files_in(shell, SITE)?)?;
    site.extend(notices::gather(shell, &PACKAGES, WEB)?);
    site.push(File::new("LICENSE", shell.read_binary_file("LICENSE")?));

    shell.remove_path(folder(shell))?;
    for file in &site {
        shell.write_file(folder(shell).join(&file.path), &file.bytes)?;
    }
    Ok(site)
}

pub fn folder(shell: &Shell) -> PathBuf {
    crate::target_folder(shell).join("web")
}

/// Serves `site` to this machine alone, until the program is ended.
pub fn serve(site: &[File], port: u16) -> Result<()> {
    let server =
        Server::http(("127.0.0.1", port)).map_err(|cause| anyhow!("port {port}: {cause}"))?;
    println!("http://localhost:{port}/");
    for request in server.incoming_requests() {
        let path = request
            .url()
            .split('?')
            .next()
            .unwrap_or_default()
            .trim_start_matches('/');
        let path = Path::new(if path.is_empty() { "index.html" } else { path });
        let response = match site.iter().find(|file| file.path == path) {
            Some(file) => {
                let kind = mime_guess::from_path(path).first_or_octet_stream();
                let header = Header::from_bytes("Content-Type", kind.as_ref()).ok();
                Response::from_data(file.bytes.clone()).with_header(header.context("a header")?)
            }
            None => Response::from_data([]).with_status_code(404),
        };
        // The browser may have lost interest.
        let _ = request.respond(response);
    }
    Ok(())
}

/// The module that cargo wrote as `file`, packed, and the script that binds it.
fn module(
    shell: &Shell,
    file: &str,
    name: &str,
    pack: fn(&[u8]) -> Result<Vec<u8>>,
) -> Result<[File; 2]> {
    let built = crate::target_folder(shell).join(WEB).join("wasm");
    (Bindgen::new()
        .input_path(built.join(file))
        .out_name(name)
        .web(true)?)
    .typescript(true)
    .remove_name_section(true)
    .generate(&built)?;
    // For `tsc`, which looks beside the script.
    shell.copy_file(
        built.join(format!("{name}.d.ts")),
        format!("{SITE}/release"),
    )?;
    let read = |end| shell.read_binary_file(built.join(format!("{name}{end}")));
    Ok([
        File::new(format!("{name}.js"), read(".js")?),
        File::new(format!("{name}.bin"), pack(&read("_bg.wasm")?)?),
    ])
}

/// Puts `release` in a folder named for its contents, so that no cache can mix two of them, and
/// has the files on `top` name that.
fn versioned(mut release: Vec<File>, top: Vec<File>) -> Result<Vec<File>> {
    let mut digest = Sha256::new();
    (release.iter().chain(&top)).for_each(|file| digest.update(&file.bytes));
    let name = String::from_iter(
        digest.finalize()[..6]
            .iter()
            .map(|byte| format!("{byte:02x}")),
    );
    let mut kept = vec![".".to_owned(), "manifest.json".to_owned()];
    for file in &mut release {
        file.path = Path::new(&name).join(&file.path);
        kept.push(file.path.display().to_string().replace('\\', "/"));
    }
    let listing = serde_json::json!({ "name": name, "files": kept }).to_string();
    for File { path, bytes } in top {
        let text = String::from_utf8(bytes)?.replace("RELEASE/", &format!("{name}/"));
        release.push(File::new(
            path,
            text.replace(r#"{ name: "", files: [] }"#, &listing),
        ));
    }
    Ok(release)
}

fn files_in(shell: &Shell, folder: &str) -> Result<Vec<File>> {
    let mut paths = shell.read_dir(folder)?;
    paths.retain(|path| path.is_file() && path.extension().is_none_or(|kind| kind != "ts"));
    let read = |path: PathBuf| {
        Ok(File::new(
            path.file_name().context("a name")?,
            shell.read_binary_file(&path)?,
        ))
    };
    paths.into_iter().map(read).collect()
}

/// A home screen may cut off the ground around the `picture`.
fn icon(shell: &Shell, side: u32, picture: u32) -> Result<File> {
    let art = image::load_from_memory(&shell.read_binary_file(ICON)?)?;
    let art = imageops::resize(&art, picture, picture, imageops::Nearest);
    let (mut icon, margin) = (
        RgbaImage::from_pixel(side, side, ICON_GROUND),
        (side - picture) / 2,
    );
    imageops::overlay(&mut icon, &art, margin.into(), margin.into());
    let mut png = Cursor::new(Vec::new());
    icon.write_to(&mut png, ImageFormat::Png)?;
    Ok(File::new(format!("icon-{side}.png"), png.into_inner()))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    Ok(packer.finish()?)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &Default::default())?;
    Ok(packed)
}
