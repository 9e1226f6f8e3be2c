//! What reaches a screen besides a click: keys, a pen or a finger, and screen readers.

pub mod describe;
pub mod keys;
pub mod pen;
