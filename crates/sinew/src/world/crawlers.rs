//! The world's calls for crawlers.

use super::World;
use crate::crawler::{Crawler, CrawlerDef, CrawlerMut};
use crate::dynamics::CrawlerId;
use crate::error::{Error, Result};

impl World {
    /// Adds a crawler. Add what it is to start on first.
    pub fn add_crawler(&mut self, def: CrawlerDef) -> Result<CrawlerId> {
        let crawler = def.insert(CrawlerId(self.crawlers.next_key()), &mut self.store)?;
        Ok(CrawlerId(self.crawlers.insert(crawler)))
    }

    /// A crawler, to read.
    pub fn crawler(&self, id: CrawlerId) -> Result<Crawler<'_>> {
        Ok(Crawler { data: &self.crawlers[self.find_crawler(id)?], store: &self.store })
    }

    /// A crawler, to control.
    pub fn crawler_mut(&mut self, id: CrawlerId) -> Result<CrawlerMut<'_>> {
        let index = self.find_crawler(id)?;
        Ok(CrawlerMut { data: &mut self.crawlers[index], store: &mut self.store })
    }

    /// All crawlers.
    pub fn crawlers(&self) -> impl Iterator<Item = Crawler<'_>> {
        self.crawlers.indices().map(|index| Crawler { data: &self.crawlers[index], store: &self.store })
    }

    pub(super) fn find_crawler(&self, id: CrawlerId) -> Result<u32> {
        self.crawlers.find(id.0).ok_or(Error::Gone { what: "crawler" })
    }

    pub(super) fn crawler_body(&self, id: CrawlerId) -> Result<u32> {
        Ok(self.crawlers[self.find_crawler(id)?].build.body)
    }

    pub(super) fn remove_crawler(&mut self, id: CrawlerId) -> Result<()> {
        let index = self.find_crawler(id)?;
        self.crawlers[index].drop_thread();
        self.remove_spent_thread(index);
        self.store.remove_body(self.crawlers[index].build.body);
        self.crawlers.remove(index);
        Ok(())
    }
}
