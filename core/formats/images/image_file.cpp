#include "core/formats/images/image_file.h"

#include "core/formats/text/input_file.h"

namespace spotcheck {
namespace {

using Opener = std::unique_ptr<ImageFile> (*)(const Path&);

Opener openerFor(const Path& file) {
    using namespace std::string_literals;
    constexpr std::size_t signatureBytes = 64;
    const std::string start = readFirstBytes(file, signatureBytes);
    if (start.starts_with("MIME-Version:") && start.find("Image Lab") != std::string::npos)
        return openImageLab;
    const std::string magic = start.substr(0, 4);
    if (magic == "II*\0"s || magic == "MM\0*"s || magic == "II+\0"s || magic == "MM\0+"s)
        return openTiff;
    if (magic.starts_with("\xFF\xD8\xFF"))
        return openJpeg;
    return magic == "\x89PNG" ? openPng : nullptr;
}

} // namespace

bool ImageFile::recognises(const Path& file) {
    return openerFor(file) != nullptr;
}

std::unique_ptr<ImageFile> ImageFile::open(const Path& file) {
    if (const Opener opener = openerFor(file))
        return opener(file);
    throw Error(file, Message("is not a scan: it is no TIFF, JPEG or PNG"));
}

void ImageFile::addPage(const Plane& page, bool colour) {
    if (!colour)
        return m_planes.push_back(page);
    for (int sample = 0; const Dye dye : {Dye::Cy5, Dye::Cy3})
        m_planes.push_back({titleOf(dye), page.software, page.pixelSizeUm, page.page, sample++});
}

void ImageFile::requireSize(const Path& file, std::size_t width, std::size_t height) {
    if (width * height == 0 || width * height > maxPixels)
        throw Error(file, Message("has {0} x {1} pixels, and the limit is {2} million", width, height,
                                  maxPixels / 1'000'000));
}

} // namespace spotcheck
