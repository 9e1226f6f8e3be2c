//! Leads from one of a career's screens to the next, and applies and saves what the student chooses.

use std::time::Duration;

use egui::{Rect, Ui};

use super::career_screen::CareerScreen;
use super::creation::{CharacterForm, FormState};
use super::landing::{self, LandingChoice};
use super::poster;
use super::preview::{self, PreviewStart};
use super::step_panel::CareerAction;
use super::summary::{self, SummaryChoice};
use crate::activities::Game;
use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Career, CareerStep, Character, LegendSave};
use crate::base::SeededRng;
use crate::media::SoundEffect;
use crate::model::{Attempt, Face};
use crate::rules::Round;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::paint::confetti;
use crate::ui::{GameEvent, GameStatus, Scene, Stage};

enum LegendScreen {
    Landing,
    Creation(CharacterForm),
    /// The saved career, at whichever step it is.
    Career,
    /// A career that has ended.
    Summary(Box<Career>),
}

/// What the student asks for on any of the screens.
enum LegendCommand {
    Open(LegendScreen),
    StartCareer(Character),
    TakeStep(CareerAction),
    SavePoster,
}

/// A career as a long game, which draws its own screens and is saved for each student.
pub struct LegendGame {
    legend: Legend,
    save: LegendSave,
    screen: LegendScreen,
    career_screen: CareerScreen,
    /// The time since this screen, or this step of the career, appeared.
    time_on_screen: Duration,
    /// Whether the last step won a title or an award.
    is_celebrating: bool,
    rng: SeededRng,
}

impl LegendGame {
    pub fn new(legend: &Legend, mut round: Round<'_>) -> Self {
        let mut save: LegendSave = round.resume();
        let screen = match preview::start_of(legend, &mut round) {
            PreviewStart::Landing => LegendScreen::Landing,
            PreviewStart::Creation => LegendScreen::Creation(CharacterForm::new(legend, "")),
            PreviewStart::Career(career) => {
                save.career = Some(*career);
                LegendScreen::Career
            }
        };
        Self {
            legend: legend.clone(),
            save,
            screen,
            career_screen: CareerScreen::default(),
            time_on_screen: Duration::ZERO,
            is_celebrating: false,
            rng: round.rng,
        }
    }

    fn open(&mut self, screen: LegendScreen) {
        self.screen = screen;
        self.time_on_screen = Duration::ZERO;
        self.is_celebrating = false;
        self.career_screen.is_confirming_retirement = false;
    }

    fn show_screen(&mut self, ui: &mut Ui, area: Rect, stage: &Stage<'_>) -> Option<LegendCommand> {
        let rules = CareerRules::new(&self.legend);
        let creation_screen = |nick: &str| LegendScreen::Creation(CharacterForm::new(rules.legend, nick));
        match &mut self.screen {
            LegendScreen::Landing => {
                let next = match landing::show(ui, area, rules, &self.save, stage)? {
                    LandingChoice::Resume => LegendScreen::Career,
                    LandingChoice::NewCareer => creation_screen(&stage.student.name),
                    LandingChoice::HallOfFame(rank) => {
                        LegendScreen::Summary(Box::new(self.save.hall_of_fame[rank].clone()))
                    }
                };
                Some(LegendCommand::Open(next))
            }
            LegendScreen::Creation(form) => {
                let replaces_career = self.save.career.is_some();
                match form.show(ui, area, rules.legend, replaces_career, stage) {
                    FormState::Submitted => Some(LegendCommand::StartCareer(form.character(rules.legend))),
                    FormState::Editing => None,
                }
            }
            LegendScreen::Career => {
                let career = self.save.career.as_ref()?;
                self.career_screen.show(ui, area, rules, career, stage).map(LegendCommand::TakeStep)
            }
            LegendScreen::Summary(career) => match summary::show(ui, area, rules, career, stage)? {
                SummaryChoice::SavePoster => Some(LegendCommand::SavePoster),
                SummaryChoice::PlayAgain => Some(LegendCommand::Open(creation_screen(&career.character.nick))),
            },
        }
    }

