//! Identifications, in which the right cells of one panel are picked.

use super::activity::{ActivityReader, PartOutcomes};
use super::cells::PanelCell;
use crate::activities::MATCHING;
use crate::base::{msg, t, text};
use crate::import::answers::{AnswerSet, CreditedAnswer};
use crate::import::associations::{self, Association, Card};
use crate::import::rejection::ItemOutcome;
use crate::import::xml::NodeExt;
use crate::model::Question;
use crate::model::question::{MAX_OPTIONS, PickMode};

impl ActivityReader<'_, '_, '_> {
    /// Makes one question with the cells as its options or, if they cannot be options, has each one sorted or asked by yes and no.
    pub fn read_identification(&mut self) -> PartOutcomes {
        let mut cells = self.load_shown_panel("primary")?.into_cells(self.builder);
        if cells.iter().all(|cell| cell.is_to_be_picked() || !cell.has_content()) {
            return self.read_cells_to_reveal(&cells);
        }
        cells.retain(PanelCell::has_content);
        let mut question = self.load_opening_message().card.to_question(&t!("identify-question"));
        let mut instructions = question.text.clone();
        if starts_with_wording(&cells) {
            let wording = cells.remove(0).card;
            self.builder.note_change(msg!("changed-wording-cell", text = text::excerpt(&wording.face.text, 40)));
            self.builder.begin_section(self.activity.attr("name"), &question.text);
            instructions = format!("{instructions}\n{}", wording.face.text);
            question.text = wording.face.text;
            question.picture = wording.face.picture.or(question.picture);
            question.sound = wording.sound.or(question.sound);
        }

        let cards: Vec<_> = cells.iter().take(associations::MAX_CARDS).map(|cell| cell.card.clone()).collect();
        let options = associations::options_of(&cards, |index| cells[index].is_to_be_picked());
        let has_one_right = cells.iter().filter(|cell| cell.is_to_be_picked()).count() == 1;
        // Asking of each cell in turn would have nearly every answer be no.
        let fit = |options: &Vec<_>| {
            (options.len() <= MAX_OPTIONS || has_one_right) && cards.iter().all(|card| card.sound.is_none())
        };
        if let Some(options) = options.filter(fit) {
            return Ok(vec![self.builder.add_question(question, AnswerSet::Options(options, PickMode::All))]);
        }
        if question.picture.is_none() && question.sound.is_none() && cards.len() > MAX_OPTIONS {
            self.builder.begin_section(self.activity.attr("name"), &instructions);
            let targets = vec![Card::of_text(&t!("answer-yes")), Card::of_text(&t!("answer-no"))];
            let mut links: Vec<_> = cells.iter().map(|cell| usize::from(!cell.is_to_be_picked())).enumerate().collect();
            links.sort_by_key(|(_, target)| *target);
            return Ok(self.builder.add_association(Association { pieces: cards, targets, links }));
        }
        Ok(cells.into_iter().map(|cell| self.add_yes_no_question(&question, cell)).collect())
    }

    /// An identification in which every cell is right asks nothing. Pressing a cell shows what lies behind it.
    fn read_cells_to_reveal(&mut self, cells: &[PanelCell]) -> PartOutcomes {
        let revealed = self.load_panel("solvedPrimary")?.into_cards(self.builder);
        let mut pairs: Vec<_> = cells.iter().map(|cell| &cell.card).zip(&revealed).collect();
        pairs.retain(|(front, back)| front.has_content() && back.has_content());
        if pairs.iter().all(|(_, back)| back.is_like(pairs[0].1)) {
            self.builder.note_change(msg!("changed-asks-nothing"));
            return Ok(self.read_information_screen());
        }
        self.builder.note_change(msg!("changed-reveal"));
        let pairs = (1..).zip(pairs).map(|(number, (front, back))| front.paired_with(back, number));
        Ok(pairs.map(|pair| self.builder.add_pair(MATCHING, pair)).collect())
    }

    fn add_yes_no_question(&mut self, identification: &Question, cell: PanelCell) -> ItemOutcome {
        let is_yes = cell.is_to_be_picked();
        let about_cell = t!("identify-this", cell = &cell.card.face.text);
        let question = Question {
            text: format!("{}\n{}", identification.text, about_cell.trim()),
            picture: cell.card.face.picture.or_else(|| identification.picture.clone()),
            sound: cell.card.sound.or_else(|| identification.sound.clone()),
            ..Question::default()
        };
        let options = vec![
            CreditedAnswer::of_text(&t!("answer-yes"), is_yes),
            CreditedAnswer::of_text(&t!("answer-no"), !is_yes),
        ];
        self.builder.add_question(question, AnswerSet::Options(options, PickMode::Any))
    }
}

/// Whether the first cell of an identification states the problem, and only the others are its options.
fn starts_with_wording(cells: &[PanelCell]) -> bool {
    /// How many times longer than every option a text must be, to be wording without being a question.
    const WORDING_LENGTH_RATIO: usize = 6;
    let [first, others @ ..] = cells else { return false };
    let length = |cell: &PanelCell| cell.card.face.text.chars().count();
    let asks = |cell: &PanelCell| cell.card.face.text.contains('?');
    let longest_option = others.iter().map(length).max().unwrap_or(0);
    let is_far_longer = length(first) > longest_option.max(4) * WORDING_LENGTH_RATIO;
    others.len() > 1 && !first.is_to_be_picked() && (is_far_longer || (asks(first) && !others.iter().any(asks)))
}
