//! One open pack: lays out the panes and carries out what they ask for.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Rect, Ui, vec2};

use super::booth::Booth;
use super::command::{self, Command};
use super::desk::{self, Desk};
use super::document::Document;
use super::export::{Export, Purpose};
use super::form::Form;
use super::importing::Importing;
use super::items::Items;
use super::preview::{Preview, Trial};
use super::selection::{Selection, activity_path, is_page, record_at};
use super::switching::Switching;
use super::{flow, gallery, page, sidebar, toolbar};
use crate::activities::Activity;
use crate::base::{Path, t};
use crate::import::Source;
use crate::model::{Change, Edit, walk};
use crate::player::Services;
use crate::player::intake::Intake;
use crate::store::draft::Opened;
use crate::ui::theme::{self, CONTROL, Font, SMALL_GAP};
use crate::ui::{Button, Cut, Fit, keys, layout, notices, waker};

/// Which pane a window too narrow for all of them shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    List,
    Form,
    Preview,
}

pub struct Workbench {
    pub document: Document,
    pub importing: Importing,
    switching: Option<Switching>,
    pane: Pane,
    items: Items,
    preview: Preview,
    trial: Option<Trial>,
    /// The text box that takes the keyboard in the next frame.
    focus: Option<Path>,
    /// The selection in the last frame.
    shown: Selection,
    gallery: bool,
    desk: Desk,
    export: Export,
    intake: Intake,
}

impl Workbench {
    pub fn new(opened: Opened, disposable: bool) -> Self {
        let document = Document::new(opened, disposable);
        Self {
            focus: flow::first(document.pack(), &[]).filter(|_| document.pack().title.is_empty()),
            shown: document.selection,
            document,
            importing: Importing::default(),
            switching: None,
            pane: Pane::Form,
            items: Items::default(),
            preview: Preview::default(),
            trial: None,
            gallery: false,
            desk: Desk::Idle,
            export: Export::Idle,
            intake: Intake::default(),
        }
    }

