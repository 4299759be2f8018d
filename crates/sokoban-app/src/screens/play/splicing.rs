//! Offering the new best that the line on the board makes with the rest of a kept solution.

use sokoban_core::Metric;
use sokoban_play::session::{Session, game_along};
use sokoban_play::workshop::{Splice, Splicer};
use sokoban_play::{Aid, Motion, Side};

use super::Play;
use crate::context::{Context, Env, counted};
use crate::input::command::JOIN;
use crate::screens::solutions::Records;
use crate::stage::Pace;
use crate::view::Span;
use crate::words::t;

#[derive(Debug, Default)]
pub(super) struct Splicing {
    /// With the changes of the records that it was made after.
    splicer: Option<(u64, Splicer)>,
    offer: Option<Offer>,
    /// The aid of the splice that is being put on the board.
    taken: Option<Aid>,
}

#[derive(Debug)]
struct Offer {
    splice: Splice,
    saving: (Metric, usize),
    /// The changes of the records that the saving was worked out after.
    changes: u64,
}

impl Splicing {
    /// An offer stands until a better one comes, for the player may walk on before they read it.
    pub fn follow(&mut self, session: &Session, motion: &Motion, records: &Records) {
        let new = match motion {
            Motion::Forward(_) => motion.steps().map_or(1, <[_]>::len),
            _ => return,
        };
        let game = session.forward();
        let has_pushed = game
            .played()
            .iter()
            .rev()
            .take(new)
            .any(|step| step.is_push());
        if session.side() == Side::Reverse || !has_pushed {
            return;
        }
        let changes = records.changes();
        self.splicer
            .take_if(|(made_after, _)| *made_after != changes);
        let (_, splicer) = (self.splicer)
            .get_or_insert_with(|| (changes, Splicer::new(game.level(), records.record())));
        let is_better = |new: &Splice| {
            self.offer
                .as_ref()
                .is_none_or(|old| new.rank() < old.splice.rank())
        };
        if let Some(splice) = splicer.find(game, new, session.aid()).filter(is_better) {
            self.offer = Offer::new(splice, records);
        }
    }

    /// Withdraws an offer that the record has caught up with.
    pub fn update(&mut self, records: &Records) {
        if let Some(stale) = self
            .offer
            .take_if(|offer| offer.changes != records.changes())
        {
            self.offer = Offer::new(stale.splice, records);
        }
    }

    pub fn dismiss(&mut self) {
        self.offer = None;
    }

    pub fn is_on_offer(&self) -> bool {
        self.offer.is_some()
    }

    pub fn take_aid(&mut self) -> Option<Aid> {
        self.taken.take()
    }

    pub fn remark(&self, env: &Env) -> Option<Span> {
        let Offer {
            splice,
            saving: (metric, saved),
            ..
        } = self.offer.as_ref()?;
        let (saved, key) = (counted((*metric).into(), *saved), env.keymap.name(JOIN));
        let score = splice.moves.score().to_string();
        Some(Span::good(match splice.aid {
            Aid::Unaided => t!("splice-offer", saved, key, score),
            Aid::Helped => t!("splice-offer-helped", saved, key, score),
        }))
    }
}

impl Offer {
    fn new(splice: Splice, records: &Records) -> Option<Self> {
        Some(Self {
            saving: splice.saving(records.record())?,
            splice,
            changes: records.changes(),
        })
    }
}

impl Play {
    pub(super) fn splice(&mut self, context: &mut Context) {
        if let Some(Offer { splice, .. }) = self.splicing.offer.take() {
            let game = game_along(self.place.level(), &splice.moves, usize::MAX);
            let motion = self.session.adopt(&game, splice.aid, context.env.now.utc);
            self.splicing.taken = Some(splice.aid);
            self.moved(&motion, Pace::Brisk, context);
        }
    }
}
