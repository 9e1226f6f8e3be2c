//! A pack's problems, looked up by where they are.

use std::collections::HashMap;

use crate::base::{FieldPath, PathStep, Problem, Severity};

/// Answers, without a search, what is wrong at a path or anywhere under it. Every control asks in every frame.
#[derive(Default)]
pub struct ProblemIndex {
    problems: Vec<Problem>,
    /// Has an entry for each problem's path, and for each prefix of it.
    by_path: HashMap<FieldPath, PathProblems>,
}

struct PathProblems {
    /// The worst severity at the path or under it.
    worst: Severity,
    /// The index of the first problem at the path or under it.
    first: usize,
    /// The indices of the problems that are exactly at the path.
    exactly_here: Vec<usize>,
}

impl ProblemIndex {
    pub fn new(problems: Vec<Problem>) -> Self {
        let mut by_path = HashMap::new();
        for (index, problem) in problems.iter().enumerate() {
            let path = &problem.place.path;
            for length in 1..=path.len() {
                let prefix = path[..length].to_vec();
                let entry = by_path.entry(prefix).or_insert(PathProblems {
                    worst: problem.severity,
                    first: index,
                    exactly_here: Vec::new(),
                });
                entry.worst = entry.worst.max(problem.severity);
                if length == path.len() {
                    entry.exactly_here.push(index);
                }
            }
        }
        Self { problems, by_path }
    }

    /// The problems that are exactly at `path`.
    pub fn at(&self, path: &[PathStep]) -> impl Iterator<Item = &Problem> + use<'_> {
        let indices = match self.by_path.get(path) {
            Some(entry) => entry.exactly_here.as_slice(),
            None => &[],
        };
        indices.iter().map(|index| &self.problems[*index])
    }

    pub fn first_under(&self, path: &[PathStep]) -> Option<&Problem> {
        self.by_path.get(path).map(|entry| &self.problems[entry.first])
    }

    /// The severity of the worst problem at `path` or under it.
    pub fn worst_under(&self, path: &[PathStep]) -> Option<Severity> {
        self.by_path.get(path).map(|entry| entry.worst)
    }
}
