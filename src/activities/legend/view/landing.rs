//! The first screen, with the hall of fame.

use egui::{Rect, Ui};

use super::{kit, recap};
use crate::activities::legend::rules::Story;
use crate::activities::legend::rules::career::Save;
use crate::base::t;
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, dark};
use crate::ui::{Button, Cut, FittedText, Stage, layout};

pub enum Choice {
    Resume,
    Create,
    /// A career in the hall of fame.
    Recall(usize),
}

pub fn show(ui: &mut Ui, area: Rect, story: Story<'_>, save: &Save, stage: &Stage<'_>) -> Option<Choice> {
    let (terms, narrow) = (&story.0.terms, layout::is_narrow(area));
    kit::page(ui, area, 720.0, "landing", |ui| {
        ui.add_space(((area.height() - 420.0 - 60.0 * save.hall.len() as f32) / 3.0).max(0.0));
        // "Name: subtitle" is set on two lines.
        let (name, subtitle) = stage.title.split_once(": ").unwrap_or((stage.title, ""));
        let place = kit::row(ui, if narrow { 90.0 } else { 120.0 });
        FittedText::new(name, Font::Numbers, 96.0).color(dark::ACCENT.fill).label(ui, place);
        if !subtitle.is_empty() {
            let place = kit::row(ui, 48.0);
            kit::bold(subtitle, theme::DISPLAY).label(ui, place);
        }
        let place = kit::row(ui, 48.0);
        FittedText::new(&terms.tagline(), Font::Text, theme::LARGE).color(dark::MUTED).label(ui, place);
        let mut choice = None;
        if let Some(career) = &save.career {
            let label =
                t!("career-resume", name = &career.who.nick, split = format!("{} {}", terms.split(), career.split));
            choice = kit::go_on(ui, label, stage).then_some(Choice::Resume);
            let place = kit::row(ui, TARGET);
            choice = Button::new(t!("career-another"))
                .tone(dark::PLAIN)
                .at(ui, place)
                .clicked()
                .then_some(Choice::Create)
                .or(choice);
        } else if kit::go_on(ui, terms.start(), stage) {
            choice = Some(Choice::Create);
        }
        choice.or(kit::card(ui, |ui| hall(ui, story, save)).map(Choice::Recall))
    })
}

fn hall(ui: &mut Ui, story: Story<'_>, save: &Save) -> Option<usize> {
    let (terms, mut pressed) = (&story.0.terms, None);
    kit::caption(ui, &terms.hall());
    if save.hall.is_empty() {
        kit::text(ui, &t!("hall-empty"), Font::Text, theme::BODY, dark::MUTED);
    }
    for (index, career) in save.hall.iter().enumerate() {
        let (place, points) = (kit::row(ui, 56.0), t!("points", count = career.score()));
        let (response, mut inner) =
            kit::option(ui, place, &format!("{}. {}, {points}", index + 1, recap::name(career)), false);
        let rank = ["🥇", "🥈", "🥉"].get(index).map_or((index + 1).to_string(), |medal| (*medal).to_owned());
        kit::bold(&rank, theme::LARGE).paint(ui, inner.cut_left(32.0, 4.0));
        kit::badge(ui, inner.cut_right(44.0, SMALL_GAP), "", career.best_rating);
        let [regional, international, _] = career.titles();
        let detail = format!("{points} · 🏆 {} · {}", regional + international, story.role(&career.who.role).name);
        kit::muted(&detail).left().rows(1).paint(ui, inner.cut_bottom(18.0, 0.0));
        kit::bold(&recap::name(career), 18.0).left().rows(1).paint(ui, inner);
        pressed = response.clicked().then_some(index).or(pressed);
    }
    pressed
}
