//! The bar under a board of blanks: the button that checks it, what the check found, and the way on.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::ending::BoardEnding;
use super::letter_keyboard;
use crate::base::t;
use crate::media::SoundEffect;
use crate::model::{Attempt, Verdict};
use crate::rules::blanks::{BlankBoard, BlankStatus, FillMethod};
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Stage, layout, motion};

const HEIGHT: f32 = 64.0;
const MAX_WIDTH: f32 = 900.0;
const NARROW_MESSAGE_HEIGHT: f32 = 38.0;

/// The bar of one board. Each new board needs a new one.
#[derive(Default)]
pub struct CheckBar {
    /// Time since the board appeared, or since it was last checked.
    age: Duration,
    ending: BoardEnding,
}

impl CheckBar {
    /// Takes the bar's room from the bottom of `area`.
    pub fn cut_room(area: &mut Rect, board: &BlankBoard) -> Rect {
        let height = match layout::is_narrow(*area) && !board.is_finished() {
            true if message(board).is_some() => TOUCH_TARGET + NARROW_MESSAGE_HEIGHT + 4.0,
            true => TOUCH_TARGET,
            false => HEIGHT,
        };
        area.cut_bottom(height, SMALL_GAP).at_most(MAX_WIDTH, f32::MAX)
    }

    /// Whether the finished board has been seen for long enough.
    pub fn is_over(&self) -> bool {
        self.ending.is_over()
    }

    /// Whether a check would be taken. A double click or a held key must not use up the tries.
    pub fn is_ready(&self) -> bool {
        self.age >= DOUBLE_CLICK_GUARD
    }

    /// `rect`, shaken or swollen if its blank has just been judged.
    pub fn animate(&self, ui: &Ui, rect: Rect, status: BlankStatus) -> Rect {
        match status {
            BlankStatus::Wrong => rect.translate(vec2(motion::shake(ui.ctx(), self.age), 0.0)),
            BlankStatus::Right => rect.expand(3.0 * motion::pulse(ui.ctx(), self.age)),
            BlankStatus::Unchecked | BlankStatus::Revealed => rect,
        }
    }

    /// Sounds and reports the attempts of one check.
    pub fn report(&mut self, attempts: Vec<Attempt>, stage: &mut Stage<'_>) {
        if attempts.is_empty() {
            return;
        }
        let is_right = attempts.iter().all(|attempt| attempt.verdict == Verdict::Right);
        stage.speaker.play_effect(if is_right { SoundEffect::Right } else { SoundEffect::Wrong });
        stage.report(attempts);
        self.age = Duration::ZERO;
    }

    /// Returns whether the student asked for a check. `explanation` is shown once the board is finished.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        board: &BlankBoard,
        explanation: &str,
        stage: &Stage<'_>,
    ) -> bool {
        self.age += stage.elapsed;
        if board.is_finished() {
            self.ending.show(ui, &mut rect, ending_notice(board, explanation.trim()), stage);
            return false;
        }
        let label = t!("check-left", count = board.checks_left());
        let button = Button::new(label).accessible_name(t!("check")).primary().enabled(board.can_check());
        let has_keyboard = matches!(board.method(), FillMethod::Type(_)) && stage.is_live;
        let buttons_width = button.size(ui).x + if has_keyboard { TOUCH_TARGET + SMALL_GAP } else { 0.0 };
        if let Some(message) = message(board) {
            let message_rect = if layout::is_narrow(rect) {
                rect.cut_top(NARROW_MESSAGE_HEIGHT, 4.0)
            } else {
                rect.cut_left(rect.width() - buttons_width - SMALL_GAP, SMALL_GAP).at_most(f32::MAX, 56.0)
            };
            tile::framed(ui, message_rect, Tone::WRONG);
            FittedText::new(&message, Font::Bold, theme::LARGE).label(ui, message_rect.shrink2(vec2(10.0, 2.0)));
        }
        let mut buttons = rect.at_most(buttons_width, TOUCH_TARGET);
        let is_pressed = button.show_at_left(ui, &mut buttons).clicked();
        if has_keyboard {
            letter_keyboard::show_switch(ui, &mut buttons, stage);
        }
        let is_full = board.next_to_fill(None).is_none();
        (is_pressed || (is_full && stage.pressed_continue(ui))) && self.is_ready()
    }
}

fn message(board: &BlankBoard) -> Option<String> {
    let count = Some(board.count_with(BlankStatus::Wrong)).filter(|count| *count > 0)?;
    Some(format!("{} {}", t!("blanks-wrong", count = count), board.advice().unwrap_or_default()).trim().to_owned())
}

fn ending_notice(board: &BlankBoard, explanation: &str) -> Option<String> {
    let verdict = match board.count_with(BlankStatus::Revealed) {
        0 if explanation.is_empty() => return None,
        0 => t!("feedback-right"),
        _ if board.clock().is_out() => t!("blanks-time-is-up"),
        _ => t!("blanks-shown"),
    };
    Some(format!("{verdict} {explanation}").trim_end().to_owned())
}
