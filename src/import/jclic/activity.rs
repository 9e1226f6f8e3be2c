//! Turns each class of JClic activity into pairs, pages or questions.

use std::collections::HashSet;

use roxmltree::Node;

use super::cells::{self, MediaBag, PanelCell};
use crate::activities::{MATCHING, MEMORY};
use crate::base::{msg, t, text};
use crate::import::answers::{AnswerSet, CreditedAnswer};
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::xml::NodeExt;
use crate::model::question::{MAX_OPTIONS, PickMode};
use crate::model::{BankPage, Pair, Question};

/// The classes of activity that become pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PairGame {
    Memory,
    /// Each cell goes with the one at the same place of the second panel.
    SimpleAssociation,
    /// Each cell names its partner by id, and several may name the same one.
    ComplexAssociation,
}

impl PairGame {
    /// The index in the second panel of the partner of `cell`, which is at `index` in the first.
    fn partner_index(self, index: usize, cell: &PanelCell) -> Option<usize> {
        match self {
            Self::Memory | Self::SimpleAssociation => Some(index),
            Self::ComplexAssociation => cell.id,
        }
    }
}

/// Reads one `<activity>`. It counts as one item, whose parts are its pairs, pages or questions.
pub struct ActivityReader<'a, 'input, 'progress> {
    pub activity: Node<'a, 'input>,
    pub media: &'a MediaBag<'a>,
    pub builder: &'a mut ImportBuilder<'progress>,
}

