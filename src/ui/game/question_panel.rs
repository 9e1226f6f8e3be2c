//! A question on the screen: its prompt, over its options or its text box.

use std::time::Duration;

use egui::{Align2, Rect, Ui, vec2};

use super::letter_keyboard::{self, LetterKeyboard};
use super::maths_keypad;
pub use super::question_footer::{footer_height, show_footer};
use super::question_options::{self, has_picture_options};
use crate::base::t;
use crate::formula::{self, from_typed};
use crate::media::picture::STRIP_ASPECT;
use crate::model::question::AnswerStyle;
use crate::model::{Picture, Question, Verdict};
use crate::rules::asked_question::{AskedQuestion, QuestionAction};
use crate::ui::dialogs::picture_viewer;
use crate::ui::interaction::keys;
use crate::ui::paint::{face, glyph, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Button, Cut, FittedText, Glyph, Stage, layout, motion};

const MAX_TYPED_CHARS: usize = 300;
const MAX_ANSWER_WIDTH: f32 = 620.0;
const ANSWER_HEIGHT: f32 = 64.0;
/// The height of the answer's row when it may show a fraction.
const NUMBER_ANSWER_HEIGHT: f32 = 72.0;
/// A prompt with a formula that is no longer than this is a sum to be read at a glance.
const MAX_SHORT_FORMULA_CHARS: usize = 24;
/// A longer prompt, such as a word problem or one with a matrix, would be too small to read in the usual room.
const MAX_SHORT_PROMPT_CHARS: usize = 180;

/// The widget for one asked question. Each new question needs a new one.
#[derive(Default)]
pub struct QuestionPanel {
    /// What is in the text box.
    typed: String,
    /// It is made when the student first opens it.
    keyboard: Option<LetterKeyboard>,
    /// Time since the question appeared, or since it was answered. The panel's owner keeps it up to date.
    pub age: Duration,
}

