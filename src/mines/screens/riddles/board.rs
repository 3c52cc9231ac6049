//! Drawing a riddle. The counts of rows and columns stand in cells of their own, to the right and
//! below, so that a finger, the cursor and a screen reader reach them as they do any number.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{source, spoken, status};
use crate::mines::riddles::{
    Action, ClueName, Event, Mark, Region, Riddle, RiddleGame, Setup, StartCell, Tile,
};
use crate::mines::screens::board::{CELL_MOTION, FINISHED, fill_tile, outline_tile, tiles, wave};
use crate::play::Painter;
use crate::puzzle::{Cell, Millis, Rules, Scene, Size, Tiling};
use crate::scenery::{Backdrop, Slab};
use crate::text::Message;
use crate::ui::paint::easing;
use crate::ui::{
    BoardMode, BoardShape, BoardView, Canvas, Color, Icon, Point, Rect, Space, Theme, View,
    ViewContext, point, rgb,
};

const ZONE_COLORS: [Color; 5] =
    [rgb(0x55CBE8), rgb(0xF08FD0), rgb(0xF7CF4A), rgb(0x8ADB7A), rgb(0xFFA566)];
/// In milliseconds.
const SLIP_MOTION: f32 = 360.0;

/// Where a clue's figure stands, if that is on the board.
pub fn place_of(riddle: &Riddle, clue: ClueName) -> Option<Cell> {
    let size = riddle.layout.size();
    match clue {
        ClueName::Number(cell) => Some(cell),
        // Hexagons have no straight edge to line the counts up along.
        ClueName::Region(Region::Row(y)) if riddle.tiling == Tiling::Hex => {
            let is_cell = |&x: &u16| riddle.layout[Cell::new(x, y)] != StartCell::Hole;
            Some(Cell::new((0..size.width).rfind(is_cell).map_or(0, |last| last + 1), y))
        }
        ClueName::Region(Region::Row(y)) => Some(Cell::new(size.width, y)),
        ClueName::Region(Region::Column(x)) => Some(Cell::new(x, size.height)),
        ClueName::Region(Region::All | Region::Zone(_)) => None,
    }
}

/// The counts of rows and columns, each with its place.
fn counts(riddle: &Riddle) -> impl Iterator<Item = (Cell, ClueName)> {
    let clues = riddle.regions().map(ClueName::Region);
    clues.filter_map(|clue| Some((place_of(riddle, clue)?, clue)))
}

pub fn clue_at(game: &RiddleGame, cell: Cell) -> Option<ClueName> {
    match game.tile(cell) {
        Tile::Number(_) => Some(ClueName::Number(cell)),
        Tile::Hole => counts(game.riddle()).find(|&(at, _)| at == cell).map(|(_, clue)| clue),
        _ => None,
    }
}

pub fn shape(game: &RiddleGame) -> BoardShape {
    let riddle = game.riddle();
    let with_count = |size: Size, (at, _): (Cell, _)| {
        Size::new(size.width.max(at.x + 1), size.height.max(at.y + 1))
    };
    let is_shown = |cell| game.tile(cell) != Tile::Hole || clue_at(game, cell).is_some();
    BoardShape::picture(
        counts(riddle).fold(riddle.layout.size(), with_count),
        riddle.tiling,
        is_shown,
    )
}

pub fn zone_color(letter: char) -> Color {
    ZONE_COLORS[zone_number(letter)]
}

pub fn zone_number(letter: char) -> usize {
    ('a'..letter).count()
}

/// The sign that tells a zone from the others without its colour.
pub fn draw_zone_sign(canvas: &mut Canvas, letter: char, center: Point, size: f32, color: Color) {
    let corners = |count: u8, reach: f32| {
        (0..count)
            .map(move |it| center + Point::around(f32::from(it) / f32::from(count)) * reach * size)
    };
    match zone_number(letter) {
        0 => canvas.polygon(corners(3, 0.64).map(|at| at + point(0.0, 0.12 * size)), color),
        1 => canvas.disc(center, 0.46 * size, color),
        2 => canvas.fill(Rect::around(center, 0.84 * size, 0.84 * size), 0.08 * size, color),
        3 => canvas.icon(Icon::Star, center, 1.15 * size, color),
        _ => canvas.polygon(corners(4, 0.6), color),
    }
}

