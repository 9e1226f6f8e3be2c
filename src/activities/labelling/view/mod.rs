//! The screens of a labelling activity.

mod board;
mod labels;
mod pointing;

pub use labels::LabelsView;
pub use pointing::PointingView;
