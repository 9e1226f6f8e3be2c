//! A career's five screens, and the way from one to the next.

mod bracket;
mod creation;
mod kit;
mod landing;
mod offers;
mod player;
mod poster;
mod recap;
mod step;
mod summary;

use std::time::Duration;

use egui::{Rect, Ui};

use super::content::Legend;
use super::rules::Story;
use super::rules::career::{Career, Club, Save, Step};
use crate::activities::Game;
use crate::base::{SeededRng, t};
use crate::media::Effect;
use crate::model::{Attempt, Face};
use crate::rules::Round;
use crate::rules::quiz::SETTLE;
use crate::ui::paint::confetti;
use crate::ui::theme::{self, TARGET, dark};
use crate::ui::{Button, Cut, GameEvent, Glyph, Scene, Stage, Status};
use creation::Creation;
use step::{Move, Panel};

/// From this width the timeline is beside the career, and under it folded away.
const TWO_COLUMNS: f32 = 768.0;

enum Screen {
    Landing,
    Creation(Creation),
    Career,
    Summary(Box<Career>),
}

pub struct Play {
    legend: Legend,
    save: Save,
    screen: Screen,
    /// Time at this screen or step.
    age: Duration,
    celebrating: bool,
    retiring: bool,
    shows_timeline: bool,
    rng: SeededRng,
}

impl Play {
    pub fn new(legend: &Legend, round: Round<'_>) -> Self {
        let (within, lead) = (round.within, round.lead);
        let mut play = Self {
            legend: legend.clone(),
            save: round.resume(),
            screen: Screen::Landing,
            age: Duration::ZERO,
            celebrating: false,
            retiring: false,
            shows_timeline: false,
            rng: round.rng,
        };
        within
            .first()
            .and_then(|step| step.key())
            .into_iter()
            .for_each(|key| play.preview(key, within.get(1).map_or(lead, |step| step.index())));
        play
    }

    /// Goes to where the editor's list `key`, and its item at `index`, can be seen.
    fn preview(&mut self, key: &str, index: Option<usize>) {
        let (legend, story, index) = (&self.legend, Story(&self.legend), index.unwrap_or(0));
        let creation = Creation::new(legend, "");
        let mut career = story.begin(creation.identity(legend), 0);
        story.advance(&mut career, 0);
        match key {
            "configuracion" => return,
            "regiones" | "roles" => return self.screen = Screen::Creation(creation),
            "equipos" => {
                let team = legend.teams.get(index).and_then(|team| Some((team, legend.region(&team.region)?)));
                career.step =
                    Step::Academy(team.map(|(team, region)| Club::new(team, &region.id)).into_iter().collect());
            }
            "eventos" => {
                legend.events.get(index).into_iter().for_each(|event| career.step = Step::Decision(event.id.clone()))
            }
            "competiciones" => {
                let bracket = legend.contests.get(index).map(|contest| story.bracket(&career, contest, &mut self.rng));
                bracket.into_iter().for_each(|bracket| career.step = Step::Bracket(bracket));
            }
            _ => {}
        }
        (self.save.career, self.screen) = (Some(career), Screen::Career);
    }

    fn go(&mut self, screen: Screen) {
        (self.screen, self.age, self.celebrating, self.retiring) = (screen, Duration::ZERO, false, false);
    }

    fn career(&mut self, ui: &mut Ui, mut area: Rect, stage: &Stage<'_>) -> Option<Move> {
        let (story, career) = (Story(&self.legend), self.save.career.as_ref()?);
        let (panel, retiring) = (Panel { story, career, stage }, &mut self.retiring);
        if matches!(career.step, Step::Academy(_)) {
            kit::bold(&recap::name(career), theme::HEADING).label(ui, stage.heading);
            let area = if area.width() >= TWO_COLUMNS { area.at_most(f32::MAX, 440.0) } else { area };
            return kit::page(ui, area, 900.0, "academy", |ui| kit::card(ui, |ui| panel.show(ui, retiring)));
        }
        let heading = t!(
            "split-of",
            split = format!("{} {}", self.legend.terms.split(), career.split),
            total = self.legend.splits()
        );
        kit::bold(&heading, theme::HEADING).label(ui, stage.heading);
        let is_wide = ui.max_rect().width() >= TWO_COLUMNS;
        area = area.at_most(1300.0, f32::MAX);
        if is_wide {
            let side = area.cut_right((area.width() - kit::GAP) * 0.4, kit::GAP);
            kit::page(ui, side, f32::MAX, "timeline", |ui| {
                kit::card(ui, |ui| player::timeline(ui, story, career, side.height(), stage.media))
            });
        }
        // Where both do not fit, what has to be decided comes before the player's card.
        kit::page(ui, area, f32::MAX, &format!("career {}", career.seed), |ui| {
            let is_low = !is_wide || area.height() < 600.0;
            if !is_low {
                kit::card(ui, |ui| player::card(ui, story, career, stage.media));
            }
            let chosen = kit::card(ui, |ui| panel.show(ui, retiring));
            if is_low {
                kit::card(ui, |ui| player::card(ui, story, career, stage.media));
            }
            if !is_wide {
                let (place, glyph) = (kit::row(ui, TARGET), if self.shows_timeline { Glyph::Up } else { Glyph::Down });
                self.shows_timeline ^=
                    Button::new(self.legend.terms.teams()).glyph(glyph).tone(dark::PLAIN).at(ui, place).clicked();
                if self.shows_timeline {
                    kit::card(ui, |ui| player::timeline(ui, story, career, 0.0, stage.media));
                }
            }
            chosen
        })
    }

