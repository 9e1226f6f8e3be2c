//! Filling a board of blanks in, by dragging, picking or typing. The kind of activity says where each blank is.

use egui::{Align2, Frame, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::check_bar::CheckBar;
use super::letter_keyboard::{self, LetterKeyboard};
use super::word_bank::{WordBank, WordInput};

use crate::media::SoundEffect;
use crate::model::Face;
use crate::rules::blanks::{Blank, BlankBoard, BlankStatus, FillMethod};
use crate::ui::interaction::keys;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Cut, FittedText, Stage, Tile};

const MAX_TYPED_CHARS: usize = 200;
/// How far outside a blank a word can be let go and still land in it.
const DROP_MARGIN: f32 = 12.0;
const CORNER_RADIUS: f32 = 7.0;

/// The widget's state between frames. Each new board needs a new one.
///
/// In each frame, call [`Self::begin`], then [`Self::show_blank`] for each blank, and then [`Self::end`].
pub struct BlanksView {
    pub bar: CheckBar,
    /// The blank that the next word or key goes to.
    active: Option<usize>,
    /// Whether the active blank has yet to be brought into view and, if it is typed, to be given the keyboard.
    is_newly_active: bool,
    /// The word of the bank that was tapped, and waits for a blank to be.
    held_word: Option<usize>,
    /// The blank that a dragged word is over.
    aimed_at: Option<usize>,
    /// The part of each blank that is in view.
    drop_rects: Vec<Rect>,
    keyboard: Option<LetterKeyboard>,
    is_check_asked: bool,
}

/// The room that [`BlanksView::begin`] took for the controls.
pub struct BlankControls {
    bar: Rect,
    bank: Option<WordBank>,
    keyboard: Option<Rect>,
    /// The blank that was active when the frame began.
    active: Option<usize>,
}

/// How the kind of activity shows one blank.
pub struct BlankLook<'a> {
    pub rect: Rect,
    /// What a screen reader calls it.
    pub name: &'a str,
    pub text_size: f32,
}

impl BlanksView {
    pub fn new(board: &BlankBoard, language: &str) -> Self {
        let is_typed = matches!(board.method(), FillMethod::Type(_));
        let is_dragged = matches!(board.method(), FillMethod::Drag(_));
        let answers = board.blanks().iter().flat_map(|blank| &blank.answers);
        Self {
            bar: CheckBar::default(),
            active: board.next_to_fill(None).filter(|_| !is_dragged),
            is_newly_active: true,
            held_word: None,
            aimed_at: None,
            drop_rects: vec![Rect::NOTHING; board.blanks().len()],
            keyboard: is_typed.then(|| LetterKeyboard::of_text(language, answers)),
            is_check_asked: false,
        }
    }

    /// The blank that has to be brought into view in this frame.
    pub fn blank_to_reveal(&self) -> Option<usize> {
        self.active.filter(|_| self.is_newly_active)
    }

    /// The blank that the student is working on.
    pub fn highlighted(&self) -> Option<usize> {
        self.aimed_at.or(self.active)
    }

    /// Lets time pass, and cuts the room for the controls from the bottom of `area`.
    pub fn begin(&mut self, ui: &Ui, area: &mut Rect, board: &mut BlankBoard, stage: &mut Stage<'_>) -> BlankControls {
        self.bar.report(board.tick(stage.elapsed), stage);
        let mut controls =
            BlankControls { bar: CheckBar::cut_room(area, board), bank: None, keyboard: None, active: self.active };
        if board.is_finished() {
            self.active = None;
            return BlankControls { active: None, ..controls };
        }
        let words = match board.method() {
            FillMethod::Drag(words) => Some(words.clone()),
            FillMethod::Pick => self.active.map(|active| board.blanks()[active].options.clone()),
            FillMethod::Type(_) => None,
        };
        controls.bank = words.filter(|words| !words.is_empty()).map(|words| WordBank::cut_room(ui, area, words));
        if let Some(keyboard) = self.keyboard.as_ref().filter(|_| letter_keyboard::is_open(ui, stage)) {
            controls.keyboard = Some(area.cut_bottom(keyboard.height(area.width()), SMALL_GAP));
        }
        controls
    }

