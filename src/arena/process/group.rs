//! Ends an engine together with its children, however the referee itself ends.
//!
//! On Unix the engine leads a process group of its own. Beside it runs a guardian, which waits for the end of a
//! pipe from the referee and then kills that group. The system closes the pipe even after `SIGKILL`, which no
//! signal handler could answer. Elsewhere only the engine itself is ended.

#[cfg(not(unix))]
pub(super) use elsewhere::Group;
#[cfg(unix)]
pub(super) use unix::Group;

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// Its only input is the group's number, so no text of a user's reaches a shell.
    const GUARDIAN: &str = r#"trap '' HUP INT TERM; read group || exit; read end; kill -s KILL -- "-$group""#;

    pub struct Group {
        guardian: Child,
    }

    impl Group {
        pub fn new() -> io::Result<Group> {
            let mut guardian = Command::new("/bin/sh");
            guardian.args(["-c", GUARDIAN]).env_clear().process_group(0);
            guardian.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            Ok(Group { guardian: guardian.spawn()? })
        }

        pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
            let leader = command.process_group(0).spawn()?;
            if let Some(pipe) = &mut self.guardian.stdin {
                // Without a guardian, the engine is still ended in the ordinary way.
                _ = pipe.write_all(format!("{}\n", leader.id()).as_bytes());
            }
            Ok(leader)
        }

        /// Waiting for the guardian closes its input first.
        pub fn kill(&mut self) {
            _ = self.guardian.wait();
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            self.kill();
        }
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;
    use std::process::{Child, Command};

    pub struct Group;

    impl Group {
        pub fn new() -> io::Result<Group> {
            Ok(Group)
        }

        pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
            command.spawn()
        }

        pub fn kill(&mut self) {}
    }
}
