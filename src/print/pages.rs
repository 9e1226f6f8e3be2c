//! Stacks pieces on pages.

use egui::{Vec2, pos2, vec2};

use super::piece::Piece;
use super::text::Style;
use crate::base::text;

/// Wider than any school printer's own.
pub const MARGIN: f32 = 42.0;
const FOOT: f32 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// A piece with its distance from the top margin, and its scale.
pub type Placed = (f32, f32, Piece);

pub struct Pages {
    pub size: Vec2,
    pub pages: Vec<Vec<Placed>>,
}

impl Pages {
    pub fn new(size: Vec2) -> Self {
        Self { size, pages: Vec::new() }
    }

    /// The room inside the margins.
    pub fn room(&self) -> Vec2 {
        self.size - vec2(2.0 * MARGIN, 2.0 * MARGIN + FOOT)
    }

    /// Starts a page and goes on to as many as it takes, each with `name` at its foot.
    pub fn add(&mut self, name: &str, pieces: Vec<Piece>) {
        self.add_under(name, &Piece::default(), pieces);
    }

    /// The same as [`Self::add`], with `head` again on each page after the first.
    pub fn add_under(&mut self, name: &str, head: &Piece, pieces: Vec<Piece>) {
        let (room, first, count) = (self.room(), self.pages.len(), pieces.len());
        let (mut group, mut used) = (Piece::default(), 0.0);
        self.pages.push(Vec::new());
        for (index, piece) in pieces.into_iter().enumerate() {
            group.append(piece);
            if group.leads && index + 1 < count && group.height < room.y / 2.0 {
                continue;
            }
            let is_fresh = used == 0.0;
            if !is_fresh && used + group.height > room.y {
                self.pages.push(vec![(0.0, 1.0, head.clone())]);
                used = head.height;
            }
            // What is taller than a page is made smaller rather than split.
            let scale = ((room.y - used) / group.height.max(1.0)).min(1.0);
            let top = used;
            used += group.height * scale;
            self.pages.last_mut().expect("a page was started").push((top, scale, std::mem::take(&mut group)));
        }
        let total = self.pages.len() - first;
        for (index, page) in self.pages[first..].iter_mut().enumerate() {
            let mut foot = Piece::default();
            foot.text(pos2(0.0, 0.0), f32::MAX, &text::excerpt(name, 95), Style::plain(8.0));
            foot.text_to(pos2(room.x, 0.0), &format!("{}/{total}", index + 1), Style::plain(8.0));
            page.push((room.y + FOOT, 1.0, foot));
        }
    }
}
