#include "core/model/probe.h"

#include "core/base/message.h"
#include "core/base/text.h"

namespace spotcheck {
namespace {

bool meansBlank(std::string_view id) {
    return isOneOf(id, {emptyId, "blank", "none", "EmptyWell", "empty well", "empty_well"});
}

ProbeType typeFromId(std::string_view id) {
    if (meansBlank(id))
        return ProbeType::Blank;
    if (isOneOf(id, {"negative", "negative control", "buffer", "print buffer", "PBS", "3xSSC", "DMSO",
                     "water", "H2O"}))
        return ProbeType::Negative;
    if (isOneOf(id, {"control", "positive", "positive control"}))
        return ProbeType::Control;
    // Agilent's own.
    if (id.starts_with("(-)") || isOneOf(id, {"DarkCorner", "NegativeControl", "3xSLv1"}))
        return ProbeType::Negative;
    if (id.starts_with("(+)") || isOneOf(id, {"GE_BrightCorner", "BrightCorner"}))
        return ProbeType::Control;
    return ProbeType::Gene;
}

/// A gene with no name is often called "none" or "control", so a name says less than an ID.
ProbeType typeFromName(std::string_view name) {
    if (name.empty())
        return ProbeType::Gene;
    const bool isTelling =
        !isOneOf(name, {"none", "control", "positive", "negative"}) && !name.starts_with("(");
    return isTelling ? typeFromId(name) : ProbeType::Gene;
}

} // namespace

Message Position::inWords() const {
    return Message("block {0}, row {1}, column {2}", block, row, column);
}

bool isUnprinted(const Probe& probe) {
    return equalIgnoringCase(probe.id, emptyId);
}

bool isPlaceholder(std::string_view id) {
    return isOneOf(id, {"", "NA", "N/A", "-", "null"}) || meansBlank(id);
}

std::optional<ProbeType> typeOfControl(std::string_view code) {
    constexpr double negativeCode = -1, positiveCode = 1, ignoreCode = -20000;
    const double number = parseNumber(code.substr(0, code.find(','))).value_or(0);
    if (number == negativeCode || isOneOf(code, {"neg", "negative", "NegCtrl", "buffer"}))
        return ProbeType::Negative;
    if (number == positiveCode ||
        isOneOf(code, {"pos", "positive", "true", "PosCtrl", "control", "fiducial"}))
        return ProbeType::Control;
    return number == ignoreCode || isOneOf(code, {"ignore", "blank", "empty"})
               ? std::optional(ProbeType::Blank)
               : std::nullopt;
}

Probe makeProbe(Position position, std::string_view id, std::string_view name) {
    ProbeType type = typeFromId(id);
    if (type == ProbeType::Gene)
        type = name.starts_with("(+)E1A") ? ProbeType::Control : typeFromName(name);
    return {position, std::string(id), std::string(name), type};
}

} // namespace spotcheck
