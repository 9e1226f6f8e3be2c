//! Turns two sets of cards, and the links between them, into pairs, groups or questions with options.

use super::answers::{AnswerSet, CreditedAnswer};
use super::builder::ImportBuilder;
use super::rejection::{ItemOutcome, Rejection};
use crate::activities::{MATCHING, SORTING};
use crate::base::msg;
use crate::model::question::{MAX_OPTIONS, PickMode};
use crate::model::{Face, Pair, Piece, Question, Sound};

/// No board shows more cards on a side, and comparing more would take quadratic time.
pub const MAX_CARDS: usize = 400;

/// Something that is seen, heard or both.
#[derive(Clone, Default)]
pub struct Card {
    pub face: Face,
    pub sound: Option<Sound>,
}

impl Card {
    pub fn of_text(text: &str) -> Self {
        Self { face: Face::of_text(text.trim()), sound: None }
    }

    pub fn has_content(&self) -> bool {
        !self.face.is_blank() || self.sound.is_some()
    }

    pub fn is_only_text(&self) -> bool {
        self.face.picture.is_none() && !self.face.is_blank()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.face.looks_like(&other.face) && self.sound == other.sound
    }

    /// What it shows as the card with this number. One that only sounds gets a label to be seen by.
    pub fn shown_face(&self, number: usize) -> Face {
        let only_sounds = self.face.is_blank() && self.sound.is_some();
        if only_sounds { Face::of_text(&format!("🔊 {number}")) } else { self.face.clone() }
    }

    /// The pair with this number, of it and `other`.
    pub fn paired_with(&self, other: &Self, number: usize) -> Pair {
        let faces = [self.shown_face(number), other.shown_face(number)];
        Pair { faces, sounds: [self.sound.clone(), other.sound.clone()], ..Pair::default() }
    }

    pub fn to_piece(&self) -> Piece {
        Piece { face: self.face.clone(), sound: self.sound.clone(), ..Piece::default() }
    }

    /// A question that shows it, and says `default_text` if it has no text.
    pub fn to_question(&self, default_text: &str) -> Question {
        let text = if self.face.text.is_empty() { default_text } else { &self.face.text };
        let picture = self.face.picture.clone();
        Question { text: text.to_owned(), picture, sound: self.sound.clone(), ..Question::default() }
    }
}

/// Cards that go to targets.
pub struct Association {
    pub pieces: Vec<Card>,
    pub targets: Vec<Card>,
    /// The index of a piece, and of a target that it goes to.
    pub links: Vec<(usize, usize)>,
}

impl Association {
    pub fn piece_is_linked(&self, index: usize) -> bool {
        self.links.iter().any(|(piece, _)| *piece == index)
    }

    pub fn target_is_linked(&self, index: usize) -> bool {
        self.links.iter().any(|(_, target)| *target == index)
    }
}

/// The cards as options, unless some must be heard or none is wrong. Of those that look alike, one stays.
pub fn options_of(cards: &[Card], is_right: impl Fn(usize) -> bool) -> Option<Vec<CreditedAnswer>> {
    let mut options: Vec<CreditedAnswer> = Vec::new();
    for (index, card) in cards.iter().enumerate().filter(|(_, card)| !card.face.is_blank()) {
        let option = CreditedAnswer::of_face(card.face.clone(), is_right(index));
        match options.iter_mut().find(|earlier| earlier.face.looks_like(&card.face)) {
            Some(earlier) => earlier.credit = earlier.credit.max(option.credit),
            None => options.push(option),
        }
    }
    let has_wrong_option = options.iter().any(|option| option.credit <= 0.0);
    let must_be_heard = cards.iter().any(|card| card.sound.is_some() && card.face.is_blank());
    (has_wrong_option && !must_be_heard).then_some(options)
}

