//! A picture as a list of shapes, which SVG and PDF both render. Lengths are in points, from the
//! top left.

use crate::font::Font;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Self) -> f32 {
        let (across, down) = (other.x - self.x, other.y - self.y);
        (across * across + down * down).sqrt()
    }

    /// The point `length` away in the direction of `target`.
    pub fn towards(self, target: Self, length: f32) -> Self {
        let share = length / self.distance(target).max(f32::EPSILON);
        self.moved((target.x - self.x) * share, (target.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(255);

    pub const fn grey(level: u8) -> Self {
        Self(level, level, level)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    pub const fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashed: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
}

impl Style {
    pub const fn new(font: Font, size: f32) -> Self {
        Self { font, size, colour: Colour::BLACK, align: Align::Left }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.font.width(text) * self.size
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled polygon.
    Area(Vec<Point>, Colour),
    /// A filled circle, by its centre and radius.
    Disc(Point, f32, Colour),
    /// A straight line with square ends.
    Line(Point, Point, Pen),
    /// A quadratic curve: start, control point, end.
    Curve([Point; 3], Pen),
    /// One line of text, by a point of its baseline.
    Text(Point, String, Style),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub fn rectangle(&mut self, corner: Point, width: f32, height: f32, colour: Colour) {
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        self.add(Shape::Area(corners.map(|(x, y)| corner.moved(x, y)).into(), colour));
    }

    pub fn text(&mut self, baseline: Point, text: impl Into<String>, style: Style) {
        self.add(Shape::Text(baseline, text.into(), style));
    }

    /// Text whose capitals and digits have their middle at `centre`.
    pub fn centred_text(&mut self, centre: Point, text: impl Into<String>, style: Style) {
        let baseline = centre.moved(0.0, style.size * Font::CAP_HEIGHT / 2.0);
        self.text(baseline, text, style.aligned(Align::Centre));
    }
}
