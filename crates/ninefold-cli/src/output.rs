//! Where answers and messages go. Whatever stops a run, the output ends on a whole record.

use std::fmt::Display;
use std::fs::{File, OpenOptions};
use std::io::{self, IsTerminal, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use same_file::Handle;

use crate::options::Shared;
use crate::progress::Progress;

const INTERRUPTED: i32 = 130;
/// How long Ctrl-C waits for a write, which may be stuck on a pipe that nobody reads.
const LAST_WRITE: Duration = Duration::from_secs(2);

/// Standard output or the `--output` file, with the progress bar that shares the terminal.
pub struct Output {
    /// `None` where standard output cannot be had as a file.
    file: Arc<Mutex<Option<File>>>,
    /// The length to cut the file to before the first write.
    cut_at: Mutex<Option<u64>>,
    name: String,
    on_terminal: bool,
    is_gzip: bool,
    progress: Arc<Progress>,
}

impl Output {
    /// Opens the output for a command that does not resume, and refuses one that is among `inputs`.
    pub fn open(shared: &Shared, inputs: &[PathBuf]) -> Result<Self> {
        ensure!(!shared.resume, "--resume needs one line of output for each puzzle read");
        let output = Self::open_keeping(shared, inputs, 0)?;
        output.drop_old_content()?;
        Ok(output)
    }

    /// Opens the output after its first `kept` bytes. The rest stays until there is something to
    /// write, so that a mistyped input name does not erase earlier results.
    pub fn open_keeping(shared: &Shared, inputs: &[PathBuf], kept: u64) -> Result<Self> {
        let path = shared.output.as_deref().filter(|&path| path != Path::new("-"));
        refuse_overwriting(path, inputs)?;
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let file = match path {
            Some(path) => Some(create(path, kept).with_context(|| format!("cannot write {name}"))?),
            None => standard_output(),
        };
        let output = Self {
            file: Arc::new(Mutex::new(file)),
            cut_at: Mutex::new(path.filter(|path| path.is_file()).map(|_| kept)),
            name,
            on_terminal: path.is_none() && io::stdout().is_terminal(),
            is_gzip: has_extension(path, "gz"),
            progress: Arc::new(Progress::new()),
        };
        output.stop_between_writes();
        Ok(output)
    }

    /// Whether to write colour: only on a terminal, and not under `NO_COLOR`.
    pub fn has_colour(&self) -> bool {
        self.on_terminal
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    pub fn is_terminal(&self) -> bool {
        self.on_terminal
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Cuts off what the file held beyond the bytes that are kept. Only the first call does anything.
    pub fn drop_old_content(&self) -> Result<()> {
        let Some(length) = lock(&self.cut_at).take() else { return Ok(()) };
        let cut = lock(&self.file).as_ref().map_or(Ok(()), |file| file.set_len(length));
        cut.with_context(|| format!("cannot write {}", self.name))
    }

    /// Writes whole records at once, unbuffered.
    pub fn write(&self, records: &[u8]) -> Result<()> {
        if records.is_empty() {
            return Ok(());
        }
        self.drop_old_content()?;
        let write = || match &mut *lock(&self.file) {
            Some(file) if self.is_gzip => write_all_or_nothing(file, &packed(records)?),
            Some(file) => write_all_or_nothing(file, records),
            None => io::stdout().write_all(records).and_then(|()| io::stdout().flush()),
        };
        let written = if self.on_terminal { self.progress.aside(write) } else { write() };
        written.with_context(|| format!("cannot write {}", self.name))
    }

    /// Writes a message on standard error.
    pub fn warn(&self, message: impl Display) {
        self.progress.aside(|| warn(message));
    }

    fn stop_between_writes(&self) {
        let (file, progress) = (Arc::clone(&self.file), Arc::clone(&self.progress));
        // Without a handler Ctrl-C still stops the run, so a failure to set one is not fatal.
        let _ = ctrlc::set_handler(move || {
            let asked = Instant::now();
            let _no_more_writes = loop {
                match file.try_lock() {
                    Err(_) if asked.elapsed() < LAST_WRITE => std::thread::yield_now(),
                    lock => break lock.ok(),
                }
            };
            std::thread::spawn(|| {
                // Clearing the bar waits for a write to the terminal, which now waits for us.
                std::thread::sleep(Duration::from_millis(100));
                std::process::exit(INTERRUPTED)
            });
            progress.clear();
            std::process::exit(INTERRUPTED);
        });
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.progress.clear();
    }
}

/// Writes a message on standard error. If that is closed, there is nobody to tell.
pub fn warn(message: impl Display) {
    let _ = io::stderr().write_all(format!("ninefold: {message}\n").as_bytes());
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Fails if `output` (standard output for `None`) is one of `inputs`, where `-` is standard input.
pub fn refuse_overwriting(output: Option<&Path>, inputs: &[PathBuf]) -> Result<()> {
    let Some(output) = regular_file(output, Handle::stdout) else { return Ok(()) };
    for input in inputs {
        let path = Some(input.as_path()).filter(|&path| path != Path::new("-"));
        if regular_file(path, Handle::stdin).is_some_and(|input| input == output) {
            let name = path.map_or("standard input".into(), Path::to_string_lossy);
            bail!("the output would overwrite the input ({name}); write to another file");
        }
    }
    Ok(())
}

pub fn has_extension(path: Option<&Path>, extension: &str) -> bool {
    path.and_then(Path::extension).is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// One member of a gzip file. Such a file may end after any member, so it is whole after each write.
fn packed(records: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(records)?;
    encoder.finish()
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn regular_file(path: Option<&Path>, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    let handle = match path {
        // Opening a named pipe would block, so look first.
        Some(path) => path.is_file().then(|| Handle::from_path(path))?,
        None => standard(),
    };
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|meta| meta.is_file()))
}

fn create(path: &Path, kept: u64) -> io::Result<File> {
    let mut file = OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
    if kept > 0 {
        file.seek(SeekFrom::Start(kept))?;
    }
    Ok(file)
}

/// Standard output without the line buffer, which would split a record over two writes.
#[cfg(unix)]
fn standard_output() -> Option<File> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn standard_output() -> Option<File> {
    None
}

/// When the disk fills up part of the way through, takes back what did fit.
fn write_all_or_nothing(file: &mut File, records: &[u8]) -> io::Result<()> {
    let mut written = 0;
    while written < records.len() {
        let error = match file.write(&records[written..]) {
            Ok(0) => io::ErrorKind::WriteZero.into(),
            Ok(length) => {
                written += length;
                continue;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => error,
        };
        if written > 0 {
            // A pipe cannot be rewound, and the first error is the one to report.
            let _ = file.seek(SeekFrom::Current(-(written as i64))).and_then(|at| file.set_len(at));
        }
        return Err(error);
    }
    Ok(())
}
