#pragma once

#include "ui/plots/rank_space_painter.h"
#include "ui/plots/spot_plot.h"

namespace spotcheck {

/// The Fs filter's rank space in 3D: each spot at its Cy3 rank, Cy5 rank and log ratio, between the upper
/// and lower surfaces. Drag or use the arrows to turn it, turn the wheel to zoom, and double-click for the
/// first view.
class RankSpacePlot : public SpotPlot {
    Q_OBJECT
public:
    enum class View { Oblique, Cy3Side, Cy5Side, Diagonal, Top };

    explicit RankSpacePlot(Document& document);

    void setView(View view);
    void setNoiseOnly(bool noiseOnly);
    void visitSpots(const Visit& visit) const override;
    [[nodiscard]] Drawing drawing() override;

protected:
    void rebuild() override;
    void showCalls() override { update(); }
    void showSelection() override { update(); }
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void setCamera(const RankCamera& camera);
    /// Null where there is nothing to show.
    [[nodiscard]] const RankSpace* space() const;
    [[nodiscard]] RankSpacePainter scene(const colours::Ink& ink) const;

    [[nodiscard]] QString whyEmpty() const;

    RankCamera m_camera;
    RankSurfaces m_surfaces;
    QPointF m_lastMouse;
    bool m_noiseOnly = false;
    JobQueue m_jobs;
};

} // namespace spotcheck
