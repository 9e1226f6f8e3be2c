//! Identifiers that survive editing, and content hashes.

use std::fmt;
use std::sync::Arc;

use sha2::{Digest, Sha256};

/// Names a pack, an activity, an item or a student. Empty until one is assigned.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Id(Arc<str>);

impl Id {
    /// A new UUID, for things that meet others from other computers.
    pub fn random() -> Self {
        let bytes = rand::random();
        Self::from(uuid::Builder::from_random_bytes(bytes).into_uuid().to_string().as_str())
    }

    /// A new short id, for things that only need to differ inside one pack.
    pub fn short() -> Self {
        Self::from(&format!("{:016x}", rand::random::<u64>())[..12])
    }

    /// The UUID that `source` always gives, so that imports are repeatable.
    pub fn derived(source: &str) -> Self {
        let mut bytes = [0; 16];
        bytes.copy_from_slice(&Sha256::digest(source)[..16]);
        Self::from(uuid::Builder::from_custom_bytes(bytes).into_uuid().to_string().as_str())
    }

    /// The short id that `source` always gives.
    pub fn derived_short(source: &str) -> Self {
        Self::from(&hash(source.as_bytes())[..12])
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
    hex(&Sha256::digest(bytes))
}

/// The same as [`hash`], without holding the input in memory.
pub fn hash_stream(reader: &mut dyn std::io::Read) -> std::io::Result<String> {
    let mut hasher = Sha256::new();
    let mut buffer = vec![0; 64 << 10];
    loop {
        match reader.read(&mut buffer)? {
            0 => return Ok(hex(&hasher.finalize())),
            read => hasher.update(&buffer[..read]),
        }
    }
}

fn hex(digest: &[u8]) -> String {
    digest[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
