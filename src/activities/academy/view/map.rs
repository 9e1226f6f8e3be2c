//! The map: a winding trail from realm to realm, with the tower at its end.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rect, Response, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::place_style::PlaceStyle;
use super::ribbon;
use crate::activities::academy::rules::{AcademyGame, MAX_LIVES, Place};
use crate::base::t;
use crate::ui::paint::character::Mood;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Chip, Cut, FittedText, Glyph, Stage, Tile, motion};

const NAMEPLATE_HEIGHT: f32 = 62.0;
/// How many straight segments make each curve of the trail.
const TRAIL_SEGMENTS: usize = 40;

/// What the ribbon under the map says.
pub enum MapNotice {
    /// How to use the map.
    Hint,
    /// Where to go, after a press on a place that is closed.
    NextPlace(String),
}

/// Where a place is drawn.
struct PlaceLayout {
    /// Its round picture.
    disc: Rect,
    nameplate: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PlaceState {
    /// With this many stars.
    Won(u8),
    Open,
    Locked,
}

impl PlaceState {
    fn of(game: &AcademyGame, place: &Place) -> Self {
        if let Place::Realm(id) = place
            && game.has_won_realm(id)
        {
            Self::Won(game.saved.stars_of(id))
        } else if game.can_enter(place) {
            Self::Open
        } else {
            Self::Locked
        }
    }

    fn label(self) -> String {
        match self {
            Self::Won(stars) => format!("{}, {}", t!("place-won"), t!("stars", count = u32::from(stars))),
            Self::Open => t!("place-open"),
            Self::Locked => t!("place-locked"),
        }
    }
}

/// Returns the place that was pressed, whether it is open or not.
pub fn show(ui: &mut Ui, mut area: Rect, game: &AcademyGame, notice: &MapNotice, stage: &Stage<'_>) -> Option<Place> {
    let notice_rect = area.cut_bottom(TOUCH_TARGET - 8.0, 4.0);
    show_heading(ui, &mut area, game, stage);
    let pressed = show_places(ui, area, game, stage);
    match notice {
        MapNotice::Hint => ribbon::show(ui, notice_rect, &t!("map-hint"), Tone::SELECTED),
        MapNotice::NextPlace(text) => ribbon::show(ui, notice_rect, text, Tone::SELECTED),
    }
    pressed
}

/// Fills the host's heading and, in a narrow window, a row from the top of `area`.
fn show_heading(ui: &mut Ui, area: &mut Rect, game: &AcademyGame, stage: &Stage<'_>) {
    let resources = game.resources();
    let lives = game.run().map_or(MAX_LIVES, |run| run.lives);
    let chips = [
        Chip::new("❤️", lives.to_string(), t!("lives", count = lives)),
        Chip::new("💎", t!("mana-short", count = resources.mana), t!("mana", count = resources.mana)),
        Chip::score(ui, resources.score),
    ];
    let mut row = stage.heading_rect;
    Chip::show_in_heading(ui, &mut row, area, &chips);
    tile::sheet(ui, row, theme::PARCHMENT);

    let mut content = row.shrink2(vec2(12.0, 4.0));
    let has_room_for_student = content.width() > 440.0;
    if has_room_for_student && !stage.student.name.is_empty() {
        let mut name_rect = content.cut_right(content.width() * 0.36, GAP);
        let avatar_rect = name_rect.cut_left(name_rect.height(), 4.0);
        Art::Emoji(&stage.student.avatar).paint(ui, avatar_rect);
        FittedText::new(&stage.student.name, Font::Bold, theme::LARGE).align_left().max_rows(1).label(ui, name_rect);
    }
    FittedText::new(&t!("realm-map"), Font::Title, theme::HEADING).align_left().label(ui, content);
}

fn show_places(ui: &mut Ui, area: Rect, game: &AcademyGame, stage: &Stage<'_>) -> Option<Place> {
    let mut places: Vec<Place> = game.academy.playable_realms().map(|realm| Place::Realm(realm.id.clone())).collect();
    places.push(Place::Tower);
    let layouts = lay_out_places(area, places.len());
    let next_place = game.next_place();
    let next_index = places.iter().position(|place| *place == next_place).unwrap_or(0);

    for (index, pair) in layouts.windows(2).enumerate() {
        let is_walked = index < next_index;
        paint_trail(ui, pair[0].disc.center(), pair[1].disc.center(), is_walked);
    }

    let mut pressed = None;
    if stage.pressed_continue(ui) {
        pressed = Some(next_place);
    }
    let styles: Vec<PlaceStyle> = places.iter().map(|place| PlaceStyle::of(&game.academy, place)).collect();
    let name_size = shared_name_size(ui, &styles, &layouts);
    for ((place, layout), style) in places.iter().zip(&layouts).zip(&styles) {
        if show_place(ui, layout, style, PlaceState::of(game, place), name_size).clicked() {
            pressed = Some(place.clone());
        }
    }
    paint_student(ui, &layouts, next_index, &stage.student.avatar);
    pressed
}

/// Places go from left to right or, in an upright window, from top to bottom, in a zigzag.
fn lay_out_places(area: Rect, count: usize) -> Vec<PlaceLayout> {
    let is_upright = area.width() < area.height() * 1.15;
    let lay_out = if is_upright { lay_out_in_column } else { lay_out_in_row };
    (0..count).map(|index| lay_out(area, index, count)).collect()
}

fn lay_out_in_column(area: Rect, index: usize, count: usize) -> PlaceLayout {
    const NAMEPLATE_WIDTH: f32 = 196.0;
    let step = (area.height() / count as f32).min(170.0);
    let offset = vec2(0.0, steps_from_middle(index, count) * step);
    let mut row = area.at_most(480.0, step - SMALL_GAP).translate(offset).shrink2(vec2(GAP, 0.0));
    let side = row.height().min(row.width() * 0.33);

    let is_on_left = index.is_multiple_of(2);
    let cut = if is_on_left { Rect::cut_left } else { Rect::cut_right };
    let disc = cut(&mut row, side, 4.0).at_most(side, side);
    let nameplate = cut(&mut row, NAMEPLATE_WIDTH, 0.0).at_most(f32::MAX, NAMEPLATE_HEIGHT);
    PlaceLayout { disc, nameplate }
}

fn lay_out_in_row(area: Rect, index: usize, count: usize) -> PlaceLayout {
    let step = (area.width() / (count as f32 + 0.7)).min(300.0);
    let side = (step * 1.05).min(area.height() * 0.3).min(190.0);
    // Places lie below and above the middle in turn, each with its nameplate on the outer side.
    let outwards = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    let center = area.center() + vec2(steps_from_middle(index, count) * step, outwards * area.height() * 0.17);
    let nameplate_center = center + vec2(0.0, outwards * (side / 2.0 + 24.0));
    let nameplate_size = vec2((step * 1.7).min(250.0), NAMEPLATE_HEIGHT);
    PlaceLayout { disc: square(center, side), nameplate: Rect::from_center_size(nameplate_center, nameplate_size) }
}

fn steps_from_middle(index: usize, count: usize) -> f32 {
    index as f32 + 0.5 - count as f32 / 2.0
}

fn square(center: Pos2, side: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(side))
}

