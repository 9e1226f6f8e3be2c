//! Colouring: a bucket and brushes under the lines of a picture.

mod content;
mod outline;
mod rules;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::rules::Round;
use crate::ui::{Scene, theme};
pub use content::Coloring;
use content::Settings;

pub const INFO: KindInfo = KindInfo {
    key: "colorear",
    name: "kind-coloring",
    about: "kind-coloring-about",
    how: "kind-coloring-how",
    emoji: "🎨",
    scene: Scene::Meadow,
    from_pictures: false,
    empty: || Content::Coloring(Coloring::default()),
    starter: || {
        let settings = Settings {
            palette: theme::CRAYONS[..12].iter().map(|color| (*color).to_owned()).collect(),
            ..Settings::default()
        };
        Content::Coloring(Coloring { settings, ..Coloring::default() })
    },
    recognizes: |json| json.contains_key("imagenOutline"),
};

impl Kind for Coloring {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self, round.resume())))
    }
}

/// A drawing of these RGBA pixels, as a function that fills the region at a place and gives the rows to show.
#[cfg(feature = "bench")]
pub fn bench_bucket(pixels: &[u8], width: usize) -> impl FnMut([f32; 2], [u8; 3]) -> egui::ColorImage + use<> {
    let mut drawing = rules::Drawing::new(outline::Outline::new(pixels, width, false), Vec::new());
    move |[across, down], color| {
        drawing.add(rules::Mark::Fill { at: rules::spot(across, down), color });
        let rows = std::mem::take(&mut drawing.dirty);
        egui::ColorImage::from_rgb([width, rows.len()], &drawing.rows(rows))
    }
}
