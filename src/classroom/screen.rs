//! Lays out the class view's bars and panes.

use egui::{Rect, Ui, UiBuilder, vec2};

use super::actions::{ClassAction, Dialog, StudentAction};
use super::view::ClassView;
use super::{findings, follow_up, heat_map, marks, student_progress};
use crate::base::{t, text};
use crate::report::marking::Marking;
use crate::store::school::{Group, School};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, ButtonRow, Cut, FittedText, Glyph, layout};

const TOOLBAR_HEIGHT: f32 = 54.0;
const MIN_WIDTH_FOR_TOOLBAR_LABELS: f32 = 760.0;
const MIN_TAB_WIDTH: f32 = 100.0;
const MAX_TAB_WIDTH: f32 = 160.0;
/// From this width on, the overview has a pane of its own beside the other tabs.
const MIN_WIDTH_FOR_TWO_PANES: f32 = 960.0;
const MAX_PACK_TITLE_CHARS: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ClassTab {
    /// The class's heat map, or one student's progress.
    Overview,
    Marks,
    HardestQuestions,
    Mistakes,
    Categories,
    Help,
}

/// The tab of each pane, and of the only one in a narrow window.
pub struct ChosenTabs {
    main: ClassTab,
    side: ClassTab,
    alone: ClassTab,
}

impl Default for ChosenTabs {
    fn default() -> Self {
        Self { main: ClassTab::Overview, side: ClassTab::HardestQuestions, alone: ClassTab::Overview }
    }
}

/// Draws the whole window. Until there is a `view`, that is only the toolbar.
pub fn show(ui: &mut Ui, view: Option<&ClassView>, tabs: &mut ChosenTabs, school: &School) -> Option<ClassAction> {
    let mut area = ui.max_rect();
    ui.painter().rect_filled(area, 0.0, theme::SAND);
    let toolbar_rect = area.cut_top(TOOLBAR_HEIGHT, 0.0);
    let from_toolbar = show_toolbar(ui, toolbar_rect, view);
    let Some(view) = view else { return from_toolbar };

    let mut area = area.shrink(if layout::is_narrow(area) { SMALL_GAP } else { 12.0 });
    if view.whole.class.students.is_empty() {
        return show_empty_class(ui, area).or(from_toolbar);
    }
    let filter_rect = area.cut_top(CONTROL_HEIGHT, SMALL_GAP);
    let from_filter_row = show_filter_row(ui, filter_rect, view, &school.groups);
    // The salt gives each student and each pack a scroll position of its own.
    let mut panes_ui = ui.new_child(UiBuilder::new().id_salt(&view.filter));
    let from_panes = show_panes(&mut panes_ui, area, view, tabs, school.marking);
    from_panes.or(from_filter_row).or(from_toolbar)
}

fn show_panes(
    ui: &mut Ui,
    mut area: Rect,
    view: &ClassView,
    tabs: &mut ChosenTabs,
    marking: Marking,
) -> Option<ClassAction> {
    let main: &[_] =
        if view.student().is_some() { &[ClassTab::Overview] } else { &[ClassTab::Overview, ClassTab::Marks] };
    let side = [ClassTab::HardestQuestions, ClassTab::Mistakes, ClassTab::Categories, ClassTab::Help];
    if area.width() < MIN_WIDTH_FOR_TWO_PANES {
        return show_pane(ui, area, view, &[main, &side].concat(), &mut tabs.alone, marking);
    }
    let side_rect = area.cut_right((area.width() * 0.38).clamp(400.0, 560.0), 12.0);
    let from_main = show_pane(ui, area, view, main, &mut tabs.main, marking);
    show_pane(ui, side_rect, view, &side, &mut tabs.side, marking).or(from_main)
}

