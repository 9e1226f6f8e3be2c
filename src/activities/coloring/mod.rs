//! Colouring: a bucket and brushes under the lines of a picture.

mod content;
mod outline;
mod rules;
mod view;

use super::{Content, Game, Kind, KindInfo, Purpose};
use crate::base::{Message, SeededRng};
use crate::media::{Format, PackFiles, picture};
use crate::model::Block;
use crate::rules::{Round, round};
use crate::ui::{Scene, theme};
pub use content::Coloring;
use content::ColoringSettings;
use outline::{Outline, OutlineSource};
use rules::PaintMark;
use view::ColoringView;
#[cfg(feature = "bench")]
pub use view::bench::bench_bucket;

/// The longer side of a printed outline in pixels, which makes about 200 to the inch across a page.
const PRINTED_SIDE: u32 = 1400;
/// How many of the theme's crayons a new activity has in its palette.
const STARTER_COLORS: usize = 12;

pub const INFO: KindInfo = KindInfo {
    key: "colorear",
    name_key: "kind-coloring",
    description_key: "kind-coloring-about",
    instructions_key: "kind-coloring-how",
    emoji: "🎨",
    scene: Scene::Meadow,
    purpose: Purpose::Pictures,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::Coloring(Coloring::default()),
    starter,
    recognizes: |json| json.contains_key("imagenOutline"),
};

fn starter() -> Content {
    let palette = theme::CRAYONS[..STARTER_COLORS].iter().map(|color| (*color).to_owned()).collect();
    let settings = ColoringSettings { palette, ..ColoringSettings::default() };
    Content::Coloring(Coloring { settings, ..Coloring::default() })
}

impl Kind for Coloring {
    fn can_resume(&self, saved_game: &str) -> bool {
        round::is_readable::<Vec<PaintMark>>(saved_game)
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(ColoringView::new(self, round.resume())))
    }

    fn print_blocks(&self, _rng: &mut SeededRng, media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let file = self.outline.as_ref().and_then(|picture| media.get(&picture.file));
        let bytes = file.ok_or(Message::media_missing())?.bytes()?;
        let pixels = picture::render(&bytes, PRINTED_SIDE)?;
        let outline = Outline::new(&pixels, pixels.width() as usize, source_of(Format::sniff(&bytes)));
        Ok(vec![Block::Outline { width: outline.width, ink: outline.ink }])
    }
}

fn source_of(format: Option<Format>) -> OutlineSource {
    if format == Some(Format::SVG) { OutlineSource::FlatColors } else { OutlineSource::Scan }
}
