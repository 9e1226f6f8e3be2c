//! Carries out what the panes and the shortcuts ask for, and moves the selection and the keyboard along.

use std::sync::Arc;

use egui::Context;

use super::panes::preview::Trial;
use super::{Pane, Workbench};
use crate::activities::Activity;
use crate::base::{FieldPath, t};
use crate::editor::add_media::AddMedia;
use crate::editor::add_media::recorder_dialog::RecorderDialog;
use crate::editor::command::Command;
use crate::editor::document::selection::{Selection, activity_path, is_page, record_at};
use crate::editor::exporting::{Export, Purpose};
use crate::editor::form::focus_order;
use crate::editor::new_activity::use_as::Switching;
use crate::model::{Change, Edit, walk};
use crate::player::Services;
use crate::ui::dialogs::notices;

impl Workbench {
    pub(super) fn perform(&mut self, ctx: &Context, command: Command, services: &mut Services) {
        let (pack, selection) = (self.document.pack(), self.document.selection);
        match command {
            Command::Type(edit) => self.document.change(Some(&edit.path), |pack| edit.apply(pack)),
            Command::Edit(edit) => self.edit(ctx, &edit),
            Command::Enter(path) => self.enter(ctx, &path),
            Command::Select(selection) => self.select(selection),
            Command::Open(path) => {
                self.select(Selection::of_page(&path));
                let (pack, selection) = (self.document.pack(), self.document.selection);
                match selection.form(pack) {
                    Some(record) => self.focus = focus_order::first(record, &path),
                    None if selection.item.is_none() => self.perform(ctx, Command::AddItem, services),
                    None => self.focus_item(),
                }
            }
            Command::Show(path) => {
                self.select(Selection::showing(pack, &path));
                self.items.reveal(true);
                self.focus = Some(path);
            }
            Command::AddItem => {
                if let Some(items) = selection.items(pack).filter(|items| items.list.count() < items.field.capacity()) {
                    self.edit(ctx, &Edit { path: items.item_path(items.list.count()), change: Change::Insert });
                }
            }
            Command::MarkRight(position) => {
                let edits = selection
                    .item_path(pack)
                    .and_then(|path| Some(focus_order::mark_only(record_at(pack, &path)?, &path, position)));
                self.document.change(None, |pack| edits.iter().flatten().for_each(|edit| edit.apply(pack)));
            }
            Command::Shift(places) => {
                if let Some((path, to)) =
                    selection.item_path(pack).zip(selection.item.and_then(|item| item.checked_add_signed(places)))
                {
                    self.edit(ctx, &Edit { path, change: Change::MoveTo(to) });
                    self.focus_item();
                }
            }
            Command::AddActivity(kind) => {
                let index = pack.activities.len();
                self.document.change(None, |pack| pack.activities.push(Arc::new(Activity::starter(kind))));
                self.select(Selection::of_activity(index));
                self.focus = focus_order::first(&*self.document.pack().activities[index], &activity_path(index));
            }
            Command::Undo | Command::Redo => {
                if matches!(command, Command::Undo) {
                    self.document.undo()
                } else {
                    self.document.redo()
                }
                self.items.reveal(true);
            }
            Command::Try => {
                self.trial = Trial::start(&self.document, services, &[]);
                if self.trial.is_none() {
                    notices::inform(ctx, t!("nothing-to-try"));
                }
            }
            Command::Listen(_) if services.speaker.is_muted() => notices::inform(ctx, t!("sound-is-off")),
            Command::Listen(sound) => {
                self.document.bundle().media.get(&sound.0).into_iter().for_each(|blob| services.speaker.clip(blob))
            }
            Command::Gallery => self.gallery = true,
            Command::Import => self.importing.ask(),
            Command::UseAs => self.switching = Some(Switching::default()),
            Command::FromFolder(kind) => self.desk = AddMedia::choose_folder(ctx, kind),
            Command::ChoosePicture(path) => self.desk = AddMedia::choose_picture(&self.document, path),
            Command::ChooseFile(path, kind) => self.desk = AddMedia::choose_file(ctx, path, kind),
            Command::Record(path) => self.desk = AddMedia::Recording(RecorderDialog::default(), path),
            Command::ChooseStrokes(path) => self.desk = AddMedia::choose_strokes(ctx, path),
            Command::Export => self.export = Export::begin(ctx, &self.document, Purpose::Choose),
            Command::Print => self.export = Export::begin(ctx, &self.document, Purpose::Print),
            Command::Save => self.export = Export::begin(ctx, &self.document, Purpose::OwnFile),
            Command::Close => {}
        }
    }

