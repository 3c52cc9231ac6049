//! Turns a riddle's hint into slides: the clues to look at, the question to ask, and then the proof.

use super::Advice;
use super::slide::{MarkStatus, Slide};
use crate::mines::riddles::{Cells, ClueName, Comparison, Hint, Proof, Region, RiddleGame};
use crate::mines::words::{penned, spelled};
use crate::puzzle::Cell;
use crate::text::{Message, msg};

impl Advice {
    /// `place_of` tells where a clue's figure stands on the board, if it does.
    pub fn of_riddle(
        hint: &Hint,
        game: &RiddleGame,
        place_of: &dyn Fn(ClueName) -> Option<Cell>,
    ) -> Option<Self> {
        let teller = Teller { hint, game, place_of };
        let all: Vec<usize> = (0..hint.clues.len()).collect();
        let look = msg!("deduce-look", clues = teller.names(&all), count = all.len());
        let mut slides = vec![teller.slide(look, &all, 0)];
        match &hint.proof {
            Proof::Direct(comparison) => {
                slides.push(teller.slide(teller.question(comparison), &all, 0));
                slides.extend(teller.conclusion(comparison));
            }
            &Proof::Refutation { cell, is_mine, ref steps } => {
                slides.extend(teller.refutation(cell, is_mine, steps, &all));
            }
        }
        Self::new(slides, true)
    }
}

struct Teller<'a> {
    hint: &'a Hint,
    game: &'a RiddleGame,
    place_of: &'a dyn Fn(ClueName) -> Option<Cell>,
}

