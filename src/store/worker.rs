//! The database as the window sees it: a thread that writes in order, and keeps trying.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::Connection;

use super::records::{self, Settings, Standings, Write};
use super::results_sync::ResultsSync;
use super::{DataDir, Profile, database};
use crate::base::{Id, Job, Message, Waker, msg, text};

const RETRY: Duration = Duration::from_secs(2);

enum Command {
    Write(Write, i64),
    Run(Box<dyn FnOnce(&Connection) + Send>),
    Stop,
}

/// The database, for a thread that may wait for it.
#[derive(Clone)]
pub struct Handle(Sender<Command>);

impl Handle {
    /// Runs `work` after everything that has been written so far.
    pub(super) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Message> {
        let (reply, outcome) = mpsc::channel();
        self.0.send(Command::Run(Box::new(move |connection| drop(reply.send(work(connection)))))).ok();
        outcome.recv().map_err(|_| Message::cancelled())?.map_err(|error| database::cause(&error))
    }
}

pub struct Store {
    settings: Settings,
    results_folder: Option<PathBuf>,
    courier: Option<ResultsSync>,
    profiles: Vec<Profile>,
    commands: Sender<Command>,
    troubles: Receiver<Message>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    pub fn open(data: &DataDir, waker: &Waker) -> Self {
        let path = data.database();
        let (connection, trouble) = database::open(&path);
        let settings = records::settings(&connection).unwrap_or_default();
        let mut profiles = records::profiles(&connection).unwrap_or_default();
        sort(&mut profiles);
        let results_folder = records::results_folder(&connection).unwrap_or_default();
        let (commands, queue) = mpsc::channel();
        let (report, troubles) = mpsc::channel();
        let wake = waker.clone();
        let report = move |trouble| {
            report.send(trouble).ok();
            wake.wake();
        };
        trouble.into_iter().for_each(&report);
        let data = data.clone();
        let thread = std::thread::spawn(move || serve(&connection, &data, &queue, report));
        let courier = Some(ResultsSync::start(Handle(commands.clone())));
        Self { settings, results_folder, courier, profiles, commands, troubles, thread: Some(thread) }
    }

    /// Something that went wrong, which the user has not been told yet.
    pub fn trouble(&self) -> Option<Message> {
        self.troubles.try_recv().ok()
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings).entries();
        for (key, value) in settings.entries().into_iter().filter(|entry| !old.contains(entry)) {
            self.write(Write::Setting(key, value));
        }
    }

    pub fn handle(&self) -> Handle {
        Handle(self.commands.clone())
    }

    pub fn results_folder(&self) -> Option<&Path> {
        self.results_folder.as_deref()
    }

    /// Everything played so far is written to a new folder.
    pub fn set_results_folder(&mut self, folder: Option<PathBuf>) {
        self.write(Write::ResultsFolder(folder.clone().unwrap_or_default().to_string_lossy().into_owned()));
        self.results_folder = folder;
        self.deliver();
    }

    /// Brings the results folder up to date, now or when it is next there.
    pub fn deliver(&self) {
        self.courier.iter().for_each(ResultsSync::nudge);
    }

    /// In alphabetical order.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// Takes in profiles that were changed through a [`Handle`].
    pub fn refresh_profiles(&mut self, profiles: Vec<Profile>) {
        self.profiles = profiles;
        sort(&mut self.profiles);
    }

    pub fn save_profile(&mut self, profile: Profile) {
        self.profiles.retain(|other| other.id != profile.id);
        self.profiles.push(profile.clone());
        sort(&mut self.profiles);
        self.write(Write::Profile(profile));
    }

    pub fn delete_profile(&mut self, id: &Id) {
        self.profiles.retain(|profile| profile.id != *id);
        self.write(Write::DeleteProfile(id.clone()));
    }

    pub fn write(&self, write: Write) {
        self.commands.send(Command::Write(write, super::now())).ok();
    }

    pub fn standings(&self, profile: &Id, waker: &Waker) -> Job<Standings> {
        let ((job, finish), profile) = (Job::pending(waker), profile.clone());
        let read = move |connection: &Connection| {
            finish(records::progress(connection, &profile).map_err(|error| database::cause(&error)));
        };
        self.commands.send(Command::Run(Box::new(read))).ok();
        job
    }
}

/// Waits for what is still to be written.
impl Drop for Store {
    fn drop(&mut self) {
        drop(self.courier.take());
        self.commands.send(Command::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

fn sort(profiles: &mut [Profile]) {
    profiles.sort_by_cached_key(|profile| (text::natural_key(&profile.name), profile.id.clone()));
}

fn serve(connection: &Connection, data: &DataDir, queue: &Receiver<Command>, report: impl Fn(Message)) {
    let mut pending = VecDeque::new();
    loop {
        let was_failing = !pending.is_empty();
        let mut stop = false;
        match queue.recv_timeout(if was_failing { RETRY } else { Duration::MAX }) {
            Ok(Command::Write(write, time)) => pending.push_back((write, time)),
            Ok(Command::Run(work)) => work(connection),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Command::Stop) | Err(RecvTimeoutError::Disconnected) => stop = true,
        }
        while let Some((write, time)) = pending.front() {
            if let Err(error) = write.apply(connection, *time) {
                if !was_failing {
                    report(msg!("database-write-failed", cause = data.blame(database::cause(&error))));
                }
                break;
            }
            pending.pop_front();
        }
        if stop {
            return;
        }
    }
}
