//! A throwaway home folder, so that nothing ever touches the real one.

use std::{
    collections::BTreeMap,
    io::Write,
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use super::Pty;

pub const SAMPAN: &str = env!("CARGO_BIN_EXE_sampan");

pub struct Home {
    folder: TempDir,
    pub environment: Vec<(String, String)>,
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Leaves out the lines that plain mode adds while a slow disk saves.
pub fn without_waits(transcript: &str) -> String {
    transcript.split_inclusive('\n').filter(|line| !matches!(line.trim_end(), "Saving..." | "저장 중...")).collect()
}

/// The files in a folder of `tests/fixtures`, by name.
pub fn fixtures(folder: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = std::fs::read_dir(format!("{}/tests/fixtures/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    files.map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap())).collect()
}

impl Home {
    pub fn new() -> Self {
        let home = Self { folder: tempfile::tempdir().unwrap(), environment: Vec::new() };
        let path = home.path("").display().to_string();
        home.with("HOME", &path).with("TERM", "xterm-256color").with("LANG", "C.UTF-8").with("PATH", "/usr/bin:/bin")
    }

    pub fn with_fixtures(folder: &str) -> Self {
        let home = Self::new();
        for (name, bytes) in fixtures(folder) {
            home.write(if name == "sampan.db" { "data/sampan.db" } else { &name }, bytes);
        }
        home
    }

    /// For tests of file rights, which root passes by. It holds a link to the program that any user can reach.
    pub fn unprivileged() -> Self {
        let home = Self::new();
        home.set_mode("", 0o777);
        std::fs::hard_link(SAMPAN, home.path("sampan"))
            .or_else(|_| std::fs::copy(SAMPAN, home.path("sampan")).map(drop))
            .unwrap();
        home
    }

    pub fn play_unprivileged(&self, arguments: &str) -> Pty {
        let nobody = if rustix::process::geteuid().is_root() {
            "setpriv --reuid 65534 --regid 65534 --clear-groups"
        } else {
            ""
        };
        let program = format!("'{}'", self.path("sampan").display());
        Pty::start(
            self,
            &format!("{nobody} {}", Self::line(arguments).replace(&format!("'{SAMPAN}'"), &program)),
            (80, 24),
        )
    }

    pub fn mode(&self, name: &str) -> u32 {
        std::fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o777
    }

    pub fn set_mode(&self, name: &str, mode: u32) {
        std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(mode)).unwrap();
    }

    /// Puts made-up results of Tetris, with no moves, into a new store.
    pub fn add_results(&self, count: u32) {
        const SETUP: &str = "game tetris\nrules 1\nmode items\nseed 1\n";
        self.make_a_store();
        let rows = format!(
            r#"WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < {count})
            INSERT INTO runs (id, player, game, setup, lease, finished)
                SELECT id, 'local', 'tetris', '{SETUP}', id, 1 FROM n;
            INSERT INTO results SELECT id, player, game, 'items', 'normal', '', 1, id * 7919 % 99991, id * 7919 % 99991, 0,
                'topped_out', 60000, '{{"lines": 9}}', 0, 1 FROM runs"#
        );
        self.store().execute_batch(&rows).unwrap();
    }

    /// In a released store, copies the results that `condition` picks, each with its run and moves, until there are
    /// about `count` more.
    pub fn multiply_results(&self, condition: &str, count: i64) {
        let rounds = count / self.number(&format!("SELECT count(*) FROM results WHERE {condition}"));
        let copy = format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rounds})
                 SELECT id, id + 100 * i AS copy FROM n, results WHERE {condition};
             INSERT INTO runs SELECT copy, player, game, setup, copy, length, clock, hinted, finished, saved_ms
                 FROM copies JOIN runs USING (id);
             INSERT INTO moves SELECT copy, number, at, action FROM copies JOIN moves ON run = id;
             INSERT INTO results SELECT copy, player, game, mode, division, daily, ranked, rank, score, won, ending,
                 clock, details, finished_at FROM copies JOIN results USING (id)"
    );
        self.store().execute_batch(&copy).unwrap();
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command line, with the store in `data` and the settings in `settings.toml`.
    pub fn line(arguments: &str) -> String {
        format!("'{SAMPAN}' --data-dir data --config settings.toml {arguments}")
    }

    pub fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env_clear().envs(self.environment.clone()).current_dir(self.path(""));
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe(arguments, "")
    }

    /// The command cannot be carried out, and its error names this cause.
    #[track_caller]
    pub fn assert_refuses(&self, arguments: &str, cause: &str) {
        let ran = self.run(arguments);
        assert!(ran.status == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut command = self.command(&Self::line(arguments));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    pub fn play(&self, arguments: &str) -> Pty {
        Pty::start(self, &Self::line(arguments), (80, 24))
    }

    /// Opening the menu makes an empty store.
    pub fn make_a_store(&self) {
        assert_eq!(self.run("--plain").status, 0);
    }

    pub fn scores(&self, arguments: &str) -> Vec<Value> {
        serde_json::from_str(&self.run(&format!("scores --json {arguments}")).out).unwrap()
    }

    /// Exports a result's replay to another home, where it must verify, and gives what watching it there prints.
    #[track_caller]
    pub fn shown_to_a_stranger(&self, result: &Value) -> String {
        assert_eq!(self.run(&format!("replay export {} sent.replay", result["id"])).status, 0);
        let stranger = Self::new();
        stranger.write("sent.replay", self.read("sent.replay"));
        assert_eq!(stranger.run("replay verify sent.replay").status, 0);
        stranger.run("replay watch sent.replay --plain").out
    }

    pub fn store(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("data/sampan.db")).unwrap()
    }

    /// The answer to a query, or -1 while there is none.
    pub fn number(&self, query: &str) -> i64 {
        let store = rusqlite::Connection::open_with_flags(
            self.path("data/sampan.db"),
            rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE,
        );
        store.and_then(|store| store.query_row(query, [], |row| row.get(0))).unwrap_or(-1)
    }

    /// The stored actions of a run, in order: those in its blocks, and then its rows.
    pub fn actions(&self, run: i64) -> Vec<String> {
        let (store, mut actions) = (self.store(), Vec::new());
        let mut blocks = store.prepare("SELECT data FROM move_blocks WHERE run = ? ORDER BY first").unwrap();
        for data in blocks.query_map([run], |row| row.get::<_, Vec<u8>>(0)).unwrap() {
            let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&data.unwrap()).unwrap();
            let (names, places): (Vec<String>, Vec<usize>) = postcard::from_bytes(&bytes).unwrap();
            actions.extend(places.into_iter().map(|place| names[place].clone()));
        }
        let mut rows = store.prepare("SELECT action FROM moves WHERE run = ? ORDER BY number").unwrap();
        actions.extend(rows.query_map([run], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap));
        actions
    }
}
