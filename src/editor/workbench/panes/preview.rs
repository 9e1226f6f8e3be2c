//! The right pane, where the real game shows the selected activity as it is typed.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::activities::Activity;
use crate::base::t;
use crate::classwork::session::Surroundings;
use crate::editor::document::{Document, Selection};
use crate::editor::workbench::trial::{lacks_items, lacks_required_file};
use crate::host::{Host, HostMode};
use crate::model::{Record, walk};
use crate::player::Services;
use crate::rules::Round;
use crate::ui::paint::cover;
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameEvent, Scene, Tone};

/// The preview pane. Its game starts again whenever the activity or the selection changes.
#[derive(Default)]
pub struct Preview {
    game: Option<PreviewGame>,
    /// Where the teacher has just asked for a question, in the video that is previewed.
    pub requested_question: Option<std::time::Duration>,
}

struct PreviewGame {
    host: Host,
    /// The selection that the game was started for.
    selection: Selection,
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, pane: Rect, document: &Document, services: &mut Services) {
        ui.painter().rect_filled(pane, 0.0, theme::SAND);
        let mut area = pane.shrink(10.0);
        let heading_rect = area.cut_top(20.0, 4.0);
        FittedText::new(&t!("preview"), Font::Bold, theme::SMALL).color(theme::SOFT_INK).paint(ui, heading_rect);

        let Some(index) = document.selection.activity else {
            paint_pack_card(ui, area, document);
            return;
        };
        let activity = &document.pack().activities[index];
        if has_nothing_to_show(document, activity) {
            show_placeholder(ui, area, activity);
        } else {
            self.show_game(ui, area, document, activity, services);
        }
    }

    fn show_game(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        document: &Document,
        activity: &Arc<Activity>,
        services: &mut Services,
    ) {
        let game = match &mut self.game {
            Some(game) if game.is_up_to_date(activity, document.selection) => game,
            outdated => {
                services.speaker.stop();
                let previewed = outdated.as_ref().map(|game| game.host.activity().as_ref() as &dyn Record);
                if walk::has_overlong_text(activity.as_ref(), previewed) {
                    activity.content.info().scene.paint(ui, area, theme::RADIUS);
                    return;
                }
                outdated.insert(PreviewGame::start(document, activity))
            }
        };
        for event in game.host.show(ui, area, &services.speaker) {
            match event {
                GameEvent::PlayAgain(_) => {
                    self.game = None;
                    ui.ctx().request_repaint();
                }
                GameEvent::AddQuestionAt(time) => self.requested_question = Some(time),
                GameEvent::SaveFile(title, blob) => services.save_media(ui.ctx(), &title, blob),
                _ => {}
            }
        }
    }
}

impl PreviewGame {
    fn start(document: &Document, activity: &Arc<Activity>) -> Self {
        let selection = document.selection;
        let lead = item_in_view(document);
        // An item always has the same seed, so that nothing jumps about while the teacher types.
        let seed = lead.unwrap_or(0) as u64;
        let page_steps = selection.page.steps();
        let round = Round {
            practice_items: &[],
            previewed_item: lead,
            previewed_path: &page_steps,
            untimed: true,
            unlocked: true,
            ..Round::seeded(seed)
        };
        Self { host: Host::new(activity, document.bundle(), round, HostMode::Preview), selection }
    }

    /// Comparing pointers is enough, because every edit gives the activity a new `Arc`.
    fn is_up_to_date(&self, activity: &Arc<Activity>, selection: Selection) -> bool {
        Arc::ptr_eq(self.host.activity(), activity) && self.selection == selection
    }
}

/// The open item, unless the selected page is a form, which hides it.
fn item_in_view(document: &Document) -> Option<usize> {
    let selection = document.selection;
    if selection.form_page(document.pack()).is_some() { None } else { selection.item }
}

fn has_nothing_to_show(document: &Document, activity: &Activity) -> bool {
    let content = activity.content.record();
    if lacks_required_file(content) {
        return true;
    }
    let Some(items) = document.selection.item_list(document.pack()) else { return false };
    match item_in_view(document) {
        Some(index) => walk::is_blank(items.list.item(index)),
        None => lacks_items(content, &items),
    }
}

/// Shows the activity's scenery, with a note that there is nothing to preview yet.
fn show_placeholder(ui: &mut Ui, area: Rect, activity: &Activity) {
    activity.content.info().scene.paint(ui, area, theme::RADIUS);
    let sheet = area.shrink(GAP).at_most(300.0, 120.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    FittedText::new(&t!("preview-empty"), Font::Bold, 18.0).label(ui, sheet.shrink(GAP));
}

/// Paints the pack as the library will show it.
fn paint_pack_card(ui: &mut Ui, area: Rect, document: &Document) {
    let pack = document.pack();
    Scene::Classroom.paint(ui, area, theme::RADIUS);
    let card = area.shrink(GAP).at_most(260.0, 280.0);
    let mut inner = tile::paint(ui, card, Tone::PAPER, false).shrink(10.0);

    let title_rect = inner.cut_bottom(60.0, 4.0);
    FittedText::new(&pack.shown_title(), Font::Bold, theme::LARGE).max_rows(2).paint(ui, title_rect);

    // A stand-in cover is drawn from the title, and would change with each letter that is typed.
    let cover_title = if pack.cover.is_some() { pack.title.as_str() } else { "" };
    cover::paint(ui, inner, document.bundle().cover().as_ref(), cover_title);
}
