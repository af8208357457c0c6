#include "core/grid/spot_map.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"
#include "core/grid/affine_fit.h"
#include "core/grid/clutter.h"

#include <numeric>

namespace spotcheck {

namespace {

constexpr double leastWeight = 0.1;

/// The step that is further from the image's axes is set at a right angle to the other.
Lattice squared(Lattice steps) {
    const auto slant = [](Point step) { return std::abs(step.x * step.y) / dot(step, step); };
    const bool columnsAreTrue = slant(steps.columnStep) < slant(steps.rowStep);
    const Point kept = columnsAreTrue ? steps.columnStep : steps.rowStep;
    Point& other = columnsAreTrue ? steps.rowStep : steps.columnStep;
    other = other - (dot(other, kept) / dot(kept, kept)) * kept;
    return steps;
}

/// Adds the steps from every `stride`th blob to its neighbours within reach.
AffineFit withNeighbours(AffineFit fit, const SpotMap& map, std::size_t first, std::size_t stride,
                         double reach) {
    const Stagger stagger = map.stagger();
    const Point corner{reach, reach};
    for (std::size_t i = first; i < map.blobs().size(); i += stride) {
        const Blob& blob = map.blobs()[i];
        map.forEachNear(blob.centre - corner, blob.centre + corner, [&](const Blob& other) {
            const Point offset = other.centre - blob.centre;
            const Point site = stagger.nearestPlace(offset);
            if (std::max(std::abs(site.x), std::abs(site.y)) < reach)
                fit.add(site, offset, blob.weight * other.weight * closeness(offset - site));
        });
    }
    return fit;
}

/// How much nearer to whole steps a place's neighbours lie than they would by chance, in SDs.
double supportAt(const SpotMap& map, Point centre) {
    constexpr Point reach{3.0, 3.0};
    constexpr double varianceOfCloseness = 0.056; // Of a point thrown at random.
    constexpr double leastVariance = 0.03;        // So that one neighbour proves nothing.
    const Stagger stagger = map.stagger();
    double support = 0;
    double variance = 0;
    map.forEachNear(centre - reach, centre + reach, [&](const Blob& other) {
        const Point offset = other.centre - centre;
        const Point site = stagger.nearestPlace(offset);
        const double weight = site == Point{} ? 0.0 : other.weight;
        support += weight * (closeness(offset - site) - meanCloseness);
        variance += weight * weight;
    });
    return support / std::sqrt(varianceOfCloseness * variance + leastVariance);
}

} // namespace

SpotMap::SpotMap(const std::vector<Blob>& blobsInPixels, const Lattice& roughSteps, Stagger stagger,
                 Angle angle)
    : m_frame(roughSteps), m_stagger(stagger), m_angle(angle) {
    constexpr double brightSpotQuantile = 0.85;
    constexpr double mostClutterShare = 0.25; // Of a bright spot's height.
    constexpr double leastShareOfMostClutter = 0.05;
    refineOn(blobsInPixels);
    std::vector<Blob> blobs = supportedBlobsInPixels();
    std::vector<Blob> strays;
    std::vector<double> spotHeights{0.0};
    for (std::size_t i = 0; i < blobs.size(); ++i)
        if (blobs[i].weight < blobs[i].ownWeight / 2)
            strays.push_back(m_blobs[i]);
        else
            spotHeights.push_back(blobs[i].height);
    // On a faint slide the spots are no higher than the clutter, and only their places tell them from it.
    const double mostClutter = mostClutterShare * quantileInPlace(spotHeights, brightSpotQuantile);
    const Clutter clutter(strays, extent());
    if (mostClutter > 1 &&
        std::ranges::any_of(strays, [&](const Blob& blob) { return clutter.heightAt(blob.centre) > 0; })) {
        for (std::size_t i = 0; i < blobs.size(); ++i)
            blobs[i].weight = m_blobs[i].weightAmong(std::clamp(
                clutter.heightAt(m_blobs[i].centre), leastShareOfMostClutter * mostClutter, mostClutter));
        std::erase_if(blobs, [](const Blob& blob) { return blob.weight < leastWeight; });
        refineOn(blobs);
        blobs = supportedBlobsInPixels();
    }
    index(blobs);
}

void SpotMap::refineOn(const std::vector<Blob>& blobsInPixels) {
    constexpr std::array reachesSteps{1.5, 1.5, 2.5, 3.5, 6.5}; // Each fit is good enough for a longer one.
    index(blobsInPixels);
    for (const double reach : reachesSteps) {
        m_frame = m_angle == Angle::Right ? squared(refinedSteps(reach)) : refinedSteps(reach);
        index(blobsInPixels);
    }
}

void SpotMap::add(const std::vector<Blob>& blobsInPixels) {
    constexpr Point reach{0.4, 0.4};
    std::vector<Blob> blobs = m_blobs;
    for (Blob& blob : blobs)
        blob.centre = m_frame.toPixels(blob.centre);
    for (const Blob& blob : blobsInPixels) {
        const Point place = m_frame.toSite(blob.centre);
        bool isKnown = false;
        forEachNear(place - reach, place + reach, [&](const Blob& other) {
            isKnown =
                isKnown || (other.weight >= blob.weight && (other.centre - place).length() < reach.x / 2);
        });
        if (!isKnown)
            blobs.push_back(blob);
    }
    index(blobs);
}

double SpotMap::totalWeight() const {
    return std::accumulate(m_blobs.begin(), m_blobs.end(), 0.0,
                           [](double sum, const Blob& blob) { return sum + blob.weight; });
}

void SpotMap::index(const std::vector<Blob>& blobsInPixels) {
    constexpr double beyondAll = std::numeric_limits<double>::max();
    std::vector<Blob> blobs = blobsInPixels;
    Point low{beyondAll, beyondAll};
    Point high{-beyondAll, -beyondAll};
    for (Blob& blob : blobs) {
        blob.centre = m_frame.toSite(blob.centre);
        low = {std::min(low.x, blob.centre.x), std::min(low.y, blob.centre.y)};
        high = {std::max(high.x, blob.centre.x), std::max(high.y, blob.centre.y)};
    }
    if (blobs.empty())
        low = high = {};
    m_frame.origin = m_frame.toPixels(low);
    m_columns = static_cast<int>(high.x - low.x) + 1;
    m_rows = static_cast<int>(high.y - low.y) + 1;

    const auto cellOf = [&](Point p) { return static_cast<int>(p.y) * m_columns + static_cast<int>(p.x); };
    m_firstInCell.assign(static_cast<std::size_t>(m_columns) * m_rows + 1, 0);
    for (Blob& blob : blobs) {
        blob.centre = blob.centre - low;
        ++m_firstInCell[cellOf(blob.centre)];
    }
    std::partial_sum(m_firstInCell.begin(), m_firstInCell.end(), m_firstInCell.begin());
    m_blobs.resize(blobs.size());
    for (const Blob& blob : blobs)
        m_blobs[--m_firstInCell[cellOf(blob.centre)]] = blob;
}

Lattice SpotMap::refinedSteps(double reach) const {
    constexpr std::size_t enoughBlobs = 4000;
    constexpr std::size_t partCount = 8;
    const std::size_t stride = 1 + m_blobs.size() / enoughBlobs;
    std::vector<AffineFit> parts(partCount, {{}, 1.0});
    parallelFor(partCount, [&](std::size_t part) {
        parts[part] =
            vectorised<withNeighbours>(parts[part], *this, part * stride, partCount * stride, reach);
    });
    for (const AffineFit& part : std::span(parts).subspan(1))
        parts.front().add(part);
    return m_frame.after(parts.front().solve());
}

std::vector<Blob> SpotMap::supportedBlobsInPixels() const {
    constexpr double chanceSds = 2.0; // A blob's weight rises from nothing here...
    constexpr double sureSds = 4.0;   // ...to its own here.
    constexpr std::size_t blobsPerRun = 2048;
    std::vector<Blob> result = m_blobs;
    parallelRuns(m_blobs.size(), blobsPerRun, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const Blob& blob = m_blobs[i];
            const double sds = vectorised<supportAt>(*this, blob.centre);
            const double share = std::clamp((sds - chanceSds) / (sureSds - chanceSds), 0.0, 1.0);
            result[i] = {m_frame.toPixels(blob.centre), share * blob.weight, blob.weight, blob.height};
        }
    });
    return result;
}

} // namespace spotcheck