    fn make(&mut self, chosen: Move, stage: &mut Stage<'_>) -> Option<()> {
        let (story, career) = (Story(&self.legend), self.save.career.as_mut()?);
        let honours = career.honours().count();
        match chosen {
            Move::Retire => story.retire(career),
            Move::Choose(choice) => {
                stage.report(decision(story, career, choice, self.age));
                story.advance(career, choice);
            }
        }
        let celebrating = career.honours().count() > honours;
        stage.speaker.effect(match &career.step {
            _ if celebrating => Effect::Win,
            Step::Outcome(outcome) if outcome.success => Effect::Right,
            Step::Outcome(_) => Effect::Wrong,
            Step::Bracket(bracket) if !bracket.results.is_empty() => {
                if bracket.is_over() {
                    Effect::Lose
                } else {
                    Effect::Right
                }
            }
            Step::Retired => Effect::Finish,
            _ => Effect::Flip,
        });
        let retired = self.save.retire();
        stage
            .events
            .extend(retired.iter().map(|career| GameEvent::Finished { score: career.score(), stars: career.stars() }));
        stage.save(&self.save);
        self.go(retired.map_or(Screen::Career, |career| Screen::Summary(Box::new(career))));
        self.celebrating = celebrating;
        Some(())
    }
}

/// A decision as it is recorded. It has no right answer.
fn decision(story: Story<'_>, career: &Career, choice: usize, took: Duration) -> Option<Attempt> {
    let Step::Decision(id) = &career.step else { return None };
    let event = story.event(id)?;
    let given = vec![Face::of_text(&Story::courses(event).get(choice)?.text)];
    Some(Attempt { given, ..Attempt::seen(id.clone(), Face::of_text(&event.title), took) })
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        let (story, age, settled) = (Story(&self.legend), self.age, self.age >= SETTLE);
        let creation = |name: &str| Screen::Creation(Creation::new(&self.legend, name));
        let next = match &mut self.screen {
            Screen::Landing => landing::show(ui, area, story, &self.save, stage).map(|choice| match choice {
                landing::Choice::Resume => Screen::Career,
                landing::Choice::Create => creation(&stage.student.name),
                landing::Choice::Recall(index) => Screen::Summary(Box::new(self.save.hall[index].clone())),
            }),
            Screen::Creation(form) => (form.show(ui, area, &self.legend, self.save.career.is_some(), stage) && settled)
                .then(|| {
                    self.save.career = Some(story.begin(form.identity(&self.legend), self.rng.next_seed()));
                    stage.save(&self.save);
                    Screen::Career
                }),
            Screen::Career => {
                self.career(ui, area, stage).filter(|_| settled).and_then(|chosen| self.make(chosen, stage));
                None
            }
            Screen::Summary(career) => match summary::show(ui, area, story, career, stage).filter(|_| settled) {
                Some(summary::Choice::Save) => {
                    stage.events.push(GameEvent::File(
                        career.who.nick.clone(),
                        poster::of(stage.title, story, career, stage.media).into_blob(),
                    ));
                    None
                }
                again => again.map(|_| creation(&career.who.nick)),
            },
        };
        next.filter(|_| settled).into_iter().for_each(|screen| self.go(screen));
        if self.celebrating {
            confetti::paint(ui, ui.clip_rect(), self.age);
        }
        if self.age < age {
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> Status {
        Status::long_game(Scene::Spotlight)
    }

    fn back(&mut self) -> bool {
        let is_inside = !matches!(self.screen, Screen::Landing);
        self.go(Screen::Landing);
        is_inside
    }
}
