//! The copybook: the word above, and its letter large enough for a finger.

use std::time::Duration;

use egui::{Color32, Pos2, Rect, Ui, Vec2, pos2, vec2};
use kurbo::Point;

use super::glyphs::Glyph;
use super::rules::{Copybook, Fault, Outcome};
use crate::activities::Game;
use crate::base::t;
use crate::media::Effect;
use crate::ui::interaction::describe;
use crate::ui::interaction::pen::{self, Touch};
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, RoundStatus, Stage, Status, layout, motion};

const LINGER: Duration = Duration::from_millis(900);
/// Of the demonstration, in points of a stroke each second.
const PACE: f32 = 45.0;
const PEN: f32 = 9.0;

pub struct Play {
    book: Copybook,
    ink: Vec<Point>,
    /// The letter's accepted strokes, as the student drew them.
    written: Vec<Vec<Point>>,
    last: Option<Outcome>,
    /// Time since the demonstration began.
    age: Duration,
    announced: Option<usize>,
}

/// From a glyph's units to the screen.
#[derive(Clone, Copy)]
struct Sheet {
    origin: Pos2,
    scale: f32,
}

impl Sheet {
    fn fit(rect: Rect, frame: kurbo::Rect) -> Self {
        let scale = (rect.size() / vec2(frame.width() as f32, frame.height() as f32)).min_elem().max(0.01);
        Self { origin: rect.center() - vec2(frame.center().x as f32, frame.center().y as f32) * scale, scale }
    }

    fn at(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.scale
    }

    fn line(self, ui: &Ui, points: &[Point], width: f32, color: Color32) {
        pen::line(
            ui.painter(),
            &points.iter().map(|point| self.at(*point)).collect::<Vec<_>>(),
            width * self.scale,
            color,
        );
    }
}

impl Play {
    pub fn new(book: Copybook) -> Self {
        Self { book, ink: Vec::new(), written: Vec::new(), last: None, age: Duration::ZERO, announced: None }
    }

    /// The element's picture, its letters so far, and its sound.
    fn heading(&self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        let element = &self.book.elements[self.book.element];
        tile::sheet(ui, rect, theme::PARCHMENT);
        let (mut inner, shown) = (rect.shrink(SMALL_GAP), element.face());
        stage.voice_button(ui, &mut inner, element.sound.as_ref(), &shown.text);
        if let Some(picture) = &element.picture {
            face::described_picture(ui, inner.cut_left(inner.height() * 1.2, SMALL_GAP), picture, stage.media);
        }
        if self.book.glyphs.iter().any(|glyph| !glyph.is_writing) {
            return FittedText::new(&shown.text, Font::Bold, theme::DISPLAY).label(ui, inner);
        }
        let width: f64 = self.book.glyphs.iter().map(|glyph| glyph.width + 22.0).sum();
        let mut sheet = Sheet::fit(inner, kurbo::Rect::new(-11.0, -36.0, width - 11.0, 136.0));
        describe::text(ui, inner, "word", &shown.text);
        for (index, glyph) in self.book.glyphs.iter().enumerate() {
            let color = [theme::SUCCESS, theme::FOCUS, theme::LINE][(index.cmp(&self.book.letter) as i32 + 1) as usize];
            glyph.strokes.iter().for_each(|stroke| sheet.line(ui, stroke, 12.0, color));
            sheet.origin.x += (glyph.width as f32 + 22.0) * sheet.scale;
        }
    }

    fn paper(&self, ui: &Ui, rect: Rect, sheet: Sheet, glyph: &Glyph, live: bool) {
        for (y, color) in [(0.0, Tone::PASTELS[0].fill), (40.0, Tone::PASTELS[0].fill), (100.0, Tone::PASTELS[0].edge)]
            .into_iter()
            .filter(|_| glyph.is_writing)
        {
            ui.painter().hline(rect.shrink(GAP).x_range(), sheet.at(Point::new(0.0, y)).y, (2.0, color));
        }
        for stroke in glyph.strokes.iter().filter(|_| self.book.settings.shows_guide) {
            sheet.line(ui, stroke, 17.0, theme::SAND);
        }
        self.written.iter().for_each(|stroke| sheet.line(ui, stroke, PEN, Tone::RIGHT.edge));
        let Some(guide) = self.book.guide() else {
            // A letter that was given up is written for the student.
            let mut left =
                if motion::is_reduced(ui.ctx()) { usize::MAX } else { (self.age.as_secs_f32() * PACE * 1.5) as usize };
            for stroke in glyph.strokes.iter().filter(|_| self.last == Some(Outcome::Letter(false))) {
                sheet.line(ui, &stroke[..left.min(stroke.len())], PEN, theme::AMBER);
                left = left.saturating_sub(stroke.len());
            }
            return;
        };
        if self.book.settings.shows_guide {
            for pair in guide.windows(3).skip(6).step_by(11) {
                let (tip, along) =
                    (sheet.at(pair[2]), (sheet.at(pair[2]) - sheet.at(pair[0])).normalized() * 3.6 * sheet.scale);
                pen::line(
                    ui.painter(),
                    &[tip - along + along.rot90(), tip, tip - along - along.rot90()],
                    1.4 * sheet.scale,
                    theme::SOFT_INK,
                );
            }
        }
        [&self.book.begun, &self.ink].into_iter().for_each(|stroke| sheet.line(ui, stroke, PEN, Tone::BLUE.fill));
        let start = sheet.at(*self.book.begun.last().unwrap_or(&guide[0]));
        ui.painter().circle(start, 6.5 * sheet.scale, theme::SUCCESS, (2.0, theme::WHITE));
        let font = Font::Numbers.sized((2.0 * sheet.scale).round().max(1.0) * 4.0);
        ui.painter().text(start, egui::Align2::CENTER_CENTER, self.book.stroke + 1, font, theme::WHITE);
        let shown = if live { motion::progress(ui.ctx(), self.age, 0.4 + guide.len() as f32 / PACE) } else { 1.0 };
        if shown < 1.0 && self.ink.is_empty() && self.book.begun.is_empty() {
            let drawn = &guide[..=((shown * 1.15).min(1.0) * (guide.len() - 1) as f32) as usize];
            sheet.line(ui, drawn, PEN * 0.6, Tone::AMBER.fill);
            let tip = sheet.at(drawn[drawn.len() - 1]);
            crate::ui::Art::Emoji("👆").paint(
                ui,
                Rect::from_center_size(tip + vec2(2.0, 11.0) * sheet.scale, Vec2::splat(32.0 * sheet.scale)),
            );
        }
    }

