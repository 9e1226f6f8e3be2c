//! The map: a winding path from realm to realm, with the tower at its end.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::look::Look;
use crate::activities::academy::rules::{Place, Quest};
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Chip, Cut, FittedText, Glyph, Stage, Tile, motion};

/// Where a place is drawn: its round picture, and the plate with its name.
struct Spot {
    disc: Rect,
    plate: Rect,
}

/// Returns the place that was pressed, open or not.
pub fn show(ui: &mut Ui, mut area: Rect, quest: &Quest, stage: &Stage<'_>) -> Option<Place> {
    heading(ui, &mut area, quest, stage);
    let realms = quest.academy.playable().map(|realm| Place::Realm(realm.id.clone()));
    let places: Vec<Place> = realms.chain([Place::Tower]).collect();
    let (spots, next) = (spots(area, places.len()), quest.next_place());
    let reached = places.iter().position(|place| *place == next).unwrap_or(0);
    for (index, pair) in spots.windows(2).enumerate() {
        trail(ui, pair[0].disc.center(), pair[1].disc.center(), index < reached);
    }
    let mut pressed = stage.go_on(ui).then_some(next);
    for (place, spot) in places.iter().zip(&spots) {
        let is_won = matches!(place, Place::Realm(id) if quest.is_won(id));
        if site(ui, spot, &Look::of(&quest.academy, place), is_won, quest.is_open(place)) {
            pressed = Some(place.clone());
        }
    }
    let walked =
        motion::follow(ui.ctx(), ui.make_persistent_id("traveller"), reached as f32).min(spots.len() as f32 - 1.0);
    let (from, to) = (spots[walked as usize].disc, spots[walked.ceil() as usize].disc);
    let side = (from.width() * 0.46).max(36.0);
    let center = from.center().lerp(to.center(), walked.fract()) + vec2(-0.46, 0.0) * from.width();
    ui.painter().circle(center, side / 2.0, theme::WHITE, (3.0, theme::AMBER));
    Art::Emoji(&stage.student.avatar).paint(ui, Rect::from_center_size(center, Vec2::splat(side * 0.92)));
    pressed
}

fn heading(ui: &mut Ui, area: &mut Rect, quest: &Quest, stage: &Stage<'_>) {
    let (mut row, purse) = (stage.heading, quest.purse());
    let lives = quest.run().map_or(crate::activities::academy::rules::LIVES, |run| run.lives);
    let chips = [
        Chip::new("❤️", lives.to_string(), t!("lives", count = lives)),
        Chip::new("💎", purse.mana.to_string(), t!("mana", count = purse.mana)),
        Chip::score(ui, purse.score),
    ];
    Chip::beside(ui, &mut row, area, &chips);
    tile::sheet(ui, row, theme::PARCHMENT);
    let mut inner = row.shrink2(vec2(12.0, 4.0));
    if inner.width() > 440.0 && !stage.student.name.is_empty() {
        let mut who = inner.cut_right(inner.width() * 0.36, GAP);
        Art::Emoji(&stage.student.avatar).paint(ui, who.cut_left(who.height(), 4.0));
        FittedText::new(&stage.student.name, Font::Bold, theme::LARGE).left().rows(1).label(ui, who);
    }
    FittedText::new(&t!("realm-map"), Font::Title, theme::HEADING).left().label(ui, inner);
}

/// From left to right or, in an upright window, from top to bottom, swinging from side to side.
fn spots(area: Rect, count: usize) -> Vec<Spot> {
    let spot = |index: usize| {
        let swing = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        if area.width() < area.height() * 1.15 {
            let step = (area.height() / count as f32).min(170.0);
            let mut row = area
                .at_most(480.0, step - SMALL_GAP)
                .translate(vec2(0.0, (index as f32 + 0.5 - count as f32 / 2.0) * step));
            row = row.shrink2(vec2(GAP, 0.0));
            let side = row.height().min(row.width() * 0.33);
            let disc = if swing > 0.0 { row.cut_left(side, 4.0) } else { row.cut_right(side, 4.0) }.at_most(side, side);
            let plate = if swing > 0.0 { row.cut_left(196.0, 0.0) } else { row.cut_right(196.0, 0.0) };
            return Spot { disc, plate: plate.at_most(f32::MAX, 62.0) };
        }
        let step = (area.width() / (count as f32 + 0.7)).min(300.0);
        let side = (step * 1.05).min(area.height() * 0.3).min(190.0);
        let center =
            area.center() + vec2((index as f32 + 0.5 - count as f32 / 2.0) * step, swing * area.height() * 0.17);
        let disc = Rect::from_center_size(center, Vec2::splat(side));
        Spot {
            disc,
            plate: Rect::from_center_size(
                center + vec2(0.0, swing * (side / 2.0 + 24.0)),
                vec2((step * 1.7).min(250.0), 62.0),
            ),
        }
    };
    (0..count).map(spot).collect()
}

