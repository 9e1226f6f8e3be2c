//! What a career asks or tells at each step: offers, an event, its outcome, the split and its brackets.

use egui::{Rect, Ui};

use super::{kit, recap};
use crate::activities::legend::content::{Course, Event, Twist};
use crate::activities::legend::rules::Story;
use crate::activities::legend::rules::career::{Bracket, Career, Club, Outcome, Step};
use crate::activities::legend::rules::formulas::{self, Stats};
use crate::base::t;
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, dark};
use crate::ui::{Button, Cut, Fit, Stage, glyph, keys};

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

    fn digit(&self, ui: &Ui, count: usize) -> Option<usize> {
        self.stage.live.then(|| keys::digit(ui)).flatten().filter(|digit| *digit < count)
    }

    fn offers(&self, ui: &mut Ui, clubs: &[Club], may_stay: bool) -> Option<usize> {
        let (story, terms) = (self.story, &self.story.0.terms);
        kit::text(ui, &if may_stay { terms.transfer() } else { terms.academy() }, Font::Bold, 24.0, dark::TEXT);
        let mut choice = self.digit(ui, clubs.len() + usize::from(may_stay));
        let side_by_side = ui.available_width() > 190.0 * clubs.len() as f32;
        let cells = kit::cells(
            ui,
            clubs.len(),
            if side_by_side { 150.0 } else { f32::MAX / 2.0 },
            if side_by_side { 210.0 } else { 104.0 },
        );
        for (index, (club, cell)) in clubs.iter().zip(cells).enumerate() {
            let region = story.region(&club.region);
            let seat = if story.benches(self.career, club) { terms.bench() } else { terms.starter() };
            let detail = format!(
                "{} {} · {}\n{seat}\n{}: {}",
                region.flag,
                region.name,
                terms.division(club.is_first),
                terms.salary(),
                terms.money(story.salary(self.career, club))
            );
            let (response, mut inner) =
                kit::option(ui, cell, &format!("{}: {}", club.name, detail.trim().replace('\n', ", ")), false);
            let crest = if side_by_side { inner.cut_top(76.0, 0.0).shrink(4.0) } else { inner.cut_left(60.0, 10.0) };
            kit::crest(ui, crest, story.0, club, self.stage.media);
            let (name, detail) = (kit::bold(&club.name, 18.0), kit::muted(&detail));
            let (name, detail) = if side_by_side { (name, detail) } else { (name.left(), detail.left()) };
            name.paint(ui, inner.cut_top(if side_by_side { 42.0 } else { 24.0 }, 0.0));
            detail.paint(ui, inner);
            choice = response.clicked().then_some(index).or(choice);
        }
        if !may_stay {
            kit::text(
                ui,
                &t!("offers-about", first = terms.first_division(), title = terms.minor_title(), bench = terms.bench()),
                Font::Text,
                theme::SMALL,
                dark::MUTED,
            );
            return choice;
        }
        let place = kit::row(ui, TARGET);
        let stay =
            Button::new(format!("{}: {}", terms.stay(), self.career.club.name)).tone(dark::PLAIN).fitted(ui, place);
        stay.at(ui, place).clicked().then_some(clubs.len()).or(choice)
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
        Fit::new(&(index + 1).to_string(), Font::Numbers, theme::SMALL)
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
        Fit::new(&risk, Font::Bold, theme::SMALL).color(color).paint(ui, pill.shrink2(egui::vec2(4.0, 0.0)));
        kit::bold(&course.text, 18.0).left().paint(ui, head);
        inner.cut_left(if narrow { 0.0 } else { 20.0 }, 0.0);
        Fit::new(&good, Font::Text, theme::SMALL)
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
            named.map(|(name, change)| format!("{name}\u{a0}{}", crate::ui::text::signed(change))).collect();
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

    fn bracket(&self, ui: &mut Ui, bracket: &Bracket) -> bool {
        let (story, terms) = (self.story, &self.story.0.terms);
        let Some(contest) = story.contest(&bracket.contest) else { return kit::go_on(ui, t!("next"), self.stage) };
        kit::text(ui, &format!("{} {}", contest.icon, contest.name), Font::Bold, 24.0, dark::TEXT);
        let side =
            contest.by_selection.then(|| format!("{}: {}.", terms.selection(), story.side(self.career, contest).name));
        kit::text(
            ui,
            &format!("{} {}", contest.flavor, side.unwrap_or_default()),
            Font::Text,
            theme::SMALL,
            dark::MUTED,
        );
        for (round, (name, rival)) in terms.rounds().iter().zip(&bracket.rivals).enumerate() {
            let (row, is_next) = (kit::row(ui, 40.0), round == bracket.results.len() && !bracket.is_over());
            ui.painter().rect_filled(
                row,
                theme::SMALL_RADIUS,
                if is_next { dark::ACTIVE.fill } else { dark::CARD_ALT },
            );
            let verdict = match bracket.results.get(round) {
                Some(true) => (terms.round_won(), dark::SUCCESS),
                Some(false) => (terms.round_lost(), dark::DANGER),
                None if is_next => {
                    (format!("{:.0}\u{a0}%", 100.0 * story.round_chance(self.career, contest, bracket)), dark::TEXT)
                }
                None => (String::new(), dark::MUTED),
            };
            let rival = Some(rival).filter(|rival| !verdict.0.is_empty() && !rival.name.is_empty());
            kit::describe(ui, row, &format!("{name}: {} {}", rival.map_or("", |rival| &rival.name), verdict.0));
            self.round(ui, row, name, rival, verdict, bracket.results.get(round).copied());
        }
        if !bracket.is_over() {
            return kit::go_on(
                ui,
                format!("{}: {}", terms.contest(), terms.rounds()[bracket.results.len().min(3)]),
                self.stage,
            );
        }
        if !bracket.results.contains(&false) {
            kit::text(ui, &format!("{} {}", contest.icon, terms.champion()), Font::Bold, 24.0, dark::GOLD);
        }
        kit::go_on(ui, t!("next"), self.stage)
    }

    fn round(
        &self,
        ui: &mut Ui,
        row: Rect,
        name: &str,
        rival: Option<&Club>,
        (verdict, color): (String, egui::Color32),
        won: Option<bool>,
    ) {
        let mut inner = row.shrink2(egui::vec2(SMALL_GAP, 3.0));
        kit::muted(name).left().paint(ui, inner.cut_left(inner.width() * 0.28, 4.0));
        won.into_iter().for_each(|won| glyph::verdict(ui.painter(), inner.cut_right(20.0, 4.0).center(), 10.0, won));
        if won.is_none() || row.width() > 400.0 {
            Fit::new(&verdict, Font::Bold, theme::BODY)
                .color(color)
                .paint(ui, inner.cut_right(if won.is_some() { 110.0 } else { 48.0 }, 4.0));
        }
        if let Some(rival) = rival {
            kit::crest(ui, inner.cut_left(32.0, 6.0), self.story.0, rival, self.stage.media);
            kit::bold(&rival.name, theme::BODY).left().paint(ui, inner);
        }
    }
}

fn headline(ui: &mut Ui, words: &str, is_good: bool) {
    let mut row = kit::row(ui, 40.0);
    glyph::verdict(ui.painter(), row.cut_left(36.0, SMALL_GAP).center(), 17.0, is_good);
    kit::bold(words, theme::HEADING).left().label(ui, row);
}
