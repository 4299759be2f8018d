//! The wait for a level, which ends in playing it, in an error, or when the player cancels.

use std::path::PathBuf;
use std::time::Duration;

use sokoban_format::Collection;
use sokoban_store::{Error, has_extension};

use super::screen::{Activity, Commands, Layer, Next, Screen, Table};
use crate::context::{Context, Env, EnvChange, Outbox, Pending};
use crate::input::command::{CANCEL, CLOSE};
use crate::library::{Library, ListedLevel, Place, ScoreTable, Supply};
use crate::request::{Loaded, Merged, Opened, ReadJob, StoreJob};
use crate::view::Span;
use crate::words::{Worded, t};

/// A shorter wait passes without a word.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// Makes the screen that plays a level. It is handed in, for that screen starts waits itself.
pub(super) type Player = fn(Loaded, &mut Context) -> Box<dyn Screen>;

#[derive(Debug)]
pub(super) struct Loading {
    phase: Phase,
    waited: Duration,
    play: Player,
}

#[derive(Debug)]
enum Phase {
    /// With how far it is, in percent.
    Generating(Supply, u8),
    /// This zip may be a backup.
    Restoring(PathBuf, Pending<Option<Merged>>),
    Rescoring(Pending<ScoreTable>),
    Opening(Pending<Result<Opened, Error>>),
    /// The job is sent at the first update, after the level that is being left has been saved.
    Chosen(Place),
    Loading(Pending<Loaded>),
}

#[derive(Debug)]
pub(crate) enum Source {
    Place(Place),
    /// A file or a folder, as typed.
    Path(PathBuf),
    Listed(ListedLevel),
    /// New levels, which are added to this file.
    Kept(PathBuf, Collection),
    Generated(Supply),
}

impl Loading {
    pub fn new(source: Source, play: Player, context: &mut Context) -> Self {
        Self {
            phase: Phase::first(source, context),
            waited: Duration::ZERO,
            play,
        }
    }
}

impl Phase {
    fn first(source: Source, context: &mut Context) -> Self {
        let outbox = &mut *context.outbox;
        match source {
            Source::Place(place) => Self::Chosen(place),
            Source::Path(typed) if has_extension(&typed, &["zip"]) => {
                let (path, in_use) = (typed.clone(), context.env.settings.clone().into());
                Self::Restoring(
                    typed,
                    outbox.request(|r| StoreJob::Restore(path, in_use, r)),
                )
            }
            Source::Path(typed) => Self::Opening(outbox.request(|r| ReadJob::Open(typed, r))),
            Source::Listed(level) => {
                Self::Opening(outbox.request(|r| ReadJob::OpenListed(level, r)))
            }
            Source::Kept(path, levels) => Self::Opening(outbox.request(|reply| StoreJob::Keep {
                path,
                levels,
                reply,
            })),
            Source::Generated(supply) => {
                context.endless.prepare(supply, context.env.now.utc, outbox);
                Self::Generating(supply, 0)
            }
        }
    }
}

impl Commands for Loading {
    type Command = ();

    fn table() -> Table<()> {
        vec![(CLOSE.called("do-stop-waiting"), ())]
    }

    fn obey(&mut self, (): (), _: &mut Context) -> Next {
        Next::Pop
    }
}

impl Screen for Loading {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let words = match self.phase {
            Phase::Generating(_, percent) => t!("loading-making", percent),
            _ if self.waited < NOTICEABLE => return Layer::Notice(None),
            _ => t!("loading-opening", key = env.keymap.name(CANCEL)),
        };
        Layer::Notice(Some(Span::accent(words)))
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        self.waited += time;
        self.phase = match &mut self.phase {
            Phase::Generating(supply, _) => match context.endless.take() {
                None => Phase::Generating(*supply, context.endless.percent()),
                Some(None) => {
                    context.outbox.complain(t!("loading-failed"));
                    return Next::Pop;
                }
                Some(Some(entry)) => {
                    let mut levels = Collection::default();
                    levels.set_title(supply.file_title());
                    levels.push(entry);
                    let path = supply.file_in(&context.env.folders.levels);
                    Phase::first(Source::Kept(path, levels), context)
                }
            },
            Phase::Restoring(typed, restoring) => match restoring.take() {
                None => return Next::Stay,
                Some(None) => {
                    Phase::Opening(context.outbox.request(|r| ReadJob::Open(typed.clone(), r)))
                }
                Some(Some(Merged { restored, settings })) => {
                    if let Some(settings) = settings {
                        context.outbox.change(EnvChange::Settings(settings));
                    }
                    if context.outbox.messages.current.is_none() {
                        context.outbox.say(Span::good(restored.words()));
                    }
                    let chapters = context.library.chapters().to_vec();
                    Phase::Rescoring(context.outbox.request(|r| ReadJob::Scores(chapters, r)))
                }
            },
            Phase::Rescoring(scoring) => match scoring.take() {
                None => return Next::Stay,
                Some(scores) => {
                    context.library.take_later_scores(scores);
                    load(context.env.playing.clone(), context.outbox)
                }
            },
            Phase::Opening(opening) => match opening.take() {
                None => return Next::Stay,
                Some(Err(problem)) => {
                    context.outbox.complain(problem);
                    return Next::Pop;
                }
                Some(Ok(opened)) => {
                    if let Some(path) = opened.recent {
                        context.remember(path);
                    }
                    load(opened.first, context.outbox)
                }
            },
            Phase::Chosen(place) => load(place.clone(), context.outbox),
            Phase::Loading(loading) => {
                let play = |loaded| Next::ReplaceAll((self.play)(loaded, context));
                return loading.take().map_or(Next::Stay, play);
            }
        };
        Next::Stay
    }

    fn next_update_in(&self, _: &Env) -> Option<Duration> {
        NOTICEABLE
            .checked_sub(self.waited)
            .filter(|left| !left.is_zero())
    }

    /// Keys that are pressed while a level is made are not meant for that level.
    fn activity(&self) -> Activity {
        match self.phase {
            Phase::Generating(..) => Activity::Working,
            _ => Activity::Loading,
        }
    }
}

fn load(place: Place, outbox: &mut Outbox) -> Phase {
    Phase::Loading(outbox.request(|reply| StoreJob::Load(place, reply)))
}
