//! Word's automatic numbering, which is not part of a paragraph's text.

use std::collections::{HashMap, HashSet};
use std::iter;

use roxmltree::Node;

use super::styles::Styles;
use crate::import::document::ListLabel;
use crate::import::prose::LabelStyle;
use crate::import::xml::NodeExt;

/// How deep Word's lists go.
const LEVEL_COUNT: usize = 9;

/// Counts a document's lists as Word does.
///
/// A paragraph names a `num`, which names an `abstractNum`. The lists that share one of those count on from each other,
/// except where a `num` overrides the start of a level.
pub struct Lists<'a, 'input> {
    lists: HashMap<&'a str, Node<'a, 'input>>,
    definitions: HashMap<&'a str, Node<'a, 'input>>,
    /// The last number of each level that has had one, by the definition's id.
    counts: HashMap<&'a str, [Option<usize>; LEVEL_COUNT]>,
    /// The lists and levels that have had a paragraph, and so have used up their overridden start.
    started: HashSet<(&'a str, usize)>,
}

impl<'a, 'input> Lists<'a, 'input> {
    /// Takes the root of `numbering.xml`.
    pub fn new(root: Node<'a, 'input>) -> Self {
        Self {
            lists: root.descendants_named("num").map(|list| (list.attr("numId"), list)).collect(),
            definitions: root
                .descendants_named("abstractNum")
                .map(|found| (found.attr("abstractNumId"), found))
                .collect(),
            counts: HashMap::new(),
            started: HashSet::new(),
        }
    }

    /// Counts the paragraph, and returns its label. `None` when it is in no list, or its level shows no label.
    pub fn next_label(&mut self, paragraph: Node<'a, 'input>, styles: &Styles<'a, 'input>) -> Option<ListLabel> {
        let memberships: Vec<_> = iter::once(paragraph)
            .chain(styles.of_paragraph(paragraph))
            .filter_map(|owner| owner.child("pPr")?.child("numPr"))
            .collect();
        let list_id = memberships.iter().find_map(|membership| membership.child("numId"))?.attr("val");
        let level =
            memberships.iter().find_map(|membership| number_in(*membership, "ilvl")).unwrap_or(0).min(LEVEL_COUNT - 1);
        let list = *self.lists.get(list_id)?;
        let definition = self.definition_of(list)?;

        let is_this_level = |element: &Node<'_, '_>| element.attr("ilvl").parse() == Ok(level);
        let level_override = list.children_named("lvlOverride").find(is_this_level);
        let own_format = level_override.and_then(|found| found.child("lvl"));
        let format = own_format.or_else(|| definition.children_named("lvl").find(is_this_level))?;

        let overridden_start = level_override.and_then(|found| number_in(found, "startOverride"));
        let is_first_of_list = self.started.insert((list_id, level));
        let counts = self.counts.entry(definition.attr("abstractNumId")).or_default();
        let value = match (counts[level], overridden_start) {
            (Some(_), Some(start)) if is_first_of_list => start,
            (Some(last), _) => last + 1,
            (None, _) => overridden_start.or(number_in(format, "start")).unwrap_or(1),
        };
        counts[level] = Some(value);
        counts[level + 1..].fill(None);
        write_label(format, value, LabelStyle::Declared { list: list_id.parse().unwrap_or(0), level })
    }

    /// A definition may only point to a list style, and then the one that carries that style's name has the levels.
    fn definition_of(&self, list: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
        let definition = *self.definitions.get(list.child("abstractNumId")?.attr("val"))?;
        let Some(link) = definition.child("numStyleLink") else { return Some(definition) };
        let carries_style =
            |other: &Node<'_, '_>| other.child("styleLink").is_some_and(|own| own.attr("val") == link.attr("val"));
        definition.parent()?.children_named("abstractNum").find(carries_style)
    }
}

fn number_in(element: Node<'_, '_>, name: &'static str) -> Option<usize> {
    element.child(name)?.attr("val").parse::<u32>().ok().map(|number| number as usize)
}

fn write_label(format: Node<'_, '_>, value: usize, style: LabelStyle) -> Option<ListLabel> {
    let counter = match format.child("numFmt").map_or("decimal", |name| name.attr("val")) {
        "none" => return None,
        "bullet" => "",
        "lowerLetter" => "a",
        "upperLetter" => "A",
        "lowerRoman" => "i",
        "upperRoman" => "I",
        _ => "1",
    };
    Some(ListLabel::new(counter, value, style))
}
