//! The screen of a career under way: its current step, the player's card and the timeline.

use egui::{Rect, Ui};

use super::step_panel::{CareerAction, StepPanel};
use super::widgets::{self, CARD_GAP, TWO_COLUMN_WIDTH};
use super::{career_text, player_card, timeline};
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Career, CareerStep};
use crate::base::t;
use crate::ui::theme::{self, TOUCH_TARGET, dark};
use crate::ui::{Button, Cut, Glyph, Stage};

/// The share of the width that the timeline takes when it is beside the career.
const TIMELINE_SHARE: f32 = 0.4;
/// From this height, the player's card fits above the current step.
const TALL_HEIGHT: f32 = 600.0;

/// The room under a step's content, for the edges of its card and of the page.
const STEP_MARGIN: f32 = CARD_GAP + 7.0;

#[derive(Default)]
pub struct CareerScreen {
    /// Whether retirement has been asked for, and waits to be confirmed.
    pub is_confirming_retirement: bool,
    /// In a narrow window the timeline is under the career, and starts folded away.
    is_timeline_unfolded: bool,
}

impl CareerScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        rules: CareerRules<'_>,
        career: &Career,
        stage: &Stage<'_>,
    ) -> Option<CareerAction> {
        let is_wide = ui.max_rect().width() >= TWO_COLUMN_WIDTH;
        // Where both do not fit, what has to be decided comes before the player's card.
        let is_card_first = is_wide && area.height() >= TALL_HEIGHT;
        let bottom = if is_card_first { area.bottom() - STEP_MARGIN } else { 0.0 };
        let panel = StepPanel { rules, career, stage, bottom };
        if matches!(career.step, CareerStep::AcademyOffers(_)) {
            return self.show_first_offers(ui, area, &panel);
        }
        let split = rules.terms().numbered_split(career.split);
        let heading = t!("split-of", split = split, total = rules.legend.split_count());
        widgets::bold(&heading, theme::HEADING).label(ui, stage.heading_rect);

        let mut area = area.at_most(1300.0, f32::MAX);
        if is_wide {
            let side = area.cut_right((area.width() - CARD_GAP) * TIMELINE_SHARE, CARD_GAP);
            widgets::scrolling_page(ui, side, f32::MAX, "timeline", |ui| {
                widgets::card(ui, |ui| timeline::show(ui, rules, career, side.height(), stage.media));
            });
        }

        let show_card = |ui: &mut Ui| player_card::show(ui, rules, career, stage.media);
        // The seed changes at every step, so each step starts scrolled to the top.
        let page_salt = format!("career {}", career.seed);
        widgets::scrolling_page(ui, area, f32::MAX, &page_salt, |ui| {
            if is_card_first {
                widgets::card(ui, show_card);
            }
            let action = self.show_step(ui, &panel);
            if !is_card_first {
                widgets::card(ui, show_card);
            }
            if !is_wide {
                self.show_folding_timeline(ui, rules, career, stage);
            }
            action
        })
    }

    /// Until the player has a team, only the stats are shown, by which to choose one.
    fn show_first_offers(&mut self, ui: &mut Ui, area: Rect, panel: &StepPanel<'_>) -> Option<CareerAction> {
        widgets::bold(&career_text::player_name(panel.career), theme::HEADING).label(ui, panel.stage.heading_rect);
        widgets::scrolling_page(ui, area, 1300.0, "academy", |ui| {
            widgets::card(ui, |ui| player_card::show_stats(ui, panel.rules.terms(), panel.career.stats));
            self.show_step(ui, panel)
        })
    }

    fn show_step(&mut self, ui: &mut Ui, panel: &StepPanel<'_>) -> Option<CareerAction> {
        widgets::card(ui, |ui| panel.show(ui, &mut self.is_confirming_retirement))
    }

    fn show_folding_timeline(&mut self, ui: &mut Ui, rules: CareerRules<'_>, career: &Career, stage: &Stage<'_>) {
        let rect = widgets::allocate_row(ui, TOUCH_TARGET);
        let glyph = if self.is_timeline_unfolded { Glyph::Up } else { Glyph::Down };
        if Button::new(rules.terms().teams()).glyph(glyph).tone(dark::PLAIN).show_at(ui, rect).clicked() {
            self.is_timeline_unfolded = !self.is_timeline_unfolded;
        }
        if self.is_timeline_unfolded {
            widgets::card(ui, |ui| timeline::show(ui, rules, career, 0.0, stage.media));
        }
    }
}
