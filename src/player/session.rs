//! A student at an activity: starts its rounds and records what happens in them.

use std::mem;
use std::sync::Arc;

use egui::{Context, Ui};

use super::actions::PackActivity;
use super::services::Services;
use crate::base::{Id, t};
use crate::host::{Host, HostMode};
use crate::model::{Attempt, AttemptKey, Profile};
use crate::rules::{Round, Summary};
use crate::store::library::OpenedPack;
use crate::store::standings::{ActivityKey, Standing, Standings};
use crate::store::writes::{DatabaseWrite, GameSave};
use crate::store::{Store, clock};
use crate::ui::dialogs::dialog::DialogState;
use crate::ui::dialogs::notices;
use crate::ui::{GameEvent, Student};

/// A game being played. It writes to the database, and keeps the standings in memory in step with it.
pub struct Session {
    activity: PackActivity,
    activity_key: ActivityKey,
    /// This is `None` for a guest, of whom nothing is stored.
    student: Option<Profile>,
    /// The id of the stored round, from its first answer to its end. A long game has one round after another.
    stored_round: Option<Id>,
    /// Whether the round goes over what was just missed, which earns no stars.
    is_practice: bool,
    /// Whether the stored game could not be read, and has not been replaced yet.
    is_save_unreadable: bool,
    /// What has been attempted in this round. Only a first attempt goes into the history.
    attempted: Vec<AttemptKey>,
    host: Host,
}

impl Session {
    /// Starts a round of `practice_items` only or, if there are none, a whole one.
    pub fn start(
        ctx: &Context,
        activity: PackActivity,
        student: Option<Profile>,
        practice_items: &[Id],
        standings: &mut Standings,
        services: &mut Services,
    ) -> Self {
        let pack = activity.opened.pack();
        let played = &pack.activities[activity.index];
        let activity_key = ActivityKey::new(&pack.id, &played.id);
        let standing = standings.entry(activity_key.clone()).or_default();
        let is_save_unreadable =
            standing.saved_game.as_ref().is_some_and(|json| !played.content.kind().can_resume(json));
        if is_save_unreadable && practice_items.is_empty() {
            notices::alert(ctx, t!("save-unreadable"), &[t!("save-unreadable-detail")]);
        }
        let seed = services.rng.next_seed();
        let round = Round {
            history: &standing.history,
            practice_items,
            untimed: student.as_ref().is_some_and(|student| student.untimed),
            saved_game: standing.saved_game.as_deref(),
            ..Round::seeded(seed)
        };
        let mut host = Host::new(played, &activity.opened.bundle, round, HostMode::Play);
        if let Some(Profile { name, avatar, .. }) = student.clone() {
            host.student = Student { name, avatar, stored: true };
        }
        let is_practice = !practice_items.is_empty();
        Self {
            activity,
            activity_key,
            student,
            stored_round: None,
            is_practice,
            is_save_unreadable,
            attempted: Vec::new(),
            host,
        }
    }

    pub fn opened_pack(&self) -> &Arc<OpenedPack> {
        &self.activity.opened
    }

    /// How the round went, once it has ended.
    pub fn finished_summary(&self) -> Option<&Summary> {
        self.host.finished_summary()
    }

    /// Draws one frame, and returns `Closed` once the student has left.
    pub fn show(&mut self, ui: &mut Ui, standings: &mut Standings, services: &mut Services) -> DialogState {
        let events = self.host.show(ui, ui.max_rect(), &services.speaker);
        for event in events {
            let standing = standings.entry(self.activity_key.clone()).or_default();
            match event {
                GameEvent::Attempted(attempt) => self.record_attempt(&attempt, standing, &services.store),
                GameEvent::Finished { score, stars } => self.finish_round(score, stars, standing, &services.store),
                GameEvent::Saved(state) => self.save_game(state, standing, &services.store),
                GameEvent::PlayAgain(practice_items) => {
                    *self = Self::start(
                        ui.ctx(),
                        self.activity.clone(),
                        self.student.clone(),
                        &practice_items,
                        standings,
                        services,
                    );
                    ui.ctx().request_repaint();
                }
                GameEvent::SaveFile(title, blob) => services.save_media(ui.ctx(), &title, blob),
                // Only teams pass a turn, and only the editor adds a question.
                GameEvent::TurnPassed | GameEvent::AddQuestionAt(_) => {}
                GameEvent::ToggleMute => services.toggle_mute(ui.ctx()),
                GameEvent::Leave => {
                    services.store.sync_results();
                    services.speaker.stop();
                    return DialogState::Closed;
                }
            }
        }
        DialogState::Open
    }

    fn record_attempt(&mut self, attempt: &Attempt, standing: &mut Standing, store: &Store) {
        if let Some(round) = self.ensure_stored_round(store) {
            store.write(DatabaseWrite::answer(&round, attempt));
        }
        let key = attempt.key();
        if !self.attempted.contains(&key) {
            self.attempted.push(key.clone());
            standing.record(key, attempt.verdict, clock::now_millis(), self.is_practice);
        }
    }

    fn finish_round(&mut self, score: u32, stars: u8, standing: &mut Standing, store: &Store) {
        if let Some(round) = self.ensure_stored_round(store) {
            store.write(DatabaseWrite::FinishRound { round, score, stars });
        }
        self.stored_round = None;
        self.attempted.clear();
        store.sync_results();
        if !self.is_practice {
            standing.stars = standing.stars.max(Some(stars));
        }
    }

    /// Returns the id of the stored round, after storing its start if there is none yet. A guest never has one.
    fn ensure_stored_round(&mut self, store: &Store) -> Option<Id> {
        let student = self.student.as_ref()?;
        if self.stored_round.is_none() {
            let round = Id::random();
            let pack = self.activity.opened.pack();
            store.write(DatabaseWrite::start_round(&round, &student.id, pack, self.host.activity(), self.is_practice));
            self.stored_round = Some(round);
        }
        self.stored_round.clone()
    }

    fn save_game(&mut self, state: String, standing: &mut Standing, store: &Store) {
        let replaces = standing.saved_game.replace(state.clone());
        let is_replaced_unreadable = mem::take(&mut self.is_save_unreadable);
        if let Some(student) = &self.student {
            let ActivityKey { pack, activity } = self.activity_key.clone();
            let profile = student.id.clone();
            store.write(DatabaseWrite::SaveGame(GameSave {
                profile,
                pack,
                activity,
                state,
                replaces,
                is_replaced_unreadable,
            }));
        }
    }
}
