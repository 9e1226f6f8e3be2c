//! The card that shows the step a career is at. Each kind of step adds its methods to it in a file of its own.

use egui::Ui;

use super::widgets;
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Career, CareerStep};
use crate::base::t;
use crate::ui::interaction::keys;
use crate::ui::theme::SMALL_GAP;
use crate::ui::{Cut, Stage};

const MIN_PICTURE_SIDE: f32 = 64.0;
const MAX_PICTURE_SIDE: f32 = 200.0;

/// What the student does at a step.
#[derive(Clone, Copy)]
pub enum CareerAction {
    /// Takes the offer, the option or the tactic at this index. The index after the last offer means staying.
    Choose(usize),
    /// Goes on from a step that has nothing to choose.
    Continue,
    Retire,
}

/// All that is needed to draw a step for one frame.
pub struct StepPanel<'a> {
    pub rules: CareerRules<'a>,
    pub career: &'a Career,
    pub stage: &'a Stage<'a>,
    /// The height on the screen down to which the step should reach, if it has that much room.
    pub bottom: f32,
}

impl StepPanel<'_> {
    pub fn show(&self, ui: &mut Ui, is_confirming_retirement: &mut bool) -> Option<CareerAction> {
        match &self.career.step {
            CareerStep::AcademyOffers(clubs) => self.show_academy_offers(ui, clubs),
            CareerStep::TransferOffers { clubs, .. } => self.show_transfer_offers(ui, clubs),
            CareerStep::Decision(id) => match self.rules.event(id) {
                Some(event) => self.show_decision(ui, event),
                None => self.show_next_button(ui),
            },
            CareerStep::Outcome(outcome) => self.show_outcome(ui, outcome),
            CareerStep::SplitReport => self.show_split_report(ui, is_confirming_retirement),
            CareerStep::Bracket(bracket) => self.show_bracket(ui, bracket),
            CareerStep::Retired => None,
        }
    }

    /// The height between what has been laid out so far and the bottom of the step.
    pub fn spare_height(&self, ui: &Ui) -> f32 {
        (self.bottom - ui.cursor().top()).max(0.0)
    }

    /// Fills the spare height, but for `reserved`, with a picture if that is large enough for one.
    pub fn fill_with_picture(&self, ui: &mut Ui, emoji: &str, reserved: f32) {
        let height = self.spare_height(ui) - reserved - SMALL_GAP;
        if height <= 0.0 {
            return;
        }
        let rect = widgets::allocate_row(ui, height);
        if height >= MIN_PICTURE_SIDE {
            widgets::paint_emoji_on_disc(ui, rect.at_most(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE), emoji);
        }
    }

    pub fn show_next_button(&self, ui: &mut Ui) -> Option<CareerAction> {
        self.show_continue_button(ui, t!("next"))
    }

    pub fn show_continue_button(&self, ui: &mut Ui, label: String) -> Option<CareerAction> {
        let is_pressed = widgets::primary_button(ui, label, self.stage);
        if is_pressed { Some(CareerAction::Continue) } else { None }
    }

    /// The index of the choice whose number key was pressed.
    pub fn typed_choice(&self, ui: &Ui, choice_count: usize) -> Option<usize> {
        if !self.stage.is_live {
            return None;
        }
        keys::consume_digit(ui).filter(|index| *index < choice_count)
    }
}
