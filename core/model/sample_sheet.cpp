#include "core/model/sample_sheet.h"

#include "core/base/text.h"

#include <atomic>

namespace spotcheck {

Revision newRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return Revision(++last);
}

std::string Hybridisation::trait(std::string_view column) const {
    for (const Trait& own : traits)
        if (equalIgnoringCase(own.column, column))
            return own.value;
    return {};
}

void Hybridisation::setTrait(const std::string& column, std::string value) {
    const auto own = std::ranges::find_if(
        traits, [&](const Trait& other) { return equalIgnoringCase(other.column, column); });
    if (own == traits.end())
        traits.push_back({column, std::move(value)});
    else
        own->value = std::move(value);
}

void Hybridisation::swapDyes() {
    std::swap(samples.cy3, samples.cy5);
    const PerDye<std::string> columns{"Cy3Sample", "Cy5Sample"};
    const PerDye<std::string> cells{trait(columns.cy3), trait(columns.cy5)};
    if (cells.cy3 != cells.cy5)
        for (const Dye dye : dyes)
            setTrait(columns[dye], cells[otherDye(dye)]);
}

void addColumnsOf(const Hybridisation& hybridisation, std::vector<std::string>& columns) {
    for (const Trait& trait : hybridisation.traits)
        findOrAdd(columns, trait.column);
}

std::vector<std::string> SampleSheet::columns() const {
    std::vector<std::string> all;
    for (const Array& array : arrays)
        addColumnsOf(array.hybridisation, all);
    return all;
}

std::vector<std::size_t> SampleSheet::rowsOf(SlideId slide) const {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < arrays.size(); ++row)
        if (arrays[row].slide == slide)
            rows.push_back(row);
    return rows;
}

bool SampleSheet::includes(SlideId slide) const {
    return std::ranges::any_of(arrays,
                               [&](const Array& array) { return array.slide == slide && array.included; });
}

void SampleSheet::replaceArraysOf(SlideId slide, const std::vector<Array>& others) {
    const auto place = std::ranges::find(arrays, slide, &Array::slide) - arrays.begin();
    std::erase_if(arrays, [&](const Array& array) { return array.slide == slide; });
    arrays.insert(arrays.begin() + place, others.begin(), others.end());
}

} // namespace spotcheck
