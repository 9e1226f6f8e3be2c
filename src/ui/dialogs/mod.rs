//! What is shown over a screen: dialogs, notices, and the question before a link opens.

pub mod dialog;
pub mod link;
pub mod notices;
pub mod picture_viewer;
