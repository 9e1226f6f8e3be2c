//! The library: packs by their covers.

use egui::{Rect, Ui, vec2};

use super::{Action, Services, header};
use crate::base::{Id, t, text};
use crate::pack::LEVELS;
use crate::store::Profile;
use crate::store::library::{LibraryEntry, PackSummary};
use crate::store::records::Standings;
use crate::ui::interaction::keys;
use crate::ui::paint::{cover, glyph};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Button, Cut, FittedText, Glyph, Scene, Tile, layout};

#[derive(Default)]
pub struct Shelves {
    query: String,
    level: Option<&'static str>,
}

/// How far a student is in a pack.
pub struct Tally {
    pub finished: usize,
    pub playable: usize,
    pub stars: usize,
}

impl Tally {
    pub fn of<'a>(pack: &Id, playable: impl Iterator<Item = &'a Id>, standings: &Standings) -> Self {
        let stars: Vec<_> = playable.map(|activity| standings.get(&(pack.clone(), activity.clone()))?.stars).collect();
        let earned = || stars.iter().flatten().copied();
        Self { finished: earned().count(), playable: stars.len(), stars: earned().map(usize::from).sum() }
    }

    pub fn paint(&self, ui: &mut Ui, mut rect: Rect) {
        let text = format!("{}/{}", self.stars, 3 * self.playable);
        FittedText::new(&text, Font::Numbers, theme::BODY).paint(ui, rect.cut_right(48.0, 0.0));
        glyph::star(ui.painter(), rect.cut_right(22.0, SMALL_GAP).center(), 11.0, self.stars > 0);
        glyph::progress_bar(
            ui.painter(),
            rect.at_most(f32::MAX, 12.0),
            self.finished as f32 / self.playable.max(1) as f32,
        );
    }
}

impl Shelves {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &Services,
        student: Option<&Profile>,
        standings: &Standings,
    ) -> Option<Action> {
        let (mut row, mut body) = header::frame(ui, Scene::Classroom);
        let narrow = layout::is_narrow(body);
        let compact = body.width() < 800.0;
        let mut own = vec![(Button::new(t!("add-pack")).glyph(Glyph::Plus).compact(compact), Action::PickPacks)];
        own.extend((!narrow).then(|| header::class_tool(body.width() < 980.0)));
        own.push(header::editor_tool(compact));
        let tools = header::tools(ui, &mut row, services, own);
        let (name, avatar) = student.map_or((t!("guest"), "🙂"), |student| (student.name.clone(), &student.avatar));
        let who = Button::new(text::excerpt(&name, 18)).emoji(avatar).named(t!("change-student", name = name));
        let leaves = who.left_of(ui, &mut row).clicked() || !ui.ctx().text_edit_focused() && keys::back(ui);
        let mut action = tools.show(ui).or(leaves.then_some(Action::Back));
        body = body.at_most(1240.0, f32::MAX);
        self.filters(ui, &mut body, narrow);
        let shown: Vec<_> = services.library.packs().iter().filter(|entry| self.admits(&entry.spine)).collect();
        if shown.is_empty() && services.library_is_ready() {
            let sheet = body.at_most(440.0, 170.0);
            tile::sheet(ui, sheet, theme::PARCHMENT);
            let mut inner = sheet.shrink(GAP);
            if Button::new(t!("show-all-packs")).primary().at(ui, inner.cut_bottom(TARGET, GAP)).clicked() {
                *self = Self::default();
            }
            FittedText::new(&t!("no-pack-found"), Font::Bold, theme::LARGE).label(ui, inner);
        }
        let size = if narrow {
            vec2(150.0, 210.0)
        } else if body.height() < 540.0 {
            vec2(176.0, 200.0)
        } else {
            vec2(250.0, 290.0)
        };
        layout::cards(&mut layout::column(ui, "shelves", body), shown.len(), size, |ui, index, rect| {
            if card(ui, rect, shown[index], standings) {
                action = Some(Action::OpenPack(shown[index].spine.id.clone()));
            }
        });
        action
    }

    fn admits(&self, spine: &PackSummary) -> bool {
        self.level.is_none_or(|level| spine.levels.iter().any(|own| own == level))
            && text::matches_query(&spine.words, &self.query)
    }

    fn filters(&mut self, ui: &mut Ui, body: &mut Rect, narrow: bool) {
        let stacked = body.width() < 900.0;
        let mut row = body.cut_top(TARGET, SMALL_GAP).shrink2(vec2(6.0, 0.0));
        let search = if stacked { row } else { row.cut_left((row.width() - 650.0).min(420.0), GAP) };
        input::search(ui, search, &mut self.query, &t!("search-pack"));
        if stacked {
            row = body.cut_top(TARGET, SMALL_GAP).shrink2(vec2(6.0, 0.0));
        }
        // A narrow window has no room for "all": pressing the chosen level again gives that.
        let all = (!narrow).then_some((None, "level-all"));
        let levels: Vec<_> =
            all.into_iter().chain(LEVELS.iter().map(|(level, label)| (Some(*level), *label))).collect();
        let gap = if narrow { 4.0 } else { SMALL_GAP };
        let button = |(level, label): (_, &'static str)| {
            let button = Button::new(t!(label)).selected(self.level == level);
            (level, if narrow { button.small() } else { button })
        };
        let buttons: Vec<_> = levels.into_iter().map(button).collect();
        let needed: f32 = buttons.iter().map(|(_, button)| button.size(ui).x + gap).sum();
        let spare = (row.width() + gap - needed) / buttons.len() as f32;
        for (level, button) in buttons {
            let place = row.cut_left(button.size(ui).x + spare, gap);
            if button.at(ui, place).clicked() {
                self.level = level.filter(|_| self.level != level);
            }
        }
    }
}

fn card(ui: &mut Ui, rect: Rect, entry: &LibraryEntry, standings: &Standings) -> bool {
    let (pack, tally) = (&entry.spine, Tally::of(&entry.spine.id, entry.spine.playable.iter(), standings));
    let title = entry.title();
    let name = t!("pack-card", title = &title, done = tally.finished, total = tally.playable);
    let (response, top) = Tile::new(ui.make_persistent_id(&pack.id), &name, Tone::PAPER).show(ui, rect);
    let mut inner = top.shrink(10.0);
    tally.paint(ui, inner.cut_bottom(24.0, 2.0));
    FittedText::new(&title, Font::Bold, if rect.width() < 220.0 { theme::BODY } else { theme::LARGE })
        .rows(2)
        .paint(ui, inner.cut_bottom(54.0, 4.0));
    cover::paint(ui, inner, entry.cover.as_ref(), &pack.title);
    response.clicked()
}
