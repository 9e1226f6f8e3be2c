//! The screens on which a guardian speaks: the story, the way into a realm or the tower, and a realm's reward.

use std::time::Duration;

use egui::{Color32, Rect, Ui, vec2};

use super::guardian::{self, Guardian, SpeechTail};
use super::place_style::PlaceStyle;
use crate::activities::academy::content::Academy;
use crate::activities::academy::rules::{AcademyGame, MAX_LIVES, Place, RealmReward};
use crate::base::t;
use crate::ui::game::review;
use crate::ui::paint::character::Mood;
use crate::ui::paint::{confetti, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Scene, Stage, layout, motion};

const FACT_HEIGHT: f32 = 38.0;

/// What a button of a meeting does.
#[derive(Clone, PartialEq)]
pub enum MeetingChoice {
    ToMap,
    Enter(Place),
    ReadLesson(Place),
}

pub struct Meeting {
    pub scene: Scene,
    title: String,
    guardian: Guardian,
    is_freed: bool,
    speech: String,
    /// Whether the speech is the guardian's, rather than the story's.
    is_spoken: bool,
    stars: Option<u8>,
    /// Short lines, each after an emoji.
    facts: Vec<(&'static str, String)>,
    /// The last is the likeliest, and Enter takes it.
    buttons: Vec<(String, MeetingChoice)>,
    is_celebrated: bool,
}

impl Meeting {
    fn at(style: PlaceStyle) -> Self {
        Self {
            scene: style.scene,
            title: style.name,
            speech: style.guardian.greeting.clone(),
            guardian: style.guardian,
            is_freed: false,
            is_spoken: true,
            stars: None,
            facts: Vec::new(),
            buttons: Vec::new(),
            is_celebrated: false,
        }
    }

    pub fn story(academy: &Academy, title: &str) -> Self {
        let tower = Self::at(PlaceStyle::of(academy, &Place::Tower));
        let written = academy.settings.story.trim();
        let speech = if written.is_empty() { t!("story", name = &tower.guardian.name) } else { written.to_owned() };
        let buttons = vec![(t!("story-begin"), MeetingChoice::ToMap)];
        Self { scene: Scene::Academy, title: title.to_owned(), speech, is_spoken: false, buttons, ..tower }
    }

    pub fn before_entering(game: &AcademyGame, place: &Place) -> Self {
        let mut meeting = Self::at(PlaceStyle::of(&game.academy, place));
        let enter = MeetingChoice::Enter(place.clone());
        match place {
            Place::Tower => {
                meeting.facts = tower_rules(game);
                meeting.buttons.push((t!("tower-begin"), enter));
            }
            Place::Realm(id) if game.has_won_realm(id) => {
                meeting.is_freed = true;
                meeting.stars = Some(game.saved.stars_of(id));
                meeting.speech =
                    if game.saved.stars_of(id) < 3 { t!("guardian-rematch") } else { t!("guardian-rematch-perfect") };
                if game.academy.playable_realm(id).is_some_and(|realm| realm.room.has_lesson()) {
                    meeting.buttons.push((t!("room-reread"), MeetingChoice::ReadLesson(place.clone())));
                }
                if game.can_enter(place) {
                    meeting.buttons.push((t!("realm-replay"), enter));
                } else {
                    meeting.speech = t!("guardian-finish-first");
                    meeting.buttons.push((t!("back-to-map"), MeetingChoice::ToMap));
                }
            }
            Place::Realm(_) => {
                meeting.facts = vec![("✨", t!("realm-rule-spell")), ("⭐", t!("realm-rule-stars"))];
                meeting.buttons.push((t!("realm-begin"), enter));
            }
        }
        meeting
    }

    pub fn reward(academy: &Academy, reward: &RealmReward) -> Self {
        let place = Place::Realm(reward.realm.clone());
        let meeting = Self::at(PlaceStyle::of(academy, &place));
        let mut facts = vec![("🎯", t!("summary-right", right = reward.right_count, total = reward.question_count))];
        if reward.mana > 0 {
            facts.push(("🏅", t!("reward-points", count = reward.points)));
            facts.push(("💎", t!("reward-mana", count = reward.mana)));
        }
        Self {
            title: t!("realm-won", name = &meeting.guardian.name),
            speech: meeting.guardian.farewell.clone(),
            is_freed: true,
            stars: Some(reward.stars),
            facts,
            buttons: vec![
                (t!("realm-replay"), MeetingChoice::Enter(place)),
                (t!("reward-continue"), MeetingChoice::ToMap),
            ],
            is_celebrated: true,
            ..meeting
        }
    }

