//! Hands each class of JClic activity to its reader, and loads the panels and messages that they share.

use roxmltree::Node;

use super::cells::{self, MediaBag, PanelCell};
use super::panel::Panel;
use super::text_activity::{self, TextTask};
use crate::activities::jigsaw::content::JigsawMode;
use crate::base::{msg, text};
use crate::import::associations::Card;
use crate::import::builder::ImportBuilder;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::xml::NodeExt;
use crate::model::BankPage;

/// The outcome of each part of an activity, or why it has none.
pub type PartOutcomes = Result<Vec<ItemOutcome>, Rejection>;

/// Reads one `<activity>`. It counts as one item, whose parts are its pairs, pages or questions.
pub struct ActivityReader<'a, 'input, 'progress> {
    pub activity: Node<'a, 'input>,
    pub media: &'a MediaBag<'a>,
    pub builder: &'a mut ImportBuilder<'progress>,
    /// Whether the picture and the sound of the opening message have been taken.
    pub is_opening_loaded: bool,
}

impl<'a, 'input> ActivityReader<'a, 'input, '_> {
    pub fn read(mut self) -> ItemOutcome {
        let full_class = self.activity.attr("class");
        let class = full_class.trim_start_matches('@').trim_start_matches("edu.xtec.jclic.activities.");
        let opening_text = self.opening_message().map(cells::text_of).unwrap_or_default();
        // In these classes the message speaks of JClic's own buttons, or is the question itself.
        let instructions = if class.starts_with("panels.") { "" } else { &opening_text };
        self.builder.begin_section(self.activity.attr("name"), instructions);
        let outcomes = match self.activity.child("automation") {
            Some(automation) => self.read_generated_sums(automation)?,
            None => self.read_class(class)?,
        };
        let has_media = |message: Node<'_, '_>| !message.attr("image").is_empty() || message.child("media").is_some();
        if !self.is_opening_loaded && self.opening_message().is_some_and(has_media) {
            self.builder.note_change(msg!("changed-opening-media"));
        }
        if self.activity.child("prevScreen").is_some() {
            self.builder.note_change(msg!("changed-previous-screen"));
        }
        self.builder.combine_parts(outcomes)
    }

    fn read_class(&mut self, class: &str) -> PartOutcomes {
        match class {
            "memory.MemoryGame" => self.read_memory(),
            "associations.SimpleAssociation" => self.read_association(false),
            "associations.ComplexAssociation" => self.read_association(true),
            "panels.InformationScreen" | "panels.Menu" => Ok(self.read_information_screen()),
            "panels.Identify" => self.read_identification(),
            "panels.Explore" => self.read_exploration(),
            "puzzles.DoublePuzzle" => self.read_puzzle(JigsawMode::Pieces),
            "puzzles.ExchangePuzzle" => self.read_puzzle(JigsawMode::Swap),
            "puzzles.HolePuzzle" => self.read_puzzle(JigsawMode::Slide),
            "textGrid.WordSearch" => self.read_word_search(),
            "textGrid.CrossWord" => self.read_crossword(),
            "text.WrittenAnswer" => self.read_written_answers(),
            "text.FillInBlanks" | "text.Complete" => self.read_text(TextTask::Fill),
            "text.Identify" => self.read_text(TextTask::Mark),
            "text.Order" if self.activity.attr("type") == "orderParagraphs" => {
                self.read_text(TextTask::OrderParagraphs)
            }
            "text.Order" => self.read_text(TextTask::OrderWords),
            _ => Err(Rejection::LeftOut(msg!("left-kind", kind = text::excerpt(class, 40)))),
        }
    }

    fn read_text(&mut self, task: TextTask) -> PartOutcomes {
        let mut template = self.load_opening_message().card.to_question("");
        template.text.clear();
        text_activity::read(self.activity, task, &template, self.media, self.builder)
    }

    /// The cell that is shown when the activity starts.
    fn opening_message(&self) -> Option<Node<'a, 'input>> {
        let mut messages = self.activity.children_named("messages").flat_map(|list| list.children_named("cell"));
        messages.find(|message| message.attr("type") == "initial")
    }

    pub fn load_cell(&mut self, element: Node<'_, '_>) -> PanelCell {
        PanelCell::load(element, self.media, self.builder)
    }

    /// An empty cell when the activity has no opening message.
    pub fn load_opening_message(&mut self) -> PanelCell {
        self.is_opening_loaded = true;
        match self.opening_message() {
            Some(element) => self.load_cell(element),
            None => PanelCell::default(),
        }
    }

    pub fn panel_element(&self, id: &str) -> Option<Node<'a, 'input>> {
        let has_id = |panel: &Node<'_, '_>| match panel.attr("id") {
            "" => id == "primary",
            panel_id => panel_id == id,
        };
        self.activity.children_named("cells").find(has_id)
    }

    /// The panel with this id, which is empty when the activity has none.
    pub fn load_panel(&mut self, id: &str) -> Result<Panel, Rejection> {
        match self.panel_element(id) {
            Some(element) => Panel::load(element, self.media, self.builder),
            None => Ok(Panel::default()),
        }
    }

    pub fn load_shown_panel(&mut self, id: &str) -> Result<Panel, Rejection> {
        Ok(self.load_panel(id)?.without_hidden_cells())
    }

    /// Whether the panel is a picture whose regions mean something by their place, rather than a sheet of cards.
    pub fn stays_whole(&self, panel: &Panel, id: &str) -> bool {
        let is_in_order = self.activity.child("scramble").is_some_and(|scramble| scramble.attr(id) == "false");
        panel.picture.is_some() && panel.cells.len() > 1 && (panel.is_drawn || is_in_order)
    }

    /// Makes a page of the opening message, of each panel's picture, and of each cell that has anything.
    pub fn read_information_screen(&mut self) -> Vec<ItemOutcome> {
        let mut cards = vec![self.load_opening_message().card];
        for panel in self.activity.children_named("cells").filter(|panel| panel.attr("id") != "solvedPrimary") {
            cards.push(self.load_cell(panel).card);
            cards.extend(panel.children_named("cell").map(|element| self.load_cell(element).card));
        }
        let page_of = |card: Card| BankPage { text: card.face.text, picture: card.face.picture, sound: card.sound };
        cards.into_iter().filter(Card::has_content).map(|card| self.builder.add_page(page_of(card))).collect()
    }
}
