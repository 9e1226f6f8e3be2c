//! The end of a round: stars, what was missed, and what to do next.

use std::time::Duration;

use egui::{Rect, Ui};

use crate::base::t;
use crate::media::PackFiles;
use crate::rules::Summary;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::review;
use crate::ui::interaction::keys;
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameEvent, Glyph, layout, motion};

/// A round with at least this many stars ends with confetti and the winning sound.
pub const STARS_TO_CELEBRATE: u8 = 2;
const SCORE_COUNT_UP_SECONDS: f32 = 0.8;

/// The screen that ends one student's round.
pub struct SummaryScreen<'a> {
    pub summary: &'a Summary,
    pub score: u32,
    /// The time since the round ended, which drives the animations.
    pub since_end: Duration,
    pub media: &'a PackFiles,
    /// This is false in the editor's preview, which has nowhere to leave to.
    pub can_leave: bool,
}

impl SummaryScreen<'_> {
    pub fn show(&self, ui: &mut Ui, area: Rect) -> Option<GameEvent> {
        let missed: Vec<_> = self.summary.missed().cloned().collect();
        let has_missed = !missed.is_empty();
        let is_narrow = layout::is_narrow(area);
        let buttons_height = if is_narrow && has_missed { 2.0 * TOUCH_TARGET + SMALL_GAP } else { TOUCH_TARGET };
        let result_height = if has_missed { 160.0 } else { 250.0 };
        let sheet_width = if has_missed { 820.0 } else { 560.0 };
        let sheet_height = result_height + buttons_height + 4.0 * GAP + review::missed_height(&missed, is_narrow);

        let sheet = area.at_most(sheet_width, sheet_height);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(GAP);
        let result_rect = inner.cut_top(result_height, SMALL_GAP);
        let buttons_rect = inner.cut_bottom(buttons_height, GAP);
        self.show_result(ui, result_rect);
        let event = self.show_buttons(ui, buttons_rect, has_missed);
        review::show_missed(ui, inner, &missed, is_narrow, self.media);
        if self.summary.stars() >= STARS_TO_CELEBRATE {
            confetti::paint(ui, ui.clip_rect(), self.since_end);
        }
        // A press that was meant for the last question must not dismiss the summary.
        if self.since_end < DOUBLE_CLICK_GUARD { None } else { event }
    }

    /// Shows the stars, a headline, and the score.
    fn show_result(&self, ui: &mut Ui, mut rect: Rect) {
        let stars_rect = rect.cut_top(rect.height() * 0.5, 0.0);
        review::show_stars(ui, stars_rect, self.summary.stars(), self.since_end);
        let headline_rect = rect.cut_top(rect.height() * 0.6, 0.0);
        FittedText::new(&self.headline(), Font::Title, theme::DISPLAY).label(ui, headline_rect);
        if let Some(percent) = self.summary.seen_percent.filter(|percent| *percent < 100) {
            let seen_rect = rect.cut_bottom(rect.height() / 2.0, 0.0);
            FittedText::new(&t!("summary-seen-share", percent = percent), Font::Bold, theme::BODY).label(ui, seen_rect);
        }
        if self.summary.graded_count() == 0 {
            return;
        }
        let counted_share = motion::progress(ui.ctx(), self.since_end, SCORE_COUNT_UP_SECONDS);
        let shown_score = (self.score as f32 * counted_share).round() as u32;
        let right_answers =
            t!("summary-right", right = self.summary.right_count(), total = self.summary.graded_count());
        let points = t!("points", count = shown_score);
        FittedText::new(&format!("{right_answers} · {points}"), Font::Bold, theme::LARGE).label(ui, rect);
    }

    fn headline(&self) -> String {
        if self.summary.graded_count() == 0 && self.summary.stars() >= STARS_TO_CELEBRATE {
            return t!("summary-seen");
        }
        match self.summary.stars() {
            3 => t!("summary-three"),
            2 => t!("summary-two"),
            _ => t!("summary-few"),
        }
    }

    fn show_buttons(&self, ui: &mut Ui, mut rect: Rect, has_missed: bool) -> Option<GameEvent> {
        let mut event = None;
        if has_missed {
            let has_two_rows = rect.height() > TOUCH_TARGET;
            let practise_rect = if has_two_rows {
                rect.cut_top(TOUCH_TARGET, SMALL_GAP)
            } else {
                rect.cut_left(rect.width() * 0.4, GAP)
            };
            if Button::new(t!("summary-practise")).tone(Tone::BLUE).show_at(ui, practise_rect).clicked() {
                event = Some(GameEvent::PlayAgain(self.summary.missed_items()));
            }
        }
        let again_rect = if self.can_leave { rect.cut_left((rect.width() - GAP) / 2.0, GAP) } else { rect };
        if Button::new(t!("summary-again")).glyph(Glyph::Undo).show_at(ui, again_rect).clicked() {
            event = Some(GameEvent::PlayAgain(Vec::new()));
        }
        if self.can_leave {
            let done = Button::new(t!("summary-done")).glyph(Glyph::Check).primary().show_at(ui, rect);
            if done.clicked() || keys::consume_continue(ui) || keys::consume_escape(ui) {
                event = Some(GameEvent::Leave);
            }
        }
        event
    }
}
