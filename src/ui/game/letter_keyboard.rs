//! The keyboard on the screen, for touch screens and for keyboards that lack Ñ or the accents.

use egui::{Event, Id, Rect, Sense, Ui, vec2};

use crate::base::{letters, t};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Button, FittedText, Glyph, Stage, Tile, layout};

const KEY_GAP: f32 = 3.0;
const KEY_HEIGHT: f32 = 44.0;
const MIN_KEY_WIDTH: f32 = 32.0;
const MAX_KEY_WIDTH: f32 = 60.0;
const MAX_COLUMNS: usize = 20;
/// An activity in another script has more characters than there is room for, and needs a real keyboard.
const MAX_EXTRA_KEYS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPress {
    Character(char),
    Erase,
}

impl KeyPress {
    /// Changes the end of `typed`.
    pub fn apply(self, typed: &mut String) {
        match self {
            Self::Character(character) => typed.push(character),
            Self::Erase => {
                typed.pop();
            }
        }
    }
}

#[derive(Clone, Copy)]
enum KeyboardKey {
    Press(KeyPress),
    Shift,
}

/// Keys in alphabetical order, which a child finds sooner than those of a typewriter.
pub struct LetterKeyboard {
    keys: Vec<KeyboardKey>,
    is_shifted: bool,
}

impl LetterKeyboard {
    /// The capitals of `language`, and any others that are `needed`.
    pub fn of_capitals(language: &str, needed: impl Iterator<Item = char>) -> Self {
        Self::of(letters::frequencies(language).iter().map(|(letter, _)| *letter).collect(), needed)
    }

    /// All that it takes to write `answers`. Whole sets of keys come at once, so that none gives an answer away.
    pub fn of_text<'a>(language: &str, answers: impl Iterator<Item = &'a String>) -> Self {
        let mut characters: Vec<char> =
            letters::frequencies(language).iter().flat_map(|(letter, _)| letter.to_lowercase()).collect();
        characters.extend(if letters::is_english(language) { "'" } else { "áéíóúü" }.chars());
        let needed: String = answers.map(|answer| crate::formula::plain_text(answer).to_lowercase()).collect();
        if needed.contains(|character: char| character.is_ascii_digit()) {
            characters.extend('0'..='9');
        }
        let mut keyboard = Self::of(characters, needed.chars().filter(|character| !character.is_whitespace()));
        keyboard.keys.extend([KeyboardKey::Shift, KeyboardKey::Press(KeyPress::Character(' '))]);
        keyboard.with_erase()
    }

    fn of(mut characters: Vec<char>, needed: impl Iterator<Item = char>) -> Self {
        let mut extra: Vec<char> = needed.filter(|character| !characters.contains(character)).collect();
        extra.sort_unstable();
        extra.dedup();
        characters.extend(extra.into_iter().take(MAX_EXTRA_KEYS));
        let keys = characters.into_iter().map(KeyPress::Character).map(KeyboardKey::Press).collect();
        Self { keys, is_shifted: false }
    }

    pub fn with_erase(mut self) -> Self {
        self.keys.push(KeyboardKey::Press(KeyPress::Erase));
        self
    }

    fn row_count(&self, width: f32) -> usize {
        let most_columns = (((width + KEY_GAP) / (MIN_KEY_WIDTH + KEY_GAP)) as usize).clamp(1, MAX_COLUMNS);
        self.keys.len().div_ceil(most_columns)
    }

    pub fn height(&self, width: f32) -> f32 {
        self.row_count(width) as f32 * (KEY_HEIGHT + KEY_GAP) - KEY_GAP
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect) -> Option<KeyPress> {
        self.show_with_used_keys(ui, rect, |_| None)
    }

    /// A key for which `used_tone` gives a colour is painted in it, and cannot be pressed.
    pub fn show_with_used_keys(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        used_tone: impl Fn(char) -> Option<Tone>,
    ) -> Option<KeyPress> {
        let rows = self.row_count(rect.width());
        let columns = self.keys.len().div_ceil(rows);
        let room = (rect.size() + vec2(KEY_GAP, KEY_GAP)) / vec2(columns as f32, rows as f32);
        let step = vec2(room.x.min(MAX_KEY_WIDTH), room.y);
        let mut pressed = None;
        for (index, key) in self.keys.iter().enumerate() {
            let center = rect.center() + layout::cell_offset(index, self.keys.len(), columns) * step;
            let key_rect = Rect::from_center_size(center, step - vec2(KEY_GAP, KEY_GAP));
            let key = self.as_shifted(*key);
            let used = if let KeyboardKey::Press(KeyPress::Character(letter)) = key { used_tone(letter) } else { None };
            if self.show_key(ui, key_rect, key, used) {
                pressed = Some(key);
            }
        }
        let key = pressed?;
        self.is_shifted = matches!(key, KeyboardKey::Shift) && !self.is_shifted;
        if let KeyboardKey::Press(press) = key { Some(press) } else { None }
    }

    fn as_shifted(&self, key: KeyboardKey) -> KeyboardKey {
        match key {
            KeyboardKey::Press(KeyPress::Character(letter)) if self.is_shifted => {
                KeyboardKey::Press(KeyPress::Character(letter.to_uppercase().next().unwrap_or(letter)))
            }
            _ => key,
        }
    }

    fn show_key(&self, ui: &mut Ui, rect: Rect, key: KeyboardKey, used: Option<Tone>) -> bool {
        let (name, glyph, tone) = match key {
            KeyboardKey::Shift if self.is_shifted => (t!("key-shift"), Some(Glyph::Up), Tone::AMBER),
            KeyboardKey::Shift => (t!("key-shift"), Some(Glyph::Up), Tone::pastel(0)),
            KeyboardKey::Press(KeyPress::Erase) => (t!("key-erase"), Some(Glyph::Back), Tone::pastel(0)),
            KeyboardKey::Press(KeyPress::Character(' ')) => (t!("key-space"), Some(Glyph::Space), Tone::pastel(0)),
            KeyboardKey::Press(KeyPress::Character(letter)) => (letter.to_string(), None, used.unwrap_or(Tone::PAPER)),
        };
        // Tab passes the keys by, since whoever has a Tab key can type.
        let spoken_name = t!("key-named", key = &name);
        let tile = Tile::new(ui.make_persistent_id(&spoken_name), &spoken_name, tone).sense(Sense::CLICK);
        let (response, surface) = tile.active(used.is_none()).show(ui, rect);
        match glyph {
            Some(glyph) => glyph.paint(ui.painter(), surface.center(), 22.0, tone.ink),
            None => FittedText::new(&name, Font::Bold, theme::LARGE).color(tone.ink).max_rows(1).paint(ui, surface),
        }
        response.clicked()
    }
}