impl<'a, 'input> ActivityReader<'a, 'input, '_> {
    pub fn read(mut self) -> ItemOutcome {
        let full_class = self.activity.attr("class");
        let class = full_class.trim_start_matches('@').trim_start_matches("edu.xtec.jclic.activities.");
        let opening_text = self.opening_message().map(cells::text_of).unwrap_or_default();
        // In these classes the message speaks of JClic's own buttons, or is the question itself.
        let instructions = if class.starts_with("panels.") { "" } else { &opening_text };
        self.builder.begin_section(self.activity.attr("name"), instructions);

        let outcomes = match class {
            "memory.MemoryGame" => self.read_pairs(PairGame::Memory)?,
            "associations.SimpleAssociation" => self.read_pairs(PairGame::SimpleAssociation)?,
            "associations.ComplexAssociation" => self.read_pairs(PairGame::ComplexAssociation)?,
            "panels.InformationScreen" => self.read_information_screen(),
            "panels.Identify" => self.read_identification()?,
            "text.WrittenAnswer" => self.read_written_answers(&opening_text)?,
            "text.FillInBlanks" => self.read_blanks(),
            _ if class.starts_with("puzzles.") => return Err(Rejection::LeftOut(msg!("left-jigsaw"))),
            _ => return Err(Rejection::LeftOut(msg!("left-kind", kind = text::excerpt(class, 40)))),
        };
        self.builder.combine_parts(outcomes)
    }

    /// The cell that is shown when the activity starts.
    fn opening_message(&self) -> Option<Node<'a, 'input>> {
        let mut messages = self.activity.children_named("messages").flat_map(|list| list.children_named("cell"));
        messages.find(|message| message.attr("type") == "initial")
    }

    fn load_cell(&mut self, element: Node<'_, '_>) -> PanelCell {
        PanelCell::load(element, self.media, self.builder)
    }

    /// An empty cell when the activity has no opening message.
    fn load_opening_message(&mut self) -> PanelCell {
        match self.opening_message() {
            Some(element) => self.load_cell(element),
            None => PanelCell::default(),
        }
    }

    /// The cells of the panel with this id, which are none when the activity has no such panel.
    fn load_panel(&mut self, id: &str) -> Result<Vec<PanelCell>, Rejection> {
        let has_id = |panel: &Node<'_, '_>| match panel.attr("id") {
            "" => id == "primary",
            panel_id => panel_id == id,
        };
        let Some(panel) = self.activity.children_named("cells").find(has_id) else { return Ok(Vec::new()) };
        // The cells of a panel with a picture are regions of that picture.
        if !panel.attr("image").is_empty() {
            return Err(Rejection::LeftOut(msg!("left-regions")));
        }
        let mut cells = Vec::new();
        for element in panel.children_named("cell") {
            cells.push(self.load_cell(element));
        }
        // A panel may list its cells' ids together instead.
        let listed_ids = panel.child_text("ids");
        for (cell, listed_id) in cells.iter_mut().zip(listed_ids.split_whitespace()) {
            cell.id = listed_id.parse().ok();
        }
        Ok(cells)
    }

    fn read_pairs(&mut self, game: PairGame) -> Result<Vec<ItemOutcome>, Rejection> {
        let first_panel = self.load_panel("primary")?;
        let second_panel = self.load_panel("secondary")?;
        let kind = if game == PairGame::Memory { MEMORY } else { MATCHING };
        let pairs_cells_with_themselves = game == PairGame::Memory && second_panel.is_empty();

        let mut outcomes = Vec::new();
        for (index, cell) in first_panel.iter().enumerate().filter(|(_, cell)| cell.has_content()) {
            let partner = if pairs_cells_with_themselves {
                Some(cell)
            } else {
                game.partner_index(index, cell).and_then(|partner_index| second_panel.get(partner_index))
            };
            let partner = partner.cloned().unwrap_or_default();
            let pair = Pair {
                faces: [cell.face_in_pair(index + 1), partner.face_in_pair(index + 1)],
                sounds: [cell.sound.clone(), partner.sound],
                ..Pair::default()
            };
            outcomes.push(self.builder.add_pair(kind, pair));
        }

        let spare_count = count_spare_cells(game, &first_panel, &second_panel);
        if spare_count > 0 {
            self.builder.note_change(msg!("changed-spare-answers", count = spare_count));
        }
        Ok(outcomes)
    }

    /// Makes a page of the opening message, and of each panel and cell that has anything.
    fn read_information_screen(&mut self) -> Vec<ItemOutcome> {
        let mut cells = Vec::new();
        for panel in self.activity.children_named("cells") {
            cells.push(self.load_cell(panel));
            for element in panel.children_named("cell") {
                cells.push(self.load_cell(element));
            }
        }
        let opening = self.load_opening_message();
        cells.insert(0, opening);

        let mut outcomes = Vec::new();
        for cell in cells.into_iter().filter(PanelCell::has_content) {
            let page = BankPage { text: cell.face.text, picture: cell.face.picture, sound: cell.sound };
            outcomes.push(self.builder.add_page(page));
        }
        outcomes
    }

    /// Makes one question with the cells as its options or, if they cannot be options, a yes/no question of each.
    fn read_identification(&mut self) -> Result<Vec<ItemOutcome>, Rejection> {
        let mut cells = self.load_panel("primary")?;
        cells.retain(PanelCell::has_content);
        let opening = self.load_opening_message();
        let question = question_of(opening, &t!("identify-question"));

        let fit_as_options = cells.len() <= MAX_OPTIONS && cells.iter().all(|cell| cell.sound.is_none());
        if fit_as_options {
            let options = cells.into_iter().map(option_of).collect();
            let outcome = self.builder.add_question(question, AnswerSet::Options(options, PickMode::All));
            return Ok(vec![outcome]);
        }
        let mut outcomes = Vec::new();
        for cell in cells {
            outcomes.push(self.add_yes_no_question(&question, cell));
        }
        Ok(outcomes)
    }

    fn add_yes_no_question(&mut self, identification: &Question, cell: PanelCell) -> ItemOutcome {
        let is_yes = cell.is_to_be_picked();
        let about_cell = t!("identify-this", cell = &cell.face.text);
        let question = Question {
            text: format!("{}\n{}", identification.text, about_cell.trim()),
            picture: cell.face.picture.or_else(|| identification.picture.clone()),
            sound: cell.sound.or_else(|| identification.sound.clone()),
            ..Question::default()
        };
        let options = vec![
            CreditedAnswer::of_text(&t!("answer-yes"), is_yes),
            CreditedAnswer::of_text(&t!("answer-no"), !is_yes),
        ];
        self.builder.add_question(question, AnswerSet::Options(options, PickMode::Any))
    }

    fn read_written_answers(&mut self, opening_text: &str) -> Result<Vec<ItemOutcome>, Rejection> {
        let cells = self.load_panel("primary")?;
        let answer_cells = self.load_panel("answers")?;
        let uses_ids = cells.iter().any(|cell| cell.id.is_some());

        let mut outcomes = Vec::new();
        for (index, cell) in cells.into_iter().enumerate().filter(|(_, cell)| cell.has_content()) {
            let answer_index = if uses_ids { cell.id } else { Some(index) };
            let outcome = match answer_index.and_then(|answer_index| answer_cells.get(answer_index)) {
                Some(answer_cell) => {
                    let answers = AnswerSet::typed(answer_cell.face.text.split('|'));
                    self.builder.add_question(question_of(cell, opening_text), answers)
                }
                None => Err(Rejection::LeftOut(msg!("left-half-pair"))),
            };
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }

    fn read_blanks(&mut self) -> Vec<ItemOutcome> {
        let documents = self.activity.children_named("document");
        let sections = documents.flat_map(|document| document.children_named("section"));
        let paragraphs = sections.flat_map(|section| section.children_named("p"));

        let mut cloze = Cloze::default();
        let mut template = Question::default();
        for paragraph in paragraphs {
            for part in paragraph.children() {
                match part.local_name() {
                    // Authors set exercises side by side with wide gaps, so a gap starts a new line.
                    "text" => cloze.push_text(&part.inner_text().replace("   ", "\n")),
                    "cell" if template.picture.is_none() => template.picture = self.load_cell(part).face.picture,
                    "cell" => self.builder.note_change(msg!("changed-more-media")),
                    "target" => cloze.push_blank(blank_answers(part)),
                    _ => {}
                }
            }
            cloze.push_text("\n");
        }
        self.builder.add_blanks(&template, cloze)
    }
}

