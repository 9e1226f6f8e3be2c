//! JClic projects.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::builder::{ImportBuilder, MATCHING, MEMORY};
use super::html::{self, Dialect};
use super::quiz::{Answer, Answers, Piece};
use super::xml::{self, Find};
use crate::base::{Message, msg, t, text};
use crate::model::question::{MOST_OPTIONS, PickMode};
use crate::model::{Face, Page, Pair, Question, Sound};

/// The titles that JClic gives a new project.
const UNTITLED: [&str; 6] = ["", "base", "sin nombre", "sense nom", "no name", "unnamed"];

#[derive(Clone, Default)]
struct Cell {
    face: Face,
    sound: Option<Sound>,
    /// The cell of the other panel that it goes with or, in an identification, 1 if it is to be picked.
    partner: Option<usize>,
}

struct Project<'a, 'b> {
    reaper: &'a mut ImportBuilder<'b>,
    /// Each file by the name that activities call it.
    files: HashMap<&'a str, &'a str>,
}

pub fn read(source: &str, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    reaper.harvest.format = "format-jclic";
    let document = xml::parse(source)?;
    let root = document.root_element();
    let settings = root.child("settings").unwrap_or(root);
    let titles = [settings.content_of("title"), root.value("name").to_owned()];
    reaper.harvest.title = titles
        .into_iter()
        .find(|title| !UNTITLED.contains(&text::fold(title).as_str()))
        .unwrap_or(reaper.harvest.title.clone());
    reaper.harvest.author = settings.all("author").map(|author| author.value("name")).collect::<Vec<_>>().join(", ");
    let mut order = HashMap::new();
    for (place, item) in root.all("sequence").flat_map(|sequence| sequence.all("item")).enumerate() {
        order.entry(item.value("name")).or_insert(place);
    }
    let mut activities: Vec<_> = root.all("activities").flat_map(|list| list.all("activity")).collect();
    activities.sort_by_key(|activity| order.get(activity.value("name")).copied().unwrap_or(usize::MAX));
    let files =
        root.all("mediaBag").flat_map(|bag| bag.all("media")).map(|media| (media.value("name"), media.value("file")));
    let mut project = Project { reaper, files: files.collect() };
    for (index, activity) in activities.iter().enumerate() {
        let name = activity.value("name");
        project.reaper.at(msg!("place-activity", name = text::excerpt(name, 40)), index, activities.len())?;
        let outcome = project.activity(*activity).and_then(|outcomes| project.reaper.any_of(outcomes));
        if outcome.is_ok() && !order.is_empty() && !order.contains_key(name) {
            project.reaper.changed(msg!("changed-out-of-sequence"));
        }
        project.reaper.settle(outcome);
    }
    Ok(())
}

fn words(cell: Node<'_, '_>) -> String {
    let text = cell.all("p").map(|line| line.content().trim().to_owned()).collect::<Vec<_>>().join("\n");
    if text.trim_start().to_ascii_lowercase().starts_with("<html") {
        html::clean(&text, Dialect::Html).text
    } else {
        text.trim().to_owned()
    }
}

impl Project<'_, '_> {
    fn cell(&mut self, cell: Node<'_, '_>) -> Cell {
        let file = |name: &str| self.files.get(name).copied().unwrap_or(name).to_owned();
        let (picture, sound) = (
            file(cell.value("image")),
            cell.all("media").find(|media| media.value("type") == "PLAY_AUDIO").map(|media| file(media.value("file"))),
        );
        if sound.is_none() && cell.child("media").is_some() {
            self.reaper.changed(msg!("changed-more-media"));
        }
        let face = Face::new(&words(cell), self.reaper.picture(&picture, "").as_ref());
        Cell { face, sound: sound.and_then(|sound| self.reaper.sound(&sound)), partner: cell.value("id").parse().ok() }
    }

