//! The dialogs that add an activity to the pack: an empty one, or one made from another.

pub mod kind_gallery;
pub mod use_as;
