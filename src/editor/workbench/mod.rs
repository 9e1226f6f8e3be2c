//! One open pack, with its panes and the dialogs over them.

mod panes;
mod run_command;

use std::path::PathBuf;

use egui::Ui;

use super::add_media::{self, AddMedia};
use super::command::{self, Command};
use super::document::Document;
use super::document::selection::Selection;
use super::exporting::Export;
use super::form::focus_order;
use super::importing::Importing;
use super::new_activity::kind_gallery;
use super::new_activity::use_as::Switching;
use crate::base::FieldPath;
use crate::import::ImportSource;
use crate::player::Services;
use crate::player::installer::{Installer, Usage};
use crate::store::draft::Opened;
use crate::ui::waker;
use panes::Pane;
use panes::item_list::Items;
use panes::preview::{Preview, Trial};

pub struct Workbench {
    pub document: Document,
    pub importing: Importing,
    switching: Option<Switching>,
    pane: Pane,
    items: Items,
    preview: Preview,
    trial: Option<Trial>,
    /// The text box that takes the keyboard in the next frame.
    focus: Option<FieldPath>,
    /// The selection in the last frame.
    shown: Selection,
    gallery: bool,
    desk: AddMedia,
    export: Export,
    intake: Installer,
}

impl Workbench {
    pub fn new(opened: Opened, disposable: bool) -> Self {
        let document = Document::new(opened, disposable);
        Self {
            focus: focus_order::first(document.pack(), &[]).filter(|_| document.pack().title.is_empty()),
            shown: document.selection,
            document,
            importing: Importing::default(),
            switching: None,
            pane: Pane::Form,
            items: Items::default(),
            preview: Preview::default(),
            trial: None,
            gallery: false,
            desk: AddMedia::Idle,
            export: Export::Idle,
            intake: Installer::default(),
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
        let (media, others): (Vec<_>, Vec<_>) = dropped.into_iter().partition(|path| add_media::is_media(path));
        self.desk.receive(ui, &self.document, media);
        self.importing.add(others.into_iter().map(ImportSource::File));
        self.importing.take_paste(ui);
        self.panes(ui, services, &mut commands);
        // A screen reader can press what is behind a dialog, which counts on the pack keeping its shape.
        if !matches!((&self.desk, &self.export), (AddMedia::Idle, Export::Idle)) {
            commands.retain(|command| matches!(command, Command::Type(_)));
        }
        self.gallery = self.gallery && kind_gallery::show(ctx, &mut commands);
        self.switching.take_if(|switching| !switching.show(ctx, &mut self.document));
        let is_free = matches!((&self.desk, &self.export), (AddMedia::Idle, Export::Idle))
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
        self.intake.show(ctx, services, Usage::Unused);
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
}
