//! The dialog that offers the built-in pictures.

use egui::{Context, Ui, vec2};

use crate::base::t;
use crate::media::picture::openmoji::{self, Entry};
use crate::ui::dialogs::dialog;
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::input;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Tile, layout};

pub struct Chooser {
    /// For a field that holds an emoji, where a file is of no use.
    pub icons_only: bool,
    several: bool,
    query: String,
    found: Vec<&'static Entry>,
    picked: Vec<&'static Entry>,
}

pub enum Chosen {
    /// At least one.
    Pictures(Vec<&'static Entry>),
    Files,
    Nothing,
}

impl Chooser {
    pub fn new(icons_only: bool, several: bool) -> Self {
        Self { icons_only, several, query: String::new(), found: openmoji::search(""), picked: Vec::new() }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Chosen> {
        let (mut chosen, mut confirmed) = (None, false);
        let open = dialog::show(ctx, &t!(if self.several { "add-pictures" } else { "choose-picture" }), 860.0, |ui| {
            let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
            let search = row.cut_left(
                row.width()
                    - if self.icons_only {
                        0.0
                    } else if layout::is_narrow(row) {
                        56.0
                    } else {
                        240.0
                    },
                SMALL_GAP,
            );
            let response = input::search(ui, search, &mut self.query, &t!("search-picture"));
            if response.changed() {
                self.found = openmoji::search(&self.query);
            }
            if input::entered(ui, &response) {
                match self.found.first().filter(|_| !self.query.trim().is_empty()) {
                    Some(entry) => self.pick(entry),
                    None => confirmed = true,
                }
                self.query.clear();
            }
            input::keep_focus(ui, &response);
            let files = Button::new(t!("from-files")).emoji("📂").compact(row.width() < 100.0);
            if !self.icons_only && files.at(ui, row).clicked() {
                chosen = Some(Chosen::Files);
            }
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), dialog::room(ctx, 140.0)));
            self.grid(&mut layout::column(ui, "pictures", area));
            dialog::buttons(ui, |ui| {
                let add =
                    Button::new(t!("add-count", count = self.picked.len())).primary().enabled(!self.picked.is_empty());
                confirmed |= self.several && add.clicked(ui);
                if Button::new(t!("cancel")).clicked(ui) {
                    chosen = Some(Chosen::Nothing);
                }
            });
        })
        .is_open();
        let is_done = !self.picked.is_empty() && (confirmed || !self.several);
        chosen.or(is_done.then(|| Chosen::Pictures(self.picked.clone()))).or((!open).then_some(Chosen::Nothing))
    }

    fn pick(&mut self, entry: &'static Entry) {
        if self.picked.extract_if(.., |picked| picked.emoji == entry.emoji).count() == 0 {
            self.picked.push(entry);
        }
    }

    fn grid(&mut self, ui: &mut Ui) {
        if self.found.is_empty() {
            return FittedText::new(&t!("no-picture-found"), Font::Text, 18.0).label(ui, ui.max_rect());
        }
        ui.push_id(self.query.clone(), |ui| {
            layout::cards(ui, self.found.len(), vec2(84.0, 104.0), |ui, index, rect| {
                let entry = self.found[index];
                let picked = self.picked.iter().any(|picked| picked.emoji == entry.emoji);
                let tone = if picked { Tone::CHOSEN } else { Tone::PAPER };
                let (response, top) = Tile::new(ui.make_persistent_id(index), entry.name(), tone)
                    .selected(picked)
                    .show(ui, rect.expand(4.0));
                let mut inner = top.shrink(4.0);
                FittedText::new(entry.name(), Font::Text, 12.0).rows(2).paint(ui, inner.cut_bottom(32.0, 0.0));
                Art::Emoji(&entry.emoji).paint(ui, inner);
                if picked {
                    Glyph::Check.badge(ui.painter(), top.right_top() + vec2(-14.0, 14.0), 11.0, theme::SUCCESS);
                }
                if response.clicked() {
                    self.pick(entry);
                }
            });
        });
    }
}