impl QuestionPanel {
    /// Shows the prompt on a sheet of `prompt_tone`, and the options or the text box under it.
    ///
    /// A new question fades in, and with it whatever `ui` shows afterwards.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        asked: &AskedQuestion,
        prompt_tone: Tone,
        stage: &Stage<'_>,
    ) -> Option<QuestionAction> {
        self.show_keyboard(ui, &mut area, asked, stage);
        let prompt_height = if asked.question.expects_number() {
            area.height() - maths_keypad::height(area) - NUMBER_ANSWER_HEIGHT - GAP - SMALL_GAP
        } else if asked.question.style == AnswerStyle::Typed {
            (area.height() * prompt_share(asked)).min(area.height() - ANSWER_HEIGHT - GAP)
        } else {
            area.height() * prompt_share(asked)
        };
        let prompt_rect = area.cut_top(prompt_height.max(0.0), GAP);
        // The sheet stays from one question to the next. Fading so large an area is costly without a GPU.
        tile::framed(ui, prompt_rect, prompt_tone);
        if !asked.is_answered() && stage.is_live {
            ui.multiply_opacity(motion::ease_out(ui.ctx(), self.age));
        }
        fill_prompt_sheet(ui, prompt_rect, asked, prompt_tone, stage);
        match asked.question.style {
            AnswerStyle::Options => self.show_options(ui, area, asked, stage),
            AnswerStyle::Typed => self.show_typed_answer(ui, area, asked, stage),
        }
    }

    /// Shows only the answer that was given, in one row, for a game that explains it in the rest of the room.
    pub fn show_given_answer(&self, ui: &mut Ui, row: Rect, asked: &AskedQuestion, stage: &Stage<'_>) {
        match (&asked.result, asked.question.style) {
            (Some(result), AnswerStyle::Typed) => {
                self.show_judged_text(ui, row.at_most(MAX_ANSWER_WIDTH, f32::MAX), result.verdict);
            }
            _ => {
                self.show_options(ui, row, asked, stage);
            }
        }
    }

    /// Shows the keyboard at the bottom of `area`, if a word is to be typed and the student wants it.
    fn show_keyboard(&mut self, ui: &mut Ui, area: &mut Rect, asked: &AskedQuestion, stage: &Stage<'_>) {
        let takes_letters = asked.question.style == AnswerStyle::Typed && !asked.question.expects_number();
        if !takes_letters || asked.is_answered() || !letter_keyboard::is_open(ui, stage) {
            return;
        }
        let keyboard =
            self.keyboard.get_or_insert_with(|| LetterKeyboard::of_text(stage.language, asked.question.answers.iter()));
        let rect = area.cut_bottom(keyboard.height(area.width()), SMALL_GAP);
        if let Some(press) = keyboard.show(ui, rect) {
            press.apply(&mut self.typed);
            input::move_cursor_to_end(ui.ctx(), ui.make_persistent_id("typed"), &self.typed);
        }
    }

    fn show_options(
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
        let mut area = area.at_most(MAX_ANSWER_WIDTH, f32::MAX);
        let expects_number = asked.question.expects_number();
        let mut row = if expects_number {
            area.cut_top(NUMBER_ANSWER_HEIGHT, SMALL_GAP)
        } else {
            area.at_most(f32::MAX, ANSWER_HEIGHT)
        };
        if let Some(result) = &asked.result {
            self.show_judged_text(ui, row, result.verdict);
            return None;
        }
        let is_narrow = row.width() < MAX_ANSWER_WIDTH;
        let button = Button::new(t!("answer")).glyph(Glyph::Check).compact(is_narrow).primary();
        let button_rect = row.cut_right(button.size(ui).x.max(64.0), SMALL_GAP);
        let mut switch_room =
            if expects_number || !stage.is_live { None } else { Some(row.cut_right(theme::TOUCH_TARGET, SMALL_GAP)) };
        self.show_typeset_answer(ui, &mut row, asked);
        let text_box = input::large_single_line(&mut self.typed, ui.make_persistent_id("typed"), &t!("type-answer"))
            .char_limit(MAX_TYPED_CHARS)
            .align(Align2::LEFT_CENTER);
        let response = ui.place(row, text_box).accessible_name(t!("type-answer"));
        let pressed_enter = input::submitted(ui, &response);
        let pressed_button = button.show_at(ui, button_rect).clicked();
        if let Some(room) = &mut switch_room {
            letter_keyboard::show_switch(ui, room, stage);
        }
        if expects_number && let Some(key) = maths_keypad::show(ui, area) {
            key.apply(&mut self.typed);
            input::move_cursor_to_end(ui.ctx(), response.id, &self.typed);
        }
        if stage.is_live && keys::is_screen_uncovered(ui) {
            input::focus_by_default(ui, &response);
        }
        if pressed_enter || pressed_button { Some(QuestionAction::Type(self.typed.clone())) } else { None }
    }

    /// Cuts room from the right of `row` to show a fraction, a power or a formula as it is being typed.
    fn show_typeset_answer(&self, ui: &mut Ui, row: &mut Rect, asked: &AskedQuestion) {
        let key_has_formula = asked.question.answers.iter().any(|key| formula::needs_typesetting(key));
        let typed = self.typed.trim();
        let typeset = if key_has_formula && !asked.question.expects_number() && !typed.is_empty() {
            formula::delimit(&from_typed::to_latex(typed))
        } else {
            formula::typeset_if_number(typed).into_owned()
        };
        if formula::has_formula(&typeset) && formula::first_problem(&typeset).is_none() {
            let sheet = row.cut_right(row.width() * 0.42, SMALL_GAP);
            tile::sheet(ui, sheet, theme::PARCHMENT);
            FittedText::new(&typeset, Font::Bold, theme::HEADING).label(ui, sheet.shrink(3.0));
        }
    }

    /// Shows what was typed in place of the text box, marked as right or wrong.
    fn show_judged_text(&self, ui: &mut Ui, row: Rect, verdict: Verdict) {
        let is_right = verdict == Verdict::Right;
        let tone = if is_right { Tone::RIGHT } else { Tone::WRONG };
        let surface = tile::paint(ui, row, tone, false);
        glyph::verdict(ui.painter(), surface.left_center() + vec2(28.0, 0.0), 16.0, is_right);
        let typeset = formula::typeset_if_number(self.typed.trim());
        FittedText::new(&typeset, Font::Bold, theme::HEADING).label(ui, surface.shrink2(vec2(52.0, 2.0)));
    }
}

