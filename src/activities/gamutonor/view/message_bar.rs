//! The bar between the targets and the strip, with the equation and a line of instruction or feedback.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::equation_row::EquationRow;
use crate::activities::gamutonor::rules::session::{BoardSession, PENALTY_POINTS, PENALTY_TIME};
use crate::ui::theme::{self, Font, GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, layout, motion};

const EQUATION_WIDTH: f32 = 330.0;

/// What the student is told about a move or a guess, or the words of a hint.
pub struct MoveFeedback {
    pub text: String,
    pub tone: Tone,
}

impl MoveFeedback {
    pub fn right(text: String) -> Self {
        Self { text, tone: Tone::RIGHT }
    }

    pub fn neutral(text: String) -> Self {
        Self { text, tone: Tone::SELECTED }
    }

    /// Follows `text` with what the mistake cost.
    pub fn wrong(text: &str, session: &BoardSession) -> Self {
        let penalty = if !session.is_scored() {
            String::new()
        } else if session.time_left.is_some() {
            format!("−{PENALTY_POINTS}, −{} s", PENALTY_TIME.as_secs())
        } else {
            format!("−{PENALTY_POINTS}")
        };
        Self { text: format!("{text} {penalty}"), tone: Tone::WRONG }
    }
}

/// What the bar says in one frame.
pub struct MessageBar<'a> {
    /// Takes the place of the equation.
    pub headline: Option<&'a str>,
    pub equation: &'a EquationRow,
    pub message: &'a str,
    pub tone: Tone,
    /// The bar shakes for a moment after a mistake.
    pub time_since_move: Duration,
}

impl MessageBar<'_> {
    pub fn show(&self, ui: &mut Ui, mut rect: Rect) {
        if self.tone == Tone::WRONG {
            let shake = motion::shake(ui.ctx(), self.time_since_move);
            rect = rect.translate(vec2(shake, 0.0));
        }
        tile::framed(ui, rect, self.tone);

        let is_narrow = layout::is_narrow(rect);
        let mut inner = rect.shrink2(vec2(10.0, 5.0));
        let equation_rect = if is_narrow {
            inner.cut_top(34.0, 1.0)
        } else {
            inner.cut_left(EQUATION_WIDTH, GAP).at_most(EQUATION_WIDTH, 52.0)
        };
        match self.headline {
            Some(headline) => FittedText::new(headline, Font::Numbers, 34.0).label(ui, equation_rect),
            None => self.equation.show(ui, equation_rect),
        }

        let message = if is_narrow {
            FittedText::new(self.message, Font::Bold, theme::BODY)
        } else {
            FittedText::new(self.message, Font::Bold, theme::LARGE).align_left()
        };
        message.label(ui, inner);
    }
}
