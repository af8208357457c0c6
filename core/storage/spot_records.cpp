#include "core/storage/spot_records.h"

#include "core/storage/damaged.h"

#include <bit>
#include <cstring>
#include <utility>

namespace spotcheck {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are stored as they lie in memory.");

/// Goes through every number of a spot in the order in which they are stored, which is part of the format.
template <class AnySpot, class Visitor>
void forEachNumber(AnySpot& spot, const Channels& channels, const Visitor& visit) {
    const auto visitSignal = [&](auto& signal) {
        for (const auto member :
             {&Signal::foreground, &Signal::background, &Signal::saturatedShare, &Signal::mean,
              &Signal::median, &Signal::sd, &Signal::backgroundSd, &Signal::low, &Signal::high})
            visit(signal.*member);
    };
    for (const auto member : {&Spot::xPx, &Spot::yPx, &Spot::diameterPx, &Spot::pixelCount})
        visit(spot.*member);
    for (const Feature feature : jointFeatures)
        visit(spot.features[feature]);
    for (const Channel channel : channels) {
        visitSignal(spot.signal[channel]);
        for (const ChannelFeature kind : channelFeatures)
            visit(spot.features.of(channel, kind));
    }
    for (auto& scan : spot.scans)
        for (const Channel channel : channels)
            visitSignal(scan[channel]);
    for (const Channel channel : channels)
        visit(spot.signal[channel].se);
    visit(spot.dustShare);
}
static_assert(jointFeatures.size() == 5 && channelFeatures.size() == 8,
              "Another feature needs another format version.");

template <class Number>
void append(std::string& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// A spot's numbers go in groups of eight: a byte that has a bit for each that is not missing, and then
/// those.
constexpr std::size_t numbersInAGroup = 8;

void appendSpot(std::string& bytes, const SpotTable& table, std::size_t index) {
    const Spot& spot = table[index];
    const auto& [position, id, name, type] = spot.probe;
    const Verdict& verdict = table.verdicts[index];
    for (const std::int32_t number : {position.block, position.row, position.column})
        append(bytes, number);
    for (const std::string* text : {&id, &name}) {
        append(bytes, static_cast<std::uint32_t>(text->size()));
        bytes += *text;
    }
    append(bytes, type);
    append(bytes, verdict.status);
    append(bytes, verdict.reason);
    append(bytes, verdict.pGood);
    append(bytes, static_cast<std::uint8_t>(spot.scans.size()));
    std::size_t count = 0, maskAt = 0;
    forEachNumber(spot, table.channels, [&](float number) {
        const std::size_t bit = count++ % numbersInAGroup;
        if (bit == 0) {
            maskAt = bytes.size();
            bytes += '\0';
        }
        if (!std::isnan(number)) {
            bytes[maskAt] = static_cast<char>(bytes[maskAt] | 1 << bit);
            append(bytes, number);
        }
    });
}

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    [[nodiscard]] bool done() const { return m_rest.empty(); }

    std::string_view take(std::size_t count) {
        if (count > m_rest.size())
            throw damagedProject(Message("its spots are cut short or corrupt"));
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }
    template <class Number>
    Number number() {
        Number value{};
        const std::string_view bytes = take(sizeof value);
        std::memcpy(&value, bytes.data(), bytes.size());
        return value;
    }
    template <NamedEnum Enum>
    Enum choice() {
        const auto index = number<std::uint8_t>();
        if (index >= namesOf(Enum{}).size())
            throw damagedProject(Message("its spots are cut short or corrupt"));
        return static_cast<Enum>(index);
    }

private:
    std::string_view m_rest;
};

} // namespace

std::string encodeSpots(const SpotTable& table, std::span<const std::uint32_t> indices) {
    std::string bytes;
    for (const std::uint32_t index : indices)
        appendSpot(bytes, table, index);
    return bytes;
}

void decodeSpots(std::string_view bytes, const Channels& channels, std::vector<Spot>& spots,
                 std::vector<Verdict>& verdicts) {
    for (ByteReader in(bytes); !in.done();) {
        Spot& spot = spots.emplace_back();
        auto& [position, id, name, type] = spot.probe;
        for (int* number : {&position.block, &position.row, &position.column})
            *number = in.number<std::int32_t>();
        for (std::string* text : {&id, &name})
            *text = in.take(in.number<std::uint32_t>());
        type = in.choice<ProbeType>();
        verdicts.push_back({in.choice<Status>(), in.choice<Reason>(), in.number<float>()});
        spot.scans.resize(in.number<std::uint8_t>());
        std::size_t count = 0;
        unsigned mask = 0;
        forEachNumber(spot, channels, [&](float& number) {
            const std::size_t bit = count++ % numbersInAGroup;
            if (bit == 0)
                mask = in.number<std::uint8_t>();
            if ((mask >> bit & 1U) != 0)
                number = in.number<float>();
        });
    }
}

std::optional<std::vector<std::uint32_t>> differingSpots(const SpotTable& before, const SpotTable& after) {
    if (before.size() != after.size() || before.channels != after.channels)
        return std::nullopt;
    std::vector<std::uint32_t> differing;
    std::vector<float> numbers;
    for (std::uint32_t i = 0; i < after.size(); ++i) {
        const Verdict &was = before.verdicts[i], &is = after.verdicts[i];
        const auto same = [](float a, float b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        bool alike = before[i].probe == after[i].probe && before[i].scans.size() == after[i].scans.size() &&
                     was.status == is.status && was.reason == is.reason && same(was.pGood, is.pGood);
        if (alike) {
            numbers.clear();
            forEachNumber(before[i], before.channels, [&](float number) { numbers.push_back(number); });
            const float* next = numbers.data();
            forEachNumber(after[i], after.channels,
                          [&](float number) { alike = same(*next++, number) && alike; });
        }
        if (!alike)
            differing.push_back(i);
    }
    return differing;
}

} // namespace spotcheck