    /// `age` is the time since the screen appeared.
    pub fn show(&self, ui: &mut Ui, area: Rect, age: Duration, stage: &Stage<'_>) -> Option<MeetingChoice> {
        tile::framed(ui, stage.heading_rect, Tone::NIGHT);
        FittedText::new(&self.title, Font::Title, theme::HEADING)
            .color(Tone::NIGHT.ink)
            .label(ui, stage.heading_rect.shrink2(vec2(12.0, 3.0)));

        let is_narrow = layout::is_narrow(area);
        let mut rest = area.at_most(1040.0, if is_narrow { f32::MAX } else { 520.0 });
        let speech_height = if self.is_spoken { 130.0 } else { 270.0 };
        let stars_height = if self.stars.is_some() { 64.0 } else { 0.0 };
        let card_height =
            speech_height + stars_height + self.facts.len() as f32 * FACT_HEIGHT + TOUCH_TARGET + 2.5 * GAP;
        let (portrait, card) = if is_narrow {
            let card = rest.cut_bottom(card_height.min(rest.height() - 110.0), 0.0);
            (rest, card)
        } else {
            (rest.cut_left(rest.width() * 0.42, GAP), rest.at_most(f32::MAX, card_height))
        };
        self.paint_guardian(ui, portrait, age);
        if self.is_spoken && !is_narrow {
            guardian::paint_bubble(ui, card, SpeechTail::Left);
        } else {
            tile::sheet(ui, card, theme::WHITE);
        }
        let choice = self.show_card(ui, card.shrink(GAP), stars_height, age, stage);
        if self.is_celebrated {
            confetti::paint(ui, ui.clip_rect(), age);
        }
        choice
    }

    fn paint_guardian(&self, ui: &Ui, rect: Rect, age: Duration) {
        let side = rect.size().min_elem();
        let square = rect.at_most(side, side).translate(vec2(0.0, -18.0 * motion::pulse(ui.ctx(), age)));
        if !self.is_freed {
            guardian::paint_spell(ui, square, 1.0);
        }
        let mood = if self.is_freed { Mood::Friendly } else { Mood::Defiant };
        self.guardian.character.paint(ui, square, mood, Color32::WHITE);
    }

    fn show_card(
        &self,
        ui: &mut Ui,
        mut content: Rect,
        stars_height: f32,
        age: Duration,
        stage: &Stage<'_>,
    ) -> Option<MeetingChoice> {
        let buttons_row = content.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        let facts_rect = content.cut_bottom(self.facts.len() as f32 * FACT_HEIGHT, 0.0);
        let stars_rect = content.cut_bottom(stars_height, 0.0);
        stage.voice_button(ui, &mut content, None, &self.speech);
        if self.is_spoken {
            FittedText::new(&self.guardian.name, Font::Title, theme::LARGE)
                .color(Tone::PURPLE.fill)
                .align_left()
                .label(ui, content.cut_top(26.0, 0.0));
        }
        FittedText::new(&self.speech, Font::Bold, 22.0).align_left().label(ui, content);
        if let Some(stars) = self.stars {
            review::show_stars(ui, stars_rect, stars, age);
        }
        self.show_facts(ui, facts_rect);
        self.show_buttons(ui, buttons_row, stage)
    }

    fn show_facts(&self, ui: &mut Ui, mut rect: Rect) {
        let mut texts = Vec::new();
        for (emoji, fact) in &self.facts {
            let mut row = rect.cut_top(FACT_HEIGHT, 0.0);
            Art::Emoji(emoji).paint(ui, row.cut_left(FACT_HEIGHT - 4.0, 6.0));
            texts.push((FittedText::new(fact, Font::Text, 18.0).align_left(), row));
        }
        let size = text::shared_size(ui, theme::SMALL, texts.iter().copied());
        for (fact, row) in texts {
            fact.at_most(size).label(ui, row);
        }
    }

    fn show_buttons(&self, ui: &mut Ui, mut row: Rect, stage: &Stage<'_>) -> Option<MeetingChoice> {
        let count = self.buttons.len();
        let width = (row.width() + SMALL_GAP) / count as f32 - SMALL_GAP;
        let mut chosen = None;
        for (index, (label, choice)) in self.buttons.iter().enumerate() {
            let is_likeliest = index + 1 == count;
            let rect = row.cut_left(width, SMALL_GAP);
            let button = Button::new(label).tone(if is_likeliest { Tone::AMBER } else { Tone::PAPER });
            if button.show_at(ui, rect).clicked() || (is_likeliest && stage.pressed_continue(ui)) {
                chosen = Some(choice.clone());
            }
        }
        chosen
    }
}

/// What is left of the climb under way, or what a new one has.
fn tower_rules(game: &AcademyGame) -> Vec<(&'static str, String)> {
    let (count, seconds, lives) = match game.run().filter(|run| run.place == Place::Tower) {
        Some(run) => (run.items.len() - run.answers.len(), run.seconds_left().map(u64::from), run.lives),
        None => (0, None, MAX_LIVES),
    };
    let goal = match seconds {
        Some(seconds) => t!("tower-rule-timed", count = count, time = text::format_clock(seconds)),
        None => t!("tower-rule-untimed", count = count),
    };
    let mut rules = vec![("⏰", goal), ("❤️", t!("tower-rule-lives", count = lives))];
    if seconds.is_some() {
        rules.push(("⏳", t!("tower-rule-freeze")));
        rules.push(("🔄", t!("tower-rule-pause")));
    }
    rules
}
