//! The choice of a game, with the student's best in each.

use egui::{Color32, Rect, Ui, vec2};

use super::{balloons, moles};
use crate::activities::arcade::rules::{ArcadeGame, ArcadeSave};
use crate::base::t;
use crate::ui::interaction::keys;
use crate::ui::paint::character::{Character, Mood};
use crate::ui::paint::text;
use crate::ui::theme::{Font, GAP, TOUCH_TARGET, Tone};
use crate::ui::{Button, Cut, FittedText, Stage, Tile, layout};

/// Returns the game that was chosen.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    games: &[ArcadeGame],
    save: &mut ArcadeSave,
    must_be_calm: bool,
    stage: &Stage<'_>,
) -> Option<ArcadeGame> {
    let mut area = area.at_most(1000.0, 480.0);
    let calm_rect = area.cut_bottom(TOUCH_TARGET, GAP).at_most(260.0, TOUCH_TARGET);
    let columns = if layout::is_narrow(area) { 1 } else { games.len() };
    let aspect = if columns == 1 && games.len() > 1 { (2.0, 4.0) } else { (0.6, 1.0) };
    let tasks: Vec<String> = games.iter().copied().map(task_of).collect();
    let mut chosen = keys::consume_digit(ui).and_then(|index| games.get(index)).copied();
    for (game, cell) in games.iter().zip(layout::grid_with_columns(area, games.len(), columns, aspect, 420.0)) {
        if show_card(ui, cell, *game, save.best(*game), &tasks) {
            chosen = Some(*game);
        }
    }
    let calm = Button::new(t!("arcade-calm")).emoji("🐢").selected(must_be_calm || save.prefers_calm);
    if calm.enabled(!must_be_calm).show_at(ui, calm_rect).on_hover_text(t!("arcade-calm-about")).clicked() {
        save.prefers_calm = !save.prefers_calm;
    }
    chosen.or(stage.pressed_continue(ui).then_some(games[0]))
}

fn task_of(game: ArcadeGame) -> String {
    match game {
        ArcadeGame::Balloons => t!("arcade-balloons-how"),
        ArcadeGame::Moles => t!("arcade-moles-how"),
        ArcadeGame::Frog => t!("arcade-frog-how"),
    }
}

fn task_text(task: &str) -> FittedText<'_> {
    FittedText::new(task, Font::Text, 18.0)
}

fn show_card(ui: &mut Ui, rect: Rect, game: ArcadeGame, best: u32, all_tasks: &[String]) -> bool {
    let (name, tone) = match game {
        ArcadeGame::Balloons => (t!("choice-globos"), Tone::PASTELS[0]),
        ArcadeGame::Moles => (t!("choice-topos"), Tone::PASTELS[4]),
        ArcadeGame::Frog => (t!("choice-rana"), Tone::PASTELS[3]),
    };
    let task = task_of(game);
    let record = if best > 0 { t!("arcade-best", count = best) } else { String::new() };
    let spoken_name = format!("{name}. {task} {record}");
    let (response, face) = Tile::new(ui.make_persistent_id(&name), spoken_name.trim(), tone).show(ui, rect);
    let mut inner = face.shrink(12.0);
    let is_wide = rect.aspect_ratio() > 1.5;
    let picture = if is_wide { inner.cut_left(inner.height(), GAP) } else { inner.cut_top(inner.height() * 0.6, 0.0) };
    paint_picture(ui, picture, game);
    FittedText::new(&name, Font::Title, 34.0).paint(ui, inner.cut_top(inner.height() * 0.34, 0.0));
    FittedText::new(&record, Font::Bold, 18.0).paint(ui, inner.cut_bottom(22.0, 0.0));
    let task_size = text::shared_size(ui, 0.0, all_tasks.iter().map(|task| (task_text(task), inner)));
    task_text(&task).at_most(task_size).paint(ui, inner);
    response.clicked()
}

pub fn paint_picture(ui: &Ui, rect: Rect, game: ArcadeGame) {
    match game {
        ArcadeGame::Moles => {
            let square = rect.at_most(rect.height(), rect.width());
            Character::Mole.paint(
                ui,
                square.with_max_y(square.bottom() - square.height() * 0.05),
                Mood::Laughing,
                Color32::WHITE,
            );
            moles::paint_mound(ui, square);
        }
        ArcadeGame::Frog => Character::Frog.paint(ui, rect, Mood::Friendly, Color32::WHITE),
        ArcadeGame::Balloons => {
            let side = rect.size().min_elem();
            for (offset, tone) in [(vec2(-0.26, -0.08), 5), (vec2(0.26, -0.1), 1), (vec2(0.0, -0.2), 4)] {
                let balloon = Rect::from_center_size(rect.center() + offset * side, vec2(0.46, 0.52) * side);
                balloons::paint_balloon(ui, balloon, Tone::pastel(tone));
            }
        }
    }
}
