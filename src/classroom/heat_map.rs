//! Students down and activities across. Each cell has the first result and the best.

use egui::{Align2, CornerRadius, Rect, ScrollArea, Ui, Vec2, pos2, vec2};

use super::Action;
use super::view::{Focus, View};
use crate::base::t;
use crate::report::figures::Cell;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, FittedText, Glyph, Tile, layout};

const ROW: f32 = 32.0;
/// The titles, and the class's means under them.
const HEAD: f32 = 44.0 + ROW + 6.0;

pub fn show(ui: &mut Ui, mut rect: Rect, view: &View) -> Option<Action> {
    let (students, figures, mut action) = (&view.class.students, &view.figures, None);
    let legend = t!(if figures.columns.is_empty() { "class-unplayed" } else { "class-legend" });
    let place = rect.cut_bottom(if layout::is_narrow(rect) { 36.0 } else { 20.0 }, 4.0);
    FittedText::new(&legend, Font::Text, theme::SMALL).color(theme::SOFT_INK).left().label(ui, place);
    let names = (rect.width() * 0.39).min(210.0);
    let step = vec2(((rect.width() - names - 14.0) / figures.columns.len() as f32).clamp(96.0, 170.0), ROW);
    let corner = vec2(names, HEAD);
    ScrollArea::both().auto_shrink(false).show_viewport(&mut layout::column(ui, "map", rect), |ui, port| {
        let (_, all) = ui.allocate_space(corner + step * vec2(figures.columns.len() as f32, students.len() as f32));
        let window = port.translate(all.min.to_vec2());
        let (first, last) = ((port.min.to_vec2() / step).max(Vec2::ZERO), (port.max.to_vec2() - corner) / step);
        let columns = first.x as usize..figures.columns.len().min(last.x as usize + 1);
        // One row beyond each edge, so that the keyboard can move onto it.
        let rows = (first.y as usize).saturating_sub(1)..students.len().min(last.y as usize + 2);
        let origin = |column: usize, row: usize| all.min + corner + step * vec2(column as f32, row as f32);
        // The names and the titles stay in sight, and the cells pass under them.
        let whole = ui.clip_rect();
        let (right, below) = (whole.with_min_x(window.left() + names), whole.with_min_y(window.top() + HEAD));

        ui.set_clip_rect(right);
        for column in columns.clone() {
            let (own, mut head) = (
                &figures.columns[column],
                Rect::from_min_size(pos2(origin(column, 0).x, window.top()), vec2(step.x, HEAD)),
            );
            let title = head.cut_top(44.0, 0.0).shrink2(vec2(3.0, 0.0));
            FittedText::new(&own.title, Font::Bold, 13.0).rows(2).paint(ui, title);
            explain(ui, title, ("title", column), format!("{} · {}", own.title, own.pack_title));
            if let Some(means) = figures.means[column] {
                let place = head.cut_top(ROW, 0.0);
                results(ui, place, means);
                explain(ui, place, ("mean", column), spoken(&t!("class-mean"), &own.title, means));
            }
        }
        ui.set_clip_rect(whole);
        let mean = Rect::from_min_size(window.min + vec2(6.0, 44.0), vec2(names - 6.0, ROW));
        FittedText::new(&t!("class-mean"), Font::Bold, theme::SMALL).left().paint(ui, mean);
        ui.painter().hline(window.x_range(), window.top() + HEAD - 3.0, (1.5, theme::LINE));

        for row in rows {
            let student = &students[row];
            ui.set_clip_rect(below);
            let place = Rect::from_min_size(pos2(window.left(), origin(0, row).y), vec2(names - 4.0, ROW));
            let response =
                Tile::new(ui.make_persistent_id(&student.profile.id), &student.label, Tone::PAPER).interact(ui, place);
            if response.gained_focus() {
                ui.scroll_to_rect(place.with_min_y(place.top() - HEAD), None);
            }
            if response.hovered() {
                ui.painter().rect_filled(place, theme::SMALL_RADIUS, Tone::CHOSEN.fill);
            }
            tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
            let mut inner = place.shrink(2.0);
            if names > 160.0 {
                Art::Emoji(&student.profile.avatar).paint(ui, inner.cut_left(28.0, 4.0));
            }
            Glyph::Forward.paint(ui.painter(), inner.cut_right(12.0, 0.0).center(), 12.0, theme::SOFT_INK);
            FittedText::new(&student.label, Font::Text, theme::SMALL).left().rows(1).paint(ui, inner);
            if response.clicked() {
                action = Some(Action::Focus(Focus { student: Some(student.profile.id.clone()), ..view.focus.clone() }));
            }
            ui.set_clip_rect(below.intersect(right));
            for column in columns.clone() {
                let (place, title) = (Rect::from_min_size(origin(column, row), step), &figures.columns[column].title);
                let Some(own) = figures.cells[row].get(&column) else {
                    ui.painter().rect_filled(place.shrink(2.0), 6.0, Tone::SPENT.fill.gamma_multiply(0.6));
                    continue;
                };
                let words = cell(ui, place, own, &student.label, title);
                explain(ui, place, (row, column), words);
            }
        }
        ui.set_clip_rect(whole);
    });
    action
}

fn explain(ui: &Ui, rect: Rect, salt: impl std::hash::Hash + std::fmt::Debug, text: String) {
    describe::text(ui, rect, salt, &text).on_hover_text(text);
}

fn spoken(name: &str, title: &str, [first, best]: [u32; 2]) -> String {
    t!("class-cell", name = name, title = title, first = first, best = best)
}

/// Returns the cell in words.
fn cell(ui: &mut Ui, rect: Rect, cell: &Cell, name: &str, title: &str) -> String {
    if let Some(own) = cell.results {
        results(ui, rect, own);
        return spoken(name, title, own);
    }
    let (state, tone) =
        if cell.finished > 0 { (t!("class-done"), Tone::PASTELS[0]) } else { (t!("class-unfinished"), Tone::SPENT) };
    ui.painter().rect_filled(rect.shrink(2.0), 6.0, tone.fill);
    FittedText::new(&state, Font::Text, 12.0).color(tone.ink).rows(1).paint(ui, rect);
    format!("{name}, {title}: {state}")
}

fn results(ui: &Ui, rect: Rect, [first, best]: [u32; 2]) {
    let (left, right) = rect.shrink(2.0).split_left_right_at_fraction(0.5);
    let halves = [
        (left, first, CornerRadius { nw: 6, sw: 6, ..CornerRadius::ZERO }, Font::Text),
        (right.with_min_x(right.left() + 1.0), best, CornerRadius { ne: 6, se: 6, ..CornerRadius::ZERO }, Font::Bold),
    ];
    for (half, percent, corners, font) in halves {
        ui.painter().rect_filled(half, corners, theme::heat(percent));
        ui.painter().text(half.center(), Align2::CENTER_CENTER, percent, font.sized(theme::SMALL), theme::INK);
    }
}
