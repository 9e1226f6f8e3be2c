//! Moodle's XML.

use roxmltree::Node;

use super::builder::ImportBuilder;
use super::gift::{self, Markup};
use super::html::Clean;
use super::quiz::{self, Answer, Answers};
use super::xml::{self, Find};
use crate::base::ErrorKind;
use crate::base::{Message, msg, text};
use crate::model::question::PickMode;
use crate::model::{Face, MediaKind, Page, Pair, Picture, Question, Sound};

/// Each question is parsed by itself, so that a damaged one does not take the others with it.
pub fn read(text: &str, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    reaper.harvest.format = "format-moodle";
    xml::refuse_entities(text)?;
    let (starts, mut category, mut line, mut counted) = (starts(text), String::new(), 1, 0);
    for (index, start) in starts.iter().copied().enumerate() {
        let chunk = &text[start..starts.get(index + 1).copied().unwrap_or(text.len())];
        let chunk = chunk.rfind("</question>").map_or(chunk, |end| &chunk[..end + "</question>".len()]);
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let parsed = xml::parse(chunk);
        let name =
            parsed.as_ref().ok().and_then(|own| own.root_element().child("name")).map(|name| name.content_of("text"));
        reaper.at(
            msg!("place-line-named", line = line, name = text::excerpt(&name.unwrap_or_default(), 40)),
            index,
            starts.len(),
        )?;
        match parsed.as_ref().map(roxmltree::Document::root_element) {
            Ok(node) if node.value("type") == "category" => {
                category = gift::category_name(&node.content_of("category"))
            }
            Ok(node) => {
                let outcome = question(node, &category, reaper);
                reaper.settle(outcome);
            }
            Err(cause) if cause.is(ErrorKind::OverLimit) => return Err(cause.clone()),
            Err(_) => reaper.settle(Err(msg!("left-damaged"))),
        }
    }
    Ok(())
}

/// Where each question opens, outside comments and CDATA.
fn starts(text: &str) -> Vec<usize> {
    let (mut starts, mut at) = (Vec::new(), 0);
    while let Some(next) = text[at..].find('<') {
        at += next;
        let rest = &text[at..];
        starts.extend(
            rest.strip_prefix("<question")
                .filter(|after| after.starts_with(|c: char| c.is_whitespace() || c == '>'))
                .map(|_| at),
        );
        let end = [("<!--", "-->"), ("<![CDATA[", "]]>")].into_iter().find(|(open, _)| rest.starts_with(open));
        at += end.map_or(1, |(_, close)| rest.find(close).unwrap_or(rest.len()));
    }
    starts
}

fn markup(node: Node<'_, '_>) -> Markup {
    Markup::named(node.value("format")).unwrap_or(Markup::Moodle)
}

fn source(node: Node<'_, '_>) -> String {
    match node.child("text") {
        // Some programs write the HTML as it is.
        Some(text) if text.children().any(|child| child.is_element()) => {
            let (whole, range) = (node.document().input_text(), text.range());
            whole[range]
                .split_once('>')
                .and_then(|(_, rest)| rest.rsplit_once("</"))
                .map_or("", |(inner, _)| inner)
                .to_owned()
        }
        _ => node.content_of("text"),
    }
}

fn clean(node: Option<Node<'_, '_>>) -> Clean {
    node.map(|node| markup(node).clean(&source(node))).unwrap_or_default()
}

/// The content of the file that `node` carries under this name.
fn inline(node: Option<Node<'_, '_>>, name: &str) -> Option<String> {
    let file = node?.all("file").find(|file| name.rsplit('/').next() == Some(file.value("name")))?;
    Some(format!("data:;base64,{}", file.content()))
}

fn face(node: Option<Node<'_, '_>>, reaper: &mut ImportBuilder<'_>) -> Face {
    reaper.face(&clean(node), &|name| inline(node, name))
}

fn answers(node: Node<'_, '_>, is_typed: bool, reaper: &mut ImportBuilder<'_>) -> Vec<Answer> {
    let number = |text: &str| {
        text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite()).unwrap_or(0.0)
    };
    let answer = |answer: Node<'_, '_>| Answer {
        face: if is_typed { Face::of_text(&answer.content_of("text")) } else { face(Some(answer), reaper) },
        credit: number(answer.value("fraction")),
        feedback: reaper.words(clean(answer.child("feedback"))),
        tolerance: number(&answer.content_of("tolerance")),
    };
    node.all("answer").map(answer).collect()
}

