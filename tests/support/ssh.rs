//! A server on loopback, and an SSH client in this process.

use std::{
    ops::{Deref, DerefMut},
    path::PathBuf,
    process::Child,
    sync::{Arc, OnceLock, mpsc},
    time::Instant,
};

use russh::{
    ChannelMsg, ChannelWriteHalf,
    client::{self, Handle, KeyboardInteractiveAuthResponse, Msg},
    keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate, ssh_key::private::Ed25519Keypair},
};
use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::BufReader,
    net::{TcpListener, TcpStream},
    runtime::Runtime,
    sync::oneshot,
};

use super::{Home, PATIENCE, Screen, eventually, pty::status_field};

/// The same throwaway key for the same name.
pub fn key(name: &str) -> PrivateKey {
    Ed25519Keypair::from_seed(format!("{name:32}").as_bytes().try_into().unwrap()).into()
}

pub struct Server {
    child: Child,
    log: PathBuf,
    pub port: u16,
    pub runtime: Arc<Runtime>,
}

const READ_AHEAD: usize = 512;

pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

impl Server {
    pub fn start(home: &Home, options: &str) -> Self {
        Self::start_with(home, &Home::line(&format!("serve --listen 127.0.0.1:0 {options}")))
    }

    pub fn start_with(home: &Home, command_line: &str) -> Self {
        let log = home.path("server.log");
        let mut command = home.command(command_line);
        let child = command.stderr(std::fs::File::create(&log).unwrap()).spawn().unwrap();
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let mut server = Self { child, log, port: 0, runtime: Arc::new(runtime) };
        let port = |log: String| log.split_once("listening on 127.0.0.1:")?.1.split_once('\n')?.0.parse().ok();
        eventually("the server's start", || port(server.log()).map(|port| server.port = port).is_some());
        server
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn resident_kib(&self) -> u64 {
        status_field(&format!("/proc/{}/status", self.child.id()), "VmRSS")
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Sends SIGTERM, and gives the exit status.
    pub fn stop(&mut self) -> Option<i32> {
        self.signal(Signal::TERM);
        self.child.wait().unwrap().code()
    }

    /// A port that passes one connection on to the server, until it is cut and goes silent.
    pub fn relay(&self) -> (u16, oneshot::Sender<()>) {
        let relay = self.runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let (relay_port, port, (cut, is_cut)) = (relay.local_addr().unwrap().port(), self.port, oneshot::channel());
        self.runtime.spawn(async move {
            let (mut near, _) = relay.accept().await.unwrap();
            let mut far = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
            tokio::select! {
                _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
                _ = is_cut => tokio::time::sleep(PATIENCE).await,
            }
        });
        (relay_port, cut)
    }

    pub fn connect(&self) -> Connection {
        self.connect_with(self.port, client::Config { nodelay: true, ..Default::default() })
    }

    pub fn try_connect(&self) -> Option<Connection> {
        self.try_connect_with(self.port, client::Config::default())
    }

    pub fn connect_with(&self, port: u16, config: client::Config) -> Connection {
        self.try_connect_with(port, config).unwrap()
    }

    fn try_connect_with(&self, port: u16, config: client::Config) -> Option<Connection> {
        let stream = self.runtime.block_on(TcpStream::connect(("127.0.0.1", port))).ok()?;
        stream.set_nodelay(config.nodelay).ok()?;
        // Russh reads a packet in parts, each of which would otherwise be a system call.
        let stream = BufReader::with_capacity(READ_AHEAD, stream);
        let handle = self.runtime.block_on(client::connect_stream(Arc::new(config), stream, Trusting)).ok()?;
        Some(Connection { handle, runtime: Arc::clone(&self.runtime), window: Some((80, 24)), environment: Vec::new() })
    }

    /// Logs in with the name's own key, and runs a command, or with none opens the menu.
    pub fn join(&self, name: &str, command: &str) -> Client {
        self.connect().log_in(name, Some(name)).unwrap().open(command)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

pub struct Connection {
    pub handle: Handle<Trusting>,
    pub window: Option<(u16, u16)>,
    pub environment: Vec<(&'static str, &'static str)>,
    runtime: Arc<Runtime>,
}

impl Connection {
    /// With no key, it does what `ssh` does next, and fails if it is asked anything.
    pub fn log_in(mut self, user: &str, key_of: Option<&str>) -> Option<Self> {
        let is_in = self.runtime.block_on(async {
            match key_of.map(|name| PrivateKeyWithHashAlg::new(Arc::new(key(name)), None)) {
                Some(key) => self.handle.authenticate_publickey(user, key).await.is_ok_and(|answer| answer.success()),
                None => matches!(
                    self.handle.authenticate_keyboard_interactive_start(user, None).await,
                    Ok(KeyboardInteractiveAuthResponse::Success)
                ),
            }
        });
        is_in.then_some(self)
    }

    pub async fn start(&self, command: &str) -> Result<russh::Channel<Msg>, russh::Error> {
        let channel = self.handle.channel_open_session().await?;
        if let Some((columns, rows)) = self.window {
            channel.request_pty(false, "xterm-256color", columns.into(), rows.into(), 0, 0, &[]).await?;
        }
        for (name, value) in &self.environment {
            channel.set_env(false, *name, *value).await?;
        }
        if command.is_empty() {
            channel.request_shell(false).await?
        } else {
            channel.exec(false, command).await?
        }
        Ok(channel)
    }

    pub fn open(self, command: &str) -> Client {
        let (mut reader, writer) = self.runtime.block_on(self.start(command)).unwrap().split();
        let (writer, status, (chunks, output)) = (Arc::new(writer), Arc::new(OnceLock::new()), mpsc::channel());
        let (keys, runtime, exit) = (Arc::clone(&writer), Arc::clone(&self.runtime), Arc::clone(&status));
        self.runtime.spawn(async move {
            while let Some(message) = reader.wait().await {
                match message {
                    ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => {
                        drop(chunks.send((Instant::now(), data.to_vec())))
                    }
                    ChannelMsg::ExitStatus { exit_status } => drop(exit.set(exit_status)),
                    _ => {}
                }
            }
        });
        let keyboard = Box::new(move |bytes: &[u8]| drop(runtime.block_on(keys.data_bytes(bytes.to_vec()))));
        Client {
            screen: Screen::new(self.window.unwrap_or((200, 50)), output, keyboard),
            writer,
            status,
            connection: self,
        }
    }
}

pub struct Client {
    screen: Screen,
    writer: Arc<ChannelWriteHalf<Msg>>,
    status: Arc<OnceLock<u32>>,
    pub connection: Connection,
}

impl Client {
    pub fn resize(&mut self, (columns, rows): (u16, u16)) -> &mut Self {
        self.screen.set_size((columns, rows));
        self.connection.runtime.block_on(self.writer.window_change(columns.into(), rows.into(), 0, 0)).unwrap();
        self
    }

    pub fn end_input(&mut self) -> &mut Self {
        self.connection.runtime.block_on(self.writer.eof()).unwrap();
        self
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        eventually("an exit status", || self.status.get().is_some());
        self.screen.read_to_the_end();
        *self.status.wait()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let Connection { runtime, handle, .. } = &self.connection;
        runtime.block_on(handle.disconnect(russh::Disconnect::ConnectionLost, "", "")).ok();
    }
}

impl Deref for Client {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        &self.screen
    }
}

impl DerefMut for Client {
    fn deref_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }
}
