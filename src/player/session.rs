//! A student at an activity: starts its rounds and records what happens in them.

use std::sync::Arc;

use egui::Ui;

use super::Services;
use super::host::{Event, Host, Mode};
use crate::base::{Id, Rng};
use crate::rules::Round;
use crate::store::Profile;
use crate::store::library::Shelved;
use crate::store::records::{Standing, Standings, Write};

pub struct Session {
    pub shelved: Arc<Shelved>,
    index: usize,
    /// `None` for a guest, of whom nothing is stored.
    student: Option<Profile>,
    round: Id,
    is_practice: bool,
    attempted: Vec<Id>,
    host: Host,
}

impl Session {
    pub fn start(
        shelved: Arc<Shelved>,
        index: usize,
        student: Option<Profile>,
        practice: &[Id],
        standings: &mut Standings,
        services: &mut Services,
    ) -> Self {
        let (pack, id) = (shelved.pack(), Id::random());
        let activity = &pack.activities[index];
        let round = Round {
            rng: Rng::new(services.rng.next_seed()),
            history: &standing(standings, &shelved, index).history,
            practice,
            lead: None,
            untimed: student.as_ref().is_some_and(|student| student.untimed),
        };
        let host = Host::new(activity, &shelved.bundle.media, round, Mode::Play);
        if let Some(student) = &student {
            services.store.write(Write::start(&id, &student.id, pack, activity, !practice.is_empty()));
        }
        Self { shelved, index, student, round: id, is_practice: !practice.is_empty(), attempted: Vec::new(), host }
    }

    /// Returns `false` once the student has left.
    pub fn show(&mut self, ui: &mut Ui, standings: &mut Standings, services: &mut Services) -> bool {
        for event in self.host.show(ui, ui.max_rect(), &services.speaker) {
            let standing = standing(standings, &self.shelved, self.index);
            match event {
                Event::Attempted(attempt) => {
                    self.record(services, Write::answer(&self.round, &attempt));
                    if !self.attempted.contains(&attempt.item) {
                        self.attempted.push(attempt.item.clone());
                        standing.history.insert(attempt.item, attempt.verdict);
                    }
                }
                Event::Finished { score, stars } => {
                    self.record(services, Write::Finish { round: self.round.clone(), score, stars });
                    if !self.is_practice {
                        standing.stars = standing.stars.max(Some(stars));
                    }
                }
                Event::Again(items) => {
                    *self = Self::start(
                        Arc::clone(&self.shelved),
                        self.index,
                        self.student.take(),
                        &items,
                        standings,
                        services,
                    );
                    ui.ctx().request_repaint();
                }
                Event::ToggleMute => services.toggle_mute(ui.ctx()),
                Event::Leave => {
                    services.speaker.hush();
                    return false;
                }
            }
        }
        true
    }

    fn record(&self, services: &Services, write: Write) {
        if self.student.is_some() {
            services.store.write(write);
        }
    }
}

fn standing<'a>(standings: &'a mut Standings, shelved: &Shelved, index: usize) -> &'a mut Standing {
    standings.entry((shelved.pack().id.clone(), shelved.pack().activities[index].id.clone())).or_default()
}
