//! The bar under a question: its buttons while it is open, and how it went once it is answered.

use egui::{Rect, Ui, vec2};

use crate::base::t;
use crate::formula;
use crate::model::question::AnswerStyle;
use crate::model::{Attempt, Verdict};
use crate::rules::asked_question::{AskedQuestion, QuestionAction};
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, Stage, layout};

/// The height that [`show_footer`] needs at the bottom of `area`.
pub fn footer_height(area: Rect, asked: &AskedQuestion) -> f32 {
    if !layout::is_narrow(area) {
        return (area.height() * 0.15).clamp(72.0, 100.0);
    }
    // A narrow screen has no room to spare, so the footer grows only when it has something to say.
    match &asked.result {
        Some(result) if !result.explanation.is_empty() => 132.0,
        Some(_) if asked.question.style == AnswerStyle::Typed => 96.0,
        _ => TOUCH_TARGET + SMALL_GAP,
    }
}

/// Shows how the answer went or, until there is one, the question's buttons.
pub fn show_footer(
    ui: &mut Ui,
    rect: Rect,
    asked: &AskedQuestion,
    may_skip: bool,
    stage: &Stage<'_>,
) -> Option<QuestionAction> {
    match &asked.result {
        Some(result) => show_feedback(ui, rect, result, asked.question.style, stage),
        None => show_buttons(ui, rect, asked, may_skip, stage),
    }
}

fn show_buttons(
    ui: &mut Ui,
    mut rect: Rect,
    asked: &AskedQuestion,
    may_skip: bool,
    stage: &Stage<'_>,
) -> Option<QuestionAction> {
    let mut action = None;
    if may_skip && Button::new(t!("skip")).show_at_left(ui, &mut rect).clicked() {
        action = Some(QuestionAction::Skip);
    }
    if asked.question.needs_all_right_options() {
        let confirm = Button::new(t!("check")).primary().enabled(asked.picked.contains(&true));
        if confirm.show_at_right(ui, &mut rect).clicked() || stage.pressed_continue(ui) {
            action = Some(QuestionAction::Confirm);
        }
        let hint_rect = rect.at_most(360.0, TOUCH_TARGET);
        tile::sheet(ui, hint_rect, theme::PARCHMENT);
        FittedText::new(&t!("pick-all"), Font::Bold, 18.0).label(ui, hint_rect.shrink(4.0));
    }
    action
}

fn show_feedback(
    ui: &mut Ui,
    rect: Rect,
    result: &Attempt,
    style: AnswerStyle,
    stage: &Stage<'_>,
) -> Option<QuestionAction> {
    let is_right = result.verdict == Verdict::Right;
    let is_narrow = layout::is_narrow(rect);
    let tone = if is_right { Tone::RIGHT } else { Tone::WRONG };
    tile::sheet(ui, rect, tone.fill);

    let side_margin = if is_narrow { 10.0 } else { GAP };
    let mut inner = rect.shrink2(vec2(side_margin, 4.0));
    let next = Button::new(t!("next")).glyph(Glyph::Forward).compact(is_narrow).primary().show_at_right(ui, &mut inner);
    if !is_narrow {
        let mark_rect = inner.cut_left(44.0, GAP);
        glyph::verdict(ui.painter(), mark_rect.center(), 22.0, is_right);
    }

    let headline_share = if result.explanation.is_empty() { 1.0 } else { 0.38 };
    let headline_rect = inner.cut_top(inner.height() * headline_share, 0.0);
    FittedText::new(&headline(result, style), Font::Bold, theme::LARGE).align_left().label(ui, headline_rect);
    FittedText::new(&result.explanation, Font::Text, 18.0).align_left().label(ui, inner);

    if next.clicked() || stage.pressed_continue(ui) { Some(QuestionAction::Next) } else { None }
}

fn headline(result: &Attempt, style: AnswerStyle) -> String {
    if result.verdict == Verdict::Right {
        return t!("feedback-right");
    }
    let verdict = if result.given.is_empty() { t!("feedback-none") } else { t!("feedback-wrong") };
    // Right options are marked where they stand, but a typed answer has to be spelled out.
    if style != AnswerStyle::Typed {
        return verdict;
    }
    let answers: Vec<String> =
        result.expected.iter().map(|key| formula::typeset_if_number(&key.words()).into()).collect();
    let right_answer = t!("feedback-answer", answer = answers.join(", "));
    format!("{verdict} {right_answer}")
}
