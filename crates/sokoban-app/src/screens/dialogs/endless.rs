//! The menu of generated levels.

use super::menu::{Choice, Menu, Outcome};
use crate::context::Context;
use crate::input::command::ENDLESS;
use crate::library::Supply;
use crate::screens::loading::Source;
use crate::screens::play::Play;
use crate::screens::screen::{Offered, Openable, Opener};
use crate::words::t;

pub(crate) const OPENER: Opener = Opener::of::<Menu<Supply>>(ENDLESS);

impl Openable for Menu<Supply> {
    fn open(_: &[Offered], _: &mut Context) -> Self {
        let choice = |supply: Supply| match supply {
            Supply::Daily => Choice::new(supply.title(), t!("endless-for-everyone"), supply),
            Supply::Endless(_) => Choice::new(supply.title(), "", supply),
        };
        let generate =
            Outcome::Open(|supply, context| Play::load(Source::Generated(supply), context));
        Self::new(t!("endless-new"), Supply::ALL.map(choice).into(), generate)
    }
}
