//! Two editors, arranging, another program and kills, all on one file.
//!
//! Every level has an author of its own, by which the test tells levels with one board apart.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sokoban_core::{Draft, Orientation};
use sokoban_format::{Collection, Document, Entry, Format};
use sokoban_testing::Simulator;

use super::Author;
use crate::player::{ROOM, game};

const SEEDS: u64 = 36;
const STEPS: usize = 30;
/// One level in each dialect, with `T` for its title and `M` for its mark.
const DIALECTS: [&str; 5] = [
    "T\nBOARD\nAuthor: M\nA note on M.\n\nSolution of M\nrRR\nIt took M a day.\n\n",
    "; T\n\nBOARD\nAuthor: M\n\n",
    "Title: T\nAuthor: M\nBOARD\n\n",
    "BOARD\r\nTitle: T\r\nAuthor: M\r\nComment:\r\nA note on M.\r\nComment-End:\r\n\r\n",
    "BOARD\nAuthor: M\nComment:\nComment-End:\n\n",
];

struct World {
    player: Simulator,
    name: &'static str,
    editors: [Option<Simulator>; 2],
    random: Pcg32,
    /// All that has been in the file, or in an editor when it ended.
    facts: BTreeSet<String>,
    words: usize,
    seed: u64,
}

/// What must never be lost of a level. Moves may turn with their board.
fn facts_of(entry: &Entry) -> Vec<String> {
    let mut facts = vec![board_fact(entry.board().unwrap().clone().into())];
    let notes = entry.notes().lines();
    facts.extend((entry.title().into_iter().chain(entry.author()).chain(notes)).map(str::to_owned));
    for list in entry.move_lists() {
        let turned =
            Orientation::ALL.map(|turn| turn.turn_moves(list.moves().unwrap()).to_string());
        let title = list.title().unwrap().rsplit(") ").next().unwrap();
        facts.push(format!(
            "{title} {} {}",
            turned.iter().min().unwrap(),
            list.notes()
        ));
    }
    facts
}

fn board_fact(mut board: Draft) -> String {
    board.trim();
    board.to_string()
}

impl World {
    fn new(seed: u64) -> Self {
        let dialect = DIALECTS[seed as usize % 6 % DIALECTS.len()];
        // The first two differ in nothing that a file need have.
        let level = |(title, mark): (&str, &str)| {
            let text = dialect
                .replace("T\n", &format!("{title}\n"))
                .replace("T\r", &format!("{title}\r"));
            text.replace('M', mark).replace("BOARD", ROOM)
        };
        let levels = [
            ("Hall", "ada"),
            ("Hall", "bo"),
            ("Attic", "cy"),
            ("7", "di"),
        ];
        let mut text: String = levels.map(level).concat();
        let name = if seed % 6 == 5 { "a.slc" } else { "a.sok" };
        if name == "a.slc" {
            text = text.parse::<Collection>().unwrap().write(Format::Slc);
        }
        let player = game(ROOM);
        player.write(name, text);
        Self {
            player,
            name,
            editors: [None, None],
            random: Pcg32::seed_from_u64(seed),
            facts: BTreeSet::new(),
            words: 0,
            seed,
        }
    }

    fn levels(&self) -> Vec<Entry> {
        self.player
            .file(self.name)
            .unwrap_or_default()
            .into_entries()
    }

    fn new_word(&mut self) -> String {
        self.words += 1;
        format!("word{}x", self.words)
    }

    /// Another program adds a level, or a note, which loses nothing.
    fn change_outside(&mut self) {
        let word = self.new_word();
        let mut file = Document::from_bytes(self.player.text(self.name)).unwrap();
        let index = self.random.random_range(0..=file.collection().len());
        let changed = match file.collection().get(index).cloned() {
            Some(old) if self.random.random() && file.holds_notes_and_moves() => {
                let notes = format!("{}\n{word}", old.notes());
                file.replace(index, old.with_notes(notes))
            }
            _ => {
                let level = Entry::new(ROOM.parse().unwrap()).with_title(&word);
                file.insert(index, [level.with_author(word)])
            }
        };
        changed.unwrap();
        self.player.write(self.name, file.as_bytes());
    }

    fn step(&mut self) {
        let (which, word) = (self.random.random_range(0..2), self.new_word());
        let number = self.random.random_range(1..=self.levels().len().max(1));
        let Some(mut editor) = self.editors[which].take() else {
            self.editors[which] = self.player.editor_beside(self.name, number as u64);
            return;
        };
        let square = ["b2", "c3", "d4", "e2", "f3", "g4"]
            .choose(&mut self.random)
            .unwrap();
        let arranging = [
            "delete_level",
            "move_down",
            "move_up",
            "move_level, confirm",
        ];
        let arranging = arranging.choose(&mut self.random).unwrap();
        let to_level = format!("arrange, first{}", ", down".repeat(number - 1));
        let before = self.levels();
        match self.random.random_range(0..12) {
            0 | 1 => editor.tell(&format!("go {square}, wall")),
            2 => editor.tell("turn_part"),
            3 => editor.tell(&format!("about, type {word}, cancel")),
            4 => editor.tell(&format!("about, down, down, type {word}, cancel")),
            5 if !before.is_empty() => editor.tell(&format!("{to_level}, {arranging}, cancel")),
            6 if !before.is_empty() => {
                editor.tell(&format!("{to_level}, delete_level"));
                self.change_outside();
                editor.tell("undo, cancel");
            }
            7 => self.change_outside(),
            8 => return self.kill(editor),
            _ => {
                editor.tell("save_level");
                let author = editor.editor().credit.map(|by| by.replace("by ", ""));
                let is_other = |entry: &&Entry| entry.author() != author.as_deref();
                let after = self.levels();
                assert!(
                    before
                        .iter()
                        .filter(is_other)
                        .eq(after.iter().filter(is_other))
                );
                assert!(after.len() >= before.len());
                self.note_work(&editor);
            }
        }
        self.editors[which] = Some(editor);
    }

    fn kill(&mut self, mut editor: Simulator) {
        editor.wait(Duration::from_secs(1));
        self.note_work(&editor);
        drop(editor);
        self.check();
    }

    fn note_work(&mut self, editor: &Simulator) {
        self.facts
            .insert(board_fact(editor.rows().parse().unwrap_or_default()));
        let title = editor.editor().title.to_string();
        self.facts.extend((title != "Untitled").then_some(title));
    }

    /// A draft that is opened again is the author's to change, so its facts are met once.
    fn check(&mut self) {
        let files = [self.name, "my-levels.sok", "bin.sok"].map(|name| self.player.file(name));
        let levels = files.iter().flatten().flatten();
        let filed: BTreeSet<_> = levels.flat_map(facts_of).collect();
        let drafts = self.player.home().claim_drafts().value;
        let drafted = drafts
            .iter()
            .flat_map(|draft| facts_of(&draft.work.alone().entry));
        let drafted: BTreeSet<_> = drafted.chain([String::new()]).collect();
        self.facts
            .retain(|fact| filed.contains(fact) || !drafted.contains(fact));
        let lost = Vec::from_iter(self.facts.difference(&filed));
        assert!(lost.is_empty(), "seed {} lost {lost:?}", self.seed);
    }
}

#[test]
fn nothing_is_lost_and_no_level_changes_but_the_one_edited() {
    for seed in 0..SEEDS {
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            world.facts.extend(world.levels().iter().flat_map(facts_of));
            world.step();
        }
        for editor in std::mem::take(&mut world.editors).into_iter().flatten() {
            world.kill(editor);
        }
        world.check();
    }
}
