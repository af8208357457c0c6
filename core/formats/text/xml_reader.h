#pragma once

#include "core/base/error.h"

#include <functional>
#include <string_view>

namespace spotcheck {

/// Names are without their prefixes.
class XmlAttributes {
public:
    explicit XmlAttributes(const char** pairs) : m_pairs(pairs) {}
    /// Empty if there is none.
    [[nodiscard]] std::string_view operator[](std::string_view name) const;

private:
    const char** m_pairs;
};

/// Any may be left out, and any may throw.
struct XmlVisitor {
    std::function<void(std::string_view element, const XmlAttributes& attributes)> start;
    /// With the text since the last tag.
    std::function<void(std::string_view element, std::string_view text)> end;
};

/// Goes through a document once, keeping none of it. Throws if it is not XML.
void readXml(std::string_view xml, const XmlVisitor& visitor);

} // namespace spotcheck
