//! The workbench: a page in the browser, and the server on this computer that referees for it.
//!
//! The server remembers nothing. The page holds the text and sends it with each request, so whatever a button does is
//! a new text, and a stopped server takes nothing with it.

mod access;
mod action;
mod check;
mod download;
mod folder;
mod http;
mod import;
mod page;
mod sheet;
mod typing;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::messages::{message, speak_on_this_thread};
use crate::report::with_causes;
use crate::review::Profile;
use access::Access;
pub(crate) use folder::GamesFolder;
use http::{Connection, Head, Response, Status};
use sheet::{Draft, Sheet};

/// It is tried first, since a browser gives a page its saved text back only at the same port.
const USUAL_PORT: u16 = 18235;
/// Connections that are served at once. A browser opens six, and may leave some idle.
const THREADS: usize = 16;

pub(crate) struct Workbench {
    listener: TcpListener,
    access: Access,
    profile: Profile,
    folder: Option<GamesFolder>,
}

/// What the page asks, in JSON.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Question {
    Check { draft: Draft, with_advice: bool },
    Act { draft: Draft, action: action::Action },
    Hint { draft: Draft },
    Download { draft: Draft, format: String, plies: Option<usize> },
    List,
    Open { name: String },
    Save { name: String, text: String, version: Option<String> },
}

impl Workbench {
    pub fn listen(port: Option<u16>, profile: Profile, folder: Option<GamesFolder>) -> Result<Workbench> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port).with_context(|| message!(serve_cannot_listen, port = port.to_string()))?,
            None => bind(USUAL_PORT).or_else(|_| bind(0))?,
        };
        Ok(Workbench { access: Access::new(listener.local_addr()?)?, listener, profile, folder })
    }

    pub fn address(&self) -> String {
        self.access.address()
    }

    /// Serves until the program is stopped.
    pub fn run(&self) -> Result<()> {
        let serve = || {
            for stream in self.listener.incoming().flatten() {
                // A fault in one answer, which the panic has reported, must not take a thread from all later ones.
                _ = catch_unwind(AssertUnwindSafe(|| self.converse(Connection::new(stream))));
            }
        };
        thread::scope(|scope| {
            for _ in 1..THREADS {
                thread::Builder::new().spawn_scoped(scope, serve)?;
            }
            serve();
            Ok(())
        })
    }

    fn converse(&self, mut connection: Connection) {
        let response = match self.respond(&mut connection) {
            Ok(response) => response,
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                Response::refusal(Status::TooLarge, message!(serve_request_too_large, mib = http::MOST_BYTES >> 20))
            }
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                Response::refusal(Status::BadRequest, message!(serve_bad_request))
            }
            // The client has gone, or is too slow to wait for.
            Err(_) => return,
        };
        // Nobody is left to tell of a failure.
        _ = connection.send(response);
    }

    fn respond(&self, connection: &mut Connection) -> std::io::Result<Response> {
        let head = connection.read_head()?;
        speak_on_this_thread(head.languages());
        let Some(route) = self.access.route_of(&head) else {
            return Ok(Response::refusal(Status::Forbidden, message!(serve_forbidden)));
        };
        let body = connection.read_body(&head)?;
        let answer = self.route(&head, route, &body);
        Ok(answer.unwrap_or_else(|error| Response::refusal(Status::Refused, with_causes(&error))))
    }

    fn route(&self, head: &Head, route: &str, body: &[u8]) -> Result<Response> {
        match (&*head.method, route) {
            ("GET", "") => page::response(self.folder.as_ref()),
            ("POST", "ask") => match serde_json::from_slice(body) {
                Ok(question) => self.answer(question),
                Err(_) => Ok(Response::refusal(Status::BadRequest, message!(serve_bad_request))),
            },
            ("POST", _) if let Some(name) = route.strip_prefix("read/") => {
                let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
                Response::json(&import::text_of(&name, body, &self.profile)?)
            }
            _ => Ok(Response::refusal(Status::NotFound, message!(serve_bad_request))),
        }
    }

    fn answer(&self, question: Question) -> Result<Response> {
        let sheet = |draft: Draft| match (&self.folder, &draft.name) {
            (Some(folder), Some(name)) => {
                let profile = folder.profile_of(name)?;
                Sheet::new(draft, &profile)
            }
            _ => Sheet::new(draft, &self.profile),
        };
        let folder = || self.folder.as_ref().context(message!(serve_no_folder));
        match question {
            Question::Check { draft, with_advice } => Response::json(&check::check(sheet(draft)?, with_advice)?),
            Question::Act { draft, action } => Response::json(&action.apply(sheet(draft)?)?),
            Question::Hint { draft } => Response::json(&action::hint(sheet(draft)?)?),
            Question::Download { draft, format, plies } => download::response(sheet(draft)?, &format, plies),
            Question::List => Response::json(&folder()?.list()?),
            Question::Open { name } => Response::json(&folder()?.open(&name)?),
            Question::Save { name, text, version } => {
                Response::json(&folder()?.save(&name, &text, version.as_deref())?)
            }
        }
    }
}
