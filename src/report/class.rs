//! Many result files as one class. Their order does not matter, and nothing counts twice.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;

use super::FastHashMap;
use super::outline::PackOutline;
use super::results::{ResultFile, RoundRecord, merge_rounds};
use crate::base::{Id, text};
use crate::model::Profile;

/// How much of a name is shown. A result file may hold a longer one than a profile allows.
const MAX_LABEL_CHARS: usize = 2 * Profile::MAX_NAME_CHARS;

/// The profiles that a teacher has merged into others, because one student made several. It maps the id of each merged
/// profile to the id of the one that is kept.
pub type Aliases = HashMap<Id, Id>;

/// One member of a [`Class`], with all that they have played on any computer.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub profile: Profile,
    /// The name, with a number when a classmate has the same.
    pub label: String,
    /// The ids of the profiles that were merged into this one.
    pub merged: Vec<Id>,
    /// Their rounds, in the order played.
    pub rounds: Vec<RoundRecord>,
}

/// The students of a set of result files.
#[derive(Debug, Default, PartialEq)]
pub struct Class {
    /// The students, in alphabetical order.
    pub students: Vec<Student>,
    /// Those of its packs that are at hand, which may be none.
    pub outlines: Vec<PackOutline>,
}

impl Student {
    fn without_rounds(profile: Profile) -> Self {
        Self { profile, label: String::new(), merged: Vec::new(), rounds: Vec::new() }
    }

    /// The id of the student's profile, and then those of the profiles that were merged into it.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids = vec![self.profile.id.clone()];
        ids.extend_from_slice(&self.merged);
        ids
    }

    /// Takes in a result file of this student's, or of a profile that was merged into theirs.
    fn add_file(&mut self, file: ResultFile) {
        if file.student.id == self.profile.id {
            self.profile = file.student;
        } else if !self.merged.contains(&file.student.id) {
            self.merged.push(file.student.id);
        }
        let earlier_rounds = mem::take(&mut self.rounds);
        self.rounds = merge_rounds(file.rounds, earlier_rounds);
    }
}

impl Class {
    /// Merges result files. The same files give the same class in any order, and however often one is repeated.
    pub fn new(mut files: Vec<ResultFile>, aliases: &Aliases) -> Self {
        // Each student's latest file is added last, so it is the one that gives them their name and avatar.
        files.sort_by_cached_key(|file| {
            let profile = &file.student;
            (profile.id.clone(), file.written_at, profile.name.clone(), profile.avatar.clone())
        });
        let mut students_by_id: BTreeMap<Id, Student> = BTreeMap::new();
        let mut round_owners: FastHashMap<Id, Id> = FastHashMap::default();
        for mut file in files {
            let student_id = aliases.get(&file.student.id).unwrap_or(&file.student.id).clone();
            file.rounds = claim_rounds(file.rounds, &student_id, &mut round_owners);
            let profile = Profile { id: student_id.clone(), ..file.student.clone() };
            let student = students_by_id.entry(student_id).or_insert_with(|| Student::without_rounds(profile));
            student.add_file(file);
        }

        let mut students: Vec<Student> = students_by_id.into_values().collect();
        students.sort_by_cached_key(|student| text::natural_sort_key(&student.profile.name));
        assign_labels(&mut students);
        Self { students, outlines: Vec::new() }
    }

    /// The class with only the students who have one of these profiles.
    pub fn limited_to(&self, profiles: &BTreeSet<Id>) -> Self {
        let members = self.students.iter().filter(|student| student.ids().iter().any(|id| profiles.contains(id)));
        Self { students: members.cloned().collect(), outlines: self.outlines.clone() }
    }

    pub fn outline(&self, pack: &Id) -> Option<&PackOutline> {
        self.outlines.iter().find(|outline| outline.id == *pack)
    }

    /// Every round of every student.
    pub fn rounds(&self) -> impl Iterator<Item = &RoundRecord> {
        self.students.iter().flat_map(|student| &student.rounds)
    }

    /// The id and the latest title of each pack that was played or set, in alphabetical order.
    pub fn packs(&self) -> Vec<(Id, String)> {
        let mut latest_rounds: FastHashMap<&Id, &RoundRecord> = FastHashMap::default();
        for round in self.rounds() {
            let latest = latest_rounds.entry(&round.pack).or_insert(round);
            // The title settles a tie, so that the order of the rounds does not matter.
            if (round.recency(), &round.pack_title) > (latest.recency(), &latest.pack_title) {
                *latest = round;
            }
        }
        let mut packs: Vec<_> =
            latest_rounds.values().map(|round| (round.pack.clone(), round.pack_title.clone())).collect();
        let unplayed =
            self.outlines.iter().filter(|outline| outline.is_assignment && !latest_rounds.contains_key(&outline.id));
        packs.extend(unplayed.map(|outline| (outline.id.clone(), outline.title.clone())));
        packs.sort_by_cached_key(|(id, title)| (text::natural_sort_key(title), id.clone()));
        packs
    }
}

/// Returns the `rounds` that count for `student`. A round that is in the files of two students counts for the first.
///
/// `owners` has the id of the student that each round so far counts for, by the round's id.
fn claim_rounds(rounds: Vec<RoundRecord>, student: &Id, owners: &mut FastHashMap<Id, Id>) -> Vec<RoundRecord> {
    let mut claimed = Vec::with_capacity(rounds.len());
    for round in rounds {
        let owner = owners.entry(round.id.clone()).or_insert_with(|| student.clone());
        if owner == student {
            claimed.push(round);
        }
    }
    claimed
}

/// Gives each student their label. They must be sorted by name, so that those with the same one are together.
fn assign_labels(students: &mut [Student]) {
    let have_same_name =
        |left: &Student, right: &Student| text::fold(&left.profile.name) == text::fold(&right.profile.name);
    for namesakes in students.chunk_by_mut(have_same_name) {
        let is_unique = namesakes.len() == 1;
        for (number, student) in (1..).zip(namesakes) {
            let name = text::excerpt(&student.profile.name, MAX_LABEL_CHARS);
            student.label = if is_unique { name } else { format!("{name} ({number})") };
        }
    }
}
