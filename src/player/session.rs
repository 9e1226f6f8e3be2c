//! A student at an activity: starts its rounds and records what happens in them.

use std::sync::Arc;

use egui::Ui;

use super::Services;
use crate::base::Id;
use crate::host::{Host, Mode};
use crate::model::AttemptKey;
use crate::rules::Round;
use crate::store::Profile;
use crate::store::library::OpenedPack;
use crate::store::records::{Standing, Standings, Write};
use crate::ui::{GameEvent, Student};

pub struct Session {
    pub shelved: Arc<OpenedPack>,
    index: usize,
    /// `None` for a guest, of whom nothing is stored.
    student: Option<Profile>,
    /// The stored round, from its first answer to its end. A long game has one after another.
    round: Option<Id>,
    is_practice: bool,
    attempted: Vec<AttemptKey>,
    host: Host,
}

impl Session {
    pub fn start(
        shelved: Arc<OpenedPack>,
        index: usize,
        student: Option<Profile>,
        practice: &[Id],
        standings: &mut Standings,
        services: &mut Services,
    ) -> Self {
        let standing = standing(standings, &shelved, index);
        let round = Round {
            history: &standing.history,
            practice,
            untimed: student.as_ref().is_some_and(|student| student.untimed),
            saved: standing.saved.as_deref(),
            ..Round::seeded(services.rng.next_seed())
        };
        let mut host = Host::new(&shelved.pack().activities[index], &shelved.bundle, round, Mode::Play);
        if let Some(Profile { name, avatar, .. }) = student.clone() {
            host.student = Student { name, avatar, locked: services.pin.is_set(), stored: true };
        }
        Self { shelved, index, student, round: None, is_practice: !practice.is_empty(), attempted: Vec::new(), host }
    }

    /// Returns `false` once the student has left.
    pub fn show(&mut self, ui: &mut Ui, standings: &mut Standings, services: &mut Services) -> bool {
        for event in self.host.show(ui, ui.max_rect(), &services.speaker) {
            let standing = standing(standings, &self.shelved, self.index);
            match event {
                GameEvent::Attempted(attempt) => {
                    self.record(services, |round| Write::answer(round, &attempt));
                    if !self.attempted.contains(&attempt.key()) {
                        self.attempted.push(attempt.key());
                        standing.history.record(attempt.key(), attempt.verdict);
                    }
                }
                GameEvent::Finished { score, stars } => {
                    self.record(services, |round| Write::Finish { round: round.clone(), score, stars });
                    (self.round, self.attempted) = Default::default();
                    services.store.deliver();
                    if !self.is_practice {
                        standing.stars = standing.stars.max(Some(stars));
                    }
                }
                GameEvent::Saved(state) => {
                    if let Some(student) = &self.student {
                        let (pack, activity) = (self.shelved.pack().id.clone(), self.host.activity().id.clone());
                        services.store.write(Write::Game {
                            profile: student.id.clone(),
                            pack,
                            activity,
                            state: state.clone(),
                        });
                    }
                    standing.saved = Some(state);
                }
                GameEvent::Renamed(Student { name, avatar, .. }) => {
                    if let Some(student) = &mut self.student {
                        (student.name, student.avatar) = (name, avatar);
                        services.store.save_profile(student.clone());
                    }
                }
                GameEvent::Again(items) => {
                    let (shelved, playing) = (Arc::clone(&self.shelved), self.host.student.clone());
                    *self = Self::start(shelved, self.index, self.student.take(), &items, standings, services);
                    self.host.student = playing;
                    ui.ctx().request_repaint();
                }
                GameEvent::File(title, blob) => services.save_media(ui.ctx(), &title, blob),
                GameEvent::ToggleMute => services.toggle_mute(ui.ctx()),
                GameEvent::Leave => {
                    services.store.deliver();
                    services.speaker.hush();
                    return false;
                }
            }
        }
        true
    }

    fn record(&mut self, services: &Services, write: impl FnOnce(&Id) -> Write) {
        let Some(student) = &self.student else { return };
        let round = self.round.get_or_insert_with(|| {
            let id = Id::random();
            services.store.write(Write::start(
                &id,
                &student.id,
                self.shelved.pack(),
                self.host.activity(),
                self.is_practice,
            ));
            id
        });
        services.store.write(write(round));
    }
}

fn standing<'a>(standings: &'a mut Standings, shelved: &OpenedPack, index: usize) -> &'a mut Standing {
    standings.entry((shelved.pack().id.clone(), shelved.pack().activities[index].id.clone())).or_default()
}
