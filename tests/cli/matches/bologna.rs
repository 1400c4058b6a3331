//! The Bologna protocol. The engine's command only notes its arguments, and a thread here connects in its place.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::Value;

use super::{PATIENT, arena, assert_sound, plain_match, tags, wait_until};
use crate::common::Desk;

/// White wins by it.
const GAME: [(&str, &str); 7] =
    [("E4", "B4"), ("a6", "a7"), ("E3", "B3"), ("a7", "a8"), ("E5", "E3"), ("a8", "a7"), ("E3", "I3")];

fn engine(name: &str) -> String {
    format!(
        "{name}=bologna:sh -c 'echo \"$@\" > {name}.new; mv {name}.new {name}.call; exec cat' - {{side}} {{seconds}} {{host}}"
    )
}

struct Player {
    socket: TcpStream,
    side: String,
    seconds: String,
}

impl Player {
    /// Waits until the referee has run the engine's command.
    fn connect(desk: &Desk, name: &str, greeting: &str) -> Player {
        let file = format!("{name}.call");
        wait_until(|| desk.path(&file).exists());
        let call = desk.read(&file);
        fs::remove_file(desk.path(&file)).unwrap();
        let [side, seconds, host] = call.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{call}") };
        assert!(host.starts_with("127.0.0."));
        let socket = TcpStream::connect((host, if side == "WHITE" { 5800 } else { 5801 })).unwrap();
        let mut player = Player { socket, side: side.into(), seconds: seconds.into() };
        player.send(greeting);
        player
    }

    fn send(&mut self, text: &str) {
        self.socket.write_all(&(text.len() as u32).to_be_bytes()).unwrap();
        self.socket.write_all(text.as_bytes()).unwrap();
    }

    fn receive(&mut self) -> Option<Value> {
        let mut length = [0; 4];
        self.socket.read_exact(&mut length).ok()?;
        let mut body = vec![0; u32::from_be_bytes(length) as usize];
        self.socket.read_exact(&mut body).unwrap();
        Some(serde_json::from_slice(&body).unwrap())
    }

    /// Gives every state that it was sent.
    fn play(mut self) -> Vec<Value> {
        let mut states = Vec::new();
        while let Some(state) = self.receive() {
            if state["turn"] == *self.side {
                let (from, to) = GAME[states.len()];
                self.send(&format!(r#"{{"from": "{from}", "to": "{to}", "turn": "W"}}"#));
            }
            states.push(state);
        }
        states
    }
}

#[test]
fn both_players_get_every_board_and_the_result() {
    let desk = arena();
    let play_twice = |name, greeting| {
        [(); 2].map(|()| {
            let player = Player::connect(&desk, name, greeting);
            assert_eq!(player.seconds, "7");
            player.play()
        })
    };
    let flags = format!("--variant ashton --movetime 7500 -o games.agn {PATIENT}");
    let (north, south) = thread::scope(|scope| {
        let north = scope.spawn(|| play_twice("North", "\"quoted\""));
        let south = scope.spawn(|| play_twice("South", "a bare name"));
        plain_match(&desk, &[&engine("North"), &engine("South")], &flags).exits(0);
        (north.join().unwrap(), south.join().unwrap())
    });
    assert_eq!(north, south);
    let turns: Vec<&str> = north[0].iter().map(|state| state["turn"].as_str().unwrap()).collect();
    assert_eq!(turns, ["WHITE", "BLACK", "WHITE", "BLACK", "WHITE", "BLACK", "WHITE", "WHITEWIN"]);
    let board = &north[0][7]["board"];
    let cells = [&board[2][8], &board[4][4], &board[3][1], &board[6][0], &board[5][0]];
    assert_eq!(cells, ["KING", "THRONE", "WHITE", "BLACK", "EMPTY"]);
    assert_eq!(tags(&desk, "Termination"), ["king-escaped"; 2]);
    assert_sound(&desk);
}

#[test]
fn each_fault_loses_the_game() {
    let cases: [(&[u8], &str, &str); 5] = [
        (b"\0\0\0\x17{\"from\":\"a4\",\"to\":\"b5\"}", "illegal-move", PATIENT),
        (b"\0\0\0\x05a4-a1", "unreadable-reply", PATIENT),
        (b"{\"from\":\"a4\",\"to\":\"a1\"}", "unreadable-reply", PATIENT),
        (b"\0\0\0\x17{\"fr", "crash", PATIENT),
        (b"", "timeout", "--startup 120 --margin 0 --movetime 30"),
    ];
    for (reply, termination, clocks) in cases {
        let desk = arena();
        let misbehave = || {
            let mut player = Player::connect(&desk, "North", "North");
            if termination == "timeout" {
                while player.receive().is_some() {}
                return;
            }
            while player.receive().unwrap()["turn"] != "BLACK" {}
            player.socket.write_all(reply).unwrap();
            if termination != "crash" {
                assert_eq!(player.receive().unwrap()["turn"], "WHITEWIN");
            }
        };
        thread::scope(|scope| {
            scope.spawn(misbehave);
            let flags = format!("--variant ashton --games 1 -o games.agn {clocks}");
            plain_match(&desk, &[&engine("North"), "random"], &flags).exits(0);
        });
        assert_eq!(tags(&desk, "Termination"), [termination]);
        assert_sound(&desk);
    }
}

#[test]
fn a_message_may_have_16_kib() {
    for (length, termination) in [(16 << 10, "max-plies"), ((16 << 10) + 1, "unreadable-reply")] {
        let desk = arena();
        let play = || {
            let mut player = Player::connect(&desk, "North", "North");
            while player.receive().unwrap()["turn"] != "BLACK" {}
            player.send(&format!("{:length$}", r#"{"from": "a4", "to": "a3"}"#));
            while player.receive().is_some() {}
        };
        thread::scope(|scope| {
            scope.spawn(play);
            // With some seeds, White's first move would take a3.
            let flags = format!("--variant ashton --games 1 --max-plies 2 --seed 1 -o games.agn {PATIENT}");
            plain_match(&desk, &[&engine("North"), "random"], &flags).exits(0);
        });
        assert_eq!(tags(&desk, "Termination"), [termination]);
    }
}

#[test]
fn a_player_that_never_connects_stops_the_match_with_its_last_words() {
    let engine = "North=bologna:sh -c 'echo no weights for $1; exit 4' - {side} {host}";
    let ran = plain_match(&arena(), &[engine, "random"], &format!("--variant ashton {PATIENT}"));
    ran.exits(2).says("North did not start: it exited with status 4").says("| no weights for BLACK");
}
