//! Collections as plain fields. Boards and moves are text, so reading them checks them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::entry::Content;
use crate::keys::other_game;
use crate::lines::normalize;
use crate::move_text::{Code, is_move_line};
use crate::rows::RowReader;
use crate::{Collection, Entry, Error, ErrorKind, MoveList, Solution};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Collection")]
struct CollectionFields<Text: Default, Entries> {
    title: Option<Text>,
    author: Option<Text>,
    #[serde(default)]
    notes: Text,
    entries: Entries,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Entry")]
struct EntryFields<Text: Default, Lists: Default> {
    title: Option<Text>,
    author: Option<Text>,
    #[serde(default)]
    notes: Text,
    board: Text,
    other_game: Option<Text>,
    #[serde(default)]
    move_lists: Lists,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "MoveList")]
struct ListFields<Text: Default> {
    title: Option<Text>,
    #[serde(default)]
    notes: Text,
    moves: Text,
}

impl Serialize for Collection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = CollectionFields {
            title: self.title(),
            author: self.author(),
            notes: self.notes(),
            entries: self.entries(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Collection {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = CollectionFields::<String, Vec<Entry>>::deserialize(deserializer)?;
        let mut collection = Self::from_iter(fields.entries);
        collection.set_title(fields.title.unwrap_or_default());
        collection.set_author(fields.author.unwrap_or_default());
        collection.set_notes(fields.notes);
        Ok(collection)
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.rows();
        let fields = EntryFields {
            title: self.title(),
            author: self.author(),
            notes: self.notes(),
            board: &rows,
            other_game: self.other_game(),
            move_lists: self.move_lists(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = EntryFields::<String, Vec<MoveList>>::deserialize(deserializer)?;
        let board = normalize(&fields.board);
        let rows = board
            .lines()
            .map(|row| if row.trim().is_empty() { "-" } else { row });
        let rows = rows.collect::<Vec<_>>().join("\n");
        let content = match fields.other_game.as_deref().and_then(other_game) {
            Some(game) => Content::unreadable(ErrorKind::OtherGame(game.into()).into(), &rows),
            None => RowReader::default().content(&rows, |_, kind| Error::from(kind)),
        };
        let mut entry = Self::of(content)
            .with_title(fields.title.unwrap_or_default())
            .with_author(fields.author.unwrap_or_default())
            .with_notes(fields.notes);
        (fields.move_lists.into_iter()).for_each(|list| entry.add_move_list(list));
        Ok(entry)
    }
}

impl Serialize for MoveList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let code = self.code(false);
        let fields = ListFields {
            title: self.title(),
            notes: self.notes(),
            moves: &code,
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for MoveList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = ListFields::<String>::deserialize(deserializer)?;
        if !fields.moves.is_empty() && !is_move_line(&fields.moves) {
            return Err(de::Error::custom(ErrorKind::NoMoves));
        }
        let code = Code::new(&fields.moves).map_err(de::Error::custom)?;
        let mut list = Self::of(code.play()).with_notes(fields.notes);
        list.description
            .set_title(&fields.title.unwrap_or_default());
        Ok(list)
    }
}

/// It has the fields of a [`MoveList`], and is read back as one: only a level can say that it wins.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MoveList::new(self.title().unwrap_or_default(), self.moves().clone()).serialize(serializer)
    }
}
