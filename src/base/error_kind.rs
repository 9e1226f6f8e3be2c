//! The failures that code tells apart after they have crossed a job or an `io::Error`.

use super::{Message, msg};

/// What kind of failure a [`Message`] reports.
///
/// Code that reacts to a failure matches on this, or on its module's own error enum, and never on a translation key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The user stopped the job, so there is nothing to report.
    Cancelled,
    DiskFull,
    PermissionDenied,
    /// The file is not what its format requires.
    Damaged,
    /// The input is past one of the [`limits`](super::limits).
    OverLimit,
    /// A pack or an imported file names media that is not there.
    MediaMissing,
    /// A pack with its media is past the limit of one JSON file, though another layout would hold it.
    TooLargeForJson,
    /// What is at the place where a file was to be saved is not what was expected, so nothing was written.
    SaveConflict,
    /// The checker found an item that cannot be played fairly. An import shows such a warning, and hides the others.
    Unplayable,
}

/// The messages that carry an [`ErrorKind`] and need no arguments.
impl Message {
    pub fn cancelled() -> Self {
        msg!("job-cancelled").with_kind(ErrorKind::Cancelled)
    }

    pub fn disk_full() -> Self {
        msg!("io-full").with_kind(ErrorKind::DiskFull)
    }

    pub fn permission_denied() -> Self {
        msg!("io-denied").with_kind(ErrorKind::PermissionDenied)
    }

    pub fn damaged() -> Self {
        msg!("io-damaged").with_kind(ErrorKind::Damaged)
    }

    pub fn media_missing() -> Self {
        msg!("media-missing").with_kind(ErrorKind::MediaMissing)
    }
}
