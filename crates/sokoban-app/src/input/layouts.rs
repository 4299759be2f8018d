//! The place of a letter's key, for keyboards that type no Latin letters.
//!
//! Neither a terminal nor the window system says where a key is, but each of these
//! alphabets has one usual layout.

/// Each layout's letters, over what the same keys type in QWERTY.
const LAYOUTS: [[&str; 2]; 4] = [
    [
        "йцукенгшщзхъфывапролджэячсмитьбю",
        "qwertyuiop[]asdfghjkl;'zxcvbnm,.",
    ],
    // Where Ukrainian and Belarusian differ from Russian.
    ["іїєў", "s]'o"],
    ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
    ["קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."],
];

/// What the key of the lower-case `letter` types in QWERTY, if it is no Latin letter.
pub(super) fn at_place_of(letter: char) -> Option<char> {
    let mut keys = LAYOUTS
        .iter()
        .flat_map(|[own, qwerty]| own.chars().zip(qwerty.chars()));
    keys.find_map(|(own, qwerty)| (own == letter).then_some(qwerty))
}
