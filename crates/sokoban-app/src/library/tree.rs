//! All the collections, arranged by where they are and sorted by what they are called.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sokoban_store::{LevelPlace, Origin, Puzzle, is_archive_name};

use super::names::in_figures;
use super::{Collection, Contents, Library, Roots};
use crate::words::t;

/// What lies deeper is listed flat.
const MOST_DEPTH: usize = 12;

#[derive(Debug, Default)]
pub struct Tree {
    /// From the top down, each before those in it. The first stands for the whole library.
    pub nodes: Vec<Node>,
    /// In the order of their nodes.
    pub collections: Vec<Arc<Contents>>,
    unlisted: Option<Arc<Collection>>,
}

#[derive(Debug)]
pub struct Node {
    pub key: NodeKey,
    pub name: String,
    pub depth: usize,
    pub parent: Option<usize>,
    /// The indices of those that it is or holds.
    pub collections: Range<usize>,
}

/// A node, in a way that outlasts the tree.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum NodeKey {
    #[default]
    All,
    Bundled,
    Recent,
    Folder(PathBuf),
    Collection(Origin),
}

/// A level of one tree. They compare in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelId {
    collection: u32,
    index: u32,
}

/// A node with what is in it, while the tree is made.
enum Branch {
    Group(NodeKey, String, Vec<Branch>),
    Leaf(Arc<Contents>),
}

impl Tree {
    pub(super) fn new<'a>(
        listed: impl Iterator<Item = &'a Arc<Contents>>,
        unlisted: Option<&Arc<Collection>>,
        roots: &Roots,
    ) -> Self {
        let (mut bundled, mut loose, mut by_root) = (Vec::new(), Vec::new(), BTreeMap::new());
        for contents in listed.cloned().chain(unlisted.map(Contents::of_collection)) {
            match contents.path().map(|path| roots.above(path)) {
                None => bundled.push(Branch::Leaf(contents)),
                Some(None) => loose.push(Branch::Leaf(contents)),
                Some(Some(root)) => by_root.entry(root).or_insert_with(Vec::new).push(contents),
            }
        }
        let own = by_root.remove(&*roots.levels).unwrap_or_default();
        let opened = (roots.recent.iter())
            .filter_map(|root| Some(Branch::at(root, by_root.remove(&**root)?, 0)));
        let (files, folders): (Vec<_>, _) = opened.partition(Branch::is_leaf);
        loose.extend(files);

        let levels = NodeKey::Folder(roots.levels.clone());
        let mut branches = vec![
            Branch::Group(NodeKey::Bundled, t!("browser-chapters"), bundled),
            Branch::Group(
                levels,
                t!("browser-own"),
                Branch::all_in(&roots.levels, own, 0),
            ),
        ];
        branches.extend(sorted(folders));
        branches.push(Branch::Group(NodeKey::Recent, t!("browser-recent"), loose));

        let mut tree = Self {
            unlisted: unlisted.cloned(),
            ..Self::default()
        };
        tree.add_node(NodeKey::All, t!("browser-all"), None);
        for branch in branches {
            tree.add(branch, None);
        }
        tree.nodes[0].collections.end = tree.collections.len();
        tree
    }

    pub(super) fn was_given(&self, unlisted: Option<&Arc<Collection>>) -> bool {
        self.unlisted.as_ref().map(Arc::as_ptr) == unlisted.map(Arc::as_ptr)
    }

    /// The collection of `level`, and its index there.
    pub fn level(&self, level: LevelId) -> (&Contents, usize) {
        (
            &self.collections[level.collection as usize],
            level.index as usize,
        )
    }

    pub fn puzzle(&self, level: LevelId) -> Option<&Puzzle> {
        let (contents, index) = self.level(level);
        contents.puzzle(index)
    }

    pub fn location(&self, level: LevelId) -> LevelPlace {
        let (contents, index) = self.level(level);
        contents.location(index)
    }

    pub fn find(&self, location: &LevelPlace) -> Option<LevelId> {
        let mut collections = self.collections.iter().enumerate();
        collections.find_map(|(at, contents)| Some(LevelId::new(at, contents.index_of(location)?)))
    }

    /// The node of the collection of `level`.
    pub fn node_of(&self, level: LevelId) -> usize {
        let collection = level.collection as usize;
        self.nodes
            .partition_point(|node| node.collections.start <= collection)
            - 1
    }

    /// The next unsolved puzzle other than that of `level`, going round at the end.
    pub fn unsolved_after(&self, level: LevelId, library: &Library) -> Option<LevelId> {
        let all = (self.collections.iter().enumerate())
            .flat_map(|(at, contents)| (0..contents.len()).map(move |i| LevelId::new(at, i)));
        let fingerprint = |level| self.puzzle(level).map(|puzzle| puzzle.fingerprint);
        let mut round = all.clone().filter(|other| *other > level).chain(all);
        round.find(|&other| {
            library.is_unsolved(self.puzzle(other)) && fingerprint(other) != fingerprint(level)
        })
    }

    fn add(&mut self, branch: Branch, parent: Option<usize>) {
        let index = self.nodes.len();
        match branch {
            Branch::Group(.., branches) if branches.is_empty() => return,
            Branch::Group(key, name, branches) => {
                self.add_node(key, name, parent);
                for branch in branches {
                    self.add(branch, Some(index));
                }
            }
            Branch::Leaf(contents) => {
                let key = NodeKey::Collection(contents.origin.clone());
                self.add_node(key, contents.title.clone(), parent);
                self.collections.push(contents);
            }
        }
        self.nodes[index].collections.end = self.collections.len();
    }

    fn add_node(&mut self, key: NodeKey, name: String, parent: Option<usize>) {
        self.nodes.push(Node {
            key,
            name,
            depth: parent.map_or(0, |parent| self.nodes[parent].depth + 1),
            parent,
            collections: self.collections.len()..self.collections.len(),
        });
    }
}

