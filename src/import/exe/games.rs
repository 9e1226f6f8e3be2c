//! Adds the blocks that are games, lists to put in order, or videos with questions.

use kurbo::Point;
use percent_encoding::percent_decode_str;

use super::exercises::{self, rich_text};
use super::game_data::{self, Entry, Game, Scalar};
use super::project::Block;
use super::video;
use crate::activities::KindInfo;
use crate::activities::drill::content::Topic;
use crate::activities::gaps::content::GapMode;
use crate::activities::labelling::content::LabelMode;
use crate::activities::{CROSSWORD, GUESSING, MATCHING, MEMORY, ROSCO};
use crate::base::{msg, text};
use crate::import::answers::{AnswerSet, CreditedAnswer};
use crate::import::associations::{Association, Card, MAX_CARDS};
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::html::{self, HtmlDialect, Link, plain_text};
use crate::import::regions;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::whole_activities::{GeneratedSums, LabelledPicture};
use crate::import::word_games::SearchDirections;
use crate::model::question::PickMode;
use crate::model::{Face, Piece, Question, TypedAnswerSettings, Word, Zone, ZoneShape};

pub fn read(block: &Block, page_title: &str, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let html = &block.html;
    if html.trim().is_empty() && block.type_name.ends_with("-activity") {
        return Err(Rejection::LeftOut(msg!("left-empty")));
    }
    let unknown = Rejection::LeftOut(msg!("left-kind", kind = text::excerpt(&block.type_name, 40)));
    if let Some(list) = game_data::inside(html, "exe-sortableList-list", "</ul>") {
        let instructions = game_data::inside(html, "exe-sortableList-instructions", "</div>");
        exercises::begin_activity(page_title, instructions.unwrap_or_default(), builder);
        let faces = list.split("</li>").map(|item| builder.load_face(&rich_text(&item.replace("<li", "<span"))));
        let pieces = faces.map(|face| Piece { face, ..Piece::default() }).collect();
        return Ok(vec![builder.add_sequence(&Question::default(), pieces)]);
    }
    if html.contains("exe-interactive-video-file") {
        builder.begin_section(page_title, "");
        return Ok(video::read(html, builder));
    }
    let data = game_data::inside(html, "-DataGame", "</div>").ok_or(unknown.clone())?;
    let problem = if data.trim().is_empty() { msg!("left-empty") } else { msg!("left-damaged") };
    let game = game_data::parse_game(data).ok_or(Rejection::LeftOut(problem))?;
    GameReader { game: &game, links: html::links(html), title: page_title, builder }.read(html).ok_or(unknown)
}

struct GameReader<'a, 'progress> {
    game: &'a Game,
    /// Hidden links have the current path of each entry's files, and the entry's index as their text.
    links: Vec<Link>,
    title: &'a str,
    builder: &'a mut ImportBuilder<'progress>,
}

impl GameReader<'_, '_> {
    /// `None` for a game that is like none of ours.
    fn read(mut self, html: &str) -> Option<Vec<ItemOutcome>> {
        let game = self.game;
        let read_game: fn(&mut Self, &str) -> Vec<ItemOutcome> = match game.type_game.0.to_lowercase().as_str() {
            "adivina" => |reader, _| reader.read_words(GUESSING),
            "rosco" => |reader, _| reader.read_words(ROSCO),
            "crucigrama" => |reader, _| reader.read_words(CROSSWORD),
            "sopa" => |reader, _| reader.read_word_search(),
            "selecciona" | "quext" | "identifica" => |reader, _| reader.read_questions(),
            "relaciona" | "flipcards" => |reader, _| reader.read_cards(),
            "descubre" => |reader, _| reader.read_memory(),
            "clasifica" => |reader, _| reader.read_groups(),
            "completa" => |reader, html| vec![reader.read_gaps(html)],
            "ordena" => |reader, _| reader.read_sequences(),
            "mapa" => |reader, _| vec![reader.read_map()],
            "mathoperations" => |reader, _| vec![reader.read_sums()],
            _ => return None,
        };
        exercises::begin_activity(self.title, &game.instructions.0, self.builder);
        Some(read_game(&mut self, html))
    }

    /// A card with the picture and the sound of the entry at `index`. `suffix` ends the class of their links.
    fn load_card(&mut self, words: &str, [picture, sound]: [&Scalar; 2], index: usize, suffix: &str) -> Card {
        let path_of = |medium: &str, stored: &Scalar| {
            let is_its_link = |link: &&Link| {
                link.class.ends_with(&format!("-Link{medium}{suffix}")) && link.text.parse() == Ok(index)
            };
            let path = self.links.iter().find(is_its_link).map_or(&stored.0, |link| &link.address);
            percent_decode_str(path.trim_start_matches('#')).decode_utf8_lossy().into_owned()
        };
        let (picture, sound) = (path_of("Images", picture), path_of("Audios", sound));
        let picture = self.builder.load_picture(&picture, "");
        let words = html::parse(words, HtmlDialect::Loose).text;
        Card { face: Face::new(&words, picture.as_ref()), sound: self.builder.load_sound(&sound) }
    }

