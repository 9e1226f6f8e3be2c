//! The pack editor: a start screen, and the workbench where one pack is edited.

mod add_media;
mod bulk;
mod command;
mod document;
mod exporting;
mod find;
mod form;
mod importing;
mod new_activity;
mod start;
mod table;
mod workbench;

use std::mem;
use std::path::{Path, PathBuf};

use egui::{Context, Ui, ViewportCommand};

use crate::base::{files, t};
use crate::pack::archive::MANIFEST;
use crate::pack::open;
use crate::player::{EditorRequest, Services};
use crate::ui::Tone;
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::dialogs::notices;
use importing::batch::BatchImport;
use start::{DraftOpener, DraftSource, StartAction, StartScreen};

use workbench::Workbench;

/// Shows the start screen or the workbench, and moves between them without losing unsaved work.
pub struct Editor {
    screen: EditorScreen,
    /// The draft that is being opened in the background.
    opener: Option<DraftOpener>,
    /// Where the teacher asked to go while the draft could not be saved. It waits for a confirmation.
    unconfirmed_exit: Option<Exit>,
    /// The list of an import of many files, which waits while one of its packs is open.
    waiting_batch: Option<BatchImport>,
}

enum EditorScreen {
    Start(Box<StartScreen>),
    Editing(Box<Workbench>),
}

/// What follows once the current screen is closed.
enum Exit {
    ToStartScreen,
    OpenDraft(DraftSource),
    /// Opens the draft, and pastes what has just been copied.
    PasteInto(DraftSource),
    CloseWindow,
}

impl Editor {
    pub fn new(ctx: &Context, services: &Services, to_edit: EditorRequest) -> Self {
        let screen = EditorScreen::Start(Box::new(StartScreen::new(ctx, services)));
        let source = match to_edit {
            EditorRequest::StartScreen => None,
            EditorRequest::Generated(bundle) => Some(DraftSource::Unsaved(bundle)),
            EditorRequest::File(path) => Some(DraftSource::File(path)),
            EditorRequest::LibraryPack(pack) => Some(DraftSource::LibraryPack(pack)),
        };
        let opener = source.map(|source| DraftOpener::start(ctx, services, source));
        Self { screen, opener, unconfirmed_exit: None, waiting_batch: None }
    }

    /// The title of the pack being edited.
    pub fn title(&self) -> Option<String> {
        match &self.screen {
            EditorScreen::Start(_) => None,
            EditorScreen::Editing(workbench) => Some(workbench.document.pack().shown_title()),
        }
    }

    /// The editor is closed when the teacher goes back to the player.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, mut dropped: Vec<PathBuf>) -> DialogState {
        let ctx = &ui.ctx().clone();
        let mut exit = None;
        if let EditorScreen::Start(start_screen) = &mut self.screen
            && start_screen.batch.is_none()
            && self.opener.is_none()
        {
            start_screen.batch = self.waiting_batch.take();
            if is_batch(&dropped) {
                start_screen.batch = Some(BatchImport::start(ctx, &services.data_dir, mem::take(&mut dropped)));
            }
        }
        if let Some(index) = dropped.iter().position(|path| is_pack_file(path)) {
            let pack_file = dropped.remove(index);
            exit = Some(Exit::OpenDraft(DraftSource::File(pack_file)));
        }

        match &mut self.screen {
            EditorScreen::Start(start_screen) => match start_screen.show(ui, services) {
                Some(StartAction::BackToPlayer) => {
                    services.expect_new_packs();
                    return DialogState::Closed;
                }
                Some(StartAction::Open(source)) => exit = Some(Exit::OpenDraft(source)),
                None => exit = open_dropped_file(ctx, dropped).or(exit),
            },
            EditorScreen::Editing(workbench) => {
                if workbench.show(ui, services, dropped).is_closed() {
                    exit = Some(workbench.pack_to_paste_into.take().map_or(Exit::ToStartScreen, Exit::PasteInto));
                }
            }
        }

