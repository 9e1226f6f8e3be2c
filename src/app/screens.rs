//! What the window shows: the player or, in its place, the editor or the class view.

use std::path::PathBuf;

use egui::{Context, Ui, ViewportCommand};

use super::close_guard::CloseGuard;
use super::launch::{APP_NAME, LaunchOptions};
use crate::base::t;
use crate::classroom::{Classroom, ClassroomExit};
use crate::desktop::web_browser;
use crate::editor::Editor;
use crate::media::Speaker;
use crate::player::{EditorRequest, LibraryScan, Player, PlayerAction, Services, TeacherRoute};
use crate::store::Store;
use crate::ui::dialogs::{link, notices};
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText};

/// The three parts of the app, and the services that they share. The player keeps its state while another is shown.
pub struct Screens {
    // Fields are dropped in this order, so a draft is closed before the services that it might report to.
    editor: Option<Editor>,
    classroom: Option<Classroom>,
    player: Player,
    services: Services,
    close_guard: CloseGuard,
    window_title: String,
}

impl Screens {
    pub fn new(
        ctx: &Context,
        launch: LaunchOptions,
        store: Store,
        library_scan: LibraryScan,
        speaker: Speaker,
    ) -> Self {
        launch.lang.unwrap_or(store.settings().lang).make_current();
        let mut player = Player::default();
        if let Some(action) = action_asked_at(&launch) {
            player.request(action);
        }
        let services = Services::new(ctx, launch.data_dir, store, library_scan, speaker, launch.seed);
        Self {
            editor: None,
            classroom: None,
            player,
            services,
            close_guard: CloseGuard::default(),
            window_title: APP_NAME.into(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, dropped_files: Vec<PathBuf>) {
        let ctx = &ui.ctx().clone();
        self.services.poll(ctx);
        self.show_current_screen(ui, dropped_files);
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            self.paint_drop_hint(ui);
        }
        self.services.media_saver.show(ctx);
        if let Some(address) = link::confirm(ctx) {
            web_browser::open(ctx, &address);
        }
        self.close_guard.show(ctx, &self.services.store);
        notices::show(ctx);
        self.update_window_title(ctx);
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    /// Goes back to the first screen, with nobody signed in. Closing the editor writes its draft.
    pub fn reset(&mut self) {
        self.editor = None;
        self.classroom = None;
        self.player = Player::default();
    }

    fn show_current_screen(&mut self, ui: &mut Ui, dropped_files: Vec<PathBuf>) {
        let ctx = &ui.ctx().clone();
        if let Some(editor) = &mut self.editor {
            let state = editor.show(ui, &mut self.services, dropped_files);
            if state.is_closed() {
                self.editor = None;
                ctx.request_repaint();
            }
        } else if let Some(classroom) = &mut self.classroom {
            if let Some(exit) = classroom.show(ui, &mut self.services, dropped_files) {
                self.leave_classroom(ctx, exit);
            }
        } else if let Some(route) = self.player.show(ui, &mut self.services, dropped_files) {
            self.open_teacher_screen(ctx, route);
        }
    }

    fn leave_classroom(&mut self, ctx: &Context, exit: ClassroomExit) {
        self.classroom = None;
        match exit {
            ClassroomExit::ToPlayer => {}
            ClassroomExit::EditReviewPack(bundle) => {
                self.open_teacher_screen(ctx, TeacherRoute::Editor(EditorRequest::Generated(bundle)));
            }
        }
        ctx.request_repaint();
    }

    fn open_teacher_screen(&mut self, ctx: &Context, route: TeacherRoute) {
        match route {
            TeacherRoute::Editor(to_edit) => self.editor = Some(Editor::new(ctx, &self.services, to_edit)),
            TeacherRoute::Classroom { result_files } => {
                self.classroom = Some(Classroom::new(ctx, &self.services, result_files));
            }
        }
    }

    /// Says what will be done with the files that are being dragged over the window.
    fn paint_drop_hint(&self, ui: &mut Ui) {
        let hint = if self.editor.is_some() {
            t!("drop-in-editor")
        } else if self.classroom.is_some() {
            t!("drop-in-class")
        } else {
            t!("drop-in-player")
        };
        let window = ui.max_rect();
        let sheet = window.shrink(GAP).at_most(520.0, 140.0);
        ui.painter().rect_filled(window, 0.0, theme::DIALOG_BACKDROP);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        FittedText::new(&hint, Font::Bold, theme::HEADING).paint(ui, sheet.shrink(GAP));
    }

    fn update_window_title(&mut self, ctx: &Context) {
        let title = match self.editor.as_ref().and_then(Editor::title) {
            Some(pack_title) => format!("{pack_title} – {APP_NAME}"),
            None => APP_NAME.to_owned(),
        };
        if title != self.window_title {
            // A pack's title may hold a NUL, which the system's window titles cannot.
            ctx.send_viewport_cmd(ViewportCommand::Title(title.replace('\0', "")));
            self.window_title = title;
        }
    }
}

fn action_asked_at(launch: &LaunchOptions) -> Option<PlayerAction> {
    match launch.files.first() {
        Some(file) if launch.opens_editor => Some(PlayerAction::OpenEditor(EditorRequest::File(file.clone()))),
        None if launch.opens_editor => Some(PlayerAction::OpenEditor(EditorRequest::StartScreen)),
        Some(_) => Some(PlayerAction::AddFiles(launch.files.clone())),
        None => None,
    }
}