    fn load_front(&mut self, words: &str, entry: &Entry, index: usize) -> Card {
        self.load_card(words, [&entry.url, &entry.audio], index, "")
    }

    fn load_words(&mut self) -> Vec<Word> {
        let mut words = Vec::new();
        for (index, entry) in self.game.words_game.iter().enumerate() {
            let mut spellings = entry.word.0.split('|');
            let text = spellings.next().unwrap_or_default().trim().to_owned();
            if spellings.next().is_some() {
                self.builder.note_change(msg!("changed-other-spellings", word = text::excerpt(&text, 30)));
            }
            let Card { face, sound } = self.load_front(&entry.definition.0, entry, index);
            words.push(Word {
                text,
                clue: face.text,
                picture: face.picture,
                sound,
                letter: entry.letter.0.clone(),
                ..Word::default()
            });
        }
        words
    }

    fn read_words(&mut self, kind: &KindInfo) -> Vec<ItemOutcome> {
        let words = self.load_words();
        self.builder.add_words(kind, words)
    }

    fn read_word_search(&mut self) -> Vec<ItemOutcome> {
        let directions = SearchDirections {
            down: true,
            diagonal: self.game.diagonals.is_true(),
            backwards: self.game.reverses.is_true(),
        };
        let words = self.load_words();
        self.builder.add_word_search(directions, words)
    }

    fn read_questions(&mut self) -> Vec<ItemOutcome> {
        let entries = self.game.selects_game.iter().chain(&self.game.questions_game);
        entries.enumerate().map(|(index, entry)| self.read_question(entry, index)).collect()
    }

    fn read_question(&mut self, entry: &Entry, index: usize) -> ItemOutcome {
        const WITH_VIDEO: usize = 2;
        const TO_ORDER: usize = 1;
        const TO_TYPE: usize = 2;
        if entry.variant.index() == WITH_VIDEO {
            return Err(Rejection::LeftOut(msg!("left-needs-video")));
        }
        let passage = Scalar(plain_text(&game_data::unescape(&entry.e_text.0)));
        let lines =
            [&passage, &entry.question, &entry.quextion].into_iter().chain(&entry.clues).map(|line| line.0.trim());
        let wording = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        let question = self.load_front(&wording, entry, index).to_question("");
        let options = &entry.options[..entry.number_options.index().min(entry.options.len())];
        // A solution is the letters of options, or the index of one.
        let position_of = |letter: char| "ABCD".find(letter).or("0123".find(letter));
        let named: Vec<_> = entry.solution.0.chars().filter_map(position_of).collect();
        match entry.type_select.index() {
            TO_ORDER => {
                let pieces = named.iter().filter_map(|position| options.get(*position));
                self.builder.add_sequence(&question, pieces.map(|option| Card::of_text(&option.0).to_piece()).collect())
            }
            TO_TYPE => self.builder.add_question(question, AnswerSet::typed(entry.solution_question.0.split('|'))),
            _ if entry.options.is_empty() => {
                self.builder.add_question(question, AnswerSet::typed(entry.solution.0.split('|')))
            }
            _ => {
                let answers = options
                    .iter()
                    .enumerate()
                    .map(|(position, option)| CreditedAnswer::of_text(&option.0, named.contains(&position)));
                self.builder.add_question(question, AnswerSet::Options(answers.collect(), PickMode::All))
            }
        }
    }

    /// Cards whose fronts are all alike only hide their backs, and are played as a memory game of those.
    fn read_cards(&mut self) -> Vec<ItemOutcome> {
        const AS_MEMORY: usize = 3;
        let decode = |words: &Scalar| percent_decode_str(&words.0).decode_utf8_lossy().into_owned();
        let mut pairs = Vec::new();
        for (index, entry) in self.game.cards_game.iter().enumerate() {
            let front = self.load_front(&decode(&entry.e_text), entry, index);
            pairs.push((
                front,
                self.load_card(&decode(&entry.e_text_bk), [&entry.url_bk, &entry.audio_bk], index, "Back"),
            ));
        }
        if pairs.len() > 1 && pairs.iter().all(|(front, _)| front.is_like(&pairs[0].0)) {
            self.builder.note_change(msg!("changed-same-fronts"));
            let mut backs: Vec<Card> = Vec::new();
            for (_, back) in pairs {
                if !backs.iter().rev().take(MAX_CARDS).any(|earlier| earlier.is_like(&back)) {
                    backs.push(back);
                }
            }
            return (1..)
                .zip(backs)
                .map(|(number, back)| self.builder.add_pair(MEMORY, back.paired_with(&back, number)))
                .collect();
        }
        let is_memory =
            self.game.type_game.0.eq_ignore_ascii_case("flipcards") && self.game.variant.index() == AS_MEMORY;
        let kind = if is_memory { MEMORY } else { MATCHING };
        (1..)
            .zip(pairs)
            .map(|(number, (front, back))| self.builder.add_pair(kind, front.paired_with(&back, number)))
            .collect()
    }

