//! Lays out the class view's bars and panes.

use egui::{ComboBox, Rect, Ui, UiBuilder, vec2};

use super::actions::{ClassAction, Dialog};
use super::view::{ClassFilter, ClassView};
use super::{findings, heat_map, student_progress};
use crate::base::{Id, t, text};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, ButtonRow, Cut, FittedText, Glyph, layout};

const TOOLBAR_HEIGHT: f32 = 54.0;
const MIN_WIDTH_FOR_TOOLBAR_LABELS: f32 = 760.0;
const MIN_WIDTH_FOR_LONG_TAB_LABELS: f32 = 480.0;
/// From this width on, the overview has a pane of its own beside the other tabs.
const MIN_WIDTH_FOR_TWO_PANES: f32 = 960.0;
const MAX_PACK_TITLE_CHARS: usize = 60;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ClassTab {
    /// The class's heat map, or one student's progress.
    #[default]
    Overview,
    HardestQuestions,
    Mistakes,
}

/// Draws the whole window. Until there is a `view`, that is only the toolbar.
pub fn show(ui: &mut Ui, view: Option<&ClassView>, tab: &mut ClassTab) -> Option<ClassAction> {
    let mut area = ui.max_rect();
    ui.painter().rect_filled(area, 0.0, theme::SAND);
    let toolbar_rect = area.cut_top(TOOLBAR_HEIGHT, 0.0);
    let from_toolbar = show_toolbar(ui, toolbar_rect, view);
    let Some(view) = view else { return from_toolbar };

    let mut area = area.shrink(if layout::is_narrow(area) { SMALL_GAP } else { 12.0 });
    if view.class.students.is_empty() {
        return show_empty_class(ui, area).or(from_toolbar);
    }
    let filter_rect = area.cut_top(CONTROL_HEIGHT, SMALL_GAP);
    let from_filter_row = show_filter_row(ui, filter_rect, view);
    // The salt gives each student and each pack a scroll position of its own.
    let mut panes_ui = ui.new_child(UiBuilder::new().id_salt(&view.filter));
    let from_panes = show_panes(&mut panes_ui, area, view, tab);
    from_panes.or(from_filter_row).or(from_toolbar)
}

fn show_panes(ui: &mut Ui, mut area: Rect, view: &ClassView, tab: &mut ClassTab) -> Option<ClassAction> {
    let has_long_labels = area.width() >= MIN_WIDTH_FOR_LONG_TAB_LABELS;
    let mut tabs = vec![ClassTab::Overview, ClassTab::HardestQuestions, ClassTab::Mistakes];
    let mut from_overview = None;
    if area.width() >= MIN_WIDTH_FOR_TWO_PANES {
        let side_pane_width = (area.width() * 0.36).clamp(380.0, 520.0);
        let overview_rect = area.cut_left(area.width() - side_pane_width, 12.0);
        from_overview = show_overview(ui, overview_rect, view);
        tabs.retain(|tab| *tab != ClassTab::Overview);
    }
    let shown_tab = if tabs.contains(tab) { *tab } else { tabs[0] };

    let mut tab_row = area.cut_top(CONTROL_HEIGHT, SMALL_GAP);
    let tab_width = (tab_row.width() + SMALL_GAP) / tabs.len() as f32 - SMALL_GAP;
    for offered in tabs {
        let rect = tab_row.cut_left(tab_width, SMALL_GAP);
        let label = tab_label(offered, view, has_long_labels);
        if Button::new(label).small().selected(offered == shown_tab).show_at(ui, rect).clicked() {
            *tab = offered;
        }
    }

    let from_tab = match shown_tab {
        ClassTab::Overview => show_overview(ui, area, view),
        ClassTab::HardestQuestions => findings::show_hardest_questions(ui, area, view),
        ClassTab::Mistakes => findings::show_mistakes(ui, area, view),
    };
    from_tab.or(from_overview)
}

fn tab_label(tab: ClassTab, view: &ClassView, is_long: bool) -> String {
    match tab {
        ClassTab::Overview if view.student().is_some() => t!("class-progress"),
        ClassTab::Overview => t!("class-map"),
        ClassTab::HardestQuestions => {
            let name = if is_long { t!("class-hardest") } else { t!("class-hardest-short") };
            format!("{name} ({})", view.figures.missed_items.len())
        }
        ClassTab::Mistakes => {
            let name = if is_long { t!("class-mistakes") } else { t!("class-mistakes-short") };
            format!("{name} ({})", view.figures.mistakes.len())
        }
    }
}

fn show_overview(ui: &mut Ui, rect: Rect, view: &ClassView) -> Option<ClassAction> {
    tile::sheet(ui, rect, theme::WHITE);
    match view.student() {
        Some(student) => {
            student_progress::show(ui, rect.shrink(12.0), student, &view.round_indices);
            None
        }
        None => heat_map::show(ui, rect.shrink(10.0), view),
    }
}

