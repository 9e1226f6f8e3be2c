//! The database as the window sees it, with nothing to wait for.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use super::data_dir::DataDir;
use super::database;
use super::results_sync::ResultsSync;
use super::school::{self, School};
use super::settings::{self, Settings};
use super::standings::Standings;
use super::storage::Storage;
use super::worker::{DatabaseHandle, DatabaseWorker, StoreEvent};
use super::writes::DatabaseWrite;
use super::{database_error, profiles};
use crate::base::{Id, Job, Waker, msg, text};
use crate::model::Profile;

/// The open database. It keeps the settings and profiles in memory, and leaves every write to the database's thread.
///
/// Dropping it waits for what is still to be written.
pub struct Store {
    settings: Settings,
    results_folder: Option<PathBuf>,
    school: School,
    profiles: Vec<Profile>,
    /// It is dropped when this window changes a profile or the school, which its result would undo.
    rereading_profiles: Option<Job<(Vec<Profile>, School)>>,
    events: Receiver<StoreEvent>,
    // Fields are dropped in this order, and the last delivery to the results folder still needs the worker.
    results_sync: ResultsSync,
    worker: DatabaseWorker,
}

impl Store {
    /// Opens and migrates the database on a thread of its own, which wakes the window once the settings and the
    /// profiles have been read. A database that cannot be used does not fail the job: see [`Self::take_event`].
    pub fn open_in_background(data_dir: DataDir, waker: &Waker) -> Job<Self> {
        let store_waker = waker.clone();
        Job::spawn(waker, move |_| Ok(Self::open_on_this_thread(data_dir, store_waker)))
    }

    /// Opens the database and waits for it, which the window never does.
    #[cfg(test)]
    pub fn open(data_dir: &DataDir, waker: &Waker) -> Self {
        Self::open_in_background(data_dir.clone(), waker).wait().unwrap()
    }

    fn open_on_this_thread(data_dir: DataDir, waker: Waker) -> Self {
        let path = data_dir.database();
        let opened = database::open(&path);
        let settings = settings::read(&opened.connection).unwrap_or_default();
        let mut profiles = profiles::read_all(&opened.connection).unwrap_or_default();
        sort_by_name(&mut profiles);
        let results_folder = settings::read_results_folder(&opened.connection).unwrap_or_default();

        let school = school::read(&opened.connection).unwrap_or_default();
        let (event_sender, events) = mpsc::channel();
        if let Some(warning) = opened.warning.clone() {
            event_sender.send(StoreEvent::Failed(warning)).ok();
        }
        let worker = DatabaseWorker::start(Storage::new(path, opened), move |event| {
            let event = match event {
                StoreEvent::Failed(cause) => {
                    StoreEvent::Failed(msg!("database-write-failed", cause = data_dir.locate_failure(cause)))
                }
                other => other,
            };
            event_sender.send(event).ok();
            waker.wake();
        });
        let results_sync = ResultsSync::start(worker.handle().clone(), results_folder.clone());
        Self { settings, results_folder, school, profiles, rereading_profiles: None, events, results_sync, worker }
    }

    /// Takes the next thing about the database that the user has not been told.
    pub fn take_event(&self) -> Option<StoreEvent> {
        self.events.try_recv().ok()
    }

    /// Whether closing the window would lose something that a student has done.
    pub fn has_unsaved_progress(&self) -> bool {
        self.worker.has_unsaved_progress()
    }

    /// Starts reading the profiles again, since another window may have changed them. [`Self::poll`] takes them in.
    pub fn reread_profiles(&mut self, waker: &Waker) {
        let (job, finish) = Job::pending(waker);
        let known = (self.profiles.clone(), self.school.clone());
        self.worker.handle().queue_work(move |storage| {
            // A file that is behind lacks this window's own changes. With no news, the window is left asleep.
            if !storage.is_behind()
                && let Ok(mut stored) = profiles::read_all(storage.connection())
                && let Ok(school) = school::read(storage.connection())
            {
                sort_by_name(&mut stored);
                let stored = (stored, school);
                if stored != known {
                    finish(Ok(stored));
                }
            }
        });
        self.rereading_profiles = Some(job);
    }

