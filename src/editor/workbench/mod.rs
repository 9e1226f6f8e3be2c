//! The screen on which one pack is edited, with its panes and the dialogs over them.

mod enter_key;
mod panes;
mod row_commands;
mod run_command;
mod trial;

use std::path::PathBuf;

use egui::{Context, Ui};

use super::add_media::{self, AddMedia, AddMediaOutcome};
use super::bulk::Transfer;
use super::command::{self, Command};
use super::document::{Document, IfUntouched, Selection};
use super::exporting::Export;
use super::find::FindDialog;
use super::form::focus_order;
use super::importing::{ImportOutcome, Importer, ListOffer};
use super::new_activity::kind_gallery;
use super::new_activity::use_as::UseAsDialog;
use super::start::DraftSource;
use crate::base::FieldPath;
use crate::import::ImportSource;
use crate::model::walk;
use crate::player::Services;
use crate::player::installer::{IncomingPackUse, Installer};
use crate::store::draft::OpenedDraft;
use crate::ui::dialogs::dialog::DialogState;
use crate::ui::interaction::keys;
use crate::ui::waker;
use panes::{ItemListView, Pane, Preview};
use trial::Trial;

/// The open document, and the state of everything that shows it.
///
/// The panes never change the document while they are drawn. They push [`Command`]s, which run at the frame's end.
pub struct Workbench {
    pub document: Document,
    /// It is not a [`Dialog`], because it keeps a queue of sources that wait while one is open.
    pub importer: Importer,
    /// The pack that the teacher is sending rows to. It is set as the workbench closes, with the rows on the clipboard.
    pub pack_to_paste_into: Option<DraftSource>,
    /// Adds the pack to this computer's library, after an export there has ended.
    installer: Installer,
    dialog: Option<Dialog>,
    /// The game that covers the whole window while the teacher tries an activity.
    trial: Option<Trial>,
    /// The pane that is shown when the window is too narrow for more than one.
    narrow_pane: Pane,
    item_list: ItemListView,
    preview: Preview,
    /// The text box that takes the keyboard in the next frame.
    pending_focus: Option<FieldPath>,
    /// The activity that was selected in the last frame.
    last_shown_activity: Option<usize>,
}

/// The dialog that is open over the panes.
enum Dialog {
    KindGallery,
    UseAs(Box<UseAsDialog>),
    AddMedia(AddMedia),
    Export(Export),
    Transfer(Transfer),
    Find(Box<FindDialog>),
}

impl Dialog {
    /// Whether the dialog holds paths into the pack, or the result of checking it, which a command could make stale.
    fn needs_stable_pack(&self) -> bool {
        matches!(self, Self::AddMedia(_) | Self::Export(_) | Self::Transfer(_))
    }
}

impl Workbench {
    pub fn new(opened: OpenedDraft, if_untouched: IfUntouched) -> Self {
        let document = Document::new(opened, if_untouched);
        let pack = document.pack();
        let pending_focus = if pack.title.is_empty() { focus_order::first_text_box(pack, &[]) } else { None };
        Self {
            last_shown_activity: document.selection.activity,
            document,
            importer: Importer::default(),
            pack_to_paste_into: None,
            installer: Installer::default(),
            dialog: None,
            trial: None,
            narrow_pane: Pane::Form,
            item_list: ItemListView::default(),
            preview: Preview::default(),
            pending_focus,
        }
    }

    /// The workbench is closed when the teacher closes the pack.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped: Vec<PathBuf>) -> DialogState {
        let ctx = &ui.ctx().clone();
        if let Some(trial) = self.trial.take() {
            self.trial = trial.show(ui, services);
            return DialogState::Open;
        }
        self.document.update_problems(&waker(ctx));
        let mut shortcut_commands = command::take_row_shortcuts(ui, self.document.marked());
        shortcut_commands.extend(self.take_pasted_rows(ui, &services.data_dir));
        shortcut_commands.extend(command::take_shortcuts(ui));
        self.receive_drops_and_pastes(ui, dropped);

        let mut commands = Vec::new();
        self.show_panes(ui, services, &mut commands);
        self.show_dialogs(ctx, services, &mut commands);

