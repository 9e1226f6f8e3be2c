//! What Enter does in a text box, so that a whole activity can be typed without the mouse.

use egui::Context;

use super::{Dialog, Workbench};
use crate::base::PathStep;
use crate::editor::document::pages::{self, PageRoute};
use crate::editor::document::paths::{activity_path, record_at};
use crate::editor::form::focus_order::{first_text_box, next_text_box};
use crate::model::{Change, Edit, Record, walk};

impl Workbench {
    /// Moves on from the text box at `from`: to the next one, to the next item, or to a new item.
    pub(super) fn advance_from_text_box(&mut self, ctx: &Context, from: &[PathStep]) {
        let pack = self.document.pack();
        let selection = self.document.selection;
        let Some(activity) = selection.activity else {
            self.advance_in_pack_details(from);
            return;
        };
        match selection.form_page(pack) {
            Some(page) if from.starts_with(&page.path) => {
                self.pending_focus = next_text_box(page.record, &page.path, from);
            }
            // The text box is in the activity's heading, which leads on to the form under it.
            Some(page) if selection.page == PageRoute::CONTENT => {
                let next_in_heading = next_text_box(&*pack.activities[activity], &activity_path(activity), from);
                self.pending_focus = next_in_heading.or_else(|| first_text_box(page.record, &page.path));
            }
            _ => self.advance_in_item_list(ctx, activity, from),
        }
    }

    /// After the last of a new pack's details, the next thing to do is to add its first activity.
    fn advance_in_pack_details(&mut self, from: &[PathStep]) {
        let pack = self.document.pack();
        self.pending_focus = next_text_box(pack, &[], from);
        if self.pending_focus.is_none() && pack.activities.is_empty() {
            self.open_dialog(Dialog::KindGallery);
        }
    }

    /// Moves on from a text box in the open item, or in the activity's heading, which comes before the first item.
    fn advance_in_item_list(&mut self, ctx: &Context, activity: usize, from: &[PathStep]) {
        let pack = self.document.pack();
        let selection = self.document.selection;
        let Some(items) = selection.item_list(pack) else { return };

        let heading_path = activity_path(activity);
        let is_in_heading = from.len() == heading_path.len() + 1;
        let (record_path, next_item) = match selection.item {
            Some(item) if from.starts_with(&items.item_path(item)) => (items.item_path(item), item + 1),
            _ if is_in_heading => (heading_path, 0),
            _ => return,
        };
        let Some(record) = record_at(pack, &record_path) else { return };

        self.pending_focus = next_text_box(record, &record_path, from);
        // An item with pages of its own is not finished when its text boxes are.
        if self.pending_focus.is_some() || has_pages(record) {
            return;
        }
        if next_item < items.list.count() {
            self.select(selection.with_open_item(pack, next_item));
            self.focus_open_item();
        } else if walk::is_blank(record) {
            // Holding Enter must not fill the list with blank items.
            self.focus_open_item();
        } else {
            let path = items.item_path(next_item);
            self.apply_edit(ctx, &Edit { path, change: Change::Insert });
        }
    }
}

/// Whether a record has fields with pages of their own. An activity's content, whose key is empty, does not count.
fn has_pages(record: &dyn Record) -> bool {
    record.active_values().any(|(field, value)| !field.key.is_empty() && pages::is_page(field, value))
}
