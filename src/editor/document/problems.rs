//! A pack's problems, found by where they are.

use std::collections::HashMap;

use crate::base::{FieldPath, Problem, Severity, Step};

#[derive(Default)]
pub struct Problems {
    all: Vec<Problem>,
    /// For each path that leads to problems: the worst of them, and those exactly there.
    places: HashMap<FieldPath, (Severity, Vec<usize>)>,
}

impl Problems {
    pub fn new(all: Vec<Problem>) -> Self {
        let mut places: HashMap<FieldPath, (Severity, Vec<usize>)> = HashMap::new();
        for (index, problem) in all.iter().enumerate() {
            let path = &problem.place.path;
            for length in 1..=path.len() {
                let (worst, exact) = places.entry(path[..length].to_vec()).or_insert((problem.severity, Vec::new()));
                *worst = problem.severity.max(*worst);
                exact.extend((length == path.len()).then_some(index));
            }
        }
        Self { all, places }
    }

    pub fn at(&self, path: &[Step]) -> impl Iterator<Item = &Problem> + use<'_> {
        self.places.get(path).into_iter().flat_map(|(_, exact)| exact).map(|index| &self.all[*index])
    }

    pub fn worst_under(&self, path: &[Step]) -> Option<Severity> {
        self.places.get(path).map(|(worst, _)| *worst)
    }
}
