//! OpenSSH's format for a list of keys, as sshd(8) describes it.

use anyhow::{Context, bail, ensure};
use russh::keys::PublicKey;

/// Options that take no value. Each allows or forbids something that an arcade lacks, or that changes nothing of who
/// gets in.
const HARMLESS_FLAGS: [&str; 12] = [
    "restrict",
    "agent-forwarding",
    "no-agent-forwarding",
    "port-forwarding",
    "no-port-forwarding",
    "pty",
    "no-pty",
    "user-rc",
    "no-user-rc",
    "x11-forwarding",
    "no-x11-forwarding",
    "no-touch-required",
];
/// The harmless options that take a value in quotes.
const HARMLESS_SETTINGS: [&str; 5] = ["command", "environment", "permitlisten", "permitopen", "tunnel"];
/// Options that limit who may use a key. Ignoring one would let in more people than its author meant.
const UNENFORCED: [&str; 5] = ["from", "expiry-time", "cert-authority", "principals", "verify-required"];

/// The key of each line that is not blank or a comment, or what is wrong with that line.
pub fn read(bytes: &[u8]) -> Vec<anyhow::Result<PublicKey>> {
    // Keys and options are ASCII, and a comment may be in any encoding.
    let text = String::from_utf8_lossy(bytes);
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let entries = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    entries.map(|(number, line)| read_entry(line).with_context(|| format!("line {number}"))).collect()
}

/// A line has options (if any), a key and a comment.
fn read_entry(line: &str) -> anyhow::Result<PublicKey> {
    ensure!(!line.contains('\0'), "the file is not UTF-8 text; save it as UTF-8");
    ensure!(!line.contains('\r'), "its lines end in CR alone; save it with LF or CRLF");
    if let Some(key) = key_at(line) {
        return Ok(key);
    }
    let (options, rest) = split_options(line)?;
    let key = key_at(rest).context("not a public key in OpenSSH's format, such as 'ssh-ed25519 AAAA...'")?;
    options.to_lowercase().split(',').try_for_each(check_option)?;
    Ok(key)
}

fn key_at(text: &str) -> Option<PublicKey> {
    let kind_and_key: Vec<&str> = text.split_whitespace().take(2).collect();
    PublicKey::from_openssh(&kind_and_key.join(" ")).ok()
}

/// `option` has empty quotes in place of its value.
fn check_option(option: &str) -> anyhow::Result<()> {
    let name = option.split_once('=').map_or(option, |(name, _)| name);
    if UNENFORCED.contains(&name) {
        bail!("the option '{name}' cannot be enforced here; remove it or the key");
    } else if HARMLESS_FLAGS.contains(&name) {
        ensure!(option == name, "the option '{name}' takes no value");
    } else if HARMLESS_SETTINGS.contains(&name) {
        ensure!(option == format!("{name}=\"\""), "the option '{name}' takes one value in double quotes");
    } else {
        bail!("the option '{name}' is not one of sshd's; correct it or remove it");
    }
    Ok(())
}

/// Splits a line into its options, with quoted values emptied, and the rest. The key library's own parser handles
/// neither `\"` nor a space inside quotes.
fn split_options(line: &str) -> anyhow::Result<(String, &str)> {
    let mut options = String::new();
    let mut is_quoted = false;
    let mut letters = line.char_indices().peekable();
    while let Some((place, letter)) = letters.next() {
        match letter {
            '\\' if is_quoted => drop(letters.next_if(|(_, next)| *next == '"')),
            '"' => {
                is_quoted = !is_quoted;
                options.push(letter);
            }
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
    use russh::keys::{PrivateKey, ssh_key::private::Ed25519Keypair};

    use super::*;

    fn key() -> String {
        PrivateKey::from(Ed25519Keypair::from_seed(&[7; 32])).public_key().to_openssh().unwrap()
    }

    fn problem(options: &str) -> Option<String> {
        read_entry(&format!("{options} {} a \"comment", key())).err().map(|error| error.to_string())
    }

    #[test]
    fn the_harmless_options_are_accepted_as_sshd_reads_them() {
        for harmless in
            ["", "restrict,No-PTY", r#"command="echo \"a b\",from=x""#, r#"environment="A=from",no-X11-forwarding"#]
        {
            assert_eq!(problem(harmless), None, "{harmless}");
        }
    }

    #[test]
    fn any_other_option_is_refused_with_its_cause() {
        for (options, cause) in [
            (r#"command="a\"",from="192.0.2.1",environment="B=\"""#, "'from' cannot be enforced"),
            (r#"command="a b",FROM="x""#, "'from' cannot be enforced"),
            (r#"form="192.0.2.1""#, "'form' is not one of sshd's"),
            ("@revoked", "'@revoked' is not one of sshd's"),
            ("disabled", "'disabled' is not one of sshd's"),
            ("restrict,,pty", "'' is not one of sshd's"),
            (r#""from=x""#, "is not one of sshd's"),
            (r#"no-pty="from""#, "takes no value"),
            ("command=ls", "in double quotes"),
            (r#"command="ls"from="x""#, "in double quotes"),
            (r#"restrict from="x""#, "not a public key"),
        ] {
            assert!(problem(options).is_some_and(|problem| problem.contains(cause)), "{options}");
        }
        assert!(read_entry(&format!(r#"command="a\" {}"#, key())).unwrap_err().to_string().contains("never closed"));
    }

    #[test]
    fn a_comment_need_not_be_utf8() {
        let entries = read(&[b"# \xc3\x28\n", key().as_bytes(), b" Ren\xe9\r\n"].concat());
        assert!(matches!(entries[..], [Ok(_)]));
    }
}
