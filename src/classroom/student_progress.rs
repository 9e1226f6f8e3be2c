//! One student's results over time: a chart, and each round under it.

use egui::{Align2, Color32, Painter, Pos2, Rect, ScrollArea, Shape, Ui, pos2, vec2};

use crate::base::t;
use crate::report::class::Student;
use crate::report::format_date;
use crate::report::results::RoundRecord;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Cut, FittedText, layout};

const ROW_HEIGHT: f32 = 40.0;
const CAPTION_SIZE: f32 = 12.0;
/// The chart shows the latest results that fit with this much width for each.
const MIN_WIDTH_PER_RESULT: f32 = 12.0;
const MIN_DATE_SPACING: f32 = 84.0;
/// A date that was centred closer than this to the right edge would be cut off.
const DATE_HALF_WIDTH: f32 = 34.0;

/// One point of the chart.
struct ChartedResult {
    started_at: i64,
    percent: u32,
}

/// Shows those of the student's rounds that are at `round_indices`, which go from the oldest to the latest.
pub fn show(ui: &mut Ui, mut rect: Rect, student: &Student, round_indices: &[usize]) {
    if round_indices.is_empty() {
        FittedText::new(&t!("student-unplayed"), Font::Text, theme::BODY).label(ui, rect);
        return;
    }
    let max_results = (rect.width() / MIN_WIDTH_PER_RESULT) as usize;
    let results = latest_results(student, round_indices, max_results);
    if !results.is_empty() {
        let title_rect = rect.cut_top(24.0, SMALL_GAP);
        FittedText::new(&t!("student-chart"), Font::Bold, theme::BODY).align_left().label(ui, title_rect);
        let chart_rect = rect.cut_top((rect.height() * 0.42).min(230.0), SMALL_GAP);
        paint_chart(ui.painter(), chart_rect, &results);
    }
    show_rounds(ui, rect, student, round_indices);
}

/// Up to `limit` of the latest rounds that give a percentage, oldest first.
fn latest_results(student: &Student, round_indices: &[usize], limit: usize) -> Vec<ChartedResult> {
    let mut results = Vec::new();
    for index in round_indices.iter().rev() {
        if results.len() == limit {
            break;
        }
        let round = &student.rounds[*index];
        if round.gives_result()
            && let Some(percent) = round.percent()
        {
            results.push(ChartedResult { started_at: round.started, percent });
        }
    }
    results.reverse();
    results
}

fn paint_chart(painter: &Painter, mut rect: Rect, results: &[ChartedResult]) {
    let dates_rect = rect.cut_bottom(18.0, SMALL_GAP);
    let scale_rect = rect.cut_left(38.0, 6.0);
    let plot = rect.shrink2(vec2(0.0, 6.0));
    let y_of = |percent: u32| plot.bottom() - plot.height() * percent as f32 / 100.0;
    let x_of = |index: usize| plot.left() + plot.width() * (index as f32 + 0.5) / results.len() as f32;

    for percent in [0, 50, 100] {
        let y = y_of(percent);
        painter.hline(plot.x_range(), y, (1.0, theme::LINE));
        paint_axis_label(painter, pos2(scale_rect.right(), y), Align2::RIGHT_CENTER, &format!("{percent}%"));
    }

    let points: Vec<_> =
        results.iter().enumerate().map(|(index, result)| pos2(x_of(index), y_of(result.percent))).collect();
    painter.add(Shape::line(points.clone(), (2.0, theme::SOFT_INK)));
    for (point, result) in points.iter().zip(results) {
        painter.circle(*point, 5.5, theme::score_color(result.percent), (1.5, theme::INK));
    }
    paint_dates(painter, dates_rect, &points, results);
}

/// Writes a point's date under it, unless that repeats the previous date or has no room.
fn paint_dates(painter: &Painter, rect: Rect, points: &[Pos2], results: &[ChartedResult]) {
    let mut next_free_x = f32::MIN;
    let mut previous_date = String::new();
    for (point, result) in points.iter().zip(results) {
        let has_room = point.x > next_free_x && point.x < rect.right() - DATE_HALF_WIDTH;
        if !has_room {
            continue;
        }
        let date = format_date(result.started_at);
        if date != previous_date {
            paint_axis_label(painter, pos2(point.x, rect.center().y), Align2::CENTER_CENTER, &date);
            next_free_x = point.x + MIN_DATE_SPACING;
            previous_date = date;
        }
    }
}

fn paint_axis_label(painter: &Painter, position: Pos2, anchor: Align2, text: &str) {
    painter.text(position, anchor, text, Font::Text.sized(CAPTION_SIZE), theme::SOFT_INK);
}

/// Lists the rounds with the latest at the top.
fn show_rounds(ui: &mut Ui, rect: Rect, student: &Student, round_indices: &[usize]) {
    let mut list = layout::column(ui, "rounds", rect);
    list.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(&mut list, ROW_HEIGHT, round_indices.len(), |ui, visible| {
        keys::scroll(ui);
        for row in visible {
            let round_index = round_indices[round_indices.len() - 1 - row];
            let (_, row_rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            show_round(ui, row_rect, &student.rounds[round_index]);
        }
    });
}

fn show_round(ui: &mut Ui, rect: Rect, round: &RoundRecord) {
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, Tone::DISABLED.fill));
    let mut inner = rect.shrink(3.0);
    let badge_rect = inner.cut_right(88.0, SMALL_GAP).shrink2(vec2(0.0, 3.0));
    let title_rect = inner.cut_top(18.0, 0.0);

    let mut caption = format!("{} · {}", format_date(round.started), round.pack_title);
    if round.practice {
        caption = format!("{caption} · {}", t!("student-practice"));
    }
    FittedText::new(&round.activity_title, Font::Bold, theme::SMALL).align_left().max_rows(1).label(ui, title_rect);
    FittedText::new(&caption, Font::Text, CAPTION_SIZE)
        .color(theme::SOFT_INK)
        .align_left()
        .max_rows(1)
        .label(ui, inner);

    let (badge_text, badge_fill) = badge_text_and_fill(round);
    ui.painter().rect_filled(badge_rect, 6.0, badge_fill);
    FittedText::new(&badge_text, Font::Bold, theme::SMALL).label(ui, badge_rect);
}

fn badge_text_and_fill(round: &RoundRecord) -> (String, Color32) {
    if round.finish.is_none() {
        return (t!("class-unfinished"), Tone::DISABLED.fill);
    }
    match round.percent() {
        Some(percent) => (format!("{percent}%"), theme::score_color(percent)),
        None => (t!("class-done"), Tone::PASTELS[0].fill),
    }
}
