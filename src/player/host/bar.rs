//! The bar above a game.

use egui::{Rect, Ui, vec2};

use crate::activities::Activity;
use crate::base::t;
use crate::player::header;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::{Button, ButtonRow, Chip, Cut, Fit, Glyph, Scene, Status, layout, tile};

/// Seconds left from which the clock is red.
const HURRY: u64 = 5;

#[derive(Clone, Copy)]
pub enum Pressed {
    Leave,
    Pause,
    Mute,
    Narrate,
}

/// What its buttons switch.
#[derive(Clone, Copy)]
pub struct Switches {
    pub muted: bool,
    /// Whether cards and pieces are read aloud as they are picked, where they can be.
    pub narrating: Option<bool>,
}

/// Takes its row from the top of `area`, and returns what its buttons leave of it. Without `switches`
/// it has no buttons, as in the preview.
pub fn buttons(ui: &mut Ui, area: &mut Rect, status: Status, switches: Option<Switches>) -> (Rect, Option<Pressed>) {
    let narrow = layout::is_narrow(*area);
    let mut row = area.cut_top(if narrow { TARGET } else { 56.0 }, if narrow { SMALL_GAP } else { GAP });
    let Some(Switches { muted, narrating }) = switches else { return (row, None) };
    let tone = if status.scene.is_some_and(Scene::is_dark) { theme::dark::PLAIN } else { Tone::PAPER };
    let back = Button::icon(Glyph::Back, t!(if status.scene.is_some() { "go-back" } else { "leave-game" })).tone(tone);
    let back = back.left_of(ui, &mut row).clicked().then_some(Pressed::Leave);
    let narration = |is_on| Button::new(t!("read-aloud")).emoji("💬").compact(true).selected(is_on);
    let mut buttons = Vec::from_iter(narrating.map(|is_on| (narration(is_on), Pressed::Narrate)));
    // A long game with no clock has nothing to pause.
    if status.scene.is_none() || status.clock.is_some() {
        buttons.push((Button::icon(Glyph::Pause, t!("pause")).tone(tone), Pressed::Pause));
    }
    buttons.push((header::mute_button(muted).tone(tone), Pressed::Mute));
    let pressed = ButtonRow::new(ui, &mut row, buttons).show(ui);
    (row, back.or(pressed))
}

/// The title and the counters, in `row` or, when it is narrow, also at the top of `area`.
pub fn heading(ui: &mut Ui, mut row: Rect, area: &mut Rect, activity: &Activity, status: Status) {
    let (narrow, chips) = (layout::is_narrow(*area), chips(ui, status));
    Chip::beside(ui, &mut row, area, &chips);
    tile::sheet(ui, row, theme::PARCHMENT);
    let mut inner = row.shrink2(vec2(if narrow { SMALL_GAP } else { GAP }, 3.0));
    if narrow {
        Fit::new(&activity.shown_instructions(), Font::Bold, theme::BODY).label(ui, inner);
    } else {
        Fit::new(&activity.shown_title(), Font::Bold, theme::LARGE).left().rows(1).label(ui, inner.cut_top(27.0, 0.0));
        Fit::new(&activity.shown_instructions(), Font::Text, theme::BODY)
            .color(theme::SOFT_INK)
            .left()
            .label(ui, inner);
    }
}

fn chips(ui: &Ui, status: Status) -> Vec<Chip> {
    let progress = status.progress.map(|(done, total)| {
        Chip::new("🏁", format!("{done}/{total}"), t!("status-progress", done = done, total = total))
    });
    let moves = status.moves.map(|moves| Chip::new("👆", moves.to_string(), t!("status-moves", count = moves)));
    let clock = status.shown_seconds().map(|seconds| {
        Chip::clock(seconds).tone(if status.timed && seconds <= HURRY { Tone::RED } else { Tone::PARCHMENT })
    });
    let score = status.shows_score.then(|| Chip::score(ui, status.score));
    [progress, moves, clock, score].into_iter().flatten().collect()
}