/// The sign of a cell's zone, if it is in one.
pub fn draw_sign_in(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &RiddleGame,
    cell: Cell,
    ink: Color,
) {
    let Some(letter) = game.riddle().zones[cell] else { return };
    let corner =
        if view.shape.tiling == Tiling::Hex { point(0.0, -0.38) } else { point(-0.29, -0.3) };
    draw_zone_sign(canvas, letter, view.center(cell) + corner * view.cell, 0.18 * view.cell, ink);
}

/// What the play screen adds to the board.
#[derive(Default)]
pub struct Emphasis {
    /// The clue whose cells are lit.
    pub lit: Option<ClueName>,
    /// The cells that a hint outlines, which show no pencil marks.
    pub outlined: Vec<Cell>,
    pub hovered: Option<Cell>,
    pub pressed: Option<Cell>,
    /// The player has put the counterexample away.
    pub hides_slip: bool,
}

#[derive(Default)]
pub struct RiddlePainter {
    /// When each lately changed cell starts to move.
    changed: HashMap<Cell, f64>,
    slipped_at: Option<f64>,
    /// The winning cell and the moment, from which a glow crosses the board.
    pub win: Option<(Cell, f64)>,
}

/// Runs `draw` with the theme that can be read on the scene's slab.
pub fn on_slab(
    canvas: &mut Canvas,
    view: &BoardView,
    scene: Scene,
    draw: impl FnOnce(&mut Canvas, Slab),
) {
    let slab = Slab::of(scene, canvas.theme);
    let room = view.viewport.inset(-Space::Large.pixels());
    canvas.themed(slab.theme, |canvas| canvas.clipped(room, |it| draw(it, slab)));
}

/// A riddle after some actions, as large as it fits.
pub fn draw_example(canvas: &mut Canvas, area: Rect, setup: &Setup, actions: &[&str]) {
    let mut game = RiddleGame::start(setup);
    for action in actions.iter().flat_map(|action| action.parse()) {
        game.play(0, &action).ok();
    }
    let view = BoardView::fitted(shape(&game), area.scaled(0.92), canvas.scale);
    on_slab(canvas, &view, source::backdrop(setup).scene, |canvas, slab| {
        draw_covered(canvas, &view, &game, slab);
        RiddlePainter::default().draw(canvas, &view, &game, slab, &Emphasis::default());
    });
}

fn tile_color(riddle: &Riddle, slab: Slab, cell: Cell) -> Color {
    if let Some(letter) = riddle.zones[cell] {
        return zone_color(letter);
    }
    // On a light slab the plain tiles are greyer beside zones, or they would look like one more.
    let is_grey = !slab.theme.is_dark && riddle.zones.values().iter().any(Option::is_some);
    let tile = if is_grey { slab.tile.mixed(slab.theme.covered, 0.8) } else { slab.tile };
    match riddle.tiling {
        Tiling::Square => tiles::tile_color(Slab { tile, ..slab }, cell),
        Tiling::Hex => tile,
    }
}

fn cells(game: &RiddleGame) -> impl Iterator<Item = Cell> {
    game.riddle().layout.size().cells().filter(|&cell| game.tile(cell) != Tile::Hole)
}

/// The slab with every cell covered, which play does not change.
fn draw_covered(canvas: &mut Canvas, view: &BoardView, game: &RiddleGame, slab: Slab) {
    slab.draw(canvas, view, |cell| game.tile(cell) != Tile::Hole);
    for cell in cells(game) {
        tiles::draw_raised(canvas, view, cell, tile_color(game.riddle(), slab, cell));
    }
}