    pub fn poll(&mut self) {
        if let Some(Ok((profiles, school))) = Job::take_finished(&mut self.rereading_profiles) {
            self.school = school;
            self.profiles = profiles;
        }
    }

    /// Gives a job its own access to the database.
    pub fn handle(&self) -> DatabaseHandle {
        self.worker.handle().clone()
    }

    /// Queues a change, without waiting for it.
    pub fn write(&self, write: DatabaseWrite) {
        self.worker.handle().queue_write(write);
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Writes only the settings that differ, so that what another window has changed is not undone.
    pub fn set_settings(&mut self, settings: Settings) {
        let old_rows = self.settings.rows();
        self.settings = settings;
        for row in settings.rows() {
            if !old_rows.contains(&row) {
                self.write(DatabaseWrite::Setting(row));
            }
        }
    }

    pub fn school(&self) -> &School {
        &self.school
    }

    /// Stores whatever `change` makes different.
    pub fn change_school(&mut self, change: impl FnOnce(&mut School)) {
        let before = self.school.clone();
        change(&mut self.school);
        if self.school != before {
            self.rereading_profiles = None;
            self.write(DatabaseWrite::School { before: Box::new(before), after: Box::new(self.school.clone()) });
        }
    }

    /// The folder where the teacher collects result files, if one has been chosen.
    pub fn results_folder(&self) -> Option<&Path> {
        self.results_folder.as_deref()
    }

    /// Changes the results folder. Everything played so far is written to the new one.
    pub fn set_results_folder(&mut self, folder: Option<PathBuf>) {
        self.write(DatabaseWrite::ResultsFolder(folder.clone()));
        self.results_sync.set_folder(folder.clone());
        self.results_folder = folder;
        self.sync_results();
    }

    /// Brings the results folder up to date, now or when it can next be reached.
    pub fn sync_results(&self) {
        self.results_sync.request_delivery();
    }

    /// This computer's students, in alphabetical order.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// Replaces the profiles in memory, after a job has changed the stored ones through a [`DatabaseHandle`].
    pub fn refresh_profiles(&mut self, profiles: Vec<Profile>) {
        self.rereading_profiles = None;
        self.profiles = profiles;
        sort_by_name(&mut self.profiles);
    }

    /// Adds the profile, or replaces the one that has its id.
    pub fn save_profile(&mut self, profile: Profile) {
        self.rereading_profiles = None;
        self.profiles.retain(|other| other.id != profile.id);
        self.profiles.push(profile.clone());
        sort_by_name(&mut self.profiles);
        self.write(DatabaseWrite::SaveProfile(profile));
    }

    /// Deletes the profile, with everything that was played under it.
    pub fn delete_profile(&mut self, id: &Id) {
        self.rereading_profiles = None;
        self.profiles.retain(|profile| profile.id != *id);
        self.write(DatabaseWrite::DeleteProfile(id.clone()));
    }

    /// Starts reading a student's progress, which will include every write queued so far.
    pub fn load_standings(&self, profile: &Id, waker: &Waker) -> Job<Standings> {
        let (job, finish) = Job::pending(waker);
        let profile = profile.clone();
        self.worker.handle().queue_work(move |storage| {
            let standings = storage.standings(&profile);
            finish(standings.map_err(database_error::describe));
            // Reading the standings has just said whether the file can be read.
            storage.keep_student_in_memory(&profile).ok();
        });
        job
    }
}

fn sort_by_name(profiles: &mut [Profile]) {
    profiles.sort_by_cached_key(|profile| (text::natural_sort_key(&profile.name), profile.id.clone()));
}