    fn touch(&mut self, touch: Touch, sheet: Sheet, stage: &Stage<'_>) {
        let place = |at: Pos2| {
            let units = (at - sheet.origin) / sheet.scale;
            Point::new(units.x.clamp(-300.0, 400.0).into(), units.y.clamp(-300.0, 400.0).into())
        };
        match touch {
            Touch::Down(at) => self.ink = vec![place(at)],
            Touch::Moved(at) => self.ink.extend((!self.ink.is_empty()).then(|| place(at))),
            Touch::Up => {
                let (begun, ink) = (self.book.begun.clone(), std::mem::take(&mut self.ink));
                let Some(outcome) = self.book.draw(&ink) else { return };
                if matches!(outcome, Outcome::Stroke | Outcome::Letter(true)) {
                    self.written.extend([begun, ink]);
                }
                (self.last, self.age) = (Some(outcome), Duration::ZERO);
                stage.speaker.effect(match outcome {
                    Outcome::Letter(true) => Effect::Right,
                    Outcome::Stroke | Outcome::Fault(Fault::Short) => Effect::Flip,
                    _ => Effect::Wrong,
                });
            }
        }
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let Some(glyph) = self.book.glyphs.get(self.book.letter).cloned() else { return };
        self.age += stage.elapsed;
        self.book.clock.advance(stage.elapsed);
        if self.announced.replace(self.book.element) != Some(self.book.element) {
            stage.announce(self.book.elements[self.book.element].sound.as_ref());
        }
        let mut area = area.at_most(980.0, 760.0);
        let mut side = if area.aspect_ratio() > 1.4 {
            Some(area.cut_left(area.width() * 0.36, GAP).at_most(f32::MAX, 300.0))
        } else {
            None
        };
        let room = side.as_mut().unwrap_or(&mut area);
        let (head, mut foot) = (
            room.cut_top(if layout::is_narrow(ui.max_rect()) { 80.0 } else { 120.0 }, SMALL_GAP),
            room.cut_bottom(TARGET + GAP, SMALL_GAP),
        );
        let words = side.unwrap_or_else(|| foot.cut_left(foot.width() - TARGET - GAP, 0.0));
        self.heading(ui, head, stage);
        tile::sheet(ui, area, theme::WHITE);
        let sheet = Sheet::fit(area, glyph.frame());
        for touch in pen::touches(ui, area, ui.make_persistent_id("paper"), &t!("trace-paper")) {
            self.touch(touch, sheet, stage);
            ui.ctx().request_repaint();
        }
        let mut paper = layout::column(ui, "paper", area);
        paper.shrink_clip_rect(area);
        self.paper(&paper, area, sheet, &glyph, stage.live);
        let (advice, tone) = match self.last {
            Some(Outcome::Fault(fault)) => {
                (fault.advice(), if fault == Fault::Short { Tone::CHOSEN } else { Tone::WRONG })
            }
            Some(Outcome::Letter(true)) => ("feedback-right", Tone::RIGHT),
            Some(Outcome::Letter(false)) => ("trace-shown", Tone::CHOSEN),
            _ => ("trace-start", Tone::PARCHMENT),
        };
        tile::framed(ui, words, tone);
        FittedText::new(&t!(advice), Font::Bold, 24.0).label(ui, words.shrink(SMALL_GAP));
        let compact = side.is_none();
        let place = if compact {
            Rect::from_center_size(pos2(foot.right() - TARGET / 2.0, foot.center().y), Vec2::splat(TARGET))
        } else {
            foot.at_most(f32::MAX, TARGET)
        };
        let goes_on = match self.last {
            Some(Outcome::Letter(true)) => {
                glyph::verdict(ui.painter(), area.right_top() + vec2(-40.0, 40.0), 24.0, true);
                ui.ctx().request_repaint_after(Duration::from_millis(100));
                self.age >= LINGER
            }
            Some(Outcome::Letter(false)) => {
                motion::progress(ui.ctx(), self.age, glyph.strokes.iter().map(Vec::len).sum::<usize>() as f32 / PACE);
                Button::new(t!("next"))
                    .glyph(crate::ui::Glyph::Forward)
                    .compact(compact)
                    .primary()
                    .at(ui, place)
                    .clicked()
                    || stage.go_on(ui)
            }
            _ => {
                if Button::new(t!("trace-show")).emoji("👆").compact(compact).at(ui, place).clicked() {
                    (self.age, self.book.begun) = Default::default();
                }
                false
            }
        };
        if goes_on {
            stage.report(self.book.next());
            (self.written, self.last, self.age) = Default::default();
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> Status {
        let (book, total) = (&self.book, self.book.elements.len());
        Status::hosted(RoundStatus {
            progress: Some((book.element, total)),
            score: book.score,
            shows_score: true,
            over: book.element == total,
            ..RoundStatus::default()
        })
    }
}
