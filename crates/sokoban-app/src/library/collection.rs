//! A collection as the browser lists it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use sokoban_store::{LevelFile, Origin};

use super::item::{Item, name_of};

/// A file of levels, or the one-level files of a folder.
#[derive(Debug)]
pub(crate) struct Collection {
    pub origin: Origin,
    pub title: String,
    /// Never empty.
    pub items: Vec<Item>,
    /// The folder that it was opened with. Play runs on through collections that share one.
    pub(super) series: Origin,
}

impl Collection {
    /// The collections of the file or folder `path`, which holds `files`.
    pub fn of_files(path: &Path, files: Vec<LevelFile>) -> Vec<Arc<Self>> {
        let series = Origin::Path(path.to_owned());
        let (lone, full): (Vec<_>, Vec<_>) = (files.into_iter().enumerate())
            .partition(|(_, file)| file.path != path && file.collection.entries().len() == 1);
        let mut folders = BTreeMap::<_, Vec<Item>>::new();
        for (rank, file) in lone {
            let folder = file.path.parent().unwrap_or(path).to_owned();
            (folders.entry(folder).or_default()).extend(Item::all_in(file, rank));
        }
        let gathered = folders.into_iter().map(|(folder, items)| Self {
            title: name_of(&folder),
            origin: Origin::Path(folder),
            items,
            series: series.clone(),
        });
        let full = (full.into_iter()).map(|(rank, file)| {
            Self::of_file(Origin::Path(file.path.clone()), &series, file, rank)
        });
        gathered.map(Arc::new).chain(full).collect()
    }

    pub(super) fn of_file(
        origin: Origin,
        series: &Origin,
        file: LevelFile,
        rank: usize,
    ) -> Arc<Self> {
        let title = file.collection.title().map(str::to_owned);
        Arc::new(Self {
            origin,
            title: title.unwrap_or_else(|| name_of(&file.path)),
            items: Item::all_in(file, rank).collect(),
            series: series.clone(),
        })
    }

    /// Every level of `collections`, which were opened together, in the order of their files.
    pub fn in_file_order(collections: &[Arc<Self>]) -> Vec<(&Arc<Self>, usize)> {
        let levels = collections
            .iter()
            .flat_map(|c| (0..c.items.len()).map(move |index| (c, index)));
        let mut levels: Vec<_> = levels.collect();
        levels.sort_by_key(|(collection, index)| collection.items[*index].file_rank());
        levels
    }

    /// What the level at `index` is called.
    pub fn title_of(&self, index: usize) -> Cow<'_, str> {
        match self.items[index].title() {
            Some(number) if number.parse::<u64>().is_ok() => format!("Level {number}").into(),
            Some(title) => title.into(),
            None => format!("Level {}", index + 1).into(),
        }
    }
}
