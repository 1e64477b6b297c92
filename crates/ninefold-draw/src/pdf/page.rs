//! A scene as the operators of one page.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Str};

use super::fonts::{Subsets, resource_name};
use crate::scene::{Align, Colour, Pen, Point, Scene, Shape, Style};

/// How far the control points of a quarter circle lie from its ends, as a share of the radius.
const KAPPA: f32 = 0.552_284_8;

pub fn contents(scene: &Scene, fonts: &mut Subsets) -> Vec<u8> {
    let mut page = Page { content: Content::new(), height: scene.height };
    for shape in &scene.shapes {
        match shape {
            Shape::Area(corners, colour) => page.area(corners, *colour),
            Shape::Disc(centre, radius, colour) => page.disc(*centre, *radius, *colour),
            Shape::Line(from, to, pen) => page.line(*from, *to, *pen),
            Shape::Curve(points, pen) => page.curve(*points, *pen),
            Shape::Text(baseline, text, style) => page.text(*baseline, text, *style, fonts),
        }
    }
    page.content.finish().into_vec()
}

struct Page {
    content: Content,
    height: f32,
}

impl Page {
    /// PDF measures from the bottom.
    fn place(&self, point: Point) -> (f32, f32) {
        (rounded(point.x), rounded(self.height - point.y))
    }

    /// Grey stays grey, so that a press needs only its black plate.
    fn fill_with(&mut self, colour: Colour) {
        match shares(colour) {
            [red, green, blue] if red == green && red == blue => self.content.set_fill_gray(red),
            [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
        };
    }

    fn take_pen(&mut self, pen: Pen, cap: LineCapStyle) {
        match shares(pen.colour) {
            [red, green, blue] if red == green && red == blue => self.content.set_stroke_gray(red),
            [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
        };
        self.content.set_line_width(rounded(pen.width)).set_line_cap(cap);
        self.content.set_dash_pattern(pen.dashed.then_some(pen.width * 3.0), 0.0);
    }

    fn move_to(&mut self, point: Point) {
        let (x, y) = self.place(point);
        self.content.move_to(x, y);
    }

    fn line_to(&mut self, point: Point) {
        let (x, y) = self.place(point);
        self.content.line_to(x, y);
    }

    fn cubic_to(&mut self, points: [Point; 3]) {
        let [(x1, y1), (x2, y2), (x3, y3)] = points.map(|point| self.place(point));
        self.content.cubic_to(x1, y1, x2, y2, x3, y3);
    }

    fn area(&mut self, corners: &[Point], colour: Colour) {
        let Some((&first, others)) = corners.split_first() else { return };
        self.fill_with(colour);
        self.move_to(first);
        others.iter().for_each(|&corner| self.line_to(corner));
        self.content.fill_nonzero();
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill_with(colour);
        self.move_to(centre.moved(radius, 0.0));
        for (x, y) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let (from, to) = (centre.moved(x, y), centre.moved(-y, x));
            self.cubic_to([from.moved(-y * KAPPA, x * KAPPA), to.moved(x * KAPPA, y * KAPPA), to]);
        }
        self.content.fill_nonzero();
    }

    fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.take_pen(pen, LineCapStyle::ProjectingSquareCap);
        self.move_to(from);
        self.line_to(to);
        self.content.stroke();
    }

    fn curve(&mut self, [from, control, to]: [Point; 3], pen: Pen) {
        let pulled = |end: Point| end.towards(control, end.distance(control) * 2.0 / 3.0);
        self.take_pen(pen, LineCapStyle::ButtCap);
        self.move_to(from);
        self.cubic_to([pulled(from), pulled(to), to]);
        self.content.stroke();
    }

    fn text(&mut self, baseline: Point, text: &str, style: Style, fonts: &mut Subsets) {
        let shift = match style.align {
            Align::Left => 0.0,
            Align::Centre => style.width(text) / 2.0,
            Align::Right => style.width(text),
        };
        let (x, y) = self.place(baseline.moved(-shift, 0.0));
        self.fill_with(style.colour);
        self.content.begin_text().set_font(resource_name(style.font), rounded(style.size));
        {
            let mut operation = self.content.next_line(x, y).show_positioned();
            let (mut items, mut previous) = (operation.items(), None);
            for character in text.chars() {
                let kerning = previous.map_or(0.0, |left| style.font.kerning(left, character));
                if kerning != 0.0 {
                    items.adjust((kerning * -1000.0).round());
                }
                items.show(Str(&fonts.code(style.font, character).to_be_bytes()));
                previous = Some(character);
            }
        }
        self.content.end_text();
    }
}

fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn shares(Colour(red, green, blue): Colour) -> [f32; 3] {
    [red, green, blue].map(|level| rounded(f32::from(level) / 255.0))
}
