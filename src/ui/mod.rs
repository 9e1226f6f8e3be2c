//! The theme, the widgets, and the stage that games are drawn on.

pub mod dialogs;
pub mod game;
pub mod interaction;
pub mod layout;
pub mod motion;
pub mod paint;
pub mod playback;
pub mod theme;
pub mod widgets;

pub use game::stage::{GameEvent, Stage, Student};
pub use game::status::{Chrome, GameStatus, RoundStatus};
pub use layout::Cut;
pub use paint::glyph::Glyph;
pub use paint::pictures::Art;
pub use paint::scene::Scene;
pub use paint::text::FittedText;
pub use theme::Tone;
pub use widgets::button::{Button, ButtonRow};
pub use widgets::chip::Chip;
pub use widgets::tile::Tile;

use crate::base::Waker;

/// Lets a background job ask the window for a frame when it has news.
pub fn waker(ctx: &egui::Context) -> Waker {
    let ctx = ctx.clone();
    Waker::new(move || ctx.request_repaint())
}
