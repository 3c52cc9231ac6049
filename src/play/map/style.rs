//! What tells one map from another: the course of its trail, its path and its stops.

use crate::puzzle::Scene;
use crate::scenery::Slab;
use crate::ui::{Canvas, Color, Icon, Point, Rect, Theme, point};

const PATH_WIDTH: f32 = 8.0;
/// How many straight pieces a winding path has from one level to the next.
const SEGMENTS: u8 = 12;
const DOT_COLORS: [Color; 4] = [Color::RED, Color::BLUE, Color::GREEN, Color::YELLOW];
const DOT_RADIUS: f32 = 7.5;
const TILE_PITCH: f32 = 23.0;
/// How far from the trail the middle of a tile may lie.
const TILE_REACH: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapStyle {
    /// A winding footpath with round stops.
    Footpath,
    /// Dots that are joined at right angles, with square stops, under a night sky.
    Chain,
    /// A zigzag band of hexagonal tiles, which are opened as it is walked.
    Tiles,
}

/// The colours of a stop that can be played.
pub struct StopColors {
    pub face: Color,
    pub edge: Color,
    pub number: Color,
}

impl MapStyle {
    /// Where a level stands, from -1 to 1 across the trail. `steps` counts from 0 at the two levels
    /// around a landmark, which keep to the side at 1.
    pub(super) fn across(self, steps: usize, section: usize) -> f32 {
        match self {
            Self::Footpath => ((0.68 + 0.1 * (section % 3) as f32) * (steps as f32 + 0.5)).cos(),
            Self::Chain => [1.0, 0.2, -0.6, 0.3, -0.5, 0.5, -0.4][steps % 7],
            Self::Tiles => [0.9, 0.0, -0.9, 0.0, 0.9, 0.0, -0.9, 0.0][steps % 8],
        }
    }

