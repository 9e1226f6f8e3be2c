//! The way in for `benches/`. It is not part of the program, and may change.

use std::path::Path;

use super::{App, Launch};
pub use crate::activities::{bench_board as board, bench_bucket as bucket};
use crate::media::Speaker;
use crate::store::DataDir;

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
