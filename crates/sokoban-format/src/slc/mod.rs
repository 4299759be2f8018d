//! SLC, the XML format.

mod read;
mod write;

pub(crate) use read::{is_xml, read};
pub(crate) use write::write;

/// Elements of the collection that are kept as `Key: value` lines at the end of its notes.
const CONTACTS: [&str; 2] = ["Email", "Url"];
