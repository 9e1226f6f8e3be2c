//! The class with the figures of whatever part of it is being looked at.

use std::collections::HashMap;
use std::sync::Arc;

use super::follow_up::FollowUp;
use crate::base::Id;
use crate::media::PackFiles;
use crate::pack::Bundle;
use crate::report::class::Student;
use crate::report::{Class, Figures};
use crate::store::school::Group;

/// Which pack, which group and which student are being looked at. Where one is `None`, all of them are.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct ClassFilter {
    pub pack: Option<Id>,
    pub student: Option<Id>,
    pub group: Option<Group>,
}

impl ClassFilter {
    pub fn with_whole_class(&self) -> Self {
        Self { student: None, ..self.clone() }
    }
}

/// Every student of every group, and the packs that they have played or been set.
#[derive(Clone)]
pub struct WholeClass {
    pub class: Arc<Class>,
    pub bundles: Arc<HashMap<Id, Bundle>>,
}

/// Everything that the class view draws. It is made in a job, because the figures take a while.
pub struct ClassView {
    pub whole: WholeClass,
    /// The students of the chosen group.
    pub class: Arc<Class>,
    /// The id and the title of each pack that anybody has played.
    pub packs: Vec<(Id, String)>,
    pub filter: ClassFilter,
    /// The index in the class of the student that the filter names.
    pub student_index: Option<usize>,
    /// The indices, among that student's rounds, of those that pass the filter.
    pub round_indices: Vec<usize>,
    pub figures: Arc<Figures>,
    pub follow_ups: Vec<FollowUp>,
}

impl ClassView {
    pub fn new(whole: WholeClass, mut filter: ClassFilter) -> Self {
        let class = match &filter.group {
            Some(group) => Arc::new(whole.class.limited_to(&group.members)),
            None => Arc::clone(&whole.class),
        };
        let packs = class.packs();
        // The last results of the chosen pack may just have been deleted.
        let has_chosen_pack = packs.iter().any(|(id, _)| filter.pack.as_ref() == Some(id));
        if !has_chosen_pack {
            filter.pack = None;
        }
        let student_index =
            class.students.iter().position(|student| filter.student.as_ref() == Some(&student.profile.id));
        let round_indices = match student_index {
            Some(index) => rounds_in_pack(&class.students[index], filter.pack.as_ref()),
            None => Vec::new(),
        };
        let figures = Arc::new(Figures::new(&class, filter.pack.as_ref(), student_index));
        let follow_ups = FollowUp::all_in(&figures, student_index);
        Self { whole, class, packs, filter, student_index, round_indices, figures, follow_ups }
    }

    /// The files of the pack that the activity at `column` is in, if it is at hand.
    pub fn media_of(&self, column: usize) -> PackFiles {
        self.whole
            .bundles
            .get(&self.figures.columns[column].pack)
            .map(|bundle| bundle.media.clone())
            .unwrap_or_default()
    }

    /// The student whose page is open, unless the whole class is being looked at.
    pub fn student(&self) -> Option<&Student> {
        self.student_index.map(|index| &self.class.students[index])
    }

    /// The title of the chosen pack, or of the only one that there is.
    pub fn pack_title(&self) -> Option<&str> {
        if let [(_, only_title)] = self.packs.as_slice() {
            return Some(only_title);
        }
        let chosen = self.filter.pack.as_ref()?;
        let (_, title) = self.packs.iter().find(|(id, _)| id == chosen)?;
        Some(title)
    }

    /// The names of the students at these indices, separated by commas.
    pub fn names_of(&self, student_indices: &[usize]) -> String {
        let names: Vec<_> = student_indices.iter().map(|index| self.class.students[*index].label.as_str()).collect();
        names.join(", ")
    }
}

/// The indices of the student's rounds in `pack` or, without one, of all their rounds.
fn rounds_in_pack(student: &Student, pack: Option<&Id>) -> Vec<usize> {
    let mut indices = Vec::new();
    for (index, round) in student.rounds.iter().enumerate() {
        if pack.is_none_or(|pack| *pack == round.pack) {
            indices.push(index);
        }
    }
    indices
}
