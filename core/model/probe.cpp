#include "core/model/probe.h"

#include "core/base/message.h"
#include "core/base/text.h"

namespace spotcheck {
namespace {

ProbeType typeFromId(std::string_view id) {
    if (isOneOf(id, {emptyId, "blank", "none"}))
        return ProbeType::Blank;
    if (isOneOf(id, {"negative", "negative control", "buffer", "print buffer", "PBS", "3xSSC", "DMSO",
                     "water", "H2O"}))
        return ProbeType::Negative;
    if (isOneOf(id, {"control", "positive", "positive control"}))
        return ProbeType::Control;
    return ProbeType::Gene;
}

} // namespace

Message Position::inWords() const {
    return Message("block {0}, row {1}, column {2}", block, row, column);
}

bool isUnprinted(const Probe& probe) {
    return equalIgnoringCase(probe.id, emptyId);
}

bool isPlaceholder(std::string_view id) {
    return isOneOf(id, {"", "NA", "N/A", "-", "null"}) || typeFromId(id) == ProbeType::Blank;
}

Probe makeProbe(Position position, std::string_view id, std::string_view name) {
    return {position, std::string(id), std::string(name), typeFromId(id)};
}

} // namespace spotcheck
