//! The guardian of a realm or of the tower: who it is, what it says, and how it takes each answer.

use std::time::Duration;

use egui::{Color32, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::activities::academy::content::{GuardianLines, Scenery};
use crate::activities::academy::rules::Run;
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::paint::character::{Character, Mood};
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, motion};

/// How long a guardian keeps the face that an answer gave it.
const REACTION_TIME: Duration = Duration::from_millis(900);
/// With less of its strength than this, a guardian looks tired.
const TIRED_BELOW: f32 = 0.45;
/// How large a guardian with no strength left is, as a part of its full size.
const SMALLEST_SCALE: f32 = 0.62;
const SPARK_COUNT: usize = 7;
const HIT_KEYS: [&str; 3] = ["guardian-hit-1", "guardian-hit-2", "guardian-hit-3"];
const MISS_KEYS: [&str; 3] = ["guardian-miss-1", "guardian-miss-2", "guardian-miss-3"];

#[derive(Clone)]
pub struct Guardian {
    pub character: Character,
    pub name: String,
    pub greeting: String,
    pub farewell: String,
    after_right: Vec<String>,
    after_wrong: Vec<String>,
}

impl Guardian {
    /// The landscape's guardian or, without one, the tower's. What the author has written takes the place of its own lines.
    pub fn new(scenery: Option<Scenery>, written: &GuardianLines) -> Self {
        let (character, [name, greeting, hit, farewell]) = match scenery {
            Some(Scenery::Volcano) => {
                (Character::Dragon, ["dragon-name", "dragon-greeting", "dragon-hit", "dragon-farewell"])
            }
            Some(Scenery::Fortress) => {
                (Character::Golem, ["golem-name", "golem-greeting", "golem-hit", "golem-farewell"])
            }
            Some(Scenery::Forest) => (Character::Tree, ["tree-name", "tree-greeting", "tree-hit", "tree-farewell"]),
            Some(Scenery::Sky) => (Character::Cloud, ["cloud-name", "cloud-greeting", "cloud-hit", "cloud-farewell"]),
            Some(Scenery::Desert) => {
                (Character::Sphinx, ["sphinx-name", "sphinx-greeting", "sphinx-hit", "sphinx-farewell"])
            }
            Some(Scenery::Snow) => (Character::Yeti, ["yeti-name", "yeti-greeting", "yeti-hit", "yeti-farewell"]),
            Some(Scenery::Seaside) => {
                (Character::Octopus, ["octopus-name", "octopus-greeting", "octopus-hit", "octopus-farewell"])
            }
            Some(Scenery::Meadow | Scenery::Automatic) => {
                (Character::Bee, ["bee-name", "bee-greeting", "bee-hit", "bee-farewell"])
            }
            None => (Character::Clock, ["wizard-name", "wizard-greeting", "wizard-hit", "wizard-farewell"]),
        };
        let line = |written: &str, key| if written.trim().is_empty() { t!(key) } else { written.trim().to_owned() };
        let lines = |written: &[String], keys: &[&'static str]| {
            let written: Vec<_> = written.iter().filter(|line| !line.trim().is_empty()).cloned().collect();
            if written.is_empty() { keys.iter().map(|key| t!(key)).collect() } else { written }
        };
        Self {
            character,
            name: line(&written.name, name),
            greeting: line(&written.greeting, greeting),
            farewell: line(&written.farewell, farewell),
            after_right: lines(&written.after_right, &[&[hit][..], &HIT_KEYS].concat()),
            after_wrong: lines(&written.after_wrong, &MISS_KEYS),
        }
    }

    /// What it says about the last answer. Its lines take turns.
    fn remark(&self, run: &Run) -> String {
        let Some(last) = run.answers.last() else { return t!("guardian-first") };
        if run.answers.len() + 1 == run.items.len() && last.is_right {
            return t!("guardian-last");
        }
        let lines = if last.is_right { &self.after_right } else { &self.after_wrong };
        let earlier_count = run.answers.iter().filter(|answer| answer.is_right == last.is_right).count() - 1;
        lines[earlier_count % lines.len()].clone()
    }

    /// Shows it beside a question: what it says, itself, and its strength.
    pub fn show_column(&self, ui: &mut Ui, column: Rect, run: &Run, time_since_answer: Duration) {
        let mut column = column.at_most(f32::MAX, column.width() + 190.0);
        let plate = column.cut_bottom(58.0, 4.0);
        show_speech(ui, column.cut_top(104.0, 16.0), &self.remark(run), SpeechTail::Down);
        self.paint_reacting(ui, column, run, time_since_answer);

        tile::sheet(ui, plate, theme::PARCHMENT);
        let mut content = plate.shrink2(vec2(14.0, 6.0));
        self.show_strength(ui, content.cut_bottom(16.0, 2.0), run);
        FittedText::new(&self.name, Font::Bold, 18.0).max_rows(1).paint(ui, content);
    }

