//! The jobs that move the player's work between the records and level files.

use std::path::Path;

use sokoban_app::library::{Collection, Item, Supply, export_title};
use sokoban_app::request::{ImportSource, Imported};
use sokoban_play::Aid;
use sokoban_solver::CancelToken;
use sokoban_store::{Error, Extent, ImportPreview, Origin, is_bin, read};

use crate::files::Files;

/// Those of a folder's generated levels and its bin are nobody's solutions.
fn items<'a>(
    source: &'a ImportSource,
    files: &'a Files,
    cancel: &'a CancelToken,
) -> impl Iterator<Item = Item> {
    let items: Box<dyn Iterator<Item = Item>> = match source {
        ImportSource::Collection(collection) => collection.items.starting_at(0),
        ImportSource::Folder(folder) => {
            let levels = files.home().levels_folder();
            let found = read(files.storage(), folder).until(|| cancel.is_cancelled());
            let found = found.filter_map(|file| file.map_err(|problem| files.report(problem)).ok());
            let is_own =
                move |path: &Path| !is_bin(path, &levels) && !Supply::is_kept_in(path, &levels);
            Box::new((found.filter(move |file| is_own(&file.place.path))).flat_map(Item::all_found))
        }
    };
    items.take_while(|_| !cancel.is_cancelled())
}

pub(crate) fn gains(
    source: &ImportSource,
    aid: Aid,
    files: &Files,
    cancel: &CancelToken,
) -> Imported {
    let (mut preview, mut total) = (ImportPreview::new(files.home(), aid), Imported::default());
    for item in items(source, files, cancel) {
        total.add(
            preview.solutions(&item.entry),
            preview.snapshots(&item.entry),
        );
    }
    total
}

pub(crate) fn import(
    source: &ImportSource,
    aid: Aid,
    files: &Files,
    cancel: &CancelToken,
) -> Result<Imported, Error> {
    let (home, mut total) = (files.home(), Imported::default());
    for item in items(source, files, cancel) {
        let file = item.location().file.to_path();
        let solutions = files.salvage(home.import(&item.entry, aid, &file.to_string_lossy())?);
        total.add(
            solutions,
            files.salvage(home.import_snapshots(&item.entry, aid)?),
        );
    }
    Ok(total)
}

/// The file that the levels came from only gains what it lacks. Any other is replaced.
pub(crate) fn export(
    collection: &Collection,
    extent: Extent,
    out: &Path,
    files: &Files,
) -> Result<(), Error> {
    let mut levels = sokoban_format::Collection::default();
    levels.set_title(export_title(&collection.title));
    levels.set_notes(&collection.notes);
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
    files.salvage(files.home().export(levels, source, out, extent)?);
    Ok(())
}
