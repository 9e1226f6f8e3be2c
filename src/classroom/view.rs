//! The class with the figures of whatever part of it is being looked at.

use std::sync::Arc;

use crate::base::Id;
use crate::report::class::Student;
use crate::report::{Class, Figures};

/// `None` is all of them.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Focus {
    pub pack: Option<Id>,
    pub student: Option<Id>,
}

pub struct View {
    pub class: Arc<Class>,
    pub packs: Vec<(Id, String)>,
    pub focus: Focus,
    /// The place of the student in focus.
    pub student: Option<usize>,
    pub figures: Arc<Figures>,
    /// The places, among that student's rounds, of those in focus.
    pub rounds: Vec<usize>,
}

impl View {
    pub fn new(class: Arc<Class>, mut focus: Focus) -> Self {
        let packs = class.packs();
        focus.pack.take_if(|pack| packs.iter().all(|(id, _)| id != pack));
        let student = class.students.iter().position(|student| focus.student.as_ref() == Some(&student.profile.id));
        let own = student.iter().flat_map(|student| class.students[*student].rounds.iter().enumerate());
        let rounds = own.filter(|(_, round)| focus.pack.as_ref().is_none_or(|pack| *pack == round.pack));
        let rounds = rounds.map(|(place, _)| place).collect();
        Self {
            figures: Arc::new(Figures::new(&class, focus.pack.as_ref(), student)),
            class,
            packs,
            focus,
            student,
            rounds,
        }
    }

    pub fn student(&self) -> Option<&Student> {
        self.student.map(|place| &self.class.students[place])
    }

    /// The pack in focus, or the only one that there is.
    pub fn pack_title(&self) -> Option<&str> {
        let is_meant = |(id, _): &&(Id, String)| self.packs.len() == 1 || self.focus.pack.as_ref() == Some(id);
        self.packs.iter().find(is_meant).map(|(_, title)| title.as_str())
    }

    pub fn names(&self, students: &[usize]) -> String {
        students.iter().map(|place| self.class.students[*place].label.as_str()).collect::<Vec<_>>().join(", ")
    }
}
