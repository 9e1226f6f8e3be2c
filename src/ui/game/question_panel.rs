//! A question on the screen: its prompt, over its options or its text box.

use std::time::Duration;

use egui::{Align2, Rect, Ui, vec2};

pub use super::question_footer::{footer_height, show_footer};
use super::question_options::{self, has_picture_options};
use crate::base::t;
use crate::model::question::AnswerStyle;
use crate::model::{Question, Verdict};
use crate::rules::asked_question::{AskedQuestion, QuestionAction};
use crate::ui::interaction::keys;
use crate::ui::paint::{face, glyph, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Button, Cut, FittedText, Glyph, Stage, layout};

const MAX_TYPED_CHARS: usize = 300;

/// The widget for one asked question. Each new question needs a new one.
#[derive(Default)]
pub struct QuestionPanel {
    /// What is in the text box.
    typed: String,
    /// Time since the question appeared, or since it was answered. The panel's owner keeps it up to date.
    pub age: Duration,
}

impl QuestionPanel {
    /// Shows the prompt on a sheet of `prompt_tone`, and the options or the text box under it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        asked: &AskedQuestion,
        prompt_tone: Tone,
        stage: &Stage<'_>,
    ) -> Option<QuestionAction> {
        let prompt_rect = area.cut_top(area.height() * prompt_share(asked), GAP);
        show_prompt(ui, prompt_rect, asked, prompt_tone, stage);
        match asked.question.style {
            AnswerStyle::Options => self.show_options(ui, area, asked, stage),
            AnswerStyle::Typed => self.show_typed_answer(ui, area, asked, stage),
        }
    }

    /// Shows only the options, for a game that draws the prompt itself.
    pub fn show_options(
        &self,
        ui: &mut Ui,
        area: Rect,
        asked: &AskedQuestion,
        stage: &Stage<'_>,
    ) -> Option<QuestionAction> {
        question_options::show(ui, area, asked, self.age, stage).map(QuestionAction::Pick)
    }

    fn show_typed_answer(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        asked: &AskedQuestion,
        stage: &Stage<'_>,
    ) -> Option<QuestionAction> {
        let mut row = area.at_most(620.0, 64.0);
        if let Some(result) = &asked.result {
            self.show_judged_text(ui, row, result.verdict);
            return None;
        }
        let button = Button::new(t!("answer")).glyph(Glyph::Check).compact(layout::is_narrow(area)).primary();
        let button_rect = row.cut_right(button.size(ui).x.max(64.0), SMALL_GAP);
        let text_box = input::large_single_line(&mut self.typed, ui.make_persistent_id("typed"), &t!("type-answer"))
            .char_limit(MAX_TYPED_CHARS)
            .align(Align2::LEFT_CENTER);
        let response = ui.place(row, text_box).accessible_name(t!("type-answer"));
        let pressed_enter = input::submitted(ui, &response);
        let pressed_button = button.show_at(ui, button_rect).clicked();
        if stage.is_live && keys::is_screen_uncovered(ui) {
            input::focus_by_default(ui, &response);
        }
        if pressed_enter || pressed_button { Some(QuestionAction::Type(self.typed.clone())) } else { None }
    }

    /// Shows what was typed in place of the text box, marked as right or wrong.
    fn show_judged_text(&self, ui: &mut Ui, row: Rect, verdict: Verdict) {
        let is_right = verdict == Verdict::Right;
        let tone = if is_right { Tone::RIGHT } else { Tone::WRONG };
        let surface = tile::paint(ui, row, tone, false);
        glyph::verdict(ui.painter(), surface.left_center() + vec2(28.0, 0.0), 16.0, is_right);
        FittedText::new(&self.typed, Font::Bold, theme::HEADING).label(ui, surface.shrink2(vec2(52.0, 4.0)));
    }
}

/// The share of the panel's height that the prompt takes. A picture in it asks for more, and so do bulky options.
fn prompt_share(asked: &AskedQuestion) -> f32 {
    if asked.question.style == AnswerStyle::Typed {
        return 0.62;
    }
    let has_bulky_options = has_picture_options(asked) || asked.options.len() > 4;
    if asked.question.picture.is_some() {
        if has_bulky_options { 0.4 } else { 0.5 }
    } else if has_bulky_options {
        0.28
    } else {
        0.4
    }
}

fn show_prompt(ui: &mut Ui, rect: Rect, asked: &AskedQuestion, tone: Tone, stage: &Stage<'_>) {
    let question = &asked.question;
    let is_narrow = layout::is_narrow(rect);
    tile::framed(ui, rect, tone);
    let mut inner = rect.shrink(if is_narrow { 10.0 } else { GAP });
    show_sound_button(ui, &mut inner, asked, stage);

    if let Some(picture) = &question.picture {
        let picture_rect = if question.text.trim().is_empty() {
            inner
        } else if is_narrow {
            inner.cut_top(inner.height() * 0.58, 4.0)
        } else {
            let width = (inner.height() * 1.4).min(inner.width() * 0.42);
            inner.cut_left(width, GAP)
        };
        face::described_picture(ui, picture_rect, picture, stage.media);
    }

    let prompt_text = if face::is_arithmetic(&question.text) {
        FittedText::new(&question.text, Font::Numbers, one_line_size(ui, question, inner.width()))
    } else {
        let size = if is_narrow { 24.0 } else { theme::DISPLAY };
        FittedText::new(&question.text, Font::Bold, size)
    };
    prompt_text.color(tone.ink).label(ui, inner);
}

/// Cuts a button from `rect` that plays the question's sound or, without one, reads the question aloud.
fn show_sound_button(ui: &mut Ui, rect: &mut Rect, asked: &AskedQuestion, stage: &Stage<'_>) {
    let question = &asked.question;
    if let Some(sound) = &question.sound {
        let is_whole_prompt = question.prompt().is_blank();
        let button_rect = if is_whole_prompt {
            rect.at_most(96.0, 96.0)
        } else {
            rect.cut_right(56.0, SMALL_GAP).at_most(56.0, 56.0)
        };
        stage.listen_button(ui, button_rect, sound);
    } else if !face::is_arithmetic(&question.text) {
        stage.voice_button(ui, rect, None, &spoken_text(asked));
    }
}

/// The question and then each option, with full stops between them so that the voice pauses.
fn spoken_text(asked: &AskedQuestion) -> String {
    let mut sentences = vec![asked.question.text.trim().to_owned()];
    for (position, option) in asked.options.iter().enumerate() {
        if let Some(labels) = asked.labels {
            sentences.push(labels.label(position).to_uppercase());
        }
        sentences.push(option.text.trim().to_owned());
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(".\n")
}

/// The size at which a sum fills `width`. It can be read at a glance only when it is on one line.
fn one_line_size(ui: &Ui, question: &Question, width: f32) -> f32 {
    let width_at_body_size = text::width(ui, &question.text, Font::Numbers, theme::BODY) * 1.05;
    (width * theme::BODY / width_at_body_size).clamp(24.0, 96.0)
}
