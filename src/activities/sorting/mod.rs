//! Sorting: putting each thing in the group that it belongs to.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, any_item_has_key};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::block::PaperGroup;
use crate::model::{Bank, Block, ItemType, Items, Losses, Pair, Piece};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Sorting;
use content::{Group, MAX_GROUPS, MAX_PIECES_PER_GROUP, MAX_PIECES_PER_ROUND};
use rules::SortingGame;
use view::SortingView;

pub const INFO: KindInfo = KindInfo {
    key: "clasificar",
    name_key: "kind-sorting",
    description_key: "kind-sorting-about",
    instructions_key: "kind-sorting-how",
    emoji: "🧺",
    scene: Scene::Market,
    purpose: Purpose::Matching,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Sorting(Sorting::default()),
    starter: || Content::Sorting(Sorting { groups: vec![Arc::new(Group::blank())], ..Sorting::default() }),
    recognizes: |json| any_item_has_key(json, "grupos", &["elementos"]),
};

impl Kind for Sorting {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(SortingView::new(SortingGame::new(self, round))))
    }

    fn to_bank(&self, losses: &mut Losses) -> Bank {
        let mut pairs = Vec::new();
        for group in self.playable_groups() {
            for piece in group.playable_pieces() {
                let has_explanation = !piece.explanation.is_empty() || !group.explanation.is_empty();
                losses.add("loss-piece-explanations", usize::from(has_explanation));
                let sounds = [piece.sound.clone(), group.sound.clone()];
                pairs.push(Pair { id: piece.id.clone(), faces: [piece.face.clone(), group.face()], sounds });
            }
        }
        Bank::of_pairs(pairs.into_iter())
    }

    fn suits(&self, bank: &Bank) -> bool {
        bank.items.len() <= MAX_GROUPS * MAX_PIECES_PER_GROUP
            && groups_of(bank.as_pairs(&mut Losses::default())).is_some()
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.groups = groups_of(bank.as_pairs(losses)).unwrap_or_default();
        // A list that fits one board is played whole.
        let piece_count: usize = self.groups.iter().map(|group| group.pieces.len()).sum();
        if piece_count <= MAX_PIECES_PER_ROUND {
            self.settings.pieces_per_round = self.settings.pieces_per_round.max(piece_count as i32);
        }
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let on_paper = |group: &Arc<Group>| PaperGroup {
            heading: group.face(),
            members: group.playable_pieces().map(|piece| piece.face.clone()).collect(),
        };
        Ok(vec![Block::Groups(self.playable_groups().iter().map(on_paper).collect())])
    }

    /// Every group stays, with what was missed in it or else with one member, so that the choice is as hard as it was.
    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let mut review = self.clone();
        let mut found_ids = Vec::new();
        for group in &mut review.groups {
            let mut kept: Items<Piece> =
                group.pieces.iter().filter(|piece| missed.contains(&piece.id)).cloned().collect();
            found_ids.extend(kept.iter().map(|piece| piece.id.clone()));
            if kept.is_empty() {
                kept.extend(group.playable_pieces().next().cloned());
            }
            Arc::make_mut(group).pieces = kept;
        }
        Some((Content::Sorting(review), found_ids))
    }
}

/// Groups the pairs by their second face, unless that leaves too many groups, one only, or few things in each.
fn groups_of(pairs: Vec<Pair>) -> Option<Items<Group>> {
    let pair_count = pairs.len();
    let mut groups: Vec<Group> = Vec::new();
    for Pair { id, faces: [face, heading], sounds: [sound, group_sound] } in pairs {
        let known_index = groups.iter().position(|group| group.face().looks_like(&heading));
        let index = known_index.unwrap_or(groups.len());
        if index == MAX_GROUPS || heading.copies() != 1 {
            return None;
        }
        if known_index.is_none() {
            let (name, picture) = (heading.text, heading.picture);
            groups.push(Group { name, picture, sound: group_sound, pieces: Vec::new(), ..Group::default() });
        }
        groups[index].pieces.push(Arc::new(Piece { id, face, sound, ..Piece::default() }));
    }
    let has_overfull_group = groups.iter().any(|group| group.pieces.len() > MAX_PIECES_PER_GROUP);
    let is_game = groups.len() >= 2 && 2 * pair_count >= 3 * groups.len() && !has_overfull_group;
    is_game.then(|| groups.into_iter().map(Arc::new).collect())
}

#[cfg(test)]
mod tests;
