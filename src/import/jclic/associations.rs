//! Associations, memory games and explorations: the classes that join the cells of two panels.

use super::activity::{ActivityReader, PartOutcomes};
use super::grid_text;
use super::panel::{self, Panel};
use crate::activities::labelling::content::LabelMode;
use crate::activities::{MATCHING, MEMORY, SLIDES};
use crate::base::{msg, t, text};
use crate::import::answers::CreditedAnswer;
use crate::import::associations::{self, Association, Card};
use crate::import::regions;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::whole_activities::LabelledPicture;
use crate::import::xml::NodeExt;
use crate::model::{Picture, ZoneShape};
use crate::model::{Question, Zone};

const LABEL_CHARS: usize = 59;

/// Each cell of `panel` with the index of its partner, which is its id or, where no cell has one, its own place.
fn links_of(panel: &Panel, uses_ids: bool) -> Vec<(usize, usize)> {
    let has_ids = uses_ids && panel.cells.iter().any(|cell| cell.id.is_some());
    let cells = panel.cells.iter().enumerate();
    cells.filter_map(|(index, cell)| Some((index, if has_ids { cell.id? } else { index }))).collect()
}

impl ActivityReader<'_, '_, '_> {
    pub fn read_memory(&mut self) -> PartOutcomes {
        let first = self.load_shown_panel("primary")?.into_cards(self.builder);
        let second = self.load_panel("secondary")?.into_cards(self.builder);
        let partners = if second.is_empty() { &first } else { &second };
        let mut outcomes = Vec::new();
        for (index, card) in first.iter().enumerate().filter(|(_, card)| card.has_content()) {
            let partner = partners.get(index).cloned().unwrap_or_default();
            outcomes.push(self.builder.add_pair(MEMORY, card.paired_with(&partner, index + 1)));
        }
        Ok(outcomes)
    }

    /// In a complex association each cell names its partner by id, and several may name the same one.
    pub fn read_association(&mut self, is_complex: bool) -> PartOutcomes {
        let first = self.load_shown_panel("primary")?;
        let second = self.load_shown_panel("secondary")?;
        let mut links = links_of(&first, is_complex);
        links.retain(|(_, partner)| *partner < second.cells.len());
        let reversed: Vec<_> = links.iter().map(|&(first, second)| (second, first)).collect();
        if self.stays_whole(&second, "secondary")
            && let Some(outcome) = self.label_regions(&second, &first, &reversed)
        {
            return Ok(vec![outcome]);
        }
        if self.stays_whole(&first, "primary")
            && let Some(outcome) = self.label_regions(&first, &second, &links)
        {
            return Ok(vec![outcome]);
        }
        let fills_empty_cells =
            first.picture.is_none() && links.iter().all(|&(cell, _)| !first.cells[cell].has_content());
        if fills_empty_cells
            && let Some((columns, _)) = self.panel_element("primary").and_then(panel::grid_size)
            && !links.is_empty()
        {
            let cloze = grid_text::cloze_of(&first.cells, columns, &links, &second.cells)
                .ok_or(Rejection::LeftOut(msg!("left-by-place")))?;
            self.builder.begin_section(self.activity.attr("name"), "");
            self.builder.note_change(msg!("changed-grid-text"));
            return Ok(self.builder.add_blanks(&Question::default(), cloze));
        }
        let pieces = first.into_cards(self.builder);
        let targets = second.into_cards(self.builder);
        Ok(self.builder.add_association(Association { pieces, targets, links }))
    }

    /// Puts the words of `words` on the regions of `board`, which `links` name first. `None` if they are not labels.
    fn label_regions(&mut self, board: &Panel, words: &Panel, links: &[(usize, usize)]) -> Option<ItemOutcome> {
        let (picture, shapes) = board.picture.as_ref().filter(|_| words.picture.is_none())?;
        let cards: Vec<Card> = words.cells.iter().map(|cell| cell.card.clone()).collect();
        let is_linked = |index: usize| links.iter().any(|(_, word)| *word == index);
        let (first_region, _) = *links.first()?;
        if links.iter().all(|(region, _)| *region == first_region) {
            let options = associations::options_of(&cards, is_linked)?;
            return Some(self.ask_about_region(picture, &shapes[first_region], options));
        }
        let mut labelled_regions: Vec<_> = links.iter().map(|(region, _)| region).collect();
        labelled_regions.sort();
        labelled_regions.dedup();
        if labelled_regions.len() < links.len() || links.iter().any(|&(_, word)| !cards[word].is_only_text()) {
            return None;
        }
        let zone_of = |&(region, word): &(usize, usize)| Zone {
            sound: cards[word].sound.clone(),
            ..regions::zone(&cards[word].face.text, &shapes[region])
        };
        let mut labelled = LabelledPicture::new(picture.clone(), LabelMode::Drag, links.iter().map(zone_of).collect());
        let spare = (0..cards.len()).filter(|index| !is_linked(*index));
        labelled.distractors = spare.map(|index| cards[index].face.text.clone()).collect();
        Some(self.builder.add_labelled_picture(labelled))
    }

    fn ask_about_region(&mut self, whole: &Picture, region: &ZoneShape, options: Vec<CreditedAnswer>) -> ItemOutcome {
        self.builder.begin_section(self.activity.attr("name"), "");
        let picture = self.builder.frame_region(whole, region);
        let opening = self.load_opening_message().card;
        // A message of one word only says to join.
        let wording = if opening.face.text.contains(' ') { &opening.face.text } else { "" };
        let text = format!("{wording}\n{}", t!("region-question")).trim().to_owned();
        let question = Question { text, picture, sound: opening.sound, ..Question::default() };
        self.builder.add_choice(question, options)
    }

    /// Pressing a cell shows another. It asks nothing, so it becomes a picture to explore or slides.
    pub fn read_exploration(&mut self) -> PartOutcomes {
        let first = self.load_shown_panel("primary")?;
        let shown = self.load_panel("secondary")?.into_cards(self.builder);
        let mut links = links_of(&first, true);
        links.retain(|(_, partner)| shown.get(*partner).is_some_and(Card::has_content));
        // Such a screen is a menu, or has a button to go on.
        if links.is_empty() {
            return Ok(self.read_information_screen());
        }
        if let Some((picture, shapes)) = &first.picture
            && links.iter().all(|&(_, partner)| shown[partner].is_only_text())
        {
            let zone_of = |&(region, partner): &(usize, usize)| {
                let Card { face, sound } = &shown[partner];
                let label = text::excerpt(&face.text, LABEL_CHARS);
                let explanation = if label == face.text { String::new() } else { face.text.clone() };
                Zone { explanation, sound: sound.clone(), ..regions::zone(&label, &shapes[region]) }
            };
            let labelled =
                LabelledPicture::new(picture.clone(), LabelMode::Explore, links.iter().map(zone_of).collect());
            return Ok(vec![self.builder.add_labelled_picture(labelled)]);
        }
        let pressed = first.into_cards(self.builder);
        // A slide has one picture and one sound.
        let fits_slide = |&(index, partner): &(usize, usize)| {
            let both = [&pressed[index], &shown[partner]];
            both.iter().any(|card| card.face.picture.is_none()) && both.iter().any(|card| card.sound.is_none())
        };
        let kind = if links.iter().all(fits_slide) { SLIDES } else { MATCHING };
        self.builder.note_change(msg!("changed-reveal"));
        let pairs = links.iter().map(|&(index, partner)| pressed[index].paired_with(&shown[partner], index + 1));
        Ok(pairs.map(|pair| self.builder.add_pair(kind, pair)).collect())
    }
}