fn question(node: Node<'_, '_>, category: &str, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    const KINDS: [&str; 9] = [
        "multichoice",
        "multichoiceset",
        "truefalse",
        "shortanswer",
        "numerical",
        "matching",
        "cloze",
        "multianswer",
        "description",
    ];
    let (kind, body) = (node.value("type").to_ascii_lowercase(), node.child("questiontext"));
    match kind.as_str() {
        "essay" => return Err(msg!("left-essay")),
        kind if kind.starts_with("calculated") => return Err(msg!("left-calculated")),
        kind if !KINDS.contains(&kind) => return Err(msg!("left-kind", kind = text::excerpt(kind, 40))),
        _ => {}
    }
    let (wording, blanks) = match body.filter(|_| ["cloze", "multianswer"].contains(&&*kind)) {
        Some(body) => {
            let (wording, blanks) = gift::cloze(&source(body), markup(body), reaper);
            (markup(body).clean(&wording), blanks)
        }
        None => (clean(body), Vec::new()),
    };
    let Face { text, picture, .. } = reaper.face(&wording, &|name| inline(body, name));
    // Before Moodle 2 a picture went beside the text.
    let old = Some(node.content_of("image_base64"))
        .filter(|data| !data.is_empty())
        .map(|data| format!("data:;base64,{data}"));
    let picture = picture.or_else(|| {
        Some(Picture {
            file: reaper.file(&node.content_of("image"), old.as_deref(), MediaKind::Picture)?,
            description: String::new(),
        })
    });
    let sound = wording
        .sounds
        .first()
        .and_then(|sound| reaper.named(sound, &|name| inline(body, name), MediaKind::Sound))
        .map(Sound);
    let explanation = reaper.words(clean(node.child("generalfeedback")));
    let is_off = |name| ["false", "0"].contains(&node.content_of(name).as_str());
    let (name, pinned) = (
        node.child("name").map(|name| name.content_of("text")).unwrap_or_default(),
        kind.starts_with("multichoice") && is_off("shuffleanswers"),
    );
    if node.child("hint").is_some_and(|hint| !hint.content().trim().is_empty()) {
        reaper.changed(msg!("changed-hint"));
    }
    if ["correctfeedback", "incorrectfeedback"].iter().any(|name| !node.content_of(name).is_empty()) {
        reaper.remark(msg!("changed-verdicts"));
    }
    let model =
        Question { text, picture, sound, explanation, category: category.to_owned(), pinned, ..Question::default() };
    let answers = match kind.as_str() {
        "description" => return reaper.add_page(Page { text: model.text, picture: model.picture, sound: model.sound }),
        "cloze" | "multianswer" => return reaper.ask_cloze(&model, gift::interleave(&model.text, blanks)),
        "matching" => {
            if model.picture.is_some() || !model.explanation.is_empty() {
                reaper.changed(msg!("changed-matching"));
            }
            let pair = |own: Node<'_, '_>| Pair {
                faces: [face(Some(own), reaper), Face::of_text(&own.content_of("answer"))],
                ..Pair::default()
            };
            let pairs = node.all("subquestion").map(pair).collect();
            return reaper.add_matching(&name, &model.text, pairs);
        }
        "shortanswer" => gift::short(answers(node, true, reaper), reaper),
        "numerical" => gift::numeric(answers(node, true, reaper))?,
        "truefalse" => {
            let answers = answers(node, true, reaper);
            let own =
                [true, false].map(|truth| answers.iter().find(|answer| quiz::truth(&answer.face.text) == Some(truth)));
            match own.iter().position(|answer| answer.is_some_and(|answer| answer.credit > 0.0)) {
                Some(right) => Answers::true_false(
                    right == 0,
                    own.map(|own| own.map(|own| own.feedback.clone()).unwrap_or_default()),
                ),
                None => Answers::Options(answers, PickMode::Any),
            }
        }
        _ => Answers::Options(
            answers(node, false, reaper),
            if is_off("single") || kind == "multichoiceset" { PickMode::All } else { PickMode::Any },
        ),
    };
    reaper.ask(model, answers)
}
