#include "ui/document/scan_cache.h"

#include "core/project/scan_slide.h"
#include "ui/common/wording.h"

namespace spotcheck {
namespace {

constexpr std::size_t budgetBytes = std::size_t{1} << 30U;

} // namespace

std::shared_ptr<const Pyramid> ScanCache::find(const ProjectSlide& slide, Urgency urgency) {
    if (!slide.grid)
        return nullptr;
    if (const auto found = m_entries.find(slide.id);
        found != m_entries.end() && found->second.source == slide.source) {
        if (urgency == Urgency::Needed)
            found->second.lastUse = ++m_clock;
        return found->second.pyramid;
    }
    if (urgency == Urgency::IfRoom && (m_job.busy() || byteCount() > budgetBytes / 2))
        return nullptr;

    m_entries[slide.id] = {.source = slide.source};
    const auto load = [source = slide.source](const Progress&) -> Entry {
        try {
            Notes alreadySaid;
            return {std::make_shared<Pyramid>(openScan(source, alreadySaid)), {}, 0, source};
        } catch (const Error& error) {
            return {nullptr, inWords(error), 0, source};
        }
    };
    m_job.start(load, [this, id = slide.id](Entry entry) { keep(id, std::move(entry)); });
    return nullptr;
}

void ScanCache::keep(SlideId slide, Entry entry) {
    if (m_entries[slide].source != entry.source)
        return; // Its settings have changed since, and another load is on its way.
    entry.lastUse = ++m_clock;
    m_entries[slide] = std::move(entry);
    while (byteCount() > budgetBytes) {
        const auto oldest = std::ranges::min_element(m_entries, {}, [this](const auto& kept) {
            return kept.second.pyramid ? kept.second.lastUse : m_clock + 1;
        });
        if (oldest->first == slide)
            break;
        m_entries.erase(oldest);
    }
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

void ScanCache::clear() {
    m_job.cancel();
    m_entries.clear();
}

} // namespace spotcheck
