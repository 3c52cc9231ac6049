//! Runs the real program with no display, in a scratch folder with its own saved data.

// Each test file is a crate of its own, and uses only part of this.
#![allow(dead_code)]

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_arcade");

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

/// Every file under a folder, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = entries
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

/// The program's working folder. Its saved data is in `data`.
pub struct Arcade(TempDir);

impl Arcade {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a copy of every fixture, the saved data included.
    pub fn with_fixtures() -> Self {
        Self::with_fixtures_of("v1")
    }

    pub fn with_fixtures_of(format: &str) -> Self {
        let (arcade, root) = (Self::new(), fixture("").with_file_name(format));
        for file in files_under(&root) {
            arcade.write(file.strip_prefix(&root).unwrap(), fs::read(&file).unwrap());
        }
        arcade
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every saved file with its content.
    pub fn saved(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let files = files_under(&self.path("data")).into_iter();
        files.map(|file| (file.clone(), fs::read(file).unwrap())).collect()
    }

    /// The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        self.prepare(Command::new(PROGRAM), arguments)
    }

    fn prepare(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("ARCADE_DATA_DIR", self.path("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        // A file, unlike a pipe, takes any amount of input before it is read.
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        self.command(arguments).stdin(file).output().unwrap().into()
    }

    /// Under a 256 MB cap on memory.
    #[cfg(target_os = "linux")]
    pub fn run_capped(&self, arguments: &str) -> Outcome {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -v 262144 && exec "$0" "$@""#, PROGRAM]);
        self.prepare(shell, arguments).output().unwrap().into()
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Outcome {
    #[track_caller]
    pub fn ok(self) -> Self {
        self.fails(0, "")
    }

    /// Asserts the exit code, and some words on standard error.
    #[track_caller]
    pub fn fails(self, code: i32, words: &str) -> Self {
        assert!(
            self.code == Some(code) && self.err.contains(words),
            "wanted {code} and {words:?}: {self:?}"
        );
        self
    }

    /// Asserts some words on standard output.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.out.contains(words), "wanted {words:?}: {self:?}");
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub fn last(&self) -> Value {
        self.json().pop().expect("no output")
    }
}
