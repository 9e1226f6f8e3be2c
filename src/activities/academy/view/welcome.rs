//! The welcome screen, where a student's name and avatar are their profile's.

use egui::{Rect, Ui, vec2};

use crate::activities::academy::rules::Save;
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, GameEvent, Glyph, Stage, Student, Tile, layout};

const AVATARS: [&str; 8] = ["🧙", "🧝", "🧛", "🧚", "🦸", "🦹", "🧜", "🥷"];

#[derive(Default)]
pub struct Welcome {
    /// The profile as it is being changed.
    draft: Option<Student>,
    restarting: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Resume,
    Anew,
}

impl Welcome {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, save: &Save, stage: &mut Stage<'_>) -> Option<Start> {
        let narrow = layout::is_narrow(area);
        let (avatars, buttons) = if narrow { (132.0, 2.0 * TARGET + SMALL_GAP) } else { (66.0, 56.0) };
        let buttons = if save.adventure.is_some() { buttons } else { 56.0 };
        let mut column = area.at_most(700.0, 150.0 + 226.0 + avatars + buttons);
        let sheet = column.cut_bottom(226.0 + avatars + buttons, SMALL_GAP);
        tile::framed(ui, column, Tone::NIGHT);
        FittedText::new(stage.title, Font::Title, 48.0)
            .color(Tone::NIGHT.ink)
            .label(ui, column.shrink2(vec2(GAP, 6.0)));
        tile::framed(ui, sheet, Tone { edge: theme::AMBER, ..Tone::PARCHMENT });
        let mut inner = sheet.shrink(GAP);
        let foot = inner.cut_bottom(buttons, GAP);
        let greeting = if save.best > 0 { t!("welcome-best", count = save.best) } else { t!("welcome-apprentice") };
        FittedText::new(&greeting, Font::Title, theme::HEADING).label(ui, inner.cut_top(40.0, SMALL_GAP));
        let entered = self.profile(ui, inner, stage);
        let usual = if save.adventure.is_some() { Start::Resume } else { Start::Anew };
        let start = self.buttons(ui, foot, usual).or((entered || stage.go_on(ui)).then_some(usual))?;
        let mut student = self.draft.take()?;
        student.name =
            if student.name.trim().is_empty() { &stage.student.name } else { student.name.trim() }.to_owned();
        if student != *stage.student {
            stage.events.push(GameEvent::Renamed(student));
        }
        Some(start)
    }

    /// Returns whether Enter was pressed in the name.
    fn profile(&mut self, ui: &mut Ui, mut rect: Rect, stage: &Stage<'_>) -> bool {
        let student = self.draft.get_or_insert_with(|| stage.student.clone());
        if student.locked {
            FittedText::new(&t!("welcome-locked"), Font::Text, theme::SMALL)
                .color(theme::SOFT_INK)
                .label(ui, rect.cut_bottom(36.0, 0.0));
            FittedText::new(&student.name, Font::Bold, theme::HEADING).label(ui, rect.cut_bottom(44.0, 0.0));
            Art::Emoji(&student.avatar).paint(ui, rect);
            return false;
        }
        let mut who = rect.cut_top(80.0, SMALL_GAP);
        Art::Emoji(&student.avatar).paint(ui, who.cut_left(80.0, SMALL_GAP));
        FittedText::new(&t!("welcome-name"), Font::Bold, theme::BODY).left().paint(ui, who.cut_top(28.0, 2.0));
        let edit = input::large(&mut student.name, ui.make_persistent_id("name"), &t!("student-name")).char_limit(40);
        let response = ui.place(who, edit).accessible_name(t!("welcome-name"));
        FittedText::new(&t!("welcome-avatar"), Font::Bold, theme::BODY).left().label(ui, rect.cut_top(28.0, 4.0));
        let columns = if rect.height() > 100.0 { 4 } else { 8 };
        for (avatar, cell) in AVATARS.into_iter().zip(layout::grid_of(rect, 8, columns, (0.9, 1.3), 70.0)) {
            let chosen = student.avatar == avatar;
            let body = Tile::new(ui.make_persistent_id(avatar), avatar, if chosen { Tone::AMBER } else { Tone::PAPER });
            let (response, top) = body.selected(chosen).show(ui, cell);
            Art::Emoji(avatar).paint(ui, top.shrink(2.0));
            if response.clicked() {
                avatar.clone_into(&mut student.avatar);
            }
        }
        input::entered(ui, &response)
    }

    fn buttons(&mut self, ui: &mut Ui, mut rect: Rect, usual: Start) -> Option<Start> {
        if usual == Start::Anew {
            return Button::new(t!("adventure-begin")).emoji("⚔️").primary().at(ui, rect).clicked().then_some(usual);
        }
        let first = if rect.height() > 2.0 * TARGET {
            rect.cut_top(TARGET, SMALL_GAP)
        } else {
            rect.cut_left(rect.width() / 2.0, GAP)
        };
        // Starting over takes two presses on different buttons, so a double click cannot do it.
        if self.restarting {
            let confirmed = Button::new(t!("adventure-erase")).tone(Tone::RED).at(ui, first).clicked();
            self.restarting = !Button::new(t!("cancel")).at(ui, rect).clicked();
            return confirmed.then_some(Start::Anew);
        }
        let resumed = Button::new(t!("adventure-resume")).glyph(Glyph::Play).primary().at(ui, first).clicked();
        self.restarting = Button::new(t!("adventure-restart")).glyph(Glyph::Undo).at(ui, rect).clicked();
        resumed.then_some(Start::Resume)
    }
}
