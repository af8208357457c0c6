#pragma once

#include "core/model/pyramid.h"
#include "core/pipeline/relink.h"
#include "ui/document/job_queue.h"

namespace spotcheck {

/// Loads slides' pixels in the background, and keeps the two last viewed, which may be side by side, and
/// those that the gene table's thumbnails show.
class ScanCache : public QObject {
    Q_OBJECT
public:
    enum class Urgency {
        Needed, // Pushes others out.
        IfRoom  // For thumbnails, which stop at 256 MB.
    };

    /// Null until loaded() says that it has come, and always for a slide without a scan.
    [[nodiscard]] std::shared_ptr<const Pyramid> find(const Slide& slide, Urgency urgency = Urgency::Needed);

    /// Takes the pixels that a slide has just been measured on, which spares reading and checking them again.
    void offer(const Slide& slide, std::shared_ptr<const Pyramid> pyramid);

    /// Why a slide's scan could not be loaded, if it could not.
    [[nodiscard]] QString failure(SlideId slide) const;
    /// As far as is known.
    [[nodiscard]] FileState stateOf(SlideId slide) const;

    [[nodiscard]] std::size_t byteCount() const;
    void clear();
    [[nodiscard]] bool busy() const { return m_jobs.busy(); }

Q_SIGNALS:
    void loaded();

private:
    struct Entry {
        std::shared_ptr<const Pyramid> pyramid;
        QString failure;
        std::uint64_t lastUse = 0;
        SlideSource source;
        std::vector<std::string> hashes;
        FileState state = FileState::AsMeasured;
        bool inThumbnails = false;

        [[nodiscard]] bool isOf(const Slide& slide) const {
            return source == slide.source && hashes == slide.hashes;
        }
    };

    void keep(SlideId slide, Entry entry);

    std::map<SlideId, Entry> m_entries; // One that is still loading has neither a pyramid nor a failure.
    std::optional<Entry> m_offered;     // Until its slide is in the project, and asked for.
    std::uint64_t m_clock = 0;
    JobQueue m_jobs;
};

} // namespace spotcheck
