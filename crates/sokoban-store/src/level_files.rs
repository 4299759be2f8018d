//! Level files on disk: finding them, reading them, and the one way of changing them.

mod archive;
mod change;
mod edit;
mod folder;
mod merge;
mod place;
mod reading;
mod whole;
mod writer;

pub use archive::is_archive_name;
pub use change::{Edited, Undo};
pub use edit::{Edit, Known, convert_in_place, edit_levels};
pub(crate) use folder::unsorted_files_in;
pub use folder::{files_in, is_read_with, paths_in};
pub use merge::{Merge, Merged, keep_levels, rescue};
pub use place::{FilePlace, LevelPlace};
pub use reading::{FoundFile, Reading, read, read_bytes, read_limited};
pub use whole::{LevelFile, Opened, open};
pub use writer::LevelWriter;
