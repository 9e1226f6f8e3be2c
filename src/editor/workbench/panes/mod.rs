//! Lays out the list, the form and the preview, or one of them in a narrow window.

pub mod activity_list;
pub mod form_pane;
pub mod item_list;
pub mod preview;
pub mod reorder;
pub mod toolbar;

use egui::{Rect, Ui, vec2};

use super::Workbench;
use crate::base::t;
use crate::editor::command::Command;
use crate::editor::form::Form;
use crate::player::Services;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, CONTROL, Font, SMALL_GAP};
use crate::ui::{Button, Cut, FittedText, layout};

/// Which pane a window too narrow for all of them shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    List,
    Form,
    Preview,
}

impl Workbench {
    pub(super) fn panes(&mut self, ui: &mut Ui, services: &mut Services, commands: &mut Vec<Command>) {
        let (mut area, document) = (ui.max_rect(), &self.document);
        ui.painter().rect_filled(area, 0.0, theme::PARCHMENT);
        toolbar::show(ui, &mut area, document, commands);
        let (list, form, preview) = if layout::is_narrow(area) {
            let mut tabs = area.cut_top(CONTROL + 12.0, 0.0).shrink2(vec2(10.0, 6.0));
            let width = (tabs.width() - 2.0 * SMALL_GAP) / 3.0;
            for (pane, label) in
                [(Pane::List, "field-actividades"), (Pane::Form, "pane-form"), (Pane::Preview, "preview")]
            {
                if Button::new(t!(label))
                    .small()
                    .selected(self.pane == pane)
                    .at(ui, tabs.cut_left(width, SMALL_GAP))
                    .clicked()
                {
                    self.pane = pane;
                }
            }
            let only = |pane| Some(area).filter(|_| self.pane == pane);
            (only(Pane::List), only(Pane::Form), only(Pane::Preview))
        } else {
            let width = area.width();
            let list = area.cut_left((width * 0.19).clamp(220.0, 280.0), 0.0);
            let preview = (width >= 980.0).then(|| area.cut_right((width * 0.3).clamp(340.0, 520.0), 0.0));
            (Some(list), Some(area), preview)
        };
        let selection = document.selection;
        let moved = std::mem::replace(&mut self.shown, selection).activity != selection.activity;
        if let Some(rect) = list {
            activity_list::show(&mut layout::column(ui, "list", rect), rect, document, moved, commands);
        }
        if let Some(rect) = form {
            let content = selection.activity.map(|index| document.pack().activities[index].content.record());
            let media = &document.bundle().media;
            // A dialog that has just closed keeps the keyboard for one more frame.
            let focus = self.focus.take_if(|_| keys::is_on_top(ui));
            if self.focus.is_some() {
                ui.ctx().request_repaint_after(std::time::Duration::from_millis(10));
            }
            let mut form = Form { media, problems: document.problems(), content, focus, entered: None, commands };
            form_pane::show(ui, rect, document.pack(), selection, &mut self.items, &mut form);
            form.finish();
        }
        if let Some(rect) = preview {
            self.preview_pane(ui, rect, services);
        }
    }

    fn preview_pane(&mut self, ui: &mut Ui, rect: Rect, services: &mut Services) {
        ui.painter().rect_filled(rect, 0.0, theme::SAND);
        let mut inner = rect.shrink(10.0);
        FittedText::new(&t!("preview"), Font::Bold, theme::SMALL)
            .color(theme::SOFT_INK)
            .paint(ui, inner.cut_top(20.0, 4.0));
        self.preview.show(ui, inner, &self.document, services);
    }
}
