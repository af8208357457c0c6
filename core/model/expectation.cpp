#include "core/model/expectation.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace spotcheck {
namespace {

/// The letters alone, in lower case, so that "3x SSC", "50% DMSO" and "Buffer_2" are known. Empty for a long
/// text.
std::string lettersOf(std::string_view text) {
    constexpr std::size_t longest = 24;
    std::string letters;
    for (const char character : text.size() <= longest ? text : "")
        if (const char letter = lowerCase(character); letter >= 'a' && letter <= 'z')
            letters += letter;
    return letters;
}

Expectation expectationOfText(std::string_view text) {
    const std::string letters = lettersOf(text);
    if (letters.size() < 2)
        return Expectation::Any;
    if (isOneOf(letters, {"empty", "emptywell", "blank", "none", "buffer", "printbuffer", "printingbuffer",
                          "spottingbuffer", "xssc", "xpbs", "dmso", "water", "negative", "negativecontrol",
                          "negativecontrols", "negcontrol", "negctrl", "darkcorner"}) ||
        isOneOf(text, {"PBS", "SSC", "H2O", "ddH2O"})) // With a number, these may be genes.
        return Expectation::Dark;
    if (isOneOf(letters,
                {"landinglight", "landinglights", "landingmark", "referencespot", "referencespots",
                 "fiducial", "guidedot", "guidespot", "brightcorner", "gebrightcorner", "cornermarker"}) ||
        isOneOf(text, {"#REF"}))
        return Expectation::Brightest;
    if (isOneOf(letters, {"positive", "positivecontrol", "positivecontrols", "poscontrol", "posctrl"}))
        return Expectation::Bright;
    return Expectation::Any;
}

} // namespace

Expectation expectationOf(const Probe& probe) {
    const Expectation byName = expectationOfText(probe.name);
    if (byName != Expectation::Any)
        return byName;
    if (probe.type == ProbeType::Blank) // Controls without a clone may have that ID, and a name of their own.
        return isPlaceholder(probe.name) || isUnprinted(probe) ? Expectation::Dark : Expectation::Any;
    if (probe.type == ProbeType::Negative)
        return Expectation::Dark;
    const Expectation byId = probe.id == probe.name ? byName : expectationOfText(probe.id);
    return byId == Expectation::Any && probe.type == ProbeType::Control &&
                   !equalIgnoringCase(probe.id, "control")
               ? Expectation::Bright
               : byId;
}

} // namespace spotcheck
