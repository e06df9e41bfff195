//! The host's own key, and the keys that a private arcade lets in.

use std::{io::Write, path::Path};

use anyhow::{Context, bail};
use russh::keys::{
    HashAlg, PrivateKey, PublicKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};

use crate::store::files;

const MAX_BYTES: u64 = 4 << 20;
/// Options that limit who may use a key. Ignoring one would let in more people than its author meant.
const UNENFORCED: [&str; 5] = ["from", "expiry-time", "cert-authority", "principals", "verify-required"];

pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

/// Reads the host key, which is made on the first start.
pub fn host_key(data_dir: &Path) -> anyhow::Result<PrivateKey> {
    let path = data_dir.join("host_key");
    let load = || -> anyhow::Result<PrivateKey> {
        if !path.exists() {
            let text = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random())).to_openssh(LineEnding::LF)?;
            // A draft is for its owner alone, and is gone again if the disk fills before it is whole.
            let mut draft = tempfile::NamedTempFile::new_in(data_dir)?;
            draft.write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist_noclobber(&path)?;
        }
        Ok(PrivateKey::from_openssh(files::read_text(&path, MAX_BYTES)?)?)
    };
    load().with_context(|| format!("cannot use the host key {}", path.display()))
}

pub fn authorized(path: &Path) -> anyhow::Result<Vec<PublicKey>> {
    let text = files::read_text(path, MAX_BYTES).with_context(|| path.display().to_string())?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| read_entry(line).with_context(|| format!("{}, line {number}", path.display()))).collect()
}

/// A line is options, a key and a comment. Options may quote spaces, so the key is found and they are what precedes it.
fn read_entry(line: &str) -> anyhow::Result<PublicKey> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let key_at = |start: usize| {
        let options = Some(words[..start].join(" ")).filter(|options| options.matches('"').count() % 2 == 0)?;
        Some((options, PublicKey::from_openssh(&words.get(start..start + 2)?.join(" ")).ok()?))
    };
    let (options, key) = (0..words.len())
        .find_map(key_at)
        .context("not a public key in OpenSSH's format, such as 'ssh-ed25519 AAAA...'")?;
    let unquoted = options.split('"').step_by(2).collect::<String>().to_lowercase();
    if let Some(name) = unquoted.split([',', '=', ' ']).find(|name| UNENFORCED.contains(name)) {
        bail!("the option '{name}' cannot be enforced here; remove it or the key");
    }
    Ok(key)
}
