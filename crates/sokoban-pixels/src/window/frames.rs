//! The picture in the window, and the one before it.
//!
//! On Windows minifb keeps a pointer to the last picture shown, and paints from it whenever
//! it takes events. That picture must live until the next is shown.

use sokoban_render::Picture;
use sokoban_store::WindowSize;

pub struct Frames {
    current: Picture,
    /// The last one shown, if that is not `current`.
    lent: Option<Picture>,
}

impl Frames {
    pub fn new(size: WindowSize) -> Self {
        Self {
            current: Picture::new(size.width, size.height),
            lent: None,
        }
    }

    pub fn current(&mut self) -> &mut Picture {
        &mut self.current
    }

    /// Returns whether the picture is a new one. A minimised window has no size, and keeps its own.
    pub fn resize(&mut self, WindowSize { width, height }: WindowSize) -> bool {
        let is_same = [width, height] == [self.current.width(), self.current.height()];
        if is_same || width == 0 || height == 0 {
            return false;
        }
        let old = std::mem::replace(&mut self.current, Picture::new(width, height));
        self.lent.get_or_insert(old);
        true
    }

    pub fn lend<E>(&mut self, show: impl FnOnce(&Picture) -> Result<(), E>) -> Result<(), E> {
        show(&self.current)?;
        self.lent = None;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: u16) -> WindowSize {
        let (width, height) = (side, side);
        WindowSize { width, height }
    }

    #[test]
    fn minimising_keeps_the_picture() {
        let mut frames = Frames::new(square(8));
        let shown = frames.current().pixels().as_ptr();
        assert!(!frames.resize(square(0)));
        assert!(!frames.resize(square(8)));
        assert_eq!(frames.current().pixels().as_ptr(), shown);
    }

    #[test]
    fn the_picture_shown_outlives_any_resizing_until_the_next_is_shown() {
        let mut frames = Frames::new(square(8));
        let shown = frames.current().pixels().as_ptr();
        assert!(frames.resize(square(9)) && frames.resize(square(10)));
        assert_eq!(frames.lend(|_| Err(())), Err(()));
        assert_eq!(frames.lent.as_ref().unwrap().pixels().as_ptr(), shown);
        assert_eq!(frames.lend(|_| Ok::<_, ()>(())), Ok(()));
        assert!(frames.lent.is_none());
    }
}
