//! Finds the right answers of typed questions, and adds them to the import.

use super::drafts::{self, Draft, OptionDraft};
use super::key_matching;
use super::labels::{self, LabelKind};
use super::line::{self, Fragment, LineLoss, ProseLine};
use super::marking::{Basis, Conventions, MarkedOptions};
use crate::base::{Message, msg, text};
use crate::import::answer_key::{self, KeyMatches, Numbering, RightOptions};
use crate::import::answers::{AnswerSet, CreditedAnswer, TrueFalseFeedback, parse_truth, parse_truth_initial};
use crate::import::builder::ImportBuilder;
use crate::import::options::KeyStyle;
use crate::import::rejection::{ItemOutcome, KeyProblem, Rejection};
use crate::model::question::PickMode;
use crate::model::{Face, Question};

/// A longer answer is a model for the teacher, which no student would type word for word.
const MAX_TYPED_WORDS: usize = 8;

/// How many questions some lines seem to have, which tells whether they are typed questions at all.
pub struct QuestionCount {
    /// Those with options or with a key.
    pub total: usize,
    /// Those with options of which one is marked or named as right. No table has these by chance.
    pub complete: usize,
    /// Those that only have a number, and end in a question mark.
    pub open: usize,
}

pub fn count_questions(lines: &[ProseLine]) -> QuestionCount {
    let gathered = drafts::gather(lines);
    let drafts = &gathered.drafts;
    let conventions = Conventions::of(drafts);
    let has_list = !gathered.key_lists.is_empty();
    let is_complete = |draft: &&Draft| {
        draft.options.len() > 1 && (has_list || !draft.keys.is_empty() || !conventions.read(draft).marked.is_empty())
    };
    let has_key = |draft: &Draft| !draft.keys.is_empty() || (has_list && draft.number.is_some());
    QuestionCount {
        total: drafts.iter().filter(|draft| draft.options.len() > 1 || has_key(draft)).count(),
        complete: drafts.iter().filter(is_complete).count(),
        open: drafts.iter().filter(|draft| draft.number.is_some() && draft.wording.text.ends_with('?')).count(),
    }
}

/// A question whose options were typed with it.
pub struct WordedQuestion {
    pub wording: String,
    /// In the order of their letters, with an empty text for a letter that is skipped.
    pub options: Vec<String>,
}

/// Divides the text of one cell into a question and its lettered options, if that is all it holds.
pub fn split_options(text: &str) -> Option<WordedQuestion> {
    let lines = line::split_lines(text);
    let mut drafts = drafts::gather(&lines).drafts;
    let last = drafts.pop()?;
    if last.options.len() < 2 || !last.keys.is_empty() || drafts.iter().any(Draft::has_answers) {
        return None;
    }
    let mut options = Vec::new();
    for option in last.options {
        let value = option.label.filter(|label| label.kind == LabelKind::Letter)?.value;
        if value <= options.len() {
            return None;
        }
        options.resize(value - 1, String::new());
        options.push(option.content.text);
    }
    let mut wording = Fragment::default();
    for part in drafts.into_iter().map(|draft| draft.wording).chain([last.wording]) {
        wording.append(part, '\n');
    }
    Some(WordedQuestion { wording: wording.text, options })
}

pub fn read(
    lines: &[ProseLine],
    chosen_style: Option<KeyStyle>,
    builder: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    builder.imported.format_key = "format-prose";
    let gathered = drafts::gather(lines);
    let mut drafts = gathered.drafts;
    key_matching::hand_out(gathered.key_lists, &mut drafts, builder)?;
    let file = FileEvidence::of(&drafts, chosen_style);

    let mut category = "";
    for (index, draft) in drafts.iter().enumerate() {
        builder.begin_item(msg!("place-line", line = draft.first_line), index, drafts.len())?;
        if draft.is_question() {
            let outcome = QuestionReader { draft, file: &file, builder }.read(category);
            builder.end_item(outcome);
        } else if file.are_headings_categories && heads_questions(&drafts, index) {
            category = &draft.wording.text;
        } else {
            note_stray(draft, builder);
        }
    }
    Ok(())
}

fn heads_questions(drafts: &[Draft], index: usize) -> bool {
    let draft = &drafts[index];
    draft.is_heading && draft.wording.pictures.is_empty() && drafts.get(index + 1).is_some_and(Draft::is_question)
}

fn note_stray(draft: &Draft, builder: &mut ImportBuilder<'_>) {
    for fragment in [&draft.wording, &draft.explanation] {
        if !fragment.text.is_empty() {
            builder.note_stray_text(&fragment.text);
        }
        let has_drawing =
            fragment.losses.iter().any(|loss| matches!(loss, LineLoss::Drawing | LineLoss::UnreadEquation));
        if !fragment.pictures.is_empty() || has_drawing {
            builder.note_change(msg!("changed-stray-picture"));
        }
    }
}

