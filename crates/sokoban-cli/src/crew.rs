//! Searching several levels at once, within one memory limit.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use sokoban_core::Moves;
use sokoban_solver::{CancelToken, Options};

use crate::allocator::return_freed_memory;
use crate::interrupt::catch_interrupt;
use crate::item::Item;
use crate::progress::lock;

/// The least memory that a level is given, unless `--jobs` asks for more levels at once.
const LEAST_SHARE: usize = 64 << 20;
/// About what the program takes besides the search.
const OWN_MEMORY: usize = 5 << 20;
const TICK: Duration = Duration::from_millis(100);

/// What became of one level.
#[derive(Default)]
pub struct Finding<Report> {
    pub report: Report,
    /// The moves that win, if any were found.
    pub solution: Option<Moves>,
    pub error: Option<String>,
    pub lacked_memory: bool,
}

// What a crew may take of the machine.
#[derive(clap::Args)]
pub struct Means {
    /// The most memory to use
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,

    /// Work on N levels at once, which share the memory [default: as cores and memory allow]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Means {
    /// A crew for searches that take `threads` threads each.
    pub fn crew(&self, threads: usize, time_limit: Duration) -> Result<Crew> {
        let bytes = usize::try_from(u64::from(self.memory) << 20).unwrap_or(usize::MAX);
        let memory = bytes.saturating_sub(OWN_MEMORY).max(bytes / 4);
        Ok(Crew {
            jobs: (self.jobs).map_or_else(|| usual_jobs(threads, memory), NonZeroUsize::get),
            memory,
            time_limit,
            stop: catch_interrupt()?,
            status: Default::default(),
        })
    }
}

/// How many levels to search at once, when each takes `threads` threads. 0 is all the cores.
fn usual_jobs(threads: usize, memory: usize) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    (cores.checked_div(threads).unwrap_or(1))
        .min(memory / LEAST_SHARE)
        .max(1)
}

/// The threads that take up one level after another.
pub struct Crew {
    pub jobs: usize,
    /// The bytes that all searches have together.
    pub memory: usize,
    pub time_limit: Duration,
    pub stop: CancelToken,
    /// What each running search last said of itself, by its level's number.
    pub status: Arc<Mutex<BTreeMap<usize, String>>>,
}

impl Crew {
    /// Searches `items`, begun in order, until all are done or it is stopped. `hear` gets each
    /// finding with its index as it comes, and nothing ten times a second in between.
    pub fn run<Report: Send>(
        &self,
        items: &[Item],
        search: impl Fn(&Item, Options) -> Finding<Report> + Sync,
        mut hear: impl FnMut(Option<(usize, Finding<Report>)>),
    ) {
        let jobs = self.jobs.min(items.len());
        if jobs > 1 {
            return_freed_memory();
        }
        let (next, floor) = (AtomicUsize::new(0), RwLock::new(()));
        let search_one = |item: &Item| {
            let beside_others = floor.read();
            let began = Instant::now();
            let options = self.options(item, self.memory / jobs, self.time_limit);
            let finding = search(item, options);
            let time_left = self.time_limit.saturating_sub(began.elapsed());
            drop(beside_others);
            if !finding.lacked_memory || jobs == 1 {
                return finding;
            }
            // Sharing must not cost a level that all the memory would have solved.
            let _alone = floor.write();
            search(item, self.options(item, self.memory, time_left))
        };

        let (sender, findings) = channel();
        thread::scope(|scope| {
            for sender in vec![sender; jobs] {
                let (next, search_one) = (&next, &search_one);
                scope.spawn(move || {
                    while !self.stop.is_cancelled()
                        && let index = next.fetch_add(1, Ordering::Relaxed)
                        && let Some(item) = items.get(index)
                    {
                        let finding = search_one(item);
                        lock(&self.status).remove(&item.number);
                        if sender.send((index, finding)).is_err() {
                            break;
                        }
                    }
                });
            }
            loop {
                match findings.recv_timeout(TICK) {
                    Err(RecvTimeoutError::Disconnected) => break,
                    news => hear(news.ok()),
                }
            }
        });
    }

    /// One line about all the running searches.
    pub fn status(&self) -> String {
        Vec::from_iter(lock(&self.status).values().map(String::as_str)).join("; ")
    }

    fn options(&self, item: &Item, memory: usize, time: Duration) -> Options {
        let (number, status) = (item.number, Arc::clone(&self.status));
        let options = Options::new().time_limit(time).memory_limit(memory);
        options
            .cancel_token(self.stop.clone())
            .on_progress(move |progress| {
                let seconds = progress.elapsed().as_secs();
                let news = match progress.best() {
                    Some(score) => format!("best {score}"),
                    None => format!("{} positions", progress.positions()),
                };
                lock(&status).insert(number, format!("level {number}: {seconds} s, {news}"));
            })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use sokoban_format::Entry;

    use super::*;

    #[test]
    fn a_level_that_lacks_memory_beside_others_is_tried_again_alone() {
        let item = |number| Item {
            file: "-".into(),
            number,
            index_in_out: None,
            entry: Entry::new("#@$.#".parse().unwrap()),
        };
        let crew = Crew {
            jobs: 2,
            memory: 2 * LEAST_SHARE,
            time_limit: Duration::MAX,
            stop: CancelToken::new(),
            status: Arc::default(),
        };
        let (begun, running, both) = (AtomicUsize::new(0), AtomicUsize::new(0), Barrier::new(2));
        let search = |_: &Item, _| {
            let is_first_try = begun.fetch_add(1, Ordering::SeqCst) < 2;
            running.fetch_add(1, Ordering::SeqCst);
            if is_first_try {
                both.wait();
            }
            thread::sleep(Duration::from_millis(5));
            Finding {
                report: running.fetch_sub(1, Ordering::SeqCst),
                solution: None,
                error: None,
                lacked_memory: is_first_try,
            }
        };
        let mut at_once = Vec::new();
        crew.run(&[item(1), item(2)], search, |news| {
            at_once.extend(news.map(|(_, finding)| finding.report));
        });
        assert_eq!((begun.into_inner(), at_once), (4, vec![1, 1]));
    }
}
