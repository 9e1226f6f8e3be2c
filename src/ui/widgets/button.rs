//! The app's one button.

use egui::{Id, Rect, Response, Ui, Vec2, vec2};

use super::tile;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Art, Cut, FittedText, Glyph, Tile};

#[derive(Clone, Copy)]
enum Icon<'a> {
    Glyph(Glyph),
    Emoji(&'a str),
}

pub struct Button<'a> {
    label: String,
    /// What a screen reader says, when the label alone is not enough.
    name: Option<String>,
    key: Option<&'static str>,
    icon: Option<Icon<'a>>,
    shows_label: bool,
    tone: Tone,
    height: f32,
    /// No surface until the pointer is over it.
    quiet: bool,
    selected: Option<bool>,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            key: None,
            icon: None,
            shows_label: true,
            tone: Tone::PAPER,
            height: theme::TARGET,
            quiet: false,
            selected: None,
            enabled: true,
        }
    }

    /// A square button, whose label is a tooltip.
    pub fn icon(glyph: Glyph, label: impl Into<String>) -> Self {
        Self::new(label).glyph(glyph).compact(true)
    }

    pub fn glyph(self, glyph: Glyph) -> Self {
        Self { icon: Some(Icon::Glyph(glyph)), ..self }
    }

    pub fn emoji(self, emoji: &'a str) -> Self {
        Self { icon: Some(Icon::Emoji(emoji)), ..self }
    }

    /// Whether to show the icon alone.
    pub fn compact(self, compact: bool) -> Self {
        Self { shows_label: !compact, ..self }
    }

    /// Gives up its icon, and then the size of its label, to fit in `rect`.
    pub fn fitted(self, ui: &Ui, rect: Rect) -> Self {
        let fits = |button: &Self| button.size(ui).x - button.height * 0.4 <= rect.width();
        let plain = if fits(&self) || !self.shows_label { self } else { Self { icon: None, ..self } };
        if fits(&plain) { plain } else { plain.small() }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// A button is known by its name, so one whose name changes needs a key to keep the keyboard's focus.
    pub fn keyed(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn primary(self) -> Self {
        self.tone(Tone::AMBER)
    }

    /// The size of the editor's controls.
    pub fn small(self) -> Self {
        Self { height: theme::CONTROL, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { quiet: true, ..self.small() }
    }

    pub fn selected(self, selected: bool) -> Self {
        let tone = if selected { Tone::CHOSEN } else { self.tone };
        Self { selected: Some(selected), quiet: self.quiet && !selected, tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn size(&self, ui: &Ui) -> Vec2 {
        if !self.shows_label {
            return Vec2::splat(self.height);
        }
        let label = text::width(ui, &self.label, Font::Bold, self.font_size()).ceil() + 2.0;
        let icon = self.icon.map_or(0.0, |_| self.icon_side() + 6.0);
        vec2((label + icon + self.height * 0.66).max(self.height), self.height)
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(self.size(ui).min(vec2(ui.max_rect().width(), f32::MAX)));
        self.place(ui, id, rect)
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    /// Shows the button as wide as there is room for.
    pub fn wide(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), self.height));
        self.place(ui, id, rect)
    }

    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.make_persistent_id(self.key.or(self.name.as_deref()).unwrap_or(&self.label));
        self.place(ui, id, rect)
    }

    /// Takes its room from the left end of `bar`.
    pub fn left_of(self, ui: &mut Ui, bar: &mut Rect) -> Response {
        let rect = bar.cut_left(self.size(ui).x, self.gap()).at_most(f32::MAX, self.height);
        self.at(ui, rect)
    }

    pub fn right_of(self, ui: &mut Ui, bar: &mut Rect) -> Response {
        let rect = self.room_at_right(ui, bar);
        self.at(ui, rect)
    }

    pub fn place(self, ui: &mut Ui, id: Id, rect: Rect) -> Response {
        let tone = if self.enabled { self.tone } else { Tone::SPENT };
        let mut body = Tile::new(id, self.name.as_ref().unwrap_or(&self.label), tone).active(self.enabled);
        if let Some(selected) = self.selected {
            body = body.selected(selected);
        }
        let (response, top) = if self.quiet { (body.interact(ui, rect), rect) } else { body.show(ui, rect) };
        if self.quiet {
            if response.hovered() && self.enabled {
                ui.painter().rect_filled(rect, theme::SMALL_RADIUS, theme::LINE.gamma_multiply(0.45));
            }
            tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
        }
        let ink = if self.quiet && !self.enabled { theme::LINE } else { tone.ink };
        let needed = if self.shows_label { self.size(ui).x - self.height * 0.66 } else { self.icon_side() };
        let mut content = top.shrink2(vec2(4.0, 0.0)).at_most(needed, f32::MAX);
        if let Some(icon) = self.icon {
            let place = content.cut_left(self.icon_side(), 6.0);
            match icon {
                Icon::Glyph(glyph) => glyph.paint(ui.painter(), place.center(), self.icon_side(), ink),
                Icon::Emoji(emoji) => Art::Emoji(emoji).paint(ui, place.expand2(vec2(5.0, 0.0))),
            }
        }
        if self.shows_label {
            FittedText::new(&self.label, Font::Bold, self.font_size()).color(ink).rows(1).paint(ui, content);
            response
        } else {
            response.on_hover_text(self.label)
        }
    }

    fn font_size(&self) -> f32 {
        if self.height < theme::TARGET { theme::SMALL } else { 18.0 }
    }

    fn icon_side(&self) -> f32 {
        (self.height * 0.53).round()
    }

    fn room_at_right(&self, ui: &Ui, bar: &mut Rect) -> Rect {
        bar.cut_right(self.size(ui).x, self.gap()).at_most(f32::MAX, self.height)
    }

    fn gap(&self) -> f32 {
        if self.quiet { 2.0 } else { theme::SMALL_GAP }
    }
}

/// Buttons at the right end of a bar, each with what pressing it means. They take their room before they are shown,
/// so that Tab can go along the whole bar from left to right.
pub struct ButtonRow<'a, T>(Vec<(Rect, Button<'a>, T)>);

impl<'a, T> ButtonRow<'a, T> {
    /// `buttons` go from left to right.
    pub fn new(ui: &Ui, bar: &mut Rect, buttons: impl Into<Vec<(Button<'a>, T)>>) -> Self {
        let placed = |(button, meaning): (Button<'a>, T)| (button.room_at_right(ui, bar), button, meaning);
        Self(buttons.into().into_iter().rev().map(placed).collect())
    }

    pub fn show(self, ui: &mut Ui) -> Option<T> {
        let mut pressed = None;
        for (rect, button, meaning) in self.0.into_iter().rev() {
            if button.at(ui, rect).clicked() {
                pressed = Some(meaning);
            }
        }
        pressed
    }
}
