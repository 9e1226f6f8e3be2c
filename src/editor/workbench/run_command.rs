//! Carries out what the panes and the shortcuts ask for, and moves the selection and the keyboard's focus along.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::trial::Trial;
use super::{Dialog, Workbench};
use crate::activities::{Activity, KindInfo};
use crate::base::{FieldPath, PathStep, t};
use crate::editor::add_media::AddMedia;
use crate::editor::bulk::Transfer;
use crate::editor::command::Command;
use crate::editor::document::Selection;
use crate::editor::document::paths::{ACTIVITIES_PATH, activity_path, join, record_at};
use crate::editor::exporting::{Export, ExportPurpose};
use crate::editor::form::focus_order;
use crate::model::{Change, Control, Edit, Field, FieldInput, Record, Sound, ValueRef};
use crate::player::Services;
use crate::ui::dialogs::notices;

impl Workbench {
    pub(super) fn run_command(&mut self, ctx: &Context, command: Command, services: &mut Services) {
        match command {
            Command::Type(edit) => self.document.apply_typing(&[edit]),
            Command::TypeInCell(edits) => self.document.apply_typing(&edits),
            Command::Mark(list, index, mode) => self.mark(&list, index, mode),
            Command::MarkAll(list) => self.mark_all(&list),
            Command::ClearMarks => self.document.mark(None),
            Command::ActOnRows(action, rows) => self.act_on_rows(ctx, &services.data_dir, action, rows),
            Command::MoveRows(rows, before) => self.move_rows(&rows, before),
            Command::MoveToActivity(rows, activity) => {
                self.start_transfer(Transfer::move_to_activity(ctx, &self.document, rows, activity));
            }
            Command::RequestPaste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::PasteExcerpt => {
                self.start_transfer(Some(Transfer::paste(ctx, &services.data_dir, &self.document)))
            }
            Command::PasteRows(text) => self.paste_rows(ctx, text),
            Command::Find => self.open_dialog(Dialog::Find(Box::default())),
            Command::ToggleTable => self.toggle_table(),
            Command::OpenCard(index) => self.open_card(index),
            Command::FocusNextPane => self.focus_next_pane(ctx),
            Command::ChoosePictureForText(path, offset) => {
                self.add_media(AddMedia::choose_picture_for_text(&self.document, path, offset));
            }
            Command::SuggestPictures => {
                if let Some(suggesting) = AddMedia::suggest_pictures(ctx, &self.document) {
                    self.add_media(suggesting);
                }
            }
            Command::Edit(edit) => self.apply_edit(ctx, &edit),
            Command::EnterPressed(path) => self.advance_from_text_box(ctx, &path),
            Command::Select(selection) => self.select(selection),
            Command::OpenPage(path) => self.open_page(ctx, &path),
            Command::ShowField(path) => self.show_field(path),
            Command::AddItem => self.add_item(ctx),
            Command::Edits(edits) => self.apply_together(&edits),
            Command::AddQuestionAt(time) => self.add_question_at(time),
            Command::CropPicture(path, picture) => self.add_media(AddMedia::crop_picture(path, picture)),
            Command::MarkOnlyRight(position) => self.mark_only_right(position),
            Command::MoveItemBy(places) => self.move_open_item(ctx, places),
            Command::AddActivity(kind) => self.add_activity(kind),
            Command::Undo => {
                self.document.undo();
                self.item_list.reveal_after_change();
            }
            Command::Redo => {
                self.document.redo();
                self.item_list.reveal_after_change();
            }
            Command::StartTrial => self.start_trial(ctx, services),
            Command::PlaySound(sound) => self.play_sound(ctx, &sound, services),
            Command::Import => self.importer.ask_for_source(),
            Command::OpenKindGallery => self.open_dialog(Dialog::KindGallery),
            Command::UseAs => self.open_dialog(Dialog::UseAs(Box::default())),
            Command::AddActivityFromFolder(kind) => self.add_media(AddMedia::choose_folder(ctx, kind)),
            Command::ChoosePicture(path) => self.add_media(AddMedia::choose_picture(&self.document, path)),
            Command::AddPictureItems => self.add_media(AddMedia::choose_picture_items(&self.document)),
            Command::ChooseFile(path, kind) => self.add_media(AddMedia::choose_file(ctx, path, kind)),
            Command::RecordSound(path) => self.add_media(AddMedia::record_sound(path)),
            Command::ImportStrokes(path) => self.add_media(AddMedia::choose_strokes(ctx, path)),
            Command::Export => self.begin_export(ctx, ExportPurpose::Export),
            Command::Print => self.begin_export(ctx, ExportPurpose::Print),
            Command::Save => self.begin_export(ctx, ExportPurpose::Save),
            // `Workbench::show` handles this one, since it has to tell its caller.
            Command::ClosePack => {}
        }
    }