impl RiddlePainter {
    /// Draws over [`Painter::draw_ground`].
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &RiddleGame,
        slab: Slab,
        emphasis: &Emphasis,
    ) {
        let riddle = game.riddle();
        let slip = game.slip().filter(|_| !emphasis.hides_slip);
        let lit = emphasis.lit.map_or(Vec::new(), |clue| game.list(game.cells_of(clue)));
        for cell in cells(game) {
            let look = CellLook {
                slab,
                is_hovered: emphasis.hovered == Some(cell),
                is_pressed: emphasis.pressed == Some(cell),
                shows_pencil: slip.is_none() && !emphasis.outlined.contains(&cell),
            };
            self.draw_cell(canvas, view, game, cell, look);
        }
        for (at, clue) in counts(riddle) {
            draw_count(canvas, view, game, slab, at, clue);
        }
        if let Some((action, mines)) = slip {
            self.draw_counterexample(canvas, view, game, action, &mines);
        }
        for cell in lit {
            let is_open = matches!(game.tile(cell), Tile::Blank | Tile::Number(_));
            fill_tile(
                canvas,
                view,
                cell,
                canvas.theme.highlight.faded(if is_open { 0.1 } else { 0.16 }),
            );
            if let Tile::Covered(_) = game.tile(cell) {
                outline_tile(canvas, view, cell, 0.5, 2.5, canvas.theme.highlight);
            }
        }
        if let Some(at) = emphasis.lit.and_then(|clue| place_of(riddle, clue)) {
            // It is shaded, as a ring around a number belongs to a hint.
            fill_tile(canvas, view, at, canvas.theme.highlight.faded(0.22));
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &RiddleGame,
        cell: Cell,
        look: CellLook,
    ) {
        let CellLook { slab, is_hovered, is_pressed, shows_pencil } = look;
        let color = tile_color(game.riddle(), slab, cell);
        let (center, side, zone) = (view.center(cell), view.cell, game.riddle().zones[cell]);
        let settled =
            self.changed.get(&cell).map_or(1.0, |&start| canvas.progress(start, CELL_MOTION));
        let glow = self.win.map_or(0.0, |(origin, at)| {
            easing::swell(canvas.progress(at + 100.0 + 2.5 * wave(origin, cell), 420.0))
        });
        let ink = if zone.is_some() { Color::INK } else { canvas.theme.text };
        let tile = match game.tile(cell) {
            Tile::Covered(_) if game.is_won() => Tile::Flag,
            tile => tile,
        };
        let is_open = matches!(tile, Tile::Blank | Tile::Number(_));
        if is_open {
            tiles::draw_open(canvas, view, cell, slab);
            if zone.is_some() {
                fill_tile(canvas, view, cell, slab.face.mixed(color, 0.28));
            }
            if glow > 0.0 {
                fill_tile(canvas, view, cell, tiles::glow_color(slab).faded(glow));
            }
            tiles::draw_leaving(canvas, view, cell, color, settled);
        } else if tile == Tile::Flag {
            let face = if zone.is_some() { Color::WHITE } else { slab.face };
            tiles::draw_raised(canvas, view, cell, tiles::flagged_color(color, face));
        } else if is_pressed {
            tiles::draw_open(canvas, view, cell, slab);
            tiles::draw_pressed(canvas, view, cell, color);
        } else if is_hovered {
            tiles::fill_top(canvas, view, cell, color.mixed(Color::WHITE, 0.2));
        }
        match tile {
            Tile::Number(number) => {
                let is_finished = game.rest_of(ClueName::Number(cell)).cells == 0 && !game.is_won();
                let opacity = if is_finished { FINISHED } else { 1.0 };
                tiles::draw_number(canvas, view, cell, number, opacity);
            }
            Tile::Blank => canvas.disc(center, 0.07 * side, canvas.theme.secondary),
            Tile::Flag => {
                // A zone's tiles are light on any slab.
                let theme = if zone.is_some() { &Theme::LIGHT } else { slab.theme };
                canvas.themed(theme, |it| tiles::draw_flag(it, view, cell, settled, glow));
            }
            Tile::Covered(Some(mark)) if shows_pencil => {
                draw_pencil(canvas, mark, center, side, ink.faded(0.75))
            }
            Tile::Covered(_) | Tile::Hole => {}
        }
        let ink = if is_open { canvas.theme.secondary } else { Color::INK.faded(0.8) };
        draw_sign_in(canvas, view, game, cell, ink);
    }

    /// Pale mines where that layout has them, and a frame around the cell that was played.
    fn draw_counterexample(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &RiddleGame,
        action: Action,
        mines: &[Cell],
    ) {
        let Some(played) = action.cell() else { return };
        let shown =
            easing::ease_out(self.slipped_at.map_or(1.0, |at| canvas.progress(at, SLIP_MOTION)));
        let (pale, side) = (Color::WHITE.faded(0.72 * shown), view.cell);
        for &cell in mines.iter().filter(|&&cell| game.tile(cell) != Tile::Flag && cell != played) {
            canvas.disc(view.center(cell), 0.29 * side, pale);
            canvas.icon(Icon::Mine, view.center(cell), 0.44 * side * shown, rgb(0x74788C));
        }
        let icon = if mines.contains(&played) { Icon::Mine } else { Icon::Check };
        fill_tile(canvas, view, played, Color::WHITE.faded(0.9 * shown));
        canvas.icon(icon, view.center(played), 0.56 * side * easing::pop(shown), Color::INK);
        outline_tile(canvas, view, played, 2.0, 3.5, canvas.theme.attention);
    }
}