    /// Returns `false` when the teacher closes the pack.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped: Vec<PathBuf>) -> bool {
        let ctx = &ui.ctx().clone();
        if let Some(trial) = self.trial.take() {
            self.trial = trial.show(ui, &self.document, services);
            return true;
        }
        self.document.poll(&waker(ctx));
        let shortcuts = command::shortcuts(ui);
        let mut commands = Vec::new();
        let (media, others): (Vec<_>, Vec<_>) = dropped.into_iter().partition(|path| desk::is_media(path));
        self.desk.receive(ui, &self.document, media);
        self.importing.add(others.into_iter().map(Source::File));
        self.importing.take_paste(ui);
        self.panes(ui, services, &mut commands);
        // A screen reader can press what is behind a dialog, which counts on the pack keeping its shape.
        if !matches!((&self.desk, &self.export), (Desk::Idle, Export::Idle)) {
            commands.retain(|command| matches!(command, Command::Type(_)));
        }
        self.gallery = self.gallery && gallery::show(ctx, &mut commands);
        self.switching.take_if(|switching| !switching.show(ctx, &mut self.document));
        let is_free = matches!((&self.desk, &self.export), (Desk::Idle, Export::Idle))
            && self.switching.is_none()
            && !self.gallery;
        if is_free && self.importing.show(ctx, &mut self.document) {
            self.focus = None;
            self.select(self.document.selection);
            self.items.reveal(true);
        }
        if self.desk.show(ctx, &mut self.document, &services.speaker) {
            self.items.reveal(true);
        }
        self.export.show(ctx, &mut self.document, services, &mut self.intake, &mut commands);
        self.intake.show(ctx, services);
        // What was typed in this frame comes before a shortcut that acts on it.
        for command in commands.into_iter().chain(shortcuts) {
            ctx.request_repaint();
            if matches!(command, Command::Close) {
                return false;
            }
            self.perform(ctx, command, services);
        }
        true
    }

    fn panes(&mut self, ui: &mut Ui, services: &Services, commands: &mut Vec<Command>) {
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
            sidebar::show(&mut layout::column(ui, "list", rect), rect, document, moved, commands);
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
            page::show(ui, rect, document.pack(), selection, &mut self.items, &mut form);
            form.finish();
        }
        if let Some(rect) = preview {
            self.preview_pane(ui, rect, services);
        }
    }

    fn preview_pane(&mut self, ui: &mut Ui, rect: Rect, services: &Services) {
        ui.painter().rect_filled(rect, 0.0, theme::SAND);
        let mut inner = rect.shrink(10.0);
        Fit::new(&t!("preview"), Font::Bold, theme::SMALL).color(theme::SOFT_INK).paint(ui, inner.cut_top(20.0, 4.0));
        self.preview.show(ui, inner, &self.document, services);
    }

    fn perform(&mut self, ctx: &Context, command: Command, services: &mut Services) {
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
                    Some(record) => self.focus = flow::first(record, &path),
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
                    .and_then(|path| Some(flow::mark_only(record_at(pack, &path)?, &path, position)));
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
                self.focus = flow::first(&*self.document.pack().activities[index], &activity_path(index));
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
            Command::FromFolder(kind) => self.desk = Desk::choose_folder(ctx, kind),
            Command::ChoosePicture(path) => self.desk = Desk::choose_picture(&self.document, path),
            Command::ChooseFile(path, kind) => self.desk = Desk::choose_file(ctx, path, kind),
            Command::Record(path) => self.desk = Desk::Recording(Booth::default(), path),
            Command::ChooseStrokes(path) => self.desk = Desk::choose_strokes(ctx, path),
            Command::Export => self.export = Export::begin(ctx, &self.document, Purpose::Choose),
            Command::Print => self.export = Export::begin(ctx, &self.document, Purpose::Print),
            Command::Save => self.export = Export::begin(ctx, &self.document, Purpose::OwnFile),
            Command::Close => {}
        }
    }

    fn select(&mut self, selection: Selection) {
        let (selection, before) = (selection.within(self.document.pack()), self.document.selection);
        self.items.reveal((selection.activity, selection.page) != (before.activity, before.page));
        self.document.selection = selection;
        self.pane = Pane::Form;
    }

    fn focus_item(&mut self) {
        let (pack, selection) = (self.document.pack(), self.document.selection);
        self.focus = selection.item_path(pack).and_then(|path| flow::first(record_at(pack, &path)?, &path));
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
            self.focus = record_at(pack, &edit.path).and_then(|record| flow::first(record, &edit.path));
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
    fn enter(&mut self, ctx: &Context, from: &Path) {
        let (pack, selection) = (self.document.pack(), self.document.selection);
        let Some(activity) = selection.activity else {
            self.focus = flow::next(pack, &[], from);
            self.gallery = self.focus.is_none() && pack.activities.is_empty();
            return;
        };
        let page = selection.page_path().filter(|path| from.starts_with(path));
        if let Some((record, path)) = selection.form(pack).zip(page) {
            self.focus = flow::next(record, &path, from);
            return;
        }
        if let Some((record, own)) =
            selection.form(pack).zip(selection.page_path()).filter(|_| selection.page == Default::default())
        {
            let heading = flow::next(&*pack.activities[activity], &activity_path(activity), from);
            self.focus = heading.or_else(|| flow::first(record, &own));
            return;
        }
        let Some(items) = selection.items(pack) else { return };
        let open = selection.item.map(|item| (item, items.item_path(item))).filter(|(_, path)| from.starts_with(path));
        let path = open.as_ref().map_or_else(|| activity_path(activity), |(_, path)| path.clone());
        let Some(record) = record_at(pack, &path).filter(|_| open.is_some() || from.len() == path.len() + 1) else {
            return;
        };
        self.focus = flow::next(record, &path, from);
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
