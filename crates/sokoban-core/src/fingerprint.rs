//! The name of a puzzle, wherever it appears.

use core::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

/// What each byte is worth as a hexadecimal digit. It is more than 15 if it is none.
const HEX_VALUES: [u8; 256] = {
    let (mut values, mut byte) = ([u8::MAX; 256], 0);
    while byte < values.len() {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = value as u8;
        }
        byte += 1;
    }
    values
};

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
        let digits: &[u8; 32] = (text.as_bytes().try_into()).map_err(|_| ParseFingerprintError)?;
        // Digits and letters come at random, so a branch on each would often be mispredicted.
        let (mut bits, mut all) = (0, 0);
        for digit in digits {
            let value = HEX_VALUES[usize::from(*digit)];
            (bits, all) = (bits << 4 | u128::from(value), all | value);
        }
        (all < 16)
            .then_some(Self(bits))
            .ok_or(ParseFingerprintError)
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