fn show_pane(
    ui: &mut Ui,
    mut area: Rect,
    view: &ClassView,
    offered: &[ClassTab],
    chosen: &mut ClassTab,
    marking: Marking,
) -> Option<ClassAction> {
    let shown = if offered.contains(chosen) { *chosen } else { offered[0] };
    let tabs_per_row =
        if area.width() < offered.len() as f32 * MIN_TAB_WIDTH { offered.len().div_ceil(2) } else { offered.len() };
    let tab_width = ((area.width() + 4.0) / tabs_per_row as f32 - 4.0).min(MAX_TAB_WIDTH);
    for tabs in offered.chunks(tabs_per_row).filter(|_| offered.len() > 1) {
        let mut row = area.cut_top(CONTROL_HEIGHT, SMALL_GAP);
        for &tab in tabs {
            let [short, long] = tab_labels(tab, view);
            if Button::new(short)
                .accessible_name(long)
                .small()
                .selected(tab == shown)
                .show_at(ui, row.cut_left(tab_width, 4.0))
                .clicked()
            {
                *chosen = tab;
            }
        }
    }
    match shown {
        ClassTab::Overview => show_overview(ui, area, view),
        ClassTab::Marks => {
            tile::sheet(ui, area, theme::WHITE);
            marks::show(ui, area.shrink(10.0), view, marking)
        }
        ClassTab::HardestQuestions => findings::show_hardest_questions(ui, area, view),
        ClassTab::Mistakes => findings::show_mistakes(ui, area, view),
        ClassTab::Categories => follow_up::show_categories(ui, area, view),
        ClassTab::Help => follow_up::show_follow_ups(ui, area, view),
    }
}

/// What the tab shows, and its whole name.
fn tab_labels(tab: ClassTab, view: &ClassView) -> [String; 2] {
    let counted = |keys: [&'static str; 2], count: usize| keys.map(|key| format!("{} ({count})", t!(key)));
    let plain = |key: &'static str| [t!(key), t!(key)];
    match tab {
        ClassTab::Overview if view.student().is_some() => plain("class-progress"),
        ClassTab::Overview => plain("class-map"),
        ClassTab::Marks => plain("class-marks"),
        ClassTab::HardestQuestions => {
            counted(["class-hardest-short", "class-hardest"], view.figures.missed_items.len())
        }
        ClassTab::Mistakes => counted(["class-mistakes-short", "class-mistakes"], view.figures.mistakes.len()),
        ClassTab::Categories => plain("class-categories"),
        ClassTab::Help => counted(["class-help-short", "class-help"], view.follow_ups.len()),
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
    if student.is_some() {
        buttons.push((
            Button::new(t!("student-report-save")).glyph(Glyph::Print).compact(is_compact).small(),
            ClassAction::OnStudent(StudentAction::Report),
        ));
    }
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

/// Shows the choice of group and of pack, and the button that makes a review pack.
fn show_filter_row(ui: &mut Ui, mut row: Rect, view: &ClassView, groups: &[Group]) -> Option<ClassAction> {
    let has_missed_questions = !view.figures.missed_items.is_empty();
    let review = Button::new(t!("review-make"))
        .glyph(Glyph::Pencil)
        .compact(layout::is_narrow(row) && !groups.is_empty())
        .primary()
        .small()
        .enabled(has_missed_questions);
    // The button takes its room first but is shown last, which keeps Tab going from left to right.
    let buttons = ButtonRow::new(ui, &mut row, [(review, ClassAction::MakeReviewPack)]);
    let mut filter = view.filter.clone();
    if !groups.is_empty() && view.student().is_none() {
        let options = groups.iter().map(|group| (group.clone(), group.name.clone()));
        input::drop_down(
            ui,
            row.cut_left((row.width() * 0.42).min(190.0), SMALL_GAP),
            &t!("group"),
            &mut filter.group,
            &t!("all-groups"),
            options,
        );
    }
    let options = view.packs.iter().map(|(id, title)| (id.clone(), text::excerpt(title, MAX_PACK_TITLE_CHARS)));
    input::drop_down(
        ui,
        row.cut_left(340.0, 0.0),
        &t!("column-pack"),
        &mut filter.pack,
        &t!("class-all-packs"),
        options,
    );
    buttons.show(ui).or((filter != view.filter).then_some(ClassAction::Filter(filter)))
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
