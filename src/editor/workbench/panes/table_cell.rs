//! Draws one cell of the table.

use egui::{Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::item_summary;
use crate::base::{PathStep, Severity, t};
use crate::editor::document::pages::ItemList;
use crate::editor::form::{Form, problem_marks};
use crate::editor::table::cell::{Cell, CellInput};
use crate::formula;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Cut, FittedText, Glyph};

const TICK_WIDTH: f32 = 22.0;
const MAX_SHOWN_CHARS: usize = 160;

/// Which part of a cell was pressed.
#[derive(Clone, Copy)]
pub enum CellPress {
    Body,
    Tick,
}

/// Shows the first cell of a row, by which the whole row is marked and dragged.
pub fn show_number(ui: &mut Ui, items: &ItemList<'_>, index: usize, is_marked: bool, form: &Form<'_>) -> Response {
    let mut rect = ui.max_rect();
    let response = ui.interact(rect, item_summary::item_id(index), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_marked, format!("{} {}", t!(items.list.noun()), index + 1))
    });
    ui.painter().rect_filled(rect, 0.0, if is_marked { Tone::MARKED.edge } else { theme::SAND });
    let problem = form.problems.first_under(&items.item_path(index));
    if let Some(problem) = problem {
        problem_marks::paint_badge_at_right(ui, &mut rect, problem.severity);
    }
    FittedText::new(&(index + 1).to_string(), Font::Numbers, theme::SMALL).max_rows(1).paint(ui, rect);
    match problem {
        Some(problem) => response.on_hover_text(problem.message.to_string()),
        None => response,
    }
}

/// Without a `cell`, the place is greyed out.
pub fn show(
    ui: &mut Ui,
    cell: Option<&Cell<'_>>,
    item_path: &[PathStep],
    name: impl Fn() -> String,
    is_marked: bool,
    form: &Form<'_>,
) -> (Response, Option<CellPress>) {
    let rect = ui.max_rect();
    let response = ui.interact(rect, ui.make_persistent_id("cell"), Sense::CLICK);
    let text = cell.map(|cell| label_of(cell, form)).unwrap_or_default();
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{}: {}", name(), formula::spoken_text(&text)))
    });
    let mut press = response.clicked().then_some(CellPress::Body);
    let Some(cell) = cell else {
        ui.painter().rect_filled(rect, 0.0, Tone::DISABLED.fill);
        return (response, press);
    };

    let is_filled_in = !text.trim().is_empty() || cell.picture.is_some();
    let is_right = (cell.tick == Some(true) && is_filled_in) || cell.is_accepted_answer();
    let fill = match form.problems.worst_under(&[item_path, &cell.steps].concat()) {
        _ if is_marked => Tone::MARKED.fill,
        Some(Severity::Error) => Tone::WRONG.fill,
        Some(Severity::Warning) => Tone::SELECTED.fill,
        None if is_right => Tone::RIGHT.fill,
        None => theme::WHITE,
    };
    ui.painter().rect_filled(rect, 0.0, fill);

    let mut inner = rect.shrink2(vec2(4.0, 2.0));
    if let Some(is_on) = cell.tick.filter(|is_on| *is_on || is_filled_in) {
        let tick_rect = inner.cut_left(TICK_WIDTH, 2.0);
        if show_tick(ui, tick_rect, is_on, &name) {
            press = Some(CellPress::Tick);
        }
    }
    if let Some(picture) = cell.picture {
        let width = if text.is_empty() { inner.width() } else { inner.height() };
        face::picture(ui, inner.cut_left(width, 4.0), picture, form.media);
    } else if cell.input() == CellInput::ChoosingPicture {
        Glyph::Picture.paint(ui.painter(), inner.center(), 16.0, theme::LINE);
    }
    if !text.is_empty() {
        FittedText::new(&text, Font::Text, theme::SMALL)
            .min_size(theme::SMALL)
            .align_left()
            .max_rows(2)
            .paint(ui, inner);
    }
    (response, press)
}

/// A reference holds an id, and shows the name of what has it.
fn label_of(cell: &Cell<'_>, form: &Form<'_>) -> String {
    if cell.input() != CellInput::Form {
        return formula::excerpt(&cell.text, MAX_SHOWN_CHARS);
    }
    let references = form.activity_content.map(|content| content.references()).unwrap_or_default();
    references.into_iter().find(|(id, _)| id.as_str() == cell.text).map(|(_, name)| name).unwrap_or_default()
}

/// Returns whether it was pressed.
fn show_tick(ui: &Ui, rect: Rect, is_on: bool, name: &impl Fn() -> String) -> bool {
    let response = ui.interact(rect, ui.make_persistent_id("tick"), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(Role::CheckBox, true, is_on, format!("{}: {}", t!("field-correcta"), name()))
    });
    if is_on {
        Glyph::Check.badge(ui.painter(), rect.center(), 9.0, theme::SUCCESS);
    } else {
        let color = if response.hovered() { theme::SUCCESS } else { theme::LINE };
        ui.painter().circle_stroke(rect.center(), 8.0, (1.5, color));
    }
    response.clicked()
}