impl Teller<'_> {
    /// `the 2, the row's 4 and the 1`, each figure in its clue's pen.
    fn names(&self, clues: &[usize]) -> Message {
        let name = |&place: &usize| {
            let clue = self.hint.clues[place].0;
            let figure = penned(self.game.figure(clue), place);
            match clue {
                ClueName::Number(_) => msg!("deduce-name-number", figure),
                ClueName::Region(Region::All) => msg!("deduce-name-total", figure),
                ClueName::Region(Region::Row(_)) => msg!("deduce-name-row", figure),
                ClueName::Region(Region::Column(_)) => msg!("deduce-name-column", figure),
                ClueName::Region(Region::Zone(_)) => msg!("deduce-name-zone", figure),
            }
        };
        match clues {
            [rest @ .., last] if !rest.is_empty() => {
                msg!("deduce-and", first = Message::list(rest.iter().map(name)), last = name(last))
            }
            _ => Message::list(clues.iter().map(name)),
        }
    }

    /// It outlines these clues, but for their `settled` cells. The others keep their pens.
    fn slide(&self, words: Message, clues: &[usize], settled: Cells) -> Slide {
        let outlined = self.hint.clues.iter().enumerate().map(|(place, &(name, clue))| match clues
            .contains(&place)
        {
            true => ((self.place_of)(name), self.game.list(clue.cells & !settled)),
            false => (None, Vec::new()),
        });
        Slide { numbers: outlined.collect(), ..Slide::saying(words) }
    }

    fn mark(&self, slide: &mut Slide, (mines, safe): (Cells, Cells), status: MarkStatus) {
        slide.mark(&self.game.list(mines), true, status);
        slide.mark(&self.game.list(safe), false, status);
    }

    fn question(&self, it: &Comparison) -> Message {
        let [first, second] = it.sides.each_ref().map(|side| self.names(side));
        match it.sides.each_ref().map(Vec::len) {
            [0, _] => msg!("deduce-ask-one", clue = second),
            [_, 0] => msg!("deduce-ask-one", clue = first),
            _ if it.counts_twice => msg!("deduce-ask-sums", first, second),
            [1, 1] => {
                let count = it.shared.count_ones();
                msg!("deduce-ask-pair", first, second, count, shared = spelled(count))
            }
            _ => msg!("deduce-ask-sides", first, second),
        }
    }

    fn conclusion(&self, it: &Comparison) -> Vec<Slide> {
        let [first, second] = it.sides.each_ref().map(|side| self.names(side));
        let ([count, other_count], [need, other_need]) = (it.needs, it.needs.map(spelled));
        let (mines, safe) = (it.mines.count_ones(), it.safe.count_ones());
        let slide = |words, proven, common: Option<Message>| {
            let mut slide = self.slide(words, &it.sides.concat(), 0);
            self.mark(&mut slide, proven, MarkStatus::Proven);
            Slide { common: common.map(|label| (self.game.list(it.shared), label)), ..slide }
        };
        let all = (it.mines, it.safe);
        let exactly = Some(msg!("mines-common-exactly", count = other_count));
        match it.sides.each_ref().map(Vec::len) {
            [0, _] => vec![slide(msg!("deduce-full", clue = second, safe), all, None)],
            [_, 0] => vec![slide(msg!("deduce-short", clue = first, count, need), all, None)],
            _ if it.counts_twice => {
                let sums = msg!("deduce-sums", first, second, count, need, other_need);
                let so = [
                    (mines > 0, msg!("deduce-sums-mines", mines)),
                    (safe > 0, msg!("deduce-sums-safe", safe)),
                ];
                let so = so.into_iter().filter_map(|(holds, words)| holds.then_some(words));
                vec![slide(sums, (0, 0), None), slide(Message::sentences(so), all, None)]
            }
            _ if mines == 0 => {
                vec![slide(msg!("deduce-inside", first, second, count, need, safe), all, exactly)]
            }
            _ => {
                let words = msg!(
                    "deduce-overflow",
                    first,
                    second = second.clone(),
                    need,
                    other_need,
                    other_count,
                    mines
                );
                let at_most = Some(msg!("mines-common-at-most", count = other_count));
                let rest = (safe > 0)
                    .then(|| slide(msg!("deduce-rest", second, other_count, safe), all, exactly));
                [slide(words, (it.mines, 0), at_most)].into_iter().chain(rest).collect()
            }
        }
    }

    fn refutation(
        &self,
        cell: Cells,
        is_mine: bool,
        steps: &[Comparison],
        all: &[usize],
    ) -> Vec<Slide> {
        let subject = self.game.list(cell).pop();
        let supposing = |words, clues: &[usize], settled, supposed| {
            let mut slide = Slide { subject, ..self.slide(words, clues, settled) };
            self.mark(&mut slide, supposed, MarkStatus::Supposed);
            slide
        };
        let (ask, so, mut supposed) = match is_mine {
            true => (msg!("deduce-ask-if-safe"), msg!("mines-walk-so-mine"), (0, cell)),
            false => (msg!("deduce-ask-if-mine"), msg!("mines-walk-so-safe"), (cell, 0)),
        };
        let mut slides = vec![supposing(ask, all, 0, supposed)];
        for step in steps {
            let settled = if step.decides() { supposed.0 | supposed.1 } else { 0 };
            if step.decides() {
                supposed = (supposed.0 | step.mines, supposed.1 | step.safe);
            }
            slides.push(supposing(self.consequence(step), &step.sides.concat(), settled, supposed));
        }
        let cases = steps.is_empty().then(|| msg!("deduce-no-way"));
        let mut last = supposing(Message::sentences(cases.into_iter().chain([so])), all, 0, (0, 0));
        self.mark(&mut last, self.hint.proof.proven(), MarkStatus::Proven);
        slides.push(last);
        slides
    }

    /// What would follow from a supposition, or go wrong with it.
    fn consequence(&self, it: &Comparison) -> Message {
        let [first, second] = it.sides.each_ref().map(|side| self.names(side));
        match (it.sides.each_ref().map(Vec::len), it.decides()) {
            ([0, _], true) => msg!("deduce-then-full", clue = second, count = it.safe.count_ones()),
            ([_, 0], true) => {
                msg!("deduce-then-short", clue = first, count = it.mines.count_ones())
            }
            (_, true) => msg!("deduce-then-compare", first, second),
            ([0, _], false) => msg!("deduce-too-many", clue = second),
            ([_, 0], false) => msg!("deduce-too-few", clue = first),
            (_, false) => msg!("deduce-cannot-both", first, second),
        }
    }
}