impl ImportBuilder<'_> {
    /// Cards that all go to one target would make a board that cannot be failed, so they are asked as questions.
    pub fn add_association(&mut self, mut association: Association) -> Vec<ItemOutcome> {
        let Association { pieces, targets, links } = &mut association;
        if pieces.len().max(targets.len()).max(links.len()) > MAX_CARDS {
            return vec![Err(Rejection::LeftOut(msg!("left-many-cards", limit = MAX_CARDS)))];
        }
        let is_filled = |cards: &[Card], index: usize| cards.get(index).is_some_and(Card::has_content);
        links.retain(|&(piece, target)| is_filled(pieces, piece) && is_filled(targets, target));
        let Some(&(_, first_target)) = links.first() else {
            return vec![Err(Rejection::LeftOut(msg!("left-half-pair")))];
        };
        if links.iter().all(|&(_, target)| targets[target].is_like(&targets[first_target])) {
            return self.add_choices(&association, first_target);
        }

        let Association { pieces, targets, links } = &association;
        let mut outcomes = Vec::new();
        for &(piece, target) in links {
            let mut pair = pieces[piece].paired_with(&targets[target], piece + 1);
            // A target that several pieces go to must look the same in each pair.
            pair.faces[1] = targets[target].shown_face(target + 1);
            outcomes.push(self.add_pair(MATCHING, pair));
        }
        let spare_pieces = (0..pieces.len()).filter(|&at| is_filled(pieces, at) && !association.piece_is_linked(at));
        let spare_targets =
            (0..targets.len()).filter(|&at| is_filled(targets, at) && !association.target_is_linked(at));
        let spare_count = spare_pieces.count() + spare_targets.count();
        if spare_count > 0 {
            self.note_change(msg!("changed-spare-answers", count = spare_count));
        }
        if let Some(pairs) = self.open_activities().last_mut()
            && pairs.whole.is_none()
            && SORTING.can_be_made_from(&pairs.bank)
        {
            pairs.kind = SORTING;
        }
        outcomes
    }

    /// Asks which target each piece goes to or, when that leaves more to choose from, which pieces go to the target.
    fn add_choices(&mut self, association: &Association, target: usize) -> Vec<ItemOutcome> {
        let Association { pieces, targets, links } = association;
        let target_options = options_of(targets, |index| association.target_is_linked(index));
        let piece_options = options_of(pieces, |index| association.piece_is_linked(index));
        let (prompts, options): (Vec<_>, _) = match (piece_options, target_options) {
            (Some(of_pieces), Some(of_targets)) if of_targets.len() > of_pieces.len() => {
                (links.iter().map(|&(piece, _)| &pieces[piece]).collect(), of_targets)
            }
            (Some(of_pieces), _) => (vec![&targets[target]], of_pieces),
            (None, Some(of_targets)) => (links.iter().map(|&(piece, _)| &pieces[piece]).collect(), of_targets),
            (None, None) => return vec![Err(Rejection::LeftOut(msg!("left-all-right")))],
        };
        if pieces.iter().chain(targets).filter(|card| card.sound.is_some()).count() > prompts.len() {
            self.note_change(msg!("changed-more-media"));
        }
        prompts.into_iter().map(|prompt| self.add_choice(prompt.to_question(""), options.clone())).collect()
    }

    /// A question whose right options must all be picked. A choice of one among many numbers is typed, as on a keypad.
    pub fn add_choice(&mut self, question: Question, options: Vec<CreditedAnswer>) -> ItemOutcome {
        let is_number =
            |option: &CreditedAnswer| option.face.picture.is_none() && option.face.text.parse::<u32>().is_ok();
        let right_count = options.iter().filter(|option| option.credit > 0.0).count();
        if options.len() > MAX_OPTIONS && right_count == 1 && options.iter().all(is_number) {
            return self.add_question(question, AnswerSet::Typed(options, Default::default()));
        }
        self.add_question(question, AnswerSet::Options(options, PickMode::All))
    }
}
