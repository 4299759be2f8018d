//! Files that last as long as the program: for a browser, and for tests.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::{Child, Info, Kind, Lock, Over, Replacement, Storage, folder_of};

/// The finest time that every platform can hold.
const TICK: Duration = Duration::from_micros(1);

/// Files in memory, which its copies share. A relative path starts at `/`, and a lock is never
/// waited for.
#[derive(Clone, Debug)]
pub struct Memory {
    contents: Arc<Mutex<Contents>>,
    clock: fn() -> SystemTime,
}

#[derive(Debug)]
struct Contents {
    /// In this order, all that a folder holds follows it.
    nodes: BTreeMap<PathBuf, Node>,
    locked: BTreeSet<PathBuf>,
    /// The files that were written or removed.
    changed: BTreeSet<PathBuf>,
    last_change: SystemTime,
}

#[derive(Clone, Debug)]
struct Node {
    /// A folder has none.
    bytes: Option<Arc<[u8]>>,
    changed: SystemTime,
}

#[derive(Debug)]
struct NewFile {
    memory: Memory,
    path: PathBuf,
    bytes: Vec<u8>,
}

#[derive(Debug)]
struct Held(Memory, PathBuf);

impl Memory {
    /// An empty one, which asks `clock` for the time.
    pub fn new(clock: fn() -> SystemTime) -> Self {
        let contents = Contents {
            nodes: [("/".into(), Node::folder(UNIX_EPOCH))].into(),
            locked: BTreeSet::new(),
            changed: BTreeSet::new(),
            last_change: UNIX_EPOCH,
        };
        Self {
            contents: Arc::new(contents.into()),
            clock,
        }
    }

    /// The files that were written or removed since the last call, for whoever keeps a copy.
    pub fn take_changes(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.contents().changed)
    }

    /// Takes a file from that copy, with the time that it had. Without `bytes` it is removed.
    pub fn load(&self, path: &Path, bytes: Option<Vec<u8>>, changed: SystemTime) -> io::Result<()> {
        self.make_folder(folder_of(path))?;
        let (path, mut contents) = (full(path), self.contents());
        contents.date(&path, self.now())?;
        match bytes.map(Arc::from) {
            None => contents.nodes.remove(&path),
            bytes => contents.nodes.insert(path, Node { bytes, changed }),
        };
        Ok(())
    }

    /// The locks that are held now.
    pub fn locks(&self) -> BTreeSet<PathBuf> {
        self.contents().locked.clone()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn node(&self, path: &Path) -> io::Result<Node> {
        let node = self.contents().nodes.get(&full(path)).cloned();
        Ok(node.ok_or(ErrorKind::NotFound)?)
    }
}

impl Contents {
    /// Gives the folder of `path` a time that no change has had, and returns that.
    fn date(&mut self, path: &Path, now: SystemTime) -> io::Result<SystemTime> {
        let folder = self
            .nodes
            .get_mut(folder_of(path))
            .ok_or(ErrorKind::NotFound)?;
        if folder.bytes.is_some() {
            return Err(ErrorKind::NotADirectory.into());
        }
        self.last_change = now.max(self.last_change + TICK);
        folder.changed = self.last_change;
        Ok(self.last_change)
    }
}

impl Node {
    fn folder(changed: SystemTime) -> Self {
        Self {
            bytes: None,
            changed,
        }
    }

    fn kind(&self) -> Kind {
        self.bytes.as_ref().map_or(Kind::Folder, |_| Kind::File)
    }

    fn into_bytes(self) -> io::Result<Arc<[u8]>> {
        Ok(self.bytes.ok_or(ErrorKind::IsADirectory)?)
    }
}

impl Storage for Memory {
    fn info(&self, path: &Path) -> io::Result<Info> {
        self.node(path).map(|node| Info {
            kind: node.kind(),
            size: node.bytes.map_or(0, |bytes| bytes.len() as u64),
            changed: node.changed,
            is_settled: true,
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = Child>>> {
        if self.node(folder)?.kind() != Kind::Folder {
            return Err(ErrorKind::NotADirectory.into());
        }
        let (folder, contents) = (full(folder), self.contents());
        let below = contents.nodes.range(folder.clone()..);
        let children = (below.take_while(|(path, _)| path.starts_with(&folder)))
            .filter(|(path, _)| path.parent() == Some(&folder))
            .map(|(path, node)| Child {
                name: path.file_name().unwrap_or_default().to_owned(),
                kind: node.kind(),
                is_link: false,
                inode: None,
            });
        Ok(Box::new(Vec::from_iter(children).into_iter()))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.node(path)?.into_bytes()?)))
    }

    fn replace(&self, path: &Path) -> io::Result<Box<dyn Replacement>> {
        Ok(Box::new(NewFile {
            memory: self.clone(),
            path: full(path),
            bytes: Vec::new(),
        }))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.node(path)?.into_bytes()?;
        let (path, mut contents) = (full(path), self.contents());
        contents.nodes.remove(&path);
        contents.changed.insert(path.clone());
        contents.date(&path, self.now()).map(drop)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let (mut path, mut contents) = (PathBuf::new(), self.contents());
        for part in &full(folder) {
            path.push(part);
            match contents.nodes.get(&path).map(Node::kind) {
                Some(Kind::Folder) => {}
                Some(_) => return Err(ErrorKind::NotADirectory.into()),
                None => {
                    let changed = contents.date(&path, self.now())?;
                    contents.nodes.insert(path.clone(), Node::folder(changed));
                }
            }
        }
        Ok(())
    }

    fn lock(&self, path: &Path, _: Duration) -> io::Result<Lock> {
        match self.contents().locked.insert(full(path)) {
            true => Ok(Box::new(Held(self.clone(), full(path)))),
            false => Err(ErrorKind::WouldBlock.into()),
        }
    }

    fn full_name(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(full(path))
    }

    fn now(&self) -> SystemTime {
        (self.clock)()
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Replacement for NewFile {
    fn commit(self: Box<Self>, over: Over) -> io::Result<()> {
        let mut contents = self.memory.contents();
        let old = contents.nodes.get(&self.path).cloned();
        over.check(old.map(Node::into_bytes).transpose()?.as_deref())?;
        let changed = contents.date(&self.path, self.memory.now())?;
        let bytes = Some(self.bytes.into());
        contents.changed.insert(self.path.clone());
        contents.nodes.insert(self.path, Node { bytes, changed });
        Ok(())
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.contents().locked.remove(&self.1);
    }
}

fn full(path: &Path) -> PathBuf {
    let mut full = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => full.push(name),
            Component::ParentDir => _ = full.pop(),
            _ => {}
        }
    }
    full
}