    fn read_memory(&mut self) -> Vec<ItemOutcome> {
        if self.game.game_mode.index() > 0 {
            self.builder.note_change(msg!("changed-only-pairs"));
        }
        let mut outcomes = Vec::new();
        for (index, entry) in self.game.words_game.iter().enumerate() {
            let [first, second] = [0, 1].map(|side| match entry.data.get(side) {
                Some(card) => self.load_card(&card.e_text.0, [&card.url, &card.audio], index, &format!("-{side}")),
                None => Card::default(),
            });
            outcomes.push(self.builder.add_pair(MEMORY, first.paired_with(&second, index + 1)));
        }
        outcomes
    }

    fn read_groups(&mut self) -> Vec<ItemOutcome> {
        let game = self.game;
        let entries = || game.words_game.iter().enumerate();
        let pieces = entries().map(|(index, entry)| self.load_front(&entry.e_text.0, entry, index)).collect();
        let targets = game.groups.iter().take(game.number_groups.index()).map(|name| Card::of_text(&name.0)).collect();
        let links = entries().map(|(index, entry)| (index, entry.group.index())).collect();
        self.builder.add_association(Association { pieces, targets, links })
    }

    fn read_gaps(&mut self, html: &str) -> ItemOutcome {
        const TYPED: usize = 0;
        let game = self.game;
        let shown = game_data::inside(html, "completa-text-game", "</div>").filter(|shown| shown.contains("@@"));
        let source = shown.map_or_else(|| game_data::unescape(&game.text_text.0), str::to_owned);
        let mut cloze = Cloze::default();
        if game.variant.index() != TYPED {
            cloze.mode = Some(GapMode::Drag);
            cloze.distractors = game
                .words_errors
                .0
                .split([',', '|'])
                .map(str::trim)
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect();
        }
        let settings =
            TypedAnswerSettings { distinguishes_case: game.case_sensitive.is_true(), ..TypedAnswerSettings::default() };
        // With this setting, the words after a gap's first are its wrong options and not other answers.
        let lists_options = game.words_limit.is_true() && game.variant.index() != TYPED;
        let answers_of =
            |gap: &str| match gap.split('|').enumerate().map(|(index, word)| CreditedAnswer::of_text(word, index == 0))
            {
                options if lists_options => AnswerSet::Options(options.collect(), PickMode::Any),
                _ => AnswerSet::typed_with(gap.split('|'), settings),
            };
        exercises::add_gaps(&source, cloze, "@@", &answers_of, self.builder)
    }

    fn read_sequences(&mut self) -> Vec<ItemOutcome> {
        let mut outcomes = Vec::new();
        for (number, entry) in self.game.phrases_game.iter().enumerate() {
            let mut cards: Vec<_> = entry.phrase.0.split_whitespace().map(Card::of_text).collect();
            if self.game.variant.0 != "0" {
                let load = |(index, card): (usize, &Entry)| {
                    self.load_card(&card.e_text.0, [&card.url, &card.audio], index, &format!("-{number}"))
                };
                cards = entry.cards.iter().enumerate().map(load).collect();
            }
            let prompt = Question { text: entry.definition.0.clone(), ..Question::default() };
            outcomes.push(self.builder.add_sequence(&prompt, cards.iter().map(Card::to_piece).collect()));
        }
        outcomes
    }

    fn read_map(&mut self) -> ItemOutcome {
        let picture =
            self.builder.load_picture(&self.game.url.0, "").ok_or(Rejection::LeftOut(msg!("left-no-picture")))?;
        self.builder.note_change(msg!("changed-map"));
        let zone_of = |(number, point): (usize, &Entry)| {
            let label = if point.title.0.trim().is_empty() { number.to_string() } else { point.title.0.clone() };
            let texts = [&point.e_text, &point.tool_tip, &point.footer].map(|words| plain_text(&words.0));
            let place = ZoneShape::Point(Point::new(point.x.number(), point.y.number()));
            Zone { explanation: texts.join("\n").trim().to_owned(), ..regions::zone(&label, &place) }
        };
        let zones = (1..).zip(&self.game.points).map(zone_of).collect();
        self.builder.add_labelled_picture(LabelledPicture::new(picture, LabelMode::Explore, zones))
    }

    fn read_sums(&mut self) -> ItemOutcome {
        let game = self.game;
        let topic = match game.variant.0.as_str() {
            _ if game.decimals_in_operands.index() > 0 => Topic::Decimals,
            "operandA" | "operandB" => Topic::MissingNumber,
            _ => Topic::Operations,
        };
        self.builder.add_drill(&GeneratedSums {
            topic,
            has_operation: [0, 1, 2, 3].map(|index| game.operations.0.chars().nth(index) == Some('1')),
            largest_operand: game.max.number(),
            allows_carrying: true,
            tables: Vec::new(),
            count: game.number.index(),
        })
    }
}
