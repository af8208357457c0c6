#pragma once

#include "core/base/error.h"
#include "core/model/scan.h"

#include <memory>

namespace spotcheck {

/// The most pixels that one dye may have: a whole slide at 2 µm has 470 million.
inline constexpr std::size_t maxPixels = 1'000'000'000;

[[nodiscard]] bool isTiff(const Path& file);

struct TiffPage {
    int directory = 0;
    int width = 0;
    int height = 0;
    std::string description; // With the page's name.
    std::string software;
};

class TiffReader {
public:
    explicit TiffReader(const Path& file);
    TiffReader(const TiffReader&) = delete;
    TiffReader& operator=(const TiffReader&) = delete;
    ~TiffReader();

    /// The pages of full size: previews are left out.
    [[nodiscard]] const std::vector<TiffPage>& pages() const { return m_pages; }

    [[nodiscard]] Channel read(const TiffPage& page);

    struct Handle;

private:
    std::unique_ptr<Handle> m_handle;
    std::vector<TiffPage> m_pages;
};

struct TiffTags {
    std::string description;
    std::string software;
};

/// Writes one uncompressed page.
void writeTiff(const Path& file, const Image& image, const TiffTags& tags);

} // namespace spotcheck
