//! Level files: finding them, reading them, and the one way of changing them.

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
mod writer;

pub use archive::{has_extension, is_archive_name};
pub use bin::{Binned, is_bin};
pub use change::{LevelFile, read_to_change};
pub use edit::{Edit, Edited, FileEdit, convert_in_place};
pub(crate) use folder::{Order, Walk, files_in, is_hidden};
pub use folder::{is_read_with, paths_in};
pub use merge::{Merge, Merged, keep_levels, rescue};
pub use place::{FilePlace, LevelPlace};
pub use reading::{FoundFile, LEVEL_EXTENSIONS, Reading, read, read_bytes, read_limited};
pub use saving::{SavedLevel, credited};
pub use writer::LevelWriter;
