//! Lays a career out as a picture to share.

use egui::{Rect, Vec2, vec2};

use super::career_text::{self, NamedFigure};
use super::crest;
use super::poster_canvas::{PosterCanvas, grid_cells, rgb, row_cells};
use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Career, Club, Honour};
use crate::activities::legend::rules::formulas::{MAX_STAT, Stats};
use crate::activities::legend::terms::Terms;
use crate::base::t;
use crate::media::PackFiles;
use crate::media::picture::poster::{Poster, PosterShape};
use crate::ui::Cut;
use crate::ui::theme::dark;

const SIZE: [u32; 2] = [1080, 1920];
const GAP: f32 = 20.0;
const MAX_HONOURS: usize = 10;
const HONOUR_COLUMNS: usize = 2;
const MAX_CLUBS: usize = 6;
/// The chart's bars start just under the lowest rating.
const CHART_FLOOR: f32 = 38.0;
/// The chart reaches at least this rating, so that a modest career does not fill it.
const MIN_CHART_CEILING: i32 = 60;
const CHART_LABEL_HEIGHT: f32 = 34.0;

pub fn lay_out(title: &str, rules: CareerRules<'_>, career: &Career, media: &PackFiles) -> Poster {
    let terms = rules.terms();
    let mut canvas = PosterCanvas::new(SIZE);
    add_background(&mut canvas);
    let mut area = canvas.bounds().shrink(44.0);
    canvas.centred_text(area.cut_top(90.0, GAP), title, 60.0, dark::TEXT);
    canvas.centred_text(area.cut_bottom(30.0, 12.0), "Ludoteca", 26.0, dark::MUTED);

    let profile_rect = canvas.card(area.cut_top(570.0, GAP), "");
    add_profile(&mut canvas, profile_rect, rules, career);

    let honours = career_text::honour_lines(terms, career);
    let honour_rows = honours.len().clamp(1, MAX_HONOURS).div_ceil(HONOUR_COLUMNS);
    let honours_height = 90.0 + 50.0 * honour_rows as f32;
    let honours_rect = canvas.card(area.cut_top(honours_height, GAP), &terms.honours());
    add_honours(&mut canvas, honours_rect, honours);

    let clubs_rect = canvas.card(area.cut_bottom(272.0, GAP), &terms.teams());
    add_clubs(&mut canvas, clubs_rect, rules, career, media);

    let selection = rules.home_selection(career);
    let selection_heading = format!("{} · {} {}", terms.selection(), selection.name, selection.initials);
    let selection_rect = canvas.card(area.cut_bottom(196.0, GAP), &selection_heading);
    add_figures(&mut canvas, selection_rect, &career_text::selection_figures(terms, career));

    // The chart takes whatever height the other cards leave.
    let chart_rect = canvas.card(area, &terms.rating());
    add_rating_chart(&mut canvas, chart_rect, career);
    canvas.finish()
}

fn add_background(canvas: &mut PosterCanvas) {
    let bounds = canvas.bounds();
    canvas.panel(bounds, dark::BASE, 0.0);
    for (corner, color) in [(bounds.right_top(), dark::ACCENT.fill), (bounds.left_bottom(), dark::ROLE.fill)] {
        canvas.add(Rect::from_center_size(corner, Vec2::splat(1900.0)), PosterShape::Glow(rgb(color)));
    }
}

fn add_profile(canvas: &mut PosterCanvas, mut rect: Rect, rules: CareerRules<'_>, career: &Career) {
    let terms = rules.terms();
    let mut header = rect.cut_top(210.0, GAP);
    add_rating_badge(canvas, header.cut_left(210.0, 28.0), terms, career.rating());
    canvas.left_text(header.cut_top(104.0, 0.0), &career_text::player_name(career), 84.0, dark::TEXT);
    canvas.left_text(header.cut_top(50.0, 0.0), &career_text::profile_line(rules, career), 32.0, dark::MUTED);
    canvas.left_text(header, &career_text::stars_and_points(career), 34.0, dark::GOLD);

    add_figures(canvas, rect.cut_top(104.0, 12.0), &career_text::peak_figures(terms, career));
    add_figures(canvas, rect.cut_top(104.0, GAP), &career_text::total_figures(terms, career.totals()));
    add_stats(canvas, rect, terms, career.stats);
}

fn add_rating_badge(canvas: &mut PosterCanvas, mut rect: Rect, terms: &Terms, rating: i32) {
    canvas.panel(rect, dark::ACCENT.fill, 36.0);
    let name_rect = rect.cut_top(76.0, -30.0).shrink(14.0);
    canvas.centred_text(name_rect, &terms.rating().to_uppercase(), 32.0, dark::BASE);
    canvas.centred_text(rect, &rating.to_string(), 132.0, dark::BASE);
}

