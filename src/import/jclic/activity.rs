//! Turns each class of JClic activity into pairs, pages or questions.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::cells::{self, MediaBag, PanelCell};
use super::text_activity;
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

        // The cells of such an activity are filler, which JClic replaces each time that it is played.
        if self.activity.child("automation").is_some() {
            return Err(Rejection::LeftOut(msg!("left-generated")));
        }
        let outcomes = match class {
            "memory.MemoryGame" => self.read_pairs(PairGame::Memory)?,
            "associations.SimpleAssociation" => self.read_pairs(PairGame::SimpleAssociation)?,
            "associations.ComplexAssociation" => self.read_pairs(PairGame::ComplexAssociation)?,
            "panels.InformationScreen" => self.read_information_screen(),
            "panels.Identify" => self.read_identification()?,
            "text.WrittenAnswer" => self.read_written_answers(&opening_text)?,
            "text.FillInBlanks" => text_activity::read(self.activity, self.media, self.builder)?,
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
        let mut cells = Vec::new();
        for element in panel.children_named("cell") {
            cells.push(self.load_cell(element));
        }
        // The cells of a panel with a picture are regions of that picture, unless there is only one.
        if !panel.attr("image").is_empty() {
            let is_uncut = panel.child("shaper").is_none_or(|shaper| shaper.attr("class").ends_with("Rectangular"));
            if !is_uncut || panel.attr("rows") != "1" || panel.attr("cols") != "1" {
                return Err(Rejection::LeftOut(msg!("left-regions")));
            }
            cells.resize(1, PanelCell::default());
            cells[0].face.picture = self.load_cell(panel).face.picture;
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
        let has_ids = first_panel.iter().any(|cell| cell.id.is_some());
        let game = if game == PairGame::ComplexAssociation && !has_ids { PairGame::SimpleAssociation } else { game };
        if let Some(outcome) = self.read_choice(game, &first_panel, &second_panel) {
            return Ok(vec![outcome]);
        }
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

    /// An association with one cell on a side, and cells on the other that do not go with it, is a question with options.
    fn read_choice(
        &mut self,
        game: PairGame,
        first_panel: &[PanelCell],
        second_panel: &[PanelCell],
    ) -> Option<ItemOutcome> {
        let filled =
            |panel: &[PanelCell]| (0..panel.len()).filter(|&index| panel[index].has_content()).collect::<Vec<_>>();
        let are_joined = |first: usize, second: usize| game.partner_index(first, &first_panel[first]) == Some(second);
        let (prompt, options): (_, Vec<_>) = match (&filled(first_panel)[..], &filled(second_panel)[..]) {
            _ if game == PairGame::Memory => return None,
            (&[first], seconds) => (
                &first_panel[first],
                seconds.iter().map(|&second| (&second_panel[second], are_joined(first, second))).collect(),
            ),
            (firsts, &[second]) => (
                &second_panel[second],
                firsts.iter().map(|&first| (&first_panel[first], are_joined(first, second))).collect(),
            ),
            _ => return None,
        };
        let has_wrong_option = options.iter().any(|(_, is_right)| !is_right);
        if options.len() < 2 || !has_wrong_option || options.iter().any(|(cell, _)| cell.sound.is_some()) {
            return None;
        }
        let answers = options.into_iter().map(|(cell, is_right)| CreditedAnswer::of_face(cell.face.clone(), is_right));
        Some(
            self.builder
                .add_question(question_of(prompt.clone(), ""), AnswerSet::Options(answers.collect(), PickMode::All)),
        )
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
        if cells.iter().all(|cell| cell.is_to_be_picked() || !cell.has_content()) {
            return self.read_cells_to_reveal(&cells);
        }
        cells.retain(PanelCell::has_content);
        let opening = self.load_opening_message();
        let mut question = question_of(opening, &t!("identify-question"));
        if starts_with_wording(&cells) {
            let wording = cells.remove(0);
            self.builder.note_change(msg!("changed-wording-cell", text = text::excerpt(&wording.face.text, 40)));
            self.builder.begin_section(self.activity.attr("name"), &question.text);
            question.text = wording.face.text;
            question.picture = wording.face.picture.or(question.picture);
            question.sound = wording.sound.or(question.sound);
        }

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

    /// An identification in which every cell is right asks nothing. Pressing a cell shows what lies behind it.
    fn read_cells_to_reveal(&mut self, cells: &[PanelCell]) -> Result<Vec<ItemOutcome>, Rejection> {
        let revealed = self.load_panel("solvedPrimary")?;
        let pairs: Vec<_> = (1..)
            .zip(cells.iter().zip(&revealed))
            .filter(|(_, (front, back))| front.has_content() && back.has_content())
            .collect();
        if pairs.len() < 2 {
            return Err(Rejection::LeftOut(msg!("left-all-right")));
        }
        let mut outcomes = Vec::new();
        for (number, (front, back)) in pairs {
            let faces = [front.face_in_pair(number), back.face_in_pair(number)];
            let pair = Pair { faces, sounds: [front.sound.clone(), back.sound.clone()], ..Pair::default() };
            outcomes.push(self.builder.add_pair(MATCHING, pair));
        }
        self.builder.note_change(msg!("changed-reveal"));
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
        let settings = text_activity::typed_settings(self.activity);
        let answer_of = |index: usize| {
            let answer_index = if uses_ids { cells[index].id } else { Some(index) };
            answer_cells.get(answer_index?).map(|cell| cell.face.text.as_str()).filter(|answer| !answer.is_empty())
        };
        let answers: Vec<_> = (0..cells.len()).map(answer_of).collect();
        let answer_set = |answer: &str| AnswerSet::typed_with(answer.split('|'), settings);

        if cells.len() > 1 && is_asked_by_place(&cells, &answers) {
            if cells.iter().any(|cell| cell.face.picture.is_some() || cell.sound.is_some()) {
                return Err(Rejection::LeftOut(msg!("left-by-place")));
            }
            let mut cloze = Cloze::default();
            cloze.push_text(&format!("{opening_text}\n"));
            for (cell, answer) in cells.iter().zip(answers) {
                if answer.is_none() || cell.face.text.contains(char::is_alphanumeric) {
                    cloze.push_text(&format!("{} ", cell.face.text.replace('\n', " ")));
                }
                if let Some(answer) = answer {
                    cloze.push_blank(answer_set(answer));
                    cloze.push_text(" ");
                }
            }
            return Ok(self.builder.add_blanks(&Question::default(), cloze));
        }

        let mut outcomes = Vec::new();
        for (cell, answer) in cells.iter().zip(answers) {
            match answer {
                Some(answer) => outcomes
                    .push(self.builder.add_question(question_of(cell.clone(), opening_text), answer_set(answer))),
                None if cell.has_content() => outcomes.push(Err(Rejection::LeftOut(msg!("left-half-pair")))),
                None => {}
            }
        }
        Ok(outcomes)
    }
}

/// Whether only a cell's place tells what it asks: it is empty, or looks like one that has another answer.
fn is_asked_by_place(cells: &[PanelCell], answers: &[Option<&str>]) -> bool {
    let mut answer_by_look = HashMap::new();
    cells.iter().zip(answers).any(|(cell, answer)| {
        let Some(answer) = answer else { return false };
        let look = (
            &cell.face.text,
            cell.face.picture.as_ref().map(|picture| &picture.file),
            cell.sound.as_ref().map(|sound| &sound.0),
        );
        !cell.has_content() || answer_by_look.insert(look, answer).is_some_and(|earlier| earlier != answer)
    })
}

/// Whether the first cell of an identification states the problem, and only the others are its options.
fn starts_with_wording(cells: &[PanelCell]) -> bool {
    /// How many times longer than every option a text must be, to be wording without being a question.
    const WORDING_LENGTH_RATIO: usize = 6;
    let [first, others @ ..] = cells else { return false };
    let length = |cell: &PanelCell| cell.face.text.chars().count();
    let asks = |cell: &PanelCell| cell.face.text.contains('?');
    let longest_option = others.iter().map(length).max().unwrap_or(0);
    let is_far_longer = length(first) > longest_option.max(4) * WORDING_LENGTH_RATIO;
    others.len() > 1 && !first.is_to_be_picked() && (is_far_longer || (asks(first) && !others.iter().any(asks)))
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