fn trail(ui: &Ui, from: Pos2, to: Pos2, walked: bool) {
    let middle = from.lerp(to, 0.5);
    let bends = if ui.max_rect().aspect_ratio() < 1.0 {
        [pos2(from.x, to.y), pos2(to.x, from.y)].map(|bend| pos2(bend.x, middle.y + (bend.y - middle.y) * 0.5))
    } else {
        [pos2(to.x, from.y), pos2(from.x, to.y)]
    };
    let curve =
        CubicBezierShape::from_points_stroke([from, bends[0], bends[1], to], false, Color32::TRANSPARENT, Stroke::NONE);
    let points: Vec<Pos2> = (0..=40).map(|step| curve.sample(step as f32 / 40.0)).collect();
    ui.painter().line(points.clone(), Stroke::new(24.0, theme::LINE));
    ui.painter().line(points.clone(), Stroke::new(18.0, if walked { Tone::AMBER.fill } else { theme::SAND }));
    ui.painter().extend(Shape::dotted_line(&points, if walked { theme::WHITE } else { theme::LINE }, 16.0, 3.0));
}

fn site(ui: &mut Ui, Spot { disc, plate }: &Spot, look: &Look, is_won: bool, is_open: bool) -> bool {
    let state = t!(if is_won {
        "place-won"
    } else if is_open {
        "place-open"
    } else {
        "place-locked"
    });
    let name = format!("{}: {state}", look.name);
    let id = ui.make_persistent_id((&look.name, disc.min.x as i32, disc.min.y as i32));
    let response = Tile::new(id, &name, look.tone).interact(ui, disc.union(*plate));
    let (lit, center) = (is_won || is_open, disc.center());
    let radius = disc.width() / 2.0 + if response.hovered() && lit { 3.0 } else { 0.0 };
    if is_open && !is_won {
        ui.painter().circle_filled(center, radius * 1.12, theme::WHITE.gamma_multiply(0.6));
    }
    ui.painter().circle_filled(center + vec2(0.0, 4.0), radius, look.tone.edge);
    ui.painter().circle_filled(center, radius, look.tone.fill);
    look.scene.paint(ui, Rect::from_center_size(center, Vec2::splat(radius * 1.8)), radius);
    ui.painter().circle_filled(center, radius * 0.5, theme::WHITE.gamma_multiply(0.85));
    FittedText::new(&look.icon, Font::Text, 72.0).paint(ui, Rect::from_center_size(center, Vec2::splat(radius * 0.95)));
    if !lit {
        ui.painter().circle_filled(center, radius * 0.9, theme::VEIL.gamma_multiply(0.55));
    }
    let (corner, size) = (center + vec2(0.72, -0.68) * radius, (radius * 0.27).max(12.0));
    if is_won {
        Glyph::Check.badge(ui.painter(), corner, size, theme::SUCCESS);
    } else if is_open {
        Glyph::Play.badge(ui.painter(), corner, size, Tone::AMBER.edge);
    } else {
        ui.painter().circle_filled(corner, size, theme::WHITE);
        Art::Emoji("🔒").paint(ui, Rect::from_center_size(corner, Vec2::splat(size * 1.8)));
    }
    let paper = if lit { look.paper } else { Tone::SPENT };
    tile::framed(ui, *plate, paper);
    let mut inner = plate.shrink2(vec2(SMALL_GAP, 5.0));
    if !look.subject.is_empty() {
        FittedText::new(&look.subject, Font::Text, theme::SMALL)
            .color(paper.ink)
            .rows(1)
            .paint(ui, inner.cut_bottom(18.0, 0.0));
    }
    FittedText::new(&look.name, Font::Bold, 18.0).color(paper.ink).paint(ui, inner);
    tile::focus_ring(ui, &response, theme::RADIUS);
    response.clicked()
}
