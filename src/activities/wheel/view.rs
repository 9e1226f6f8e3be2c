//! Draws the wheel, and the question that it picks.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::content::{COLORS, Section};
use super::rules::Spinner;
use crate::activities::Game;
use crate::base::t;
use crate::media::Effect;
use crate::model::check::parse_color;
use crate::rules::quiz::SETTLE;
use crate::ui::game::question::{self, QuestionView};
use crate::ui::theme::{self, Font, GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Stage, Status, Tile, motion};

pub struct Play {
    spinner: Spinner,
    question: QuestionView,
    /// How long the wheel has been on the screen.
    age: Duration,
}

impl Play {
    pub fn new(spinner: Spinner) -> Self {
        Self { spinner, question: QuestionView::default(), age: Duration::ZERO }
    }

    fn wheel(&mut self, ui: &mut Ui, area: Rect, stage: &Stage<'_>) {
        let side = area.width().min(area.height() - 64.0 - GAP).min(600.0);
        let mut area = area.at_most(area.width(), side + 64.0 + GAP);
        let footer = area.cut_bottom(64.0, GAP).at_most(320.0, 64.0);
        let disc = area.at_most(side, side);
        paint_wheel(ui, disc, &self.spinner);
        if self.spinner.has_landed() {
            let (number, section, _) = self.spinner.faces().nth(self.spinner.face_at_pointer()).expect("a face");
            let tone = tone_of(number, section);
            let top = tile::paint(ui, footer, tone, false);
            FittedText::new(section.name(), Font::Bold, theme::HEADING).color(tone.ink).label(ui, top.shrink(6.0));
        } else if !self.spinner.is_spinning() {
            let touched = Tile::new(ui.make_persistent_id("wheel"), &t!("wheel"), Tone::PAPER).interact(ui, disc);
            let button = Button::new(t!("spin")).emoji("🎡").primary().at(ui, footer);
            if (touched.clicked() || button.clicked() || stage.go_on(ui)) && self.age >= SETTLE {
                stage.announce(None);
                self.spinner.spin(motion::is_reduced(ui.ctx()));
            }
        }
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let before = self.spinner.face_at_pointer();
        self.spinner.tick(stage.elapsed);
        stage.effect(before != self.spinner.face_at_pointer(), Effect::Tick);
        if self.spinner.quiz.showing().is_some() {
            self.age = Duration::ZERO;
            self.question.show(ui, area, &mut self.spinner.quiz, stage);
        } else {
            self.age += stage.elapsed;
            self.wheel(ui, area, stage);
        }
        if self.spinner.is_spinning() {
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> Status {
        question::status(&self.spinner.quiz)
    }
}

fn tone_of(number: usize, section: &Section) -> Tone {
    Tone::around(parse_color(&section.color).or(parse_color(COLORS[number])).unwrap_or_default())
}

fn paint_wheel(ui: &mut Ui, rect: Rect, spinner: &Spinner) {
    let outer = rect.width() / 2.0 * 0.96;
    let (center, radius) = (rect.center() + vec2(0.0, rect.width() * 0.012), outer * 0.9);
    // The pointer is at the top, so the wheel is turned back by its position.
    let at = |turns: f32, distance: f32| center + Vec2::angled((turns - spinner.position() - 0.25) * TAU) * distance;
    ui.painter().circle_filled(center + vec2(0.0, 5.0), outer, Tone::PURPLE.edge);
    ui.painter().circle_filled(center, outer, Tone::PURPLE.fill);
    for bulb in 0..24 {
        let color = if bulb % 2 == 0 { theme::PARCHMENT } else { Tone::AMBER.fill };
        ui.painter().circle_filled(at(bulb as f32 / 24.0, outer * 0.95), outer * 0.022, color);
    }
    let count = spinner.faces().count() as f32;
    for (face, (number, section, open)) in spinner.faces().enumerate() {
        let passed_over = spinner.has_landed() && face != spinner.face_at_pointer();
        let mut tone = if open { tone_of(number, section) } else { Tone::SPENT };
        if passed_over {
            tone = Tone { fill: tone.fill.lerp_to_gamma(theme::WHITE, 0.65), ink: theme::SOFT_INK, ..tone };
        }
        let arc = (0..=32).map(|step| at((face as f32 + step as f32 / 32.0) / count, radius));
        let outline: Vec<Pos2> = std::iter::once(center).chain(arc).collect();
        ui.painter().add(Shape::convex_polygon(outline, tone.fill, Stroke::NONE));
        let size = radius * if count > 3.0 { vec2(0.52, 0.42) } else { vec2(0.66, 0.54) };
        let mut place = Rect::from_center_size(at((face as f32 + 0.5) / count, radius * 0.62), size);
        if !section.icon.trim().is_empty() {
            let icon = if section.label.trim().is_empty() { place } else { place.cut_top(size.y * 0.58, 0.0) };
            FittedText::new(&section.icon, Font::Bold, 56.0).color(tone.ink).paint(ui, icon);
        }
        FittedText::new(&section.label, Font::Bold, 24.0).color(tone.ink).paint(ui, place);
    }
    let painter = ui.painter();
    for face in 0..count as usize {
        painter.line_segment([center, at(face as f32 / count, radius)], (3.0, theme::WHITE));
    }
    painter.circle_stroke(center, radius, (3.0, theme::WHITE));
    painter.circle(center, outer * 0.11, Tone::AMBER.fill, (4.0, theme::WHITE));
    let pointer = [vec2(-0.085, -1.04), vec2(0.085, -1.04), vec2(0.0, -0.8)].map(|corner| center + corner * outer);
    painter.add(Shape::convex_polygon(pointer.to_vec(), theme::INK, (3.0, theme::WHITE)));
}
