//! Material that belongs to no activity yet. Each kind takes from it what it can use.

use super::Picture;

#[derive(Clone, Debug, Default)]
pub struct Bank {
    /// Each picture's description is its name, which may be empty.
    pub pictures: Vec<Picture>,
}
