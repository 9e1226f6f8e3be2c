//! The heat map: students down and activities across. Each cell has the first result and the best.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use egui::{Align2, CornerRadius, Pos2, Rect, Response, ScrollArea, Ui, Vec2, pos2, vec2};

use super::actions::ClassAction;
use super::view::{ClassFilter, ClassView};
use crate::base::t;
use crate::report::class::Student;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, FittedText, Glyph, Tile, layout};

const ROW_HEIGHT: f32 = 32.0;
const TITLE_HEIGHT: f32 = 44.0;
/// The header has the activities' titles, the class's means under them, and a rule.
const HEADER_HEIGHT: f32 = TITLE_HEIGHT + ROW_HEIGHT + 6.0;
const SCROLL_BAR_WIDTH: f32 = 14.0;
/// A narrower column of names has no room for the avatars.
const MIN_NAMES_WIDTH_FOR_AVATARS: f32 = 160.0;
const CELL_INSET: f32 = 2.0;
const CELL_RADIUS: u8 = 6;

/// Shows the map above its legend. Pressing a name asks for that student's page.
pub fn show(ui: &mut Ui, mut rect: Rect, view: &ClassView) -> Option<ClassAction> {
    let column_count = view.figures.columns.len();
    let legend = if column_count == 0 { t!("class-unplayed") } else { t!("class-legend") };
    let legend_rect = rect.cut_bottom(if layout::is_narrow(rect) { 36.0 } else { 20.0 }, 4.0);
    FittedText::new(&legend, Font::Text, theme::SMALL).color(theme::SOFT_INK).align_left().label(ui, legend_rect);

    let names_width = (rect.width() * 0.39).min(210.0);
    let cell_width = ((rect.width() - names_width - SCROLL_BAR_WIDTH) / column_count as f32).clamp(96.0, 170.0);
    let mut map_ui = layout::column(ui, "map", rect);
    let scrolled = ScrollArea::both().auto_shrink(false).show_viewport(&mut map_ui, |ui, viewport| {
        let map = HeatMap::allocate(ui, view, viewport, names_width, cell_width);
        map.show(ui)
    });
    scrolled.inner
}

/// The map's layout in one frame. The names and the header stay in sight, and the cells scroll under them.
struct HeatMap<'a> {
    view: &'a ClassView,
    names_width: f32,
    cell_size: Vec2,
    /// Where the first cell is on the screen, which is out of sight once the map has been scrolled.
    first_cell: Pos2,
    /// The part of the screen through which the map is seen.
    visible_rect: Rect,
    visible_columns: Range<usize>,
    visible_rows: Range<usize>,
}

impl<'a> HeatMap<'a> {
    /// Takes the room for the whole map. `viewport` is the part in sight, relative to the map's corner.
    fn allocate(ui: &mut Ui, view: &'a ClassView, viewport: Rect, names_width: f32, cell_width: f32) -> Self {
        let column_count = view.figures.columns.len();
        let row_count = view.class.students.len();
        let cell_size = vec2(cell_width, ROW_HEIGHT);
        let corner_size = vec2(names_width, HEADER_HEIGHT);
        let (_, whole_map) = ui.allocate_space(corner_size + cell_size * vec2(column_count as f32, row_count as f32));

        let first_visible = (viewport.min.to_vec2() / cell_size).max(Vec2::ZERO);
        let last_visible = (viewport.max.to_vec2() - corner_size) / cell_size;
        Self {
            view,
            names_width,
            cell_size,
            first_cell: whole_map.min + corner_size,
            visible_rect: viewport.translate(whole_map.min.to_vec2()),
            visible_columns: first_visible.x as usize..column_count.min(last_visible.x as usize + 1),
            // One more row is laid out beyond each edge, so that the keyboard can move onto it.
            visible_rows: (first_visible.y as usize).saturating_sub(1)..row_count.min(last_visible.y as usize + 2),
        }
    }

    fn cell_rect(&self, column: usize, row: usize) -> Rect {
        let corner = self.first_cell + self.cell_size * vec2(column as f32, row as f32);
        Rect::from_min_size(corner, self.cell_size)
    }

    fn show(&self, ui: &mut Ui) -> Option<ClassAction> {
        let full_clip = ui.clip_rect();
        let right_of_names = full_clip.with_min_x(self.visible_rect.left() + self.names_width);
        let below_header = full_clip.with_min_y(self.visible_rect.top() + HEADER_HEIGHT);

        ui.set_clip_rect(right_of_names);
        for column in self.visible_columns.clone() {
            self.show_column_header(ui, column);
        }
        ui.set_clip_rect(full_clip);
        self.paint_mean_label_and_rule(ui);

        let mut action = None;
        for row in self.visible_rows.clone() {
            let student = &self.view.class.students[row];
            ui.set_clip_rect(below_header);
            if self.show_name(ui, row, student).clicked() {
                let filter = ClassFilter { student: Some(student.profile.id.clone()), ..self.view.filter.clone() };
                action = Some(ClassAction::Filter(filter));
            }
            ui.set_clip_rect(below_header.intersect(right_of_names));
            for column in self.visible_columns.clone() {
                self.show_cell(ui, column, row);
            }
        }
        ui.set_clip_rect(full_clip);
        action
    }