impl Node {
    pub fn can_fold(&self) -> bool {
        !matches!(self.key, NodeKey::All | NodeKey::Collection(_))
    }
}

impl LevelId {
    pub(super) fn new(collection: usize, index: usize) -> Self {
        Self {
            collection: collection as u32,
            index: index as u32,
        }
    }
}

impl Branch {
    /// The file, folder or archive `path`, which holds `collections`.
    fn at(path: &Path, collections: Vec<Arc<Contents>>, depth: usize) -> Self {
        if let [only] = &collections[..]
            && (only.path() == Some(path) || is_archive_name(path))
        {
            return Self::Leaf(only.clone());
        }
        let mut branches = Self::all_in(path, collections, depth + 1);
        // Many an archive has all its files in one folder, which would only be in the way.
        if let [Self::Group(.., inner)] = &mut branches[..] {
            branches = std::mem::take(inner);
        }
        let name = path.file_name().unwrap_or(path.as_os_str());
        let key = NodeKey::Folder(path.to_owned());
        Self::Group(key, name.to_string_lossy().into_owned(), branches)
    }

    fn all_in(folder: &Path, collections: Vec<Arc<Contents>>, depth: usize) -> Vec<Self> {
        let (mut branches, mut by_name) = (Vec::new(), BTreeMap::new());
        for contents in collections {
            let rest = contents
                .path()
                .and_then(|path| path.strip_prefix(folder).ok());
            match rest.and_then(|rest| rest.iter().next()) {
                Some(name) if depth < MOST_DEPTH => {
                    (by_name.entry(name.to_owned()).or_insert_with(Vec::new)).push(contents);
                }
                _ => branches.push(Self::Leaf(contents)),
            }
        }
        let inner = |(name, collections)| Self::at(&folder.join(name), collections, depth);
        branches.extend(by_name.into_iter().map(inner));
        sorted(branches)
    }

    fn is_leaf(&self) -> bool {
        matches!(self, Self::Leaf(_))
    }
}

/// Folders first, and each kind in the natural order of the names shown.
fn sorted(branches: Vec<Branch>) -> Vec<Branch> {
    let named = |branch: Branch| match &branch {
        Branch::Group(_, name, _) => (in_figures(name), branch),
        Branch::Leaf(contents) => (in_figures(&contents.title), branch),
    };
    let mut named: Vec<_> = branches.into_iter().map(named).collect();
    named.sort_by(|(a_name, a), (b_name, b)| {
        (a.is_leaf().cmp(&b.is_leaf())).then_with(|| natord::compare_ignore_case(a_name, b_name))
    });
    named.into_iter().map(|(_, branch)| branch).collect()
}
