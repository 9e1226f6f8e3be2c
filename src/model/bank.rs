//! Material that belongs to no activity yet. Each kind takes from it what it can use.

use std::sync::Arc;

use super::{Items, Picture, Record, walk};

#[derive(Clone, Debug, Default)]
pub struct Bank {
    /// Each picture's description is its name, which may be empty.
    pub pictures: Vec<Picture>,
}

impl Bank {
    /// Adds an item for each picture, in place of those still blank.
    pub fn add_to<T: Record>(&self, items: &mut Items<T>, item: impl Fn(&Picture) -> T) {
        items.retain(|item| !walk::is_blank(&**item));
        items.extend(self.pictures.iter().map(item).map(Arc::new));
    }
}