    /// Applies an edit, and keeps the selection on the activity or the item that it moved or made.
    pub(super) fn apply_edit(&mut self, ctx: &Context, edit: &Edit) {
        self.document.apply(edit);
        let Some((last_step, list_path)) = edit.path.split_last() else { return };
        let Some(edited_index) = last_step.index() else { return };
        let index_to_select = match edit.change {
            Change::Duplicate => edited_index + 1,
            Change::MoveTo(new_index) => new_index,
            _ => edited_index,
        };
        if edit.change == Change::Insert {
            self.pending_focus = self.first_text_box_at(&edit.path);
        }

        let pack = self.document.pack();
        let selection = self.document.selection;
        let is_activity = list_path.len() == ACTIVITIES_PATH.len();
        if is_activity {
            self.select(Selection::of_activity(index_to_select));
        } else if selection.item_list(pack).is_some_and(|items| items.path == list_path) {
            self.select(selection.with_open_item(pack, index_to_select));
        } else {
            // The edit was to a row inside a form, such as a question's option, and rows are not selected.
            return;
        }
        self.item_list.reveal_after_change();
        if edit.change == Change::Delete {
            notices::toast(ctx, t!("deleted-undo"));
        }
    }

    /// Gives the keyboard to the first text box of the open item.
    pub(super) fn focus_open_item(&mut self) {
        let item_path = self.document.selection.item_path(self.document.pack());
        self.pending_focus = item_path.and_then(|path| self.first_text_box_at(&path));
    }

    /// Gives the keyboard to the first text box of whatever the middle pane shows.
    pub(super) fn focus_form(&mut self) {
        let pack = self.document.pack();
        let selection = self.document.selection;
        let record_path = selection.form_page(pack).map(|page| page.path).or(selection.item_path(pack));
        let in_heading = match selection.activity {
            Some(index) => self.first_text_box_at(&activity_path(index)),
            None => focus_order::first_text_box(pack, &[]),
        };
        self.pending_focus = record_path.and_then(|path| self.first_text_box_at(&path)).or(in_heading);
    }

    fn toggle_table(&mut self) {
        self.item_list.is_table = !self.shows_table();
        let selection = self.document.selection;
        self.select(selection.with_open_item(self.document.pack(), selection.item.unwrap_or(0)));
        self.item_list.refocus_table();
    }

    fn open_card(&mut self, index: usize) {
        self.item_list.is_table = false;
        self.select(self.document.selection.with_open_item(self.document.pack(), index));
        self.focus_open_item();
    }

    fn first_text_box_at(&self, record_path: &[PathStep]) -> Option<FieldPath> {
        let record = record_at(self.document.pack(), record_path)?;
        focus_order::first_text_box(record, record_path)
    }

    /// Opens a page ready for typing. An empty list is given its first item.
    fn open_page(&mut self, ctx: &Context, path: &[PathStep]) {
        self.select(Selection::of_page(path));
        let selection = self.document.selection;
        if let Some(page) = selection.form_page(self.document.pack()) {
            self.pending_focus = focus_order::first_text_box(page.record, path);
        } else if selection.item.is_none() {
            self.add_item(ctx);
        } else {
            self.focus_open_item();
        }
    }

    fn show_field(&mut self, path: FieldPath) {
        self.select(Selection::containing(self.document.pack(), &path));
        self.item_list.is_table = false;
        self.item_list.reveal_after_change();
        self.pending_focus = Some(path);
    }

    fn add_item(&mut self, ctx: &Context) {
        let Some(items) = self.document.selection.item_list(self.document.pack()) else { return };
        if items.has_room() {
            let path = items.item_path(items.list.count());
            self.apply_edit(ctx, &Edit { path, change: Change::Insert });
        }
    }

