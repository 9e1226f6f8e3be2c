//! Draws slides and the way from one to the next.

use std::time::Duration;

use egui::{Key, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::content::{Settings, Slide, Transition};
use super::rules::Deck;
use crate::activities::Game;
use crate::base::t;
use crate::media::Effect;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, RoundStatus, Stage, Status, Tile, layout, motion};

/// How far a slide is dragged before letting go turns it.
const SWIPE: f32 = 70.0;

pub struct Play {
    deck: Deck,
    settings: Settings,
    /// The slide on the screen in the last frame.
    shown: Option<usize>,
    /// The slide that is leaving, and how far it had been dragged.
    leaving: Option<(usize, f32)>,
    age: Duration,
    dragged: f32,
}

impl Play {
    pub fn new(deck: Deck, settings: Settings) -> Self {
        Self { deck, settings, shown: None, leaving: None, age: Duration::ZERO, dragged: 0.0 }
    }

    fn cards(&self, ui: &mut Ui, card: Rect, stage: &Stage<'_>) {
        let current = self.deck.current();
        let time = motion::arrive(ui.ctx(), self.age);
        let mut draw = |index: usize, offset: Vec2, opacity: f32| {
            let mut ui = ui.new_child(UiBuilder::new().id_salt(index));
            ui.multiply_opacity(opacity);
            paint_slide(&mut ui, card.translate(offset), &self.deck.slides()[index], stage);
        };
        let Some((old, dragged)) = self.leaving.filter(|_| time < 1.0) else {
            let follows = self.settings.transition == Transition::Swipe;
            return draw(current, vec2(if follows { self.dragged } else { 0.0 }, 0.0), 1.0);
        };
        let way = vec2(if old < current { 1.0 } else { -1.0 } * (card.width() + 4.0 * GAP), 0.0);
        match self.settings.transition {
            Transition::Swipe => {
                let offset = vec2(dragged * (1.0 - time), 0.0) - way * time;
                draw(old, offset, 1.0 - time);
                draw(current, offset + way, 1.0);
            }
            Transition::Slide => {
                draw(old, Vec2::ZERO, 1.0);
                draw(current, way * (1.0 - time), 1.0);
            }
            Transition::Fade => {
                draw(old, Vec2::ZERO, 1.0);
                draw(current, Vec2::ZERO, time);
            }
        }
    }

    /// The slide that the buttons, the dots or the keys ask for.
    fn controls(&self, ui: &mut Ui, mut bar: Rect, stage: &Stage<'_>) -> Option<usize> {
        let (current, count) = (self.deck.current(), self.deck.slides().len());
        let narrow = layout::is_narrow(bar);
        let mut wanted = None;
        let (label, glyph) = if current + 1 < count { ("next", Glyph::Forward) } else { ("finish", Glyph::Check) };
        let next = Button::new(t!(label)).keyed("next").glyph(glyph).compact(narrow).primary();
        let width = if narrow { 64.0 } else { 170.0 };
        if next.at(ui, bar.cut_right(width, SMALL_GAP)).clicked() || stage.go_on(ui) || stage.key(ui, Key::ArrowRight) {
            wanted = Some(current + 1);
        }
        let place = bar.cut_left(width, SMALL_GAP);
        if current > 0 && self.settings.may_browse {
            let back = Button::new(t!("previous")).glyph(Glyph::Back).compact(narrow);
            if back.at(ui, place).clicked() || stage.key(ui, Key::ArrowLeft) {
                wanted = Some(current - 1);
            }
        }
        let step = ((bar.width() - GAP) / count as f32).min(28.0);
        if self.settings.shows_progress && step >= 12.0 {
            let mut row = bar.at_most(step * count as f32, TARGET);
            tile::sheet(ui, row.expand2(vec2(SMALL_GAP, -SMALL_GAP)), theme::PARCHMENT);
            for index in 0..count {
                let (place, name) = (row.cut_left(step, 0.0), format!("{} {}", t!("noun-slide"), index + 1));
                let sense = if self.deck.may_go_to(index) { Sense::CLICK } else { Sense::hover() };
                let dot = Tile::new(ui.make_persistent_id(("dot", index)), &name, Tone::PAPER).sense(sense);
                if dot.interact(ui, place).clicked() {
                    wanted = Some(index);
                }
                let (size, color) = if index == current { (0.34, theme::AMBER) } else { (0.22, theme::LINE) };
                ui.painter().circle_filled(place.center(), step * size, color);
            }
        }
        wanted
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.deck.tick(stage.elapsed);
        self.age += stage.elapsed;
        let current = self.deck.current();
        let Some(slide) = self.deck.slides().get(current) else { return };
        if self.shown.replace(current) != Some(current) {
            stage.announce(slide.sound.as_ref().filter(|_| self.settings.plays_audio));
        }
        let mut card = area.at_most(1040.0, 720.0);
        let bar = card.cut_bottom(56.0, GAP);
        let drag = ui.interact(card, ui.make_persistent_id("swipe"), Sense::DRAG);
        drag.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Group, true, t!("noun-slide")));
        self.dragged += drag.drag_delta().x;
        self.cards(ui, card, stage);
        let mut wanted = self.controls(ui, bar, stage);
        let dragged = if drag.dragged() { 0.0 } else { std::mem::take(&mut self.dragged) };
        if dragged.abs() > SWIPE {
            wanted = current.checked_add_signed(if dragged < 0.0 { 1 } else { -1 });
        }
        if let Some(index) = wanted.filter(|index| self.deck.may_go_to(*index)) {
            stage.report(self.deck.go_to(index));
            stage.effect(true, Effect::Flip);
            (self.leaving, self.age) = (Some((current, dragged)), Duration::ZERO);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> Status {
        let count = self.deck.slides().len();
        let progress = self.settings.shows_progress.then_some((count.min(self.deck.current() + 1), count));
        Status::hosted(RoundStatus { progress, over: self.deck.is_over(), ..RoundStatus::default() })
    }
}