    pub(super) fn select(&mut self, selection: Selection) {
        let (selection, before) = (selection.within(self.document.pack()), self.document.selection);
        self.items.reveal((selection.activity, selection.page) != (before.activity, before.page));
        self.document.selection = selection;
        self.pane = Pane::Form;
    }

    fn focus_item(&mut self) {
        let (pack, selection) = (self.document.pack(), self.document.selection);
        self.focus = selection.item_path(pack).and_then(|path| focus_order::first(record_at(pack, &path)?, &path));
    }

    /// Applies an edit, and keeps the selection on the activity or item that it moved or made.
    fn edit(&mut self, ctx: &Context, edit: &Edit) {
        self.document.change(None, |pack| edit.apply(pack));
        let Some(index) = edit.path.last().and_then(|step| step.index()) else { return };
        let index = match edit.change {
            Change::Duplicate => index + 1,
            Change::MoveTo(to) => to,
            _ => index,
        };
        let (pack, selection) = (self.document.pack(), self.document.selection);
        let list = &edit.path[..edit.path.len() - 1];
        if edit.change == Change::Insert {
            self.focus = record_at(pack, &edit.path).and_then(|record| focus_order::first(record, &edit.path));
        }
        if list.len() == 1 {
            self.select(Selection::of_activity(index));
        } else if selection.items(pack).is_some_and(|items| items.path == list) {
            self.select(selection.at_item(pack, index));
        } else {
            return;
        }
        self.items.reveal(true);
        if edit.change == Change::Delete {
            notices::inform(ctx, t!("deleted-undo"));
        }
    }

    /// Moves on from a text box: to the next one, to the next item, or to a new one.
    fn enter(&mut self, ctx: &Context, from: &FieldPath) {
        let (pack, selection) = (self.document.pack(), self.document.selection);
        let Some(activity) = selection.activity else {
            self.focus = focus_order::next(pack, &[], from);
            self.gallery = self.focus.is_none() && pack.activities.is_empty();
            return;
        };
        let page = selection.page_path().filter(|path| from.starts_with(path));
        if let Some((record, path)) = selection.form(pack).zip(page) {
            self.focus = focus_order::next(record, &path, from);
            return;
        }
        if let Some((record, own)) =
            selection.form(pack).zip(selection.page_path()).filter(|_| selection.page == Default::default())
        {
            let heading = focus_order::next(&*pack.activities[activity], &activity_path(activity), from);
            self.focus = heading.or_else(|| focus_order::first(record, &own));
            return;
        }
        let Some(items) = selection.items(pack) else { return };
        let open = selection.item.map(|item| (item, items.item_path(item))).filter(|(_, path)| from.starts_with(path));
        let path = open.as_ref().map_or_else(|| activity_path(activity), |(_, path)| path.clone());
        let Some(record) = record_at(pack, &path).filter(|_| open.is_some() || from.len() == path.len() + 1) else {
            return;
        };
        self.focus = focus_order::next(record, &path, from);
        let next = open.map_or(0, |(item, _)| item + 1);
        // An item with pages of its own is not done when its text boxes are.
        let has_pages = record.active_values().any(|(field, value)| !field.key.is_empty() && is_page(field, value));
        if self.focus.is_some() || has_pages {
        } else if next < items.list.count() {
            self.select(selection.at_item(pack, next));
            self.focus_item();
        } else if walk::is_blank(record) {
            self.focus_item();
        } else {
            self.edit(ctx, &Edit { path: items.item_path(next), change: Change::Insert });
        }
    }
}