fn paint_trail(ui: &Ui, from: Pos2, to: Pos2, is_walked: bool) {
    let is_upright = ui.max_rect().aspect_ratio() < 1.0;
    let control_points = if is_upright {
        let middle_y = from.lerp(to, 0.5).y;
        let halfway_to = |y: f32| middle_y + (y - middle_y) * 0.5;
        [from, pos2(from.x, halfway_to(to.y)), pos2(to.x, halfway_to(from.y)), to]
    } else {
        [from, pos2(to.x, from.y), pos2(from.x, to.y), to]
    };
    let curve = CubicBezierShape::from_points_stroke(control_points, false, Color32::TRANSPARENT, Stroke::NONE);
    let points: Vec<Pos2> =
        (0..=TRAIL_SEGMENTS).map(|step| curve.sample(step as f32 / TRAIL_SEGMENTS as f32)).collect();

    let ground_color = if is_walked { Tone::AMBER.fill } else { theme::SAND };
    let dot_color = if is_walked { theme::WHITE } else { theme::LINE };
    ui.painter().line(points.clone(), Stroke::new(24.0, theme::LINE));
    ui.painter().line(points.clone(), Stroke::new(18.0, ground_color));
    ui.painter().extend(Shape::dotted_line(&points, dot_color, 16.0, 3.0));
}

/// Paints the student's avatar, which glides from place to place until it is at `target_index`.
fn paint_student(ui: &Ui, layouts: &[PlaceLayout], target_index: usize, avatar: &str) {
    let animated_index = motion::animate_to(ui.ctx(), ui.make_persistent_id("traveller"), target_index as f32);
    let position = animated_index.min(layouts.len() as f32 - 1.0);
    let from = layouts[position as usize].disc;
    let to = layouts[position.ceil() as usize].disc;
    let side = (from.width() * 0.46).max(36.0);
    let center = from.center().lerp(to.center(), position.fract()) + vec2(-0.46, 0.0) * from.width();
    ui.painter().circle(center, side / 2.0, theme::WHITE, (3.0, theme::AMBER));
    Art::Emoji(avatar).paint(ui, square(center, side * 0.92));
}

