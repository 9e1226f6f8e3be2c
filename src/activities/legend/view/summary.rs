//! The end of a career: who they were, their selection, their honours and their teams.

use egui::{Rect, Ui};

use super::{kit, player, recap};
use crate::activities::legend::rules::career::Career;
use crate::activities::legend::rules::{Story, market};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, dark};
use crate::ui::{Button, Cut, Glyph, Stage};

pub enum Choice {
    Save,
    Again,
}

pub fn show(ui: &mut Ui, mut area: Rect, story: Story<'_>, career: &Career, stage: &Stage<'_>) -> Option<Choice> {
    kit::bold(&t!("career-summary"), theme::HEADING).label(ui, stage.heading);
    let mut foot = area.cut_bottom(TARGET, SMALL_GAP).at_most(620.0, TARGET);
    kit::page(ui, area, 1240.0, "summary", |ui| {
        let panels: [&dyn Fn(&mut Ui); 3] =
            [&|ui| identity(ui, story, career), &|ui| selection(ui, story, career), &|ui| honours(ui, story, career)];
        if ui.available_width() >= 768.0 {
            ui.columns(2, |columns| {
                let places = [0, 1, 1].into_iter().zip(panels);
                places.for_each(|(column, panel)| columns[column].vertical(|ui| kit::card(ui, panel)).inner);
            });
        } else {
            panels.into_iter().for_each(|panel| kit::card(ui, panel));
        }
        kit::card(ui, |ui| teams(ui, story, career, stage));
    });
    let left = foot.cut_left((foot.width() - SMALL_GAP) / 2.0, SMALL_GAP);
    let save = Button::new(t!("save-picture")).glyph(Glyph::Picture).tone(dark::ROLE).fitted(ui, left).at(ui, left);
    let again = Button::new(story.0.terms.again()).glyph(Glyph::Undo).tone(dark::ACCENT).fitted(ui, foot).at(ui, foot);
    save.clicked().then_some(Choice::Save).or(again.clicked().then_some(Choice::Again))
}

fn identity(ui: &mut Ui, story: Story<'_>, career: &Career) {
    let (terms, mut head) = (&story.0.terms, kit::row(ui, 92.0));
    let place = head.cut_left(92.0, kit::GAP);
    describe::text_in_place(ui, place, &format!("{}: {}", terms.rating(), career.rating()));
    kit::badge(ui, place, &terms.rating(), career.rating());
    kit::bold(&recap::name(career), 34.0).left().label(ui, head.cut_top(38.0, 0.0));
    kit::bold(&recap::score(career), theme::BODY).left().label(ui, head.cut_bottom(24.0, 0.0));
    kit::muted(&recap::background(story, career)).left().label(ui, head);
    kit::figures(ui, &recap::peaks(terms, career));
    kit::figures(ui, &recap::tally(terms, career.tally()));
    player::stats(ui, story, career);
}

fn selection(ui: &mut Ui, story: Story<'_>, career: &Career) {
    let (terms, side) = (&story.0.terms, market::selection(&story.region(&career.who.region)));
    kit::caption(ui, &terms.selection());
    kit::text(ui, &format!("{} {}", side.initials, side.name), Font::Bold, theme::LARGE, dark::TEXT);
    kit::figures(ui, &recap::selection(terms, career));
}

fn honours(ui: &mut Ui, story: Story<'_>, career: &Career) {
    let lines = recap::honours(&story.0.terms, career);
    kit::caption(ui, &story.0.terms.honours());
    if lines.is_empty() {
        return kit::text(ui, &t!("no-honours"), Font::Text, theme::BODY, dark::MUTED);
    }
    for (line, cell) in lines.iter().zip(kit::cells(ui, lines.len(), 220.0, 28.0)) {
        kit::bold(line, theme::BODY).color(dark::GOLD).left().label(ui, cell);
    }
}

fn teams(ui: &mut Ui, story: Story<'_>, career: &Career, stage: &Stage<'_>) {
    let spells = recap::spells(&story.0.terms, career);
    kit::caption(ui, &story.0.terms.teams());
    for ((club, splits), cell) in spells.iter().zip(kit::cells(ui, spells.len(), 240.0, 64.0)) {
        ui.painter().rect_filled(cell, theme::SMALL_RADIUS, dark::CARD_ALT);
        let mut inner = cell.shrink(SMALL_GAP);
        kit::crest(ui, inner.cut_left(48.0, 10.0), story.0, club, stage.media);
        kit::muted(&format!("{splits} · {}", story.region(&club.region).name))
            .left()
            .label(ui, inner.cut_bottom(20.0, 0.0));
        kit::bold(&club.name, 18.0).left().label(ui, inner);
    }
}