fn show_toolbar(ui: &mut Ui, rect: Rect, view: Option<&ClassView>) -> Option<ClassAction> {
    ui.painter().rect_filled(rect, 0.0, theme::WHITE);
    ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, theme::LINE));
    let mut row = rect.shrink2(vec2(12.0, 0.0));
    let is_compact = rect.width() < MIN_WIDTH_FOR_TOOLBAR_LABELS;
    let student = view.and_then(ClassView::student);

    let back_label = if student.is_some() { t!("class") } else { t!("to-player") };
    let back = Button::new(back_label).glyph(Glyph::Back).compact(is_compact).small().show_at_left(ui, &mut row);
    let goes_back = back.clicked() || keys::consume_escape(ui);

    let mut buttons = Vec::new();
    for (button, menu) in menu_buttons(view) {
        buttons.push((button.compact(is_compact).small(), ClassAction::OpenDialog(menu)));
    }
    let action = ButtonRow::new(ui, &mut row, buttons).show(ui);

    let title = match student {
        Some(student) => format!("{} {}", student.profile.avatar, student.label),
        None => t!("class"),
    };
    FittedText::new(&title, Font::Bold, theme::LARGE)
        .align_left()
        .max_rows(1)
        .label(ui, row.shrink2(vec2(SMALL_GAP, 0.0)));
    if action.is_none() && goes_back { Some(ClassAction::Back) } else { action }
}

/// The buttons at the right of the toolbar, each with the menu that it opens.
fn menu_buttons(view: Option<&ClassView>) -> Vec<(Button<'static>, Dialog)> {
    if view.and_then(ClassView::student).is_some() {
        return vec![(Button::new(t!("student-data")).glyph(Glyph::Settings), Dialog::StudentMenu)];
    }
    let has_students = view.is_some_and(|view| !view.class.students.is_empty());
    vec![
        (Button::new(t!("class-add")).glyph(Glyph::Plus), Dialog::ImportMenu),
        (Button::new(t!("export")).glyph(Glyph::Export).enabled(has_students), Dialog::ExportMenu),
        (Button::new(t!("class-setup")).glyph(Glyph::Settings), Dialog::SetupMenu),
    ]
}

/// Shows the choice of pack, and the button that makes a review pack.
fn show_filter_row(ui: &mut Ui, mut row: Rect, view: &ClassView) -> Option<ClassAction> {
    let has_missed_questions = !view.figures.missed_items.is_empty();
    let review = Button::new(t!("review-make")).glyph(Glyph::Pencil).primary().small().enabled(has_missed_questions);
    // The button takes its room first but is shown last, which keeps Tab going from left to right.
    let buttons = ButtonRow::new(ui, &mut row, [(review, ClassAction::MakeReviewPack)]);
    let pack = show_pack_choice(ui, row, view);
    let action = buttons.show(ui);
    if action.is_none() && pack != view.filter.pack {
        return Some(ClassAction::Filter(ClassFilter { pack, ..view.filter.clone() }));
    }
    action
}

/// Returns the pack that is chosen after this frame, where `None` is all of them.
fn show_pack_choice(ui: &mut Ui, row: Rect, view: &ClassView) -> Option<Id> {
    let width = row.width().min(340.0);
    let mut column = layout::column(ui, "filter", row.with_max_x(row.left() + width));
    let selected_text = match view.pack_title() {
        Some(title) => text::excerpt(title, MAX_PACK_TITLE_CHARS),
        None => t!("class-all-packs"),
    };
    let mut chosen = view.filter.pack.clone();
    let combo_box = ComboBox::from_id_salt("pack").width(width).height(420.0).truncate().selected_text(selected_text);
    let shown = combo_box.show_ui(&mut column, |ui| {
        ui.selectable_value(&mut chosen, None, t!("class-all-packs"));
        for (id, title) in &view.packs {
            ui.selectable_value(&mut chosen, Some(id.clone()), text::excerpt(title, MAX_PACK_TITLE_CHARS));
        }
    });
    shown.response.accessible_name(t!("column-pack"));
    chosen
}

fn show_empty_class(ui: &mut Ui, area: Rect) -> Option<ClassAction> {
    let sheet = area.at_most(520.0, 420.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(1.5 * GAP);
    let roster_rect = inner.cut_bottom(TOUCH_TARGET, SMALL_GAP);
    let import_rect = inner.cut_bottom(TOUCH_TARGET, GAP);
    let emoji_rect = inner.cut_top(inner.height() * 0.36, 0.0);
    let title_rect = inner.cut_top(44.0, 0.0);

    Art::Emoji("📊").paint(ui, emoji_rect);
    FittedText::new(&t!("class-empty"), Font::Bold, 24.0).label(ui, title_rect);
    FittedText::new(&t!("class-empty-detail"), Font::Text, theme::BODY).label(ui, inner);
    let import = Button::new(t!("class-add-files")).glyph(Glyph::Plus).primary().show_at(ui, import_rect);
    let roster = Button::new(t!("roster")).show_at(ui, roster_rect);
    if import.clicked() {
        Some(ClassAction::OpenDialog(Dialog::ImportMenu))
    } else if roster.clicked() {
        Some(ClassAction::OpenDialog(Dialog::empty_roster()))
    } else {
        None
    }
}