fn paint_slide(ui: &mut Ui, card: Rect, slide: &Slide, stage: &Stage<'_>) {
    tile::sheet(ui, card, if slide.is_introduction() { Tone::CHOSEN.fill } else { theme::PARCHMENT });
    let narrow = layout::is_narrow(card);
    let mut inner = card.shrink(if narrow { GAP } else { 2.0 * GAP });
    let (title, text) = (slide.title.trim(), slide.shown_text());
    let number = slide.number.map(|number| number.to_string()).filter(|number| number != title);
    let has_words = number.is_some() || !title.is_empty() || !text.is_empty();
    if let Some(sound) = &slide.sound {
        let alone = !has_words && slide.shown_picture().is_none();
        let place =
            if alone { inner.at_most(96.0, 96.0) } else { inner.cut_bottom(TARGET, SMALL_GAP).at_most(96.0, TARGET) };
        stage.listen_button(ui, place, sound);
    } else if has_words && stage.speaker.may_have_voice() {
        let words = format!(
            "{}.\n{}.\n{}",
            slide.number.map(|number| number.to_string()).unwrap_or_default(),
            slide.title,
            slide.shown_text()
        );
        stage.voice_button(ui, &mut inner.cut_bottom(TARGET, 0.0), None, words.trim_start_matches(['.', '\n']));
    }
    if let Some(picture) = slide.shown_picture() {
        let place = match (has_words, number.is_none() && text.is_empty(), inner.aspect_ratio() > 1.2) {
            (false, ..) => inner,
            (_, true, _) => inner.cut_top(inner.height() * 0.8, SMALL_GAP),
            (_, _, true) => inner.cut_left(inner.width() * 0.5, 2.0 * GAP),
            (_, _, false) => inner.cut_top(inner.height() * 0.46, SMALL_GAP),
        };
        face::described_picture(ui, place, picture, stage.media);
    }
    // A title of a letter or two is what the slide is about.
    let title_size = if title.chars().count() <= 2 {
        128.0
    } else if narrow {
        34.0
    } else {
        48.0
    };
    let title_font = if slide.is_introduction() { Font::Title } else { Font::Bold };
    let parts = [
        (
            FittedText::new(number.as_deref().unwrap_or(""), Font::Numbers, 128.0).color(Tone::PURPLE.fill),
            number.is_some(),
            1.4,
        ),
        (FittedText::new(title, title_font, title_size), !title.is_empty(), 1.0),
        (
            FittedText::new(&text, Font::Text, if narrow { 20.0 } else { theme::HEADING }),
            !text.is_empty(),
            1.0 + text.len() as f32 / 80.0,
        ),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|part| part.1).collect();
    let shares: f32 = parts.iter().map(|part| part.2).sum();
    let room = |share: f32| (inner.height() + SMALL_GAP) * share / shares - SMALL_GAP;
    let height = |fit: FittedText<'_>, share: f32| fit.galley(ui, inner.at_most(f32::MAX, room(share))).size().y * 1.05;
    let heights: Vec<f32> =
        parts.iter().map(|(fit, _, share)| (height(*fit, *share) + 4.0).min(room(*share))).collect();
    let mut stack = inner.at_most(f32::MAX, heights.iter().map(|height| height + SMALL_GAP).sum::<f32>() - SMALL_GAP);
    for ((fit, ..), height) in parts.into_iter().zip(heights) {
        fit.label(ui, stack.cut_top(height, SMALL_GAP));
    }
}
