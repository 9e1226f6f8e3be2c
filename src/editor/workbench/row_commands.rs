//! Carries out the commands that mark rows and act on them.

use egui::{Context, Event, Ui};

use super::{Dialog, Workbench};
use crate::base::{FieldPath, t};
use crate::editor::bulk::{AfterCopy, RowAction, Transfer, TransferOutcome, clipboard, rearrange};
use crate::editor::command::Command;
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::ACTIVITIES_PATH;
use crate::editor::document::{MarkMode, Rows, Selection};
use crate::editor::table::pasted_rows;
use crate::import::ImportSource;
use crate::model::{Items, Question};
use crate::store::DataDir;
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;

impl Workbench {
    pub(super) fn mark(&mut self, list: &FieldPath, index: usize, mode: MarkMode) {
        let selection = self.document.selection;
        let open_row = if list == ACTIVITIES_PATH { selection.activity } else { selection.item };
        let rows = match mode {
            MarkMode::Only => Rows::new(list, [index]),
            MarkMode::Toggle => {
                let marked = self.document.marked().filter(|rows| rows.list == *list).cloned();
                let mut rows = marked.unwrap_or_else(|| Rows::new(list, open_row.filter(|open| *open != index)));
                if !rows.indices.remove(&index) {
                    rows.indices.insert(index);
                }
                rows
            }
            MarkMode::Extend => {
                let from = open_row.or(self.document.marked().map(Rows::first_index)).unwrap_or(index);
                self.rows_in_sight(list, from.min(index)..=from.max(index))
            }
        };
        self.document.mark(Some(rows));
    }

    pub(super) fn mark_all(&mut self, list: &FieldPath) {
        let Some(items) = ItemList::at(self.document.pack(), list.clone()) else { return };
        let rows = self.rows_in_sight(list, 0..items.list.count());
        self.document.mark(Some(rows));
    }

    /// Items that a search hides are never marked, or they would be deleted unseen.
    fn rows_in_sight(&self, list: &FieldPath, indices: impl Iterator<Item = usize>) -> Rows {
        Rows::new(list, indices.filter(|index| list == ACTIVITIES_PATH || self.item_list.shows(*index)))
    }

    pub(super) fn act_on_rows(&mut self, ctx: &Context, data_dir: &DataDir, action: RowAction, rows: Rows) {
        let Some(items) = ItemList::at(self.document.pack(), rows.list.clone()) else { return };
        if rows.index_after_last() > items.list.count() {
            return;
        }
        let copy = |then| Transfer::copy(ctx, data_dir, &self.document, &rows, then);
        match action {
            RowAction::Copy => self.start_transfer(copy(AfterCopy::Announce(rows.clone()))),
            RowAction::Cut => self.start_transfer(copy(AfterCopy::Delete(rows.clone()))),
            RowAction::Send => self.start_transfer(Some(Transfer::choose_recipient(ctx, data_dir, rows))),
            RowAction::Duplicate if items.list.count() + rows.count() > items.field.max_items() => {
                notices::toast(ctx, t!("paste-no-room", max = items.field.max_items()));
            }
            RowAction::Duplicate => {
                let copies = self.document.change(|pack| rearrange::duplicate(pack, &rows));
                self.show_rows(copies);
            }
            RowAction::Delete => {
                self.document.change(|pack| rearrange::delete(pack, &rows));
                self.show_rows(Some(rows));
                self.document.mark(None);
                notices::toast(ctx, t!("deleted-undo"));
            }
        }
    }

    pub(super) fn move_rows(&mut self, rows: &Rows, before: usize) {
        let moved = self.document.change(|pack| rearrange::move_before(pack, rows, before));
        self.show_rows(moved);
    }

    pub(super) fn start_transfer(&mut self, transfer: Option<Transfer>) {
        if let Some(transfer) = transfer {
            self.open_dialog(Dialog::Transfer(transfer));
        }
    }

    /// Returns the step to show in the next frame.
    pub(super) fn show_transfer(&mut self, ctx: &Context, data_dir: &DataDir, transfer: Transfer) -> Option<Transfer> {
        let was_cut = matches!(transfer, Transfer::Copying(_, AfterCopy::Delete(_)));
        match transfer.show(ctx, data_dir, &mut self.document) {
            TransferOutcome::Continues(next_step) => return Some(next_step),
            TransferOutcome::Ended if was_cut => self.item_list.reveal_after_change(),
            TransferOutcome::Ended => {}
            TransferOutcome::Inserted(rows) => self.show_rows(Some(rows)),
            TransferOutcome::OpenToPaste(pack) => self.pack_to_paste_into = Some(pack),
        }
        self.item_list.refocus_table();
        ctx.request_repaint();
        None
    }

    /// Opens the first of the rows, and marks them all.
    fn show_rows(&mut self, rows: Option<Rows>) {
        let Some(rows) = rows else { return };
        let selection = if rows.are_activities() {
            Selection::of_activity(rows.first_index())
        } else {
            Selection { item: Some(rows.first_index()), ..Selection::of_page(&rows.list) }
        };
        self.pending_focus = None;
        self.select(selection);
        self.item_list.reveal_after_change();
        self.document.mark(Some(rows));
    }

    /// Takes out of this frame's input a paste of what the editor copied or, in the table, of a spreadsheet's rows.
    pub(super) fn take_pasted_rows(&self, ui: &Ui, data_dir: &DataDir) -> Option<Command> {
        if !keys::is_screen_uncovered(ui) {
            return None;
        }
        let is_paste = |event: &Event| matches!(event, Event::Paste(_));
        let Some(Event::Paste(text)) = ui.input(|input| input.events.iter().rfind(|event| is_paste(event)).cloned())
        else {
            return None;
        };
        let command = if clipboard::is_text_of_excerpt(data_dir, &text) {
            Command::PasteExcerpt
        } else if self.shows_table() && !self.item_list.is_typing_paragraph() && pasted_rows::has_several_cells(&text) {
            Command::PasteRows(text)
        } else {
            return None;
        };
        ui.input_mut(|input| input.events.retain(|event| !is_paste(event)));
        Some(command)
    }

    pub(super) fn paste_rows(&mut self, ctx: &Context, text: String) {
        let Some(items) = self.document.selection.item_list(self.document.pack()) else { return };
        if items.list.holds_same_type_as(&Items::<Question>::new()) {
            self.importer.enqueue(ImportSource::Pasted(text.into()));
            return;
        }
        match pasted_rows::add(self.document.pack(), self.document.selection, &text) {
            Ok(pasted) => {
                self.document.change(|pack| *pack = pasted.pack);
                self.show_rows(Some(pasted.rows));
                if !pasted.left_out.is_empty() {
                    notices::alert(ctx, t!("paste-left-out"), &pasted.left_out);
                }
            }
            Err(cause) => notices::report_failure(ctx, t!("paste-failed"), &cause),
        }
    }
}
