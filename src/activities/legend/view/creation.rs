//! The form for making the character: nick, number, hand, region and role.

use egui::{Id, Rect, Response, Ui};

use super::widgets;
use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::career::Character;
use crate::activities::legend::terms::Terms;
use crate::base::{t, text};
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Stage};

const MAX_NICK_CHARS: usize = 20;
const MAX_NUMBER_DIGITS: usize = 3;
const DEFAULT_NUMBER: &str = "7";
/// The id of the box for the nick.
const NICK_BOX: &str = "nick";
const FIELD_LABEL_HEIGHT: f32 = 22.0;
/// The height of the form without its four rows of regions and roles.
const HEIGHT_WITHOUT_TILES: f32 = 250.0;
const WARNING_HEIGHT: f32 = 28.0;

pub struct CharacterForm {
    /// What has been chosen so far, apart from the number.
    draft: Character,
    typed_number: String,
}

pub enum FormState {
    Editing,
    Submitted,
}

impl CharacterForm {
    pub fn new(legend: &Legend, suggested_nick: &str) -> Self {
        let draft = Character {
            nick: suggested_nick.chars().take(MAX_NICK_CHARS).collect(),
            home_region: legend.usual_start().map(|region| region.id.clone()).unwrap_or_default(),
            role: legend.offered_roles().next().map(|role| role.id.clone()).unwrap_or_default(),
            ..Character::default()
        };
        Self { draft, typed_number: DEFAULT_NUMBER.into() }
    }

    /// The character as filled in. Without a nick, as in the editor's preview, it goes by the name of that field.
    pub fn character(&self, legend: &Legend) -> Character {
        let typed_nick = text::excerpt(&self.draft.nick, MAX_NICK_CHARS);
        let nick = if typed_nick.is_empty() { legend.terms.nick() } else { typed_nick };
        Character { nick, number: self.typed_number.parse().unwrap_or(0), ..self.draft.clone() }
    }

    /// With `replaces_career`, the form warns that a career under way will be lost.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        legend: &Legend,
        replaces_career: bool,
        stage: &Stage<'_>,
    ) -> FormState {
        widgets::bold(&legend.terms.creation(), theme::HEADING).label(ui, stage.heading_rect);
        let mut area = area.at_most(1300.0, f32::MAX);
        let footer_height = if replaces_career { TOUCH_TARGET + WARNING_HEIGHT } else { TOUCH_TARGET };
        let mut footer = area.cut_bottom(footer_height, SMALL_GAP);
        let tile_height = ((area.height() - HEIGHT_WITHOUT_TILES) / 4.0).clamp(76.0, 96.0);
        widgets::scrolling_page(ui, area, f32::MAX, "creation", |ui| {
            widgets::card(ui, |ui| self.show_personal_fields(ui, &legend.terms));
            widgets::card(ui, |ui| self.show_regions(ui, legend, tile_height));
            widgets::card(ui, |ui| self.show_roles(ui, legend, tile_height));
        });
        if replaces_career {
            let warning_rect = footer.cut_top(WARNING_HEIGHT, 0.0);
            FittedText::new(&t!("career-replaces"), Font::Bold, theme::SMALL).color(dark::GOLD).label(ui, warning_rect);
        }
        self.show_submit_button(ui, footer.at_most(420.0, TOUCH_TARGET), &legend.terms, stage)
    }

    /// Until there is a nick, the button asks for one and leads to its box.
    fn show_submit_button(&self, ui: &mut Ui, rect: Rect, terms: &Terms, stage: &Stage<'_>) -> FormState {
        let has_nick = !self.draft.nick.trim().is_empty();
        let button = if has_nick {
            Button::new(t!("next")).tone(dark::ACCENT)
        } else {
            Button::new(t!("career-needs", field = terms.nick())).tone(dark::PLAIN)
        };
        let clicked = button.show_at(ui, rect).clicked();
        if clicked && !has_nick {
            ui.memory_mut(|memory| memory.request_focus(Id::unique(NICK_BOX)));
        }
        let wants_to_submit = clicked || stage.pressed_continue(ui);
        if wants_to_submit && has_nick { FormState::Submitted } else { FormState::Editing }
    }

    fn show_personal_fields(&mut self, ui: &mut Ui, terms: &Terms) {
        use_dark_text_boxes(ui);
        let cells = widgets::allocate_grid(ui, 3, 200.0, TOUCH_TARGET + FIELD_LABEL_HEIGHT);
        show_text_field(ui, cells[0], &terms.nick(), NICK_BOX, &mut self.draft.nick, MAX_NICK_CHARS);
        show_text_field(ui, cells[1], &terms.number(), "number", &mut self.typed_number, MAX_NUMBER_DIGITS);
        self.typed_number.retain(|character| character.is_ascii_digit());
        self.show_hands(ui, cells[2], terms);
    }

    fn show_hands(&mut self, ui: &mut Ui, mut cell: Rect, terms: &Terms) {
        paint_field_label(ui, &mut cell, &terms.hand());
        let left_half = cell.cut_left((cell.width() - SMALL_GAP) / 2.0, SMALL_GAP);
        if show_hand(ui, left_half, &terms.first_hand(), !self.draft.uses_second_hand).clicked() {
            self.draft.uses_second_hand = false;
        }
        if show_hand(ui, cell, &terms.second_hand(), self.draft.uses_second_hand).clicked() {
            self.draft.uses_second_hand = true;
        }
    }

    fn show_regions(&mut self, ui: &mut Ui, legend: &Legend, tile_height: f32) {
        widgets::caption(ui, &legend.terms.region());
        let cells = widgets::allocate_grid(ui, legend.offered_regions().count(), 300.0, tile_height);
        for (region, cell) in legend.offered_regions().zip(cells) {
            let name = if region.country.is_empty() {
                region.name.clone()
            } else {
                format!("{} · {}", region.name, region.country)
            };
            let detail = format!("{} {} · {}", legend.terms.rating(), region.threshold, region.description);
            let option = FormOption {
                icon: &region.flag,
                name: &name,
                detail: detail.trim_end_matches([' ', '·']),
                is_selected: self.draft.home_region == region.id,
            };
            if option.show(ui, cell).clicked() {
                self.draft.home_region = region.id.clone();
            }
        }
    }

    fn show_roles(&mut self, ui: &mut Ui, legend: &Legend, tile_height: f32) {
        widgets::caption(ui, &legend.terms.role());
        let cells = widgets::allocate_grid(ui, legend.offered_roles().count(), 300.0, tile_height);
        for (role, cell) in legend.offered_roles().zip(cells) {
            let is_selected = self.draft.role == role.id;
            let option = FormOption { icon: &role.icon, name: &role.name, detail: &role.description, is_selected };
            if option.show(ui, cell).clicked() {
                self.draft.role = role.id.clone();
            }
        }
    }
}

