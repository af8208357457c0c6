#include "core/base/lowess.h"

#include "core/base/statistics.h"
#include "core/base/vectorised.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace spotcheck {
namespace {

/// Points in order of x, each with its robustness weight.
struct Points {
    std::vector<double> x, y, weight;
};

/// One local fit: where it is made, and the nearest points that it rests on.
struct Anchor {
    std::size_t index, begin, end;
    double radius;
};

/// Each anchor is the last point within `delta` of the one before, or failing that the next point.
std::vector<Anchor> placeAnchors(const std::vector<double>& x, const LowessOptions& options) {
    constexpr double roundingError = 1e-7;
    const std::size_t count = x.size();
    const auto wanted = static_cast<std::size_t>(options.span * static_cast<double>(count) + roundingError);
    const std::size_t window = std::min(count, std::max<std::size_t>(wanted, 2));
    const double delta = options.deltaShare * (x.back() - x.front());
    const auto firstAbove = [&](double value) -> std::size_t {
        return std::ranges::upper_bound(x, value) - x.begin();
    };

    std::vector<Anchor> anchors;
    std::size_t begin = 0;
    for (std::size_t at = 0; at < count; at = std::max(firstAbove(x[at]), firstAbove(x[at] + delta) - 1)) {
        while (begin + window < count && x[at] - x[begin] > x[begin + window] - x[at])
            ++begin;
        const double radius = std::max(x[at] - x[begin], x[begin + window - 1] - x[at]);
        anchors.push_back({at, begin, std::max(begin + window, firstAbove(x[at])), radius});
    }
    return anchors;
}

/// The weighted least-squares line at the anchor, with tricube weights (1 - |d/radius|^3)^3.
double fitLocally(const Points& points, const Anchor& anchor) {
    constexpr double leastWeight = 1e-12;
    constexpr double leastSpreadShare = 0.001; // Of the range of x, for a slope to be fitted.
    const double origin = points.x[anchor.index];
    const double perRadius = anchor.radius > 0 ? 1.0 / anchor.radius : 0.0;
    double sw = 0, sx = 0, sy = 0, sxx = 0, sxy = 0;
#pragma omp simd reduction(+ : sw, sx, sy, sxx, sxy)
    for (std::size_t i = anchor.begin; i < anchor.end; ++i) {
        const double d = points.x[i] - origin;
        const double u = std::abs(d) * perRadius;
        const double t = 1.0 - u * u * u;
        const double w = t * t * t * points.weight[i];
        sw += w;
        sx += w * d;
        sy += w * points.y[i];
        sxx += w * d * d;
        sxy += w * d * points.y[i];
    }
    if (sw < leastWeight)
        return points.y[anchor.index];
    const double meanX = sx / sw, meanY = sy / sw;
    const double variance = sxx / sw - meanX * meanX;
    const bool spreadOut = variance > square(leastSpreadShare * (points.x.back() - points.x.front()));
    return spreadOut ? meanY - meanX * (sxy / sw - meanX * meanY) / variance : meanY;
}

/// `next` is the index of the first x beyond the position.
double interpolate(const Curve& curve, std::size_t next, double position) {
    const auto& [x, y] = curve;
    if (next == 0)
        return std::isnan(position) ? position : y.front();
    if (next == x.size())
        return y.back();
    return y[next - 1] + (y[next] - y[next - 1]) * (position - x[next - 1]) / (x[next] - x[next - 1]);
}

/// Bisquare weights of the residuals over six times their median. False if the fit is already exact.
bool reweigh(Points& points, const Curve& curve) {
    constexpr double limitInMedians = 6.0;
    constexpr double negligibleShare = 1e-7; // Of the mean residual.
    std::vector<double> residuals(points.x.size());
    CurveWalk fitted(curve);
    for (std::size_t i = 0; i < residuals.size(); ++i)
        residuals[i] = std::abs(points.y[i] - fitted.at(points.x[i]));
    const double limit = limitInMedians * median(residuals);
    if (limit <= negligibleShare * mean(residuals))
        return false;
    for (std::size_t i = 0; i < residuals.size(); ++i)
        points.weight[i] = square(std::max(0.0, 1.0 - square(residuals[i] / limit)));
    return true;
}

Points inOrder(std::span<const double> x, std::span<const double> y) {
    std::vector<std::pair<double, double>> sorted(x.size());
    for (std::size_t i = 0; const std::uint32_t from : risingOrder(std::vector<float>(x.begin(), x.end())))
        sorted[i++] = {x[from], y[from]};
    // Floats may tie where the doubles do not.
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end = std::find_if(first + 1, sorted.end(), [&](const auto& point) {
            return static_cast<float>(point.first) != static_cast<float>(first->first);
        });
        std::sort(first, end);
        first = end;
    }
    Points points{.weight = std::vector<double>(x.size(), 1.0)};
    for (const auto& [position, value] : sorted) {
        points.x.push_back(position);
        points.y.push_back(value);
    }
    return points;
}

Curve fitRobustly(Points& points, std::span<const Anchor> anchors, int robustPasses) {
    Curve curve;
    for (const Anchor& anchor : anchors)
        curve.x.push_back(points.x[anchor.index]);
    curve.y.resize(anchors.size());
    for (int pass = 0;; ++pass) {
        for (std::size_t i = 0; i < anchors.size(); ++i)
            curve.y[i] = vectorised<fitLocally>(points, anchors[i]);
        if (pass == robustPasses || !reweigh(points, curve))
            return curve;
    }
}

} // namespace

double Curve::at(double position) const {
    const std::size_t next = countLeading(x, [position](double own) { return own <= position; });
    return interpolate(*this, next, position);
}

double CurveWalk::at(double position) {
    while (m_next < m_curve.x.size() && m_curve.x[m_next] <= position)
        ++m_next;
    return interpolate(m_curve, m_next, position);
}

Curve lowess(std::span<const double> x, std::span<const double> y, const LowessOptions& options) {
    Points points = inOrder(x, y);
    return fitRobustly(points, placeAnchors(points.x, options), options.robustPasses);
}

Curve robustLine(std::span<const double> x, std::span<const double> y) {
    Points points = inOrder(x, y);
    std::vector<Anchor> ends{{0, 0, x.size(), 0}}; // With no radius, all points weigh the same.
    if (points.x.back() > points.x.front())
        ends.push_back({x.size() - 1, 0, x.size(), 0});
    return fitRobustly(points, ends, LowessOptions().robustPasses);
}

} // namespace spotcheck
