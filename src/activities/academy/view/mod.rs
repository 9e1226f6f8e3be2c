//! The adventure's screens, and how one leads to the next.

mod ability_bar;
mod ending;
mod guardian;
mod hud;
mod map;
mod meeting;
mod overlay;
mod place_style;
mod practice;
mod question;
mod ribbon;
mod room;
mod run_screen;
mod welcome;

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui};

use super::content::{Academy, Realm};
use super::rules::{AcademyEvent, AcademyGame, AcademyItem, Place, RunPhase};
use crate::activities::Game;
use crate::base::{PathStep, t};
use crate::media::SoundEffect;
use crate::rules::Round;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::{GameEvent, GameStatus, Scene, Stage};
use ending::{EndingChoice, EndingScreen};
use map::MapNotice;
use meeting::{Meeting, MeetingChoice};
use place_style::PlaceStyle;
pub use practice::PracticeView;
use room::LessonState;
use run_screen::{GameChange, RunScreen};
use welcome::{WelcomeChoice, WelcomeScreen};

enum AcademyScreen {
    Welcome(WelcomeScreen),
    Map(MapNotice),
    Meeting(Box<Meeting>),
    Run(Box<RunScreen>),
    /// The lesson of a realm that is won, read again from the map.
    Lesson(Arc<Realm>),
    Ending(EndingScreen),
}

/// The whole adventure as a student plays it.
pub struct AcademyView {
    game: AcademyGame,
    screen: AcademyScreen,
    time_on_screen: Duration,
    /// The victory screen waits here while the tower's last answer is still in view.
    pending_victory: Option<EndingScreen>,
    needs_saving: bool,
}

impl AcademyView {
    pub fn new(academy: &Academy, round: Round<'_>) -> Self {
        let edited_path = round.previewed_path;
        let edited_index = round.previewed_item;
        let mut view = Self {
            game: AcademyGame::new(academy, round),
            screen: AcademyScreen::Welcome(WelcomeScreen::default()),
            time_on_screen: Duration::ZERO,
            pending_victory: None,
            needs_saving: false,
        };
        let is_preview = !edited_path.is_empty();
        if is_preview {
            view.game.begin_adventure();
            view.preview(edited_path, edited_index);
            view.follow_game();
            view.preview_guardian(edited_path);
        }
        view
    }

    /// Goes to what the editor has open: a realm, one of its questions, or its room.
    ///
    /// `path` is like `reinos`, `reinos/2/preguntas` or `reinos/2/sala/preguntas`, and `index` is the item that is
    /// selected in the list at its end.
    fn preview(&mut self, path: &[PathStep], index: Option<usize>) {
        let (realm_index, question_index) = match path.get(1) {
            Some(step) => (step.index(), index),
            None => (index, None),
        };
        let Some(realm) = realm_index.and_then(|index| self.game.academy.realms.get(index)).cloned() else { return };
        let is_in_room = path.get(2).is_some_and(|step| step.key() == Some("sala"));
        if is_in_room {
            let question = question_index.and_then(|index| realm.room.questions.get(index));
            let item = question.map(|question| AcademyItem::room_question(&realm, question));
            self.game.preview_room(&realm.id, item);
        } else {
            let question = question_index.and_then(|index| realm.questions.get(index));
            let item = question.map(|question| AcademyItem::realm_question(&realm, question));
            self.game.preview_realm(&realm.id, item);
        }
    }

    /// Shows the guardian whose lines the editor has open, if it has.
    fn preview_guardian(&mut self, path: &[PathStep]) {
        match path.last().and_then(|step| step.key()) {
            Some("guardian") => self.meet_guardian(&self.game.next_place()),
            Some("guardianTorre") => self.meet_guardian(&Place::Tower),
            _ => {}
        }
    }

    fn go_to(&mut self, screen: AcademyScreen) {
        self.screen = screen;
        self.time_on_screen = Duration::ZERO;
        self.needs_saving = true;
    }

