//! H5P packages.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Raw;

use super::builder::{ImportBuilder, MATCHING, MEMORY};
use super::html::{self, Dialect};
use super::quiz::{Answer, Answers, Piece};
use crate::base::{Message, Problem, msg, text};
use crate::model::question::PickMode;
use crate::model::{Face, Page, Pair, Picture, Question, Sound};
use crate::pack::archive::Archive;
use crate::pack::json;

/// Content that only holds other content.
const HOLDERS: [&str; 6] = ["QuestionSet", "Column", "InteractiveBook", "CoursePresentation", "Row", "RowColumn"];

macro_rules! params {
    ($($name:ident { $($field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        struct $name { $($field: $type),* }
    )*};
}

params! {
    Manifest { title: String, main_library: String, language: String, license: String, license_version: String, authors: Vec<Author> }
    Author { name: String }
    File { path: String }
    Media { r#type: Option<Illustration> }
    Illustration { library: String, params: Leaf }
    Leaf { text: String, file: File, alt: String, files: Vec<File> }
    Words { true_text: String, false_text: String }
    Behaviour { random_answers: Option<bool>, feedback_on_correct: String, feedback_on_wrong: String }
    MultiChoice { question: String, media: Media, answers: Vec<Alternative>, behaviour: Behaviour }
    Alternative { text: String, correct: bool, tips_and_feedback: Tips }
    Tips { tip: String, chosen_feedback: String, front: String, back: String }
    TrueFalse { question: String, media: Media, correct: Raw, l10n: Words, behaviour: Behaviour }
    SingleChoiceSet { choices: Vec<SingleChoice> }
    SingleChoice { question: String, answers: Vec<String> }
    Blanks { media: Media, questions: Vec<String> }
    Deck { description: String, task_description: String, cards: Vec<Raw>, dialogs: Vec<Raw> }
    Card {
        text: String, answer: String, description: String, tip: Raw, tips: Tips,
        image: File, image_alt: String, image_alt_text: String, audio: Vec<File>,
        r#match: File, match_alt: String, match_audio: Vec<File>,
    }
}

fn parse<T: DeserializeOwned>(raw: &Raw) -> Result<T, Message> {
    T::deserialize(raw).map_err(|_| msg!("left-damaged"))
}

/// Removes what says nothing, which H5P writes as `null`, `[]` or `{}` whatever the field's type.
fn prune(raw: &mut Raw) {
    match raw {
        Raw::Array(list) => list.iter_mut().for_each(prune),
        Raw::Object(map) => map.retain(|_, raw| {
            prune(raw);
            !(raw.is_null()
                || raw.as_array().is_some_and(Vec::is_empty)
                || raw.as_object().is_some_and(|map| map.is_empty()))
        }),
        _ => {}
    }
}

pub fn read(mut archive: Archive, manifest: &str, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    reaper.harvest.format = "format-h5p";
    let content = format!("{}content/content.json", &manifest[..manifest.len() - "h5p.json".len()]);
    let mut load = |name: &str| {
        let failed = |problem: Problem| msg!("file-problem", name = name, cause = problem.message);
        let mut raw = json::parse(&archive.enter(name)?).map_err(failed)?;
        prune(&mut raw);
        Ok::<_, Message>(raw)
    };
    let (manifest, content) = (parse::<Manifest>(&load(manifest)?)?, load(&content)?);
    reaper.files = Some(Box::new(archive));
    let harvest = &mut *reaper.harvest;
    harvest.title = Some(plain(&manifest.title)).filter(|title| !title.is_empty()).unwrap_or(harvest.title.clone());
    harvest.author = manifest.authors.iter().map(|author| author.name.as_str()).collect::<Vec<_>>().join(", ");
    // "U" and "und" stand for undisclosed.
    harvest.license = if manifest.license == "U" {
        String::new()
    } else {
        format!("{} {}", manifest.license, manifest.license_version).trim().into()
    };
    harvest.language = Some(manifest.language).filter(|code| !code.is_empty() && code != "und");
    Walk { reaper, count: 0, title: String::new(), last: "" }.content(&manifest.main_library, "", &content)
}

fn plain(html: &str) -> String {
    html::clean(html, Dialect::Html).text
}

/// The pieces of content directly inside `raw`, in order.
fn inner<'a>(raw: &'a Raw, found: &mut Vec<&'a Raw>) {
    for child in raw.as_array().into_iter().flatten().chain(raw.as_object().into_iter().flat_map(|map| map.values())) {
        if child["library"].is_string() { found.push(child) } else { inner(child, found) }
    }
}

struct Walk<'a, 'b> {
    reaper: &'a mut ImportBuilder<'b>,
    count: usize,
    /// The title of the chapter or set being read.
    title: String,
    /// What the last piece was, so that a run of the same makes one activity.
    last: &'static str,
}

impl Walk<'_, '_> {
    fn content(&mut self, library: &str, title: &str, params: &Raw) -> Result<(), Message> {
        let kind = library.split(' ').next().unwrap_or_default().trim_start_matches("H5P.");
        let mut children = Vec::new();
        inner(params, &mut children);
        let place = |count: usize| {
            msg!(
                "place-content",
                number = count,
                kind = text::excerpt(kind, 30),
                name = text::excerpt(&plain(title), 40)
            )
        };
        if !HOLDERS.contains(&kind) {
            self.count += 1;
            self.reaper.at(place(self.count), 0, 1)?;
        }
        let outcomes = match kind {
            _ if HOLDERS.contains(&kind) => {
                if !title.is_empty() && !kind.starts_with("Row") {
                    (self.title, self.last) = (plain(title), "");
                }
                Vec::new()
            }
            "MultiChoice" | "TrueFalse" | "SingleChoiceSet" | "Blanks" => {
                self.run("questions");
                self.questions(kind, params).unwrap_or_else(|cause| vec![Err(cause)])
            }
            "AdvancedText" | "Text" | "Table" | "Image" | "Audio" => {
                self.run("pages");
                vec![parse(params).and_then(|leaf| self.page(&leaf))]
            }
            "MemoryGame" | "ImagePair" | "Dialogcards" | "Flashcards" => return self.deck(kind, title, params),
            "ImageHotspotQuestion" | "ImageMultipleHotspotQuestion" | "DragQuestion" => vec![Err(msg!("left-regions"))],
            "Essay" => vec![Err(msg!("left-essay"))],
            _ => vec![Err(msg!("left-kind", kind = text::excerpt(kind, 40)))],
        };
        outcomes.into_iter().for_each(|outcome| self.reaper.settle(outcome));
        // The questions inside a video are worth having without it.
        for child in children.into_iter().filter(|_| HOLDERS.contains(&kind) || kind == "InteractiveVideo") {
            let text = |raw: &'_ Raw| raw.as_str().unwrap_or_default().to_owned();
            self.content(&text(&child["library"]), &text(&child["metadata"]["title"]), &child["params"])?;
        }
        Ok(())
    }

    fn run(&mut self, of: &'static str) {
        if std::mem::replace(&mut self.last, of) != of {
            self.reaper.begin(&self.title, "");
        }
    }

    fn face(&mut self, html: &str) -> Face {
        self.reaper.face(&html::clean(html, Dialect::Html), &|_| None)
    }

    fn picture(&mut self, file: &File, description: &str) -> Option<Picture> {
        self.reaper.picture(file.path.trim_end_matches("#tmp"), &plain(description))
    }

    fn sound(&mut self, files: &[File]) -> Option<Sound> {
        self.reaper.sound(files.first()?.path.trim_end_matches("#tmp"))
    }

    fn page(&mut self, leaf: &Leaf) -> Result<(), Message> {
        let Face { text, picture, .. } = self.face(&leaf.text);
        let page =
            Page { text, picture: self.picture(&leaf.file, &leaf.alt).or(picture), sound: self.sound(&leaf.files) };
        self.reaper.add_page(page)
    }

    fn model(&mut self, question: &str, media: &Media) -> Question {
        let (Face { text, picture, .. }, none) = (self.face(question), Illustration::default());
        let own = media.r#type.as_ref().unwrap_or(&none);
        if own.library.contains("Video") {
            self.reaper.changed(msg!("changed-more-media"));
        }
        let picture = self.picture(&own.params.file, &own.params.alt).or(picture);
        Question { text, picture, sound: self.sound(&own.params.files), ..Question::default() }
    }

    fn hints<'a>(&mut self, mut hints: impl Iterator<Item = &'a str>) {
        if hints.any(|hint| !plain(hint).is_empty()) {
            self.reaper.changed(msg!("changed-hint"));
        }
    }

    fn questions(&mut self, kind: &str, params: &Raw) -> Result<Vec<Result<(), Message>>, Message> {
        Ok(match kind {
            "MultiChoice" => {
                let own: MultiChoice = parse(params)?;
                self.hints(own.answers.iter().map(|answer| &*answer.tips_and_feedback.tip));
                let model = Question {
                    pinned: own.behaviour.random_answers == Some(false),
                    ..self.model(&own.question, &own.media)
                };
                let answer = |own: &Alternative| Answer {
                    feedback: plain(&own.tips_and_feedback.chosen_feedback),
                    ..Answer::of_face(self.face(&own.text), own.correct)
                };
                let answers = own.answers.iter().map(answer).collect();
                vec![self.reaper.ask(model, Answers::Options(answers, PickMode::All))]
            }
            "TrueFalse" => {
                let own: TrueFalse = parse(params)?;
                let is_true = own.correct != "false" && own.correct != false;
                let mut feedback =
                    [&own.behaviour.feedback_on_correct, &own.behaviour.feedback_on_wrong].map(|text| plain(text));
                feedback.rotate_left(usize::from(!is_true));
                let mut answers = Answers::true_false(is_true, feedback);
                if let Answers::Options(options, _) = &mut answers {
                    let words = options.iter_mut().zip([own.l10n.true_text, own.l10n.false_text]);
                    words
                        .filter(|(_, word)| !word.is_empty())
                        .for_each(|(option, word)| option.face.text = plain(&word));
                }
                let model = self.model(&own.question, &own.media);
                vec![self.reaper.ask(model, answers)]
            }
            "SingleChoiceSet" => {
                let ask = |own: &SingleChoice| {
                    let model = self.model(&own.question, &Media::default());
                    let answers = own
                        .answers
                        .iter()
                        .enumerate()
                        .map(|(index, text)| Answer::of_face(self.face(text), index == 0))
                        .collect();
                    self.reaper.ask(model, Answers::Options(answers, PickMode::Any))
                };
                parse::<SingleChoiceSet>(params)?.choices.iter().map(ask).collect()
            }
            _ => {
                let own: Blanks = parse(params)?;
                let model = self.model("", &own.media);
                own.questions.iter().flat_map(|text| self.blanks(&model, text)).collect()
            }
        })
    }

    /// A blank is written `*answer/another:hint*`.
    fn blanks(&mut self, model: &Question, html: &str) -> Vec<Result<(), Message>> {
        let text = self.reaper.words(html::clean(html, Dialect::Html));
        let parts: Vec<_> = text.split('*').collect();
        let mut pieces = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            if index % 2 == 0 || index + 1 == parts.len() || part.is_empty() {
                pieces.push(Piece::Text(format!("{}{part}", if index % 2 == 0 { "" } else { "*" })));
            } else {
                let guarded = part.replace("\\:", "\0");
                let (answers, hint) = guarded.split_once(':').unwrap_or((&guarded, ""));
                self.hints([hint].into_iter());
                pieces.push(Piece::Blank(alternatives(&answers.replace('\0', ":"))));
            }
        }
        Some(self.reaper.ask_blanks(model, pieces))
            .filter(|outcomes| !outcomes.is_empty())
            .unwrap_or(vec![Err(msg!("left-no-blank"))])
    }

    fn deck(&mut self, kind: &str, title: &str, params: &Raw) -> Result<(), Message> {
        let deck: Deck = match parse(params) {
            Ok(deck) => deck,
            Err(cause) => {
                self.reaper.settle(Err(cause));
                return Ok(());
            }
        };
        // A dialog's description speaks of turning cards over.
        let instructions =
            if kind == "Dialogcards" { String::new() } else { plain(&(deck.description + &deck.task_description)) };
        self.reaper.begin(&plain(title), &instructions);
        self.last = "";
        let cards: Vec<_> = deck.cards.iter().chain(&deck.dialogs).collect();
        for (index, card) in cards.iter().enumerate() {
            self.reaper.at(msg!("place-card", number = self.count, card = index + 1), index, cards.len())?;
            let outcome = parse(card).and_then(|card| self.card(kind, &card, &instructions));
            self.reaper.settle(outcome);
        }
        Ok(())
    }

    fn card(&mut self, kind: &str, card: &Card, instructions: &str) -> Result<(), Message> {
        let tip = card.tip.as_str().or(card.tip["tip"].as_str()).unwrap_or_default();
        self.hints([tip, &card.tips.front, &card.tips.back].into_iter());
        if !plain(&card.description).is_empty() {
            self.reaper.changed(msg!("changed-feedback"));
        }
        let description = format!("{}{}", card.image_alt, card.image_alt_text);
        let mut front = self.face(&card.text);
        front.picture = self.picture(&card.image, &description).or(front.picture);
        let sounds = [self.sound(&card.audio), self.sound(&card.match_audio)];
        let back = match kind {
            "Flashcards" => {
                let text = if front.text.is_empty() { instructions.to_owned() } else { front.text };
                return self.reaper.ask(
                    Question { text, picture: front.picture, ..Question::default() },
                    alternatives(&plain(&card.answer)),
                );
            }
            "Dialogcards" => self.face(&card.answer),
            _ if card.r#match.path.is_empty() => front.clone(),
            _ => Face::new("", self.picture(&card.r#match, &card.match_alt).as_ref()),
        };
        self.reaper.add_pair(
            if kind == "MemoryGame" { MEMORY } else { MATCHING },
            Pair { faces: [front, back], sounds, ..Pair::default() },
        )
    }
}

/// A slash divides them, unless a backslash escapes it.
fn alternatives(text: &str) -> Answers {
    let texts: Vec<_> = text.replace("\\/", "\0").split('/').map(|text| text.replace('\0', "/")).collect();
    Answers::typed(texts.iter().map(String::as_str))
}
