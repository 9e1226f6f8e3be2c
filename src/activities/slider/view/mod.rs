//! The screen of a slideshow: its buttons, swiping, and the transition from one slide to the next.

mod card;

use std::time::Duration;

use egui::{Key, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::content::{SliderSettings, Transition};
use super::rules::Slideshow;
use crate::activities::Game;
use crate::base::t;
use crate::media::SoundEffect;
use crate::ui::theme::{self, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, GameStatus, Glyph, RoundStatus, Stage, Tile, layout, motion};
use card::show_slide;

/// How far a slide is dragged before letting go turns it.
const SWIPE_DISTANCE: f32 = 70.0;
/// The room for each progress dot. When there is less than the minimum, the dots are left out.
const MIN_DOT_SPACING: f32 = 12.0;
const MAX_DOT_SPACING: f32 = 28.0;

/// A slideshow in play.
pub struct SliderView {
    slideshow: Slideshow,
    settings: SliderSettings,
    /// The slide that was on the screen in the last frame, which tells when a new one's sound is due.
    announced_slide: Option<usize>,
    leaving: Option<LeavingSlide>,
    /// Time since the current slide began to come in.
    transition_age: Duration,
    /// How far to the right the current slide has been dragged.
    drag_offset: f32,
}

/// The slide before the current one, which is drawn too until the transition ends.
#[derive(Clone, Copy)]
struct LeavingSlide {
    index: usize,
    /// How far to the right it had been dragged when it was let go.
    drag_offset: f32,
}

/// One slide as it is drawn in this frame.
struct SlideLayer {
    index: usize,
    /// How far to the right of its place it is.
    offset: f32,
    opacity: f32,
}

impl SlideLayer {
    fn in_place(index: usize) -> Self {
        Self { index, offset: 0.0, opacity: 1.0 }
    }
}

impl SliderView {
    pub fn new(slideshow: Slideshow, settings: SliderSettings) -> Self {
        Self {
            slideshow,
            settings,
            announced_slide: None,
            leaving: None,
            transition_age: Duration::ZERO,
            drag_offset: 0.0,
        }
    }

    fn announce_new_slide(&mut self, stage: &Stage<'_>) {
        let current = self.slideshow.current();
        if self.announced_slide == Some(current) {
            return;
        }
        self.announced_slide = Some(current);
        let sound = if self.settings.plays_audio { self.slideshow.slides()[current].sound.as_ref() } else { None };
        stage.announce(sound);
    }

    fn show_slides(&self, ui: &mut Ui, card: Rect, stage: &Stage<'_>) {
        let progress = motion::ease_out(ui.ctx(), self.transition_age);
        for layer in self.layers(progress, card.width()) {
            let mut slide_ui = ui.new_child(UiBuilder::new().id_salt(layer.index));
            slide_ui.multiply_opacity(layer.opacity);
            let rect = card.translate(vec2(layer.offset, 0.0));
            show_slide(&mut slide_ui, rect, &self.slideshow.slides()[layer.index], stage);
        }
    }

    /// The slides to draw, the lowest first, when the transition has made this much `progress` from 0 to 1.
    fn layers(&self, progress: f32, card_width: f32) -> Vec<SlideLayer> {
        let mut current = SlideLayer::in_place(self.slideshow.current());
        let leaving = match self.leaving {
            Some(leaving) if progress < 1.0 => leaving,
            _ => {
                if self.settings.transition == Transition::Swipe {
                    current.offset = self.drag_offset;
                }
                return vec![current];
            }
        };

        let mut previous = SlideLayer::in_place(leaving.index);
        let distance = card_width + 4.0 * GAP;
        let entry_offset = if previous.index < current.index { distance } else { -distance };
        match self.settings.transition {
            Transition::Swipe => {
                previous.offset = leaving.drag_offset * (1.0 - progress) - entry_offset * progress;
                previous.opacity = 1.0 - progress;
                current.offset = previous.offset + entry_offset;
            }
            Transition::Slide => current.offset = entry_offset * (1.0 - progress),
            Transition::Fade => current.opacity = progress,
        }
        vec![previous, current]
    }

    /// Shows the buttons and the dots, and returns the slide that they or the keys ask for.
    fn show_controls(&self, ui: &mut Ui, mut bar: Rect, stage: &Stage<'_>) -> Option<usize> {
        let current = self.slideshow.current();
        let is_narrow = layout::is_narrow(bar);
        let button_width = if is_narrow { 64.0 } else { 170.0 };
        let next_rect = bar.cut_right(button_width, SMALL_GAP);
        let back_rect = bar.cut_left(button_width, SMALL_GAP);
        let mut requested_slide = None;

        let is_last = current + 1 >= self.slideshow.slides().len();
        let next = if is_last {
            Button::new(t!("finish")).glyph(Glyph::Check)
        } else {
            Button::new(t!("next")).glyph(Glyph::Forward)
        };
        let next = next.id_salt("next").compact(is_narrow).primary();
        if next.show_at(ui, next_rect).clicked() || stage.pressed_continue(ui) || stage.pressed_key(ui, Key::ArrowRight)
        {
            requested_slide = Some(current + 1);
        }
        if current > 0 && self.settings.may_browse {
            let back = Button::new(t!("previous")).glyph(Glyph::Back).compact(is_narrow);
            if back.show_at(ui, back_rect).clicked() || stage.pressed_key(ui, Key::ArrowLeft) {
                requested_slide = Some(current - 1);
            }
        }
        let pressed_dot = self.show_dots(ui, bar);
        pressed_dot.or(requested_slide)
    }

    /// Shows a dot for each slide, and returns the slide whose dot was pressed.
    fn show_dots(&self, ui: &mut Ui, area: Rect) -> Option<usize> {
        let slide_count = self.slideshow.slides().len();
        let spacing = ((area.width() - GAP) / slide_count as f32).min(MAX_DOT_SPACING);
        if !self.settings.shows_progress || spacing < MIN_DOT_SPACING {
            return None;
        }
        let mut row = area.at_most(spacing * slide_count as f32, TOUCH_TARGET);
        tile::sheet(ui, row.expand2(vec2(SMALL_GAP, -SMALL_GAP)), theme::PARCHMENT);

        let mut pressed = None;
        for index in 0..slide_count {
            let cell = row.cut_left(spacing, 0.0);
            let name = format!("{} {}", t!("noun-slide"), index + 1);
            let sense = if self.slideshow.may_go_to(index) { Sense::CLICK } else { Sense::hover() };
            let dot = Tile::new(ui.make_persistent_id(("dot", index)), &name, Tone::PAPER).sense(sense);
            if dot.interact(ui, cell).clicked() {
                pressed = Some(index);
            }
            if index == self.slideshow.current() {
                ui.painter().circle_filled(cell.center(), spacing * 0.34, theme::AMBER);
            } else {
                ui.painter().circle_filled(cell.center(), spacing * 0.22, theme::LINE);
            }
        }
        pressed
    }

    /// Starts the transition to a slide, from a current one that was let go at `drag_offset`.
    fn go_to(&mut self, index: usize, drag_offset: f32, stage: &mut Stage<'_>) {
        self.leaving = Some(LeavingSlide { index: self.slideshow.current(), drag_offset });
        self.transition_age = Duration::ZERO;
        if let Some(attempt) = self.slideshow.go_to(index) {
            stage.report([attempt]);
        }
        stage.speaker.play_effect(SoundEffect::Flip);
    }
}

impl Game for SliderView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.slideshow.tick(stage.elapsed);
        self.transition_age += stage.elapsed;
        if self.slideshow.is_over() {
            return;
        }
        self.announce_new_slide(stage);

        let mut card = area.at_most(1040.0, 720.0);
        let bar = card.cut_bottom(56.0, GAP);
        let swipe = ui.interact(card, ui.make_persistent_id("swipe"), Sense::DRAG);
        swipe.widget_info(|| WidgetInfo::labeled(Role::Group, true, t!("noun-slide")));
        self.drag_offset += swipe.drag_delta().x;
        self.show_slides(ui, card, stage);
        let mut requested_slide = self.show_controls(ui, bar, stage);

        let mut released_offset = 0.0;
        if !swipe.dragged() {
            released_offset = self.drag_offset;
            self.drag_offset = 0.0;
        }
        if released_offset < -SWIPE_DISTANCE {
            requested_slide = Some(self.slideshow.current() + 1);
        } else if released_offset > SWIPE_DISTANCE {
            requested_slide = self.slideshow.current().checked_sub(1);
        }

        if let Some(index) = requested_slide
            && self.slideshow.may_go_to(index)
        {
            self.go_to(index, released_offset, stage);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        let slide_count = self.slideshow.slides().len();
        let slide_number = slide_count.min(self.slideshow.current() + 1);
        let progress = if self.settings.shows_progress { Some((slide_number, slide_count)) } else { None };
        GameStatus::hosted(RoundStatus { progress, is_over: self.slideshow.is_over(), ..RoundStatus::default() })
    }
}
