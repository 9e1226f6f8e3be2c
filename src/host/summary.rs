//! The end of a round: stars, what was missed, and what to do next.

use std::time::Duration;

use egui::{Rect, Ui};

use crate::base::t;
use crate::media::PackFiles;
use crate::model::Attempt;
use crate::rules::Summary;
use crate::rules::quiz::SETTLE;
use crate::ui::game::review;
use crate::ui::interaction::keys;
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameEvent, Glyph, layout, motion};

pub struct Ending<'a> {
    pub summary: &'a Summary,
    pub score: u32,
    pub age: Duration,
    pub media: &'a PackFiles,
    pub live: bool,
}

impl Ending<'_> {
    pub fn show(&self, ui: &mut Ui, area: Rect) -> Option<GameEvent> {
        let missed: Vec<_> = self.summary.missed().cloned().collect();
        let narrow = layout::is_narrow(area);
        let buttons_height = if narrow && !missed.is_empty() { 2.0 * TARGET + SMALL_GAP } else { TARGET };
        let head_height = if missed.is_empty() { 250.0 } else { 160.0 };
        let wanted = head_height + buttons_height + 4.0 * GAP + review::height(&missed, narrow);
        let sheet = area.at_most(if missed.is_empty() { 560.0 } else { 820.0 }, wanted);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(GAP);
        self.head(ui, inner.cut_top(head_height, SMALL_GAP));
        let event = self.buttons(ui, inner.cut_bottom(buttons_height, GAP), &missed);
        review::show(ui, inner, &missed, narrow, self.media);
        if self.summary.stars() >= 2 {
            confetti::paint(ui, ui.clip_rect(), self.age);
        }
        event.filter(|_| self.age >= SETTLE)
    }

    fn head(&self, ui: &mut Ui, mut rect: Rect) {
        let (summary, stars) = (self.summary, self.summary.stars());
        review::stars(ui, rect.cut_top(rect.height() * 0.5, 0.0), stars, self.age);
        let headline = match stars {
            _ if summary.graded() == 0 => t!("summary-seen"),
            3 => t!("summary-three"),
            2 => t!("summary-two"),
            _ => t!("summary-few"),
        };
        FittedText::new(&headline, Font::Title, theme::DISPLAY).label(ui, rect.cut_top(rect.height() * 0.6, 0.0));
        if summary.graded() > 0 {
            let points = (self.score as f32 * motion::progress(ui.ctx(), self.age, 0.8)).round() as u32;
            let right = t!("summary-right", right = summary.right(), total = summary.graded());
            FittedText::new(&format!("{right} · {}", t!("points", count = points)), Font::Bold, theme::LARGE)
                .label(ui, rect);
        }
    }

    fn buttons(&self, ui: &mut Ui, mut bar: Rect, missed: &[Attempt]) -> Option<GameEvent> {
        let mut event = None;
        if !missed.is_empty() {
            let place = if bar.height() > TARGET {
                bar.cut_top(TARGET, SMALL_GAP)
            } else {
                bar.cut_left(bar.width() * 0.4, GAP)
            };
            if Button::new(t!("summary-practise")).tone(Tone::BLUE).at(ui, place).clicked() {
                event = Some(GameEvent::Again(self.summary.missed_items()));
            }
        }
        let again = if self.live { bar.cut_left((bar.width() - GAP) / 2.0, GAP) } else { bar };
        if Button::new(t!("summary-again")).glyph(Glyph::Undo).at(ui, again).clicked() {
            event = Some(GameEvent::Again(Vec::new()));
        }
        let done = Button::new(t!("summary-done")).glyph(Glyph::Check).primary();
        if self.live && (done.at(ui, bar).clicked() || keys::go_on(ui) || keys::back(ui)) {
            event = Some(GameEvent::Leave);
        }
        event
    }
}
