#include "core/model/regions.h"

#include <opencv2/imgproc.hpp>

namespace spotcheck {
namespace {

std::vector<cv::Point2f> toOpenCv(std::span<const Point> points) {
    std::vector<cv::Point2f> converted;
    for (const Point point : points)
        converted.emplace_back(point.x, point.y);
    return converted;
}

} // namespace

bool encloses(const Outline& outline, Point pixel) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point from = outline[i];
        const Point to = outline[(i + 1) % outline.size()];
        if ((from.y > pixel.y) == (to.y > pixel.y))
            continue;
        const double crossingX = std::lerp(from.x, to.x, (pixel.y - from.y) / (to.y - from.y));
        inside = inside != (pixel.x < crossingX);
    }
    return inside;
}

Outline simplified(const Outline& outline, double tolerancePx) {
    if (outline.empty())
        return {};
    std::vector<cv::Point2f> corners;
    cv::approxPolyDP(toOpenCv(outline), corners, tolerancePx, true);
    Outline result;
    for (const cv::Point2f corner : corners)
        result.push_back({corner.x, corner.y});
    return result;
}

bool Area::contains(Point pixel) const {
    const auto isAround = [&](const Outline& outline) { return encloses(outline, pixel); };
    return std::ranges::count_if(outlines, isAround) % 2 == 1;
}

std::vector<Area> areasAround(std::span<const Point> centres, double pitchPx) {
    constexpr int cellsPerPitch = 6;
    constexpr int spotRadiusCells = 4;
    constexpr int closingRadiusCells = 8;
    constexpr int marginCells = spotRadiusCells + closingRadiusCells + 2;
    if (centres.empty())
        return {};
    const double cellPx = pitchPx / cellsPerPitch;
    const cv::Rect bounds = cv::boundingRect(toOpenCv(centres));
    const Point origin{bounds.x - marginCells * cellPx, bounds.y - marginCells * cellPx};
    cv::Mat1b mask = cv::Mat1b::zeros(roundToInt(bounds.height / cellPx) + 2 * marginCells,
                                      roundToInt(bounds.width / cellPx) + 2 * marginCells);
    for (const Point centre : centres) {
        const Point cell = (1 / cellPx) * (centre - origin);
        cv::circle(mask, {roundToInt(cell.x), roundToInt(cell.y)}, spotRadiusCells + closingRadiusCells, 1,
                   cv::FILLED);
    }
    const int side = 2 * closingRadiusCells + 1;
    cv::erode(mask, mask, cv::getStructuringElement(cv::MORPH_ELLIPSE, {side, side}));

    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> links; // The next, the previous, the first hole and the parent.
    cv::findContours(mask, contours, links, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    const auto outlineOf = [&](int contour) {
        Outline outline;
        for (const cv::Point cell : contours[contour])
            outline.push_back(origin + cellPx * Point{1.0 * cell.x, 1.0 * cell.y});
        return simplified(outline, cellPx);
    };
    std::vector<Area> areas;
    for (int outer = 0; outer < std::ssize(contours); ++outer) {
        if (links[outer][3] >= 0)
            continue;
        Area& area = areas.emplace_back();
        area.outlines.push_back(outlineOf(outer));
        for (int hole = links[outer][2]; hole >= 0; hole = links[hole][0])
            area.outlines.push_back(outlineOf(hole));
    }
    return areas;
}

std::optional<Outline> outlineOfPatch(std::span<const Point> centres, double pitchPx) {
    constexpr std::size_t leastSpots = 12;
    constexpr double mostPitchesSquaredPerSpot = 2.5; // Leaves room for the gaps between blocks.
    if (centres.size() < leastSpots)
        return std::nullopt;
    std::vector<cv::Point2f> around, hull;
    for (const cv::Point2f centre : toOpenCv(centres))
        for (const cv::Point2f side :
             {cv::Point2f(1, 0), cv::Point2f(-1, 0), cv::Point2f(0, 1), cv::Point2f(0, -1)})
            around.push_back(centre + side * pitchPx / 2);
    const std::vector<Area> areas = areasAround(centres, pitchPx);
    Outline outline;
    if (areas.size() == 1) {
        outline = areas.front().outlines.front();
    } else {
        cv::convexHull(around, hull);
        for (const cv::Point2f corner : hull)
            outline.push_back({corner.x, corner.y});
    }
    const double pitchesSquared = cv::contourArea(toOpenCv(outline)) / (pitchPx * pitchPx);
    if (pitchesSquared > mostPitchesSquaredPerSpot * static_cast<double>(centres.size()))
        return std::nullopt;
    return outline;
}

} // namespace spotcheck
