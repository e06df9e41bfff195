//! The host's own secrets.

use std::{fs, path::Path};

use anyhow::Context;
use rand::distr::{Alphanumeric, SampleString};
use russh::keys::{Algorithm, EcdsaCurve, HashAlg, PrivateKey, PublicKey, ssh_key::LineEnding};

use crate::{arcade::DailySecret, os::files};

const MAX_BYTES: u64 = 64 << 10;

pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

/// Ed25519 comes first, and ECDSA is for clients that take nothing else.
pub fn host_keys(data_dir: &Path) -> anyhow::Result<Vec<PrivateKey>> {
    let ecdsa = Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 };
    let files = [("host_key", Algorithm::Ed25519), ("host_key_ecdsa", ecdsa)];
    files.into_iter().map(|(name, algorithm)| host_key(&data_dir.join(name), algorithm)).collect()
}

fn host_key(path: &Path, algorithm: Algorithm) -> anyhow::Result<PrivateKey> {
    let make = || Ok(PrivateKey::random(&mut rand::rng(), algorithm)?.to_openssh(LineEnding::LF)?.to_string());
    let key = secret(path, make).and_then(|text| Ok(PrivateKey::from_openssh(text)?));
    key.with_context(|| format!("cannot use the host key {}", path.display()))
}

pub fn daily_secret(data_dir: &Path) -> anyhow::Result<DailySecret> {
    let path = data_dir.join("daily_secret");
    let text = secret(&path, || Ok(Alphanumeric.sample_string(&mut rand::rng(), 32) + "\n"));
    let bytes = text
        .and_then(|text| text.trim().as_bytes().try_into().context("it must be 32 letters; delete it for a new one"));
    bytes.map(DailySecret).with_context(|| format!("cannot use {}", path.display()))
}

/// Reads a file that is made on the first start.
fn secret(path: &Path, make: impl FnOnce() -> anyhow::Result<String>) -> anyhow::Result<String> {
    if !path.exists() {
        files::create_private(path, |draft| anyhow::Ok(fs::write(draft, make()?)?))?;
    }
    Ok(files::read_text(path, MAX_BYTES)?)
}
