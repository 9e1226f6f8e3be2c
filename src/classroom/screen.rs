//! Lays out the class view's bars and panes.

use egui::{ComboBox, Rect, Ui, vec2};

use super::dialogs::Dialog;
use super::view::{Focus, View};
use super::{Action, findings, heat_map, progress};
use crate::base::{t, text};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, CONTROL, Font, GAP, SMALL_GAP, TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, ButtonRow, Cut, FittedText, Glyph, layout};

/// From this width on, the findings stand beside the map.
const SIDE_BY_SIDE: f32 = 960.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Overview,
    Questions,
    Mistakes,
}

pub fn show(ui: &mut Ui, view: Option<&View>, tab: &mut Tab) -> Option<Action> {
    let mut area = ui.max_rect();
    ui.painter().rect_filled(area, 0.0, theme::SAND);
    let mut action = toolbar(ui, area.cut_top(54.0, 0.0), view);
    let Some(view) = view else { return action };
    let mut area = area.shrink(if layout::is_narrow(area) { SMALL_GAP } else { 12.0 });
    if view.class.students.is_empty() {
        return empty(ui, area).or(action);
    }
    action = filters(ui, area.cut_top(CONTROL, SMALL_GAP), view).or(action);
    // Each student and each pack is scrolled by itself.
    let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt(&view.focus));
    let overview = (Tab::Overview, t!(if view.student.is_some() { "class-progress" } else { "class-map" }));
    let short = area.width() < 480.0;
    let count = |long, brief, count| format!("{} ({count})", t!(if short { brief } else { long }));
    let mut tabs = vec![
        (Tab::Questions, count("class-hardest", "class-hardest-short", view.figures.items.len())),
        (Tab::Mistakes, count("class-mistakes", "class-mistakes-short", view.figures.slips.len())),
    ];
    let mut shown = *tab;
    if area.width() >= SIDE_BY_SIDE {
        let main = area.cut_left(area.width() - (area.width() * 0.36).clamp(380.0, 520.0), 12.0);
        action = self::overview(ui, main, view).or(action);
        shown = if shown == Tab::Overview { Tab::Questions } else { shown };
    } else {
        tabs.insert(0, overview);
    }
    let mut row = area.cut_top(CONTROL, SMALL_GAP);
    let width = (row.width() + SMALL_GAP) / tabs.len() as f32 - SMALL_GAP;
    for (own, label) in tabs {
        if Button::new(label).small().selected(own == shown).at(ui, row.cut_left(width, SMALL_GAP)).clicked() {
            *tab = own;
        }
    }
    match shown {
        Tab::Overview => self::overview(ui, area, view),
        Tab::Questions => findings::questions(ui, area, view),
        Tab::Mistakes => findings::mistakes(ui, area, view),
    }
    .or(action)
}

fn overview(ui: &mut Ui, rect: Rect, view: &View) -> Option<Action> {
    tile::sheet(ui, rect, theme::WHITE);
    let Some(student) = view.student() else { return heat_map::show(ui, rect.shrink(10.0), view) };
    progress::show(ui, rect.shrink(12.0), student, &view.rounds);
    None
}

fn toolbar(ui: &mut Ui, bar: Rect, view: Option<&View>) -> Option<Action> {
    ui.painter().rect_filled(bar, 0.0, theme::WHITE);
    ui.painter().hline(bar.x_range(), bar.bottom(), (1.0, theme::LINE));
    let (mut row, compact, student) = (bar.shrink2(vec2(12.0, 0.0)), bar.width() < 760.0, view.and_then(View::student));
    let back = Button::new(t!(if student.is_some() { "class" } else { "to-player" })).glyph(Glyph::Back);
    let back =
        (back.compact(compact).small().left_of(ui, &mut row).clicked() || keys::back(ui)).then_some(Action::Back);
    let has_students = view.is_some_and(|view| !view.class.students.is_empty());
    let buttons = match student {
        Some(_) => vec![(Button::new(t!("student-data")).glyph(Glyph::Settings), Dialog::Student)],
        None => vec![
            (Button::new(t!("class-add")).glyph(Glyph::Plus), Dialog::Add),
            (Button::new(t!("export")).glyph(Glyph::Export).enabled(has_students), Dialog::Export),
            (Button::new(t!("class-setup")).glyph(Glyph::Settings), Dialog::Setup),
        ],
    };
    let buttons = buttons.into_iter().map(|(button, dialog)| (button.compact(compact).small(), Action::Open(dialog)));
    let action = ButtonRow::new(ui, &mut row, Vec::from_iter(buttons)).show(ui).or(back);
    let title = student.map_or_else(|| t!("class"), |student| format!("{} {}", student.profile.avatar, student.label));
    FittedText::new(&title, Font::Bold, theme::LARGE).left().rows(1).label(ui, row.shrink2(vec2(SMALL_GAP, 0.0)));
    action
}

fn filters(ui: &mut Ui, mut row: Rect, view: &View) -> Option<Action> {
    let review =
        Button::new(t!("review-make")).glyph(Glyph::Pencil).primary().small().enabled(!view.figures.items.is_empty());
    let review = ButtonRow::new(ui, &mut row, [(review, Action::Review)]);
    let (mut pack, width) = (view.focus.pack.clone(), row.width().min(340.0));
    let column = &mut layout::column(ui, "filter", row.with_max_x(row.left() + width));
    let title = view.pack_title().map_or_else(|| t!("class-all-packs"), |title| text::excerpt(title, 60));
    let menu = ComboBox::from_id_salt("pack").width(width).height(420.0).truncate().selected_text(title).show_ui(
        column,
        |ui| {
            ui.selectable_value(&mut pack, None, t!("class-all-packs"));
            for (id, title) in &view.packs {
                ui.selectable_value(&mut pack, Some(id.clone()), text::excerpt(title, 60));
            }
        },
    );
    menu.response.accessible_name(t!("column-pack"));
    let focus = (pack != view.focus.pack).then(|| Action::Focus(Focus { pack, ..view.focus.clone() }));
    review.show(ui).or(focus)
}

fn empty(ui: &mut Ui, area: Rect) -> Option<Action> {
    let sheet = area.at_most(520.0, 420.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(1.5 * GAP);
    let (second, first) = (inner.cut_bottom(TARGET, SMALL_GAP), inner.cut_bottom(TARGET, GAP));
    Art::Emoji("📊").paint(ui, inner.cut_top(inner.height() * 0.36, 0.0));
    FittedText::new(&t!("class-empty"), Font::Bold, 24.0).label(ui, inner.cut_top(44.0, 0.0));
    FittedText::new(&t!("class-empty-detail"), Font::Text, theme::BODY).label(ui, inner);
    let adds = Button::new(t!("class-add-files")).glyph(Glyph::Plus).primary().at(ui, first).clicked();
    let pastes = Button::new(t!("roster")).at(ui, second).clicked();
    adds.then_some(Dialog::Add).or(pastes.then(|| Dialog::Roster(String::new()))).map(Action::Open)
}
