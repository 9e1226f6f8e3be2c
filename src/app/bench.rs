//! The way in for `benches/`. It is not part of the program, and may change.

use std::path::Path;

use super::{App, Launch};
pub use crate::activities::{bench_board as board, bench_bucket as bucket};
use crate::desktop::system_voice;
use crate::host::{Host, Mode};
use crate::media::Speaker;
use crate::pack::open;
use crate::player::Services;
use crate::rules::Round;
use crate::store::DataDir;
use crate::ui::playback::video_player;
use crate::ui::{theme, waker};

/// The whole window, as a function that lays out one frame.
pub fn window(ctx: &egui::Context, data: &Path, edit: bool, files: &[&Path]) -> Box<dyn FnMut(&mut egui::Ui)> {
    let files = files.iter().map(|file| file.to_path_buf()).collect();
    let launch = Launch { data: DataDir::locate(Some(data.into()), None), lang: None, seed: 0, edit, files };
    let scan = Services::scan(ctx, launch.data.clone());
    let mut app = App::new(ctx, launch, scan, Speaker::unplugged().0);
    Box::new(move |ui| app.show(ui))
}

/// The result file of a made-up student, with twenty answers in each activity.
pub fn results(student: usize, activities: usize) -> Vec<u8> {
    crate::report::simulation::student(student, activities).to_bytes().expect("it is within the limit")
}

/// Plays the first activity of `pack` in a real window for this long. Returns how many frames of video it showed.
pub fn video(pack: &Path, seconds: f64) -> usize {
    let bundle = open::open(pack).expect("the benchmark's pack opens");
    let (mut host, mut speaker) = (Host::new(&bundle.pack.activities[0], &bundle, Round::seeded(0), Mode::Play), None);
    let viewport = egui::ViewportBuilder::default().with_inner_size([1366.0, 768.0]);
    let shown =
        eframe::run_ui_native("video", eframe::NativeOptions { viewport, ..super::window::options() }, move |ui, _| {
            match &speaker {
                Some(speaker) => drop(host.show(ui, ui.max_rect(), speaker)),
                None => {
                    theme::install(ui.ctx());
                    speaker = Some(Speaker::start(waker(ui.ctx()), system_voice::speak));
                }
            }
            ui.ctx().request_repaint_after(std::time::Duration::from_millis(500));
            if ui.input(|input| input.time) > seconds {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
            }
        });
    shown.expect("there is a display");
    video_player::FRAMES_SHOWN.get()
}
