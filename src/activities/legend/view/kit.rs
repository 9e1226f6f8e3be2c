//! The dark cards, crests and badges that a career's screens are made of.

use egui::{Color32, Frame, Rect, Response, Ui, Vec2, vec2};

use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::career::Club;
use crate::media::PackFiles;
use crate::model::Picture;
use crate::model::check::parse_color;
use crate::ui::interaction::{describe, keys};
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, Tone, dark};
use crate::ui::{Button, Cut, FittedText, Stage, Tile, layout};

pub const GAP: f32 = 12.0;
/// A crest's corners in a square of side 1.
pub const SHIELD: [(f32, f32); 8] =
    [(0.06, 0.1), (0.5, 0.0), (0.94, 0.1), (0.94, 0.6), (0.8, 0.82), (0.5, 1.0), (0.2, 0.82), (0.06, 0.6)];

/// A scrolling column at most `width` wide. A new `salt` starts it at the top.
pub fn page<T>(ui: &mut Ui, area: Rect, width: f32, salt: &str, content: impl FnOnce(&mut Ui) -> T) -> T {
    let mut ui = layout::column(ui, salt, area.at_most(width, f32::MAX).expand2(vec2(4.0, 0.0)));
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ui.spacing_mut().scroll =
        egui::style::ScrollStyle { dormant_handle_opacity: 1.0, ..egui::style::ScrollStyle::thin() };
    let widgets = &mut ui.visuals_mut().widgets;
    [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active]
        .into_iter()
        .for_each(|state| state.bg_fill = dark::MUTED);
    let scroll = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(theme::LEAST_SCROLLED);
    scroll
        .show(&mut ui, |ui| {
            keys::scroll(ui);
            Frame::new().inner_margin(4).show(ui, content).inner
        })
        .inner
}

pub fn card<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(dark::CARD).stroke((1.0, dark::BORDER)).corner_radius(14).inner_margin(GAP);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(SMALL_GAP);
        content(ui)
    });
    shown.inner
}

pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Room for `count` things at least `width` wide, in rows that are as even as can be.
pub fn cells(ui: &mut Ui, count: usize, width: f32, height: f32) -> Vec<Rect> {
    let most = (((ui.available_width() + SMALL_GAP) / (width + SMALL_GAP)) as usize).clamp(1, count.max(1));
    let rows = count.div_ceil(most).max(1);
    let (area, columns) = (row(ui, rows as f32 * (height + SMALL_GAP) - SMALL_GAP), count.div_ceil(rows).max(1));
    let step = vec2((area.width() + SMALL_GAP) / columns as f32, height + SMALL_GAP);
    let corner = |index: usize| area.min + vec2((index % columns) as f32, (index / columns) as f32) * step;
    (0..count).map(|index| Rect::from_min_size(corner(index), step - Vec2::splat(SMALL_GAP))).collect()
}

pub fn text(ui: &mut Ui, words: &str, font: Font, size: f32, color: Color32) {
    if !words.trim().is_empty() {
        ui.add(egui::Label::new(font.text(size, words.trim()).color(color)).wrap());
    }
}

pub fn caption(ui: &mut Ui, words: &str) {
    text(ui, &words.to_uppercase(), Font::Bold, 13.0, dark::MUTED);
}

pub fn bold(words: &str, size: f32) -> FittedText<'_> {
    FittedText::new(words, Font::Bold, size).color(dark::TEXT)
}

pub fn muted(words: &str) -> FittedText<'_> {
    FittedText::new(words, Font::Text, theme::SMALL).color(dark::MUTED)
}

/// The button that goes on, which Enter also presses.
pub fn go_on(ui: &mut Ui, label: String, stage: &Stage<'_>) -> bool {
    let place = row(ui, TARGET);
    Button::new(label).tone(dark::ACCENT).fitted(ui, place).at(ui, place).clicked() || stage.go_on(ui)
}

/// A surface to be pressed, and the room on it.
pub fn option(ui: &mut Ui, rect: Rect, name: &str, chosen: bool) -> (Response, Rect) {
    let body = Tile::new(
        ui.make_persistent_id((name, rect.min.x as i32)),
        name,
        if chosen { dark::ACTIVE } else { dark::PLAIN },
    );
    let (response, top) = body.selected(chosen).show(ui, rect);
    (response, top.shrink2(vec2(10.0, 6.0)))
}

/// Figures over their names, side by side.
pub fn figures(ui: &mut Ui, figures: &[(String, String)]) {
    for ((name, figure), cell) in figures.iter().zip(cells(ui, figures.len(), 92.0, 54.0)) {
        ui.painter().rect_filled(cell, theme::SMALL_RADIUS, dark::CARD_ALT);
        let mut inner = cell.shrink(4.0);
        describe::text_in_place(ui, cell, &format!("{name}: {figure}"));
        muted(name).paint(ui, inner.cut_bottom(18.0, 0.0));
        FittedText::new(figure, Font::Numbers, 24.0).color(dark::TEXT).paint(ui, inner);
    }
}

/// The rating, under its name when there is room.
pub fn badge(ui: &mut Ui, rect: Rect, name: &str, rating: i32) {
    ui.painter().rect_filled(rect, rect.height() / 5.0, dark::ACCENT.fill);
    let mut inner = rect.shrink(2.0);
    if rect.height() > 56.0 {
        FittedText::new(name, Font::Bold, theme::SMALL).color(dark::ACCENT.ink).paint(ui, inner.cut_top(20.0, -4.0));
    }
    FittedText::new(&rating.to_string(), Font::Numbers, 56.0).color(dark::ACCENT.ink).paint(ui, inner);
}

pub fn crest_picture<'a>(legend: &'a Legend, club: &Club) -> Option<&'a Picture> {
    legend.teams.iter().find(|team| team.id == club.id)?.picture.as_ref()
}

/// A team with no colour of its own gets one from its name.
pub fn crest_tone(club: &Club) -> Tone {
    let fallback = theme::SWATCHES[club.name.bytes().map(usize::from).sum::<usize>() % theme::SWATCHES.len()];
    if club.id.is_empty() {
        dark::PLAIN
    } else {
        Tone::around(parse_color(&club.color).or(parse_color(fallback)).unwrap_or_default())
    }
}

/// The team's picture, or a shield with its initials.
pub fn crest(ui: &mut Ui, rect: Rect, legend: &Legend, club: &Club, media: &PackFiles) {
    let (side, tone) = (rect.size().min_elem(), crest_tone(club));
    let rect = rect.at_most(side, side);
    if let Some(picture) = crest_picture(legend, club) {
        return face::picture(ui, rect, picture, media);
    }
    let points = SHIELD.map(|(x, y)| rect.lerp_inside(vec2(x, y))).to_vec();
    ui.painter().add(egui::Shape::convex_polygon(
        points,
        tone.fill,
        (side / 24.0, tone.fill.lerp_to_gamma(theme::WHITE, 0.45)),
    ));
    let size = (side * if club.initials.chars().count() > 2 { 0.3 } else { 0.42 }).round().max(1.0);
    ui.painter().text(
        rect.lerp_inside(vec2(0.5, 0.46)),
        egui::Align2::CENTER_CENTER,
        &club.initials,
        Font::Bold.sized(size),
        tone.ink,
    );
}
