//! What lasts as long as the window, whichever screen it shows.

use std::sync::Arc;

use egui::Context;

use crate::base::{Job, SeededRng, t};
use crate::desktop::file_saver::FileSaver;
use crate::media::{Blob, Speaker};
use crate::store::library::{Library, OpenedPack, Unreadable};
use crate::store::pin::Pin;
use crate::store::{DataDir, Settings, Store};
use crate::ui::dialogs::notices;
use crate::ui::{motion, waker};

pub type Scan = Job<(Library, Vec<Unreadable>)>;

pub struct Services {
    pub data: DataDir,
    pub store: Store,
    pub speaker: Speaker,
    pub library: Library,
    pub pin: Pin,
    /// Whether this copy was exported to be played, and has none of the teacher's screens.
    pub player_only: bool,
    /// Gives each round its seed.
    pub rng: SeededRng,
    /// Saves the pictures and sounds that games give out, whichever screen hosts the game.
    pub media_saver: FileSaver,
    scanning: Option<Scan>,
}

impl Services {
    /// Starts reading the library, which needs no window.
    pub fn scan(ctx: &Context, data: DataDir) -> Scan {
        Job::spawn(&waker(ctx), move |_| Ok(Library::scan(&data)))
    }

    pub fn start(ctx: &Context, data: DataDir, scan: Scan, speaker: Speaker, seed: u64) -> Self {
        let mut services = Self {
            store: Store::open(&data, &waker(ctx)),
            pin: Pin::load(&data),
            player_only: data.is_player_only(),
            media_saver: FileSaver::default(),
            scanning: Some(scan),
            library: Library::default(),
            rng: SeededRng::new(seed),
            speaker,
            data,
        };
        services.store.settings().lang.make_current();
        services.change_settings(ctx, |_| {});
        services
    }

    /// Deletes the pack's file and reads the library again, where a built-in one may take its place.
    pub fn remove_pack(&mut self, ctx: &Context, shelved: Arc<OpenedPack>) {
        let data = self.data.clone();
        self.scanning = Some(Job::spawn(&waker(ctx), move |_| {
            shelved.file.iter().try_for_each(std::fs::remove_file)?;
            Ok(Library::scan(&data))
        }));
    }

    pub fn library_is_ready(&self) -> bool {
        self.scanning.is_none()
    }

    pub fn change_settings(&mut self, ctx: &Context, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.store.settings();
        change(&mut settings);
        self.store.set_settings(settings);
        self.speaker.set_muted(settings.muted);
        motion::set_reduced(ctx, settings.reduced_motion);
    }

    /// Asks where to save a picture or a sound from a game, and saves it there.
    pub fn save_media(&mut self, ctx: &Context, title: &str, blob: Blob) {
        self.media_saver = FileSaver::of_media(ctx, title, blob);
    }

    pub fn toggle_mute(&mut self, ctx: &Context) {
        self.change_settings(ctx, |settings| settings.muted ^= true);
    }

    /// Takes in what other threads have finished, and reports what failed.
    pub fn poll(&mut self, ctx: &Context) {
        if let Some(trouble) = self.store.trouble() {
            notices::failure(ctx, t!("database-trouble"), &trouble);
        }
        if let Some(trouble) = self.speaker.trouble() {
            notices::inform(ctx, trouble.to_string());
        }
        match Job::finished(&mut self.scanning) {
            Some(Ok((library, unreadable))) => {
                self.library = library;
                let causes: Vec<_> = unreadable.iter().map(|(name, problem)| format!("{name}: {problem}")).collect();
                if !causes.is_empty() {
                    notices::alert(ctx, t!("library-unreadable"), &causes);
                }
            }
            Some(Err(cause)) => notices::failure(ctx, t!("library-failed"), &cause),
            None => {}
        }
    }
}