        self.handle_exit(ctx, services, exit);
        self.confirm_exit(ctx, services);
        self.poll_opener(ctx, services);
        DialogState::Open
    }

    /// Leaves the current screen if that was asked for, unless it would lose work, which needs a confirmation.
    fn handle_exit(&mut self, ctx: &Context, services: &Services, mut exit: Option<Exit>) {
        let would_lose_work = match &self.screen {
            EditorScreen::Start(_) => false,
            EditorScreen::Editing(workbench) => workbench.document.has_unsaved_changes(),
        };
        if would_lose_work && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            exit = Some(Exit::CloseWindow);
        }
        let Some(exit) = exit else { return };
        if would_lose_work {
            self.unconfirmed_exit = Some(exit);
        } else {
            self.leave_screen(ctx, services, exit);
        }
    }

    fn confirm_exit(&mut self, ctx: &Context, services: &Services) {
        let Some(exit) = self.unconfirmed_exit.take() else { return };
        let choices = [((), t!("unsaved-leave"), Tone::RED)];
        match dialog::ask(ctx, &t!("unsaved-title"), &t!("unsaved-detail"), &choices) {
            DialogOutcome::Waiting => self.unconfirmed_exit = Some(exit),
            DialogOutcome::Chose(()) => self.leave_screen(ctx, services, exit),
            DialogOutcome::Cancelled => {}
        }
    }

    fn leave_screen(&mut self, ctx: &Context, services: &Services, exit: Exit) {
        if let EditorScreen::Start(start_screen) = &mut self.screen {
            self.waiting_batch = start_screen.batch.take();
        }
        // Dropping the workbench closes its draft. That has to happen before the new start screen lists the drafts,
        // or the list would show this one as still open.
        self.screen = EditorScreen::Start(Box::default());
        self.screen = EditorScreen::Start(Box::new(StartScreen::new(ctx, services)));
        services.speaker.stop();
        match exit {
            Exit::ToStartScreen => {}
            Exit::OpenDraft(source) => self.opener = Some(DraftOpener::start(ctx, services, source)),
            Exit::PasteInto(source) => self.opener = Some(DraftOpener::start(ctx, services, source).then_paste()),
            Exit::CloseWindow => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Switches to the workbench once the draft that is being opened is ready.
    fn poll_opener(&mut self, ctx: &Context, services: &Services) {
        let Some(opener) = &self.opener else { return };
        match opener.show(ctx, services) {
            DialogOutcome::Waiting => return,
            DialogOutcome::Chose(workbench) => self.screen = EditorScreen::Editing(workbench),
            DialogOutcome::Cancelled => {}
        }
        self.opener = None;
        ctx.request_repaint();
    }
}

/// Whether what was dropped is several files to import, or a folder of them.
fn is_batch(dropped: &[PathBuf]) -> bool {
    match dropped {
        [path] => path.is_dir() && !path.join(MANIFEST).exists(),
        _ => !dropped.is_empty() && !dropped.iter().any(|path| add_media::is_media(path)),
    }
}

/// Whether the file's name is that of a Ludoteca pack. A JClic project is a `.zip` too, but is imported instead.
fn is_pack_file(path: &Path) -> bool {
    let name = files::name_of(path).to_lowercase();
    let has_pack_extension = open::EXTENSIONS.iter().any(|extension| name.ends_with(&format!(".{extension}")));
    has_pack_extension && !name.ends_with(".jclic.zip")
}

/// Opens the first file that was dropped on the start screen. Media is refused, since there is no pack to add it to.
fn open_dropped_file(ctx: &Context, dropped: Vec<PathBuf>) -> Option<Exit> {
    if dropped.iter().any(|path| add_media::is_media(path)) {
        notices::toast(ctx, t!("drop-needs-pack"));
        return None;
    }
    let file = dropped.into_iter().next()?;
    Some(Exit::OpenDraft(DraftSource::File(file)))
}