    /// Empty when the activity has no such panel.
    fn panel(&mut self, activity: Node<'_, '_>, id: &str) -> Result<Vec<Cell>, Message> {
        let is_it = |panel: &Node<'_, '_>| panel.value("id") == id || id == "primary" && panel.value("id").is_empty();
        let Some(panel) = activity.all("cells").find(is_it) else { return Ok(Vec::new()) };
        if !panel.value("image").is_empty() {
            return Err(msg!("left-regions"));
        }
        let mut cells: Vec<_> = panel.all("cell").map(|cell| self.cell(cell)).collect();
        cells
            .iter_mut()
            .zip(panel.content_of("ids").split_whitespace())
            .for_each(|(cell, id)| cell.partner = id.parse().ok());
        Ok(cells)
    }

    /// Gives the outcome of each of its parts.
    fn activity(&mut self, activity: Node<'_, '_>) -> Result<Vec<Result<(), Message>>, Message> {
        let class = activity.value("class").trim_start_matches('@').trim_start_matches("edu.xtec.jclic.activities.");
        let opening =
            activity.all("messages").flat_map(|list| list.all("cell")).find(|cell| cell.value("type") == "initial");
        let message = opening.map(words).unwrap_or_default();
        // These speak of JClic's own buttons, or are the question itself.
        self.reaper.begin(activity.value("name"), if class.starts_with("panels.") { "" } else { &message });
        let is_used = |cell: &Cell| !cell.face.is_blank() || cell.sound.is_some();
        Ok(match class {
            "memory.MemoryGame" | "associations.SimpleAssociation" | "associations.ComplexAssociation" => {
                let (first, second) = (self.panel(activity, "primary")?, self.panel(activity, "secondary")?);
                let (is_memory, by_id) = (class.starts_with("memory"), class.ends_with("ComplexAssociation"));
                let pair = |(index, cell): (usize, &Cell)| {
                    let other = if is_memory && second.is_empty() {
                        Some(cell)
                    } else {
                        if by_id { cell.partner } else { Some(index) }.and_then(|at| second.get(at))
                    };
                    let other = other.cloned().unwrap_or_default();
                    let face = |cell: &Cell| {
                        if cell.face.is_blank() && cell.sound.is_some() {
                            Face::of_text(&format!("🔊 {}", index + 1))
                        } else {
                            cell.face.clone()
                        }
                    };
                    let pair = Pair {
                        faces: [face(cell), face(&other)],
                        sounds: [cell.sound.clone(), other.sound],
                        ..Pair::default()
                    };
                    self.reaper.add_pair(if is_memory { MEMORY } else { MATCHING }, pair)
                };
                let outcomes = first.iter().enumerate().filter(|(_, cell)| is_used(cell)).map(pair).collect();
                let taken: HashSet<_> = first
                    .iter()
                    .enumerate()
                    .filter_map(|(index, cell)| if by_id { cell.partner } else { Some(index) })
                    .collect();
                let spare =
                    second.iter().enumerate().filter(|(index, cell)| is_used(cell) && !taken.contains(index)).count();
                (spare > 0).then(|| self.reaper.changed(msg!("changed-spare-answers", count = spare)));
                outcomes
            }
            "panels.InformationScreen" => {
                let panels: Vec<_> =
                    activity.all("cells").flat_map(|panel| [panel].into_iter().chain(panel.all("cell"))).collect();
                let mut cells: Vec<_> = panels.into_iter().map(|cell| self.cell(cell)).filter(is_used).collect();
                cells.splice(..0, opening.map(|cell| self.cell(cell)).filter(is_used));
                let page = |cell: Cell| {
                    self.reaper.add_page(Page { text: cell.face.text, picture: cell.face.picture, sound: cell.sound })
                };
                cells.into_iter().map(page).collect()
            }
            "panels.Identify" => {
                let cells: Vec<_> = self.panel(activity, "primary")?.into_iter().filter(is_used).collect();
                let asked = opening.map(|cell| self.cell(cell)).unwrap_or_default();
                self.identify(asked, cells)
            }
            "text.WrittenAnswer" => {
                let (cells, answers) = (self.panel(activity, "primary")?, self.panel(activity, "answers")?);
                let by_id = cells.iter().any(|cell| cell.partner.is_some());
                let ask = |(index, cell): (usize, Cell)| {
                    let key = if by_id { cell.partner } else { Some(index) }
                        .and_then(|at| answers.get(at))
                        .ok_or(msg!("left-half-pair"))?;
                    let text = if cell.face.text.is_empty() { message.clone() } else { cell.face.text };
                    let question =
                        Question { text, picture: cell.face.picture, sound: cell.sound, ..Question::default() };
                    self.reaper.ask(question, Answers::typed(key.face.text.split('|')))
                };
                cells.into_iter().enumerate().filter(|(_, cell)| is_used(cell)).map(ask).collect()
            }
            "text.FillInBlanks" => self.blanks(activity),
            _ if class.starts_with("puzzles.") => return Err(msg!("left-jigsaw")),
            _ => return Err(msg!("left-kind", kind = text::excerpt(class, 40))),
        })
    }