    /// The theme that its scenes are drawn in.
    pub(super) fn scenery_theme(self, theme: &'static Theme) -> &'static Theme {
        if self == Self::Chain { &Theme::DARK } else { theme }
    }

    /// The line from the second of these levels to the third.
    pub(super) fn leg(self, [before, from, to, after]: [Point; 4]) -> Vec<Point> {
        match self {
            Self::Footpath => {
                let handles = [from.x + (to.x - before.x) / 6.0, to.x - (after.x - from.x) / 6.0];
                let on = |step: u8| {
                    let (t, u) = (
                        f32::from(step) / f32::from(SEGMENTS),
                        f32::from(SEGMENTS - step) / f32::from(SEGMENTS),
                    );
                    let bend = 3.0 * u * t * (u * handles[0] + t * handles[1]);
                    point(u.powi(3) * from.x + bend + t.powi(3) * to.x, from.toward(to, t).y)
                };
                (0..=SEGMENTS).map(on).collect()
            }
            Self::Chain if from.x != to.x => {
                let turn = to.y + super::trail::LEVEL_SPACING / 2.0;
                vec![from, point(from.x, turn), point(to.x, turn), to]
            }
            Self::Chain | Self::Tiles => vec![from, to],
        }
    }

    /// Draws a leg, of which the first `walked` share has been walked.
    pub(super) fn draw_leg(
        self,
        canvas: &mut Canvas,
        leg: &[Point],
        walked: f32,
        place: LevelPlace,
    ) {
        match self {
            Self::Footpath => draw_footpath(canvas, leg, walked),
            Self::Chain => draw_chain(canvas, leg, walked, place),
            Self::Tiles => draw_tiles(canvas, leg, walked, Slab::of(place.scene, canvas.theme)),
        }
    }

    pub(super) fn stop_colors(self, place: LevelPlace, is_won: bool, theme: &Theme) -> StopColors {
        let on_card = |edge| StopColors { face: theme.card, edge, number: theme.text };
        match self {
            Self::Footpath => on_card(path_color(theme)),
            Self::Chain => on_card(place.dot_color()),
            Self::Tiles => {
                let slab = Slab::of(place.scene, theme);
                let (face, edge) =
                    if is_won { (slab.face, slab.tile) } else { (slab.tile, path_color(theme)) };
                StopColors { face, edge, number: slab.theme.text }
            }
        }
    }

    pub(super) fn fill(self, canvas: &mut Canvas, center: Point, radius: f32, color: Color) {
        match self {
            Self::Footpath => canvas.disc(center, radius, color),
            Self::Chain => canvas.fill(square(center, radius), 0.5 * radius, color),
            Self::Tiles => canvas.hexagon(center, 2.0 * radius, color),
        }
    }

    pub(super) fn outline(
        self,
        canvas: &mut Canvas,
        center: Point,
        radius: f32,
        pen: f32,
        color: Color,
    ) {
        match self {
            Self::Footpath => canvas.ring(center, radius, pen, color),
            Self::Chain => canvas.outline(square(center, radius), 0.5 * radius, pen, color),
            Self::Tiles => canvas.outline_hexagon(center, 2.0 * radius, pen, color),
        }
    }
}

/// A level's place in its pack, which decides the colours of its stop and of the leg after it.
#[derive(Clone, Copy)]
pub struct LevelPlace {
    pub index: usize,
    pub world: usize,
    pub scene: Scene,
}

impl LevelPlace {
    fn dot_color(self) -> Color {
        DOT_COLORS[self.world % DOT_COLORS.len()]
    }
}

fn square(center: Point, radius: f32) -> Rect {
    Rect::around(center, 1.9 * radius, 1.9 * radius)
}

fn path_color(theme: &Theme) -> Color {
    if theme.is_dark { theme.secondary.mixed(theme.text, 0.4) } else { theme.card }
}

fn length(line: &[Point]) -> f32 {
    line.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
}

/// The first `share` of a line, by its length.
pub fn start_of(line: &[Point], share: f32) -> Vec<Point> {
    let mut left = share * length(line);
    let mut start = line[..1].to_vec();
    for pair in line.windows(2) {
        let step = (pair[1] - pair[0]).length();
        if left > 0.0 {
            start.push(pair[0].toward(pair[1], (left / step).min(1.0)));
        }
        left -= step;
    }
    start
}

/// Points about `spacing` apart between a line's ends, each with its share of the way.
fn spots(line: &[Point], spacing: f32) -> impl Iterator<Item = (f32, Point)> {
    let count = (length(line) / spacing).round();
    let shares = (1..count as u16).map(move |step| f32::from(step) / count);
    shares.filter_map(|share| Some((share, start_of(line, share).pop()?)))
}

fn draw_footpath(canvas: &mut Canvas, leg: &[Point], walked: f32) {
    let (color, behind) = (path_color(canvas.theme), start_of(leg, walked));
    let shadow = ribbon(leg, PATH_WIDTH + 3.0).map(|at| at + point(0.0, walked));
    canvas.polygon(shadow, Color::INK.faded(0.12));
    for (_, at) in spots(leg, 15.0).filter(|&(share, _)| share > walked) {
        canvas.disc(at, 2.6, color);
    }
    if walked > 0.0 {
        canvas.polygon(ribbon(&behind, PATH_WIDTH), color);
    }
}

/// The dots ahead have all colours, and take the line's as it joins them.
fn draw_chain(canvas: &mut Canvas, leg: &[Point], walked: f32, place: LevelPlace) {
    let (rim, own, behind) = (path_color(canvas.theme), place.dot_color(), start_of(leg, walked));
    let sides =
        leg.windows(2).flat_map(|pair| spots(pair, 30.0).map(|(_, at)| at).chain([pair[1]]));
    let dots: Vec<Point> = sides.collect();
    canvas.polyline(leg, 2.0, rim.faded(0.35));
    canvas.polyline(&behind, PATH_WIDTH + 2.0, rim);
    for &at in &dots {
        canvas.disc(at, DOT_RADIUS + 2.0, rim);
    }
    canvas.polyline(&behind, PATH_WIDTH - 2.0, own);
    for (number, &at) in dots.iter().enumerate() {
        let is_joined = (number + 1) as f32 <= walked * dots.len() as f32;
        let loose = DOT_COLORS[(3 * place.index + number) % DOT_COLORS.len()];
        canvas.disc(at, DOT_RADIUS, if is_joined { own } else { loose });
    }
}

/// The tiles ahead are raised. Those behind lie open, but for a few with flags at the edges.
fn draw_tiles(canvas: &mut Canvas, leg: &[Point], walked: f32, slab: Slab) {
    let &[from, to] = leg else { return };
    // An even number of rows lets the next leg's tiles interlock with these.
    let rows = 2 * ((from.y - to.y) / (1.73 * TILE_PITCH)).round() as i16;
    let reach = TILE_REACH * (to - from).length() / (from.y - to.y);
    let (left, right) = (from.x.min(to.x) - TILE_REACH, from.x.max(to.x) + TILE_REACH);
    for row in (0..rows).rev() {
        let (share, shift) = (f32::from(row) / f32::from(rows), f32::from(row % 2) / 2.0);
        let middle = from.toward(to, share);
        let first = ((middle.x - reach).max(left) / TILE_PITCH - shift).ceil() as i16;
        let last = ((middle.x + reach).min(right) / TILE_PITCH - shift).floor() as i16;
        for column in first..=last {
            let at = point((f32::from(column) + shift) * TILE_PITCH, middle.y);
            let is_mine = (column == first || column == last) && (row + 2 * column) % 5 == 0;
            let is_behind = share < walked;
            let (face, height) =
                if is_behind && !is_mine { (slab.face, 0.0) } else { (slab.tile, 1.5) };
            canvas.hexagon(at, TILE_PITCH - 1.0, face.mixed(Color::INK, 0.2));
            canvas.hexagon(at - point(0.0, height), TILE_PITCH - 2.5, face);
            if is_behind && is_mine {
                canvas.icon(Icon::Flag, at - point(0.0, height), 0.5 * TILE_PITCH, slab.theme.text);
            }
        }
    }
}

/// The outline of a band along a line. Unlike a run of lines, it can be seen through evenly.
fn ribbon(points: &[Point], width: f32) -> impl Iterator<Item = Point> {
    let edge = move |place: usize, side: f32| {
        let heading = points[(place + 1).min(points.len() - 1)] - points[place.saturating_sub(1)];
        let across = point(-heading.y, heading.x) * heading.length().max(f32::EPSILON).recip();
        points[place] + across * (side * width / 2.0)
    };
    let back = (0..points.len()).rev().map(move |place| edge(place, -1.0));
    (0..points.len()).map(move |place| edge(place, 1.0)).chain(back)
}
