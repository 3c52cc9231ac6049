//! The moves that a bot considers.

use super::evaluation::Evaluation;
use super::graph::{CellIndex, DotGraph};
use super::path_search::{PathSearch, RatedMove};
use crate::dots::rules::path::ring_color;
use crate::dots::{BotView, Path, Piece};
use crate::puzzle::{Cell, Rng};

/// The frog's best moves, and the best of each group that prisms join and each group of one colour.
/// The best comes first, with ties broken at random.
pub fn ranked(evaluation: &Evaluation, rng: &mut Rng) -> Vec<RatedMove> {
    let mut graph = DotGraph::of(evaluation.view);
    let mut search = PathSearch::new(evaluation);
    let mut moves = Vec::with_capacity(16);
    if let Some(frog) = evaluation.hunting_frog() {
        moves.extend(search.for_frog(&graph, graph.index(frog)));
    }
    let prisms: Vec<Cell> = evaluation.view.board().cells_of(Piece::Prism).collect();
    if !prisms.is_empty() {
        let starts = prisms.iter().map(|&prism| graph.index(prism));
        graph.each_group(starts, |group| moves.extend(search.through(&graph, group)));
        prisms.into_iter().for_each(|prism| graph.cut(prism));
    }
    graph.each_group(graph.middles(), |group| moves.extend(search.through(&graph, group)));
    for own in &mut moves {
        own.value *= 1.0 + rng.below(1000) as f32 * 1e-6;
    }
    moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    moves
}

/// A random path: three dots, and then each further dot with a chance of two in three.
pub fn random(view: BotView, rng: &mut Rng) -> Option<Path> {
    let graph = DotGraph::of(view);
    let middle = rng.pick(&graph.middles().collect::<Vec<_>>())?;
    let mut dots = rng.choose(&mut graph.around(middle).collect::<Vec<_>>(), 2).to_vec();
    dots.insert(1, middle);
    while rng.below(3) > 0 {
        let is_open = |near: &CellIndex| match dots.iter().position(|dot| dot == near) {
            None => true,
            Some(start) => {
                let ring =
                    dots[start..].iter().filter_map(|&dot| view.board().pieces[graph.cell(dot)]);
                view.allows_loops() && start + 3 < dots.len() && ring_color(ring).is_ok()
            }
        };
        let onward: Vec<CellIndex> = graph.around(dots[dots.len() - 1]).filter(is_open).collect();
        let Some(next) = rng.pick(&onward) else { break };
        let closes = dots.contains(&next);
        dots.push(next);
        if closes {
            break;
        }
    }
    Some(graph.path(&dots))
}

/// The best moves, each also backward if that leaves a prism or the frog elsewhere. Then three-dot
/// moves from the ends of the longer paths, because a short move can set up a better one.
pub fn candidates(
    view: BotView,
    rng: &mut Rng,
    best_count: usize,
    end_count: usize,
) -> Vec<RatedMove> {
    let evaluation = Evaluation::of(view);
    let rate = |path: Path| RatedMove { value: evaluation.of_path(&path), path };
    let mut moves = ranked(&evaluation, rng);
    let long = moves.iter().map(|own| own.path.cells()).filter(|cells| cells.len() > 3);
    let ends = long.rev().flat_map(|cells| [&cells[..3], &cells[cells.len() - 3..]]);
    let short: Vec<RatedMove> =
        ends.take(end_count).map(|cells| rate(Path::new(cells.into()))).collect();
    moves.truncate(best_count);
    let backward = |own: &RatedMove| {
        let effect = view.effect(&own.path);
        let is_directed = own.path.ring().is_none() && effect.prism.or(effect.frog).is_some();
        is_directed.then(|| rate(Path::new(own.path.cells().iter().rev().copied().collect())))
    };
    let reversed: Vec<RatedMove> = moves.iter().filter_map(backward).collect();
    moves.extend(reversed);
    moves.extend(short);
    moves
}
