//! Standard output and error, the progress bar, and the exit status earned so far.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstream::AutoStream;
use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::Severity;
use crate::arena::MatchError;
use crate::batch::decode_all;
use crate::messages::message;
use crate::report::export::RecordSink;
use crate::report::{Palette, short_line, with_causes};
use crate::review::Review;
use crate::text::safe;

/// Shorter work shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Whoever read the output has stopped, which is no failure.
pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a valid template")
}

fn with_time_left(progress: &str) -> ProgressStyle {
    style(&format!("{{wide_bar}} {progress}  {{msg}}  {}", message!(progress_left, time = "{eta}")))
}

/// Writing to it writes to standard output.
pub(super) struct Console {
    out: BufWriter<Stdout>,
    pub palette: Palette,
    pub error_palette: Palette,
    /// Standard error is a terminal.
    is_watched: bool,
    status: u8,
    began: Instant,
}

/// Standard output, kept clear of the progress bar.
struct Stdout {
    stream: Box<dyn Write>,
    bar: ProgressBar,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.bar.suspend(|| self.stream.write(bytes));
        written.map_err(|error| io::Error::new(error.kind(), message!(stdout_unwritable, error)))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.bar.suspend(|| self.stream.flush())
    }
}

impl Console {
    pub fn new(colour: ColorChoice) -> Console {
        let palette = |automatic: anstream::ColorChoice| Palette {
            is_on: colour == ColorChoice::Always
                || colour == ColorChoice::Auto && automatic != anstream::ColorChoice::Never,
        };
        let error_palette = palette(AutoStream::choice(&io::stderr()));
        let palette = palette(AutoStream::choice(&io::stdout()));
        // Without colour the stream is left bare, as stripping escapes would alter converted records.
        let stream: Box<dyn Write> =
            if palette.is_on { Box::new(AutoStream::always(io::stdout())) } else { Box::new(io::stdout()) };
        let out = BufWriter::with_capacity(64 << 10, Stdout { stream, bar: ProgressBar::hidden() });
        Console {
            out,
            palette,
            error_palette,
            is_watched: io::stderr().is_terminal(),
            status: 0,
            began: Instant::now(),
        }
    }

    fn bar(&self) -> &ProgressBar {
        &self.out.get_ref().bar
    }

    /// A bar for `total` bytes, if standard error is a terminal. It stays hidden until [`tick`](Self::tick).
    pub fn begin_progress(&mut self, total: impl FnOnce() -> Option<u64>) -> Option<ProgressBar> {
        if !self.is_watched {
            return None;
        }
        let total = total();
        let style = if total.is_some() { with_time_left("{percent:>3}%") } else { style("{spinner} {bytes}  {msg}") };
        self.out.get_mut().bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        Some(self.bar().clone())
    }

    /// A bar for games that take a while each. It shows at once, if standard error is a terminal.
    pub fn begin_games(&mut self, done: u64, total: u64) -> ProgressBar {
        let bar = ProgressBar::new(total).with_style(with_time_left("{pos}/{len}")).with_position(done);
        bar.reset_eta();
        self.out.get_mut().bar = bar.clone();
        bar
    }

    pub fn tick(&self, games: u64) {
        if self.bar().position() > 0 && self.began.elapsed() > PATIENCE {
            if self.bar().is_hidden() {
                self.bar().set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar().set_message(message!(games, games).to_string());
        }
    }

    /// A bar for work that is counted in games, each of which may take long. It takes the place of any other.
    pub fn show_work(&mut self, done: u64, total: u64) {
        if self.bar().prefix().is_empty() && io::stderr().is_terminal() {
            self.end_progress();
            let style = style("{spinner} {prefix} {wide_bar} {pos}/{len}  {elapsed}");
            let bar = ProgressBar::new(total).with_style(style).with_prefix(message!(progress_searching).to_string());
            bar.enable_steady_tick(PATIENCE);
            self.out.get_mut().bar = bar;
        }
        self.bar().set_length(total);
        self.bar().set_position(done);
    }

    pub fn end_progress(&mut self) {
        // A new bar costs more than a small file does, and `fmt` comes here for each.
        if self.is_watched {
            std::mem::replace(&mut self.out.get_mut().bar, ProgressBar::hidden()).finish_and_clear();
        }
    }

    /// A line on standard error, in which users' text is already safe.
    pub fn say(&mut self, line: impl Display) {
        // What was written before it should be seen before it. A failure here shows at the next write.
        _ = self.out.flush();
        self.bar().suspend(|| _ = writeln!(AutoStream::always(io::stderr()), "{line}"));
    }

    /// A record on standard output: exact for a program, and safe for a terminal.
    pub fn write_record(&mut self, text: &str) -> io::Result<()> {
        if !io::stdout().is_terminal() {
            return self.write_all(text.as_bytes());
        }
        text.lines().try_for_each(|line| writeln!(self, "{}", safe(line)))
    }

    /// Like [`write_record`](Self::write_record), for a record in any encoding that can be read.
    pub fn write_record_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !io::stdout().is_terminal() {
            return self.write_all(bytes);
        }
        self.write_record(&decode_all(bytes, bytes.len())?)
    }

    fn say_labelled(&mut self, label: String, text: impl Display) {
        self.say(message!(run_labelled, label, text = safe(&text.to_string())));
    }

    pub fn note(&mut self, message: impl Display) {
        self.say_labelled(self.error_palette.paint(Palette::BOLD, message!(run_note)), message);
    }

    /// Says why some of the job could not be done.
    pub fn fail(&mut self, message: impl Display) {
        self.status = 2;
        self.say_labelled(self.error_palette.severity(Severity::Error, message!(run_error)), message);
    }

    /// Like [`fail`](Self::fail), with each cause after its context.
    pub fn fail_with(&mut self, error: &anyhow::Error) {
        self.fail(with_causes(error));
        if let Some(MatchError::NeverStarted { last_words, .. }) = error.downcast_ref() {
            self.quote_engine(last_words);
        }
    }

    pub fn quote_engine(&mut self, last_words: &[String]) {
        if !last_words.is_empty() {
            self.note(message!(match_last_words));
        }
        for line in last_words {
            self.say(format!("  | {}", safe(line)));
        }
    }

    /// Says why an invalid game is passed over.
    pub fn say_errors(&mut self, review: &Review) {
        self.found_errors(true);
        for located in review.findings.iter().filter(|located| located.finding.is_error()) {
            self.say(short_line(review, located, self.error_palette));
        }
    }

    pub fn has_failed(&self) -> bool {
        self.status == 2
    }

    pub fn found_errors(&mut self, any: bool) {
        self.status = self.status.max(u8::from(any));
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(self.status)
    }
}

impl RecordSink for Console {
    fn write_record(&mut self, text: &str) -> io::Result<()> {
        Console::write_record(self, text)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