fn add_figures(canvas: &mut PosterCanvas, rect: Rect, figures: &[NamedFigure]) {
    for (figure, cell) in figures.iter().zip(row_cells(rect, figures.len())) {
        canvas.panel(cell, dark::CARD_ALT, 18.0);
        let mut inner = cell.shrink(10.0);
        canvas.centred_text(inner.cut_bottom(28.0, 0.0), &figure.name, 22.0, dark::MUTED);
        canvas.centred_text(inner, &figure.value, 44.0, dark::TEXT);
    }
}

fn add_stats(canvas: &mut PosterCanvas, rect: Rect, terms: &Terms, stats: Stats) {
    let names = terms.stat_names();
    for (index, mut cell) in row_cells(rect, stats.len()).enumerate() {
        let bar = cell.cut_bottom(12.0, 4.0);
        let filled_width = bar.width() * stats[index] as f32 / MAX_STAT as f32;
        canvas.panel(bar, dark::PLAIN.edge, 6.0);
        canvas.panel(bar.with_max_x(bar.left() + filled_width), dark::ACTIVE.edge, 6.0);
        canvas.centred_text(cell.cut_right(40.0, 4.0), &stats[index].floor().to_string(), 28.0, dark::TEXT);
        canvas.left_text(cell, &names[index], 24.0, dark::MUTED);
    }
}

/// Adds a bar for each split's rating, which is gold where there was a title.
fn add_rating_chart(canvas: &mut PosterCanvas, rect: Rect, career: &Career) {
    let ceiling = career.best_rating.max(MIN_CHART_CEILING) as f32;
    let cells = row_cells(rect, career.played_splits.len());
    for (played, mut cell) in career.played_splits.iter().zip(cells) {
        let share = (played.rating as f32 - CHART_FLOOR) / (ceiling - CHART_FLOOR);
        let bar_height = (share * (cell.height() - CHART_LABEL_HEIGHT)).max(6.0);
        let has_title = played.honours.iter().any(|honour| !matches!(honour, Honour::Award(_)));
        let color = if has_title { dark::GOLD } else { dark::ROLE.fill };
        canvas.panel(cell.cut_bottom(bar_height, 0.0), color, 8.0);
        canvas.centred_text(cell.cut_bottom(CHART_LABEL_HEIGHT, 0.0), &played.rating.to_string(), 24.0, dark::TEXT);
    }
}

fn add_honours(canvas: &mut PosterCanvas, rect: Rect, mut lines: Vec<String>) {
    if lines.is_empty() {
        canvas.centred_text(rect, &t!("no-honours"), 30.0, dark::MUTED);
        return;
    }
    if lines.len() > MAX_HONOURS {
        let left_out = lines.split_off(MAX_HONOURS - 1);
        lines.push(t!("and-more", count = left_out.len()));
    }
    for (line, cell) in lines.iter().zip(grid_cells(rect, lines.len(), HONOUR_COLUMNS)) {
        canvas.left_text(cell, line, 30.0, dark::GOLD);
    }
}

fn add_clubs(canvas: &mut PosterCanvas, rect: Rect, rules: CareerRules<'_>, career: &Career, media: &PackFiles) {
    let stays = career_text::club_stays(rules.terms(), career);
    let latest_stays = &stays[stays.len().saturating_sub(MAX_CLUBS)..];
    for (stay, cell) in latest_stays.iter().zip(row_cells(rect, latest_stays.len())) {
        canvas.panel(cell, dark::CARD_ALT, 18.0);
        let mut inner = cell.shrink(10.0);
        canvas.centred_text(inner.cut_bottom(28.0, 0.0), &stay.splits, 22.0, dark::MUTED);
        canvas.centred_text(inner.cut_bottom(34.0, 4.0), &stay.club.name, 28.0, dark::TEXT);
        add_crest(canvas, inner, rules.legend, stay.club, media);
    }
}

fn add_crest(canvas: &mut PosterCanvas, rect: Rect, legend: &Legend, club: &Club, media: &PackFiles) {
    let side = rect.size().min_elem();
    let square = rect.at_most(side, side);
    if let Some(picture) = crest::picture(legend, club).and_then(|picture| media.get(&picture.file)) {
        canvas.add(square, PosterShape::Picture(picture));
        return;
    }
    let tone = crest::tone(club);
    canvas.add(square, PosterShape::Polygon(rgb(tone.fill), &crest::SHIELD));
    let initials_rect = square.shrink(square.width() * 0.13).translate(vec2(0.0, -3.0));
    canvas.centred_text(initials_rect, &club.initials, square.width() * 0.38, tone.ink);
}
