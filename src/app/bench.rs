//! What `benches/` may call. It is not part of the program, and may change.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use eframe::NativeOptions;
use egui::{Context, Event, Key, Modifiers, Ui, ViewportBuilder, ViewportCommand};

use super::launch::LaunchOptions;
use super::root::App;
use super::software_drawing;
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
use crate::ui::{GameEvent, theme, waker};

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
    play(pack, seconds, &[]);
    video_player::FRAMES_SHOWN.get()
}

struct OneScreen<Show>(Show);

impl<Show: FnMut(&mut Ui)> eframe::App for OneScreen<Show> {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        (self.0)(ui);
    }
}

/// What happened in a real window.
#[derive(Clone, Copy, Default)]
pub struct Played {
    pub frames: usize,
    pub answers: usize,
}

/// Plays the first activity of `pack` in a real window for this long, pressing one of `keys` in turn twice a second.
pub fn play(pack: &Path, seconds: f64, keys: &'static [Key]) -> Played {
    const SECONDS_PER_KEY: f64 = 0.5;
    let bundle = open::open(pack).expect("the benchmark's pack opens");
    let mut host = Host::new(&bundle.pack.activities[0], &bundle, Round::seeded(0), HostMode::Play);
    let played = Rc::new(Cell::new(Played::default()));
    let counted = Rc::clone(&played);
    let mut keys_pressed = 0;
    let mut speaker = None;
    let viewport = ViewportBuilder::default().with_inner_size([1366.0, 768.0]);
    let options = NativeOptions { viewport, ..native_options() };
    let show = move |ui: &mut Ui| {
        let time = ui.input(|input| input.time);
        if !keys.is_empty() && time >= (keys_pressed + 1) as f64 * SECONDS_PER_KEY {
            let key = keys[keys_pressed % keys.len()];
            let press =
                Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
            ui.input_mut(|input| input.events.push(press));
            keys_pressed += 1;
        }
        if let Some(speaker) = &speaker {
            let events = host.show(ui, ui.max_rect(), speaker);
            let answers = events.iter().filter(|event| matches!(event, GameEvent::Attempted(_))).count();
            counted.update(|before| Played { frames: before.frames + 1, answers: before.answers + answers });
        } else {
            // The first frame only sets up, because fonts can be used from the frame after they are installed.
            theme::install(ui.ctx());
            speaker = Some(Speaker::start(waker(ui.ctx()), system_voice::speak));
        }
        let until_next_key = SECONDS_PER_KEY - time % SECONDS_PER_KEY;
        ui.ctx().request_repaint_after(Duration::from_secs_f64(until_next_key + 0.02));
        if time > seconds {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    };
    let outcome = eframe::run_native(
        "benchmark",
        options,
        Box::new(|creation| {
            software_drawing::install_if_needed(creation);
            Ok(Box::new(OneScreen(show)))
        }),
    );
    outcome.expect("there is a display");
    played.get()
}
