//! What the window shows: the player and, over it, the editor or the class view.

#[cfg(feature = "bench")]
pub mod bench;
pub mod guard;
mod native;
mod typing;
pub mod window;

use std::path::PathBuf;

use egui::{Context, Key, Ui, ViewportCommand};

use crate::base::{Lang, t};
use crate::classroom::{self, Classroom};
use crate::desktop::web_browser;
use crate::editor::Editor;
use crate::media::Speaker;
use crate::player::{Action, Player, Scan, Services, TeacherRoute, ToEdit};
use crate::store::DataDir;
use crate::ui::dialogs::{link, notices};
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText};

const NAME: &str = "Ludoteca";

/// What the command line asked for.
pub struct Launch {
    pub data: DataDir,
    /// For this run only.
    pub lang: Option<Lang>,
    pub seed: u64,
    pub edit: bool,
    pub files: Vec<PathBuf>,
}

pub struct App {
    // Dropped first: a draft is closed before the services that it might report to.
    editor: Option<Editor>,
    classroom: Option<Classroom>,
    player: Player,
    services: Services,
    title: String,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, scan: Scan, speaker: Speaker) -> Self {
        theme::install(ctx);
        let services = Services::start(ctx, launch.data, scan, speaker, launch.seed);
        launch.lang.into_iter().for_each(Lang::make_current);
        let mut player = Player::default();
        match (launch.edit, launch.files.first()) {
            (true, Some(file)) => player.request(Action::EditFile(file.clone())),
            (true, None) => player.request(Action::Edit(None)),
            (false, Some(_)) => player.request(Action::AddPacks(launch.files)),
            (false, None) => {}
        }
        Self { editor: None, classroom: None, player, services, title: NAME.into() }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        theme::follow_window(ctx);
        self.services.poll(ctx);
        if ui.input(|input| input.key_pressed(Key::F11)) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(
                ui.input(|input| input.viewport().fullscreen != Some(true)),
            ));
        }
        let dropped =
            ui.input_mut(|input| input.raw.dropped_files.drain(..).map(|file| file.path().to_owned()).collect());
        if let Some(editor) = &mut self.editor {
            if !editor.show(ui, &mut self.services, dropped) {
                self.editor = None;
                ctx.request_repaint();
            }
        } else if let Some(classroom) = &mut self.classroom {
            if let Some(exit) = classroom.show(ui, &mut self.services, dropped) {
                self.classroom = None;
                if let classroom::Exit::Review(bundle) = exit {
                    self.editor = Some(Editor::new(ctx, &self.services, ToEdit::Made(bundle)));
                }
                ctx.request_repaint();
            }
        } else {
            match self.player.show(ui, &mut self.services, dropped) {
                Some(TeacherRoute::Editor(what)) => self.editor = Some(Editor::new(ctx, &self.services, what)),
                Some(TeacherRoute::Class(files)) => self.classroom = Some(Classroom::new(ctx, &self.services, files)),
                None => {}
            }
        }
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            drop_hint(
                ui,
                &t!(match (&self.editor, &self.classroom) {
                    (Some(_), _) => "drop-in-editor",
                    (_, Some(_)) => "drop-in-class",
                    _ => "drop-in-player",
                }),
            );
        }
        self.services.media_saver.show(ctx);
        if let Some(address) = link::confirm(ctx) {
            web_browser::open(ctx, &address);
        }
        notices::show(ctx);
        let title = self
            .editor
            .as_ref()
            .and_then(Editor::title)
            .map_or_else(|| NAME.into(), |title| format!("{title} – {NAME}"));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.replace('\0', "")));
            self.title = title;
        }
    }
}

fn drop_hint(ui: &mut Ui, text: &str) {
    let window = ui.max_rect();
    let sheet = window.shrink(GAP).at_most(520.0, 140.0);
    ui.painter().rect_filled(window, 0.0, theme::VEIL);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    FittedText::new(text, Font::Bold, theme::HEADING).paint(ui, sheet.shrink(GAP));
}
