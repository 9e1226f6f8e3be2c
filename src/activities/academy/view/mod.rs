//! The adventure's screens, and the way from one to the next.

mod abilities;
mod drill;
mod ending;
mod hud;
mod level;
mod look;
mod map;
mod room;
mod turn;
mod welcome;
mod working;

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui};

use super::content::{Academy, Realm};
use super::rules::{Item, MANA_PER_REALM, News, Place, Quest, Step};
use crate::activities::Game;
use crate::base::t;
use crate::media::Effect;
use crate::rules::Round;
use crate::rules::quiz::SETTLE;
use crate::ui::paint::confetti;
use crate::ui::theme::{TARGET, Tone};
use crate::ui::{Cut, GameEvent, Scene, Stage, Status};
pub use drill::Drill;
use ending::{Choice, Ending};
use level::Level;
use look::Look;
use welcome::{Start, Welcome};

enum Screen {
    Welcome(Welcome),
    /// With something to say, and whether it is good news.
    Map(Option<(String, bool)>),
    Level(Box<Level>),
    /// The lesson of a realm that is done, read again.
    Lesson(Arc<Realm>),
    Ending(Ending, Scene),
}

pub struct Play {
    quest: Quest,
    screen: Screen,
    /// Time on this screen.
    age: Duration,
    /// The victory screen, while the tower's last answer is still in view.
    victory: Option<Ending>,
    unsaved: bool,
}

impl Play {
    pub fn new(academy: &Academy, round: Round<'_>) -> Self {
        let (within, lead) = (round.within, round.lead);
        let screen = Screen::Welcome(Welcome::default());
        let mut play =
            Self { quest: Quest::new(academy, round), screen, age: Duration::ZERO, victory: None, unsaved: false };
        if !within.is_empty() {
            play.quest.begin();
            play.preview(within, lead);
            play.resume();
        }
        play
    }

    /// Goes to what the editor has open: a realm, one of its questions, or its room.
    fn preview(&mut self, within: &[crate::base::Step], lead: Option<usize>) -> Option<()> {
        let realm = Arc::clone(self.quest.academy.realms.get(within.get(1).map_or(lead, |step| step.index())?)?);
        let (in_room, id) = (within.get(2).is_some_and(|step| step.key() == Some("sala")), realm.id.clone());
        let item = lead.filter(|_| within.len() > 1).and_then(|lead| match in_room {
            true => Some(Item::RoomQuestion { realm: id, id: realm.room.questions.get(lead)?.id.clone() }),
            false => Some(Item::Question { realm: id, id: realm.questions.get(lead)?.id.clone() }),
        });
        self.quest.jump(&realm.id, item, in_room)
    }

    fn go(&mut self, screen: Screen) {
        (self.screen, self.age, self.unsaved) = (screen, Duration::ZERO, true);
    }

    /// Goes to wherever the quest stands.
    fn resume(&mut self) {
        let quest = &mut self.quest;
        let won = std::mem::take(&mut quest.news).into_iter().find_map(|news| match news {
            News::RealmWon(id) => Some(t!("realm-won", name = &quest.academy.realm(&id)?.name, mana = MANA_PER_REALM)),
            _ => None,
        });
        let screen = match (self.victory.take(), quest.run()) {
            (Some(victory), _) => Screen::Ending(victory, Scene::Academy),
            (_, Some(run)) if run.step == Step::Lost => Screen::Ending(
                Ending::lost(&quest.academy, run, quest.purse().score),
                Look::of(&quest.academy, &run.place).scene,
            ),
            _ => Level::new(quest)
                .map_or(Screen::Map(won.map(|words| (words, true))), |level| Screen::Level(Box::new(level))),
        };
        self.go(screen);
    }

    fn visit(&mut self, place: &Place, stage: &Stage<'_>) {
        let won = if let Place::Realm(id) = place {
            self.quest.academy.realm(id).filter(|_| self.quest.is_won(id))
        } else {
            None
        };
        if self.quest.is_open(place) {
            stage.speaker.effect(Effect::Flip);
            self.quest.enter(place);
            self.resume();
        } else if let Some(realm) = won.filter(|realm| realm.room.has_lesson()) {
            self.go(Screen::Lesson(Arc::clone(realm)));
        } else {
            let next = Look::of(&self.quest.academy, &self.quest.next_place()).name;
            self.screen = Screen::Map(Some((t!("map-next", name = next), false)));
        }
    }

