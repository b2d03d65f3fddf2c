//! Storage for contacts: dense, with the awake ones first, so that a step never looks at a sleeping one.

use super::{CombinedMaterial, ContactData, ParticleContact};
use crate::bit_set::BitSet;
use crate::buffer::make_room;
use crate::dynamics::{ContactIndex, GraphEdge};
use crate::index::Idx;
use crate::reuse::clone_reusing;

#[derive(Default)]
pub(crate) struct Contacts {
    pub items: Vec<ContactData>,
    /// One for each item.
    pub edges: Vec<GraphEdge>,
    /// The indices whose edges have changed, or moved in or out of the awake ones, since the solver last looked.
    pub changed: BitSet,
    /// How many of `items` have an awake body.
    pub awake_count: usize,
    /// Each contact's index in `items`, by id.
    pub dense_indices: Vec<u32>,
    /// By id.
    pub materials: Vec<CombinedMaterial>,
    pub free_ids: Vec<ContactIndex>,
    /// By id. The list ends at the last contact that has ever had any.
    pub particle_contacts: Vec<Vec<ParticleContact>>,
}

clone_reusing!(Contacts { items, edges, changed, dense_indices, materials, free_ids, particle_contacts });

impl Contacts {
    pub fn holds(&self, id: ContactIndex) -> bool {
        let contact = self.dense_indices.get(id.usize()).and_then(|&dense_index| self.items.get(dense_index as usize));
        contact.is_some_and(|contact| contact.id == id)
    }

    #[inline]
    pub fn get(&self, id: ContactIndex) -> &ContactData {
        &self.items[self.dense_indices[id.usize()] as usize]
    }

    #[inline]
    pub fn get_mut(&mut self, id: ContactIndex) -> &mut ContactData {
        &mut self.items[self.dense_indices[id.usize()] as usize]
    }

    #[inline]
    pub fn edge(&self, id: ContactIndex) -> GraphEdge {
        self.edges[self.dense_indices[id.usize()] as usize]
    }

    #[inline]
    pub fn material(&self, contact: &ContactData) -> &CombinedMaterial {
        &self.materials[contact.id.usize()]
    }

    /// Its edge must be renewed afterwards.
    pub fn set_material(&mut self, id: ContactIndex, material: CombinedMaterial) {
        self.materials[id.usize()] = material;
        let contact = self.get_mut(id);
        (contact.class, contact.friction) = (material.class(), material.friction);
        if material.rolling == 0.0 {
            contact.rolling_impulse = 0.0;
        }
    }

    #[inline]
    pub fn note_change(&mut self, id: ContactIndex) {
        self.changed.insert(self.dense_indices[id.usize()] as usize);
    }

    /// Empty unless it is the contact of a strand.
    #[inline]
    pub fn particle_contacts(&self, id: ContactIndex) -> &[ParticleContact] {
        self.particle_contacts.get(id.usize()).map_or(&[], Vec::as_slice)
    }

    pub fn set_particle_contacts(&mut self, id: ContactIndex, particle_contacts: &[ParticleContact]) {
        if self.particle_contacts.len() <= id.usize() && !particle_contacts.is_empty() {
            self.particle_contacts.resize_with(id.usize() + 1, Vec::new);
        }
        if let Some(list) = self.particle_contacts.get_mut(id.usize()) {
            particle_contacts.clone_into(list);
        }
    }

    /// The ids that the next contacts will get.
    pub fn next_ids(&self) -> impl Iterator<Item = ContactIndex> {
        self.free_ids.iter().rev().copied().chain((self.dense_indices.len() as u32..).map(ContactIndex))
    }

    /// Adds an awake contact, and returns its id.
    #[inline(always)]
    pub fn insert(&mut self, contact: ContactData, material: CombinedMaterial) -> ContactIndex {
        let id = self.free_ids.pop().unwrap_or_else(|| {
            self.dense_indices.push(0);
            make_room(&mut self.materials);
            self.materials.push(material);
            ContactIndex(self.dense_indices.len() as u32 - 1)
        });
        self.dense_indices[id.usize()] = self.items.len() as u32;
        self.materials[id.usize()] = material;
        let contact = ContactData { id, class: material.class(), friction: material.friction, ..contact };
        make_room(&mut self.items);
        self.items.push(contact);
        self.edges.push(GraphEdge::of_contact(&contact));
        self.set_awake(id, true);
        id
    }

    pub fn remove(&mut self, id: ContactIndex) {
        let mut hole = self.dense_indices[id.usize()] as usize;
        if hole < self.awake_count {
            self.awake_count -= 1;
            self.changed.extend([hole, self.awake_count]);
            self.shift(self.awake_count, std::mem::replace(&mut hole, self.awake_count));
        }
        self.shift(self.items.len() - 1, hole);
        self.items.pop();
        self.edges.pop();
        self.set_particle_contacts(id, &[]);
        self.free_ids.push(id);
    }

    pub fn set_awake(&mut self, id: ContactIndex, awake: bool) {
        let dense_index = self.dense_indices[id.usize()] as usize;
        if awake && dense_index >= self.awake_count {
            self.swap(dense_index, self.awake_count);
            self.changed.insert(self.awake_count);
            self.awake_count += 1;
        } else if !awake && dense_index < self.awake_count {
            self.awake_count -= 1;
            self.changed.extend([dense_index, self.awake_count]);
            self.swap(dense_index, self.awake_count);
        }
    }

    #[inline]
    fn shift(&mut self, from: usize, to: usize) {
        if from != to {
            self.items[to] = self.items[from];
            self.edges[to] = self.edges[from];
            self.dense_indices[self.items[to].id.usize()] = to as u32;
        }
    }

    fn swap(&mut self, first: usize, second: usize) {
        if first != second {
            self.items.swap(first, second);
            self.edges.swap(first, second);
            self.dense_indices[self.items[first].id.usize()] = first as u32;
            self.dense_indices[self.items[second].id.usize()] = second as u32;
        }
    }
}
