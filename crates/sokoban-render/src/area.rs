//! Cutting up rectangles. No result has a negative size.

use sokoban_app::{Point, Rect};

pub trait Area {
    fn corner(self) -> Point;
    fn is_empty(&self) -> bool;
    fn inset(self, x: i32, y: i32) -> Self;
    fn moved(self, x: i32, y: i32) -> Self;
    fn overlap(self, other: Self) -> Self;
    /// A rectangle of this size with the same middle.
    fn centred(self, width: i32, height: i32) -> Self;
    /// Each `cut` takes a strip off one side, and returns it.
    fn cut_top(&mut self, height: i32) -> Self;
    fn cut_bottom(&mut self, height: i32) -> Self;
    fn cut_left(&mut self, width: i32) -> Self;
    fn cut_right(&mut self, width: i32) -> Self;
}

impl Area for Rect {
    fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    fn is_empty(&self) -> bool {
        self.width == 0 || self.height == 0
    }

    fn inset(self, x: i32, y: i32) -> Self {
        let (width, height) = (self.width - 2 * x, self.height - 2 * y);
        Self::new(self.x + x, self.y + y, width, height)
    }

    fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width, self.height)
    }

    fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, right - x, bottom - y)
    }

    fn centred(self, width: i32, height: i32) -> Self {
        let (x, y) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + x, self.y + y, width, height)
    }

    fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    fn cut_bottom(&mut self, height: i32) -> Self {
        let height = height.max(0).min(self.height);
        self.height -= height;
        Self::new(self.x, self.bottom(), self.width, height)
    }

    fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    fn cut_right(&mut self, width: i32) -> Self {
        let width = width.max(0).min(self.width);
        self.width -= width;
        Self::new(self.right(), self.y, width, self.height)
    }
}

/// Shares `room` out as evenly as leaves each its `least`. Together they have all of it, or else their least.
pub fn share(room: i32, least: &[i32]) -> Vec<i32> {
    let mut order = Vec::from_iter(0..least.len());
    order.sort_by_key(|index| -least[*index]);
    let (mut shares, mut left) = (least.to_vec(), room);
    for (served, index) in order.into_iter().enumerate() {
        shares[index] = least[index].max(left / (least.len() - served) as i32);
        left -= shares[index];
    }
    shares
}
