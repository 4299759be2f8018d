//! What the host needs of the machine that it runs on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sokoban_app::Moment;
use sokoban_app::request::Reply;
use sokoban_play::thinking::{Finding, Job, Thinker};
use sokoban_store::Home;

/// The time, and where files are.
#[derive(Clone)]
pub struct Machine {
    pub clock: Arc<dyn Fn() -> Moment + Send + Sync>,
    /// The language that the system is set to, such as `fr-BE`.
    pub locale: String,
    /// The player's files.
    pub home: Home,
    /// What `~` stands for.
    pub user_home: Option<PathBuf>,
    /// Where a typed path starts.
    pub current: PathBuf,
    /// Where all that the player exports must go, if they cannot say.
    pub downloads: Option<PathBuf>,
}

/// A job on files.
pub type Task = Box<dyn FnOnce() + Send>;

/// Runs jobs, at once or later, here or elsewhere.
pub trait Workers {
    /// After every earlier write, and before the program ends.
    fn write(&mut self, task: Task);
    /// It changes nothing, and should wait for no other job.
    fn read(&mut self, task: Task);
    /// The job is cancelled through its `reply`. See [`think`].
    fn think(&mut self, job: Job, reply: Reply<Finding>);
}

/// Has `thinker` do `job` on this thread.
pub fn think(thinker: &mut Thinker, job: Job, reply: Reply<Finding>) {
    let meanwhile = reply.clone();
    if let Some(last) = thinker.work(job, reply.cancel_token(), move |news| meanwhile.send(news)) {
        reply.finish(last);
    }
}

impl Machine {
    pub(crate) fn now(&self) -> Moment {
        (self.clock)()
    }

    /// A path as a shell in `folder` would read it: `~` is the user's home.
    pub(crate) fn resolve(&self, typed: impl AsRef<Path>, folder: &Path) -> PathBuf {
        let typed = typed.as_ref();
        match (typed.strip_prefix("~"), &self.user_home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => folder.join(typed),
        }
    }
}
