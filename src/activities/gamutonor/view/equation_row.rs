//! The equation that takes shape as the student picks a target and two tiles.

use egui::{Rect, StrokeKind, Ui};

use super::pieces::PieceSelection;
use crate::activities::gamutonor::rules::board::{Judgement, NumberBoard};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP};
use crate::ui::{Cut, FittedText};

/// The width of each term, as a multiple of the row's height.
const TERM_WIDTHS: [f32; 5] = [1.3, 0.8, 1.3, 0.8, 1.7];
const TERM_GAP: f32 = 2.0;

/// The terms of an equation, as they are written. Those that are `None` are not known yet.
#[derive(Clone)]
pub struct EquationRow {
    first_number: Option<String>,
    sign: Option<String>,
    second_number: Option<String>,
    /// An equals sign, which is crossed out if the equation proves false.
    relation: &'static str,
    target: Option<String>,
}

impl EquationRow {
    pub fn of_picked(board: &NumberBoard, picked: &PieceSelection) -> Self {
        let label_of = |tile: &usize| board.tiles[*tile].label();
        Self {
            first_number: picked.tiles.first().map(label_of),
            sign: None,
            second_number: picked.tiles.get(1).map(label_of),
            relation: "=",
            target: picked.target.map(|target| board.targets[target].number.to_string()),
        }
    }

    /// Completes a true equation with its sign and any hidden numbers, and marks a false one as unequal.
    pub fn judged(self, judgement: Judgement) -> Self {
        match judgement {
            Judgement::Solved(equation) | Judgement::DeadEnd(equation) => Self {
                first_number: Some(equation.numbers[0].to_string()),
                sign: Some(equation.operation.sign().to_string()),
                second_number: Some(equation.numbers[1].to_string()),
                ..self
            },
            Judgement::False => Self { relation: "≠", ..self },
        }
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect) {
        let terms = [
            self.first_number.as_deref(),
            self.sign.as_deref(),
            self.second_number.as_deref(),
            Some(self.relation),
            self.target.as_deref(),
        ];
        let height = rect.height();
        let widths = TERM_WIDTHS.map(|width| width * height);
        let total_width = widths.iter().sum::<f32>() + (terms.len() - 1) as f32 * TERM_GAP;
        let mut row = rect.at_most(total_width, height);
        let spoken = terms.map(|term| term.unwrap_or("_")).join(" ");
        describe::text(ui, row, "equation", &t!("equation", sum = spoken));

        for (index, (term, width)) in terms.into_iter().zip(widths).enumerate() {
            let cell = row.cut_left(width, TERM_GAP);
            // Numbers and signs alternate. A number always has a box, and a missing sign is a small circle.
            let is_number = index.is_multiple_of(2);
            if is_number {
                let fill = if term.is_some() { theme::WHITE } else { theme::SAND };
                let edge = if term.is_some() { theme::AMBER } else { theme::LINE };
                ui.painter().rect(cell, SMALL_GAP, fill, (2.0, edge), StrokeKind::Inside);
            } else if term.is_none() {
                ui.painter().circle_stroke(cell.center(), height * 0.2, (2.0, theme::LINE));
            }
            FittedText::new(term.unwrap_or_default(), Font::Numbers, theme::DISPLAY).paint(ui, cell.shrink(GAP / 8.0));
        }
    }
}
