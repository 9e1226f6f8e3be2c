//! What lasts as long as the window, whichever screen it shows.

use std::{fs, thread};

use egui::Context;

use crate::base::{Job, SeededRng, t};
use crate::desktop::file_saver::FileSaver;
use crate::media::Speaker;
use crate::store::library::{Library, LibraryEntry, OpenedPack, UnreadablePack};
use crate::store::pin::Pin;
use crate::store::{DataDir, Settings, Store, StoreEvent};
use crate::ui::dialogs::notices;
use crate::ui::{motion, waker};

/// The job that reads the library, and lists the files in it that could not be read.
pub type LibraryScan = Job<(Library, Vec<UnreadablePack>)>;

/// The reading of the data folder, which starts before there is a window.
pub struct StartupJobs {
    /// No screen can be shown until this is done, because it has the language and the profiles.
    pub store: Job<Store>,
    /// The first screen does not wait for this one.
    pub library: LibraryScan,
}

/// What the player, the editor and the class view share.
pub struct Services {
    pub data_dir: DataDir,
    pub store: Store,
    pub speaker: Speaker,
    /// It is empty until the first scan is done. See [`Self::library_is_ready`].
    pub library: Library,
    pub pin: Pin,
    /// Whether this copy was exported to be played, and has none of the teacher's screens.
    pub is_player_only: bool,
    /// Gives each round its seed.
    pub rng: SeededRng,
    /// Saves the pictures and sounds that games give out, whichever screen hosts the game.
    pub media_saver: FileSaver,
    library_scan: Option<LibraryScan>,
    /// Gives the library anew if another window has changed it, and otherwise never ends.
    library_rescan: Option<Job<Library>>,
    /// When other windows' changes were last looked for, in seconds by egui's clock.
    last_look_for_changes: f64,
    /// Whether a look is waiting for the library to be read, or for the last look to end.
    is_look_due: bool,
    look_thread: Option<thread::JoinHandle<()>>,
}

impl Services {
    /// Starts opening the database and reading the library, each on its own thread. Neither needs a window.
    pub fn start_loading(ctx: &Context, data_dir: &DataDir) -> StartupJobs {
        let store = Store::open_in_background(data_dir.clone(), &waker(ctx));
        let data_dir = data_dir.clone();
        let library = Job::spawn(&waker(ctx), move |_| Ok(Library::scan(&data_dir)));
        StartupJobs { store, library }
    }

    pub fn new(
        ctx: &Context,
        data_dir: DataDir,
        store: Store,
        library_scan: LibraryScan,
        speaker: Speaker,
        seed: u64,
    ) -> Self {
        let mut services = Self {
            store,
            speaker,
            library: Library::default(),
            pin: Pin::load(&data_dir),
            is_player_only: data_dir.is_player_only(),
            rng: SeededRng::new(seed),
            media_saver: FileSaver::default(),
            library_scan: Some(library_scan),
            library_rescan: None,
            last_look_for_changes: 0.0,
            is_look_due: false,
            look_thread: None,
            data_dir,
        };
        services.apply_sound_and_motion_settings(ctx);
        services
    }

    /// Deletes the pack's file and reads the library again, where a built-in pack may take its place.
    pub fn remove_pack(&mut self, ctx: &Context, opened: &OpenedPack) {
        let data_dir = self.data_dir.clone();
        let file = opened.file.clone();
        let scan = Job::spawn(&waker(ctx), move |_| {
            if let Some(file) = file {
                fs::remove_file(file)?;
            }
            Ok(Library::scan(&data_dir))
        });
        self.library_scan = Some(scan);
        self.library_rescan = None;
    }

    /// Puts a pack that has just been copied into the library on its shelves.
    pub fn add_pack(&mut self, entry: LibraryEntry) {
        self.library_rescan = None;
        self.library.insert(entry);
    }

    /// Has the library read again soon, after this window has put files in its folder.
    pub fn expect_new_packs(&mut self) {
        self.is_look_due = true;
    }

    /// Looks for the profiles and packs that other windows have added, if the user is here to see them.
    pub fn look_for_other_windows_changes(&mut self, ctx: &Context) {
        const MIN_SECONDS_BETWEEN_LOOKS: f64 = 1.0;
        let (now, has_input) = ctx.input(|input| (input.time, !input.events.is_empty()));
        self.is_look_due |= has_input && now - self.last_look_for_changes >= MIN_SECONDS_BETWEEN_LOOKS;
        // Starting again before a slow look ends would throw its result away, and so the next one's, and so on.
        let is_looking = self.look_thread.as_ref().is_some_and(|thread| !thread.is_finished());
        if !self.is_look_due || is_looking || !self.library_is_ready() {
            return;
        }
        self.is_look_due = false;
        self.last_look_for_changes = now;
        self.store.reread_profiles(&waker(ctx));

        let (job, finish) = Job::pending(&waker(ctx));
        let library = self.library.clone();
        let data_dir = self.data_dir.clone();
        self.look_thread = Some(thread::spawn(move || {
            if library.is_out_of_date(&data_dir) {
                let (library, _unreadable) = Library::scan(&data_dir);
                finish(Ok(library));
            }
        }));
        self.library_rescan = Some(job);
    }

    /// Whether [`Self::library`] is up to date, with no scan under way.
    pub fn library_is_ready(&self) -> bool {
        self.library_scan.is_none()
    }

    /// Stores a change to the settings. Sound and motion follow it at once, but the caller switches the language.
    pub fn change_settings(&mut self, ctx: &Context, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.store.settings();
        change(&mut settings);
        self.store.set_settings(settings);
        self.apply_sound_and_motion_settings(ctx);
    }

    fn apply_sound_and_motion_settings(&mut self, ctx: &Context) {
        let settings = self.store.settings();
        self.speaker.set_muted(settings.muted);
        motion::set_reduced(ctx, settings.reduced_motion);
    }

    /// Takes in what other threads have finished, and reports what failed.
    pub fn poll(&mut self, ctx: &Context) {
        self.store.poll();
        while let Some(event) = self.store.take_event() {
            match event {
                StoreEvent::Failed(cause) => notices::report_failure(ctx, t!("database-trouble"), &cause),
                StoreEvent::CaughtUp => notices::toast(ctx, t!("database-caught-up")),
                StoreEvent::SaveSuperseded => {
                    notices::alert(ctx, t!("save-superseded"), &[t!("save-superseded-detail")])
                }
            }
        }
        if let Some(Ok(library)) = Job::take_finished(&mut self.library_rescan) {
            self.library = library;
        }
        if let Some(failure) = self.speaker.take_problem() {
            notices::toast(ctx, failure.to_string());
        }
        match Job::take_finished(&mut self.library_scan) {
            Some(Ok((library, unreadable))) => {
                self.library = library;
                report_unreadable(ctx, &unreadable);
            }
            Some(Err(cause)) => notices::report_failure(ctx, t!("library-failed"), &cause),
            None => {}
        }
    }
}

fn report_unreadable(ctx: &Context, unreadable: &[UnreadablePack]) {
    if unreadable.is_empty() {
        return;
    }
    let lines: Vec<_> = unreadable.iter().map(|pack| format!("{}: {}", pack.file_name, pack.problem)).collect();
    notices::alert(ctx, t!("library-unreadable"), &lines);
}
