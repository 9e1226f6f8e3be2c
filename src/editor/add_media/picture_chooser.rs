//! The dialog that offers the built-in pictures, and those that the pack already has.

use std::collections::HashSet;

use egui::{Context, Rect, Ui, Vec2, vec2};

use crate::base::t;
use crate::media::PackFiles;
use crate::media::picture::openmoji::{self, BuiltInPicture};
use crate::model::{Face, Picture, walk};
use crate::pack::Pack;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::input;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Tile, layout};

const DIALOG_WIDTH: f32 = 860.0;
/// The height of everything in the dialog but the pictures.
const CONTROLS_HEIGHT: f32 = 140.0;
const CARD_SIZE: Vec2 = vec2(84.0, 104.0);
const FILES_BUTTON_WIDTH: f32 = 240.0;
const COMPACT_FILES_BUTTON_WIDTH: f32 = 56.0;
const MIN_WIDTH_FOR_FILES_LABEL: f32 = 100.0;

/// What the pictures are being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChooserMode {
    /// A field that holds an emoji, where a file is of no use.
    Icon,
    OnePicture,
    SeveralPictures,
}

/// How the teacher left the chooser, other than by cancelling.
pub enum PictureChoice {
    /// At least one picture.
    BuiltIn(Vec<&'static BuiltInPicture>),
    /// At least one picture.
    InPack(Vec<Picture>),
    /// The teacher would rather pick files.
    FromFiles,
    /// The teacher would rather have a fraction, a clock or a number line drawn.
    Figure,
}

/// A search box over a grid of the OpenMoji pictures.
pub struct PictureChooser {
    mode: ChooserMode,
    query: String,
    search_results: Vec<&'static BuiltInPicture>,
    picked: Vec<&'static BuiltInPicture>,
    /// Each file that the pack uses as a picture.
    pack_pictures: Vec<Picture>,
    /// While those are shown in place of the built-in ones, the indices of the ones that are picked.
    picked_in_pack: Option<Vec<usize>>,
}

/// What was pressed in one frame.
#[derive(Default)]
struct ChooserPresses {
    confirm: bool,
    from_files: bool,
    figure: bool,
    cancel: bool,
}

impl PictureChooser {
    pub fn new(mode: ChooserMode, pack: &Pack) -> Self {
        let mut used = Vec::new();
        walk::collect_pictures(pack, &mut used);
        let mut seen = HashSet::new();
        let pack_pictures = used.into_iter().filter(|picture| seen.insert(&picture.file)).cloned().collect();
        Self {
            mode,
            query: String::new(),
            search_results: openmoji::search(""),
            picked: Vec::new(),
            pack_pictures,
            picked_in_pack: None,
        }
    }

    fn picked_count(&self) -> usize {
        self.picked_in_pack.as_ref().map_or(self.picked.len(), Vec::len)
    }

    fn choice(&self) -> PictureChoice {
        match &self.picked_in_pack {
            Some(indices) => {
                PictureChoice::InPack(indices.iter().map(|index| self.pack_pictures[*index].clone()).collect())
            }
            None => PictureChoice::BuiltIn(self.picked.clone()),
        }
    }

    /// Whether a picture of the teacher's own will do instead of a built-in one.
    pub fn accepts_files(&self) -> bool {
        self.mode != ChooserMode::Icon
    }

