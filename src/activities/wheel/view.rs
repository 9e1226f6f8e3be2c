//! Draws the wheel, and the question that it picks.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::epaint::text::has_emoji_presentation;
use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::content::{SECTION_COLORS, WheelSection};
use super::rules::{WheelFace, WheelGame};
use crate::activities::Game;
use crate::base::t;
use crate::media::SoundEffect;
use crate::model::check::parse_color;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::Art;
use crate::ui::game::question::{QuizView, quiz_status};
use crate::ui::theme::{self, Font, GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameStatus, Stage, Tile, motion};

const FOOTER_HEIGHT: f32 = 64.0;
const MAX_DIAMETER: f32 = 600.0;
/// How many light bulbs are on the rim.
const BULB_COUNT: usize = 24;
/// How many straight lines make up the curved edge of a face.
const ARC_SEGMENTS: usize = 32;

/// A trivia with a wheel in play.
pub struct WheelView {
    game: WheelGame,
    quiz_view: QuizView,
    /// How long the wheel has been on the screen.
    wheel_age: Duration,
}

impl WheelView {
    pub fn new(game: WheelGame) -> Self {
        Self { game, quiz_view: QuizView::default(), wheel_age: Duration::ZERO }
    }

    fn show_wheel(&mut self, ui: &mut Ui, area: Rect, stage: &Stage<'_>) {
        let diameter = area.width().min(area.height() - FOOTER_HEIGHT - GAP).min(MAX_DIAMETER);
        let mut area = area.at_most(area.width(), diameter + FOOTER_HEIGHT + GAP);
        let footer = area.cut_bottom(FOOTER_HEIGHT, GAP).at_most(320.0, FOOTER_HEIGHT);
        let wheel_rect = area.at_most(diameter, diameter);
        WheelPainter::new(&self.game, wheel_rect).paint(ui);
        if self.game.has_landed() {
            self.show_landed_section(ui, footer);
        } else if !self.game.is_spinning() {
            self.offer_spin(ui, wheel_rect, footer, stage);
        }
    }

    fn show_landed_section(&self, ui: &mut Ui, rect: Rect) {
        let face = self.game.face(self.game.face_at_pointer());
        let tone = section_tone(&face);
        let surface = tile::paint(ui, rect, tone, false);
        FittedText::new(face.section.name(), Font::Bold, theme::HEADING).color(tone.ink).label(ui, surface.shrink(6.0));
    }

    /// Spins when the wheel itself, its button or a key is pressed.
    fn offer_spin(&mut self, ui: &mut Ui, wheel_rect: Rect, button_rect: Rect, stage: &Stage<'_>) {
        let wheel = Tile::new(ui.make_persistent_id("wheel"), &t!("wheel"), Tone::PAPER).interact(ui, wheel_rect);
        let button = Button::new(t!("spin")).emoji("🎡").primary().show_at(ui, button_rect);
        let wants_spin = wheel.clicked() || button.clicked() || stage.pressed_continue(ui);
        if wants_spin && self.wheel_age >= DOUBLE_CLICK_GUARD {
            // Announcing nothing stops the sound of the previous question.
            stage.announce(None);
            self.game.spin();
            if motion::is_reduced(ui.ctx()) {
                self.game.skip_to_landing();
            }
        }
    }
}

impl Game for WheelView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let previous_face = self.game.face_at_pointer();
        self.game.tick(stage.elapsed);
        if self.game.face_at_pointer() != previous_face {
            stage.speaker.play_effect(SoundEffect::Tick);
        }
        if self.game.quiz.current().is_some() {
            self.wheel_age = Duration::ZERO;
            self.quiz_view.show(ui, area, &mut self.game.quiz, stage);
        } else {
            self.wheel_age += stage.elapsed;
            self.show_wheel(ui, area, stage);
        }
        if self.game.is_spinning() {
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        quiz_status(&self.game.quiz)
    }
}

fn section_tone(face: &WheelFace<'_>) -> Tone {
    let default_color = parse_color(SECTION_COLORS[face.section_index]);
    let color = parse_color(&face.section.color).or(default_color);
    Tone::from_fill(color.unwrap_or_default())
}

/// Paints the wheel as it is turned in one frame.
struct WheelPainter<'a> {
    game: &'a WheelGame,
    center: Pos2,
    rim_radius: f32,
    /// The radius of the faces, inside the rim.
    face_radius: f32,
}

impl<'a> WheelPainter<'a> {
    fn new(game: &'a WheelGame, rect: Rect) -> Self {
        // The wheel is a little small and low, to leave room above it for the pointer.
        let rim_radius = rect.width() / 2.0 * 0.96;
        let center = rect.center() + vec2(0.0, rect.width() * 0.012);
        Self { game, center, rim_radius, face_radius: rim_radius * 0.9 }
    }

