#pragma once

#include "ui/charts/chart.h"
#include "ui/document/snapshot.h"
#include "ui/slide/tile_cache.h"
#include "ui/slide/viewport.h"

#include <QCoreApplication>

namespace spotcheck {

/// How far a block's outline lies beyond its outer spots, in steps.
inline constexpr double outlineMargin = 0.6;

/// How the user has set the view.
struct ViewOptions {
    Stretch stretch;
    double gamma = 0.6;
    Shading shading;
    std::optional<std::size_t> scan;   // One of several; nothing for them combined.
    std::optional<std::string> column; // Of spotColumns(), to colour the spots.
    bool showSaturated = true;
    bool showGrid = true;
    bool showMarks = true;
    bool showMasks = false;

    [[nodiscard]] Display displayFor(const Pyramid& pyramid) const {
        const Channels& channels = pyramid.level(0).channels;
        // The slide beside the current one may lack the chosen channel.
        const Shading own{shading.kind, channels.has(shading.channel) ? shading.channel : channels.front()};
        return {pyramid.range(stretch), tintsOf(channels), gamma, own, showSaturated};
    }
    /// That of the chosen scan, where the slide has it.
    [[nodiscard]] std::shared_ptr<const Pyramid> chosenOf(const std::shared_ptr<const Pyramid>& whole) const {
        return whole && scan && *scan < whole->parts().size() ? whole->parts()[*scan] : whole;
    }
};

/// Draws a scan and what lies on it.
class SlidePainter {
    Q_DECLARE_TR_FUNCTIONS(SlidePainter)
public:
    /// `sharpness` is the device's pixels to one of the viewport's.
    SlidePainter(QPainter& painter, const Viewport& view, const ViewOptions& options, double sharpness);

    void paintScan(const std::shared_ptr<const Pyramid>& pyramid, TileCache& tiles);
    /// The dots of a spatial map.
    void paintColours(const Chart& map);
    /// Blocks that differ from those `measured` show their lattice points, for their marks have not caught
    /// up.
    void paintGrid(const Grid& shown, const Grid& measured);
    void paintSpots(const SlideResults& results, const Scan& scan, const Grid& shown);
    /// Those that were found, and those that the user has excluded.
    void paintRegions(const SlideResults& results);
    void paintGroup(const SlideResults& results, std::span<const std::size_t> group);
    void paintSelection(const Spot& spot, double pitchPx);

private:
    [[nodiscard]] QPointF place(Point pixel) const { return m_toArea.map(QPointF(pixel.x, pixel.y)); }
    [[nodiscard]] QPolygonF outlineOf(const BlockGrid& block, double margin) const;
    void paintRegion(std::span<const Outline> outlines, const QString& title, const QColor& colour,
                     Qt::BrushStyle fill);
    void paintMark(QPointF centre, double radius, Status status, bool labelled);

    QPainter& m_painter;
    QRectF m_area;
    QTransform m_toArea;
    double m_zoom;
    double m_sharpness;
    const ViewOptions& m_options;
    std::map<std::tuple<int, Status, bool>, QImage> m_stamps;
};

} // namespace spotcheck