/// The student's choice, in a type of its own because egui's memory is keyed by type.
#[derive(Clone, Copy)]
struct KeyboardChoice {
    is_open: bool,
}

/// Whether games show the keyboard. Until the student says, they do on a touch screen and in a phone's window.
pub fn is_open(ui: &Ui, stage: &Stage<'_>) -> bool {
    let choice = ui.data(|data| data.get_temp::<KeyboardChoice>(Id::NULL));
    let is_likely = ui.input(|input| input.has_touch_screen()) || layout::is_narrow(ui.ctx().content_rect());
    stage.is_live && choice.map_or(is_likely, |choice| choice.is_open)
}

/// Shows the button that opens and closes the keyboard, in room cut from the right of `bar`.
pub fn show_switch(ui: &mut Ui, bar: &mut Rect, stage: &Stage<'_>) {
    if !stage.is_live {
        return;
    }
    let was_open = is_open(ui, stage);
    if Button::icon(Glyph::Keyboard, t!("keyboard-on-screen")).selected(was_open).show_at_right(ui, bar).clicked() {
        ui.data_mut(|data| data.insert_temp(Id::NULL, KeyboardChoice { is_open: !was_open }));
        ui.ctx().request_repaint();
    }
}

/// What was typed on the real keyboard in this frame, for a game that has no text box.
pub fn typed_keys(ui: &Ui, stage: &Stage<'_>) -> Vec<KeyPress> {
    let mut presses = Vec::new();
    if !stage.is_live || !keys::is_screen_uncovered(ui) {
        return presses;
    }
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Text(text) => presses.extend(letters::plain_letters(&text).into_iter().map(KeyPress::Character)),
            Event::Key { key: egui::Key::Backspace, pressed: true, .. } => presses.push(KeyPress::Erase),
            _ => {}
        }
    }
    presses
}
