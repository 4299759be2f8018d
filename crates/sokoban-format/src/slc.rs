//! SLC, the XML format.

mod read;
mod write;

pub(crate) use read::{Levels, is_xml};
pub(crate) use write::{INDENT, Page, Part, element, header_changes};

/// Elements of the collection that are kept as `Key: value` lines at the end of its notes.
const CONTACTS: [&str; 2] = ["Email", "Url"];
