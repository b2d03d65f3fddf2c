//! Storage for contacts: dense, with the awake ones first, so that a step never looks at a sleeping one.

use super::{ContactData, Touch};
use crate::buffer::make_room;
use crate::reuse::clone_reusing;

#[derive(Default)]
pub(crate) struct Contacts {
    pub items: Vec<ContactData>,
    /// How many of `items` have an awake body.
    pub awake: usize,
    /// Each id's place in `items`.
    pub places: Vec<u32>,
    pub free_ids: Vec<u32>,
    /// By id, as far as the last contact that has had any.
    pub touches: Vec<Vec<Touch>>,
}

clone_reusing!(Contacts { items, places, free_ids, touches });

impl Contacts {
    pub fn holds(&self, id: u32) -> bool {
        let contact = self.places.get(id as usize).and_then(|&place| self.items.get(place as usize));
        contact.is_some_and(|contact| contact.id == id)
    }

    #[inline]
    pub fn get(&self, id: u32) -> &ContactData {
        &self.items[self.places[id as usize] as usize]
    }

    #[inline]
    pub fn get_mut(&mut self, id: u32) -> &mut ContactData {
        &mut self.items[self.places[id as usize] as usize]
    }

    /// Where a strand touches; none for other contacts.
    #[inline]
    pub fn touches(&self, id: u32) -> &[Touch] {
        self.touches.get(id as usize).map_or(&[], Vec::as_slice)
    }

    pub fn set_touches(&mut self, id: u32, touches: &[Touch]) {
        if self.touches.len() <= id as usize && !touches.is_empty() {
            self.touches.resize_with(id as usize + 1, Vec::new);
        }
        if let Some(list) = self.touches.get_mut(id as usize) {
            touches.clone_into(list);
        }
    }

    /// Adds an awake contact, and returns its id.
    #[inline(always)]
    pub fn insert(&mut self, contact: ContactData) -> u32 {
        let id = self.free_ids.pop().unwrap_or_else(|| {
            self.places.push(0);
            self.places.len() as u32 - 1
        });
        self.places[id as usize] = self.items.len() as u32;
        make_room(&mut self.items);
        self.items.push(ContactData { id, ..contact });
        self.set_awake(id, true);
        id
    }

    pub fn remove(&mut self, id: u32) {
        let mut hole = self.places[id as usize] as usize;
        if hole < self.awake {
            self.awake -= 1;
            self.shift(self.awake, std::mem::replace(&mut hole, self.awake));
        }
        self.shift(self.items.len() - 1, hole);
        self.items.pop();
        self.set_touches(id, &[]);
        self.free_ids.push(id);
    }

    pub fn set_awake(&mut self, id: u32, awake: bool) {
        let place = self.places[id as usize] as usize;
        if awake && place >= self.awake {
            self.swap(place, self.awake);
            self.awake += 1;
        } else if !awake && place < self.awake {
            self.awake -= 1;
            self.swap(place, self.awake);
        }
    }

    #[inline]
    fn shift(&mut self, from: usize, to: usize) {
        if from != to {
            self.items[to] = self.items[from];
            self.places[self.items[to].id as usize] = to as u32;
        }
    }

    fn swap(&mut self, first: usize, second: usize) {
        if first != second {
            self.items.swap(first, second);
            self.places[self.items[first].id as usize] = first as u32;
            self.places[self.items[second].id as usize] = second as u32;
        }
    }
}
