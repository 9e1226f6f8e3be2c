//! Making the character: nick, number, hand, region and role.

use egui::{Rect, Ui};

use super::kit;
use crate::activities::legend::content::{Legend, filled};
use crate::activities::legend::rules::career::Identity;
use crate::base::{t, text};
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, dark};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Stage};

const NICK: usize = 20;

pub struct Creation {
    who: Identity,
    number: String,
}

impl Creation {
    pub fn new(legend: &Legend, name: &str) -> Self {
        let region = filled(&legend.regions).next().map(|region| region.id.clone()).unwrap_or_default();
        let role = filled(&legend.roles).next().map(|role| role.id.clone()).unwrap_or_default();
        Self {
            who: Identity { nick: name.chars().take(NICK).collect(), region, role, ..Identity::default() },
            number: "7".into(),
        }
    }

    pub fn identity(&self, legend: &Legend) -> Identity {
        let nick = Some(text::excerpt(&self.who.nick, NICK)).filter(|nick| !nick.is_empty());
        Identity {
            nick: nick.unwrap_or_else(|| legend.terms.nick()),
            number: self.number.parse().unwrap_or(0),
            ..self.who.clone()
        }
    }

    /// `replaces` says that a career under way will be lost. Returns whether the character is done.
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, legend: &Legend, replaces: bool, stage: &Stage<'_>) -> bool {
        let terms = &legend.terms;
        kit::bold(&terms.creation(), theme::HEADING).label(ui, stage.heading);
        area = area.at_most(1000.0, f32::MAX);
        let mut foot = area.cut_bottom(if replaces { TARGET + 28.0 } else { TARGET }, SMALL_GAP);
        kit::page(ui, area, f32::MAX, "creation", |ui| {
            kit::card(ui, |ui| self.person(ui, legend));
            kit::card(ui, |ui| {
                kit::caption(ui, &terms.region());
                let regions: Vec<_> = filled(&legend.regions).take(12).collect();
                for (region, cell) in regions.iter().zip(kit::cells(ui, regions.len(), 280.0, 76.0)) {
                    let name = [&*region.name, &region.country]
                        .into_iter()
                        .filter(|part| !part.is_empty())
                        .collect::<Vec<_>>()
                        .join(" · ");
                    let detail = format!("{} {} · {}", terms.rating(), region.threshold, region.flavor);
                    if entry(
                        ui,
                        cell,
                        [&region.flag, &name, detail.trim_end_matches([' ', '·'])],
                        self.who.region == region.id,
                    ) {
                        self.who.region = region.id.clone();
                    }
                }
            });
            kit::card(ui, |ui| {
                kit::caption(ui, &terms.role());
                let roles: Vec<_> = filled(&legend.roles).take(12).collect();
                for (role, cell) in roles.iter().zip(kit::cells(ui, roles.len(), 280.0, 68.0)) {
                    if entry(ui, cell, [&role.icon, &role.name, &role.flavor], self.who.role == role.id) {
                        self.who.role = role.id.clone();
                    }
                }
            });
        });
        if replaces {
            FittedText::new(&t!("career-replaces"), Font::Bold, theme::SMALL)
                .color(dark::GOLD)
                .label(ui, foot.cut_top(28.0, 0.0));
        }
        let is_named = !self.who.nick.trim().is_empty();
        let label = if is_named { t!("next") } else { t!("career-needs", field = terms.nick()) };
        let pressed = Button::new(label)
            .tone(if is_named { dark::ACCENT } else { dark::PLAIN })
            .at(ui, foot.at_most(420.0, TARGET))
            .clicked();
        if pressed && !is_named {
            ui.memory_mut(|memory| memory.request_focus(egui::Id::unique("nick")));
        }
        (pressed || stage.go_on(ui)) && is_named
    }

    fn person(&mut self, ui: &mut Ui, legend: &Legend) {
        let terms = &legend.terms;
        let visuals = ui.visuals_mut();
        (visuals.text_edit_bg_color, visuals.override_text_color) = (Some(dark::BASE), Some(dark::TEXT));
        (visuals.text_cursor.stroke.color, visuals.selection.bg_fill) = (dark::TEXT, dark::ROLE.fill);
        (visuals.selection.stroke.color, visuals.widgets.inactive.bg_stroke.color) = (dark::TEXT, dark::PLAIN.edge);
        let names = [terms.nick(), terms.number(), terms.hand()];
        for (index, (name, mut cell)) in names.iter().zip(kit::cells(ui, 3, 200.0, TARGET + 22.0)).enumerate() {
            FittedText::new(&name.to_uppercase(), Font::Bold, theme::SMALL)
                .color(dark::MUTED)
                .left()
                .rows(1)
                .paint(ui, cell.cut_top(22.0, 0.0));
            let (text, id, limit) = match index {
                0 => (&mut self.who.nick, "nick", NICK),
                1 => (&mut self.number, "number", 3),
                _ => {
                    for (is_second, hand) in [(false, terms.first_hand()), (true, terms.second_hand())] {
                        let place =
                            if is_second { cell } else { cell.cut_left((cell.width() - SMALL_GAP) / 2.0, SMALL_GAP) };
                        let (response, inner) = kit::option(ui, place, &hand, self.who.second_hand == is_second);
                        kit::bold(&hand, theme::BODY).paint(ui, inner);
                        self.who.second_hand = if response.clicked() { is_second } else { self.who.second_hand };
                    }
                    continue;
                }
            };
            let response =
                ui.place(cell, input::large(text, egui::Id::unique(id), "").char_limit(limit)).accessible_name(name);
            // Enter leaves the box without starting the career, whose region may not be chosen yet.
            input::entered(ui, &response);
        }
        self.number.retain(|c| c.is_ascii_digit());
    }
}

fn entry(ui: &mut Ui, cell: Rect, [icon, name, detail]: [&str; 3], chosen: bool) -> bool {
    let (response, mut inner) = kit::option(ui, cell, name, chosen);
    if !icon.is_empty() {
        // The drawings have black outlines, which a dark card would swallow.
        let disc = inner.cut_left(44.0, 10.0);
        ui.painter().circle_filled(disc.center(), 22.0, dark::TEXT);
        FittedText::new(icon, Font::Bold, theme::HEADING).paint(ui, disc);
    }
    kit::bold(name, 18.0).left().paint(ui, if detail.is_empty() { inner } else { inner.cut_top(22.0, 0.0) });
    kit::muted(detail).left().paint(ui, inner);
    response.clicked()
}
