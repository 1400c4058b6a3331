//! Canvases as the frames of a GIF. A frame holds only the pixels that differ from the one before.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::canvas::{Canvas, Pixel};

/// The index of a pixel that is left as it was. The palette's colours come after it.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;

/// The commonest colours, so that every flat area is exact and only the edges of shapes are approximate.
fn palette(counts: &BTreeMap<Pixel, usize>) -> Vec<Pixel> {
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| Reverse(counts[colour]));
    colours.truncate(MOST_COLOURS);
    colours
}

fn nearest(palette: &[Pixel], colour: Pixel) -> u8 {
    let distance = |other: Pixel| (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>();
    let exact = palette.iter().position(|&other| other == colour);
    let index = exact.or_else(|| (0..palette.len()).min_by_key(|&index| distance(palette[index])));
    index.unwrap_or_default() as u8 + 1
}

/// The stretches of one colour that `canvas` has and `before` has not, by their places among the pixels.
fn changes(canvas: &Canvas, before: Option<&Canvas>) -> Vec<(Range<usize>, Pixel)> {
    let mut stretches: Vec<(Range<usize>, Pixel)> = Vec::new();
    for row in 0..canvas.height {
        let places = row * canvas.width..(row + 1) * canvas.width;
        if before.is_some_and(|before| before.pixels[places.clone()] == canvas.pixels[places.clone()]) {
            continue;
        }
        for place in places {
            let colour = canvas.pixels[place];
            if before.is_some_and(|before| before.pixels[place] == colour) {
                continue;
            }
            match stretches.last_mut() {
                Some((stretch, last)) if stretch.end == place && *last == colour => stretch.end += 1,
                _ => stretches.push((place..place + 1, colour)),
            }
        }
    }
    stretches
}

/// `delay` is in hundredths of a second. The canvas's sides must fit in 16 bits.
pub(super) fn frame(canvas: &Canvas, before: Option<&Canvas>, delay: u16) -> gif::Frame<'static> {
    let stretches = changes(canvas, before);
    let mut counts = BTreeMap::new();
    for (stretch, colour) in &stretches {
        *counts.entry(*colour).or_default() += stretch.len();
    }
    let palette = palette(&counts);
    let indexes: BTreeMap<Pixel, u8> = counts.into_keys().map(|colour| (colour, nearest(&palette, colour))).collect();

    let top = stretches.first().map_or(0, |(stretch, _)| stretch.start / canvas.width);
    let bottom = stretches.last().map_or(1, |(stretch, _)| stretch.end.div_ceil(canvas.width));
    let mut buffer = vec![UNCHANGED; (bottom - top) * canvas.width];
    for (stretch, colour) in stretches {
        buffer[stretch.start - top * canvas.width..][..stretch.len()].fill(indexes[&colour]);
    }
    gif::Frame {
        delay,
        dispose: gif::DisposalMethod::Keep,
        transparent: before.map(|_| UNCHANGED),
        top: top as u16,
        width: canvas.width as u16,
        height: (bottom - top) as u16,
        palette: Some([&[0; 3], palette.as_flattened()].concat()),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}
