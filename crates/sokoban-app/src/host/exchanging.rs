//! The jobs that move the player's work between the records and level files.

use std::path::Path;

use sokoban_format::Format;
use sokoban_solver::CancelToken;
use sokoban_store::{Aid, Error, LevelWriter, Merge, Origin, is_read_with};

use super::files::Files;
use crate::context::request::Imported;
use crate::library::Collection;

pub(super) fn gains(collection: &Collection, files: &Files, cancel: &CancelToken) -> usize {
    let items = collection
        .items
        .iter()
        .take_while(|_| !cancel.is_cancelled());
    items
        .filter(|item| files.home().gains_from(&item.entry))
        .count()
}

pub(super) fn import(
    collection: &Collection,
    files: &Files,
    cancel: &CancelToken,
) -> Result<Imported, Error> {
    let (home, mut imported) = (files.home(), Imported::default());
    for item in collection
        .items
        .iter()
        .take_while(|_| !cancel.is_cancelled())
    {
        imported.records += usize::from(
            files
                .salvage(home.import(&item.entry, Aid::Unaided)?)
                .improved,
        );
        imported.bookmarks += files.salvage(home.import_snapshots(&item.entry, Aid::Unaided)?);
    }
    Ok(imported)
}

/// The file that the levels came from only gains what it lacks. Any other is replaced.
pub(super) fn export(collection: &Collection, out: &Path, files: &Files) -> Result<(), Error> {
    let mut entries = collection.items.iter().map(|item| {
        let mut entry = item.entry.clone();
        files.salvage(files.home().give_best(&mut entry));
        files.salvage(files.home().give_snapshots(&mut entry));
        match (entry.author(), item.author()) {
            (None, Some(author)) => entry.with_author(author),
            _ => entry,
        }
    });
    if matches!(&collection.origin, Origin::Path(source) if is_read_with(source, out)) {
        let mut merge = Merge::default();
        entries.for_each(|entry| merge.add(entry));
        return merge.write_into(out).map(drop);
    }
    let mut heading = sokoban_format::Collection::default();
    heading.set_title(&collection.title);
    let mut writer = LevelWriter::create(out, Format::Sok, &heading)?;
    entries.try_for_each(|entry| writer.write(&entry))?;
    writer.finish().map(drop)
}