fn use_dark_text_boxes(ui: &mut Ui) {
    let visuals = ui.visuals_mut();
    visuals.text_edit_bg_color = Some(dark::BASE);
    visuals.override_text_color = Some(dark::TEXT);
    visuals.text_cursor.stroke.color = dark::TEXT;
    visuals.selection.bg_fill = dark::ROLE.fill;
    visuals.selection.stroke.color = dark::TEXT;
    visuals.widgets.inactive.bg_stroke.color = dark::PLAIN.edge;
}

/// Takes a line from the top of `cell` for the label.
fn paint_field_label(ui: &mut Ui, cell: &mut Rect, label: &str) {
    let line = cell.cut_top(FIELD_LABEL_HEIGHT, 0.0);
    FittedText::new(&label.to_uppercase(), Font::Bold, theme::SMALL)
        .color(dark::MUTED)
        .align_left()
        .max_rows(1)
        .paint(ui, line);
}

fn show_text_field(ui: &mut Ui, mut cell: Rect, label: &str, id: &str, text: &mut String, max_chars: usize) {
    paint_field_label(ui, &mut cell, label);
    let edit = input::large_single_line(text, Id::unique(id), "").char_limit(max_chars);
    let response = ui.place(cell, edit).accessible_name(label);
    // This takes Enter, so that it leaves the box without starting a career whose region may not be chosen yet.
    input::submitted(ui, &response);
}

fn show_hand(ui: &mut Ui, rect: Rect, name: &str, is_selected: bool) -> Response {
    let (response, inner) = widgets::selectable_tile(ui, rect, name, is_selected);
    widgets::bold(name, theme::BODY).paint(ui, inner);
    response
}

/// A region or a role to choose.
struct FormOption<'a> {
    icon: &'a str,
    name: &'a str,
    detail: &'a str,
    is_selected: bool,
}

impl FormOption<'_> {
    fn show(&self, ui: &mut Ui, cell: Rect) -> Response {
        let (response, mut inner) = widgets::selectable_tile(ui, cell, self.name, self.is_selected);
        if !self.icon.is_empty() {
            // The drawings have black outlines, which would be lost on a dark card.
            let disc = inner.cut_left(44.0, 10.0);
            ui.painter().circle_filled(disc.center(), 22.0, dark::TEXT);
            FittedText::new(self.icon, Font::Bold, theme::HEADING).paint(ui, disc);
        }
        let name_rect = if self.detail.is_empty() { inner } else { inner.cut_top(inner.height() * 0.38, 0.0) };
        widgets::bold(self.name, 18.0).align_left().paint(ui, name_rect);
        widgets::muted(self.detail).align_left().max_rows(2).paint(ui, inner);
        response
    }
}