    fn choose(&mut self, choice: Choice, stage: &mut Stage<'_>) {
        match (choice, &self.screen) {
            (Choice::Practise, Screen::Ending(ending, _)) => stage.events.push(GameEvent::Again(ending.missed_items())),
            (Choice::Leave | Choice::Practise, _) => stage.events.push(GameEvent::Leave),
            (Choice::Again, _) => {
                self.quest.begin();
                self.resume();
            }
            (Choice::Retry | Choice::Map, _) => {
                if let Some(place) = self.quest.give_up().filter(|_| choice == Choice::Retry) {
                    self.quest.enter(&place);
                }
                self.resume();
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        let settled = self.age >= SETTLE;
        match &mut self.screen {
            Screen::Welcome(welcome) => {
                let Some(start) = welcome.show(ui, area, &self.quest.save, stage).filter(|_| settled) else { return };
                if start == Start::Anew {
                    self.quest.begin();
                }
                self.resume();
            }
            Screen::Map(words) => {
                let ribbon = area.cut_bottom(TARGET - 8.0, 4.0);
                let pressed = map::show(ui, area, &self.quest, stage);
                let (words, is_good) = words.clone().unwrap_or_else(|| (t!("map-hint"), false));
                hud::ribbon(ui, ribbon, &words, if is_good { Tone::RIGHT } else { Tone::CHOSEN });
                if is_good {
                    confetti::paint(ui, ui.clip_rect(), self.age);
                }
                pressed.filter(|_| settled).into_iter().for_each(|place| self.visit(&place, stage));
            }
            Screen::Level(level) => {
                self.unsaved |= level.show(ui, area, &mut self.quest, stage);
                let is_over = level.is_over(&self.quest);
                self.note_victory(stage);
                if is_over {
                    stage.announce(None);
                    stage.effect(stage.live, if self.quest.run().is_some() { Effect::Lose } else { Effect::Win });
                    self.resume();
                }
            }
            Screen::Lesson(realm) => {
                if room::lesson(ui, area.at_most(960.0, 640.0), realm, Some(t!("back-to-map")), stage) && settled {
                    self.go(Screen::Map(None));
                }
            }
            Screen::Ending(ending, _) => {
                ending
                    .show(ui, area, self.age, stage)
                    .filter(|_| settled)
                    .into_iter()
                    .for_each(|choice| self.choose(choice, stage));
            }
        }
    }

    /// The stars are stored as soon as they are won, whatever is on the screen.
    fn note_victory(&mut self, stage: &mut Stage<'_>) {
        for news in &self.quest.news {
            if let (News::Won(victory), None) = (news, &self.victory) {
                stage.events.push(GameEvent::Finished { score: victory.score, stars: victory.stars() });
                self.victory = Some(Ending::won(&self.quest.academy, victory));
            }
        }
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        self.draw(ui, area, stage);
        if std::mem::take(&mut self.unsaved) {
            stage.save(&self.quest.save);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> Status {
        let (scene, level) = match &self.screen {
            Screen::Welcome(_) | Screen::Lesson(_) => (Scene::Academy, None),
            Screen::Map(_) => (Scene::Map, None),
            Screen::Level(level) => (level.hud.look.scene, Some(level)),
            Screen::Ending(_, scene) => (*scene, None),
        };
        let (clock, timed) = level.map(|level| (level.hud.run.time_left, level.is_timed())).unwrap_or_default();
        Status { clock, timed, ..Status::long_game(scene) }
    }

    fn back(&mut self) -> bool {
        match self.screen {
            Screen::Level(_) if self.quest.run().is_none() => self.resume(),
            Screen::Level(_) | Screen::Lesson(_) => self.go(Screen::Map(None)),
            Screen::Ending(..) if self.quest.give_up().is_some() => self.resume(),
            _ => return false,
        }
        true
    }
}
