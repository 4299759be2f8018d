//! Telling what was pasted, and where pasted moves fit.

use sokoban_core::{Game, IllegalMove, Moves};
use sokoban_format::{Collection, Entry, Error, ErrorKind, Limit, count_moves, parse_moves};

use crate::{TooLong, Tree};

/// What one paste command can take.
pub enum Pasted {
    /// At least one of which can be played.
    Levels(Collection),
    Moves(Moves),
}

#[derive(Debug)]
pub enum Unusable {
    Neither,
    /// Chats and mail cut long ones short.
    CutLink,
    Broken(Error),
    Illegal(IllegalMove),
    TooLong(TooLong),
}

pub fn read(text: &str) -> Result<Pasted, Unusable> {
    let is_link = text.contains("level=") && !text.trim().contains('\n');
    match text.parse::<Collection>() {
        Ok(levels) => match levels.iter().map(Entry::level).min_by_key(Result::is_err) {
            Some(Err(fault)) => Err(Unusable::Broken(fault.clone())),
            _ => Ok(Pasted::Levels(levels)),
        },
        Err(fault) if is_link && !matches!(fault.kind(), ErrorKind::Limit(_)) => {
            Err(Unusable::CutLink)
        }
        Err(fault) if !matches!(fault.kind(), ErrorKind::NoLevel) => Err(Unusable::Broken(fault)),
        Err(_) => match read_moves(text).map_err(Unusable::TooLong)? {
            Some(moves) => Ok(Pasted::Moves(moves)),
            None => Err(Unusable::Neither),
        },
    }
}

/// The moves that `text` holds, if any.
///
/// # Errors
/// If they are more than a line can have, which is found before they are expanded.
pub fn read_moves(text: &str) -> Result<Option<Moves>, TooLong> {
    match count_moves(text) {
        Err(fault) if *fault.kind() == Limit::Moves.into() => return Err(TooLong),
        count => Tree::check_length(count.unwrap_or(0))?,
    }
    Ok(parse_moves(text).ok().filter(|moves| !moves.is_empty()))
}

/// The place in `game` to play `moves` from: here or the start, whichever they fit better.
pub fn starting_place(game: &Game, moves: &Moves) -> Result<usize, Unusable> {
    let wins_from = |place| {
        let mut trial = game.clone();
        trial.seek(place);
        trial.play(moves).map(|()| trial.is_won())
    };
    let here = game.played().len();
    let from_here = wins_from(here).ok().filter(|_| !game.is_won());
    let place = match (from_here, wins_from(0)) {
        (Some(true), _) | (Some(false), Ok(false) | Err(_)) => here,
        (_, Ok(_)) => 0,
        (None, Err(illegal)) => return Err(Unusable::Illegal(illegal)),
    };
    Tree::check_length(place + moves.len()).map_err(Unusable::TooLong)?;
    Ok(place)
}
