//! The map of the campaign: five landscapes, and a path through the five levels of each.

use std::time::Duration;

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::activities::gamutonor::rules::campaign::{self, Difficulty, STRETCH_LEVELS};
use crate::activities::gamutonor::rules::save::{GamutonorSave, STAR_LEVELS};
use crate::activities::gamutonor::rules::spec::LAST_LEVEL;
use crate::base::t;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Scene, Stage, Tile, layout, motion};

const STRETCH_SCENES: [Scene; 5] = [Scene::Meadow, Scene::Seaside, Scene::Desert, Scene::Snow, Scene::Volcano];
const FOOTER_HEIGHT: f32 = 72.0;
const WALK_SECONDS: f32 = 0.7;

/// The landscape that a level is played in.
pub fn scene_of(level: u32) -> Scene {
    if level == LAST_LEVEL { Scene::Tower } else { STRETCH_SCENES[campaign::stretch_of(level) as usize] }
}

pub enum MapChoice {
    /// Goes on with the level that the student stands on.
    Continue,
    /// Starts again from this checkpoint, with no points.
    StartAt(u32),
}

#[derive(Default)]
pub struct CampaignMap {
    age: Duration,
    /// The checkpoint that was pressed, until the student says whether to go there.
    pressed_checkpoint: Option<u32>,
}

impl CampaignMap {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, save: &GamutonorSave, stage: &Stage<'_>) -> Option<MapChoice> {
        self.age += stage.elapsed;
        let title = t!("mode-campaign");
        FittedText::new(&title, Font::Numbers, theme::DISPLAY).color(theme::WHITE).label(ui, stage.heading_rect);
        let mut area = area.at_most(1340.0, 760.0);
        let footer = area.cut_bottom(FOOTER_HEIGHT, SMALL_GAP).at_most(900.0, FOOTER_HEIGHT);
        let stops = show_landscapes(ui, area);
        let current = save.campaign_level().min(LAST_LEVEL);
        paint_path(ui, &stops, current);

        let mut choice = None;
        for (level, stop) in (1..).zip(&stops) {
            if !show_level(ui, *stop, level, current, save) {
                continue;
            }
            if level == current {
                choice = Some(MapChoice::Continue);
            } else {
                self.pressed_checkpoint = Some(level);
            }
        }
        self.paint_student(ui, &stops, current, stage);
        let choice = choice.or(self.show_footer(ui, footer, save, stage));
        // A double click on the screen before must not start the clock of a level.
        choice.filter(|_| self.age >= DOUBLE_CLICK_GUARD)
    }

    /// The student's avatar walks up from the level before.
    fn paint_student(&self, ui: &Ui, stops: &[Rect], current: u32, stage: &Stage<'_>) {
        let index = current as usize - 1;
        let walked = motion::progress(ui.ctx(), self.age, WALK_SECONDS);
        let side = stops[index].width();
        let stop_center = stops[index.saturating_sub(1)].center().lerp(stops[index].center(), walked);
        let center = stop_center + vec2(-0.55, -0.5) * side;
        ui.painter().circle(center, side * 0.42, theme::WHITE, (3.0, theme::AMBER));
        Art::Emoji(&stage.student.avatar).paint(ui, Rect::from_center_size(center, Vec2::splat(side * 0.8)));
    }

    fn show_footer(&mut self, ui: &mut Ui, rect: Rect, save: &GamutonorSave, stage: &Stage<'_>) -> Option<MapChoice> {
        tile::sheet(ui, rect, theme::PARCHMENT);
        let is_narrow = layout::is_narrow(rect);
        let mut inner = rect.shrink2(vec2(if is_narrow { SMALL_GAP } else { GAP }, 4.0));
        let (level, message, choice) = match self.pressed_checkpoint {
            Some(level) => (level, t!("restart-detail", level = level), MapChoice::StartAt(level)),
            None => (save.campaign_level(), position_message(save), MapChoice::Continue),
        };
        let play = Button::new(t!("play-level", level = level)).glyph(Glyph::Play).compact(is_narrow).primary();
        let wants_play = play.show_at_right(ui, &mut inner).clicked() || stage.pressed_continue(ui);
        if self.pressed_checkpoint.is_some() {
            let cancel = Button::new(t!("cancel")).glyph(Glyph::Cross).compact(is_narrow);
            if cancel.show_at_right(ui, &mut inner).clicked() {
                self.pressed_checkpoint = None;
            }
        }
        FittedText::new(&message, Font::Bold, theme::LARGE).align_left().label(ui, inner);
        wants_play.then_some(choice)
    }
}

fn position_message(save: &GamutonorSave) -> String {
    let level = save.campaign_level();
    if level > 1 && campaign::is_checkpoint(level) {
        t!("map-at-checkpoint", level = level)
    } else {
        t!("map-about", level = campaign::checkpoint_of(level))
    }
}

