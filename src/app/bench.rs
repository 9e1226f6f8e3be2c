//! The way in for `benches/`. It is not part of the program, and may change.

use std::path::Path;

use super::{App, Launch};
pub use crate::activities::{bench_board as board, bench_bucket as bucket};
use crate::media::Speaker;
use crate::pack::open;
use crate::player::host::{Host, Mode};
use crate::rules::Round;
use crate::store::DataDir;
use crate::ui::{screen, theme, waker};

/// The whole window, editing `pack`, as a function that lays out one frame.
pub fn editor(ctx: &egui::Context, data: &Path, pack: &Path) -> impl FnMut(&mut egui::Ui) + use<> {
    let launch = Launch {
        data: DataDir::locate(Some(data.into()), None),
        lang: None,
        seed: 0,
        edit: true,
        files: vec![pack.into()],
    };
    let mut app = App::new(ctx, launch, Speaker::unplugged().0);
    move |ui| app.show(ui)
}

/// Plays the first activity of `pack` in a real window for this long. Returns how many frames of video it showed.
pub fn video(pack: &Path, seconds: f64) -> usize {
    let bundle = open::open(pack).expect("the benchmark's pack opens");
    let (mut host, mut speaker) = (Host::new(&bundle.pack.activities[0], &bundle, Round::seeded(0), Mode::Play), None);
    let viewport = egui::ViewportBuilder::default().with_inner_size([1366.0, 768.0]);
    let shown =
        eframe::run_ui_native("video", eframe::NativeOptions { viewport, ..Default::default() }, move |ui, _| {
            match &speaker {
                Some(speaker) => drop(host.show(ui, ui.max_rect(), speaker)),
                None => {
                    theme::install(ui.ctx());
                    speaker = Some(Speaker::start(waker(ui.ctx())));
                }
            }
            ui.ctx().request_repaint_after(std::time::Duration::from_millis(500));
            if ui.input(|input| input.time) > seconds {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
            }
        });
    shown.expect("there is a display");
    screen::FRAMES_SHOWN.get()
}
