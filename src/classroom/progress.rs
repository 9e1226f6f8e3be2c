//! One student's results over time: a chart, and each round under it.

use egui::{Align2, Rect, ScrollArea, Shape, Ui, pos2, vec2};

use crate::base::t;
use crate::report::class::Student;
use crate::report::day;
use crate::report::results::Round;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Cut, FittedText, layout};

const ROW: f32 = 40.0;
/// The least room for a result across the chart, which shows the latest that fit.
const STEP: f32 = 12.0;

/// `shown` are places among the student's rounds.
pub fn show(ui: &mut Ui, mut rect: Rect, student: &Student, shown: &[usize]) {
    if shown.is_empty() {
        return FittedText::new(&t!("student-unplayed"), Font::Text, theme::BODY).label(ui, rect);
    }
    let results = shown.iter().rev().map(|place| &student.rounds[*place]).filter(|round| round.counts());
    let mut results: Vec<_> = results
        .filter_map(|round| Some((round.started, round.percent()?)))
        .take((rect.width() / STEP) as usize)
        .collect();
    results.reverse();
    if !results.is_empty() {
        FittedText::new(&t!("student-chart"), Font::Bold, theme::BODY).left().label(ui, rect.cut_top(24.0, SMALL_GAP));
        chart(ui, rect.cut_top((rect.height() * 0.42).min(230.0), SMALL_GAP), &results);
    }
    let ui = &mut layout::column(ui, "rounds", rect);
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, shown.len(), |ui, rows| {
        keys::scroll(ui);
        for from_last in rows {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), ROW));
            row(ui, place, &student.rounds[shown[shown.len() - 1 - from_last]]);
        }
    });
}

fn chart(ui: &Ui, mut rect: Rect, results: &[(i64, u32)]) {
    let (days, scale, painter) = (rect.cut_bottom(18.0, SMALL_GAP), rect.cut_left(38.0, 6.0), ui.painter());
    let (plot, font) = (rect.shrink2(vec2(0.0, 6.0)), Font::Text.sized(12.0));
    let height = |percent: u32| plot.bottom() - plot.height() * percent as f32 / 100.0;
    for percent in [0, 50, 100] {
        painter.hline(plot.x_range(), height(percent), (1.0, theme::LINE));
        painter.text(
            pos2(scale.right(), height(percent)),
            Align2::RIGHT_CENTER,
            format!("{percent}%"),
            font.clone(),
            theme::SOFT_INK,
        );
    }
    let across = |place: usize| plot.left() + plot.width() * (place as f32 + 0.5) / results.len() as f32;
    let points: Vec<_> =
        results.iter().enumerate().map(|(place, (_, percent))| pos2(across(place), height(*percent))).collect();
    painter.add(Shape::line(points.clone(), (2.0, theme::SOFT_INK)));
    let (mut free_from, mut last_day) = (f32::MIN, String::new());
    for (point, (time, percent)) in points.into_iter().zip(results) {
        painter.circle(point, 5.5, theme::heat(*percent), (1.5, theme::INK));
        if point.x > free_from && point.x < days.right() - 34.0 && day(*time) != last_day {
            (free_from, last_day) = (point.x + 84.0, day(*time));
            painter.text(
                pos2(point.x, days.center().y),
                Align2::CENTER_CENTER,
                &last_day,
                font.clone(),
                theme::SOFT_INK,
            );
        }
    }
}

fn row(ui: &mut Ui, rect: Rect, round: &Round) {
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, Tone::SPENT.fill));
    let mut inner = rect.shrink(3.0);
    let badge = inner.cut_right(88.0, SMALL_GAP).shrink2(vec2(0.0, 3.0));
    let (result, fill) = match (round.finish, round.percent()) {
        (None, _) => (t!("class-unfinished"), Tone::SPENT.fill),
        (_, None) => (t!("class-done"), Tone::PASTELS[0].fill),
        (_, Some(percent)) => (format!("{percent}%"), theme::heat(percent)),
    };
    let practice = if round.practice { format!(" · {}", t!("student-practice")) } else { String::new() };
    let detail = format!("{} · {}{practice}", day(round.started), round.pack_title);
    FittedText::new(&round.activity_title, Font::Bold, theme::SMALL).left().rows(1).label(ui, inner.cut_top(18.0, 0.0));
    FittedText::new(&detail, Font::Text, 12.0).color(theme::SOFT_INK).left().rows(1).label(ui, inner);
    ui.painter().rect_filled(badge, 6.0, fill);
    FittedText::new(&result, Font::Bold, theme::SMALL).label(ui, badge);
}
