//! How a split went, and the choice to retire after it.

use egui::Ui;

use super::step_panel::{CareerAction, StepPanel};
use super::{career_text, widgets};
use crate::activities::legend::rules::career::PlayedSplit;
use crate::base::t;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone, dark};
use crate::ui::{Button, Cut};

impl StepPanel<'_> {
    pub fn show_split_report(&self, ui: &mut Ui, is_confirming_retirement: &mut bool) -> Option<CareerAction> {
        let terms = self.rules.terms();
        let played = self.career.played_splits.last().cloned().unwrap_or_default();
        widgets::title(ui, &t!("split-report", split = terms.numbered_split(self.career.split)));
        widgets::figures(ui, &career_text::total_figures(terms, played.totals));
        for line in self.achievements(&played) {
            widgets::paragraph(ui, &line, Font::Bold, 18.0, dark::GOLD);
        }
        self.show_missed_competitions(ui);

        if *is_confirming_retirement {
            widgets::paragraph(ui, &t!("retire-detail"), Font::Bold, theme::BODY, dark::GOLD);
        }
        let picture = if played.has_title() {
            "🏆"
        } else if played.went_well() {
            "💪"
        } else {
            "🌧️"
        };
        self.fill_with_picture(ui, picture, TOUCH_TARGET);
        if self.rules.may_retire(self.career) {
            self.show_retirement_buttons(ui, is_confirming_retirement)
        } else {
            self.show_next_button(ui)
        }
    }

    /// A line for each honour of the split, for a promotion, and for a call-up.
    fn achievements(&self, played: &PlayedSplit) -> Vec<String> {
        let terms = self.rules.terms();
        let mut lines: Vec<_> = played.honours.iter().map(|honour| career_text::honour_label(terms, honour)).collect();
        if let Some(club) = &played.promoted_to {
            lines.push(format!("🚀 {}: {}", terms.promotion(), club.name));
        }
        if played.selection_totals.is_some() {
            let home = self.rules.region(&self.career.character.home_region);
            lines.push(format!("📣 {}: {}", terms.selection(), home.name));
        }
        lines
    }

    /// Says what the player would have needed for each competition of this split that they do not attend.
    fn show_missed_competitions(&self, ui: &mut Ui) {
        let terms = self.rules.terms();
        for competition in self.rules.legend.competitions_at(self.career.split) {
            if !self.rules.attends(self.career, competition) {
                let name = &competition.name;
                let reason = if self.career.club.is_first_division {
                    t!("contest-missed-selection", name = name)
                } else {
                    t!("contest-missed", name = name, division = terms.first_division())
                };
                widgets::paragraph(ui, &reason, Font::Text, theme::BODY, dark::MUTED);
            }
        }
    }

    /// Retiring takes a click on the left button and then one on the right, so a double click cannot do it.
    fn show_retirement_buttons(&self, ui: &mut Ui, is_confirming: &mut bool) -> Option<CareerAction> {
        let retire_label = self.rules.terms().retire();
        let was_confirming = *is_confirming;
        let (left_button, right_button) = if was_confirming {
            (Button::new(t!("cancel")), Button::new(retire_label).tone(Tone::RED))
        } else {
            (Button::new(retire_label), Button::new(t!("next")).tone(dark::ACCENT))
        };
        let mut right_rect = widgets::allocate_row(ui, TOUCH_TARGET);
        let left_rect = right_rect.cut_left(right_rect.width() * 0.4, SMALL_GAP);
        if left_button.tone(dark::PLAIN).shrink_to_fit(ui, left_rect).show_at(ui, left_rect).clicked() {
            *is_confirming = !was_confirming;
        }
        let clicked_right = right_button.show_at(ui, right_rect).clicked();
        if was_confirming {
            // Enter never confirms, since it is what takes the student through every other step.
            return if clicked_right { Some(CareerAction::Retire) } else { None };
        }
        if clicked_right || self.stage.pressed_continue(ui) { Some(CareerAction::Continue) } else { None }
    }
}
