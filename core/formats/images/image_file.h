#pragma once

#include "core/base/error.h"
#include "core/model/scan.h"

#include <memory>

namespace spotcheck {

/// The most pixels that one channel may have: a whole slide at 2 µm has 470 million.
inline constexpr std::size_t maxPixels = 1'000'000'000;

/// One grey image in a file: a page of full size, or the red or the green of a colour picture.
struct Plane {
    std::string description; // For a colour, the name of its dye.
    std::string software;
    std::optional<double> pixelSizeUm;
    int page = 0;
    int sample = 0;
};

/// A TIFF, JPEG, PNG or Bio-Rad .scn, which may be packed.
class ImageFile {
public:
    virtual ~ImageFile() = default;

    [[nodiscard]] static bool recognises(const Path& file);
    [[nodiscard]] static std::unique_ptr<ImageFile> open(const Path& file);

    [[nodiscard]] const std::vector<Plane>& planes() const { return m_planes; }
    [[nodiscard]] virtual ChannelImage read(const Plane& plane) = 0;

protected:
    /// Adds a grey page's plane, or a colour one's two: red is Cy5 and green is Cy3.
    void addPage(const Plane& page, bool colour);

    static void requireSize(const Path& file, std::size_t width, std::size_t height);

private:
    std::vector<Plane> m_planes;
};

[[nodiscard]] std::unique_ptr<ImageFile> openTiff(const Path& file);
[[nodiscard]] std::unique_ptr<ImageFile> openJpeg(const Path& file);
[[nodiscard]] std::unique_ptr<ImageFile> openPng(const Path& file);
[[nodiscard]] std::unique_ptr<ImageFile> openImageLab(const Path& file);

} // namespace spotcheck
