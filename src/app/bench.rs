//! What `benches/` may call. It is not part of the program, and may change.

use std::path::Path;
use std::time::Duration;

use eframe::NativeOptions;
use egui::{Context, Ui, ViewportBuilder, ViewportCommand};

use super::launch::LaunchOptions;
use super::root::App;
use super::window::native_options;
pub use crate::activities::{
    bench_board as board, bench_bucket as bucket, bench_crossword as crossword, bench_word_search as word_search,
};
use crate::base::Progress;
use crate::desktop::system_voice;
use crate::host::{Host, HostMode};
use crate::media::Speaker;
use crate::pack::open;
use crate::player::Services;
use crate::print::{self, PrintOptions};
use crate::report::simulation;
use crate::rules::Round;
use crate::store::DataDir;
use crate::ui::playback::video_player;
use crate::ui::{theme, waker};

/// The whole window, as a function that lays out one frame.
pub fn window(ctx: &Context, data_folder: &Path, edit: bool, files: &[&Path]) -> Box<dyn FnMut(&mut Ui)> {
    let data_dir = DataDir::locate(Some(data_folder.into()), None);
    let startup_jobs = Services::start_loading(ctx, &data_dir);
    let files = files.iter().map(|file| file.to_path_buf()).collect();
    let launch = LaunchOptions { data_dir, lang: None, seed: 0, opens_editor: edit, files };
    let (speaker, _cues) = Speaker::without_device();
    let mut app = App::new(ctx, launch, startup_jobs, speaker);
    Box::new(move |ui| app.show(ui))
}

/// The result file of a made-up student, with twenty answers in each activity.
pub fn results(student: usize, activities: usize) -> Vec<u8> {
    simulation::student(student, activities).to_bytes().expect("it is within the limit")
}

/// The PDF of a whole pack, in two versions and with its answer key.
pub fn print(pack: &Path) -> Vec<u8> {
    let bundle = open::open(pack).expect("the benchmark's pack opens");
    let options = PrintOptions { two_versions: true, with_answer_key: true, ..PrintOptions::default() };
    print::worksheets(&bundle, &options, &Progress::default()).expect("the benchmark's pack prints").bytes
}

/// Plays the first activity of `pack` in a real window for this long. Returns how many frames of video it showed.
pub fn video(pack: &Path, seconds: f64) -> usize {
    let bundle = open::open(pack).expect("the benchmark's pack opens");
    let mut host = Host::new(&bundle.pack.activities[0], &bundle, Round::seeded(0), HostMode::Play);
    let mut speaker = None;
    let viewport = ViewportBuilder::default().with_inner_size([1366.0, 768.0]);
    let options = NativeOptions { viewport, ..native_options() };
    let outcome = eframe::run_ui_native("video", options, move |ui, _frame| {
        if let Some(speaker) = &speaker {
            host.show(ui, ui.max_rect(), speaker);
        } else {
            // The first frame only sets up, because fonts can be used from the frame after they are installed.
            theme::install(ui.ctx());
            speaker = Some(Speaker::start(waker(ui.ctx()), system_voice::speak));
        }
        ui.ctx().request_repaint_after(Duration::from_millis(500));
        if ui.input(|input| input.time) > seconds {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    });
    outcome.expect("there is a display");
    video_player::FRAMES_SHOWN.get()
}
