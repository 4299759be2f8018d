//! The one stretch in which two versions of a file differ.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Patch {
    /// Of the version that it applies to.
    digest: u64,
    span: Range<usize>,
    bytes: Vec<u8>,
}

impl Patch {
    pub fn between(from: &[u8], to: &[u8]) -> Self {
        let start = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let ends = from[start..].iter().rev().zip(to[start..].iter().rev());
        let tail = ends.take_while(|(a, b)| a == b).count();
        Self {
            digest: digest(from),
            span: start..from.len() - tail,
            bytes: to[start..to.len() - tail].to_vec(),
        }
    }

    /// The other version, if `from` is the one that it was made from.
    pub fn apply(&self, from: &[u8]) -> Option<Vec<u8>> {
        let Range { start, end } = self.span;
        (digest(from) == self.digest).then(|| [&from[..start], &self.bytes, &from[end..]].concat())
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