    /// Shows it in a low row above a question, where the window has no room beside it.
    pub fn show_strip(&self, ui: &mut Ui, mut row: Rect, run: &Run, time_since_answer: Duration) {
        let portrait = row.cut_left(row.height(), 10.0);
        self.paint_reacting(ui, portrait.expand(4.0), run, time_since_answer);
        paint_bubble(ui, row, SpeechTail::Left);
        let mut content = row.shrink2(vec2(10.0, 5.0));
        let mut bottom = content.cut_bottom(16.0, 0.0);
        let done = run.answers.len();
        let total = run.items.len();
        let counter_rect = bottom.cut_right(44.0, 4.0);
        describe::text(ui, counter_rect, "path", &t!("status-progress", done = done, total = total));
        FittedText::new(&format!("{}/{total}", total.min(done + 1)), Font::Numbers, theme::SMALL)
            .paint(ui, counter_rect.expand(2.0));
        self.show_strength(ui, bottom.shrink2(vec2(0.0, 2.0)), run);
        FittedText::new(&self.remark(run), Font::Bold, theme::SMALL).align_left().label(ui, content);
    }

    fn show_strength(&self, ui: &Ui, bar: Rect, run: &Run) {
        let percent = (strength(run) * 100.0).round() as u32;
        describe::text(ui, bar, "strength", &t!("guardian-strength", name = &self.name, percent = percent));
        ui.painter().rect_filled(bar, bar.height() / 2.0, theme::LINE);
        let filled = bar.with_max_x(bar.left() + bar.width() * animated_strength(ui, run));
        ui.painter().rect_filled(filled, bar.height() / 2.0, Tone::PURPLE.fill);
    }

    /// The weaker it is, the smaller it is drawn, and the fainter the glow of the spell around it.
    fn paint_reacting(&self, ui: &Ui, rect: Rect, run: &Run, age: Duration) {
        let is_reacting = age < REACTION_TIME;
        if is_reacting {
            ui.ctx().request_repaint_after(REACTION_TIME - age);
        }
        let mood = match run.answers.last().filter(|_| is_reacting) {
            Some(answer) if answer.is_right => Mood::Hurt,
            Some(_) => Mood::Laughing,
            None if strength(run) < TIRED_BELOW => Mood::Tired,
            None => Mood::Defiant,
        };
        let offset = match mood {
            Mood::Hurt => vec2(motion::shake(ui.ctx(), age) * 2.0, 0.0),
            Mood::Laughing => vec2(0.0, -14.0 * motion::pulse(ui.ctx(), age)),
            _ => vec2(0.0, 0.0),
        };
        let strength = animated_strength(ui, run);
        let full_side = rect.size().min_elem();
        let side = full_side * egui::lerp(SMALLEST_SCALE..=1.0, strength);
        let square = Rect::from_center_size(rect.center_bottom() - vec2(0.0, side / 2.0) + offset, vec2(side, side));
        paint_spell(ui, square, strength);
        self.character.paint_decoded_at(ui, square, full_side, mood, Color32::WHITE);
        if mood == Mood::Hurt {
            paint_sparks(ui, square, motion::progress(ui.ctx(), age, 0.5));
        }
    }
}

/// What is left of the spell on the guardian, from 1 to 0. Each right answer takes as much, and the last one the rest.
fn strength(run: &Run) -> f32 {
    if run.answers.len() >= run.items.len() && run.lives > 0 {
        return 0.0;
    }
    1.0 - run.right_count() as f32 / run.items.len().max(1) as f32
}

fn animated_strength(ui: &Ui, run: &Run) -> f32 {
    motion::animate_to(ui.ctx(), egui::Id::unique("guardian strength"), strength(run))
}

pub fn paint_spell(ui: &Ui, square: Rect, strength: f32) {
    for radius in [0.54, 0.46] {
        ui.painter().circle_filled(
            square.center(),
            square.width() * radius,
            Tone::PURPLE.fill.gamma_multiply(0.22 * strength),
        );
    }
}

fn paint_sparks(ui: &Ui, square: Rect, progress: f32) {
    if progress >= 1.0 {
        return;
    }
    for index in 0..SPARK_COUNT {
        let direction = egui::Vec2::angled(std::f32::consts::TAU * index as f32 / SPARK_COUNT as f32);
        let center = square.center() + direction * square.width() * (0.2 + 0.4 * progress);
        glyph::star(ui.painter(), center, square.width() * 0.09 * (1.0 - progress), true);
    }
}

/// The side of a speech bubble that points at the speaker.
#[derive(Clone, Copy)]
pub enum SpeechTail {
    Down,
    Left,
}

pub fn paint_bubble(ui: &Ui, rect: Rect, tail: SpeechTail) {
    tile::sheet(ui, rect, theme::WHITE);
    let points = match tail {
        SpeechTail::Down => {
            [vec2(-12.0, -1.0), vec2(12.0, -1.0), vec2(0.0, 14.0)].map(|offset| rect.center_bottom() + offset)
        }
        SpeechTail::Left => [vec2(1.0, -9.0), vec2(1.0, 9.0), vec2(-11.0, 0.0)]
            .map(|offset| pos2(rect.left(), rect.center().y) + offset),
    };
    ui.painter().add(Shape::convex_polygon(points.to_vec(), theme::WHITE, Stroke::NONE));
}

fn show_speech(ui: &mut Ui, rect: Rect, words: &str, tail: SpeechTail) {
    paint_bubble(ui, rect, tail);
    FittedText::new(words, Font::Bold, theme::LARGE).label(ui, rect.shrink(SMALL_GAP + 2.0));
}
