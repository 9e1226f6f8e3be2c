//! The bar above a game.

use egui::{Rect, Ui, vec2};

use crate::activities::Activity;
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, ButtonRow, Chip, Chrome, Cut, FittedText, Glyph, RoundStatus, Status, layout};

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

/// The button that turns all sound off and on, which the player's other screens show too.
pub fn mute_button(muted: bool) -> Button<'static> {
    let (glyph, label) = if muted { (Glyph::Muted, "unmute") } else { (Glyph::Sound, "mute") };
    Button::icon(glyph, t!(label)).keyed("mute")
}

/// Takes its row from the top of `area`, and returns what its buttons leave of it. Without `switches`
/// it has no buttons, as in the preview.
pub fn buttons(ui: &mut Ui, area: &mut Rect, status: Status, switches: Option<Switches>) -> (Rect, Option<Pressed>) {
    let narrow = layout::is_narrow(*area);
    let mut row = area.cut_top(if narrow { TARGET } else { 56.0 }, if narrow { SMALL_GAP } else { GAP });
    let Some(Switches { muted, narrating }) = switches else { return (row, None) };
    let is_long_game = matches!(status.chrome, Chrome::Own(_));
    let is_dark = matches!(status.chrome, Chrome::Own(scene) if scene.is_dark());
    let tone = if is_dark { theme::dark::PLAIN } else { Tone::PAPER };
    let back = Button::icon(Glyph::Back, t!(if is_long_game { "go-back" } else { "leave-game" })).tone(tone);
    let back = back.left_of(ui, &mut row).clicked().then_some(Pressed::Leave);
    let narration = |is_on| Button::new(t!("read-aloud")).emoji("💬").compact(true).selected(is_on);
    let mut buttons = Vec::from_iter(narrating.map(|is_on| (narration(is_on), Pressed::Narrate)));
    // A long game with no clock has nothing to pause.
    if !is_long_game || status.clock.is_some() {
        buttons.push((Button::icon(Glyph::Pause, t!("pause")).tone(tone), Pressed::Pause));
    }
    buttons.push((mute_button(muted).tone(tone), Pressed::Mute));
    let pressed = ButtonRow::new(ui, &mut row, buttons).show(ui);
    (row, back.or(pressed))
}

/// The title and the counters, in `row` or, when it is narrow, also at the top of `area`.
pub fn heading(ui: &mut Ui, mut row: Rect, area: &mut Rect, activity: &Activity, status: Status, round: RoundStatus) {
    let (narrow, chips) = (layout::is_narrow(*area), chips(ui, status, round));
    Chip::beside(ui, &mut row, area, &chips);
    tile::sheet(ui, row, theme::PARCHMENT);
    let mut inner = row.shrink2(vec2(if narrow { SMALL_GAP } else { GAP }, 3.0));
    if narrow {
        FittedText::new(&activity.shown_instructions(), Font::Bold, theme::BODY).label(ui, inner);
    } else {
        FittedText::new(&activity.shown_title(), Font::Bold, theme::LARGE)
            .left()
            .rows(1)
            .label(ui, inner.cut_top(27.0, 0.0));
        FittedText::new(&activity.shown_instructions(), Font::Text, theme::BODY)
            .color(theme::SOFT_INK)
            .left()
            .label(ui, inner);
    }
}

fn chips(ui: &Ui, status: Status, round: RoundStatus) -> Vec<Chip> {
    let progress = round.progress.map(|(done, total)| {
        Chip::new("🏁", format!("{done}/{total}"), t!("status-progress", done = done, total = total))
    });
    let moves = round.moves.map(|moves| Chip::new("👆", moves.to_string(), t!("status-moves", count = moves)));
    let clock = status.shown_seconds().map(|seconds| {
        Chip::clock(seconds).tone(if status.timed && seconds <= HURRY { Tone::RED } else { Tone::PARCHMENT })
    });
    let score = round.shows_score.then(|| Chip::score(ui, round.score));
    [progress, moves, clock, score].into_iter().flatten().collect()
}
