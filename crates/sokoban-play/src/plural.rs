//! A number with its noun, for every program's messages.

/// `1 push`, `2 pushes`, `3 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['h', 'x']) => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}
