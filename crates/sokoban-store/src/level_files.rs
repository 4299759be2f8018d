//! Level files on disk: finding them, reading them, and the one way of changing them.

mod archive;
mod bin;
mod change;
mod edit;
mod folder;
mod merge;
mod patch;
mod place;
mod reading;
mod saving;
mod whole;
mod writer;

pub use archive::is_archive_name;
pub use bin::{Binned, is_bin};
pub use change::{is_in_archive, read_to_change};
pub use edit::{Edit, Edited, FileEdit, convert_in_place};
pub(crate) use folder::unsorted_files_in;
pub use folder::{files_in, is_read_with, paths_in};
pub use merge::{Merge, Merged, keep_levels, rescue};
pub use place::{FilePlace, LevelPlace};
pub use reading::{FoundFile, Reading, read, read_bytes, read_limited};
pub use saving::{SavedLevel, credited};
pub use whole::{LevelFile, Opened, open};
pub use writer::LevelWriter;