    pub fn show_blank(
        &mut self,
        ui: &mut Ui,
        index: usize,
        look: BlankLook<'_>,
        board: &mut BlankBoard,
        stage: &Stage<'_>,
    ) {
        let blank = &board.blanks()[index];
        let rect = self.bar.animate(ui, look.rect, blank.status);
        let tone = self.tone_of(index, blank);
        let line_width = if self.highlighted() == Some(index) { 3.0 } else { 1.5 };
        ui.painter().rect(rect, CORNER_RADIUS, tone.fill, (line_width, tone.edge), StrokeKind::Inside);
        if matches!(blank.status, BlankStatus::Right | BlankStatus::Wrong) {
            glyph::verdict(ui.painter(), rect.right_top() + vec2(-2.0, 2.0), 7.0, blank.status == BlankStatus::Right);
        }
        self.drop_rects[index] = look.rect.intersect(ui.clip_rect());
        if self.keyboard.is_some() && blank.is_open() {
            self.show_text_box(ui, index, &look, board, stage);
            return;
        }
        let name =
            if blank.entry.is_empty() { look.name.to_owned() } else { format!("{}: {}", look.name, blank.entry) };
        let button = Tile::new(ui.make_persistent_id(("blank", index)), &name, tone).active(blank.is_open());
        let response = button.selected(self.active == Some(index)).interact(ui, look.rect);
        FittedText::new(&blank.entry, Font::Bold, look.text_size).paint(ui, rect.shrink2(vec2(3.0, 0.0)));
        tile::focus_ring(ui, &response, CORNER_RADIUS);
        if response.clicked() {
            self.tap_blank(index, board, stage);
        }
    }

    /// Does what pressing the blank does, for a kind that has something else to press that stands for it.
    pub fn tap_blank(&mut self, index: usize, board: &mut BlankBoard, stage: &Stage<'_>) {
        if !board.blanks()[index].is_open() {
            return;
        }
        let FillMethod::Drag(words) = board.method() else { return self.activate(Some(index)) };
        match self.held_word.take() {
            Some(word) => self.put(index, words[word].clone(), board, stage),
            None => {
                board.fill(index, String::new());
                self.active = Some(index).filter(|_| self.active != Some(index));
            }
        }
    }

    fn tone_of(&self, index: usize, blank: &Blank) -> Tone {
        match blank.status {
            BlankStatus::Right => Tone::RIGHT,
            BlankStatus::Revealed => Tone::ICE,
            _ if self.aimed_at == Some(index) => Tone::AMBER,
            BlankStatus::Wrong => Tone::WRONG,
            BlankStatus::Unchecked if self.active == Some(index) => Tone::SELECTED,
            BlankStatus::Unchecked if blank.entry.is_empty() => Tone { edge: theme::SOFT_INK, ..Tone::PAPER },
            BlankStatus::Unchecked => Tone::pastel(0),
        }
    }

