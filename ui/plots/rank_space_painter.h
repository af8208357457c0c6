#pragma once

#include "ui/charts/depth_canvas.h"
#include "ui/charts/figure.h"
#include "ui/common/colours.h"
#include "ui/document/document.h"

#include <QCoreApplication>

namespace spotcheck {

struct RankCamera {
    double yawRad = -0.5;
    double tiltRad = 0.2;
    double zoom = 1.0;
};

/// What a picture of a rank space needs that depends on neither the camera nor n.
struct RankSurfaces {
    std::vector<NoiseColumn> mesh;
    float ranks = 0;
    float reach = 2; // The log ratio at the top of the box.
    float bend = 1; // The axis is linear in log ratios well under this, and logarithmic beyond, so that a few
                    // huge ones do not flatten the rest.

    /// From -1 to 1: asinh(z / bend) / asinh(reach / bend).
    [[nodiscard]] float heightOf(float log2Ratio) const;

    [[nodiscard]] static RankSurfaces of(const RankSpace& space, Filter filter);
};

/// Draws the rank space of a slide that has one, on any thread.
class RankSpacePainter {
    Q_DECLARE_TR_FUNCTIONS(RankSpacePainter)
public:
    struct Look {
        QSize size;
        RankCamera camera;
        bool noiseOnly = false;
        colours::Ink ink;
        double lineHeight = 15; // Of the text, which margins and marks are sized by.
    };

    RankSpacePainter(const Snapshot& snapshot, SlideId slide, const RankSurfaces& surfaces, const Look& look);

    [[nodiscard]] QString title() const;
    /// `scale` is the device's pixels to one of the picture's. Gives the genes that it was asked to name and
    /// could not.
    QStringList paint(QPainter& painter, double scale, const FigureStyle& style) const;
    void paintSelection(QPainter& painter, const Selection& selection) const;
    [[nodiscard]] bool shows(std::size_t spot) const;
    [[nodiscard]] QPointF placeOf(std::size_t spot) const;

private:
    /// From the box, which is -1 to 1 on each axis.
    [[nodiscard]] DepthCanvas::Vertex project(float x, float y, float z) const;
    [[nodiscard]] DepthCanvas::Vertex project(const RankPoint& point) const;
    void paintAxes(QPainter& painter, const QString& ratioName) const;
    void paintRatioAxis(QPainter& painter, float x, float y, const QString& name) const;
    [[nodiscard]] std::vector<float> ratioTicks(double lineHeight) const;
    [[nodiscard]] QRectF paintKey(QPainter& painter) const;
    void paintSurface(DepthCanvas& canvas, bool upper, double scale) const;

    const Snapshot& m_snapshot;
    SlideResults m_results;
    const RankSurfaces& m_surfaces;
    Look m_look;
    std::array<float, 4> m_turn{}; // Cosine and sine of the yaw, then of the tilt.
    float m_unit = 1;
    float m_tallness = 1; // A tall pane gets a tall box.
};

[[nodiscard]] Drawing rankSpaceDrawing(const Snapshot& snapshot, SlideId slide, const RankSurfaces& surfaces,
                                       const RankCamera& camera = {}, bool noiseOnly = false);

} // namespace spotcheck