        // Shortcuts come last, so that they act on what was typed in this frame.
        for command in commands.into_iter().chain(shortcut_commands) {
            ctx.request_repaint();
            if matches!(command, Command::ClosePack) {
                return DialogState::Closed;
            }
            self.run_command(ctx, command, services);
        }
        DialogState::Open.or_closed_if(self.pack_to_paste_into.is_some())
    }

    /// Pastes what another pack has sent, as new activities at the end of this one.
    pub fn paste_at_end(&mut self, ctx: &Context, services: &Services) {
        self.document.select(Selection::PACK_DETAILS);
        self.start_transfer(Some(Transfer::paste(ctx, &services.data_dir, &self.document)));
    }

    /// Sends media to be added to the pack, and anything else to be imported.
    fn receive_drops_and_pastes(&mut self, ui: &Ui, dropped: Vec<PathBuf>) {
        let (media_files, other_files): (Vec<_>, Vec<_>) =
            dropped.into_iter().partition(|path| add_media::is_media(path));

        let adding = match &self.dialog {
            None if keys::is_screen_uncovered(ui) => AddMedia::receive(ui, &self.document, media_files),
            Some(Dialog::AddMedia(adding)) => adding.receive_in_chooser(ui, &self.document, media_files),
            _ => None,
        };
        if let Some(adding) = adding {
            self.dialog = Some(Dialog::AddMedia(adding));
        }

        for file in other_files {
            self.importer.enqueue(ImportSource::File(file));
        }
        self.importer.take_pasted_list(ui);
    }

    fn show_dialogs(&mut self, ctx: &Context, services: &mut Services, commands: &mut Vec<Command>) {
        let needs_stable_pack = self.dialog.as_ref().is_some_and(Dialog::needs_stable_pack);
        if needs_stable_pack {
            // A screen reader can press the buttons behind a dialog. Typing is let through, since it moves nothing.
            commands.retain(|command| matches!(command, Command::Type(_) | Command::TypeInCell(_)));
        }
        if let Some(dialog) = self.dialog.take() {
            self.dialog = self.show_dialog(ctx, dialog, services, commands);
        }
        if self.dialog.is_none() && !needs_stable_pack {
            self.show_importer(ctx);
            if let Some(bundle) = self.importer.take_activity_to_try()
                && let Some(activity) = bundle.pack.activities.first().cloned()
            {
                self.trial = Some(Trial::of(activity, bundle, services, &[]));
                ctx.request_repaint();
            }
        }
        self.installer.show(ctx, services, IncomingPackUse::Unused);
    }

    /// Returns the dialog to show in the next frame.
    fn show_dialog(
        &mut self,
        ctx: &Context,
        dialog: Dialog,
        services: &mut Services,
        commands: &mut Vec<Command>,
    ) -> Option<Dialog> {
        match dialog {
            Dialog::KindGallery => match kind_gallery::show(ctx, commands) {
                DialogState::Open => Some(Dialog::KindGallery),
                DialogState::Closed => None,
            },
            Dialog::UseAs(mut use_as) => match use_as.show(ctx, &mut self.document) {
                DialogState::Open => Some(Dialog::UseAs(use_as)),
                DialogState::Closed => None,
            },
            Dialog::AddMedia(adding) => match adding.show(ctx, &mut self.document, &services.speaker) {
                AddMediaOutcome::Continues(next_step) => Some(Dialog::AddMedia(next_step)),
                AddMediaOutcome::Closed => None,
                AddMediaOutcome::MediaPlaced => {
                    self.item_list.refocus_table();
                    self.item_list.reveal_after_change();
                    None
                }
            },
            Dialog::Transfer(transfer) => self.show_transfer(ctx, &services.data_dir, transfer).map(Dialog::Transfer),
            Dialog::Find(mut find) => match find.show(ctx, self.document.pack(), commands) {
                DialogState::Open => Some(Dialog::Find(find)),
                DialogState::Closed => None,
            },
            Dialog::Export(export) => {
                let next_step = export.show(ctx, &mut self.document, services, &mut self.installer, commands);
                next_step.map(Dialog::Export)
            }
        }
    }

    /// Opens `dialog`, unless media is being added or the pack exported. A shortcut can arrive in the frame before
    /// those block the keyboard, and replacing them would cancel their work.
    fn open_dialog(&mut self, dialog: Dialog) {
        let is_busy = self.dialog.as_ref().is_some_and(Dialog::needs_stable_pack);
        if !is_busy {
            self.dialog = Some(dialog);
        }
    }

    fn show_importer(&mut self, ctx: &Context) {
        let list_offer = self.list_offer();
        match self.importer.show(ctx, &mut self.document, list_offer) {
            ImportOutcome::Unchanged => {}
            ImportOutcome::ActivitiesAdded => {
                self.pending_focus = None;
                self.select(self.document.selection);
                self.item_list.reveal_after_change();
            }
            ImportOutcome::ItemsChosen(imported) => {
                self.start_transfer(Some(Transfer::join_list(ctx, &self.document, *imported)));
            }
        }
    }

    /// Whether what is imported may join the selected list. That is what is expected of a table or of a blank list.
    fn list_offer(&self) -> ListOffer {
        match self.document.selection.item_list(self.document.pack()) {
            None => ListOffer::None,
            Some(items) if self.shows_table() || items.list.items().all(walk::is_blank) => ListOffer::Preferred,
            Some(_) => ListOffer::Possible,
        }
    }

    /// Selects a part of the pack, and brings it into view.
    fn select(&mut self, selection: Selection) {
        let before = self.document.selection;
        self.document.select(selection);
        let after = self.document.selection;

        let is_same_page = after.activity == before.activity && after.page == before.page;
        if is_same_page {
            self.item_list.reveal_open_item();
        } else {
            self.item_list.reveal_after_change();
        }
        self.narrow_pane = Pane::Form;
    }
}
