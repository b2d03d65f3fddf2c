//! The world's calls for crawlers.

use super::World;
use crate::crawler::{Crawler, CrawlerDef, CrawlerMut};
use crate::dynamics::{BodyIndex, CrawlerId, CrawlerIndex};
use crate::error::{Error, Result};

impl World {
    /// Adds a crawler. Add what it is to start on first.
    pub fn add_crawler(&mut self, def: CrawlerDef) -> Result<CrawlerId> {
        let id = CrawlerId(self.state.crawlers.next_key());
        self.state.crawlers.insert(def.insert(id, &mut self.state.store)?);
        Ok(id)
    }

    /// A crawler, to read.
    pub fn crawler(&self, id: CrawlerId) -> Result<Crawler<'_>> {
        Ok(Crawler { data: &self.state.crawlers[self.find_crawler(id)?], store: &self.state.store })
    }

    /// A crawler, to control.
    pub fn crawler_mut(&mut self, id: CrawlerId) -> Result<CrawlerMut<'_>> {
        let index = self.find_crawler(id)?;
        Ok(CrawlerMut { data: &mut self.state.crawlers[index], store: &mut self.state.store })
    }

    /// All crawlers.
    pub fn crawlers(&self) -> impl Iterator<Item = Crawler<'_>> {
        self.state
            .crawlers
            .indices()
            .map(|index| Crawler { data: &self.state.crawlers[index], store: &self.state.store })
    }

    pub(super) fn find_crawler(&self, id: CrawlerId) -> Result<CrawlerIndex> {
        self.state.crawlers.find(id.0).ok_or(Error::Gone { what: "crawler" })
    }

    pub(super) fn crawler_body(&self, id: CrawlerId) -> Result<BodyIndex> {
        Ok(self.state.crawlers[self.find_crawler(id)?].disc.body)
    }

    pub(super) fn remove_crawler(&mut self, id: CrawlerId) -> Result<()> {
        let index = self.find_crawler(id)?;
        self.state.crawlers[index].drop_thread();
        self.remove_spent_thread(index);
        self.state.store.remove_body(self.state.crawlers[index].disc.body);
        self.state.crawlers.remove(index);
        Ok(())
    }
}
