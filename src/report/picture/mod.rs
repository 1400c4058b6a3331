//! A game as a picture. One list of shapes is written as SVG, or painted for PNG and GIF.

mod animation;
mod canvas;
mod caption;
mod font;
mod format;
mod moment;
mod of_document;
mod scene;
mod shape;
mod storyboard;
mod style;
mod svg;
mod symbols;

use canvas::Canvas;
pub(crate) use format::PictureError;
pub use format::PictureFormat;
use moment::DrawnMoment;
pub(super) use scene::{Scene, cell_of, cells_of, letters};
use shape::{Shape, Spot};
use storyboard::Frame;
pub(crate) use storyboard::Storyboard;
pub(super) use style::style_sheet;
pub(super) use symbols::definitions;

use crate::game::Snapshot;
use crate::messages::message;

/// A bitmap's width where none is asked for, unless its board needs more or its frames are too many.
const USUAL_WIDTH: usize = 720;
const MOST_PIXELS: usize = 20_000_000;
/// Of all an animation's frames together, which then take a few seconds to encode.
const MOST_ANIMATED_PIXELS: usize = 120_000_000;
/// In hundredths of a second.
const MOVE_DELAY: u16 = 100;
const LAST_DELAY: u16 = 400;

/// A board with no caption, as an element of a page. `title` is for those who cannot see it.
pub(super) fn diagram(title: &str, board: &Snapshot, is_flipped: bool) -> String {
    let mut scene = Scene::new(board, is_flipped);
    let mut shapes = std::mem::take(&mut scene.backdrop);
    shapes.extend(scene.label_shapes());
    shapes.extend(DrawnMoment::unmarked(board.clone(), 0.0).shapes(&scene));
    svg::drawing(title, &shapes, [scene.width, scene.height], 1.0)
}

impl Storyboard {
    /// The file's bytes. `width` is in pixels.
    pub fn encode(self, width: Option<u16>) -> Result<Vec<u8>, PictureError> {
        match self.format {
            PictureFormat::Svg => Ok(self.svg(width).into_bytes()),
            PictureFormat::Png => self.png(width),
            PictureFormat::Gif => self.gif(width),
        }
    }

    fn height(&self) -> f64 {
        let caption = self.frames.iter().map(|frame| frame.caption.height()).fold(0.0, f64::max);
        (self.scene.height + self.heading.text_height() + caption).round()
    }

    /// The text that is the same in every frame.
    fn labels(&self) -> Vec<Shape> {
        self.scene.label_shapes().chain(self.heading.shapes(self.scene.height)).collect()
    }

    fn shapes(&self, frame: &Frame) -> Vec<Shape> {
        let mut shapes = frame.moment.shapes(&self.scene);
        shapes.extend(frame.caption.shapes(self.scene.height + self.heading.text_height()));
        shapes
    }

    fn last_shapes(&self) -> Vec<Shape> {
        self.frames.last().map(|frame| self.shapes(frame)).unwrap_or_default()
    }

    /// How many pixels a drawing of this `height` has from top to bottom, if it has `width` across.
    fn height_at(&self, width: usize, height: f64) -> usize {
        (height * (width as f64 / self.scene.width)).ceil() as usize
    }

    /// The width that is asked for, or else the usual one as far as the limits allow.
    fn bitmap_width(&self, asked: Option<u16>) -> Result<usize, PictureError> {
        let wanted = asked.map_or(USUAL_WIDTH.max(self.scene.width.round() as usize), usize::from);
        let (height, frames) = (self.height(), self.frames.len());
        let most_in_frame = MOST_PIXELS.min(MOST_ANIMATED_PIXELS / frames);
        let fits = |&width: &usize| width * self.height_at(width, height) <= most_in_frame;
        let widest = (1..=wanted).rev().find(fits).unwrap_or(1);
        if asked.is_some() && widest < wanted {
            let millions = MOST_ANIMATED_PIXELS.min(MOST_PIXELS * frames) / 1_000_000;
            return Err(PictureError::OverLimit(message!(picture_too_large, millions, widest)));
        }
        Ok(widest)
    }

    fn empty_board(&self, width: Option<u16>) -> Result<Canvas, PictureError> {
        let width = self.bitmap_width(width)?;
        let mut canvas = Canvas::new(width, self.height_at(width, self.height()), width as f64 / self.scene.width);
        canvas.draw(&self.scene.backdrop);
        canvas.draw(&self.labels());
        Ok(canvas)
    }

    fn svg(mut self, width: Option<u16>) -> String {
        let size = [self.scene.width, self.height()];
        let mut shapes = vec![Shape::rectangle(style::BACKGROUND, Spot::default(), size[0], size[1])];
        shapes.append(&mut self.scene.backdrop);
        shapes.extend(self.labels());
        shapes.extend(self.last_shapes());
        let scale = width.map_or(1.0, |width| f64::from(width) / size[0]);
        format!("{}{}", svg::DECLARATION, svg::drawing(&self.title, &shapes, size, scale))
    }

    fn png(&self, width: Option<u16>) -> Result<Vec<u8>, PictureError> {
        let mut canvas = self.empty_board(width)?;
        canvas.draw(&self.last_shapes());
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, canvas.width as u32, canvas.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(canvas.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }

    fn gif(&self, width: Option<u16>) -> Result<Vec<u8>, PictureError> {
        let empty_board = self.empty_board(width)?;
        let mut encoder = gif::Encoder::new(Vec::new(), empty_board.width as u16, empty_board.height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut before = None;
        for (number, frame) in (1..).zip(&self.frames) {
            let mut canvas = empty_board.clone();
            canvas.draw(&self.shapes(frame));
            let delay = if number == self.frames.len() { LAST_DELAY } else { MOVE_DELAY };
            encoder.write_frame(&animation::frame(&canvas, before.as_ref(), delay))?;
            before = Some(canvas);
        }
        Ok(encoder.into_inner()?)
    }
}
