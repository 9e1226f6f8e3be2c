//! The theme, the widgets, and the stage that games are drawn on.

pub mod board;
pub mod button;
pub mod chip;
pub mod confetti;
pub mod cover;
pub mod describe;
pub mod dialog;
mod emoji;
pub mod ending;
pub mod face;
pub mod glyph;
pub mod input;
pub mod keys;
pub mod layout;
pub mod link;
pub mod motion;
pub mod notices;
pub mod pen;
pub mod picker;
pub mod pictures;
pub mod prose;
pub mod question;
pub mod review;
pub mod saver;
pub mod scene;
pub mod screen;
pub mod sound_bar;
pub mod stage;
pub mod text;
pub mod theme;
pub mod tile;
pub mod transport;

pub use button::{Button, ButtonRow};
pub use chip::Chip;
pub use glyph::Glyph;
pub use layout::Cut;
pub use pictures::Art;
pub use scene::Scene;
pub use stage::{Event, Stage, Status, Student};
pub use text::Fit;
pub use theme::Tone;
pub use tile::Tile;

use crate::media::Waker;

pub fn waker(ctx: &egui::Context) -> Waker {
    let ctx = ctx.clone();
    Waker::new(move || ctx.request_repaint())
}
