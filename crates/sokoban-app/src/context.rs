//! What the shell lends to screens: what is so, a way to ask and to tell, and the library.

mod autosave;
mod endless;
mod env;
mod folders;
mod messages;
mod outbox;
mod scan;
mod workshop;

use std::path::PathBuf;

pub(crate) use self::autosave::Autosave;
pub(crate) use self::endless::Endless;
pub(crate) use self::env::{Env, EnvChange};
pub use self::folders::Folders;
pub(crate) use self::outbox::Outbox;
pub(crate) use self::scan::Scan;
pub(crate) use self::workshop::{Assignment, Workshop, counted, figure_of, verdict_of};
use crate::library::Library;
use crate::request::Save;
pub(crate) use crate::request::{ClipboardRequest, Pending, Reply};

/// The loan for one call of a screen, which hands each of its parts only what that needs.
pub(crate) struct Context<'a> {
    pub env: &'a Env,
    pub outbox: &'a mut Outbox,
    pub library: &'a mut Library,
    pub endless: &'a mut Endless,
    pub workshop: &'a mut Workshop,
}

impl Context<'_> {
    /// Puts `path` in the library, now and for later games.
    pub fn remember(&mut self, path: PathBuf) {
        self.library.roots_mut().add(path.clone());
        self.outbox.save(Save::Recent(path));
    }
}
