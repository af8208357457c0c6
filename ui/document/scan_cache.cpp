#include "ui/document/scan_cache.h"

#include "ui/common/wording.h"

namespace spotcheck {
namespace {

constexpr std::size_t thumbnailBudgetBytes = std::size_t{256} << 20U;

} // namespace

std::shared_ptr<const Pyramid> ScanCache::find(const Slide& slide, Urgency urgency) {
    if (!slide.grid)
        return nullptr;
    if (m_offered && m_offered->isOf(slide))
        m_entries[slide.id] = *std::exchange(m_offered, {});
    if (const auto found = m_entries.find(slide.id); found != m_entries.end() && found->second.isOf(slide)) {
        if (urgency == Urgency::Needed)
            found->second.lastUse = ++m_clock;
        else
            found->second.inThumbnails = found->second.inThumbnails || byteCount() <= thumbnailBudgetBytes;
        return found->second.pyramid;
    }
    if (urgency == Urgency::IfRoom && (m_jobs.busy() || byteCount() > thumbnailBudgetBytes))
        return nullptr;

    m_entries[slide.id] = {.lastUse = urgency == Urgency::Needed ? ++m_clock : 0,
                           .source = slide.source,
                           .hashes = slide.hashes,
                           .inThumbnails = urgency == Urgency::IfRoom};
    const auto load = [own = Slide{.source = slide.source,
                                   .hashes = slide.hashes,
                                   .checksums = slide.checksums}](const Progress&) {
        Entry entry{.source = own.source, .hashes = own.hashes};
        try {
            entry.pyramid = std::make_shared<Pyramid>(std::make_shared<Scan>(scanAsMeasured(own)));
        } catch (const StaleFile& stale) {
            entry.state = stale.state;
            entry.failure = inWords(stale);
        } catch (const Error& error) {
            entry.failure = inWords(error);
        }
        return entry;
    };
    m_jobs.start(load, [this, id = slide.id](Entry entry) { keep(id, std::move(entry)); });
    return nullptr;
}

void ScanCache::offer(const Slide& slide, std::shared_ptr<const Pyramid> pyramid) {
    m_offered = Entry{.pyramid = std::move(pyramid), .source = slide.source, .hashes = slide.hashes};
}

void ScanCache::keep(SlideId slide, Entry entry) {
    if (m_entries[slide].source != entry.source || m_entries[slide].hashes != entry.hashes)
        return; // Its settings have changed since, and another load is on its way.
    entry.lastUse = m_entries[slide].lastUse;
    entry.inThumbnails = m_entries[slide].inThumbnails;
    m_entries[slide] = std::move(entry);
    std::vector<std::uint64_t> uses{0, 0};
    for (const auto& [id, kept] : m_entries)
        uses.push_back(kept.lastUse);
    std::ranges::sort(uses, std::greater());
    std::erase_if(m_entries, [&](const auto& kept) {
        return kept.second.pyramid && !kept.second.inThumbnails && kept.second.lastUse < uses[1];
    });
    Q_EMIT loaded();
}

std::size_t ScanCache::byteCount() const {
    std::size_t bytes = 0;
    for (const auto& [slide, entry] : m_entries)
        bytes += entry.pyramid ? entry.pyramid->byteCount() : 0;
    return bytes;
}

QString ScanCache::failure(SlideId slide) const {
    const auto found = m_entries.find(slide);
    return found == m_entries.end() ? QString() : found->second.failure;
}

FileState ScanCache::stateOf(SlideId slide) const {
    const auto found = m_entries.find(slide);
    return found == m_entries.end() ? FileState::AsMeasured : found->second.state;
}

void ScanCache::clear() {
    m_jobs.cancelAll();
    m_entries.clear();
    m_offered.reset();
}

} // namespace spotcheck