#[derive(Clone, Copy)]
struct CellLook {
    slab: Slab,
    is_hovered: bool,
    is_pressed: bool,
    shows_pencil: bool,
}

/// In thin lines, so that a supposed mine is never taken for a flag.
fn draw_pencil(canvas: &mut Canvas, mark: Mark, center: Point, side: f32, color: Color) {
    let pen = (0.05 * side).max(1.5);
    match mark {
        Mark::Safe => canvas.ring(center, 0.19 * side, pen, color),
        Mark::Mine => {
            for spike in 0..3u8 {
                let tip = Point::around(f32::from(spike) / 6.0) * 0.2 * side;
                canvas.line(center - tip, center + tip, pen, color);
            }
        }
    }
}

/// A row's or a column's count, on a drop that points along it.
fn draw_count(
    canvas: &mut Canvas,
    view: &BoardView,
    game: &RiddleGame,
    slab: Slab,
    at: Cell,
    clue: ClueName,
) {
    let is_row = matches!(clue, ClueName::Region(Region::Row(_)));
    let along = if is_row { point(-view.cell, 0.0) } else { point(0.0, -view.cell) };
    let center = view.center(at) - along * 0.04;
    let tip = |side: f32| center + along * 0.2 + along.swapped() * (0.2 * side);
    // A dark drop would be lost in a dark scene.
    let ground = if slab.theme.is_dark { slab.theme.text } else { slab.face };
    canvas.polygon([tip(-1.0), center + along * 0.42, tip(1.0)], ground);
    canvas.disc(center, 0.3 * view.cell, ground);
    let is_finished = game.rest_of(clue).cells == 0 && !game.is_won();
    let ink = Color::INK.faded(if is_finished { FINISHED } else { 1.0 });
    canvas.mark(&game.figure(clue).to_string(), center, (0.42 * view.cell).round(), ink);
}

impl Painter for RiddlePainter {
    type Rules = RiddleGame;
    type Commentary = ();

    const WINGED: bool = true;

    fn backdrop(setup: &Setup) -> Option<Backdrop> {
        Some(source::backdrop(setup))
    }

    fn board_shape(game: &RiddleGame) -> BoardShape {
        shape(game)
    }

    fn replay_mode(_: &RiddleGame) -> BoardMode {
        BoardMode::Watching
    }

    fn status<'a, C: 'a>(
        &'a self,
        game: &'a RiddleGame,
        _: Millis,
        cx: &ViewContext,
    ) -> View<'a, C> {
        status::view(game, cx, |_, reading| reading)
    }

    fn facts(game: &RiddleGame) -> Value {
        json!({
            "board": game.rows(), "status": if game.is_won() { "won" } else { "playing" },
            "slips": game.slips(), "hints": game.hints(), "stars": game.stars(),
        })
    }

    fn contents(&self, game: &RiddleGame, cell: Cell) -> Message {
        spoken::cell(game, cell, true)
    }

    fn animate(&mut self, now: f64, action: &Action, events: &[Event], _: &RiddleGame) {
        let origin = action.cell().unwrap_or_default();
        for event in events {
            match *event {
                Event::Opened(cell) | Event::Flagged(cell) => {
                    self.changed.insert(cell, now + wave(origin, cell));
                }
                Event::Slipped(_) => self.slipped_at = Some(now),
                Event::Won => self.win = Some((origin, now)),
            }
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas, view: &BoardView, game: &RiddleGame) {
        on_slab(canvas, view, source::backdrop(game.setup()).scene, |canvas, slab| {
            draw_covered(canvas, view, game, slab);
        });
        canvas.mark_still();
    }

    fn draw_replay(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &RiddleGame,
        _: Option<(f32, &Action)>,
    ) {
        on_slab(canvas, view, source::backdrop(game.setup()).scene, |canvas, slab| {
            self.draw(canvas, view, game, slab, &Emphasis::default());
        });
    }
}
