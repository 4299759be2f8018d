//! Reading a collection, beside the `soukoban` crate.
//!
//! It reads a made-up collection, and also the sets in `$SOKOBAN_SHARED/levels` if that is set.

use std::{env, fs, path::Path};

use criterion::{Criterion, Throughput};
use sokoban_format::Collection;

fn made_up(levels: usize) -> String {
    let level = |number: usize| {
        let inner = 6 + number % 9;
        let row = |squares: &str| format!("#{squares:<inner$}#\n");
        let wall = row(&"#".repeat(inner));
        let middle = [row(" $ ."), row("  ##")].concat().repeat(2 + number % 4);
        format!("; {number}\n\n{wall}{}{middle}{wall}\n", row("@"))
    };
    (1..=levels).map(level).collect()
}

fn ours(text: &str) -> Vec<sokoban_format::Entry> {
    Collection::from_bytes(text.as_bytes())
        .unwrap()
        .into_entries()
}

fn theirs(text: &str) -> Vec<soukoban::level::Level> {
    soukoban::level::Level::load_from_str(text)
        .flatten()
        .collect()
}

fn compare(criterion: &mut Criterion, name: &str, text: &str) {
    let playable = ours(text)
        .iter()
        .filter(|entry| entry.level().is_ok())
        .count();
    assert_eq!(playable, theirs(text).len(), "both must read all of {name}");

    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("sokoban-format", |bencher| bencher.iter(|| ours(text)));
    group.bench_function("soukoban", |bencher| bencher.iter(|| theirs(text)));
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    compare(&mut criterion, "10000 levels", &made_up(10_000));
    if let Some(shared) = env::var_os("SOKOBAN_SHARED") {
        for file in fs::read_dir(Path::new(&shared).join("levels"))
            .unwrap()
            .flatten()
        {
            let text = fs::read_to_string(file.path()).unwrap();
            compare(&mut criterion, &file.file_name().to_string_lossy(), &text);
        }
    }
    criterion.final_summary();
}
