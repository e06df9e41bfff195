//! The admin socket in a running arcade's data folder. It takes one order in JSON and gives one answer.

use std::{
    fs::{self, Permissions},
    io::{self, ErrorKind, Write},
    net::Shutdown,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        net::{SocketAddr, UnixStream},
    },
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::UnixListener,
};

use super::{Order, carry_out};
use crate::{arcade::Arcade, store::Store};

const NAME: &str = "admin.sock";
const MOST_ORDER_BYTES: u64 = 64 << 10;
const TIMEOUT: Duration = Duration::from_secs(60);

/// The listening socket, whose file is removed when this is dropped.
pub struct Socket(PathBuf);

pub fn check_the_owner(data_dir: &Path) -> anyhow::Result<()> {
    let user = rustix::process::geteuid().as_raw();
    ensure!(may_give_orders(user, data_dir), "only the owner of {}, or root, may run sampan admin", data_dir.display());
    Ok(())
}

fn may_give_orders(user: u32, data_dir: &Path) -> bool {
    user == 0 || fs::metadata(data_dir).is_ok_and(|folder| folder.uid() == user)
}

/// A socket's address holds about 100 bytes, so a longer path is reached through a link that has a short one.
fn with_address<T>(data_dir: &Path, open: impl FnOnce(PathBuf) -> io::Result<T>) -> io::Result<T> {
    let path = data_dir.join(NAME);
    if SocketAddr::from_pathname(&path).is_ok() {
        return open(path);
    }
    let short_folder = tempfile::tempdir_in("/tmp")?;
    let link = short_folder.path().join("data");
    std::os::unix::fs::symlink(std::path::absolute(data_dir)?, &link)?;
    open(link.join(NAME))
}

pub fn is_answered(data_dir: &Path) -> bool {
    with_address(data_dir, UnixStream::connect).is_ok()
}

/// Sends an order and returns the answer, or `None` if no arcade is running.
pub fn send(order: &Order, data_dir: &Path) -> anyhow::Result<Option<Value>> {
    let path = data_dir.join(NAME);
    let mut stream = match with_address(data_dir, UnixStream::connect) {
        Err(error) if matches!(error.kind(), ErrorKind::ConnectionRefused | ErrorKind::NotFound) => return Ok(None),
        stream => stream.with_context(|| format!("cannot reach the arcade at {}", path.display()))?,
    };
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(&serde_json::to_vec(order)?)?;
    stream.shutdown(Shutdown::Write)?;
    let answer: Result<Value, String> =
        serde_json::from_reader(io::BufReader::new(stream)).context("the arcade does not answer")?;
    answer.map(Some).map_err(|refusal| anyhow!(refusal))
}

impl Socket {
    pub fn listen(data_dir: &Path, store: Store, arcade: Arc<Arcade>) -> anyhow::Result<Self> {
        let path = data_dir.join(NAME);
        let data_dir = data_dir.to_path_buf();

        fs::remove_file(&path).ok();
        let listener = with_address(&data_dir, UnixListener::bind)?;
        fs::set_permissions(&path, Permissions::from_mode(0o600))?;
        tokio::spawn(async move {
            loop {
                match listener.accept().await.and_then(|(stream, _)| Ok((stream.peer_cred()?.uid(), stream))) {
                    Ok((user, stream)) if may_give_orders(user, &data_dir) => {
                        tokio::spawn(attend(stream, store.clone(), Arc::clone(&arcade)));
                    }
                    Ok((user, _)) => tracing::warn!(user, "refused an admin who does not own the data folder"),
                    // The likely cause is a lack of file descriptors, so retrying at once would only spin.
                    Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
        });
        Ok(Self(path))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

async fn attend(mut stream: tokio::net::UnixStream, store: Store, arcade: Arc<Arcade>) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    tokio::time::timeout(TIMEOUT, (&mut stream).take(MOST_ORDER_BYTES).read_to_end(&mut bytes)).await??;
    let order: Order = serde_json::from_slice(&bytes)?;
    let run_command = move || {
        let answer = match order {
            // The admin's own process writes the backup, with its own rights. The order comes here only to be logged.
            Order::Backup { .. } => Ok(Value::Null),
            _ => carry_out(&order, &store, Some(&arcade)).map_err(|error| format!("{error:#}")),
        };
        tracing::info!(?order, refusal = answer.as_ref().err(), "admin");
        answer
    };
    let answer = tokio::task::spawn_blocking(run_command).await?;
    stream.write_all(&serde_json::to_vec(&answer)?).await?;
    Ok(())
}