    fn paint(&self, ui: &mut Ui) {
        self.paint_rim(ui);
        for index in 0..self.game.face_count() {
            self.paint_face(ui, index);
        }
        self.paint_spokes_and_hub(ui);
        self.paint_pointer(ui);
    }

    /// The point that is `turns` round the wheel from the start of face 0, and `distance` from its centre.
    fn point(&self, turns: f32, distance: f32) -> Pos2 {
        // The pointer is at the top, a quarter turn before angle 0, and the wheel is turned back by its position.
        let angle = (turns - self.game.position() - 0.25) * TAU;
        self.center + Vec2::angled(angle) * distance
    }

    /// Like [`Self::point`], but counting in faces: 1.5 is the middle of face 1.
    fn point_by_faces(&self, faces: f32, distance: f32) -> Pos2 {
        self.point(faces / self.game.face_count() as f32, distance)
    }

    fn paint_rim(&self, ui: &Ui) {
        let painter = ui.painter();
        painter.circle_filled(self.center + vec2(0.0, 5.0), self.rim_radius, Tone::PURPLE.edge);
        painter.circle_filled(self.center, self.rim_radius, Tone::PURPLE.fill);
        for bulb in 0..BULB_COUNT {
            let color = if bulb % 2 == 0 { theme::PARCHMENT } else { Tone::AMBER.fill };
            let center = self.point(bulb as f32 / BULB_COUNT as f32, self.rim_radius * 0.95);
            painter.circle_filled(center, self.rim_radius * 0.022, color);
        }
    }

    fn paint_face(&self, ui: &mut Ui, index: usize) {
        let face = self.game.face(index);
        let mut tone = if face.has_questions { section_tone(&face) } else { Tone::DISABLED };
        // Once the wheel has landed, the other faces fade so that the chosen one stands out.
        if self.game.has_landed() && index != self.game.face_at_pointer() {
            tone.fill = tone.fill.lerp_to_gamma(theme::WHITE, 0.65);
            tone.ink = theme::SOFT_INK;
        }

        let mut outline = vec![self.center];
        for segment in 0..=ARC_SEGMENTS {
            let along_arc = segment as f32 / ARC_SEGMENTS as f32;
            outline.push(self.point_by_faces(index as f32 + along_arc, self.face_radius));
        }
        ui.painter().add(Shape::convex_polygon(outline, tone.fill, Stroke::NONE));

        let label_share = if self.game.face_count() > 3 { vec2(0.52, 0.42) } else { vec2(0.66, 0.54) };
        let label_center = self.point_by_faces(index as f32 + 0.5, self.face_radius * 0.62);
        let label_rect = Rect::from_center_size(label_center, self.face_radius * label_share);
        paint_section_label(ui, label_rect, face.section, tone);
    }

    fn paint_spokes_and_hub(&self, ui: &Ui) {
        let painter = ui.painter();
        let stroke = Stroke::new(3.0, theme::WHITE);
        for index in 0..self.game.face_count() {
            painter.line_segment([self.center, self.point_by_faces(index as f32, self.face_radius)], stroke);
        }
        painter.circle_stroke(self.center, self.face_radius, stroke);
        painter.circle(self.center, self.rim_radius * 0.11, Tone::AMBER.fill, (4.0, theme::WHITE));
    }

    fn paint_pointer(&self, ui: &Ui) {
        let corners = [vec2(-0.085, -1.04), vec2(0.085, -1.04), vec2(0.0, -0.8)];
        let triangle = corners.map(|corner| self.center + corner * self.rim_radius);
        ui.painter().add(Shape::convex_polygon(triangle.to_vec(), theme::INK, (3.0, theme::WHITE)));
    }
}

/// Paints a section's icon over its label. Either has all of `rect` when the other is missing.
fn paint_section_label(ui: &mut Ui, mut rect: Rect, section: &WheelSection, tone: Tone) {
    if !section.icon.trim().is_empty() {
        let icon_rect = if section.label.trim().is_empty() { rect } else { rect.cut_top(rect.height() * 0.58, 0.0) };
        let icon = section.icon.trim();
        // As a picture, an emoji also shows in a page on a device that has no font for it.
        if icon.graphemes(true).count() == 1 && has_emoji_presentation(icon) {
            Art::Emoji(icon).paint(ui, icon_rect.at_most(78.0, 78.0));
        } else {
            FittedText::new(icon, Font::Bold, 56.0).color(tone.ink).paint(ui, icon_rect);
        }
    }
    FittedText::new(&section.label, Font::Bold, 24.0).color(tone.ink).paint(ui, rect);
}
