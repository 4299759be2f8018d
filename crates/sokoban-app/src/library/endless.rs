//! Generated levels: the endless mode, which prepares its next level, and the puzzle of the day.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sokoban_format::{Collection, Entry};
use sokoban_solver::generator::Difficulty;
use sokoban_store::Origin;

use crate::context::outbox::Outbox;
use crate::context::request::{Request, StoreJob};
use crate::view::Span;

const SECONDS_A_DAY: u64 = 86_400;

/// Which generated levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    Endless(Difficulty),
    Daily,
}

/// One level to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub supply: Supply,
    pub seed: u64,
}

#[derive(Debug)]
pub(crate) struct Endless {
    folder: PathBuf,
    next_seed: u64,
    ordered: Option<Order>,
    ready: Option<(Order, Entry)>,
    /// How far the level is, in percent, if the player is waiting for it.
    awaited: Option<u8>,
}

impl Supply {
    pub const ALL: [Self; 4] = [
        Self::Daily,
        Self::Endless(Difficulty::Easy),
        Self::Endless(Difficulty::Medium),
        Self::Endless(Difficulty::Hard),
    ];

    pub fn title(self) -> String {
        match self {
            Self::Endless(difficulty) => format!("Endless, {difficulty}"),
            Self::Daily => "Puzzle of the day".to_owned(),
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Endless(difficulty) => difficulty,
            Self::Daily => Difficulty::Medium,
        }
    }

    fn file_in(self, folder: &Path) -> PathBuf {
        folder.join(match self {
            Self::Endless(difficulty) => format!("endless-{difficulty}.sok"),
            Self::Daily => "daily.sok".to_owned(),
        })
    }
}

impl Order {
    /// The seed of a day's puzzle is the number of days since 1970, by UTC.
    pub fn title(self) -> String {
        match self.supply {
            Supply::Daily => {
                let day = UNIX_EPOCH + Duration::from_secs(self.seed * SECONDS_A_DAY);
                let time = humantime::format_rfc3339_seconds(day).to_string();
                time.split('T').take(1).collect()
            }
            Supply::Endless(_) => format!("Seed {}", self.seed),
        }
    }
}

impl Endless {
    /// Played levels are kept in `folder`.
    pub fn new(folder: &Path, seed: u64) -> Self {
        Self {
            folder: folder.to_owned(),
            next_seed: seed,
            ordered: None,
            ready: None,
            awaited: None,
        }
    }

    /// The endless mode whose levels are kept at `origin`.
    pub fn supply_of(&self, origin: &Origin) -> Option<Supply> {
        let mut endless = Supply::ALL
            .into_iter()
            .filter(|supply| *supply != Supply::Daily);
        endless.find(|supply| *origin == Origin::Path(supply.file_in(&self.folder)))
    }

    /// Has a level of `supply` made in the background, unless one is made or under way.
    pub fn prepare(&mut self, supply: Supply, today: SystemTime, outbox: &mut Outbox) {
        let known = [self.ordered, self.ready.as_ref().map(|(order, _)| *order)];
        if known.iter().flatten().any(|order| order.supply == supply) {
            return;
        }
        self.next_seed += 1;
        let days = today
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_secs()
            / SECONDS_A_DAY;
        let seed = if supply == Supply::Daily {
            days
        } else {
            self.next_seed
        };
        let order = Order { supply, seed };
        (self.ordered, self.ready) = (Some(order), None);
        outbox.send(Request::Generate(order));
    }

    /// The job that keeps and opens the next level of `supply`, if that is ready.
    pub fn ask(
        &mut self,
        supply: Supply,
        today: SystemTime,
        outbox: &mut Outbox,
    ) -> Option<StoreJob> {
        self.prepare(supply, today, outbox);
        self.awaited = Some(0);
        self.hand_over()
    }

    /// Takes the generator's result. Returns the job that opens it, if the player is waiting.
    pub fn receive(
        &mut self,
        order: Order,
        entry: Option<Entry>,
        outbox: &mut Outbox,
    ) -> Option<StoreJob> {
        self.ordered.take_if(|ordered| *ordered == order)?;
        // A day's puzzle that is not played now may be out of date when it is.
        let is_of_use = self.awaited.is_some() || order.supply != Supply::Daily;
        self.ready = entry.filter(|_| is_of_use).map(|entry| (order, entry));
        if self.ready.is_none() && self.awaited.take().is_some() {
            outbox.say(Span::bad("No level came out this time. Ask again."));
        }
        self.hand_over()
    }

    pub fn note_progress(&mut self, order: Order, percent: u8) {
        if self.ordered == Some(order) {
            self.awaited = self.awaited.map(|_| percent);
        }
    }

    pub fn stop_waiting(&mut self) {
        self.awaited = None;
    }

    pub fn remark(&self) -> Option<Span> {
        Some(Span::accent(format!(
            "Making a level... {}%",
            self.awaited?
        )))
    }

    fn hand_over(&mut self) -> Option<StoreJob> {
        let (order, entry) = self.ready.take_if(|_| self.awaited.is_some())?;
        self.awaited = None;
        let mut levels = Collection::default();
        levels.set_title(order.supply.title());
        levels.push(entry);
        let path = order.supply.file_in(&self.folder);
        Some(StoreJob::Keep { path, levels })
    }
}
