//! Tests of the project's shape, which read its source instead of running it.

mod layers;
mod source;
mod translations;
