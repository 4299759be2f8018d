//! Finding levels by words and numbers, and ranking them.
//!
//! Every word must be found, and each costs what its best place does. The cheapest level is first.

use std::ops::Range;

use memchr::memmem::Finder;

use super::names::EXPORT_MARK;

/// What a level costs. That of one which does not match is `NO_MATCH`.
pub(super) type Cost = u16;
pub(super) const NO_MATCH: Cost = Cost::MAX;

/// What a word costs when it is a whole word of the text, starts one, or lies inside one.
type Costs = [Cost; 3];

struct Tariff {
    collection: Costs,
    level: Costs,
    /// An author, or the name of the file.
    other: Costs,
}

const WORD: Tariff = Tariff {
    collection: [0, 2, 6],
    level: [1, 3, 7],
    other: [4, 5, 8],
};
const NUMBER: Tariff = Tariff {
    collection: [2, NO_MATCH, NO_MATCH],
    level: [1, 7, NO_MATCH],
    other: [4, NO_MATCH, NO_MATCH],
};
/// For a number that starts the level's own. The number itself costs nothing.
const START_OF_NUMBER: Cost = 6;
/// Unless the words are the whole title of the collection or of the level.
const INEXACT: Cost = 2;

/// Each takes two bytes a level, and a paste could hold thousands.
const MOST_WORDS: usize = 16;

/// A collection's words, in lower case.
#[derive(Debug, Default)]
pub(super) struct SearchText {
    title: String,
    other: String,
    /// Each level's title and author, each on a line, so that one pass finds a word in them all.
    levels: String,
    /// Where each of those lines ends.
    ends: Vec<u32>,
}

/// What the player has typed, looked for in the texts of one library.
#[derive(Debug, Default)]
pub(super) struct Search {
    phrase: String,
    /// The phrase without its numbers.
    name: String,
    words: Vec<Word>,
}

#[derive(Debug)]
struct Word {
    finder: Finder<'static>,
    number: Option<usize>,
    /// What it costs each level of the library.
    costs: Vec<Cost>,
}

impl SearchText {
    pub fn new(title: &str, other: &[&str]) -> Self {
        Self {
            title: title.to_lowercase(),
            other: other.join("\n").to_lowercase(),
            ..Self::default()
        }
    }

    pub fn add_level(&mut self, title: &str, author: &str) {
        for line in [title, author] {
            let start = self.levels.len();
            if line.is_ascii() || line.chars().all(|c| c.is_ascii() || c.is_lowercase()) {
                self.levels.push_str(line);
                self.levels[start..].make_ascii_lowercase();
            } else {
                self.levels.push_str(&line.to_lowercase());
            }
            self.ends.push(self.levels.len() as u32);
            self.levels.push('\n');
        }
    }

    pub fn shrink_to_fit(&mut self) {
        self.levels.shrink_to_fit();
        self.ends.shrink_to_fit();
    }

    fn len(&self) -> usize {
        self.ends.len() / 2
    }

    fn title_of(&self, index: usize) -> &[u8] {
        let start = self.ends[..2 * index].last().map_or(0, |end| end + 1);
        &self.levels.as_bytes()[start as usize..self.ends[2 * index] as usize]
    }
}

impl Search {
    /// A word that an `earlier` search of the same `texts` had is not looked for again, so a
    /// keystroke goes through them only once.
    pub fn new<'a>(
        typed: &str,
        texts: impl Iterator<Item = &'a SearchText> + Clone,
        mut earlier: Self,
    ) -> Self {
        let typed = typed.to_lowercase();
        let words =
            typed
                .split_whitespace()
                .take(MOST_WORDS)
                .map(|word| match word.strip_prefix('#') {
                    Some(number) if number.parse::<usize>().is_ok() => number,
                    _ => word,
                });
        let is_name = |word: &&str| word.parse::<usize>().is_err();
        let word = |word: &str| {
            let is_same = |known: &Word| known.finder.needle() == word.as_bytes();
            match earlier.words.iter().position(is_same) {
                Some(at) => earlier.words.swap_remove(at),
                None => Word::new(word, texts.clone()),
            }
        };
        Self {
            phrase: Vec::from_iter(words.clone()).join(" "),
            name: Vec::from_iter(words.clone().filter(is_name)).join(" "),
            words: words.map(word).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// What each level of a collection costs, when so many levels come `before` it.
    pub fn costs(&self, text: &SearchText, before: usize) -> Vec<Cost> {
        let mut totals: Vec<Cost> = vec![Cost::from(text.title.ends_with(EXPORT_MARK)); text.len()];
        for word in &self.words {
            for (total, cost) in totals.iter_mut().zip(&word.costs[before..]) {
                *total = total.saturating_add(*cost);
            }
        }
        if !self.words.is_empty() && text.title != self.name && text.title != self.phrase {
            for (index, total) in totals.iter_mut().enumerate() {
                if *total != NO_MATCH && text.title_of(index) != self.phrase.as_bytes() {
                    *total += INEXACT;
                }
            }
        }
        totals
    }
}

impl Word {
    fn new<'a>(word: &str, texts: impl Iterator<Item = &'a SearchText> + Clone) -> Self {
        let mut costs = Vec::with_capacity(texts.clone().map(SearchText::len).sum());
        let word = Self {
            finder: Finder::new(word).into_owned(),
            number: word.parse().ok(),
            costs: Vec::new(),
        };
        texts.for_each(|text| word.add_costs(text, &mut costs));
        Self { costs, ..word }
    }

    fn add_costs(&self, text: &SearchText, all: &mut Vec<Cost>) {
        let tariff = self.number.map_or(&WORD, |_| &NUMBER);
        let cheapest = |text: &str, costs: Costs| {
            let each = self.places(text).map(|place| costs[self.fit(text, place)]);
            each.min().unwrap_or(NO_MATCH)
        };
        let shared =
            cheapest(&text.title, tariff.collection).min(cheapest(&text.other, tariff.other));
        let before = all.len();
        all.resize(before + text.len(), shared);
        let costs = &mut all[before..];

        let mut line = 0;
        let is_cheapest = shared <= tariff.level[0];
        for place in self.places(if is_cheapest { "" } else { &text.levels }) {
            while (text.ends[line] as usize) < place.end {
                line += 1;
            }
            let cost = [tariff.level, tariff.other][line % 2][self.fit(&text.levels, place)];
            costs[line / 2] = cost.min(costs[line / 2]);
        }

        // The numbers that start with 12 are 12, 120 to 129, 1200 to 1299, and so on.
        let (mut first, mut count, mut cost) = (self.number.unwrap_or(0), 1, 0);
        while (1..=costs.len()).contains(&first) {
            for known in costs[first - 1..].iter_mut().take(count) {
                *known = cost.min(*known);
            }
            (first, count, cost) = (10 * first, 10 * count, START_OF_NUMBER);
        }
    }

    fn places(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let length = self.finder.needle().len();
        (self.finder.find_iter(text.as_bytes())).map(move |start| start..start + length)
    }

    /// The index in [`Costs`] for this word at `place` in `text`.
    fn fit(&self, text: &str, place: Range<usize>) -> usize {
        let goes_on = |beside: Option<char>| match self.number {
            Some(_) => beside.is_some_and(|character| character.is_ascii_digit()),
            None => beside.is_some_and(char::is_alphabetic),
        };
        match goes_on(text[..place.start].chars().next_back()) {
            true => 2,
            false => usize::from(goes_on(text[place.end..].chars().next())),
        }
    }
}
