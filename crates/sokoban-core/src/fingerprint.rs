//! The name of a puzzle, wherever it appears.

use core::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

/// The first 128 bits of the SHA-256 of a level's [canonical text](crate::Canonical).
///
/// As text it is 32 lower-case hexadecimal digits. It will never change for a
/// given puzzle, so it is safe to store.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u128);

/// Text that is not a fingerprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a fingerprint is 32 hexadecimal digits")]
#[non_exhaustive]
pub struct ParseFingerprintError;

impl Fingerprint {
    pub(crate) fn of(canonical_text: &str) -> Self {
        let digest = Sha256::digest(canonical_text);
        let first_half = digest.iter().take(size_of::<u128>());
        Self(first_half.fold(0, |bits, byte| bits << 8 | u128::from(*byte)))
    }
}

impl FromStr for Fingerprint {
    type Err = ParseFingerprintError;

    fn from_str(text: &str) -> Result<Self, ParseFingerprintError> {
        let well_formed = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u128::from_str_radix(text, 16).ok().filter(|_| well_formed);
        bits.map(Self).ok_or(ParseFingerprintError)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fingerprint({self})")
    }
}