    /// Goes to the screen for wherever the game now stands, and discards the events that led there.
    fn follow_game(&mut self) {
        let events = mem::take(&mut self.game.events);
        let screen = if let Some(victory) = self.pending_victory.take() {
            AcademyScreen::Ending(victory)
        } else if let Some(run) = self.game.run() {
            if run.phase == RunPhase::Lost {
                AcademyScreen::Ending(EndingScreen::defeat(&self.game.academy, run, self.game.resources().score))
            } else {
                AcademyScreen::Run(Box::new(RunScreen::new(&self.game, run)))
            }
        } else {
            self.screen_after(&events)
        };
        self.go_to(screen);
    }

    fn screen_after(&self, events: &[AcademyEvent]) -> AcademyScreen {
        for event in events {
            if let AcademyEvent::RealmWon(reward) = event {
                return AcademyScreen::Meeting(Box::new(Meeting::reward(&self.game.academy, reward)));
            }
        }
        AcademyScreen::Map(MapNotice::Hint)
    }

    fn meet_guardian(&mut self, place: &Place) {
        // The tower's rules give its figures, so its run is made first. Its clock starts with the first question.
        if *place == Place::Tower {
            self.game.enter(place);
        }
        self.go_to(AcademyScreen::Meeting(Box::new(Meeting::before_entering(&self.game, place))));
    }

    fn begin_adventure(&mut self, stage: &Stage<'_>) {
        self.game.begin_adventure();
        self.go_to(AcademyScreen::Meeting(Box::new(Meeting::story(&self.game.academy, stage.title))));
    }

