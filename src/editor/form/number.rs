//! The control for a number: a box to type it in, between a minus and a plus button.

use egui::{Align2, Id, Ui, vec2};

use super::labels::icon_button_for;
use super::text_box::{remember_typed_text, text_being_typed};
use super::{Form, FormField};
use crate::base::{Lang, t};
use crate::model::{Control, FieldInput, ValueRef};
use crate::ui::Glyph;
use crate::ui::paint::text;
use crate::ui::theme::{self, CONTROL_HEIGHT};
use crate::ui::widgets::input;

/// The range of the buttons, for a field that declares none.
const DEFAULT_RANGE: (f64, f64) = (0.0, 1e6);
const MAX_TYPED_CHARS: usize = 12;
const BOX_WIDTH: f32 = 72.0;
const BOX_WIDTH_WITH_HINT: f32 = 116.0;

impl Form<'_> {
    pub(super) fn show_number(&mut self, ui: &mut Ui, field: &FormField<'_>) {
        let ValueRef::Number { value, whole, optional } = field.value else { return };
        let hint = field.spec.hint.map(|key| t!(key));
        let (min, max) = field.spec.range.unwrap_or(DEFAULT_RANGE);
        let step = match field.spec.control {
            Control::Stepper(step) => step,
            _ => 1.0,
        };
        let stepper = Stepper { name: &field.name, empty_hint: hint.as_deref(), min, max, step, is_whole: whole };

        // A number that is not optional stores "none" as zero, and the hint then says what that means.
        let is_zero_for_none = !optional && hint.is_some() && value == Some(0.0);
        let shown_value = if is_zero_for_none { None } else { value };
        let change = stepper.show(ui, Id::unique(&field.path), shown_value);
        if let Some(seconds) = value.filter(|_| field.spec.control == Control::VideoTime) {
            ui.label(theme::note(text::format_clock(seconds as u64)));
        }
        let new_value = match change {
            StepperChange::Unchanged => return,
            StepperChange::Set(number) => Some(number),
            StepperChange::Cleared if optional => None,
            StepperChange::Cleared => Some(0.0),
        };
        self.set_typed(field, FieldInput::Number(new_value));
    }
}

/// A number that is typed, or changed with two buttons. Only the buttons keep to the range.
pub(super) struct Stepper<'a> {
    pub name: &'a str,
    /// What an empty box means, when that is allowed. It lies one step below `min`.
    pub empty_hint: Option<&'a str>,
    pub min: f64,
    pub max: f64,
    pub step: f64,
    pub is_whole: bool,
}

/// What the teacher did to a [`Stepper`]'s number in this frame.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StepperChange {
    Unchanged,
    Cleared,
    Set(f64),
}

impl Stepper<'_> {
    pub fn show(&self, ui: &mut Ui, id: Id, value: Option<f64>) -> StepperChange {
        let mut change = StepperChange::Unchanged;
        if icon_button_for(Glyph::Minus, t!("less"), self.name).small().clicked(ui) {
            change = self.step_down(value);
        }

        // While it is being typed, "-" or "0," is not a number yet.
        let mut text = text_being_typed(ui, id).unwrap_or_else(|| value.map(format).unwrap_or_default());
        let width = if self.empty_hint.is_some() { BOX_WIDTH_WITH_HINT } else { BOX_WIDTH };
        let (_, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
        let hint = self.empty_hint.unwrap_or_default();
        let widget = input::single_line(&mut text, id, hint).align(Align2::CENTER_CENTER).char_limit(MAX_TYPED_CHARS);
        if ui.place(rect, widget).accessible_name(self.name).changed() {
            change = self.parse(&text);
        }
        remember_typed_text(ui, id, text);

        if icon_button_for(Glyph::Plus, t!("more"), self.name).small().clicked(ui) {
            change = self.step_up(value);
        }

        let change_to_same_value = value.map_or(StepperChange::Cleared, StepperChange::Set);
        if change == change_to_same_value { StepperChange::Unchanged } else { change }
    }

    fn step_down(&self, value: Option<f64>) -> StepperChange {
        let lower = value.map(|number| without_float_noise(number - self.step).min(self.max));
        match lower {
            Some(lower) if lower >= self.min => StepperChange::Set(lower),
            _ if self.empty_hint.is_some() => StepperChange::Cleared,
            _ => StepperChange::Set(self.min),
        }
    }

    fn step_up(&self, value: Option<f64>) -> StepperChange {
        let higher = match value {
            Some(number) => without_float_noise(number + self.step).clamp(self.min, self.max),
            None => self.min.max(self.step),
        };
        StepperChange::Set(higher)
    }

    /// Text that is no number changes nothing.
    fn parse(&self, text: &str) -> StepperChange {
        let text = text.trim();
        if text.is_empty() {
            return StepperChange::Cleared;
        }
        parse(text, self.is_whole).map_or(StepperChange::Unchanged, StepperChange::Set)
    }
}

/// Rounds to six decimals, so that a step from 0.2 gives 0.3 and not 0.30000000000000004.
fn without_float_noise(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

/// Reads a number with either decimal separator.
pub fn parse(text: &str, is_whole: bool) -> Option<f64> {
    let number = text.trim().replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite())?;
    Some(if is_whole { number.round() } else { number })
}

pub fn format(number: f64) -> String {
    let decimal_separator = if Lang::current() == Lang::Es { "," } else { "." };
    number.to_string().replace('.', decimal_separator)
}
