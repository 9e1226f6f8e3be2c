//! One pack: what it is about, and its activities.

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::shelves::Tally;
use super::{Action, Services, header, team_game};
use crate::base::t;
use crate::model::walk;
use crate::pack::LEVELS;
use crate::store::library::OpenedPack;
use crate::store::records::Standings;
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::paint::{cover, face, glyph};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Scene, Tile, layout};

/// `adding` is how far its copy into the library is, while that goes on.
pub fn show(
    ui: &mut Ui,
    services: &Services,
    shelved: &Arc<OpenedPack>,
    adding: Option<f32>,
    standings: &Standings,
    is_student: bool,
) -> Option<Action> {
    let (mut row, body) = header::frame(ui, Scene::Meadow);
    let (pack, narrow) = (shelved.pack(), layout::is_narrow(body));
    let mut own = Vec::new();
    if adding.is_none() {
        let edit = Button::new(t!(if shelved.file.is_some() { "edit-pack" } else { "edit-copy" }));
        own.push((edit.glyph(Glyph::Pencil).compact(narrow), Action::Edit(Some(Arc::clone(shelved)))));
    }
    if shelved.file.is_some() {
        own.push((Button::icon(Glyph::Trash, t!("remove-pack")), Action::RemovePack(Arc::clone(shelved))));
    }
    let tools = header::tools(ui, &mut row, services, own);
    let back = Button::new(t!("library")).glyph(Glyph::Back).compact(narrow);
    let leaves = back.left_of(ui, &mut row).clicked() || keys::back(ui);
    let mut action = tools.show(ui).or(leaves.then_some(Action::Back));
    if let Some(fraction) = adding {
        copying(ui, row.cut_right(row.width().min(360.0), 0.0), fraction);
    }
    let mut body = body.at_most(1160.0, f32::MAX);
    let height = if narrow { 150.0 } else { (body.height() * 0.27).clamp(130.0, 180.0) };
    about(ui, body.cut_top(height, SMALL_GAP).shrink2(vec2(6.0, 0.0)), shelved, standings);
    let has_played = is_student
        && standings
            .iter()
            .any(|((own, _), standing)| *own == pack.id && (standing.stars.is_some() || !standing.history.is_empty()));
    let for_teams = team_game::playable(shelved).next().is_some();
    if has_played || for_teams {
        let mut foot = body.cut_bottom(TARGET, SMALL_GAP).shrink2(vec2(6.0, 0.0));
        if for_teams && Button::new(t!("team-play")).emoji("🏆").left_of(ui, &mut foot).clicked() {
            action = Some(Action::Teams(Arc::clone(shelved)));
        }
        if has_played && Button::new(t!("hand-in")).emoji("📤").primary().right_of(ui, &mut foot).clicked() {
            action = Some(Action::HandIn(pack.id.clone()));
        }
    }
    let size = if narrow || body.height() < 380.0 { vec2(300.0, 94.0) } else { vec2(340.0, 128.0) };
    let mut list = layout::column(ui, pack.id.as_str(), body);
    layout::cards(&mut list, pack.activities.len(), size, |ui, index, rect| {
        if !activity_card(ui, rect, shelved, index, standings) {
        } else if shelved.is_playable(index) {
            action = Some(Action::Play(Arc::clone(shelved), index));
        } else {
            let cause = shelved.errors[index].as_ref().map_or_else(|| t!("kind-unknown-about"), ToString::to_string);
            notices::alert(ui.ctx(), t!("cannot-play"), &[cause]);
        }
    });
    action
}

fn copying(ui: &mut Ui, rect: Rect, fraction: f32) {
    ui.ctx().request_repaint_after(Duration::from_millis(200));
    tile::sheet(ui, rect, theme::PARCHMENT);
    let mut inner = rect.shrink2(vec2(12.0, 7.0));
    glyph::progress_bar(ui.painter(), inner.cut_bottom(10.0, 2.0), fraction);
    FittedText::new(&t!("pack-copying"), Font::Bold, theme::SMALL).rows(1).label(ui, inner);
}

