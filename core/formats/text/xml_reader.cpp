#include "core/formats/text/xml_reader.h"

#include <expat.h>

#include <memory>

namespace spotcheck {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

struct Reading {
    const XmlVisitor& visitor;
    XML_Parser parser;
    std::string text;
    std::exception_ptr failure;
    int depth = 0;

    /// No exception may pass through expat.
    template <class Step>
    void guarded(const Step& step) {
        try {
            if (!failure)
                step();
        } catch (...) {
            failure = std::current_exception();
            XML_StopParser(parser, XML_FALSE);
        }
        text.clear();
    }
};

} // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
    for (const char** pair = m_pairs; *pair; pair += 2)
        if (withoutPrefix(pair[0]) == name)
            return pair[1];
    return {};
}

void readXml(std::string_view xml, const XmlVisitor& visitor) {
    constexpr std::size_t parsedAtOnceBytes = 1U << 20U;
    constexpr int mostDepth = 100;
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    Reading reading{visitor, parser.get()};
    XML_SetUserData(parser.get(), &reading);
    XML_SetStartElementHandler(parser.get(), [](void* data, const char* name, const char** attributes) {
        auto& own = *static_cast<Reading*>(data);
        if (++own.depth > mostDepth)
            XML_StopParser(own.parser, XML_FALSE);
        own.guarded([&] {
            if (own.visitor.start)
                own.visitor.start(withoutPrefix(name), XmlAttributes(attributes));
        });
    });
    XML_SetEndElementHandler(parser.get(), [](void* data, const char* name) {
        auto& own = *static_cast<Reading*>(data);
        --own.depth;
        own.guarded([&] {
            if (own.visitor.end)
                own.visitor.end(withoutPrefix(name), own.text);
        });
    });
    XML_SetCharacterDataHandler(parser.get(), [](void* data, const char* text, int size) {
        static_cast<Reading*>(data)->text.append(text, size);
    });
    while (!xml.empty()) {
        const std::string_view chunk = xml.substr(0, parsedAtOnceBytes);
        xml.remove_prefix(chunk.size());
        if (XML_Parse(parser.get(), chunk.data(), static_cast<int>(chunk.size()), xml.empty()) ==
            XML_STATUS_OK)
            continue;
        if (reading.failure)
            std::rethrow_exception(reading.failure);
        throw Error(Message("its XML is damaged ({0})", XML_ErrorString(XML_GetErrorCode(parser.get()))));
    }
}

} // namespace spotcheck
