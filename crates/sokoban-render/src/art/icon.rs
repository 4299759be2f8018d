//! The window's icon. Windows has the same picture as `icon.ico`.

use std::io::Cursor;

/// The program's icon as X11 takes it: the width, the height, then `0xaarrggbb` pixels.
pub fn icon() -> Option<Vec<u32>> {
    let file = Cursor::new(include_bytes!("../../art/icon.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let size = reader.next_frame(&mut bytes).ok()?;
    let pixels = bytes
        .as_chunks()
        .0
        .iter()
        .map(|rgba| u32::from_be_bytes(*rgba).rotate_right(8));
    Some(
        [size.width, size.height]
            .into_iter()
            .chain(pixels)
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_has_a_pixel_for_each_place() {
        let icon = icon().unwrap();
        assert_eq!((icon[0], icon[1], icon.len()), (128, 128, 2 + 128 * 128));
    }
}
