//! Rooms: opening one, coming and going, and starting its match.

use super::{
    lobby::{Lobby, News},
    matches::MatchConfig,
    presence::{Room, VisitorId},
};
use crate::{
    interface::GameSpec,
    ui::{Text, t},
};

const IS_PLAYING: Text = t!("You are in a match or in that room already.", "이미 대전 중이거나 그 방에 있습니다.");

impl Lobby {
    /// Opens a room, or changes the terms of the opener's room if its members still fit.
    pub fn open_room(&mut self, opener: VisitorId, terms: GameSpec) -> Result<(), Text> {
        let Some(own) = self.visitors.get(&opener) else { return Err(IS_PLAYING) };
        if !self.is_free(own.player()) {
            return Err(IS_PLAYING);
        }
        let members = self.room_of(opener).map_or_else(|| vec![opener], |room| room.members.clone());
        if members.len() > terms.setup.seats() {
            return Err(t!("More people than that are here.", "지금 있는 사람보다 자리를 줄일 수 없습니다."));
        }
        if let Some(own) = self.visitors.get_mut(&opener) {
            own.presence_mut().challenge = None;
            own.presence_mut().room = Some(Room { terms, members });
        }
        self.note_a_change();
        Ok(())
    }

    pub fn join_room(&mut self, id: VisitorId, opener: VisitorId) -> Result<(), Text> {
        let room = self.room_of(opener).ok_or(t!("That room has closed.", "그 방은 닫혔습니다."))?;
        if room.members.len() >= room.seats() {
            return Err(t!("That room is full.", "그 방은 가득 찼습니다."));
        }
        let player_of = |id: &VisitorId| self.visitors.get(id).map(|visitor| visitor.player());
        let player = player_of(&id).filter(|player| self.is_free(player)).ok_or(IS_PLAYING)?;
        if room.members.iter().any(|member| player_of(member) == Some(player)) {
            return Err(IS_PLAYING);
        }
        self.leave_room(id);
        if let Some(own) = self.visitors.get_mut(&id) {
            own.presence_mut().challenge = None;
        }
        if let Some(opener) = self.visitors.get_mut(&opener)
            && let Some(room) = &mut opener.presence_mut().room
        {
            room.members.push(id);
        }
        self.note_a_change();
        Ok(())
    }

    /// A room closes when its opener leaves.
    pub fn leave_room(&mut self, id: VisitorId) {
        if let Some(own) = self.visitors.get_mut(&id)
            && let Some(room) = own.presence_mut().room.take()
        {
            for member in room.members[1..].iter().filter_map(|member| self.visitors.get(member)) {
                member.tell(News::RoomClosed);
            }
        }
        let openers = self.visitors.values_mut().filter(|visitor| visitor.presence.room.is_some());
        for room in openers.filter_map(|opener| opener.presence_mut().room.as_mut()) {
            room.members.retain(|member| *member != id);
        }
        self.note_a_change();
    }

    /// The computer takes the empty seats, and that of anybody who has meanwhile begun a match on another connection.
    /// If the match cannot start, the room stays open.
    pub fn start_room(&mut self, opener: VisitorId, config: &MatchConfig) -> Result<(), Text> {
        let Some(room) = self.visitors.get_mut(&opener).and_then(|own| own.presence_mut().room.take()) else {
            return Ok(());
        };
        let is_free = |id: &VisitorId| self.visitors.get(id).is_some_and(|member| self.is_free(member.player()));
        let members: Vec<VisitorId> = room.members.iter().copied().filter(is_free).collect();
        if !members.is_empty()
            && let Err(reason) = self.start_match(&members, room.terms.again(), config)
        {
            if let Some(own) = self.visitors.get_mut(&opener) {
                own.presence_mut().room = Some(room);
            }
            return Err(reason);
        }
        self.note_a_change();
        Ok(())
    }

    pub fn room_of(&self, opener: VisitorId) -> Option<&Room> {
        self.visitors.get(&opener)?.presence.room.as_ref()
    }
}