/// How many cells of the second panel go with none of the first.
fn count_spare_cells(game: PairGame, first_panel: &[PanelCell], second_panel: &[PanelCell]) -> usize {
    let partners: HashSet<_> =
        first_panel.iter().enumerate().filter_map(|(index, cell)| game.partner_index(index, cell)).collect();
    second_panel.iter().enumerate().filter(|(index, cell)| cell.has_content() && !partners.contains(index)).count()
}

/// A question that shows `cell`, and says `default_text` if the cell has no text.
fn question_of(cell: PanelCell, default_text: &str) -> Question {
    let text = if cell.face.text.is_empty() { default_text.to_owned() } else { cell.face.text };
    Question { text, picture: cell.face.picture, sound: cell.sound, ..Question::default() }
}

fn option_of(cell: PanelCell) -> CreditedAnswer {
    let is_right = cell.is_to_be_picked();
    CreditedAnswer::of_face(cell.face, is_right)
}

/// The answers of a `<target>`, which is typed unless it lists options. A bar divides its right answers.
fn blank_answers(target: Node<'_, '_>) -> AnswerSet {
    let right_answers = match target.child("answer").or(target.child("text")) {
        Some(element) => element.inner_text(),
        None => target.text().unwrap_or_default().to_owned(),
    };
    let mut options = Vec::new();
    for option in target.descendants_named("option") {
        let text = option.inner_text();
        let is_right = right_answers.split('|').any(|right| right.trim().eq_ignore_ascii_case(text.trim()));
        options.push(CreditedAnswer::of_text(&text, is_right));
    }
    if options.is_empty() {
        AnswerSet::typed(right_answers.split('|'))
    } else {
        AnswerSet::Options(options, PickMode::Any)
    }
}