    fn on_meeting_choice(&mut self, choice: MeetingChoice) {
        match choice {
            MeetingChoice::ToMap => self.go_to(AcademyScreen::Map(MapNotice::Hint)),
            MeetingChoice::Enter(place) => {
                self.game.enter(&place);
                self.follow_game();
            }
            MeetingChoice::ReadLesson(place) => {
                if let Some(realm) = self.won_realm_with_lesson(&place) {
                    self.go_to(AcademyScreen::Lesson(realm));
                }
            }
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        // Presses are ignored at first, so that a double click on one screen does not reach the next.
        let takes_input = self.time_on_screen >= DOUBLE_CLICK_GUARD;
        match &mut self.screen {
            AcademyScreen::Welcome(welcome) => {
                let choice = welcome.show(ui, area, &mut self.game.saved, stage);
                if takes_input && let Some(choice) = choice {
                    self.on_welcome_choice(choice, stage);
                }
            }
            AcademyScreen::Map(notice) => {
                let pressed = map::show(ui, area, &self.game, notice, stage);
                if takes_input && let Some(place) = pressed {
                    self.on_place_pressed(&place, stage);
                }
            }
            AcademyScreen::Meeting(meeting) => {
                let choice = meeting.show(ui, area, self.time_on_screen, stage);
                if takes_input && let Some(choice) = choice {
                    self.on_meeting_choice(choice);
                }
            }
            AcademyScreen::Run(run_screen) => {
                let change = run_screen.show(ui, area, &mut self.game, stage);
                if change == GameChange::Changed {
                    self.needs_saving = true;
                }
                let is_over = run_screen.is_over(&self.game);
                self.report_victory(stage);
                if is_over {
                    self.on_run_over(stage);
                }
            }
            AcademyScreen::Lesson(realm) => {
                let state = room::show_lesson_page(ui, area, realm, t!("back-to-map"), stage);
                if takes_input && state == LessonState::Finished {
                    self.go_to(AcademyScreen::Map(MapNotice::Hint));
                }
            }
            AcademyScreen::Ending(ending) => {
                let choice = ending.show(ui, area, self.time_on_screen, stage);
                if takes_input && let Some(choice) = choice {
                    self.on_ending_choice(choice, stage);
                }
            }
        }
    }

    fn on_welcome_choice(&mut self, choice: WelcomeChoice, stage: &Stage<'_>) {
        match choice {
            WelcomeChoice::NewAdventure => self.begin_adventure(stage),
            WelcomeChoice::Resume if self.is_climbing_tower() => self.meet_guardian(&Place::Tower),
            WelcomeChoice::Resume => self.follow_game(),
        }
    }

    fn is_climbing_tower(&self) -> bool {
        self.game.run().is_some_and(|run| run.place == Place::Tower && run.phase == RunPhase::Asking)
    }

    fn on_place_pressed(&mut self, place: &Place, stage: &Stage<'_>) {
        let is_under_way = self.game.run().is_some_and(|run| run.place == *place);
        let is_won = matches!(place, Place::Realm(id) if self.game.has_won_realm(id));
        if is_under_way && !self.is_climbing_tower() {
            self.follow_game();
        } else if self.game.can_enter(place) || is_won {
            stage.speaker.play_effect(SoundEffect::Flip);
            self.meet_guardian(place);
        } else {
            let next = PlaceStyle::of(&self.game.academy, &self.game.next_place());
            self.screen = AcademyScreen::Map(MapNotice::NextPlace(t!("map-next", name = next.name)));
        }
    }

    fn won_realm_with_lesson(&self, place: &Place) -> Option<Arc<Realm>> {
        let Place::Realm(id) = place else { return None };
        let realm = self.game.academy.playable_realm(id)?;
        if self.game.has_won_realm(id) && realm.room.has_lesson() { Some(Arc::clone(realm)) } else { None }
    }

    /// Tells the host of a victory at once, so that the stars are stored even if the student leaves before seeing them.
    fn report_victory(&mut self, stage: &mut Stage<'_>) {
        for event in &self.game.events {
            if let AcademyEvent::AdventureWon(victory) = event
                && self.pending_victory.is_none()
            {
                stage.events.push(GameEvent::Finished { score: victory.score, stars: victory.stars() });
                self.pending_victory = Some(EndingScreen::victory(&self.game.academy, victory));
            }
        }
    }

    fn on_run_over(&mut self, stage: &Stage<'_>) {
        stage.announce(None);
        // A run that is won is removed from the game, while a lost one stays until the student leaves it.
        let effect = if self.game.run().is_some() { SoundEffect::Lose } else { SoundEffect::Win };
        stage.play_effect_if(stage.is_live, effect);
        self.follow_game();
    }

    fn on_ending_choice(&mut self, choice: EndingChoice, stage: &mut Stage<'_>) {
        match choice {
            EndingChoice::Practise(missed_items) => stage.events.push(GameEvent::PlayAgain(missed_items)),
            EndingChoice::Leave => stage.events.push(GameEvent::Leave),
            EndingChoice::NewAdventure => self.begin_adventure(stage),
            EndingChoice::Retry => {
                if let Some(place) = self.game.leave_lost_run() {
                    self.game.enter(&place);
                }
                self.follow_game();
            }
            EndingChoice::BackToMap => {
                self.game.leave_lost_run();
                self.follow_game();
            }
        }
    }
}

impl Game for AcademyView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.time_on_screen += stage.elapsed;
        if let Some(hero) = &self.game.saved.hero {
            stage.student.name.clone_from(&hero.name);
            stage.student.avatar.clone_from(&hero.avatar);
        }
        self.show_screen(ui, area, stage);
        if self.needs_saving {
            self.needs_saving = false;
            stage.save(&self.game.saved);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        let without_clock = |scene| GameStatus { clock: None, is_timed: false, ..GameStatus::long_game(scene) };
        match &self.screen {
            AcademyScreen::Welcome(_) | AcademyScreen::Lesson(_) => without_clock(Scene::Academy),
            AcademyScreen::Map(_) => without_clock(Scene::Map),
            AcademyScreen::Meeting(meeting) => without_clock(meeting.scene),
            AcademyScreen::Run(run_screen) => run_screen.status(),
            AcademyScreen::Ending(ending) => without_clock(ending.scene),
        }
    }

    fn interrupt(&mut self) {
        if let AcademyScreen::Run(run_screen) = &mut self.screen {
            run_screen.interrupt();
        }
    }

    fn back(&mut self) -> bool {
        match self.screen {
            AcademyScreen::Welcome(_) | AcademyScreen::Map(_) => return false,
            // The run is already won, and only its last answer is still in view.
            AcademyScreen::Run(_) if self.game.run().is_none() => self.follow_game(),
            AcademyScreen::Run(_) | AcademyScreen::Lesson(_) | AcademyScreen::Meeting(_) => {
                self.go_to(AcademyScreen::Map(MapNotice::Hint))
            }
            AcademyScreen::Ending(_) => {
                let lost_place = self.game.leave_lost_run();
                if lost_place.is_none() {
                    return false;
                }
                self.follow_game();
            }
        }
        true
    }
}
