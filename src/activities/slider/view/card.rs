//! Lays one slide out on its card: its sound button, its picture and its texts.

use egui::{Rect, Ui};

use crate::activities::slider::content::Slide;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, Stage, layout};

/// The size of a number or a letter that is what the slide is about.
const SYMBOL_SIZE: f32 = 128.0;

/// What a slide has to read. Any of the three may be empty.
struct SlideTexts<'a> {
    number: String,
    title: &'a str,
    body: String,
}

/// One of the texts that are stacked on a card.
struct StackedText<'a> {
    text: FittedText<'a>,
    /// Its claim on the height, relative to that of the others.
    weight: f32,
}

pub fn show_slide(ui: &mut Ui, card: Rect, slide: &Slide, stage: &Stage<'_>) {
    let fill = if slide.is_introduction() { Tone::SELECTED.fill } else { theme::PARCHMENT };
    tile::sheet(ui, card, fill);
    let is_narrow = layout::is_narrow(card);
    let mut inner = card.shrink(if is_narrow { GAP } else { 2.0 * GAP });
    let texts = SlideTexts { number: slide.shown_number(), title: slide.title.trim(), body: slide.shown_text() };

    show_sound_button(ui, &mut inner, slide, &texts, stage);
    if let Some(picture) = slide.shown_picture() {
        let picture_rect = cut_picture_rect(&mut inner, &texts);
        face::described_picture(ui, picture_rect, picture, stage.media);
    }
    show_stack(ui, inner, &texts.styled(slide, is_narrow));
}

impl SlideTexts<'_> {
    fn is_empty(&self) -> bool {
        self.number.is_empty() && self.title.is_empty() && self.body.is_empty()
    }

    /// The texts that are not empty, from top to bottom.
    fn styled(&self, slide: &Slide, is_narrow: bool) -> Vec<StackedText<'_>> {
        let mut stack = Vec::new();
        if !self.number.is_empty() {
            let text = FittedText::new(&self.number, Font::Numbers, SYMBOL_SIZE).color(Tone::PURPLE.fill);
            stack.push(StackedText { text, weight: 1.4 });
        }
        if !self.title.is_empty() {
            let font = if slide.is_introduction() { Font::Title } else { Font::Bold };
            let is_symbol = self.title.chars().count() <= 2;
            let size = if is_symbol {
                SYMBOL_SIZE
            } else if is_narrow {
                34.0
            } else {
                48.0
            };
            stack.push(StackedText { text: FittedText::new(self.title, font, size), weight: 1.0 });
        }
        if !self.body.is_empty() {
            let size = if is_narrow { 20.0 } else { theme::HEADING };
            let weight = 1.0 + self.body.len() as f32 / 80.0;
            stack.push(StackedText { text: FittedText::new(&self.body, Font::Text, size), weight });
        }
        stack
    }
}

/// Cuts a button from `area` that plays the slide's sound or, without one, reads the slide aloud.
fn show_sound_button(ui: &mut Ui, area: &mut Rect, slide: &Slide, texts: &SlideTexts<'_>, stage: &Stage<'_>) {
    if let Some(sound) = &slide.sound {
        let is_whole_slide = texts.is_empty() && slide.shown_picture().is_none();
        let rect = if is_whole_slide {
            area.at_most(96.0, 96.0)
        } else {
            area.cut_bottom(TOUCH_TARGET, SMALL_GAP).at_most(96.0, TOUCH_TARGET)
        };
        stage.listen_button(ui, rect, sound);
    } else if !texts.is_empty() && stage.speaker.may_have_voice() {
        let sentences = format!("{}.\n{}.\n{}", slide.number_text(), slide.title, texts.body);
        let mut row = area.cut_bottom(TOUCH_TARGET, 0.0);
        stage.voice_button(ui, &mut row, None, sentences.trim_start_matches(['.', '\n']));
    }
}

/// The less there is to read, the more of `area` the picture takes.
fn cut_picture_rect(area: &mut Rect, texts: &SlideTexts<'_>) -> Rect {
    let has_only_title = texts.number.is_empty() && texts.body.is_empty();
    if texts.is_empty() {
        *area
    } else if has_only_title {
        area.cut_top(area.height() * 0.8, SMALL_GAP)
    } else if area.aspect_ratio() > 1.2 {
        area.cut_left(area.width() * 0.5, 2.0 * GAP)
    } else {
        area.cut_top(area.height() * 0.46, SMALL_GAP)
    }
}

/// Fits each text to its share of `area`, and then centres them all together without the room that they left unused.
fn show_stack(ui: &mut Ui, area: Rect, stack: &[StackedText<'_>]) {
    let total_weight: f32 = stack.iter().map(|entry| entry.weight).sum();
    let mut heights = Vec::new();
    for entry in stack {
        let max_height = (area.height() + SMALL_GAP) * entry.weight / total_weight - SMALL_GAP;
        let text_height = entry.text.size(ui, area.at_most(f32::MAX, max_height)).y;
        // The slack keeps the text from shrinking again when it is fitted to this height.
        heights.push((text_height * 1.05 + 4.0).min(max_height));
    }

    let total_height = heights.iter().map(|height| height + SMALL_GAP).sum::<f32>() - SMALL_GAP;
    let mut column = area.at_most(f32::MAX, total_height);
    for (entry, height) in stack.iter().zip(heights) {
        let rect = column.cut_top(height, SMALL_GAP);
        entry.text.label(ui, rect);
    }
}
