use super::testing::{BruteForce, Stuck, assert_close};
use super::*;
use crate::mines::Tile;
use crate::mines::solver::component::CountError;
use crate::mines::solver::field::Mark;
use crate::puzzle::{Cell, Grid, Size};

fn plenty() -> Budget {
    QUICK
}

/// How many of the samples the idea speaks on. Each time, no other guess may win more layouts.
fn times_best(idea: impl Fn(&Stuck) -> Option<Spot>) -> usize {
    let chosen = Stuck::samples(300).filter_map(|stuck| Some((idea(&stuck)?, stuck)));
    chosen.inspect(|(spot, stuck)| assert!(BruteForce::new(&stuck.field).is_best(*spot))).count()
}

fn coin_toss(stuck: &Stuck) -> Option<Spot> {
    coin_toss::find(&stuck.field, &stuck.frontier(), plenty())
}

fn sealed(stuck: &Stuck) -> Option<Spot> {
    endgame::in_sealed_region(&stuck.field, stuck.components(), &mut plenty())
}

fn endgame(stuck: &Stuck) -> Option<Spot> {
    endgame::best(&stuck.field, stuck.components(), stuck.layouts(), &mut plenty())
}

#[test]
fn the_endgame_wins_as_many_layouts_as_any_play() {
    assert_eq!(times_best(endgame), 300);
}

#[test]
fn the_endgame_takes_up_to_sixty_four_cells() {
    assert!(endgame(&Stuck::drawn(&["########"; 8].join(" "), 1)).is_some());
    assert_eq!(endgame(&Stuck::drawn(&["#############"; 5].join(" "), 1)), None);
}

#[test]
fn every_mine_under_a_coin_toss_has_a_twin_that_no_number_tells_from_it() {
    let mut found = 0;
    for stuck in Stuck::samples(300) {
        let Some(spot) = coin_toss(&stuck) else { continue };
        let brute = BruteForce::new(&stuck.field);
        let is_mined = |layout: &&u32| *layout & brute.bits(&[spot]) != 0;
        let (mined, clear): (Vec<u32>, Vec<u32>) = brute.layouts.iter().partition(is_mined);
        let are_twins =
            |pair: [u32; 2]| brute.spots.iter().all(|&cell| brute.outcomes(&pair, cell).len() < 2);
        assert!(mined.iter().all(|&one| clear.iter().any(|&other| are_twins([one, other]))));
        found += 1;
    }
    assert!(found > 50, "{found}");
}

#[test]
fn a_pair_is_a_coin_toss_only_if_nothing_can_tell_its_cells_apart() {
    let walled = Stuck::drawn("#4*### #**### **####", 9);
    assert_eq!(coin_toss(&walled), Some(walled.spot(0, 0)));
    assert_eq!(coin_toss(&Stuck::drawn("#4*### #**### *#####", 8)), None);
}

#[test]
fn a_coin_toss_is_on_a_dead_cell_only_at_even_odds() {
    let tosses = Stuck::samples(300).filter_map(|stuck| Some((coin_toss(&stuck)?, stuck)));
    let (dead, living): (Vec<_>, Vec<_>) =
        tosses.partition(|(spot, stuck)| candidates::is_dead(&stuck.field, *spot));
    dead.iter().for_each(|(spot, stuck)| assert_close(stuck.count.chance(*spot), 0.5));
    assert!(!dead.is_empty());
    assert!(living.iter().any(|(spot, stuck)| stuck.count.chance(*spot) < 0.4));
}

#[test]
fn a_coin_toss_may_be_longer_than_a_pair() {
    // One diagonal of the square or the other: no pair can be swapped alone.
    let square = Stuck::drawn("12**## ##6*## ##**## 13*###", 11);
    assert!(square.field.cell(coin_toss(&square).unwrap()).x < 2);
}

#[test]
fn no_guess_beats_the_best_in_a_sealed_region() {
    assert!(times_best(sealed) > 50);
}

#[test]
fn a_region_is_sealed_only_if_it_touches_no_other_undecided_cell() {
    let walled = Stuck::drawn("1#*### ##*###", 5);
    let spot = sealed(&walled).unwrap();
    assert!(walled.field.cell(spot).x < 2);
    assert_eq!(sealed(&Stuck::drawn("1#*### ######", 4)), None);
}

#[test]
fn a_dead_cell_shows_the_same_number_in_every_layout() {
    let mut found = 0;
    for Stuck { field, .. } in Stuck::samples(300) {
        let brute = BruteForce::new(&field);
        for &spot in brute.spots.iter().filter(|&&spot| candidates::is_dead(&field, spot)) {
            assert_eq!(brute.outcomes(&brute.layouts, spot).len(), 1);
            found += 1;
        }
    }
    assert!(found > 200, "{found}");
}

