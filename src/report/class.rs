//! Many result files as one class. Their order does not matter, and nothing counts twice.

use std::collections::{BTreeMap, HashMap};

use super::QuickMap;
use super::results::{Results, Round, distinct};
use crate::base::{Id, text};
use crate::model::Profile;

/// For each student who is really another, the other's id.
pub type Aliases = HashMap<Id, Id>;

#[derive(Debug, PartialEq)]
pub struct Student {
    pub profile: Profile,
    /// The name, with a number when a classmate has the same.
    pub label: String,
    /// The ids of the profiles that were merged into this one.
    pub merged: Vec<Id>,
    /// In the order played.
    pub rounds: Vec<Round>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Class {
    /// In alphabetical order.
    pub students: Vec<Student>,
}

impl Student {
    pub fn ids(&self) -> Vec<Id> {
        std::iter::once(&self.profile.id).chain(&self.merged).cloned().collect()
    }
}

impl Class {
    pub fn new(mut sources: Vec<Results>, aliases: &Aliases) -> Self {
        // The latest file gives a student their name.
        sources.sort_by_cached_key(|source| {
            (source.student.id.clone(), source.written, source.student.name.clone(), source.student.avatar.clone())
        });
        let (mut students, mut owners) = (BTreeMap::<Id, Student>::new(), QuickMap::default());
        for mut source in sources {
            let own = source.student.id.clone();
            let id = aliases.get(&own).unwrap_or(&own).clone();
            let student = students.entry(id.clone()).or_insert_with(|| Student {
                profile: Profile { id: id.clone(), ..source.student.clone() },
                label: String::new(),
                merged: Vec::new(),
                rounds: Vec::new(),
            });
            if own == id {
                student.profile = source.student;
            } else if !student.merged.contains(&own) {
                student.merged.push(own);
            }
            // A round that two students have is the first one's.
            source.rounds.retain(|round| *owners.entry(round.id.clone()).or_insert_with(|| id.clone()) == id);
            student.rounds = distinct(source.rounds, std::mem::take(&mut student.rounds));
        }
        let mut students: Vec<_> = students.into_values().collect();
        students.sort_by_cached_key(|student| text::natural_key(&student.profile.name));
        for namesakes in students.chunk_by_mut(|a, b| text::fold(&a.profile.name) == text::fold(&b.profile.name)) {
            let is_alone = namesakes.len() == 1;
            for (number, student) in (1..).zip(namesakes) {
                let name = text::excerpt(&student.profile.name, 2 * Profile::LONGEST_NAME);
                student.label = if is_alone { name } else { format!("{name} ({number})") };
            }
        }
        Self { students }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.students.iter().flat_map(|student| &student.rounds)
    }

    /// Each pack that was played, with its latest title, in alphabetical order.
    pub fn packs(&self) -> Vec<(Id, String)> {
        let mut latest = QuickMap::default();
        for round in self.rounds() {
            let own = (round.revision, round.started, &round.pack_title);
            latest.entry(&round.pack).and_modify(|known| *known = own.max(*known)).or_insert(own);
        }
        let mut packs: Vec<_> = latest.into_iter().map(|(id, (.., title))| (id.clone(), title.clone())).collect();
        packs.sort_by_cached_key(|(id, title)| (text::natural_key(title), id.clone()));
        packs
    }
}