    fn identify(&mut self, asked: Cell, cells: Vec<Cell>) -> Vec<Result<(), Message>> {
        let text = if asked.face.text.is_empty() { t!("identify-question") } else { asked.face.text };
        let model = Question { text, picture: asked.face.picture, sound: asked.sound, ..Question::default() };
        if cells.len() <= MOST_OPTIONS && cells.iter().all(|cell| cell.sound.is_none()) {
            let answers = cells.into_iter().map(|cell| Answer::of_face(cell.face, cell.partner == Some(1))).collect();
            return vec![self.reaper.ask(model, Answers::Options(answers, PickMode::All))];
        }
        let ask = |cell: Cell| {
            let text = format!("{}\n{}", model.text, t!("identify-this", cell = &cell.face.text).trim());
            let question = Question {
                text,
                picture: cell.face.picture.or(model.picture.clone()),
                sound: cell.sound.or(model.sound.clone()),
                ..Question::default()
            };
            let answers = [("answer-yes", true), ("answer-no", false)]
                .map(|(word, is_yes)| Answer::new(&t!(word), is_yes == (cell.partner == Some(1))));
            self.reaper.ask(question, Answers::Options(answers.into(), PickMode::Any))
        };
        cells.into_iter().map(ask).collect()
    }

    fn blanks(&mut self, activity: Node<'_, '_>) -> Vec<Result<(), Message>> {
        let (mut pieces, mut model) = (Vec::new(), Question::default());
        let lines =
            activity.all("document").flat_map(|document| document.all("section")).flat_map(|section| section.all("p"));
        for line in lines {
            for piece in line.children() {
                match piece.tag_name().name() {
                    // Wide gaps set exercises in columns.
                    "text" => pieces.push(Piece::Text(piece.content().replace("   ", "\n"))),
                    "cell" if model.picture.is_none() => model.picture = self.cell(piece).face.picture,
                    "cell" => self.reaper.changed(msg!("changed-more-media")),
                    "target" => {
                        let keys = piece
                            .child("answer")
                            .or(piece.child("text"))
                            .map_or_else(|| piece.text().unwrap_or_default().to_owned(), Find::content);
                        let is_key =
                            |text: &str| keys.split('|').any(|key| key.trim().eq_ignore_ascii_case(text.trim()));
                        let options: Vec<_> = piece
                            .below("option")
                            .map(|option| Answer::new(&option.content(), is_key(&option.content())))
                            .collect();
                        pieces.push(Piece::Blank(if options.is_empty() {
                            Answers::typed(keys.split('|'))
                        } else {
                            Answers::Options(options, PickMode::Any)
                        }));
                    }
                    _ => {}
                }
            }
            pieces.push(Piece::Text("\n".into()));
        }
        self.reaper.ask_blanks(&model, pieces)
    }
}