/// The share of the panel's height that the prompt takes. A long text or a picture asks for more, and so do bulky
/// options.
fn prompt_share(asked: &AskedQuestion) -> f32 {
    if asked.question.style == AnswerStyle::Typed {
        return 0.62;
    }
    let has_bulky_options = has_picture_options(asked) || asked.options.len() > 4;
    let is_long = formula::shown_length(&asked.question.text) > MAX_SHORT_PROMPT_CHARS;
    if is_long {
        if has_bulky_options { 0.45 } else { 0.58 }
    } else if asked.question.pictures().next().is_some() {
        if has_bulky_options { 0.4 } else { 0.5 }
    } else if has_bulky_options {
        0.28
    } else {
        0.4
    }
}

pub fn show_prompt(ui: &mut Ui, rect: Rect, asked: &AskedQuestion, tone: Tone, stage: &Stage<'_>) {
    tile::framed(ui, rect, tone);
    fill_prompt_sheet(ui, rect, asked, tone, stage);
}

fn fill_prompt_sheet(ui: &mut Ui, rect: Rect, asked: &AskedQuestion, tone: Tone, stage: &Stage<'_>) {
    let question = &asked.question;
    let is_narrow = layout::is_narrow(rect);
    let mut inner = rect.shrink(if is_narrow { 10.0 } else { GAP });
    show_sound_button(ui, &mut inner, asked, stage);

    show_pictures(ui, &mut inner, asked, is_narrow, stage);

    let prompt_text = if face::is_arithmetic(&question.text) {
        FittedText::new(&question.text, Font::Numbers, one_line_size(ui, question, inner.width()))
    } else if formula::has_formula(&question.text) && formula::shown_length(&question.text) <= MAX_SHORT_FORMULA_CHARS {
        FittedText::new(&question.text, Font::Bold, if is_narrow { theme::DISPLAY } else { 56.0 })
    } else {
        let size = if is_narrow { 24.0 } else { theme::DISPLAY };
        FittedText::new(&question.text, Font::Bold, size)
    };
    prompt_text.color(tone.ink).label(ui, inner);
}

/// Cuts room from `rect` for the question's pictures, which open large together with those of its options.
fn show_pictures(ui: &mut Ui, rect: &mut Rect, asked: &AskedQuestion, is_narrow: bool, stage: &Stage<'_>) {
    let mut pictures: Vec<Picture> = asked.question.pictures().cloned().collect();
    let count = pictures.len();
    pictures.extend(asked.options.iter().filter_map(|option| option.picture.clone()));
    if count == 0 {
        if !pictures.is_empty() && Button::icon(Glyph::ZoomIn, t!("enlarge-pictures")).show_at_left(ui, rect).clicked()
        {
            picture_viewer::open(ui.ctx(), pictures, 0);
        }
        return;
    }
    let is_strip = face::aspect(ui, &pictures[0], stage.media).is_some_and(|aspect| aspect >= STRIP_ASPECT);
    let mut row = if asked.question.text.trim().is_empty() {
        *rect
    } else if is_narrow || is_strip || count > 2 {
        rect.cut_top(rect.height() * 0.58, 4.0)
    } else {
        let max_share = if count == 1 { 0.42 } else { 0.58 };
        rect.cut_left((rect.height() * 1.4 * count as f32).min(rect.width() * max_share), GAP)
    };
    let width = (row.width() + SMALL_GAP) / count as f32 - SMALL_GAP;
    for index in 0..count {
        picture_viewer::show_enlargeable(ui, row.cut_left(width, SMALL_GAP), &pictures, index, stage.media);
    }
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
