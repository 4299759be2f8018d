//! The jobs that move the player's work between the records and level files.

use std::path::Path;

use sokoban_app::library::{Collection, Item};
use sokoban_app::request::Imported;
use sokoban_play::Aid;
use sokoban_solver::CancelToken;
use sokoban_store::{Error, Extent, Origin};

use crate::files::Files;

fn items(collection: &Collection, cancel: &CancelToken) -> impl Iterator<Item = Item> {
    (collection.items.starting_at(0)).take_while(|_| !cancel.is_cancelled())
}

pub(crate) fn gains(collection: &Collection, files: &Files, cancel: &CancelToken) -> usize {
    items(collection, cancel)
        .filter(|item| {
            files
                .home()
                .preview_import(&item.entry, Aid::Unaided)
                .improved
        })
        .count()
}

pub(crate) fn import(
    collection: &Collection,
    files: &Files,
    cancel: &CancelToken,
) -> Result<Imported, Error> {
    let (home, mut imported) = (files.home(), Imported::default());
    for item in items(collection, cancel) {
        let solutions = files.salvage(home.import(&item.entry, Aid::Unaided, &collection.title)?);
        imported.records += usize::from(solutions.improved);
        imported.bookmarks += files.salvage(home.import_snapshots(&item.entry, Aid::Unaided)?);
    }
    Ok(imported)
}

/// The file that the levels came from only gains what it lacks. Any other is replaced.
pub(crate) fn export(collection: &Collection, out: &Path, files: &Files) -> Result<(), Error> {
    let mut levels = sokoban_format::Collection::default();
    levels.set_title(&collection.title);
    for item in collection.items.starting_at(0) {
        levels.push(match (item.entry.author(), item.author()) {
            (None, Some(author)) => item.entry.clone().with_author(author),
            _ => item.entry.clone(),
        });
    }
    let source = match &collection.origin {
        Origin::Path(path) => Some(path.as_path()),
        Origin::Bundled(_) => None,
    };
    let extent = Extent {
        is_all: true,
        has_lines: true,
    };
    files.salvage(files.home().export(levels, source, out, extent)?);
    Ok(())
}
