//! The app's one button.

use egui::{Color32, Id, Rect, Response, Ui, Vec2, vec2};

use super::tile;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Art, Cut, FittedText, Glyph, Tile};

// These three are multiples of the button's height.
const ICON_SIDE: f32 = 0.53;
/// The padding of both ends together.
const PADDING: f32 = 0.66;
/// How much of its padding a button may lose and still count as fitting.
const SPARE_PADDING: f32 = 0.4;

const ICON_LABEL_GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum Icon<'a> {
    Glyph(Glyph),
    Emoji(&'a str),
}

/// A button with a label, an icon or both. It is built up by chaining, and then shown in a layout or in a rectangle.
pub struct Button<'a> {
    label: String,
    /// What a screen reader says, when the label alone is not enough.
    accessible_name: Option<String>,
    id_salt: Option<&'static str>,
    icon: Option<Icon<'a>>,
    shows_label: bool,
    tone: Tone,
    height: f32,
    /// A flat button has no surface until the pointer is over it.
    is_flat: bool,
    /// `None` for a button that is not one of a choice.
    selected: Option<bool>,
    enabled: bool,
    is_tab_stop: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            accessible_name: None,
            id_salt: None,
            icon: None,
            shows_label: true,
            tone: Tone::PAPER,
            height: theme::TOUCH_TARGET,
            is_flat: false,
            selected: None,
            enabled: true,
            is_tab_stop: true,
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

    /// A compact button shows its icon alone, and its label as a tooltip.
    pub fn compact(self, compact: bool) -> Self {
        Self { shows_label: !compact, ..self }
    }

    /// Gives up its icon, and then the size of its label, to fit in `rect`.
    pub fn shrink_to_fit(mut self, ui: &Ui, rect: Rect) -> Self {
        if self.shows_label && !self.fits(ui, rect) {
            self.icon = None;
        }
        if self.fits(ui, rect) { self } else { self.small() }
    }

    /// Sets what a screen reader says in place of the label.
    pub fn accessible_name(self, name: String) -> Self {
        Self { accessible_name: Some(name), ..self }
    }

    /// A button's id comes from its name, so one whose name changes needs a fixed salt to keep the keyboard's focus.
    pub fn id_salt(self, id_salt: &'static str) -> Self {
        Self { id_salt: Some(id_salt), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Marks it as the likeliest thing to press.
    pub fn primary(self) -> Self {
        self.tone(Tone::AMBER)
    }

    /// Gives it the height of the editor's controls.
    pub fn small(self) -> Self {
        Self { height: theme::CONTROL_HEIGHT, ..self }
    }

    /// Makes it small, and with no surface until the pointer is over it.
    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self.small() }
    }

    /// Makes it one of a choice. A selected button is highlighted, and is never flat.
    pub fn selected(self, selected: bool) -> Self {
        let tone = if selected { Tone::SELECTED } else { self.tone };
        Self { selected: Some(selected), is_flat: self.is_flat && !selected, tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// See [`Tile::tab_stop`].
    pub fn tab_stop(self, is_tab_stop: bool) -> Self {
        Self { is_tab_stop, ..self }
    }

    /// The size that it takes when there is room.
    pub fn size(&self, ui: &Ui) -> Vec2 {
        if !self.shows_label {
            return Vec2::splat(self.height);
        }
        let label_width = text::width(ui, &self.label, Font::Bold, self.font_size()).ceil() + 2.0;
        let icon_width = if self.icon.is_some() { self.icon_side() + ICON_LABEL_GAP } else { 0.0 };
        let width = label_width + icon_width + self.height * PADDING;
        vec2(width.max(self.height), self.height)
    }

    /// Shows the button at the next place in the layout.
    pub fn show(self, ui: &mut Ui) -> Response {
        let max_size = vec2(ui.max_rect().width(), f32::MAX);
        let (id, rect) = ui.allocate_space(self.size(ui).min(max_size));
        self.show_with_id(ui, id, rect)
    }

    /// Shows the button at the next place in the layout, and returns whether it was clicked.
    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    /// Shows the button as wide as there is room for.
    pub fn show_wide(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), self.height));
        self.show_with_id(ui, id, rect)
    }

    /// Shows the button filling `rect`, without taking room in the layout.
    pub fn show_at(self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.make_persistent_id(self.id_salt.unwrap_or(self.name()));
        self.show_with_id(ui, id, rect)
    }

    /// Shows the button in room that it cuts from the left end of `bar`.
    pub fn show_at_left(self, ui: &mut Ui, bar: &mut Rect) -> Response {
        let rect = bar.cut_left(self.size(ui).x, self.gap()).at_most(f32::MAX, self.height);
        self.show_at(ui, rect)
    }

    /// Shows the button in room that it cuts from the right end of `bar`.
    pub fn show_at_right(self, ui: &mut Ui, bar: &mut Rect) -> Response {
        let rect = self.cut_room_at_right(ui, bar);
        self.show_at(ui, rect)
    }

    /// The same as [`Self::show_at`], with an id that the caller chooses.
    pub fn show_with_id(self, ui: &mut Ui, id: Id, rect: Rect) -> Response {
        let tone = if self.enabled { self.tone } else { Tone::DISABLED };
        let mut body = Tile::new(id, self.name(), tone).active(self.enabled).tab_stop(self.is_tab_stop);
        if let Some(selected) = self.selected {
            body = body.selected(selected);
        }
        let (response, surface) = if self.is_flat {
            let response = body.interact(ui, rect);
            self.paint_flat_highlight(ui, rect, &response);
            (response, rect)
        } else {
            body.show(ui, rect)
        };

        // A flat button has no surface to turn grey, so its content fades instead.
        let ink = if self.is_flat && !self.enabled { theme::LINE } else { tone.ink };
        self.paint_content(ui, surface, ink);
        if self.shows_label { response } else { response.on_hover_text(self.label) }
    }

    fn paint_flat_highlight(&self, ui: &Ui, rect: Rect, response: &Response) {
        if response.hovered() && self.enabled {
            ui.painter().rect_filled(rect, theme::SMALL_RADIUS, theme::LINE.gamma_multiply(0.45));
        }
        tile::focus_ring(ui, response, theme::SMALL_RADIUS);
    }

    fn paint_content(&self, ui: &mut Ui, surface: Rect, ink: Color32) {
        let content_width = if self.shows_label { self.size(ui).x - self.height * PADDING } else { self.icon_side() };
        let mut content = surface.shrink2(vec2(4.0, 0.0)).at_most(content_width, f32::MAX);
        if let Some(icon) = self.icon {
            let icon_rect = content.cut_left(self.icon_side(), ICON_LABEL_GAP);
            match icon {
                Icon::Glyph(glyph) => glyph.paint(ui.painter(), icon_rect.center(), self.icon_side(), ink),
                // An emoji's drawing has a wide margin, so it gets more room to look as large as a glyph.
                Icon::Emoji(emoji) => Art::Emoji(emoji).paint(ui, icon_rect.expand2(vec2(5.0, 0.0))),
            }
        }
        if self.shows_label {
            FittedText::new(&self.label, Font::Bold, self.font_size()).color(ink).max_rows(1).paint(ui, content);
        }
    }

    /// What a screen reader calls it.
    fn name(&self) -> &str {
        self.accessible_name.as_deref().unwrap_or(&self.label)
    }

    fn fits(&self, ui: &Ui, rect: Rect) -> bool {
        self.size(ui).x - self.height * SPARE_PADDING <= rect.width()
    }

    fn font_size(&self) -> f32 {
        if self.height < theme::TOUCH_TARGET { theme::SMALL } else { 18.0 }
    }

    fn icon_side(&self) -> f32 {
        (self.height * ICON_SIDE).round()
    }

    fn cut_room_at_right(&self, ui: &Ui, bar: &mut Rect) -> Rect {
        bar.cut_right(self.size(ui).x, self.gap()).at_most(f32::MAX, self.height)
    }

    /// The space between it and the next thing in a bar.
    fn gap(&self) -> f32 {
        if self.is_flat { 2.0 } else { theme::SMALL_GAP }
    }
}

