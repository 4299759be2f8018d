//! Run lengths: a number repeats the next character or parenthesised group.

use crate::{ErrorKind, Limit, MAX_NESTING};

/// A group whose `)` is still to come.
struct Group {
    start: usize,
    count: usize,
}

/// Where the expanded text goes: into bytes, or only into a length.
trait Output {
    fn length(&self) -> usize;
    fn add(&mut self, byte: u8, count: usize);
    fn repeat(&mut self, group: Group);
}

impl Output for usize {
    fn length(&self) -> usize {
        *self
    }

    fn add(&mut self, _: u8, count: usize) {
        *self = self.saturating_add(count);
    }

    fn repeat(&mut self, Group { start, count }: Group) {
        *self = start.saturating_add((*self - start).saturating_mul(count));
    }
}

impl Output for Vec<u8> {
    fn length(&self) -> usize {
        self.len()
    }

    fn add(&mut self, byte: u8, count: usize) {
        self.resize(self.len() + count, byte);
    }

    fn repeat(&mut self, Group { start, count }: Group) {
        let end = start + (self.len() - start) * count;
        while self.len() < end {
            let copied = (self.len() - start).min(end - self.len());
            self.extend_from_within(start..start + copied);
        }
    }
}

/// Moves or rows with a count before each sign that repeats. `signs` hold no digit.
///
/// ```
/// assert_eq!(sokoban_format::to_run_length("rrrUUd"), "3r2Ud");
/// ```
pub fn to_run_length(signs: &str) -> String {
    let mut code = String::new();
    for run in Vec::from_iter(signs.chars()).chunk_by(char::eq) {
        if run.len() > 1 {
            code.push_str(&run.len().to_string());
        }
        code.push(run[0]);
    }
    code
}

/// The length of `code` once expanded, found without expanding it.
pub(crate) fn measure(code: impl Iterator<Item = u8>) -> Result<usize, ErrorKind> {
    let mut length = 0;
    run(code, &mut length)?;
    Ok(length)
}

/// Appends `code`, expanded. [`measure`] it first: nothing here bounds its size.
pub(crate) fn expand(code: impl Iterator<Item = u8>, to: &mut Vec<u8>) -> Result<(), ErrorKind> {
    run(code, to)
}

fn run(code: impl Iterator<Item = u8>, output: &mut impl Output) -> Result<(), ErrorKind> {
    let mut open = Vec::new();
    let mut count = None::<usize>;
    for byte in code {
        match (byte, count.take()) {
            (b'0'..=b'9', so_far) => {
                let tens = so_far.unwrap_or(0).saturating_mul(10);
                count = Some(tens.saturating_add(usize::from(byte - b'0')));
            }
            (_, Some(0)) | (b')', Some(_)) => return Err(ErrorKind::RunLength),
            (b'(', _) if open.len() == MAX_NESTING => return Err(Limit::Nesting.into()),
            (b'(', count) => open.push(Group {
                start: output.length(),
                count: count.unwrap_or(1),
            }),
            (b')', None) => output.repeat(open.pop().ok_or(ErrorKind::RunLength)?),
            (_, count) => output.add(byte, count.unwrap_or(1)),
        }
    }
    if count.is_some() || !open.is_empty() {
        return Err(ErrorKind::RunLength);
    }
    Ok(())
}
