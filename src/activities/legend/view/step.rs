//! What a career asks or tells at each step: an event, its outcome, and how the split went.

use egui::Ui;

use super::{kit, recap};
use crate::activities::legend::content::{Course, Event, Twist};
use crate::activities::legend::rules::Story;
use crate::activities::legend::rules::career::{Career, Outcome, Step};
use crate::activities::legend::rules::formulas::{self, Stats};
use crate::base::t;
use crate::ui::interaction::keys;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, dark};
use crate::ui::{Button, Cut, FittedText, Stage};

pub enum Move {
    Choose(usize),
    Retire,
}

pub struct Panel<'a> {
    pub story: Story<'a>,
    pub career: &'a Career,
    pub stage: &'a Stage<'a>,
}

impl Panel<'_> {
    /// `retiring` is whether retirement has been asked for and waits to be confirmed.
    pub fn show(&self, ui: &mut Ui, retiring: &mut bool) -> Option<Move> {
        let next = |pressed: bool| pressed.then_some(0);
        let choice = match &self.career.step {
            Step::Academy(clubs) => self.offers(ui, clubs, false),
            Step::Offers { clubs, .. } => self.offers(ui, clubs, true),
            Step::Decision(id) => match self.story.event(id) {
                Some(event) => self.decision(ui, event),
                None => next(kit::go_on(ui, t!("next"), self.stage)),
            },
            Step::Outcome(outcome) => next(self.outcome(ui, outcome)),
            Step::Report => return self.report(ui, retiring),
            Step::Bracket(bracket) => next(self.bracket(ui, bracket)),
            Step::Retired => None,
        };
        choice.map(Move::Choose)
    }

    pub fn digit(&self, ui: &Ui, count: usize) -> Option<usize> {
        self.stage.live.then(|| keys::digit(ui)).flatten().filter(|digit| *digit < count)
    }

    fn decision(&self, ui: &mut Ui, event: &Event) -> Option<usize> {
        kit::caption(ui, &event.category);
        kit::text(ui, &event.title, Font::Bold, 24.0, dark::TEXT);
        kit::text(ui, &event.context, Font::Text, theme::BODY, dark::TEXT);
        let courses = Story::courses(event);
        let mut choice = self.digit(ui, courses.len());
        for (index, course) in courses.into_iter().enumerate() {
            choice = self.course(ui, index, course).then_some(index).or(choice);
        }
        choice
    }

    fn course(&self, ui: &mut Ui, index: usize, course: &Course) -> bool {
        let (terms, chance) = (&self.story.0.terms, formulas::failure_chance(course.risk));
        let [gains, losses] =
            [true, false].map(|success| self.changes(formulas::consequences(course.deltas(), success)));
        let twist = match course.twist {
            Twist::None => None,
            Twist::NewRole => Some(t!("twist-role", role = terms.role())),
            Twist::Transfer => Some(terms.transfer()),
        };
        let gains: Vec<_> = gains.into_iter().chain(twist).collect();
        let (risk, narrow) = (t!("risk", percent = chance), ui.available_width() < 420.0);
        let (good, bad) = (format!("▲ {}", gains.join(" · ")), format!("▼ {}", losses.join(" · ")));
        let name =
            format!("{}. {risk}. {}", course.text, t!("at-stake", good = gains.join(", "), bad = losses.join(", ")));
        let place = kit::row(ui, if narrow { 108.0 } else { 80.0 });
        let (response, mut inner) = kit::option(ui, place, &name, false);
        let mut head = inner.cut_top(if narrow { 42.0 } else { 24.0 }, 0.0);
        FittedText::new(&(index + 1).to_string(), Font::Numbers, theme::SMALL)
            .color(dark::MUTED)
            .paint(ui, head.cut_left(12.0, SMALL_GAP));
        let color = if chance < 20 {
            dark::SUCCESS
        } else if chance < 35 {
            dark::GOLD
        } else {
            dark::DANGER
        };
        let pill = head.cut_right(96.0, 4.0).at_most(96.0, 24.0);
        ui.painter().rect(pill, 12.0, dark::BASE, (1.0, color), egui::StrokeKind::Inside);
        FittedText::new(&risk, Font::Bold, theme::SMALL).color(color).paint(ui, pill.shrink2(egui::vec2(4.0, 0.0)));
        kit::bold(&course.text, 18.0).left().paint(ui, head);
        inner.cut_left(if narrow { 0.0 } else { 20.0 }, 0.0);
        FittedText::new(&good, Font::Text, theme::SMALL)
            .color(dark::SUCCESS)
            .left()
            .paint(ui, inner.cut_top(inner.height() / 2.0, 0.0));
        kit::muted(&bad).left().paint(ui, inner);
        response.clicked()
    }

    /// Each stat that changes, with its sign.
    fn changes(&self, changes: Stats) -> Vec<String> {
        let named = self.story.0.terms.stats().into_iter().zip(changes).filter(|(_, change)| change.abs() >= 0.05);
        let all: Vec<_> =
            named.map(|(name, change)| format!("{name}\u{a0}{}", crate::ui::paint::text::signed(change))).collect();
        if all.is_empty() { vec![t!("no-change")] } else { all }
    }

    fn outcome(&self, ui: &mut Ui, outcome: &Outcome) -> bool {
        let color = if outcome.success { dark::SUCCESS } else { dark::DANGER };
        kit::caption(ui, &outcome.title);
        headline(ui, &t!(if outcome.success { "went-well" } else { "went-badly" }), outcome.success);
        kit::text(ui, &outcome.text, Font::Text, 18.0, dark::TEXT);
        kit::text(ui, &self.changes(outcome.changes).join(" · "), Font::Bold, 18.0, color);
        if let Some(role) = &outcome.new_role {
            kit::text(ui, &format!("{}: {role}", self.story.0.terms.role()), Font::Bold, 18.0, dark::GOLD);
        }
        kit::go_on(ui, t!("next"), self.stage)
    }

    fn report(&self, ui: &mut Ui, retiring: &mut bool) -> Option<Move> {
        let (story, career, terms) = (self.story, self.career, &self.story.0.terms);
        let season = career.seasons.last().cloned().unwrap_or_default();
        kit::text(
            ui,
            &t!("split-report", split = format!("{} {}", terms.split(), career.split)),
            Font::Bold,
            24.0,
            dark::TEXT,
        );
        kit::figures(ui, &recap::tally(terms, season.tally));
        let won = season
            .honours
            .iter()
            .map(|honour| recap::honour(terms, honour))
            .map(|(icon, name)| format!("{icon} {name}"));
        let promoted = season.promoted_to.iter().map(|club| format!("🚀 {}: {}", terms.promotion(), club.name));
        let called =
            season.call_up.map(|_| format!("📣 {}: {}", terms.selection(), story.region(&career.who.region).name));
        won.chain(promoted).chain(called).for_each(|line| kit::text(ui, &line, Font::Bold, 18.0, dark::GOLD));
        for contest in story.0.contests_at(career.split).filter(|contest| !story.attends(career, contest)) {
            let needed = if career.club.is_first { terms.selection() } else { terms.first_division() };
            kit::text(
                ui,
                &t!("contest-missed", name = &contest.name, needed = needed),
                Font::Text,
                theme::SMALL,
                dark::MUTED,
            );
        }
        if *retiring {
            kit::text(ui, &t!("retire-detail"), Font::Bold, theme::BODY, dark::GOLD);
        }
        if !story.may_retire(career) {
            return kit::go_on(ui, t!("next"), self.stage).then_some(Move::Choose(0));
        }
        // Retiring takes two presses in different places, so a double click cannot do it.
        let mut row = kit::row(ui, TARGET);
        let left = row.cut_left(row.width() * 0.4, SMALL_GAP);
        let (aside, main, tone) = if *retiring {
            (t!("cancel"), terms.retire(), theme::Tone::RED)
        } else {
            (terms.retire(), t!("next"), dark::ACCENT)
        };
        let was_retiring = *retiring;
        *retiring ^= Button::new(aside).tone(dark::PLAIN).fitted(ui, left).at(ui, left).clicked();
        let pressed = Button::new(main).tone(tone).at(ui, row).clicked() || !was_retiring && self.stage.go_on(ui);
        pressed.then_some(if was_retiring { Move::Retire } else { Move::Choose(0) })
    }
}

fn headline(ui: &mut Ui, words: &str, is_good: bool) {
    let mut row = kit::row(ui, 40.0);
    glyph::verdict(ui.painter(), row.cut_left(36.0, SMALL_GAP).center(), 17.0, is_good);
    kit::bold(words, theme::HEADING).left().label(ui, row);
}