/// What the whole file says, which settles what each of its questions means.
struct FileEvidence {
    conventions: Conventions,
    key_style: Option<KeyStyle>,
    /// Whether most keys are the letters of options. Then such a key under no options shows that they were not read.
    are_keys_letters: bool,
    /// Whether several questions without options have the key V or F. A lone F may be fluorine.
    are_initials_verdicts: bool,
    /// One heading is the exam's title, and several divide it.
    are_headings_categories: bool,
}

impl FileEvidence {
    fn of(drafts: &[Draft], chosen_style: Option<KeyStyle>) -> Self {
        let conventions = Conventions::of(drafts);
        let mut matches = Vec::new();
        let mut initial_count = 0;
        let mut typed_count = 0;
        for draft in drafts {
            let Some(key) = draft.keys.first() else { continue };
            if !draft.options.is_empty() {
                matches.push(match_key(key, &draft.options, &conventions.read(draft).texts));
            } else if parse_truth_initial(key).is_some() || parse_truth(key).is_some() {
                initial_count += 1;
            } else {
                typed_count += 1;
            }
        }
        Self {
            conventions,
            key_style: chosen_style.or_else(|| answer_key::majority_style(&matches)),
            are_keys_letters: matches.iter().filter(|found| found.has_position_match()).count() >= typed_count.max(1),
            are_initials_verdicts: initial_count > 1,
            are_headings_categories: (0..drafts.len()).filter(|&index| heads_questions(drafts, index)).count() > 1,
        }
    }
}

/// A key that is written as the options are labelled names a label, whatever the options say.
fn match_key(key: &str, options: &[OptionDraft], texts: &[String]) -> KeyMatches {
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    let matches = KeyMatches::find(key, &texts, Numbering::FromOne);
    match options[0].label.map(|label| label.kind) {
        Some(LabelKind::Letter) => matches.preferring_letters(),
        _ => matches,
    }
}

/// Adds one draft as a question.
struct QuestionReader<'a, 'progress> {
    draft: &'a Draft,
    file: &'a FileEvidence,
    builder: &'a mut ImportBuilder<'progress>,
}

impl QuestionReader<'_, '_> {
    fn read(mut self, category: &str) -> ItemOutcome {
        let draft = self.draft;
        if !draft.has_answers() {
            let is_empty = draft.wording.is_blank() && draft.wording.losses.is_empty();
            return Err(Rejection::LeftOut(if is_empty { msg!("left-empty") } else { msg!("left-essay") }));
        }
        self.note_losses(&draft.wording)?;
        if !draft.explanation.pictures.is_empty() {
            self.builder.note_change(msg!("changed-more-media"));
        }
        self.note_losses(&draft.explanation)?;
        let explanation = draft.explanation.text.clone();
        let text = draft.wording.text.clone();
        let mut question = Question { text, explanation, category: category.to_owned(), ..Question::default() };
        let pictures = draft.wording.pictures.iter().filter_map(|path| self.builder.load_picture(path, "")).collect();
        self.builder.show_pictures(&mut question, pictures);
        if draft.options.is_empty() {
            let answers = self.written_answers()?;
            return self.builder.add_question(question, answers);
        }

        let marked = self.file.conventions.read(draft);
        let mut faces = Vec::new();
        for (option, text) in draft.options.iter().zip(&marked.texts) {
            faces.push(self.load_face(&option.content, text)?);
        }
        self.note_labels();
        let right = self.right_options(marked);
        let mut answers = Vec::new();
        for (index, face) in faces.into_iter().enumerate() {
            answers.push(CreditedAnswer::of_face(face, answer_key::is_right_option(&right, index)));
        }
        let outcome = self.builder.add_question(question, AnswerSet::Options(answers, PickMode::All));
        answer_key::with_key_problem(outcome, right)
    }

    fn load_face(&mut self, fragment: &Fragment, text: &str) -> Result<Face, Rejection> {
        self.note_losses(fragment)?;
        let picture = match &fragment.pictures[..] {
            [] => None,
            [path] => self.builder.load_picture(path, ""),
            several => return Err(Rejection::LeftOut(msg!("left-many-pictures", count = several.len()))),
        };
        Ok(Face::new(text, picture.as_ref()))
    }

