//! The illustrated places that the player's screens stand in.

use std::sync::LazyLock;

use egui::{Rect, Ui};

use super::{Art, theme};
use crate::media::Blob;

const ASPECT: f32 = 16.0 / 9.0;

static DRAWINGS: LazyLock<[Blob; 4]> = LazyLock::new(|| {
    [
        include_str!("../../assets/scenes/meadow.svg"),
        include_str!("../../assets/scenes/classroom.svg"),
        include_str!("../../assets/scenes/fair.svg"),
        include_str!("../../assets/scenes/seaside.svg"),
    ]
    .map(Blob::of_bytes)
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Meadow,
    Classroom,
    Fair,
    Seaside,
}

impl Scene {
    pub fn paint(self, ui: &Ui, rect: Rect, radius: f32) {
        ui.painter().rect_filled(rect, radius, theme::SAND);
        Art::Blob(&DRAWINGS[self as usize]).cover(ui, rect, ASPECT, radius);
    }
}
