//! The menu: three modes, the lesson, and a box for a board's code.

use egui::{Rect, Ui, vec2};

use crate::activities::gamutonor::rules::End;
use crate::activities::gamutonor::rules::code::Code;
use crate::activities::gamutonor::rules::save::{HARDCORE_LEVEL, Mode, Save};
use crate::activities::gamutonor::rules::table::Table;
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, Tile, layout};

#[derive(Default)]
pub struct Menu {
    code: String,
    is_unknown: bool,
}

pub enum Choice {
    Mode(Mode),
    Lesson,
    Board(Table),
}

/// Its picture, and the translation key of its name.
pub fn describe(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Campaign => ("🏆", "mode-campaign"),
        Mode::Free => ("🌈", "mode-free"),
        Mode::Hardcore => ("🔥", "mode-hardcore"),
    }
}

impl Menu {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        save: &Save,
        has_hardcore: bool,
        stage: &Stage<'_>,
    ) -> Option<Choice> {
        let narrow = layout::is_narrow(area);
        let mut area = area.at_most(960.0, 600.0);
        let mut head = area.cut_top(area.height() * if narrow { 0.2 } else { 0.26 }, SMALL_GAP);
        FittedText::new(&t!("gamutonor-subtitle"), Font::Bold, 24.0)
            .color(theme::WHITE)
            .label(ui, head.cut_bottom(40.0, 0.0));
        FittedText::new(stage.title, Font::Numbers, 96.0).color(Tone::AMBER.fill).label(ui, head);
        let foot = area.cut_bottom(if narrow { 2.0 * TARGET + 48.0 } else { TARGET + 40.0 }, GAP);
        let mut choice = None;
        let cells = layout::grid_of(area, 3, if narrow { 1 } else { 3 }, (0.5, 6.0), 320.0);
        for (mode, cell) in [Mode::Campaign, Mode::Free, Mode::Hardcore].into_iter().zip(cells) {
            if card(ui, cell, mode, save, mode != Mode::Hardcore || has_hardcore) {
                choice = Some(Choice::Mode(mode));
            }
        }
        choice.or(self.foot(ui, foot, narrow))
    }

    fn foot(&mut self, ui: &mut Ui, rect: Rect, narrow: bool) -> Option<Choice> {
        tile::sheet(ui, rect, theme::PARCHMENT);
        let mut inner = rect.shrink2(vec2(12.0, SMALL_GAP));
        let mut row = inner.cut_bottom(TARGET, SMALL_GAP);
        let lesson = if narrow { inner.cut_top(TARGET, 0.0) } else { row.cut_right(240.0, 2.0 * GAP) };
        let (words, color) =
            if self.is_unknown { (t!("code-unknown"), theme::ERROR) } else { (t!("code-about"), theme::SOFT_INK) };
        FittedText::new(&words, Font::Bold, theme::SMALL).color(color).left().label(ui, inner.expand2(vec2(0.0, 4.0)));
        let button = Button::new(t!("code-play")).glyph(Glyph::Play).compact(narrow).tone(Tone::BLUE);
        let place = row.cut_right(button.size(ui).x, SMALL_GAP);
        let edit = input::large(&mut self.code, ui.make_persistent_id("code"), &t!("code")).char_limit(24);
        let response = ui.place(row, edit).accessible_name(t!("code"));
        self.is_unknown &= !response.changed();
        if input::entered(ui, &response) | button.at(ui, place).clicked() {
            let table = Code::parse(&self.code).and_then(|code| code.spec.board(code.seed));
            self.is_unknown = table.is_none();
            return table.map(Choice::Board);
        }
        Button::new(t!("how-to-play")).emoji("🎓").at(ui, lesson).clicked().then_some(Choice::Lesson)
    }
}

fn card(ui: &mut Ui, rect: Rect, mode: Mode, save: &Save, is_open: bool) -> bool {
    let (emoji, name) = describe(mode);
    let under_way = save.log(mode).bout.as_ref().filter(|bout| bout.end != Some(End::OutOfTime));
    let (about, tone) = match (mode, under_way) {
        _ if !is_open => (t!("mode-locked", level = HARDCORE_LEVEL), Tone::SPENT),
        (Mode::Campaign, Some(bout)) => {
            (t!("mode-campaign-resume", level = bout.level + u32::from(bout.end.is_some())), Tone::AMBER)
        }
        (Mode::Campaign, None) => (t!("mode-campaign-about"), Tone::AMBER),
        (Mode::Free, _) => (t!("mode-free-about"), Tone::PASTELS[0]),
        (Mode::Hardcore, _) => (t!("mode-hardcore-about"), Tone::TOWER),
    };
    let (name, spoken) = (t!(name), format!("{}: {about}", t!(name)));
    let (response, top) = Tile::new(ui.make_persistent_id(emoji), &spoken, tone).active(is_open).show(ui, rect);
    let mut inner = top.shrink(10.0);
    let picture = if rect.aspect_ratio() > 2.0 {
        inner.cut_left(inner.height(), SMALL_GAP)
    } else {
        inner.cut_top(inner.height() * 0.5, 0.0)
    };
    ui.painter().circle_filled(picture.center(), picture.size().min_elem() / 2.0, theme::WHITE);
    Art::Emoji(if is_open { emoji } else { "🔒" }).paint(ui, picture.shrink(picture.size().min_elem() * 0.1));
    FittedText::new(&name, Font::Bold, 34.0).color(tone.ink).paint(ui, inner.cut_top(inner.height() * 0.44, 0.0));
    FittedText::new(&about, Font::Text, 18.0).color(tone.ink).paint(ui, inner);
    response.clicked()
}
