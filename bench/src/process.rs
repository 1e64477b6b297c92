//! Timing whole processes, ours and the peers'.

use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// What one run of a process took.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// How it ended.
    pub status: ExitStatus,
    /// User and system time over all its threads.
    pub cpu_seconds: f64,
    /// Time on the clock.
    pub wall_seconds: f64,
    /// Its largest resident size.
    pub peak_megabytes: f64,
}

/// Runs `command` to its end. Send its output to a file: nothing reads a pipe meanwhile.
pub fn timed(command: &mut Command) -> Result<Usage> {
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot run {command:?}"))?;
    let used = child.wait4()?;
    Ok(Usage {
        status: used.status,
        cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        wall_seconds: start.elapsed().as_secs_f64(),
        peak_megabytes: used.rusage.maxrss as f64 / 1e6,
    })
}

/// The `ninefold` binary that was built beside the running benchmark.
pub fn our_binary() -> Result<PathBuf> {
    let name = format!("ninefold{}", std::env::consts::EXE_SUFFIX);
    let path = std::env::current_exe()?.with_file_name(name);
    ensure!(path.is_file(), "{} is missing: run `cargo build --release` first", path.display());
    Ok(path)
}

/// The CPU and the compiler, to print above a table of results.
pub fn machine() -> String {
    let cpu_info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut fields = cpu_info.lines().filter_map(|line| line.split_once(':'));
        fields.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
    };
    let cpu = match (field("model name"), field("cpu family"), field("model")) {
        (Some(name), Some(family), Some(model)) => {
            format!("{name} (family {family}, model {model})")
        }
        _ => std::env::consts::ARCH.to_owned(),
    };
    let compiler = Command::new("rustc").arg("--version").output().map(|output| output.stdout);
    format!("{cpu}; {}", String::from_utf8_lossy(&compiler.unwrap_or_default()).trim())
}