fn about(ui: &mut Ui, rect: Rect, shelved: &OpenedPack, standings: &Standings) {
    let (pack, narrow) = (shelved.pack(), layout::is_narrow(rect));
    tile::sheet(ui, rect, theme::PARCHMENT);
    let mut inner = rect.shrink(12.0);
    let picture = inner.cut_left(if narrow { 96.0 } else { inner.height() * 1.45 }, if narrow { 10.0 } else { GAP });
    cover::paint(ui, picture, shelved.bundle.cover().as_ref(), &pack.title);
    let mut foot = inner.cut_bottom(24.0, 0.0);
    Tally::of(&pack.id, shelved.playable(), standings).paint(ui, foot.cut_right(260.0, GAP));
    let level = |own: &String| {
        LEVELS.iter().find(|(level, _)| level == own).map_or_else(|| own.clone(), |(_, label)| t!(label))
    };
    let facts = [pack.author.clone()].into_iter().chain(pack.levels.iter().map(level)).chain([pack.license.clone()]);
    let facts: Vec<_> = facts.filter(|fact| !fact.trim().is_empty()).collect();
    FittedText::new(&facts.join(" · "), Font::Text, theme::SMALL).color(theme::SOFT_INK).left().rows(1).label(ui, foot);
    let title = if pack.description.trim().is_empty() { inner } else { inner.cut_top(inner.height() * 0.45, 0.0) };
    FittedText::new(&pack.shown_title(), Font::Title, if narrow { theme::LARGE } else { theme::DISPLAY })
        .left()
        .label(ui, title);
    FittedText::new(&pack.description, Font::Text, 18.0).left().label(ui, inner);
}

fn activity_card(ui: &mut Ui, rect: Rect, shelved: &OpenedPack, index: usize, standings: &Standings) -> bool {
    let (pack, playable) = (shelved.pack(), shelved.is_playable(index));
    let activity = &pack.activities[index];
    let (kind, title) = (activity.content.info(), activity.shown_title());
    let stars = standings.get(&(pack.id.clone(), activity.id.clone())).and_then(|standing| standing.stars);
    let name =
        stars.map_or_else(|| title.clone(), |stars| format!("{title}, {}", t!("stars", count = u32::from(stars))));
    let tone = if playable { Tone::pastel(index) } else { Tone::SPENT };
    let (response, top) = Tile::new(ui.make_persistent_id(&activity.id), &name, tone).show(ui, rect);
    let mut inner = top.shrink(10.0);
    let icon = inner.cut_left(inner.height(), 12.0);
    ui.painter().circle_filled(icon.center(), icon.width() / 2.0, theme::WHITE);
    // Its own picture tells two activities of one kind apart for a child who cannot read.
    let mut emblem = icon;
    if let Some(picture) = walk::first_picture(&**activity).filter(|_| playable) {
        face::picture(ui, icon.shrink(icon.width() * 0.11), picture, &shelved.bundle.media);
        emblem = Rect::from_min_max(icon.max - icon.size() * 0.4, icon.max).translate(vec2(5.0, 3.0));
        ui.painter().circle(emblem.center(), emblem.width() / 2.0, theme::WHITE, (2.0, tone.edge));
    }
    Art::Emoji(if playable { kind.emoji } else { "🔒" }).paint(ui, emblem.shrink(emblem.width() * 0.1));
    let mut foot = inner.cut_bottom(if inner.height() > 80.0 { 28.0 } else { 22.0 }, 0.0);
    if playable {
        glyph::stars(ui.painter(), foot.cut_right(foot.height() * 3.1, 4.0), stars.unwrap_or(0));
    }
    let detail = if shelved.errors[index].is_some() { t!("has-errors") } else { t!(kind.name) };
    FittedText::new(&detail, Font::Text, theme::SMALL).left().rows(1).paint(ui, foot);
    // Two rows fit at these sizes, so neighbouring titles seldom differ.
    let size = if inner.height() > 60.0 { theme::LARGE } else { theme::BODY };
    FittedText::new(&title, Font::Bold, size).color(tone.ink).left().paint(ui, inner);
    response.clicked()
}
