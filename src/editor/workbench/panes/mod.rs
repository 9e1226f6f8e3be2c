//! The workbench's panes and their layout: the toolbar and, under it, the activities, the form and the preview.

mod activity_list;
mod card_list;
mod form_pane;
mod item_list;
mod item_summary;
mod page_navigation;
mod preview;
mod reorder;
mod table_cell;
mod table_cursor;
mod table_keys;
mod table_view;
mod toolbar;

use std::time::Duration;

use egui::{Context, Rect, Ui, vec2};

use super::Workbench;
use crate::base::t;
use crate::editor::bulk::menu;
use crate::editor::command::Command;
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::CONTENT_DEPTH;
use crate::editor::form::Form;
use crate::player::Services;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, CONTROL_HEIGHT, SMALL_GAP};
use crate::ui::{Button, Cut, layout};
pub use item_list::ItemListView;
pub use preview::Preview;

/// In a window that is not narrow, but is less wide than this, the preview is left out.
const MIN_WIDTH_FOR_PREVIEW: f32 = 980.0;
const FOCUS_RETRY_DELAY: Duration = Duration::from_millis(10);

/// One of the three panes under the toolbar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    ActivityList,
    Form,
    Preview,
}

/// Where each pane goes in this frame, if it is shown.
#[derive(Default)]
struct PaneRects {
    activity_list: Option<Rect>,
    form: Option<Rect>,
    preview: Option<Rect>,
}

impl PaneRects {
    fn only(pane: Pane, area: Rect) -> Self {
        match pane {
            Pane::ActivityList => Self { activity_list: Some(area), ..Self::default() },
            Pane::Form => Self { form: Some(area), ..Self::default() },
            Pane::Preview => Self { preview: Some(area), ..Self::default() },
        }
    }

    fn side_by_side(mut area: Rect, wants_preview: bool) -> Self {
        let width = area.width();
        let list_width = (width * 0.19).clamp(220.0, 280.0);
        let preview_width = (width * 0.3).clamp(340.0, 520.0);

        let activity_list = area.cut_left(list_width, 0.0);
        let preview = if wants_preview && width >= MIN_WIDTH_FOR_PREVIEW {
            Some(area.cut_right(preview_width, 0.0))
        } else {
            None
        };
        Self { activity_list: Some(activity_list), form: Some(area), preview }
    }
}

impl Workbench {
    pub(super) fn show_panes(&mut self, ui: &mut Ui, services: &mut Services, commands: &mut Vec<Command>) {
        let mut area = ui.max_rect();
        ui.painter().rect_filled(area, 0.0, theme::PARCHMENT);
        toolbar::show(ui, &mut area, &self.document, commands);

        let several_marked = self.document.marked().filter(|rows| rows.count() > 1).cloned();
        let selection_bar = several_marked.map(|rows| (menu::cut_selection_bar(&mut area), rows));

        let rects = if layout::is_narrow(area) {
            self.show_pane_tabs(ui, &mut area);
            PaneRects::only(self.narrow_pane, area)
        } else {
            PaneRects::side_by_side(area, !self.shows_table())
        };

        let selected_activity = self.document.selection.activity;
        let scrolls_to_selected = selected_activity != self.last_shown_activity;
        self.last_shown_activity = selected_activity;

        if let Some(rect) = rects.activity_list {
            let mut column = layout::column(ui, "list", rect);
            activity_list::show(&mut column, rect, &self.document, scrolls_to_selected, commands);
        }
        if let Some(rect) = rects.form {
            self.show_form_pane(ui, rect, commands);
        }
        if let Some(rect) = rects.preview {
            self.preview.show(ui, rect, &self.document, services);
            commands.extend(self.preview.requested_question.take().map(Command::AddQuestionAt));
        }
        if let Some((bar, rows)) = selection_bar {
            menu::show_selection_bar(ui, bar, &rows, commands);
        }
    }

    pub(super) fn shows_table(&self) -> bool {
        let page = self.document.selection.page_path();
        self.item_list.is_table && page.is_some_and(|path| ItemList::at(self.document.pack(), path).is_some())
    }

    /// Takes the keyboard round the toolbar, the list of activities and the open item, which Tab takes long to do.
    pub(super) fn focus_next_pane(&mut self, ctx: &Context) {
        let selection = self.document.selection;
        let activity_row = activity_list::row_id(selection.activity);
        let request_focus = |id| ctx.memory_mut(|memory| memory.request_focus(id));
        match ctx.memory(|memory| memory.focused()) {
            Some(id) if id == toolbar::first_button_id() => request_focus(activity_row),
            focused if focused != Some(activity_row) => request_focus(toolbar::first_button_id()),
            _ if self.shows_table() => self.item_list.refocus_table(),
            _ => self.focus_form(),
        }
    }

    /// Shows the tabs that switch between the panes of a narrow window, in a row taken from the top of `area`.
    fn show_pane_tabs(&mut self, ui: &mut Ui, area: &mut Rect) {
        let tabs = [
            (Pane::ActivityList, t!("field-actividades")),
            (Pane::Form, t!("pane-form")),
            (Pane::Preview, t!("preview")),
        ];
        let mut row = area.cut_top(CONTROL_HEIGHT + 12.0, 0.0).shrink2(vec2(10.0, 6.0));
        let tab_width = (row.width() - 2.0 * SMALL_GAP) / 3.0;
        for (pane, label) in tabs {
            let rect = row.cut_left(tab_width, SMALL_GAP);
            let button = Button::new(label).small().selected(self.narrow_pane == pane);
            if button.show_at(ui, rect).clicked() {
                self.narrow_pane = pane;
            }
        }
    }

    fn show_form_pane(&mut self, ui: &mut Ui, rect: Rect, commands: &mut Vec<Command>) {
        // A dialog that has just closed keeps the keyboard for one more frame, so the focus may have to wait.
        let pending_focus = if keys::is_screen_uncovered(ui) { self.pending_focus.take() } else { None };
        if self.pending_focus.is_some() {
            ui.ctx().request_repaint_after(FOCUS_RETRY_DELAY);
        }
        if pending_focus.as_ref().is_some_and(|path| path.len() > CONTENT_DEPTH) && self.shows_table() {
            self.item_list.refocus_table();
        }
        let max_width = if self.shows_table() { f32::MAX } else { form_pane::MAX_WIDTH };
        let rect = rect.at_most(max_width, f32::MAX);
        let mut form = Form::new(&self.document, pending_focus, commands);
        form_pane::show(ui, rect, self.document.pack(), self.document.selection, &mut self.item_list, &mut form);
        form.finish();
    }
}
