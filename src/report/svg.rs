//! One position as a picture, with its last move, or else its illegal one.

use askama::Template;

use super::overlay::Overlay;
use super::scene::{EMPTY, Scene, Spot, letters};
use super::{Review, hept_board, safe, story};
use crate::record::Record;
use crate::referee::Snapshot;

const LINE_HEIGHT: f64 = 19.0;
/// The widest that a caption's characters are, on average.
const CHARACTER_WIDTH: f64 = 7.6;
const MOST_CAPTION_LINES: usize = 3;

#[derive(Template)]
#[template(path = "picture.svg")]
struct Picture {
    title: String,
    scene: Scene,
    height: f64,
    pieces: Vec<(Spot, char)>,
    ghosts: Vec<(Spot, char)>,
    aligned: Vec<Vec<Spot>>,
    /// Each hole's name, and the letter of the peg that it is written on.
    names: Vec<(Spot, String, char)>,
    arrow: Option<(Spot, Spot)>,
    rings: Vec<Spot>,
    faults: Vec<Spot>,
    overlay: Overlay,
    /// Each line's baseline, class and text.
    caption: Vec<(f64, &'static str, String)>,
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = textwrap::wrap(&safe(text), width).into_iter().map(String::from).collect::<Vec<_>>();
    if lines.len() > MOST_CAPTION_LINES {
        lines.truncate(MOST_CAPTION_LINES);
        lines[MOST_CAPTION_LINES - 1].push('…');
    }
    lines
}

/// The marks to draw, and the sentences that go with them.
fn last_move(review: &Review, record: &Record, board: &Snapshot) -> (Overlay, Vec<(&'static str, String)>) {
    let (verdict, mut overlay, mut sentences) = (&review.verdict, Overlay::default(), Vec::new());
    let refused = record.line.plies.get(verdict.plies);
    if let Some(ply) = refused {
        overlay = Overlay::new(board, ply.mv, None);
    } else if let Some(step) = verdict.steps.last() {
        overlay = Overlay::new(board, step.mv, Some(&step.effects));
        let effects = Some(story::effects(step)).filter(|words| !words.is_empty()).map(|words| format!(": {words}"));
        sentences.push((
            "caption",
            format!(
                "After move {}, {} {}{}",
                verdict.plies.div_ceil(2),
                step.side,
                step.mv,
                effects.unwrap_or_default()
            ),
        ));
    }
    let shown_ply = verdict.plies + usize::from(refused.is_some());
    let errors = || review.findings.iter().map(|located| &located.finding).filter(|finding| finding.is_error());
    let here = errors().find(|finding| finding.ply == Some(shown_ply) && !finding.in_variation);
    here.and_then(|finding| finding.picture.as_ref())
        .into_iter()
        .for_each(|picture| overlay.add_faults(board, &picture.at_fault));
    match here.or_else(|| errors().next()) {
        Some(finding) => {
            let place = finding.ply.map(|ply| format!(" at move {}", ply.div_ceil(2))).unwrap_or_default();
            sentences.push(("caption wrong", format!("Error{place}: {}", finding.message)));
        }
        None => sentences.extend(verdict.result.map(|_| ("caption", story::capitalised(&story::result(verdict))))),
    }
    (overlay, sentences)
}

/// `None` if the game has no board, as its rules or its position could not be used.
pub(crate) fn picture(review: &Review, record: &Record) -> Option<String> {
    let board = review.verdict.end.as_ref()?;
    let (scene, letters) = (Scene::new(board), letters(board));
    let (overlay, mut sentences) = last_move(review, record, board);
    let title = [review.variant().map(String::from), story::players(record)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(": ");
    sentences.insert(0, ("caption heading", title.clone()));
    if let Snapshot::Hept(board, position) = board {
        sentences.push(("caption", hept_board::score_line(board, position)));
    }
    let width = ((scene.width - 16.0) / CHARACTER_WIDTH) as usize;
    let lines =
        sentences.iter().flat_map(|(class, text)| wrap(text, width).into_iter().map(move |line| (*class, line)));
    let caption: Vec<_> = (1..)
        .zip(lines)
        .map(|(row, (class, line))| (scene.height + 4.0 + f64::from(row) * LINE_HEIGHT, class, line))
        .collect();

    let spot = |cell: &usize| scene.cells[*cell].spot;
    let ends: Vec<Spot> = overlay.path.iter().map(spot).collect();
    let shown = |cell: usize| {
        overlay
            .taken
            .iter()
            .find(|taken| taken.0 == cell && letters[cell] == EMPTY)
            .map_or(letters[cell], |taken| taken.1)
    };
    let stops_short = !(overlay.illegal && scene.is_tafl);
    let holes = scene.cells.iter().enumerate().filter(|_| !scene.is_tafl);
    let picture = Picture {
        names: holes.map(|(index, cell)| (cell.spot, cell.name.clone(), shown(index))).collect(),
        title: safe(&title).into_owned(),
        height: caption.last().map_or(scene.height, |line| line.0 + 12.0),
        pieces: scene
            .cells
            .iter()
            .zip(&letters)
            .filter(|placed| *placed.1 != EMPTY)
            .map(|(cell, &letter)| (cell.spot, letter))
            .collect(),
        ghosts: overlay
            .taken
            .iter()
            .filter(|taken| letters[taken.0] == EMPTY)
            .map(|taken| (spot(&taken.0), taken.1))
            .collect(),
        aligned: overlay.aligned.iter().map(|five| five.iter().map(spot).collect()).collect(),
        arrow: (ends.len() == 2).then(|| {
            (
                ends[0].toward(ends[1], if overlay.swap { 24.0 } else { 4.0 }),
                ends[1].toward(ends[0], if stops_short { 24.0 } else { 6.0 }),
            )
        }),
        rings: if ends.len() == 1 { ends } else { Vec::new() },
        faults: overlay.faults.iter().map(spot).collect(),
        caption,
        overlay,
        scene,
    };
    picture.render().ok().map(|svg| svg + "\n")
}