    pub fn show(&mut self, ctx: &Context, media: &PackFiles) -> DialogOutcome<PictureChoice> {
        let picks_several = self.mode == ChooserMode::SeveralPictures;
        let title = if picks_several { t!("add-pictures") } else { t!("choose-picture") };
        let mut presses = ChooserPresses::default();
        let state = dialog::show(ctx, &title, DIALOG_WIDTH, |ui| {
            self.show_search_row(ui, &mut presses);
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), dialog::list_height(ctx, CONTROLS_HEIGHT)));
            self.show_grid(&mut layout::column(ui, "pictures", area), media);
            dialog::buttons(ui, |ui| {
                if picks_several {
                    let add = Button::new(t!("add-count", count = self.picked_count())).primary();
                    presses.confirm |= add.enabled(self.picked_count() > 0).clicked(ui);
                }
                presses.cancel = Button::new(t!("cancel")).clicked(ui);
                presses.figure = self.accepts_files() && Button::new(t!("figure-offer")).emoji("🕒").clicked(ui);
                let shows_pack = self.picked_in_pack.is_some();
                if self.accepts_files()
                    && !self.pack_pictures.is_empty()
                    && Button::new(t!("pictures-in-pack")).selected(shows_pack).clicked(ui)
                {
                    self.picked_in_pack = if shows_pack { None } else { Some(Vec::new()) };
                }
            });
        });

        // A single picture needs no confirmation.
        let is_complete = self.picked_count() > 0 && (presses.confirm || !picks_several);
        if presses.cancel {
            DialogOutcome::Cancelled
        } else if presses.from_files {
            DialogOutcome::Chose(PictureChoice::FromFiles)
        } else if presses.figure {
            DialogOutcome::Chose(PictureChoice::Figure)
        } else if is_complete {
            DialogOutcome::Chose(self.choice())
        } else if state.is_closed() {
            DialogOutcome::Cancelled
        } else {
            DialogOutcome::Waiting
        }
    }

    /// Shows the search box, and the button that goes to the teacher's files.
    fn show_search_row(&mut self, ui: &mut Ui, presses: &mut ChooserPresses) {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), TOUCH_TARGET));
        let search_width = row.width() - self.files_button_width(row);
        let search_rect = row.cut_left(search_width, SMALL_GAP);

        let response = input::search(ui, search_rect, &mut self.query, &t!("search-picture"));
        if response.changed() {
            self.picked_in_pack = None;
            self.search_results = openmoji::search(&self.query);
        }
        // Enter picks the best match and makes way for the next search. With nothing to pick, it confirms.
        if input::submitted(ui, &response) {
            match self.best_match() {
                Some(entry) => self.toggle(entry),
                None => presses.confirm = true,
            }
            self.query.clear();
        }
        input::focus_by_default(ui, &response);

        if self.accepts_files() {
            let button = Button::new(t!("from-files")).emoji("📂").compact(row.width() < MIN_WIDTH_FOR_FILES_LABEL);
            presses.from_files = button.show_at(ui, row).clicked();
        }
    }

    fn files_button_width(&self, row: Rect) -> f32 {
        if !self.accepts_files() {
            0.0
        } else if layout::is_narrow(row) {
            COMPACT_FILES_BUTTON_WIDTH
        } else {
            FILES_BUTTON_WIDTH
        }
    }

    fn best_match(&self) -> Option<&'static BuiltInPicture> {
        if self.query.trim().is_empty() { None } else { self.search_results.first().copied() }
    }

    fn is_picked(&self, entry: &BuiltInPicture) -> bool {
        self.picked.iter().any(|picked| picked.emoji == entry.emoji)
    }

    fn toggle(&mut self, entry: &'static BuiltInPicture) {
        if self.is_picked(entry) {
            self.picked.retain(|picked| picked.emoji != entry.emoji);
        } else {
            self.picked.push(entry);
        }
    }

    fn show_grid(&mut self, ui: &mut Ui, media: &PackFiles) {
        if let Some(picked) = &mut self.picked_in_pack {
            layout::scrolling_cards(ui, self.pack_pictures.len(), CARD_SIZE * 1.3, |ui, index, rect| {
                let picture = &self.pack_pictures[index];
                let position = picked.iter().position(|other| *other == index);
                let paint = |ui: &Ui, rect| face::picture(ui, rect, picture, media);
                match (
                    show_card(ui, index, rect, &Face::of_picture(picture).words(), position.is_some(), paint),
                    position,
                ) {
                    (true, Some(position)) => {
                        picked.remove(position);
                    }
                    (true, None) => picked.push(index),
                    (false, _) => {}
                }
            });
            return;
        }
        if self.search_results.is_empty() {
            FittedText::new(&t!("no-picture-found"), Font::Text, 18.0).label(ui, ui.max_rect());
            return;
        }
        // Each query has its own id, so that new results start scrolled to the top.
        ui.push_id(self.query.clone(), |ui| {
            layout::scrolling_cards(ui, self.search_results.len(), CARD_SIZE, |ui, index, rect| {
                let entry = self.search_results[index];
                let paint = |ui: &Ui, rect| Art::Emoji(&entry.emoji).paint(ui, rect);
                if show_card(ui, index, rect, entry.name(), self.is_picked(entry), paint) {
                    self.toggle(entry);
                }
            });
        });
    }
}

/// Returns whether the card was pressed.
fn show_card(ui: &mut Ui, index: usize, rect: Rect, name: &str, is_picked: bool, paint: impl Fn(&Ui, Rect)) -> bool {
    let tone = if is_picked { Tone::SELECTED } else { Tone::PAPER };
    let tile = Tile::new(ui.make_persistent_id(index), name, tone).selected(is_picked);
    let (response, surface) = tile.show(ui, rect.expand(4.0));

    let mut inner = surface.shrink(4.0);
    let name_rect = inner.cut_bottom(32.0, 0.0);
    FittedText::new(name, Font::Text, 12.0).max_rows(2).paint(ui, name_rect);
    paint(ui, inner);
    if is_picked {
        Glyph::Check.badge(ui.painter(), surface.right_top() + vec2(-14.0, 14.0), 11.0, theme::SUCCESS);
    }
    response.clicked()
}