#[test]
fn a_dead_cell_is_no_candidate_however_safe() {
    // The cell under the 1 touches just the 1's other cells, so it can only show 1.
    let stuck = Stuck::drawn("#1##### #######", 5);
    let (field, under) = (&stuck.field, stuck.spot(1, 1));
    assert!(candidates::is_dead(field, under) && !candidates::is_dead(field, stuck.spot(2, 1)));
    let chosen = candidates(field, &stuck.frontier(), stuck.count.interior);
    assert!(chosen.len() == 4 && chosen.iter().all(|guess| guess.spot != under));
}

#[test]
fn a_scenario_agrees_with_brute_force_two_moves_deep() {
    fn check(now: &Scenario, brute: &BruteForce, layouts: &[u32], depth: usize) {
        for spot in now.field.marked(Mark::Undecided).chain(now.safe.clone()).step_by(2) {
            let known = now.field.around(spot).map(|near| {
                i8::from(brute.spots.contains(&near) && now.field.mark(near) == Mark::Mine)
            });
            let outcomes = brute.outcomes(layouts, spot);
            for mines in 0..=8 {
                let after = now.after(spot, mines, &mut plenty());
                let Some(alike) = outcomes.get(&(mines + known.iter().sum::<i8>())) else {
                    assert_eq!(after.err(), Some(CountError::Impossible));
                    continue;
                };
                let (share, after) = after.unwrap();
                assert_close(share, alike.len() as f64 / layouts.len() as f64);
                for &cell in brute.spots.iter().filter(|&&own| after.field.mark(own) != Mark::Open)
                {
                    let bit = brute.bits(&[cell]);
                    let mined = alike.iter().filter(|&layout| layout & bit != 0).count();
                    assert_close(risk(&after, cell), mined as f64 / alike.len() as f64);
                    assert_eq!(after.safe.contains(&cell), mined == 0);
                }
                if depth > 1 {
                    check(&after, brute, alike, depth - 1);
                }
            }
        }
    }
    for stuck in Stuck::samples(60) {
        let brute = BruteForce::new(&stuck.field);
        check(&stuck.scenario(), &brute, &brute.layouts, 2);
    }
}

fn risk(scenario: &Scenario, spot: Spot) -> f64 {
    let on_frontier = scenario.frontier.iter().find(|guess| guess.spot == spot);
    match scenario.field.mark(spot) {
        Mark::Undecided => on_frontier.map_or(scenario.interior, |guess| guess.risk),
        mark => f64::from(mark == Mark::Mine),
    }
}

#[test]
fn the_share_of_an_arrangement_agrees_with_brute_force() {
    for stuck in Stuck::samples(100) {
        let brute = BruteForce::new(&stuck.field);
        for cells in brute.spots.windows(3) {
            let (mines, clear) = cells.split_at(2);
            let has = |layout: &&u32| *layout & brute.bits(cells) == brute.bits(mines);
            let wanted = brute.layouts.iter().filter(has).count() as f64;
            let share = stuck.scenario().share(mines, clear, &mut plenty()).unwrap();
            assert_close(share, wanted / brute.layouts.len() as f64);
        }
    }
}

#[test]
fn a_position_is_worth_more_the_more_safe_cells_it_has() {
    let stuck = Stuck::expert(&[(0, 0, 1)]);
    let now = stuck.scenario();
    let after = |x, y, mines| now.after(stuck.spot(x, y), mines, &mut plenty()).unwrap().1;
    // A 0 in a corner leaves three safe cells, and one on a side five.
    assert_close(look_ahead::worth_of(&after(29, 0, 0)), 1.0 + 0.04 * 2.0 / 3.0);
    assert_close(look_ahead::worth_of(&after(15, 0, 0)), 1.04);
    let none = after(29, 0, 1);
    assert_close(look_ahead::worth_of(&none), 1.0 - none.interior);
    // A 4 with three cells of its own takes the 1's mine, which leaves the 1's third cell safe.
    let lone = after(2, 0, 4);
    assert_eq!(lone.safe, [stuck.spot(0, 1)]);
    assert_close(look_ahead::worth_of(&lone), 1.0 - 0.2 * lone.interior);
}

#[test]
fn cutting_scores_short_never_loses_the_best_guess() {
    for stuck in Stuck::samples(200) {
        let now = stuck.scenario();
        let in_full = |guess| {
            let worth = |after: &Scenario, _: &mut Budget| Some(look_ahead::worth_of(after));
            look_ahead::score(&now, guess, 0.0, &mut plenty(), worth).unwrap()
                * toss_bonus::bonus(&now, guess, &mut plenty()).unwrap()
        };
        let all = candidates(&stuck.field, &now.frontier, now.interior);
        let most = all.into_iter().map(in_full).fold(0.0, f64::max);
        let leaders = look_ahead::leaders(&now, &mut plenty());
        assert_close(leaders.first().map_or(0.0, |best| best.score), most);
        assert!(leaders.len() <= 3 && leaders.iter().all(|other| other.score >= 0.98 * most));
    }
}

