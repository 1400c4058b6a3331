//! Shapes as pixels.

use zeno::{Cap, Command, Fill, Join, Mask, PathData, Transform};

use super::font;
use super::shape::{Shape, Spot};
use super::style::{Colour, PAPER, Style};

/// Red, green and blue.
pub(super) type Pixel = [u8; 3];

fn pixel(colour: Colour) -> Pixel {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

/// Lays `paint` over a pixel, covering it by `share` of 255.
fn blend(under: &mut Pixel, paint: Pixel, share: u32) {
    for (channel, painted) in under.iter_mut().zip(paint) {
        *channel = ((u32::from(painted) * share + u32::from(*channel) * (255 - share) + 127) / 255) as u8;
    }
}

#[derive(Clone)]
pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    /// Row by row, from the top.
    pub pixels: Vec<Pixel>,
    /// Pixels to a unit of the drawing.
    scale: f32,
}

impl Canvas {
    pub fn new(width: usize, height: usize, scale: f64) -> Canvas {
        Canvas { width, height, pixels: vec![pixel(PAPER); width * height], scale: scale as f32 }
    }

    pub fn draw(&mut self, shapes: &[Shape]) {
        self.draw_at(shapes, Spot::default(), 1.0);
    }

    fn draw_at(&mut self, shapes: &[Shape], origin: Spot, opacity: f32) {
        for shape in shapes {
            match shape {
                Shape::Path { style, outline } => {
                    self.paint(&outline.as_str().commands().collect::<Vec<_>>(), style, origin, opacity);
                }
                Shape::Text { style, at, text } => {
                    let Some(kind) = style.text else { continue };
                    let outline = font::outline(text, kind);
                    let indent = if kind.is_centred { font::width(text, kind) / 2.0 } else { 0.0 };
                    self.paint(&outline, style, origin.plus(at.x - indent, at.y), opacity);
                }
                Shape::Group { at, opacity: own, shapes, .. } => {
                    self.draw_at(shapes, origin.plus(at.x, at.y), opacity * own);
                }
            }
        }
    }

    fn paint(&mut self, outline: &[Command], style: &Style, origin: Spot, opacity: f32) {
        let transform = Transform::translation(origin.x as f32, origin.y as f32).then_scale(self.scale, self.scale);
        if let Some(colour) = style.fill {
            self.cover(Mask::new(outline).style(Fill::NonZero).transform(Some(transform)), colour, opacity);
        }
        if let Some(stroke) = &style.stroke {
            let mut pen = zeno::Stroke::new(stroke.width);
            pen.cap(Cap::Round).join(Join::Round);
            if let Some(dashes) = &stroke.dashes {
                pen.dash(dashes, 0.0);
            }
            self.cover(Mask::new(outline).style(pen).transform(Some(transform)), stroke.colour, opacity);
        }
    }

    fn cover(&mut self, mask: &Mask<&[Command]>, colour: Colour, opacity: f32) {
        let (coverage, place) = mask.render();
        if coverage.is_empty() {
            return;
        }
        let (paint, opacity) = (pixel(colour), (opacity * 255.0) as u32);
        // Parts of the mask may lie off the canvas, on any side.
        let (cut_left, left) = ((-place.left).max(0) as usize, (place.left.max(0) as usize).min(self.width));
        let (cut_top, top) = ((-place.top).max(0) as usize, place.top.max(0) as usize);
        let mask_rows = coverage.chunks(place.width as usize).skip(cut_top);
        for (row, mask_row) in self.pixels.chunks_mut(self.width).skip(top).zip(mask_rows) {
            for (under, &share) in row[left..].iter_mut().zip(mask_row.iter().skip(cut_left)) {
                match u32::from(share) * opacity / 255 {
                    0 => {}
                    255 => *under = paint,
                    share => blend(under, paint, share),
                }
            }
        }
    }
}
