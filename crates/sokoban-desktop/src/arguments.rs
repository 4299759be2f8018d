//! The arguments that both front-ends take.

use std::path::PathBuf;

use sokoban_app::Place;
use sokoban_host::{Launch, LaunchError};

/// The arguments that both front-ends take.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A level file, or a folder or an archive of them. Without one, the game opens where you left off
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub path: Option<PathBuf>,

    /// The level to open, counted from 1: through PATH, or through the bundled levels
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub level: Option<u64>,

    /// Start in the level editor. A PATH that does not exist is a new collection
    #[arg(long)]
    pub edit: bool,
}

impl Arguments {
    /// As [`Launch::place`], on the disk.
    pub fn place(&self) -> Result<Place, LaunchError> {
        self.launch().place(&sokoban_store::Disk)
    }

    pub(crate) fn launch(&self) -> Launch {
        let Self { path, level, edit } = self.clone();
        Launch { path, level, edit }
    }
}