    fn mark_only_right(&mut self, position: usize) {
        let pack = self.document.pack();
        let Some(item_path) = self.document.selection.item_path(pack) else { return };
        let Some(item) = record_at(pack, &item_path) else { return };
        let edits = edits_marking_only(item, &item_path, position);
        self.apply_together(&edits);
    }

    fn apply_together(&mut self, edits: &[Edit]) {
        self.document.change(|pack| {
            for edit in edits {
                edit.apply(pack);
            }
        });
    }

    /// Adds an item among the others in the order of their times, and opens it ready for typing.
    fn add_question_at(&mut self, time: Duration) {
        let Some(items) = self.document.selection.item_list(self.document.pack()) else { return };
        let seconds = time.as_secs() as f64;
        let time_field = |field: &Field| field.control == Control::VideoTime;
        let is_later = |item: &dyn Record| {
            item.values().any(|(field, value)| {
                time_field(field) && matches!(value, ValueRef::Number { value: Some(own), .. } if own > seconds)
            })
        };
        let index = items.list.items().position(is_later).unwrap_or(items.list.count());
        let path = items.item_path(index);
        let Some(field) = items.list.default_item().fields().iter().find(|field| time_field(field)) else { return };
        let set_time = Edit::set(join(&path, field.as_step()), FieldInput::Number(Some(seconds)));
        self.apply_together(&[Edit { path, change: Change::Insert }, set_time]);
        self.select(self.document.selection.with_open_item(self.document.pack(), index));
        self.item_list.reveal_after_change();
        self.focus_open_item();
    }

    fn move_open_item(&mut self, ctx: &Context, places: isize) {
        let selection = self.document.selection;
        let Some(path) = selection.item_path(self.document.pack()) else { return };
        let Some(new_index) = selection.item.and_then(|index| index.checked_add_signed(places)) else { return };
        self.apply_edit(ctx, &Edit { path, change: Change::MoveTo(new_index) });
        self.focus_open_item();
    }

    fn add_activity(&mut self, kind: &'static KindInfo) {
        let index = self.document.pack().activities.len();
        self.document.change(|pack| pack.activities.push(Arc::new(Activity::starter(kind))));
        self.select(Selection::of_activity(index));

        let activity = &*self.document.pack().activities[index];
        self.pending_focus = focus_order::first_text_box(activity, &activity_path(index));
    }

    fn start_trial(&mut self, ctx: &Context, services: &mut Services) {
        self.trial = Trial::start(&self.document, services, &[]);
        if self.trial.is_none() {
            notices::toast(ctx, t!("nothing-to-try"));
        }
    }

    fn play_sound(&self, ctx: &Context, sound: &Sound, services: &Services) {
        if services.speaker.is_muted() {
            notices::toast(ctx, t!("sound-is-off"));
        } else if let Some(blob) = self.document.bundle().media.get(&sound.0) {
            services.speaker.play_clip(blob);
        }
    }

    fn add_media(&mut self, first_step: AddMedia) {
        self.open_dialog(Dialog::AddMedia(first_step));
    }

    fn begin_export(&mut self, ctx: &Context, purpose: ExportPurpose) {
        self.document.show_all_problems();
        let export = Export::begin(ctx, &self.document, purpose);
        self.open_dialog(Dialog::Export(export));
    }
}

/// The edits that leave the row at `position` as the only marked one, in each list of `item` that has such a row.
///
/// A row's mark is its first flag, such as whether an option is right.
fn edits_marking_only(item: &dyn Record, item_path: &[PathStep], position: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (list_field, value) in item.active_values() {
        let ValueRef::List(rows) = value else { continue };
        if position >= rows.count() {
            continue;
        }
        for (index, row) in rows.items().enumerate() {
            let flag = row.values().find(|(_, value)| matches!(value, ValueRef::Flag(_)));
            let Some((flag_field, _)) = flag else { continue };
            let flag_path = [item_path, &[list_field.as_step(), rows.step(index), flag_field.as_step()]].concat();
            edits.push(Edit::set(flag_path, FieldInput::Flag(index == position)));
        }
    }
    edits
}
