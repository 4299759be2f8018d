//! Serde for the types that must be checked when they are read.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Board, Draft, Fingerprint, Game, Level, Move, Moves, Position};
use crate::{ReverseGame, ReverseMove, ReverseMoves, Square};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

as_text!(Board, Draft, Fingerprint, Level, Move, Moves, ReverseMoves);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct PositionFields {
    level: Level,
    player: Square,
    boxes: Vec<Square>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (level, player, boxes) = (self.level().clone(), self.player(), self.boxes().collect());
        PositionFields {
            level,
            player,
            boxes,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = PositionFields::deserialize(deserializer)?;
        Self::new(&fields.level, fields.player, fields.boxes).map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameFields<Line> {
    level: Level,
    line: Line,
    played: usize,
}

impl<Move, Line: core::ops::Deref<Target = [Move]>> GameFields<Line> {
    fn check<E: Error>(self) -> Result<Self, E> {
        match self.played <= self.line.len() {
            true => Ok(self),
            false => Err(E::custom("more moves are played than the line has")),
        }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (level, played) = (self.level().clone(), self.played().len());
        let line = Moves::from(self.line());
        GameFields {
            level,
            line,
            played,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = GameFields::<Moves>::deserialize(deserializer)?.check()?;
        let mut game = Self::new(fields.level);
        game.play(fields.line).map_err(Error::custom)?;
        game.seek(fields.played);
        Ok(game)
    }
}

impl Serialize for ReverseGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (level, line, played) = (self.level().clone(), self.line(), self.played().len());
        GameFields {
            level,
            line,
            played,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ReverseGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = GameFields::<Vec<ReverseMove>>::deserialize(deserializer)?.check()?;
        let mut game = Self::new(fields.level);
        for step in fields.line {
            game.step(step).map_err(Error::custom)?;
        }
        game.seek(fields.played);
        Ok(game)
    }
}
