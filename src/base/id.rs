//! Identifiers that survive editing, and content hashes.

use std::fmt;
use std::io::{self, Read};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// How many hexadecimal digits a short id has.
const SHORT_ID_DIGITS: usize = 12;
/// How many bytes of a SHA-256 digest a content hash keeps.
const HASH_BYTES: usize = 16;
const READ_BUFFER_BYTES: usize = 64 * 1024;

/// Names a pack, an activity, an item or a student. It is empty until one is assigned, and cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(Arc<str>);

impl Id {
    /// A new UUID, for things that must differ from those made on other computers, such as packs and students.
    pub fn random() -> Self {
        let uuid = uuid::Builder::from_random_bytes(rand::random()).into_uuid();
        Self::from(uuid.to_string().as_str())
    }

    /// A new short id, for things that only need to differ inside one pack.
    pub fn short() -> Self {
        let digits = format!("{:016x}", rand::random::<u64>());
        Self::from(&digits[..SHORT_ID_DIGITS])
    }

    /// The UUID that `source` always gives, so that imports are repeatable.
    pub fn derived(source: &str) -> Self {
        let digest = Sha256::digest(source);
        let mut bytes = uuid::Bytes::default();
        let length = bytes.len();
        bytes.copy_from_slice(&digest[..length]);
        let uuid = uuid::Builder::from_custom_bytes(bytes).into_uuid();
        Self::from(uuid.to_string().as_str())
    }

    /// The short id that `source` always gives.
    pub fn derived_short(source: &str) -> Self {
        let digits = hash(source.as_bytes());
        Self::from(&digits[..SHORT_ID_DIGITS])
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The first 128 bits of the SHA-256 of `bytes`, in hexadecimal.
pub fn hash(bytes: &[u8]) -> String {
    digest_to_hash(&Sha256::digest(bytes))
}

/// The same as [`hash`], without holding the input in memory.
pub fn hash_stream(reader: &mut dyn Read) -> io::Result<String> {
    let mut hasher = Sha256::new();
    let mut buffer = vec![0; READ_BUFFER_BYTES];
    loop {
        let bytes_read = reader.read(&mut buffer)?;
        if bytes_read == 0 {
            return Ok(digest_to_hash(&hasher.finalize()));
        }
        hasher.update(&buffer[..bytes_read]);
    }
}

fn digest_to_hash(digest: &[u8]) -> String {
    digest[..HASH_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}
