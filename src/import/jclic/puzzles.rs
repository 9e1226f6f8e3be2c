//! Puzzles, which are jigsaws or things to put in order, and the generator of sums.

use roxmltree::Node;

use super::activity::{ActivityReader, PartOutcomes};
use super::panel;
use crate::activities::drill::content::Topic;
use crate::activities::jigsaw::content::JigsawMode;
use crate::base::msg;
use crate::import::rejection::Rejection;
use crate::import::whole_activities::GeneratedSums;
use crate::import::xml::NodeExt;

/// A multiplier above this belongs to no times table.
const LARGEST_TABLE: u32 = 12;

impl ActivityReader<'_, '_, '_> {
    pub fn read_puzzle(&mut self, mode: JigsawMode) -> PartOutcomes {
        let panel = self.load_shown_panel("primary")?;
        if let Some((picture, shapes)) = panel.picture {
            if panel.is_drawn {
                self.builder.note_change(msg!("changed-piece-shapes"));
            }
            return Ok(vec![self.builder.add_jigsaw(picture, mode, shapes.len())]);
        }
        let mut prompt = self.load_opening_message().card.to_question("");
        // The message's words are the activity's instructions.
        prompt.text.clear();
        let pieces = panel.cells.iter().map(|cell| cell.card.to_piece()).collect();
        Ok(vec![self.builder.add_sequence(&prompt, pieces)])
    }

    /// The cells of an activity with an `<automation>` are filler, which JClic replaces each time that it is played.
    pub fn read_generated_sums(&mut self, automation: Node<'_, '_>) -> PartOutcomes {
        let is_on = |element, name| automation.child(element).is_some_and(|found| found.attr(name) == "true");
        let operands: Vec<_> = automation.children_named("operand").collect();
        let topic = if operands.iter().any(|operand| !matches!(operand.attr("decimals"), "" | "0")) {
            Topic::Decimals
        } else if is_on("unknown", "result") || automation.child("unknown").is_none() {
            Topic::Operations
        } else if is_on("unknown", "first") || is_on("unknown", "last") {
            Topic::MissingNumber
        } else {
            return Err(Rejection::LeftOut(msg!("left-generated")));
        };
        let mut has_operation = ["plus", "minus", "multiply", "divide"].map(|name| is_on("operations", name));
        // JClic adds when it is told nothing else.
        has_operation[0] |= !has_operation.contains(&true);
        let mut values: Vec<_> = operands.iter().map(|operand| values_of(*operand)).collect();
        values.sort_by_key(|values| values.iter().max().copied());
        let is_table = |value: &u32| *value <= LARGEST_TABLE;
        let fewest = values.iter().filter(|values| values.iter().all(is_table)).min_by_key(|values| values.len());
        let tables = fewest.filter(|_| has_operation[2] || has_operation[3]).cloned().unwrap_or_default();
        let size = self.activity.child("cells").and_then(panel::grid_size);
        let sums = GeneratedSums {
            topic,
            has_operation,
            largest_operand: f64::from(values.iter().flatten().copied().max().unwrap_or(0)),
            allows_carrying: !is_on("result", "notCarry"),
            tables: tables.into_iter().filter(|table| *table > 1).collect(),
            count: size.map_or(10, |(columns, rows)| columns.saturating_mul(rows)),
        };
        // The message speaks of joining or ordering, and a drill does neither.
        self.builder.begin_section(self.activity.attr("name"), "");
        Ok(vec![self.builder.add_drill(&sums)])
    }
}

/// The numbers that an `<operand>` may be or, of a range that goes past the times tables, the largest.
fn values_of(operand: Node<'_, '_>) -> Vec<u32> {
    let listed: Vec<u32> = operand.attr("values").split_whitespace().filter_map(|value| value.parse().ok()).collect();
    let largest = operand.attr("to").parse().unwrap_or(10);
    if !listed.is_empty() {
        listed
    } else if largest > LARGEST_TABLE {
        vec![largest]
    } else {
        (operand.attr("from").parse().unwrap_or(0)..=largest).collect()
    }
}
