#include "core/base/text.h"
#include "core/formats/images/image_file.h"
#include "core/formats/text/packing.h"
#include "core/formats/text/xml_reader.h"

namespace spotcheck {
namespace {

/// Bio-Rad's .scn is a MIME message. Each image is a part of 16-bit pixels, and a part of XML that describes
/// them.
class ImageLab final : public ImageFile {
public:
    explicit ImageLab(const Path& file) : m_bytes(unpack(file)) {
        std::string_view rest = m_bytes;
        while (const auto pixels = takePart(rest, "ImageData")) {
            const auto header = takePart(rest, "ImageHeader");
            Picture& picture = m_pictures.emplace_back(Picture{*pixels});
            blaming(file, [&] { picture.describe(header.value_or("")); });
            requireSize(file, picture.width, picture.height);
            if (pixels->size() != 2 * picture.width * picture.height)
                throw Error(file, Message("the scan is cut short or damaged"));
            addPage({.pixelSizeUm = picture.pixelSizeUm, .page = static_cast<int>(m_pictures.size()) - 1},
                    false);
        }
        if (m_pictures.empty())
            throw Error(file, Message("the scan is cut short or damaged"));
    }

    ChannelImage read(const Plane& plane) override {
        const Picture& picture = m_pictures[plane.page];
        const auto* bytes = reinterpret_cast<const unsigned char*>(picture.bytes.data());
        const std::size_t high = picture.isBigEndian ? 0 : 1;
        std::vector<std::uint16_t> pixels(picture.width * picture.height);
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = 256 * bytes[2 * i + high] + bytes[2 * i + 1 - high];
        return {{static_cast<int>(picture.width), static_cast<int>(picture.height), std::move(pixels)},
                picture.ceiling,
                picture.ceiling};
    }

private:
    struct Picture {
        std::string_view bytes;
        std::size_t width = 0, height = 0;
        bool isBigEndian = false;
        float ceiling = 65535;
        std::optional<double> pixelSizeUm;

        void describe(std::string_view xml) {
            constexpr double umPerMm = 1000;
            double widthMm = 0;
            const auto start = [&](std::string_view element, const XmlAttributes& own) {
                const auto number = [&](const char* name) {
                    constexpr double implausible = 1e6;
                    const double value = parseNumber(own[name]).value_or(0);
                    return value > 0 && value < implausible ? value : 0;
                };
                if (element == "size_pix") {
                    width = static_cast<std::size_t>(number("width"));
                    height = static_cast<std::size_t>(number("height"));
                }
                if (element == "size_mm" && own["known"] == "true")
                    widthMm = number("width");
                if (element == "scanner" && number("data_ceiling") > 0)
                    ceiling = static_cast<float>(number("data_ceiling"));
            };
            const auto end = [&](std::string_view element, std::string_view text) {
                isBigEndian = isBigEndian || (element == "endian" && text == "big");
            };
            readXml(xml, {start, end});
            if (widthMm > 0 && width > 0)
                pixelSizeUm = umPerMm * widthMm / static_cast<double>(width);
        }
    };

    /// The body of the next part with that description. Its length stands above the description.
    static std::optional<std::string_view> takePart(std::string_view& rest, const std::string& description) {
        constexpr std::string_view lengthKey = "Content-Length:", blankLine = "\r\n\r\n";
        const std::size_t at = rest.find("Content-Description: " + description);
        const std::size_t key = rest.rfind(lengthKey, at), body = rest.find(blankLine, at);
        if (key == std::string_view::npos || body == std::string_view::npos)
            return std::nullopt;
        const std::string_view line = rest.substr(key + lengthKey.size());
        const double length = parseNumber(trimmed(line.substr(0, line.find('\n')))).value_or(-1);
        rest.remove_prefix(body + blankLine.size());
        if (!(length >= 0 && length <= static_cast<double>(rest.size())))
            return std::nullopt;
        const std::string_view part = rest.substr(0, static_cast<std::size_t>(length));
        rest.remove_prefix(part.size());
        return part;
    }

    std::string m_bytes;
    std::vector<Picture> m_pictures;
};

} // namespace

std::unique_ptr<ImageFile> openImageLab(const Path& file) {
    return std::make_unique<ImageLab>(file);
}

} // namespace spotcheck
