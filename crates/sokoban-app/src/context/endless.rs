//! The next generated level, which is made while the player is busy with the one before.

use std::time::SystemTime;

use sokoban_format::Entry;
use sokoban_play::thinking::{Finding, Job};

use super::{Outbox, Pending};
use crate::library::{Recipe, Supply};

#[derive(Debug)]
pub(crate) struct Endless {
    seed: u64,
    recipe: Option<Recipe>,
    making: Pending<Finding>,
    percent: u8,
}

impl Endless {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            recipe: None,
            making: Pending::default(),
            percent: 0,
        }
    }

    /// Has a level of `supply` made in the background, unless one is made or under way.
    pub fn prepare(&mut self, supply: Supply, now: SystemTime, outbox: &mut Outbox) {
        let recipe = match (supply, self.recipe) {
            (Supply::Daily, _) => Recipe::daily(now),
            (_, Some(known)) if known.supply == supply => known,
            (Supply::Endless(_), _) => {
                self.seed += 1;
                let seed = self.seed;
                Recipe { supply, seed }
            }
        };
        if self.recipe.replace(recipe) != Some(recipe) {
            let (seed, difficulty) = (recipe.seed, supply.difficulty());
            self.making = outbox.think(Job::Generate { seed, difficulty });
            self.percent = 0;
        }
    }

    /// The prepared level if it is done, which is `Some(None)` if none came out.
    pub fn take(&mut self) -> Option<Option<Entry>> {
        while let Some(news) = self.making.take() {
            match news {
                Finding::Percent(percent) => self.percent = percent,
                Finding::Generated(made) => {
                    let title = self.recipe.take()?.title();
                    return Some(made.map(|made| {
                        let mut entry = Entry::new(made.level).with_title(title);
                        entry.add_solution("Solution (best known)", made.par);
                        entry
                    }));
                }
                _ => {}
            }
        }
        None
    }

    pub fn percent(&self) -> u8 {
        self.percent
    }
}