    fn show_text_box(
        &mut self,
        ui: &mut Ui,
        index: usize,
        look: &BlankLook<'_>,
        board: &mut BlankBoard,
        stage: &Stage<'_>,
    ) {
        let id = ui.make_persistent_id(("typed blank", index));
        let mut entry = board.blanks()[index].entry.clone();
        if self.blank_to_reveal() == Some(index) && stage.is_live && keys::is_screen_uncovered(ui) {
            // What was refused is selected, so that typing replaces it.
            let was_refused = board.blanks()[index].status == BlankStatus::Wrong;
            input::select(ui.ctx(), id, &entry, if was_refused { 0 } else { entry.len() }..entry.len());
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let text_box = input::single_line(&mut entry, id, "").frame(Frame::NONE).margin(Vec2::ZERO).return_key(None);
        let text_box = text_box.font(Font::Bold.sized(look.text_size)).align(Align2::CENTER_CENTER);
        let rect = look.rect.shrink2(vec2(3.0, 0.0));
        let response = ui.place(rect, text_box.char_limit(MAX_TYPED_CHARS)).accessible_name(look.name);
        if self.active == Some(index) && stage.is_live && keys::is_screen_uncovered(ui) {
            input::focus_by_default(ui, &response);
        }
        if response.changed() {
            board.fill(index, entry);
        }
        if response.gained_focus() && self.active != Some(index) {
            self.activate(Some(index));
        }
        if response.has_focus() && stage.pressed_key(ui, egui::Key::Enter) {
            let next = board.next_to_fill(Some(index));
            self.is_check_asked = next.is_none() && board.can_check();
            self.activate(next.or(Some(index)));
        }
    }

    fn activate(&mut self, index: Option<usize>) {
        self.active = index;
        self.is_newly_active = true;
    }

    fn put(&mut self, index: usize, word: String, board: &mut BlankBoard, stage: &Stage<'_>) {
        stage.speaker.play_effect(SoundEffect::Snap);
        board.fill(index, word);
        // A student who began with a blank goes on to the next, and one who began with a word takes another.
        let was_active = self.active == Some(index);
        let stays = Some(index).filter(|_| *board.method() == FillMethod::Pick);
        self.activate(board.next_to_fill(Some(index)).filter(|_| was_active).or(stays));
    }

    /// Shows the controls. `blank_at` may name a blank for a word that is let go outside all of them.
    pub fn end(
        &mut self,
        ui: &mut Ui,
        controls: BlankControls,
        board: &mut BlankBoard,
        explanation: &str,
        blank_at: &dyn Fn(Pos2) -> Option<usize>,
        stage: &mut Stage<'_>,
    ) {
        let before = (self.active, self.aimed_at.take());
        if self.active == controls.active {
            self.is_newly_active = false;
        }
        if let Some(bank) = &controls.bank {
            self.show_bank(ui, bank, board, blank_at, stage);
        }
        if let (Some(keyboard), Some(rect)) = (&mut self.keyboard, controls.keyboard)
            && let Some(press) = keyboard.show(ui, rect)
            && let Some(index) = self.active
        {
            let mut entry = board.blanks()[index].entry.clone();
            press.apply(&mut entry);
            board.fill(index, entry);
            self.activate(Some(index));
        }
        let was_asked_by_key = std::mem::take(&mut self.is_check_asked) && self.bar.is_ready();
        if self.bar.show(ui, controls.bar, board, explanation, stage) || was_asked_by_key {
            self.bar.report(board.check(), stage);
            self.held_word = None;
            self.activate(board.next_to_fill(None).filter(|_| !matches!(board.method(), FillMethod::Drag(_))));
        }
        if self.is_newly_active || before != (self.active, self.aimed_at) {
            ui.ctx().request_repaint();
        }
    }

    fn show_bank(
        &mut self,
        ui: &mut Ui,
        bank: &WordBank,
        board: &mut BlankBoard,
        blank_at: &dyn Fn(Pos2) -> Option<usize>,
        stage: &Stage<'_>,
    ) {
        let is_picked = *board.method() == FillMethod::Pick;
        let pressed = bank.show(ui, |word| self.tone_of_word(word, bank, board));
        let by_digit = if is_picked && stage.is_live { keys::consume_digit(ui) } else { None };
        let by_digit = by_digit.filter(|word| *word < bank.words.len()).map(WordInput::Tapped);
        let Some(input) = pressed.or(by_digit) else { return };
        if let WordInput::Tapped(word) | WordInput::PickedUp(word) = input {
            stage.narrate(None, &Face::of_text(&bank.words[word]));
        }
        let target =
            |position| self.blank_near(position).or(blank_at(position)).filter(|at| board.blanks()[*at].is_open());
        match (input, self.active) {
            (WordInput::Tapped(word), Some(active)) => self.put(active, bank.words[word].clone(), board, stage),
            (WordInput::Tapped(word), None) => self.held_word = Some(word).filter(|_| self.held_word != Some(word)),
            (WordInput::PickedUp(_), _) => self.held_word = None,
            (WordInput::Carried(position), _) => self.aimed_at = target(position),
            (WordInput::Dropped(word, position), _) => {
                if let Some(index) = target(position) {
                    self.put(index, bank.words[word].clone(), board, stage);
                }
            }
        }
    }

    fn tone_of_word(&self, index: usize, bank: &WordBank, board: &BlankBoard) -> Tone {
        let word = &bank.words[index];
        let uses = board.blanks().iter().filter(|blank| blank.entry == *word && !blank.needs_entry()).count();
        // Where a word can serve several blanks, as in "b or v", greying it out would tell how many it serves.
        let is_one_to_one = matches!(board.method(), FillMethod::Drag(words) if words.len() >= board.blanks().len());
        let needed = board.blanks().iter().filter(|blank| blank.answers[0] == *word).count().max(1);
        match self.held_word {
            Some(held) if held == index => Tone::AMBER,
            _ if is_one_to_one && uses >= needed => Tone::DISABLED,
            _ => Tone::pastel(0),
        }
    }

    fn blank_near(&self, position: Pos2) -> Option<usize> {
        let in_view = self.drop_rects.iter().enumerate().filter(|(_, rect)| rect.is_positive());
        let distances = in_view.map(|(index, rect)| (index, rect.distance_to_pos(position)));
        let (index, distance) = distances.min_by(|first, second| first.1.total_cmp(&second.1))?;
        (distance <= DROP_MARGIN).then_some(index)
    }
}