#[test]
fn a_deeper_look_settles_close_calls_among_the_leaders() {
    let (mut close_calls, mut overturned) = (0, 0);
    for stuck in Stuck::samples(200) {
        let now = stuck.scenario();
        let leaders = look_ahead::leaders(&now, &mut plenty());
        let choice = look_ahead::settle_close_call(&now, &leaders, &mut plenty());
        assert_eq!(choice.is_some(), leaders.len() > 1);
        if let Some(spot) = choice {
            assert!(leaders.iter().any(|leader| leader.guess.spot == spot));
            close_calls += 1;
            overturned += usize::from(spot != leaders[0].guess.spot);
        }
    }
    assert!((1..close_calls).contains(&overturned), "{overturned} of {close_calls}");
}

#[test]
fn a_deeper_look_moves_a_worth_towards_the_best_next_score() {
    // One mine in a row of three. An end is safe in two layouts, and its number then wins both.
    let stuck = Stuck::drawn("### ***", 4);
    let (first, next) = (2.0 / 3.0, 2.0 / 3.0 * 1.04 + 0.03);
    assert_close(look_ahead::worth_of(&stuck.scenario()), first);
    let deeper = look_ahead::deeper_worth(&stuck.scenario(), &mut plenty()).unwrap();
    assert_close(deeper, first + 0.8 * (next - first));
}

#[test]
fn a_corner_earns_a_bonus_for_the_two_pairs_and_the_square_that_may_be_walled_in() {
    let stuck = Stuck::expert(&[]);
    let bonus = |x, y| {
        let guess = stuck.guess(stuck.spot(x, y));
        toss_bonus::bonus(&stuck.scenario(), guess, &mut plenty()).unwrap()
    };
    let three_mines = 99.0 / 480.0 * 98.0 / 479.0 * 97.0 / 478.0;
    let pair = three_mines * 381.0 / 477.0;
    let square = pair * 380.0 / 476.0;
    assert_close(bonus(0, 0), 1.0 + 0.7 * (2.0 * pair + square) / (381.0 / 480.0));
    assert_close(bonus(15, 8), 1.0);
}

#[test]
fn the_one_missing_wall_of_a_likely_toss_earns_a_bonus() {
    let stuck = Stuck::drawn("#4*### #**### *#####", 7);
    let (now, wall) = (stuck.scenario(), stuck.guess(stuck.spot(1, 2)));
    let bonus = toss_bonus::bonus(&now, wall, &mut plenty()).unwrap();
    assert!(bonus >= 1.0 + 0.7 * (wall.risk / 2.0) / wall.safety(), "{bonus}");
}

#[test]
fn a_first_corner_that_shows_one_is_followed_by_another() {
    let stuck = Stuck::expert(&[(0, 0, 1)]);
    assert_eq!(best(&stuck.field, &stuck.count), Some(stuck.spot(29, 0)));
    for numbers in [&[(0, 0, 2)][..], &[(5, 0, 1)], &[(0, 0, 1), (29, 0, 1)]] {
        let Stuck { field, count } = Stuck::expert(numbers);
        assert_eq!(second_corner(&field, &count), None);
    }
}

#[test]
fn every_idea_stops_when_its_budget_is_spent() {
    let stuck = Stuck::drawn("1#*### 1#*###", 5);
    let (field, components, none) = (&stuck.field, stuck.components(), &mut Budget(0));
    assert_eq!(coin_toss::find(field, &stuck.frontier(), Budget(0)), None);
    assert_eq!(endgame::in_sealed_region(field, components, none), None);
    assert_eq!(endgame::best(field, components, stuck.layouts(), none), None);

    let is_close = |stuck: &Stuck| look_ahead::leaders(&stuck.scenario(), &mut plenty()).len() > 1;
    let stuck = Stuck::samples(200).find(is_close).unwrap();
    let now = stuck.scenario();
    let leaders = look_ahead::leaders(&now, &mut plenty());
    assert!(look_ahead::settle_close_call(&now, &leaders, &mut plenty()).is_some());
    assert_eq!(look_ahead::settle_close_call(&now, &leaders, none), None);
    assert!(look_ahead::leaders(&now, none).is_empty());
}

#[test]
fn the_largest_board_gets_a_guess_that_is_nearly_the_safest() {
    let is_number = |cell: Cell| cell.x % 16 == 1 && cell.y % 16 == 1;
    let tile = |cell| if is_number(cell) { Tile::Open(1) } else { Tile::Covered };
    let stuck = Stuck::of(&Grid::from_fn(Size::new(255, 255), tile), 20_000);
    assert!(stuck.count.is_exact());
    assert_close(stuck.count.chance(best(&stuck.field, &stuck.count).unwrap()), 1.0 / 8.0);
}