/// Paints the landscapes side by side or, on a phone, one over another. Returns where each level goes.
fn show_landscapes(ui: &mut Ui, mut area: Rect) -> Vec<Rect> {
    let is_narrow = layout::is_narrow(area);
    let gap = if is_narrow { 4.0 } else { SMALL_GAP };
    let size = (area.size() + Vec2::splat(gap)) / STRETCH_SCENES.len() as f32 - Vec2::splat(gap);
    let mut stops = Vec::new();
    for (stretch, scene) in (0..).zip(STRETCH_SCENES) {
        let mut panel = if is_narrow { area.cut_top(size.y, gap) } else { area.cut_left(size.x, gap) };
        scene.paint(ui, panel, theme::RADIUS);
        let name_row = panel.cut_top(if is_narrow { 26.0 } else { TOUCH_TARGET }, 0.0);
        show_stretch_name(ui, name_row, stretch);
        let side = if is_narrow { TOUCH_TARGET } else { (panel.height() / 6.5).clamp(TOUCH_TARGET, 80.0) };
        for step in 0..STRETCH_LEVELS {
            let center = stop_center(panel.shrink(4.0), stretch, step, is_narrow);
            stops.push(Rect::from_center_size(center, Vec2::splat(side)));
        }
    }
    stops
}

fn show_stretch_name(ui: &mut Ui, row: Rect, stretch: u32) {
    let first = Difficulty::of_level(stretch * STRETCH_LEVELS + 1);
    let last = Difficulty::of_level((stretch + 1) * STRETCH_LEVELS);
    let mut name = t!(first.name_key());
    if last != first {
        name = format!("{name} · {}", t!(last.name_key()));
    }
    let label = row.shrink(3.0).at_most(190.0, 32.0);
    ui.painter().rect_filled(label, theme::RADIUS, theme::INK);
    FittedText::new(&name, Font::Bold, theme::BODY).color(theme::PARCHMENT).label(ui, label);
}

/// The path runs through each landscape in the direction opposite to the one before, so that it never jumps.
fn stop_center(panel: Rect, stretch: u32, step: u32, is_narrow: bool) -> Pos2 {
    let forwards = (step as f32 + 0.5) / STRETCH_LEVELS as f32;
    let along = if stretch.is_multiple_of(2) { forwards } else { 1.0 - forwards };
    if is_narrow {
        return pos2(egui::lerp(panel.x_range(), along), panel.center().y);
    }
    let across = [0.3, 0.68, 0.36, 0.3, 0.68][step as usize];
    panel.lerp_inside(vec2(across, 1.0 - along))
}

fn paint_path(ui: &Ui, stops: &[Rect], current: u32) {
    let centers: Vec<Pos2> = stops.iter().map(Rect::center).collect();
    for (index, leg) in centers.windows(2).enumerate() {
        let is_walked = index + 1 < current as usize;
        if is_walked {
            ui.painter().line_segment([leg[0], leg[1]], (12.0, Tone::AMBER.edge));
            ui.painter().line_segment([leg[0], leg[1]], (7.0, Tone::AMBER.fill));
        } else {
            ui.painter().line_segment([leg[0], leg[1]], (10.0, theme::INK.gamma_multiply(0.35)));
            ui.painter().extend(Shape::dashed_line(leg, Stroke::new(4.0, theme::WHITE), 9.0, 8.0));
        }
    }
}

/// Returns whether the level was pressed, which only the current one and the checkpoints reached can be.
fn show_level(ui: &mut Ui, rect: Rect, level: u32, current: u32, save: &GamutonorSave) -> bool {
    let is_passed = level <= save.highest_level();
    let (name, tone) = if level == current {
        (t!("map-level-current", level = level), Tone::AMBER)
    } else if save.can_start_at(level) {
        (t!("map-level-checkpoint", level = level), Tone::BLUE)
    } else if is_passed {
        (t!("map-level-passed", level = level), Tone::GREEN)
    } else {
        (t!("level", level = level), Tone::DISABLED)
    };
    let stop =
        Tile::new(ui.make_persistent_id(level), &name, tone).active(level == current || save.can_start_at(level));
    let (response, face) = stop.show(ui, rect);
    FittedText::new(&level.to_string(), Font::Numbers, 34.0).color(tone.ink).paint(ui, face.shrink(6.0));

    let badge_size = Vec2::splat(rect.width() * 0.62);
    if campaign::is_checkpoint(level) && level > 1 {
        Art::Emoji("🚩").paint(ui, Rect::from_center_size(rect.right_top(), badge_size));
    }
    if STAR_LEVELS.contains(&level) {
        let emoji = if level == LAST_LEVEL { "🏆" } else { "⭐" };
        Art::Emoji(emoji).paint(ui, Rect::from_center_size(rect.right_top(), badge_size));
    }
    response.clicked()
}
