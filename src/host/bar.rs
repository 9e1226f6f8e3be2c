//! The bar above a game: its buttons, its title and its counters.

use egui::{Rect, Ui, vec2};

use crate::activities::Activity;
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, ButtonRow, Chip, Chrome, Cut, FittedText, GameStatus, Glyph, RoundStatus, layout};

/// A countdown turns red when this many seconds are left.
const URGENT_SECONDS: u64 = 5;
const WIDE_BAR_HEIGHT: f32 = 56.0;

#[derive(Clone, Copy)]
pub(super) enum BarButton {
    Leave,
    Pause,
    Mute,
    ReadAloud,
}

/// The state of the buttons that turn something on and off.
#[derive(Clone, Copy)]
pub(super) struct Toggles {
    pub is_muted: bool,
    /// Whether the game has something to read aloud, and the computer may have a voice to do it.
    pub can_read_aloud: bool,
    /// Whether cards and pieces are read aloud as they are picked.
    pub is_reading_aloud: bool,
}

/// The button that turns all sound off and on, which the player's other screens show too.
pub fn mute_button(is_muted: bool) -> Button<'static> {
    let button =
        if is_muted { Button::icon(Glyph::Muted, t!("unmute")) } else { Button::icon(Glyph::Sound, t!("mute")) };
    // The key keeps the keyboard's focus on the button when its label changes.
    button.id_salt("mute")
}

/// Takes the bar's row from the top of `area`.
pub(super) fn cut_row(area: &mut Rect) -> Rect {
    if layout::is_narrow(*area) { area.cut_top(TOUCH_TARGET, SMALL_GAP) } else { area.cut_top(WIDE_BAR_HEIGHT, GAP) }
}

/// Shows the buttons at both ends of `row`, and leaves in it the room between them.
pub(super) fn show_buttons(ui: &mut Ui, row: &mut Rect, status: GameStatus, toggles: Toggles) -> Option<BarButton> {
    let is_long_game = matches!(status.chrome, Chrome::LongGame(_));
    let is_dark = matches!(status.chrome, Chrome::LongGame(scene) if scene.is_dark());
    let tone = if is_dark { theme::dark::PLAIN } else { Tone::PAPER };

    // On a phone, a fourth button leaves too little room for the instructions.
    let is_crowded = layout::is_narrow(*row) && toggles.can_read_aloud;
    let back_label = if is_long_game { t!("go-back") } else { t!("leave-game") };
    let back = Button::icon(Glyph::Back, back_label).tone(tone).show_at_left(ui, row);

    let mut buttons = Vec::new();
    if toggles.can_read_aloud {
        let read_aloud = Button::new(t!("read-aloud")).emoji("💬").compact(true).selected(toggles.is_reading_aloud);
        buttons.push((read_aloud, BarButton::ReadAloud));
    }
    // A long game with no clock has nothing to pause, and a round with none can best do without it.
    if !(is_long_game || is_crowded) || status.clock.is_some() {
        buttons.push((Button::icon(Glyph::Pause, t!("pause")).tone(tone), BarButton::Pause));
    }
    buttons.push((mute_button(toggles.is_muted).tone(tone), BarButton::Mute));
    let pressed = ButtonRow::new(ui, row, buttons).show(ui);

    if back.clicked() { Some(BarButton::Leave) } else { pressed }
}

/// Shows the title and the counters in `row`. In a narrow window the counters take room from the top of `area`.
pub(super) fn show_heading(
    ui: &mut Ui,
    mut row: Rect,
    area: &mut Rect,
    activity: &Activity,
    status: GameStatus,
    round: RoundStatus,
) {
    let is_narrow = layout::is_narrow(*area);
    let counters = counters(ui, status, round);
    Chip::show_in_heading(ui, &mut row, area, &counters);

    tile::sheet(ui, row, theme::PARCHMENT);
    let side_margin = if is_narrow { SMALL_GAP } else { GAP };
    let mut inner = row.shrink2(vec2(side_margin, 3.0));
    let instructions = activity.shown_instructions();
    if is_narrow {
        FittedText::new(&instructions, Font::Bold, theme::BODY).label(ui, inner);
        return;
    }
    let title_rect = inner.cut_top(27.0, 0.0);
    FittedText::new(&activity.shown_title(), Font::Bold, theme::LARGE).align_left().max_rows(1).label(ui, title_rect);
    FittedText::new(&instructions, Font::Text, theme::BODY).color(theme::SOFT_INK).align_left().label(ui, inner);
}

fn counters(ui: &Ui, status: GameStatus, round: RoundStatus) -> Vec<Chip> {
    let mut counters = Vec::new();
    if let Some((done, total)) = round.progress {
        counters.push(Chip::new("🏁", format!("{done}/{total}"), t!("status-progress", done = done, total = total)));
    }
    if let Some(moves) = round.moves {
        counters.push(Chip::new("👆", moves.to_string(), t!("status-moves", count = moves)));
    }
    if let Some(seconds) = status.shown_seconds() {
        let is_urgent = status.is_timed && seconds <= URGENT_SECONDS;
        counters.push(Chip::clock(seconds).tone(if is_urgent { Tone::RED } else { Tone::PARCHMENT }));
    }
    if round.shows_score {
        counters.push(Chip::score(ui, round.score));
    }
    counters
}
