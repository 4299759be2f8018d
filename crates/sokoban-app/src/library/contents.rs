//! A collection without its boards, as the browser lists it.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use hashbrown::{DefaultHashBuilder, HashMap};
use sokoban_core::Fingerprint;
use sokoban_store::{LevelPlace, Listing, Origin, Puzzle};

use super::names::{collection_title, in_words, level_title, name_of, title_or};
use super::search::SearchText;
use super::{Collection, Roots};

#[derive(Debug)]
pub struct Contents {
    pub origin: Origin,
    pub title: String,
    /// The collection itself, if it needs no reading.
    pub in_memory: Option<Arc<Collection>>,
    /// One file, or files of one level each.
    files: Vec<Arc<Listing>>,
    pub(super) search_text: SearchText,
    /// Those of its fingerprints, which are far quicker to go through.
    digests: Vec<u32>,
    len: usize,
}

/// A level as it was listed, by which it is found even if its file has changed since.
#[derive(Debug)]
pub struct ListedLevel {
    /// The file or the folder that is its collection.
    pub collection: PathBuf,
    pub location: LevelPlace,
    pub fingerprint: Option<Fingerprint>,
}

impl Contents {
    /// The collections that `files` make, in their order. The one-level files of a folder make
    /// one together, unless they were opened alone or are in the levels folder itself.
    pub fn of_files<'a>(
        files: impl Iterator<Item = &'a Arc<Listing>>,
        roots: &Roots,
    ) -> Arc<[Arc<Self>]> {
        let (mut groups, mut indices) = (Vec::new(), HashMap::new());
        for file in files {
            let path = file.place.to_path();
            let gathering = path.parent().filter(|folder| {
                file.level_count() == 1 && *folder != roots.levels && roots.above(folder).is_some()
            });
            let title = match gathering {
                Some(folder) => name_of(folder),
                None => collection_title(file.title.as_deref(), &path, file.level_count()),
            };
            let path = gathering.unwrap_or(&path).to_owned();
            let key = (path.clone(), gathering.is_some());
            let index = *indices.entry(key).or_insert(groups.len());
            if index == groups.len() || gathering.is_none() {
                groups.push((path, title, vec![file.clone()]));
            } else {
                groups[index].2.push(file.clone());
            }
        }
        let contents = |(path, title, files)| Self::new(Origin::Path(path), title, files, None);
        groups.into_iter().map(contents).collect()
    }

    pub(super) fn of_collection(collection: &Arc<Collection>) -> Arc<Self> {
        let files = collection
            .items
            .listings()
            .into_iter()
            .map(Arc::new)
            .collect();
        let (origin, title) = (collection.origin.clone(), collection.name());
        Self::new(origin, title, files, Some(collection.clone()))
    }

    fn new(
        origin: Origin,
        title: String,
        files: Vec<Arc<Listing>>,
        in_memory: Option<Arc<Collection>>,
    ) -> Arc<Self> {
        let mut contents = Self {
            origin,
            title,
            in_memory,
            len: files.iter().map(|file| file.level_count()).sum(),
            digests: (files.iter().flat_map(|file| file.puzzles()).flatten())
                .map(|puzzle| Self::digest(puzzle.fingerprint))
                .collect(),
            files,
            search_text: SearchText::default(),
        };
        contents.search_text = contents.to_search_text();
        Arc::new(contents)
    }

    /// The file or the folder that it is, unless it is bundled.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Bundled(_) => None,
            Origin::Path(path) => Some(path),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Each level's puzzle. A broken level has none.
    pub fn puzzles(&self) -> impl Iterator<Item = Option<&Puzzle>> {
        self.files.iter().flat_map(|file| file.puzzles())
    }

    pub fn puzzle(&self, index: usize) -> Option<&Puzzle> {
        let (file, index) = self.file_of(index);
        file.puzzle(index)
    }

    pub fn title_of(&self, index: usize) -> Cow<'_, str> {
        level_title(self.own_title(index), index)
    }

    fn own_title(&self, index: usize) -> Option<Cow<'_, str>> {
        let (file, within) = self.file_of(index);
        let is_named_by_file = file.level_count() == 1 && file.title.is_none();
        (file.title_of(within).map(|own| in_words(&self.origin, own)))
            .or_else(|| is_named_by_file.then(|| name_of(&file.place.to_path()).into()))
    }

    /// Whether its title says no more than its number.
    pub fn is_untitled(&self, index: usize) -> bool {
        self.title_of(index) == level_title(None, index)
    }

    pub fn author_of(&self, index: usize) -> Option<&str> {
        let (file, index) = self.file_of(index);
        file.author_of(index).or(file.author.as_deref())
    }

    pub fn location(&self, index: usize) -> LevelPlace {
        let (file, index) = self.file_of(index);
        LevelPlace {
            file: file.place.clone(),
            number: index + 1,
        }
    }

    pub fn listed(&self, index: usize) -> ListedLevel {
        ListedLevel {
            collection: self.path().map(Path::to_owned).unwrap_or_default(),
            location: self.location(index),
            fingerprint: self.puzzle(index).map(|puzzle| puzzle.fingerprint),
        }
    }

    pub(super) fn digest(fingerprint: Fingerprint) -> u32 {
        static HASHER: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
        HASHER.hash_one(fingerprint) as u32
    }

    pub(super) fn may_hold(&self, digest: u32) -> bool {
        self.digests.contains(&digest)
    }

    pub(super) fn index_of(&self, location: &LevelPlace) -> Option<usize> {
        let at = self.files.iter().position(|f| f.place == location.file)?;
        (location.number <= self.files[at].level_count()).then_some(at + location.number - 1)
    }

    /// The file of the level at `index`, and its index there.
    fn file_of(&self, index: usize) -> (&Listing, usize) {
        match &self.files[..] {
            [only] => (only, index),
            several => (&several[index], 0),
        }
    }

    fn to_search_text(&self) -> SearchText {
        let shared_author = self.files[0]
            .author
            .as_deref()
            .filter(|_| self.files.len() == 1);
        let file_name = self.path().map(name_of).unwrap_or_default();
        let mut text = SearchText::new(&self.title, &[shared_author.unwrap_or(""), &file_name]);
        for index in 0..self.len() {
            let author = self
                .author_of(index)
                .filter(|own| Some(*own) != shared_author);
            // A search knows a numbered level by its English name, which is far quicker to make.
            let title = title_or(self.own_title(index), index, |number| {
                format!("Level {number}")
            });
            text.add_level(&title, author.unwrap_or(""));
        }
        text.shrink_to_fit();
        text
    }
}
