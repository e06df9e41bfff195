//! One act's rooms, and the paths between them.

use crate::{
    core::Chance,
    games::raid::expedition::content::{Content, Enemy, LANES, Room},
};

/// The number of random walks that lay the paths: one from each lane, and enough more that most rooms have two exits.
const WALKS: usize = LANES + 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The floor, counted from 0. The boss is in lane 0 of the floor after the last.
    pub floor: usize,
    pub lane: usize,
}

#[derive(Clone, Debug)]
pub struct Map {
    /// The act, counted from 0.
    pub act: usize,
    pub boss: &'static Enemy,
    /// The rooms that have been entered.
    pub trail: Vec<Spot>,
    rooms: Vec<[Room; LANES]>,
    /// For each floor but the last, whether a lane leads to a lane of the next.
    paths: Vec<[[bool; LANES]; LANES]>,
}

impl Map {
    pub fn draw(content: &Content, act: usize, boss: &'static Enemy, chance: &mut Chance) -> Self {
        let mut rooms = content.acts[act].floors.as_ref().unwrap_or(&content.floors).clone();
        rooms.iter_mut().for_each(|floor| chance.shuffle(floor));
        let mut paths = vec![[[false; LANES]; LANES]; rooms.len() - 1];
        for stepper in 0..WALKS + content.extra_paths {
            let mut lane = if stepper < LANES { stepper } else { chance.below(LANES as u32) as usize };
            for floor in &mut paths {
                let would_not_cross = |to: &usize| *to == lane || !floor[*to][lane];
                let open: Vec<usize> = (lane.saturating_sub(1)..LANES.min(lane + 2)).filter(would_not_cross).collect();
                let next = open[chance.below(open.len() as u32) as usize];
                floor[lane][next] = true;
                lane = next;
            }
        }
        Self { act, boss, trail: Vec::new(), rooms, paths }
    }

    /// The number of floors before the boss.
    pub fn floors(&self) -> usize {
        self.rooms.len()
    }

    pub fn here(&self) -> Option<Spot> {
        self.trail.last().copied()
    }

    pub fn room(&self, spot: Spot) -> Room {
        self.rooms.get(spot.floor).map_or(Room::Boss, |floor| floor[spot.lane])
    }

    /// The rooms that can be entered next from a room, or from the start of the act if `from` is `None`.
    pub fn ways(&self, from: Option<Spot>) -> impl Iterator<Item = Spot> {
        let floor = from.map_or(0, |from| from.floor + 1);
        let is_open = move |lane: &usize| match from {
            None => true,
            Some(from) if floor < self.floors() => self.paths[from.floor][from.lane][*lane],
            Some(_) => floor == self.floors() && *lane == 0,
        };
        (0..LANES).filter(is_open).map(move |lane| Spot { floor, lane })
    }

    /// All rooms that can be reached from `from`, sorted by floor and lane.
    pub fn beyond(&self, from: Option<Spot>) -> Vec<Spot> {
        let mut spots: Vec<Spot> = self.ways(from).collect();
        let mut next = 0;
        while let Some(spot) = spots.get(next).copied() {
            let new: Vec<Spot> = self.ways(Some(spot)).filter(|way| !spots.contains(way)).collect();
            spots.extend(new);
            next += 1;
        }
        spots.sort_by_key(|spot| (spot.floor, spot.lane));
        spots
    }
}