fn show_place(ui: &mut Ui, layout: &PlaceLayout, style: &PlaceStyle, state: PlaceState, name_size: f32) -> Response {
    let disc = layout.disc;
    let spoken = format!("{}: {}", style.name, state.label());
    // Two realms may have the same name, so the position is part of the id.
    let id = ui.make_persistent_id((&style.name, disc.min.x as i32, disc.min.y as i32));
    let response = Tile::new(id, &spoken, style.tone).interact(ui, disc.union(layout.nameplate));

    let is_locked = state == PlaceState::Locked;
    let mut radius = disc.width() / 2.0;
    if response.hovered() && !is_locked {
        radius += 3.0;
    }
    paint_disc(ui, disc.center(), radius, style, state);
    paint_state_badge(ui, disc.center(), radius, state, layout.nameplate);
    let paper = if is_locked { Tone::DISABLED } else { style.paper };
    paint_nameplate(ui, layout.nameplate, style, paper, name_size);
    tile::focus_ring(ui, &response, theme::RADIUS);
    response
}

fn paint_disc(ui: &mut Ui, center: Pos2, radius: f32, style: &PlaceStyle, state: PlaceState) {
    if state == PlaceState::Open {
        ui.painter().circle_filled(center, radius * 1.12, theme::WHITE.gamma_multiply(0.6));
    }
    ui.painter().circle_filled(center + vec2(0.0, 4.0), radius, style.tone.edge);
    ui.painter().circle_filled(center, radius, style.tone.fill);
    style.scene.paint(ui, square(center, radius * 1.8), radius);
    let mood = if matches!(state, PlaceState::Won(_)) { Mood::Friendly } else { Mood::Defiant };
    style.guardian.character.paint(ui, square(center, radius * 1.5), mood, Color32::WHITE);
    if state == PlaceState::Locked {
        ui.painter().circle_filled(center, radius * 0.9, theme::DIALOG_BACKDROP.gamma_multiply(0.55));
    }
}

fn paint_state_badge(ui: &Ui, disc_center: Pos2, disc_radius: f32, state: PlaceState, nameplate: Rect) {
    let center = disc_center + vec2(0.72, -0.68) * disc_radius;
    let radius = (disc_radius * 0.27).max(12.0);
    match state {
        PlaceState::Won(stars) => {
            // The stars go on the side that the nameplate leaves free.
            let side = if nameplate.bottom() < disc_center.y { vec2(1.0, -1.0) } else { vec2(1.0, 1.0) };
            for index in 0..3 {
                let direction = side * Vec2::angled(-std::f32::consts::FRAC_PI_2 + 0.55 * (f32::from(index) - 1.0));
                glyph::star(ui.painter(), disc_center + direction * disc_radius, radius, index < stars);
            }
        }
        PlaceState::Open => Glyph::Play.badge(ui.painter(), center, radius, Tone::AMBER.edge),
        PlaceState::Locked => {
            ui.painter().circle_filled(center, radius, theme::WHITE);
            Art::Emoji("🔒").paint(ui, square(center, radius * 1.8));
        }
    }
}

fn paint_nameplate(ui: &mut Ui, rect: Rect, style: &PlaceStyle, paper: Tone, name_size: f32) {
    tile::framed(ui, rect, paper);
    let (name_rect, subject_rect) = split_nameplate(rect, style);
    let subject = format!("{} {}", style.icon, style.subject);
    FittedText::new(&subject, Font::Text, theme::SMALL).color(paper.ink).max_rows(1).paint(ui, subject_rect);
    name_text(style).at_most(name_size).color(paper.ink).paint(ui, name_rect);
}

/// The places of the name and of the subject, which has no room if it is empty.
fn split_nameplate(rect: Rect, style: &PlaceStyle) -> (Rect, Rect) {
    let mut content = rect.shrink2(vec2(SMALL_GAP, 5.0));
    let subject_rect = if style.subject.is_empty() { Rect::NOTHING } else { content.cut_bottom(18.0, 0.0) };
    (content, subject_rect)
}

fn name_text(style: &PlaceStyle) -> FittedText<'_> {
    FittedText::new(&style.name, Font::Bold, 18.0)
}

fn shared_name_size(ui: &Ui, styles: &[PlaceStyle], layouts: &[PlaceLayout]) -> f32 {
    let places = styles.iter().zip(layouts);
    let names = places.map(|(style, layout)| (name_text(style), split_nameplate(layout.nameplate, style).0));
    text::shared_size(ui, theme::SMALL, names)
}
