//! An adventure on paper: each realm's problems, and then its Knowledge Room.

use super::content::{Academy, KnowledgeRoom, ProblemSource, Realm, parse_sums};
use crate::base::{SeededRng, t};
use crate::model::{Block, Face};
use crate::rules::arithmetic::Sum;
use crate::rules::arithmetic::generator::generate_sums;

/// Generated sums come in a multiple of this, which fills rows of three and of four.
const GENERATED_SUMS_MULTIPLE: usize = 12;
const MAX_GENERATED_SUMS: i32 = 48;

pub fn blocks(academy: &Academy, rng: &mut SeededRng) -> Vec<Block> {
    let mut blocks = Vec::new();
    for realm in academy.playable_realms() {
        let title = format!("{} {}", realm.icon, realm.name);
        blocks.push(Block::heading(title.trim()));
        let problems = problems_block(realm, academy.settings.questions_per_realm, rng);
        blocks.push(problems);
        blocks.extend(room_blocks(&realm.room));
    }
    let tower_sums = parse_sums(&academy.settings.tower_sums);
    if !tower_sums.is_empty() {
        blocks.push(Block::heading(&t!("tower")));
        blocks.push(sums_block(tower_sums));
    }
    blocks
}

fn problems_block(realm: &Realm, questions_per_realm: i32, rng: &mut SeededRng) -> Block {
    match realm.source {
        ProblemSource::Questions => Block::Quiz(realm.questions.clone()),
        ProblemSource::ListedSums => sums_block(parse_sums(&realm.sums)),
        ProblemSource::Generator => {
            let wanted = questions_per_realm.clamp(1, MAX_GENERATED_SUMS) as usize;
            let recipes = realm.generator_settings().recipes(wanted.next_multiple_of(GENERATED_SUMS_MULTIPLE));
            let sums = generate_sums(&recipes, &[], rng);
            sums_block(sums)
        }
    }
}

fn room_blocks(room: &KnowledgeRoom) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !room.title.trim().is_empty() {
        blocks.push(Block::heading(&room.title));
    }
    blocks.extend(Block::paragraphs(&room.text));
    let examples = room.examples.iter().map(|example| Face::new(&example.text, example.picture.as_ref()));
    blocks.push(Block::Gallery(examples.collect()));
    blocks.push(Block::Quiz(room.questions.clone()));
    blocks
}

fn sums_block(sums: Vec<Sum>) -> Block {
    Block::Sums(sums.into_iter().map(Sum::on_paper).collect())
}