    fn run(&mut self, command: LegendCommand, stage: &mut Stage<'_>) {
        match command {
            LegendCommand::Open(screen) => self.open(screen),
            LegendCommand::StartCareer(character) => self.start_career(character, stage),
            LegendCommand::TakeStep(action) => self.take_step(action, stage),
            LegendCommand::SavePoster => self.save_poster(stage),
        }
    }

    fn start_career(&mut self, character: Character, stage: &mut Stage<'_>) {
        let seed = self.rng.next_seed();
        self.save.career = Some(CareerRules::new(&self.legend).begin(character, seed));
        stage.save(&self.save);
        self.open(LegendScreen::Career);
    }

    fn take_step(&mut self, action: CareerAction, stage: &mut Stage<'_>) {
        let rules = CareerRules::new(&self.legend);
        let Some(career) = &mut self.save.career else { return };
        let honours_before = career.honours().count();
        match action {
            CareerAction::Retire => rules.retire(career),
            CareerAction::Continue => rules.advance(career, 0),
            CareerAction::Choose(choice) => {
                stage.report(decision_attempt(rules, career, choice, self.time_on_screen));
                rules.advance(career, choice);
            }
        }
        let has_won_honour = career.honours().count() > honours_before;
        let sound = if has_won_honour { SoundEffect::Win } else { sound_of(&career.step) };
        stage.speaker.play_effect(sound);

        let next = match self.save.archive_retired_career() {
            Some(retired) => {
                stage.events.push(GameEvent::Finished { score: retired.score(), stars: retired.stars() });
                LegendScreen::Summary(Box::new(retired))
            }
            None => LegendScreen::Career,
        };
        stage.save(&self.save);
        self.open(next);
        self.is_celebrating = has_won_honour;
    }

    fn save_poster(&self, stage: &mut Stage<'_>) {
        let LegendScreen::Summary(career) = &self.screen else { return };
        let poster = poster::lay_out(stage.title, CareerRules::new(&self.legend), career, stage.media);
        stage.events.push(GameEvent::SaveFile(career.character.nick.clone(), poster.into_blob()));
    }
}

/// The sound of arriving at `step`.
fn sound_of(step: &CareerStep) -> SoundEffect {
    match step {
        CareerStep::Outcome(outcome) if outcome.success => SoundEffect::Right,
        CareerStep::Outcome(_) => SoundEffect::Wrong,
        CareerStep::Bracket(bracket) if bracket.rounds_played() == 0 => SoundEffect::Flip,
        // Winning the last round brings an honour, which has a sound of its own.
        CareerStep::Bracket(bracket) if bracket.is_over() => SoundEffect::Lose,
        CareerStep::Bracket(_) => SoundEffect::Right,
        CareerStep::Retired => SoundEffect::Finish,
        _ => SoundEffect::Flip,
    }
}

/// What is recorded of `choice`, if the career is at an event. A decision has no right answer.
fn decision_attempt(rules: CareerRules<'_>, career: &Career, choice: usize, took: Duration) -> Option<Attempt> {
    let CareerStep::Decision(id) = &career.step else { return None };
    let event = rules.event(id)?;
    let option = event.offered_options().nth(choice)?;
    let given = vec![Face::of_text(&option.text)];
    Some(Attempt { given, ..Attempt::seen(id.clone(), Face::of_text(&event.title), took) })
}

impl Game for LegendGame {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.time_on_screen += stage.elapsed;
        let command = self.show_screen(ui, area, stage);
        // The wait keeps a double click from also choosing something on the screen that its first click opened.
        if let Some(command) = command
            && self.time_on_screen >= DOUBLE_CLICK_GUARD
        {
            self.run(command, stage);
            let has_opened_screen = self.time_on_screen.is_zero();
            if has_opened_screen {
                ui.ctx().request_repaint();
            }
        }
        if self.is_celebrating {
            confetti::paint(ui, ui.clip_rect(), self.time_on_screen);
        }
    }

    fn status(&self) -> GameStatus {
        GameStatus::long_game(Scene::Spotlight)
    }

    fn back(&mut self) -> bool {
        let was_on_landing = matches!(self.screen, LegendScreen::Landing);
        self.open(LegendScreen::Landing);
        !was_on_landing
    }
}
