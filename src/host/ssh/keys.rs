//! The host's own secrets, and the keys that a private arcade lets in.

use std::{fs, path::Path};

use anyhow::{Context, bail, ensure};
use rand::distr::{Alphanumeric, SampleString};
use russh::keys::{
    HashAlg, PrivateKey, PublicKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};

use crate::{arcade::DailySecret, store::files};

const MAX_BYTES: u64 = 4 << 20;
/// Options that limit who may use a key. Ignoring one would let in more people than its author meant.
const UNENFORCED: [&str; 5] = ["from", "expiry-time", "cert-authority", "principals", "verify-required"];

pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

pub fn host_key(data_dir: &Path) -> anyhow::Result<PrivateKey> {
    let path = data_dir.join("host_key");
    let make =
        || Ok(PrivateKey::from(Ed25519Keypair::from_seed(&rand::random())).to_openssh(LineEnding::LF)?.to_string());
    let key = secret(&path, make).and_then(|text| Ok(PrivateKey::from_openssh(text)?));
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

pub fn authorized(path: &Path) -> anyhow::Result<Vec<PublicKey>> {
    let text = files::read_text(path, MAX_BYTES).with_context(|| path.display().to_string())?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| read_entry(line).with_context(|| format!("{}, line {number}", path.display()))).collect()
}

/// A line is options if it has any, a key, and a comment.
fn read_entry(line: &str) -> anyhow::Result<PublicKey> {
    let key_at =
        |text: &str| PublicKey::from_openssh(&text.split_whitespace().take(2).collect::<Vec<_>>().join(" ")).ok();
    if let Some(key) = key_at(line) {
        return Ok(key);
    }
    let (options, rest) = split_options(line)?;
    let key = key_at(rest).context("not a public key in OpenSSH's format, such as 'ssh-ed25519 AAAA...'")?;
    if let Some(name) = options.to_lowercase().split([',', '=']).find(|name| UNENFORCED.contains(name)) {
        bail!("the option '{name}' cannot be enforced here; remove it or the key");
    }
    Ok(key)
}

/// The options less their quoted values, and what follows them. As in sshd(8), `\"` is a quote that closes nothing.
/// The key library's own parser knows neither that nor a space inside quotes.
fn split_options(line: &str) -> anyhow::Result<(String, &str)> {
    let mut options = String::new();
    let mut is_quoted = false;
    let mut letters = line.char_indices().peekable();
    while let Some((place, letter)) = letters.next() {
        match letter {
            '\\' if letters.next_if(|(_, next)| *next == '"').is_some() => {}
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ' ' | '\t' => return Ok((options, &line[place..])),
            _ => options.push(letter),
        }
    }
    ensure!(!is_quoted, "a quote is never closed");
    Ok((options, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_are_read_as_sshd_reads_them() {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&[7; 32])).public_key().to_openssh().unwrap();
        let read = |options: &str| {
            read_entry(&format!("{options} {key} a \"comment")).map(drop).map_err(|error| error.to_string())
        };
        for harmless in ["", "restrict,no-pty", r#"command="echo \"a b\",from=x""#, r#"environment="A=from""#] {
            assert_eq!(read(harmless), Ok(()), "{harmless}");
        }
        for limiting in [r#"command="a\"",from="192.0.2.1",environment="B=\"""#, r#"command="a b",FROM="x""#] {
            assert!(read(limiting).unwrap_err().contains("'from' cannot be enforced"), "{limiting}");
        }
        assert!(read_entry(&format!(r#"command="a\" {key}"#)).unwrap_err().to_string().contains("never closed"));
        assert!(read(r#"restrict from="x""#).unwrap_err().contains("not a public key"));
    }
}
