#pragma once

#include "core/base/error.h"
#include "core/model/image.h"

namespace spotcheck {

struct TiffTags {
    std::string description;
    std::string software;
    std::optional<double> pixelSizeUm;
};

/// Writes one uncompressed page. TIFFs are read through ImageFile.
void writeTiff(const Path& file, const Image& image, const TiffTags& tags);

} // namespace spotcheck