    fn note_losses(&mut self, fragment: &Fragment) -> ItemOutcome {
        if fragment.has_marked_words {
            self.builder.note_on_file(msg!("changed-underline"));
        }
        for loss in &fragment.losses {
            match loss {
                LineLoss::UnreadEquation => return Err(Rejection::LeftOut(msg!("left-equation"))),
                LineLoss::Drawing => self.builder.note_change(msg!("changed-drawing")),
                LineLoss::UnknownSymbol => self.builder.note_change(msg!("changed-symbol")),
                LineLoss::StruckText => self.builder.note_change(msg!("changed-struck")),
            }
        }
        Ok(())
    }

    /// The answers of a question that has a key and no options.
    fn written_answers(&mut self) -> Result<AnswerSet, Rejection> {
        let keys = &self.draft.keys;
        let key = keys[0].as_str();
        let says_the_same = |other: &String| {
            text::fold(other) == text::fold(key)
                || (read_verdict(key).is_some() && read_verdict(other) == read_verdict(key))
        };
        if !keys.iter().all(says_the_same) {
            return Err(Rejection::LeftOut(KeyProblem::Conflict(text::excerpt(&keys.join(" / "), 40)).message()));
        }
        let asks_for_verdict = text::fold(&self.draft.wording.text).contains("fals");
        let initial = parse_truth_initial(key).filter(|_| self.file.are_initials_verdicts || asks_for_verdict);
        if let Some(is_true) = parse_truth(key).or(initial) {
            return Ok(AnswerSet::true_false(is_true, TrueFalseFeedback::default()));
        }
        if self.file.are_keys_letters && answer_key::is_option_letter(key) {
            return Err(Rejection::LeftOut(msg!("left-letter-without-options", key = key)));
        }
        if self.draft.key_looks_like_formula {
            self.builder.note_on_file(msg!("changed-formula-answers"));
        }
        if key.split_whitespace().count() > MAX_TYPED_WORDS {
            self.builder.note_change(msg!("changed-long-answer"));
        }
        Ok(AnswerSet::typed([key]))
    }

    fn note_labels(&mut self) {
        let options = &self.draft.options;
        let labels: Vec<_> = options.iter().filter_map(|option| option.label).collect();
        if labels.is_empty() {
            self.builder.note_on_file(msg!("changed-unlettered"));
            return;
        }
        let counts_up = labels.windows(2).all(|pair| pair[1].value == pair[0].value + 1);
        let starts_well = labels[0].value == 1 || labels[0].is_declared();
        if labels.len() < options.len() {
            self.builder.note_change(msg!("changed-missing-letter"));
        } else if labels[0].kind != LabelKind::Bullet && !(counts_up && starts_well) {
            self.builder.note_change(msg!("changed-letters"));
        }
    }

    fn right_options(&mut self, marked: MarkedOptions) -> RightOptions {
        match marked.basis {
            Basis::Plain => {}
            Basis::FileGuess(message) => self.builder.note_on_file(message),
            Basis::QuestionGuess(message) => self.builder.note_change(message),
        }
        let keys = &self.draft.keys;
        let Some(first_key) = keys.first() else { return Ok(marked.marked) };
        let right = self.options_named_by(first_key, &marked.texts)?;
        for other_key in &keys[1..] {
            if self.options_named_by(other_key, &marked.texts)? != right {
                return Err(KeyProblem::Conflict(text::excerpt(&keys.join(" / "), 40)));
            }
        }
        if !marked.marked.is_empty() && marked.marked != right {
            self.builder.note_change(msg!("changed-key-over-mark", key = text::excerpt(first_key, 40)));
        }
        Ok(right)
    }

    /// Where the labels are not simply a, b, c, a key means the option that has its label, wherever that is.
    fn options_named_by(&mut self, key: &str, texts: &[String]) -> RightOptions {
        let options = &self.draft.options;
        let is_in_place = |(index, option): (usize, &OptionDraft)| {
            option.label.is_none_or(|label| label.value == index + 1 && label.kind != LabelKind::Roman)
        };
        let as_label = format!("{})", key.trim_end_matches([')', '.']));
        if !options.iter().enumerate().all(is_in_place)
            && let Some(wanted) = labels::parse(&as_label).filter(|label| label.end == as_label.len())
        {
            let has_label = |index: &usize| {
                options[*index].label.is_some_and(|label| (label.kind, label.value) == (wanted.kind, wanted.value))
            };
            let named: Vec<_> = (0..options.len()).filter(has_label).collect();
            match named.len() {
                0 => {}
                1 => return Ok(named),
                _ => return Err(KeyProblem::NoMatch(text::excerpt(key, 40))),
            }
        }
        match_key(key, options, texts).resolve(key, self.file.key_style, self.builder)
    }
}

fn read_verdict(key: &str) -> Option<bool> {
    parse_truth(key).or_else(|| parse_truth_initial(key))
}
