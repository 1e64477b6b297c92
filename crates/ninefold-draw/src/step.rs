//! A step on the grid: shaded cells, ringed marks and the arrows of a chain.

use ninefold::board::{Candidate, CellSet, Position};
use ninefold::logic::{Arrow, Step};

use crate::grid::Frame;
use crate::scene::{Colour, Pen, Point, Scene, Shape};

const UNIT: Colour = Colour(238, 243, 250);
const CELL: Colour = Colour(255, 246, 204);
const MAIN_MARK: Colour = Colour(150, 224, 160);
const OTHER_MARK: Colour = Colour(160, 200, 255);
const REMOVED: Colour = Colour(255, 170, 165);
const STRIKE: Colour = Colour(200, 20, 20);
const PLACED: Colour = Colour(0, 120, 50);
const LINK: Colour = Colour(150, 40, 150);

pub fn draw(scene: &mut Scene, frame: Frame, step: &Step, before: &Position) {
    let figure = step.figure(before);
    let (side, radius) = (frame.cell_side(), frame.cell_side() * 0.14);
    let in_units = figure.units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells());
    for (cells, colour) in [(in_units - figure.cells, UNIT), (figure.cells, CELL)] {
        cells.iter().for_each(|cell| scene.rectangle(frame.cell_corner(cell), side, side, colour));
    }
    frame.draw_rules(scene);
    figure.arrows.iter().for_each(|arrow| draw_arrow(scene, frame, arrow, radius));
    for &mark in &step.placements {
        scene.add(Shape::Disc(frame.mark_centre(mark), radius * 1.25, PLACED));
    }
    for (marks, colour) in [
        (&figure.others, OTHER_MARK),
        (&figure.marks, MAIN_MARK),
        (&step.eliminations, REMOVED),
        (&step.placements, MAIN_MARK),
    ] {
        for &mark in marks.iter().filter(|&&mark| before.marks().contains(mark)) {
            scene.add(Shape::Disc(frame.mark_centre(mark), radius, colour));
        }
    }
    frame.draw_digits(scene, before);
    frame.draw_marks(scene, before.marks());
    // A stroke tells removals apart without colour.
    for &mark in &step.eliminations {
        let (centre, reach) = (frame.mark_centre(mark), radius * 0.7);
        let pen = Pen::solid(STRIKE, radius * 0.14);
        scene.add(Shape::Line(centre.moved(-reach, reach), centre.moved(reach, -reach), pen));
    }
}

/// Joins the nearest marks of its two ends, solid if strong and dashed if weak. It bends, so that
/// links along one line stay apart and miss the marks between.
fn draw_arrow(scene: &mut Scene, frame: Frame, arrow: &Arrow, radius: f32) {
    let centre = |&mark: &Candidate| frame.mark_centre(mark);
    let pairs =
        arrow.from.iter().flat_map(|from| arrow.to.iter().map(|to| (centre(from), centre(to))));
    let nearest = pairs.min_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)));
    let Some((from, to)) = nearest.filter(|(from, to)| from.distance(*to) > radius * 3.2) else {
        return;
    };
    let length = from.distance(to);
    let bend = (radius * 3.5 / length).min(0.22);
    let middle = from.towards(to, length / 2.0);
    let control = middle.moved((to.y - from.y) * bend, (from.x - to.x) * bend);
    let tip = to.towards(control, radius);
    let base = to.towards(control, radius * 2.0);
    let pen = Pen { colour: LINK, width: radius * 0.17, dashed: !arrow.strong };
    scene.add(Shape::Curve([from.towards(control, radius), control, base], pen));
    let wing = Point::new((tip.y - base.y) * 0.42, (base.x - tip.x) * 0.42);
    scene.add(Shape::Area(
        vec![tip, base.moved(wing.x, wing.y), base.moved(-wing.x, -wing.y)],
        LINK,
    ));
}
