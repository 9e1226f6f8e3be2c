//! An adventure on paper: each realm's problems, and then its Knowledge Room.

use super::arithmetic::{Operation, Sum, recipe};
use super::content::{Academy, Source, parsed};
use crate::base::{SeededRng, t};
use crate::model::block::PaperSum;
use crate::model::{Block, Face};

/// Generated sums come in a multiple of this, which fills rows of three and of four.
const DOZEN: usize = 12;

pub fn blocks(academy: &Academy, rng: &mut SeededRng) -> Vec<Block> {
    let mut blocks = Vec::new();
    for realm in academy.playable() {
        blocks.push(Block::heading(format!("{} {}", realm.icon, realm.name).trim()));
        blocks.push(match realm.source {
            Source::Questions => Block::Quiz(realm.questions.clone()),
            Source::Listed => sums(parsed(&realm.sums)),
            Source::Generator => {
                let (plan, count) =
                    (realm.plan(), (academy.settings.count.clamp(1, 48) as usize).next_multiple_of(DOZEN));
                let rungs: Vec<_> = (0..count).map(|rung| plan.rung(rung as f32 / count as f32)).collect();
                sums(recipe::climb(&rungs, &[], rng))
            }
        });
        let room = &realm.room;
        blocks.extend((!room.title.trim().is_empty()).then(|| Block::heading(&room.title)));
        blocks.extend(Block::paragraphs(&room.text));
        blocks
            .push(Block::Gallery(room.exhibits.iter().map(|own| Face::new(&own.text, own.picture.as_ref())).collect()));
        blocks.push(Block::Quiz(room.questions.clone()));
    }
    let tower = parsed(&academy.settings.tower_sums);
    if !tower.is_empty() {
        blocks.extend([Block::heading(&t!("tower")), sums(tower)]);
    }
    blocks
}

fn sums(sums: Vec<Sum>) -> Block {
    let on_paper = |sum: Sum| PaperSum {
        numbers: [sum.left, sum.right],
        sign: sum.operation.sign(),
        in_columns: sum.operation != Operation::Divide,
        answer: sum.answer().to_string(),
    };
    Block::Sums(sums.into_iter().map(on_paper).collect())
}
