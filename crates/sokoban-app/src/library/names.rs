//! What collections and levels are called, and how names sort.

use std::borrow::Cow;
use std::path::Path;

use sokoban_format::plain_text;
use sokoban_store::Origin;

use crate::words::{of_bundled, t};

/// A smaller number at the end of a file's name is likelier to be a part than a count.
const LEAST_COUNT: usize = 10;
/// Ends the title of an export, which a search then ranks after the collection itself.
pub(super) const EXPORT_MARK: &str = " (solutions)";
const NUMERALS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/// What to call a file or a folder that has no title.
pub(super) fn name_of(path: &Path) -> String {
    let is_gzip = path
        .extension()
        .is_some_and(|e| e.eq_ignore_ascii_case("gz"));
    let path = path.file_stem().filter(|_| is_gzip).map_or(path, Path::new);
    let name = path.file_stem().unwrap_or(path.as_os_str());
    plain_text(&name.to_string_lossy().replace('_', " ")).into_owned()
}

/// The title of a file of so many `levels`. Its name often ends in their count, which goes.
pub(super) fn collection_title(own: Option<&str>, path: &Path, levels: usize) -> String {
    if let Some(title) = own {
        return title.to_owned();
    }
    let name = name_of(path);
    let bare = [format!(" {levels}"), format!(" ({levels})")]
        .iter()
        .find_map(|count| name.strip_suffix(count))
        .filter(|bare| levels >= LEAST_COUNT && !bare.trim().is_empty());
    bare.unwrap_or(&name).trim_end().to_owned()
}

/// The title for an export of the collection with this `title`.
pub fn export_title(title: &str) -> String {
    format!("{}{EXPORT_MARK}", title.trim_end_matches(EXPORT_MARK))
}

/// A level's `own` title, which is translated if the level is bundled.
pub(super) fn in_words<'a>(origin: &Origin, own: &'a str) -> Cow<'a, str> {
    let translated = matches!(origin, Origin::Bundled(_)).then(|| of_bundled("title", own));
    translated.flatten().map_or(own.into(), Cow::from)
}

/// The title of the level at `index` of its collection.
pub(super) fn level_title(own: Option<Cow<'_, str>>, index: usize) -> Cow<'_, str> {
    title_or(own, index, |number| t!("level-number", number))
}

/// A bare number is no title, and nor is the seed of a generated level.
pub(super) fn title_or(
    own: Option<Cow<'_, str>>,
    index: usize,
    numbered: fn(&str) -> String,
) -> Cow<'_, str> {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    match own {
        Some(number) if is_number(&number) => numbered(&number).into(),
        Some(title) if !title.strip_prefix("Seed ").is_some_and(is_number) => title,
        _ => numbered(&(index + 1).to_string()).into(),
    }
}

/// `name` with figures for its Roman numerals, so that part IX sorts after part V.
pub(super) fn in_figures(name: &str) -> String {
    let value = |word: &str| {
        let units = word.trim_start_matches('X');
        let value = NUMERALS.iter().position(|numeral| *numeral == units)?;
        Some((10 * (word.len() - units.len()) + value).to_string())
    };
    let mut words = name.split_whitespace();
    let first = words.next().map(str::to_owned);
    let rest = words.map(|word| value(word).unwrap_or_else(|| word.to_owned()));
    Vec::from_iter(first.into_iter().chain(rest)).join(" ")
}