    fn show_column_header(&self, ui: &mut Ui, column: usize) {
        let activity = &self.view.figures.columns[column];
        let corner = pos2(self.cell_rect(column, 0).left(), self.visible_rect.top());
        let mut header = Rect::from_min_size(corner, vec2(self.cell_size.x, HEADER_HEIGHT));

        let title_rect = header.cut_top(TITLE_HEIGHT, 0.0).shrink2(vec2(3.0, 0.0));
        FittedText::new(&activity.title, Font::Bold, 13.0).max_rows(2).paint(ui, title_rect);
        add_description(ui, title_rect, ("title", column), format!("{} · {}", activity.title, activity.pack_title));

        if let Some(means) = self.view.figures.means[column] {
            let means_rect = header.cut_top(ROW_HEIGHT, 0.0);
            paint_results(ui, means_rect, means);
            add_description(
                ui,
                means_rect,
                ("mean", column),
                describe_results(&t!("class-mean"), &activity.title, means),
            );
        }
    }

    fn paint_mean_label_and_rule(&self, ui: &mut Ui) {
        let label_corner = self.visible_rect.min + vec2(6.0, TITLE_HEIGHT);
        let label_rect = Rect::from_min_size(label_corner, vec2(self.names_width - 6.0, ROW_HEIGHT));
        FittedText::new(&t!("class-mean"), Font::Bold, theme::SMALL).align_left().paint(ui, label_rect);
        let rule_y = self.visible_rect.top() + HEADER_HEIGHT - 3.0;
        ui.painter().hline(self.visible_rect.x_range(), rule_y, (1.5, theme::LINE));
    }

    fn show_name(&self, ui: &mut Ui, row: usize, student: &Student) -> Response {
        let corner = pos2(self.visible_rect.left(), self.cell_rect(0, row).top());
        let rect = Rect::from_min_size(corner, vec2(self.names_width - 4.0, ROW_HEIGHT));
        let id = ui.make_persistent_id(&student.profile.id);
        let response = Tile::new(id, &student.label, Tone::PAPER).interact(ui, rect);
        if response.gained_focus() {
            // The header covers the top of the viewport, so room for it is scrolled into sight too.
            ui.scroll_to_rect(rect.with_min_y(rect.top() - HEADER_HEIGHT), None);
        }
        if response.hovered() {
            ui.painter().rect_filled(rect, theme::SMALL_RADIUS, Tone::SELECTED.fill);
        }
        tile::focus_ring(ui, &response, theme::SMALL_RADIUS);

        let mut inner = rect.shrink(2.0);
        if self.names_width > MIN_NAMES_WIDTH_FOR_AVATARS {
            let avatar_rect = inner.cut_left(28.0, 4.0);
            Art::Emoji(&student.profile.avatar).paint(ui, avatar_rect);
        }
        let arrow_rect = inner.cut_right(12.0, 0.0);
        Glyph::Forward.paint(ui.painter(), arrow_rect.center(), 12.0, theme::SOFT_INK);
        FittedText::new(&student.label, Font::Text, theme::SMALL).align_left().max_rows(1).paint(ui, inner);
        response
    }

    fn show_cell(&self, ui: &mut Ui, column: usize, row: usize) {
        let rect = self.cell_rect(column, row);
        let Some(cell) = self.view.figures.cells[row].get(&column) else {
            // The student has never played this activity.
            ui.painter().rect_filled(rect.shrink(CELL_INSET), CELL_RADIUS, Tone::DISABLED.fill.gamma_multiply(0.6));
            return;
        };
        let name = &self.view.class.students[row].label;
        let title = &self.view.figures.columns[column].title;
        if let Some(results) = cell.first_and_best {
            paint_results(ui, rect, results);
            add_description(ui, rect, (row, column), describe_results(name, title, results));
            return;
        }
        // There is no percentage when no round was finished, or the activity has nothing to answer.
        let is_finished = cell.finished_rounds > 0;
        let state = cell.state_without_result();
        let tone = if is_finished { Tone::PASTELS[0] } else { Tone::DISABLED };
        ui.painter().rect_filled(rect.shrink(CELL_INSET), CELL_RADIUS, tone.fill);
        FittedText::new(&state, Font::Text, 12.0).color(tone.ink).max_rows(1).paint(ui, rect);
        add_description(ui, rect, (row, column), format!("{name}, {title}: {state}"));
    }
}

/// Gives something painted a text for screen readers, which is also its tooltip.
fn add_description(ui: &Ui, rect: Rect, id_salt: impl Hash + Debug, text: String) {
    describe::text(ui, rect, id_salt, &text).on_hover_text(text);
}

fn describe_results(name: &str, activity_title: &str, [first, best]: [u32; 2]) -> String {
    t!("class-cell", name = name, title = activity_title, first = first, best = best)
}

/// Paints the first percentage in the left half of a cell, and the best one in bold in the right half.
fn paint_results(ui: &Ui, rect: Rect, [first, best]: [u32; 2]) {
    let (left, right) = rect.shrink(CELL_INSET).split_left_right_at_fraction(0.5);
    let left_corners = CornerRadius { nw: CELL_RADIUS, sw: CELL_RADIUS, ..CornerRadius::ZERO };
    let right_corners = CornerRadius { ne: CELL_RADIUS, se: CELL_RADIUS, ..CornerRadius::ZERO };
    paint_percent(ui, left, left_corners, first, Font::Text);
    paint_percent(ui, right.with_min_x(right.left() + 1.0), right_corners, best, Font::Bold);
}

fn paint_percent(ui: &Ui, rect: Rect, corners: CornerRadius, percent: u32, font: Font) {
    ui.painter().rect_filled(rect, corners, theme::score_color(percent));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, percent, font.sized(theme::SMALL), theme::INK);
}