/// Buttons at the right end of a bar, each with the action that pressing it asks for.
///
/// They take their room first and are shown later, so that Tab can go along the whole bar from left to right.
pub struct ButtonRow<'a, T> {
    right_to_left: Vec<PlacedButton<'a, T>>,
}

struct PlacedButton<'a, T> {
    button: Button<'a>,
    rect: Rect,
    action: T,
}

impl<'a, T> ButtonRow<'a, T> {
    /// Cuts room from the right end of `bar` for `buttons`, which are given from left to right.
    pub fn new(ui: &Ui, bar: &mut Rect, buttons: impl Into<Vec<(Button<'a>, T)>>) -> Self {
        let mut right_to_left = Vec::new();
        for (button, action) in buttons.into().into_iter().rev() {
            let rect = button.cut_room_at_right(ui, bar);
            right_to_left.push(PlacedButton { button, rect, action });
        }
        Self { right_to_left }
    }

    /// Shows the buttons, and returns the action of the one that was pressed.
    pub fn show(self, ui: &mut Ui) -> Option<T> {
        let mut pressed = None;
        for placed in self.right_to_left.into_iter().rev() {
            if placed.button.show_at(ui, placed.rect).clicked() {
                pressed = Some(placed.action);
            }
        }
        pressed
    }
}
