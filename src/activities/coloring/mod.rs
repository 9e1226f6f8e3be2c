//! Colouring: a bucket and brushes under the lines of a picture.

mod content;
mod outline;
mod rules;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Message, SeededRng};
use crate::media::{Blob, Format, PackFiles, picture};
use crate::model::Block;
use crate::rules::Round;
use crate::ui::{Scene, theme};
pub use content::Coloring;
use content::Settings;

/// Pixels: about 200 to the inch across a page.
const PRINTED_SIDE: u32 = 1400;

pub const INFO: KindInfo = KindInfo {
    key: "colorear",
    name: "kind-coloring",
    about: "kind-coloring-about",
    how: "kind-coloring-how",
    emoji: "🎨",
    scene: Scene::Meadow,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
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
    fn blocks(&self, _rng: &mut SeededRng, media: &PackFiles) -> Result<Vec<Block>, Message> {
        let outline =
            load(self.outline.as_ref().and_then(|picture| media.get(&picture.file)), PRINTED_SIDE, PRINTED_SIDE)?;
        Ok(vec![Block::Outline { width: outline.width, ink: outline.ink }])
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self, round.resume())))
    }
}

/// The lines of a photo or a scan of at most `side` pixels, or of a drawing made `vector_side` large.
fn load(blob: Option<Blob>, side: u32, vector_side: u32) -> Result<outline::Outline, Message> {
    let bytes = blob.ok_or(Message::media_missing())?.bytes()?;
    let is_vector = Format::sniff(&bytes) == Some(Format::SVG);
    let pixels = picture::render(&bytes, if is_vector { vector_side } else { side })?;
    Ok(outline::Outline::new(&pixels, pixels.width() as usize, is_vector))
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
