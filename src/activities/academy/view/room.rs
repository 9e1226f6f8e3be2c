//! The Knowledge Room's scroll, and the offer to visit it.

use egui::{Rect, Ui, vec2};

use crate::activities::academy::content::Realm;
use crate::base::t;
use crate::model::{Face, walk};
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, layout};

/// The lesson on a scroll. With a `button`, returns whether it was pressed.
pub fn lesson(ui: &mut Ui, rect: Rect, realm: &Realm, button: Option<String>, stage: &Stage<'_>) -> bool {
    let (room, narrow) = (&realm.room, layout::is_narrow(rect));
    let mut inner = scroll(ui, rect).shrink2(vec2(if narrow { 10.0 } else { 28.0 }, 4.0));
    let pressed = button.is_some_and(|label| {
        let place = inner.cut_bottom(TARGET + SMALL_GAP, 4.0).at_most(300.0, TARGET);
        Button::new(label).glyph(Glyph::Forward).primary().at(ui, place).clicked() || stage.go_on(ui)
    });
    let mut head = inner.cut_top(if narrow { TARGET } else { 56.0 }, 4.0);
    stage.voice_button(ui, &mut head, room.sound.as_ref(), &room.text);
    let title = if room.title.trim().is_empty() { &realm.name } else { &room.title };
    FittedText::new(title, Font::Title, 34.0).label(ui, head);
    let exhibits: Vec<_> = room.exhibits.iter().filter(|exhibit| !walk::is_blank(&***exhibit)).take(8).collect();
    if !exhibits.is_empty() {
        let columns = if narrow && exhibits.len() > 4 { exhibits.len().div_ceil(2) } else { exhibits.len() };
        let height = (inner.height() * if columns < exhibits.len() { 0.36 } else { 0.32 }).min(170.0);
        let shelf = inner.cut_top(height, SMALL_GAP);
        for (index, (exhibit, mut cell)) in
            exhibits.iter().zip(layout::grid_of(shelf, exhibits.len(), columns, (0.6, 1.5), 170.0)).enumerate()
        {
            cell = cell.expand(3.0);
            ui.painter().rect_filled(cell, theme::SMALL_RADIUS, theme::WHITE);
            let Some(picture) = &exhibit.picture else {
                face::paint(ui, cell, &Face::of_text(&exhibit.text), theme::INK, stage.media);
                continue;
            };
            let caption = cell
                .cut_bottom(if exhibit.text.trim().is_empty() { 0.0 } else { (cell.height() * 0.3).max(18.0) }, 0.0);
            ui.push_id(index, |ui| face::described_picture(ui, cell.shrink(3.0), picture, stage.media));
            FittedText::new(&exhibit.text, Font::Bold, theme::LARGE).label(ui, caption.shrink2(vec2(2.0, 0.0)));
        }
    }
    FittedText::new(&room.text, Font::Text, 24.0).at_least(theme::BODY).left().label(ui, inner);
    pressed
}

/// Paints parchment between two rollers, and returns the room on it.
fn scroll(ui: &Ui, rect: Rect) -> Rect {
    let mut paper = rect.shrink2(vec2(SMALL_GAP, 6.0));
    tile::sheet(ui, paper, theme::PARCHMENT);
    for y in [rect.top() + 9.0, rect.bottom() - 9.0] {
        let roller = Rect::from_center_size(egui::pos2(rect.center().x, y), vec2(rect.width(), 18.0));
        ui.painter().rect_filled(roller.shrink2(vec2(0.0, 4.0)), 5.0, theme::WARNING);
        ui.painter().rect(
            roller.shrink2(vec2(6.0, 0.0)),
            8.0,
            theme::SAND,
            (1.5, theme::LINE),
            egui::StrokeKind::Inside,
        );
    }
    paper = paper.shrink2(vec2(0.0, 12.0));
    paper
}

/// Returns the student's answer, once there is one.
pub fn offer(ui: &mut Ui, area: Rect, stage: &Stage<'_>) -> Option<bool> {
    let mut inner = scroll(ui, area.at_most(520.0, 420.0)).shrink(GAP);
    let [stay, go] = [(); 2].map(|()| inner.cut_bottom(TARGET, 12.0));
    let accepted = Button::new(t!("offer-accept")).emoji("❤️").primary().at(ui, go).clicked() || stage.go_on(ui);
    let declined = Button::new(t!("offer-decline")).tone(Tone::PAPER).at(ui, stay).clicked();
    Art::Emoji("📜").paint(ui, inner.cut_top(inner.height() * 0.36, 0.0));
    FittedText::new(&t!("knowledge-room"), Font::Title, theme::HEADING).label(ui, inner.cut_top(TARGET, 0.0));
    FittedText::new(&t!("offer-detail"), Font::Text, theme::LARGE).label(ui, inner);
    (accepted || declined).then_some(accepted)
}
