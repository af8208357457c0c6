#include "ui/plots/rank_space_plot.h"

#include "ui/charts/chart_view.h"
#include "ui/common/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>

#include <numbers>

namespace spotcheck {
namespace {

constexpr double rightAngleRad = std::numbers::pi / 2;

} // namespace

RankSpacePlot::RankSpacePlot(Document& document) : SpotPlot(document) {
    setObjectName("rankSpacePlot");
    setAccessibleName(tr("Rank space"));
    setCursor(Qt::OpenHandCursor);
    setFocusPolicy(Qt::TabFocus);
    takeClicksFrom(this);
    m_jobs.setParent(this);
}

void RankSpacePlot::setCamera(const RankCamera& camera) {
    constexpr double leastZoom = 0.6;
    constexpr double mostZoom = 8.0;
    m_camera = {camera.yawRad, std::clamp(camera.tiltRad, -rightAngleRad, rightAngleRad),
                std::clamp(camera.zoom, leastZoom, mostZoom)};
    update();
}

void RankSpacePlot::setView(View view) {
    constexpr double sideViewZoom = 1.25;
    // The diagonal view looks across the line from dim to bright.
    const std::array<RankCamera, 5> cameras{{{},
                                             {0, 0, sideViewZoom},
                                             {-rightAngleRad, 0, sideViewZoom},
                                             {-rightAngleRad / 2, 0},
                                             {0, rightAngleRad}}};
    setCamera(cameras[static_cast<std::size_t>(view)]);
}

void RankSpacePlot::setNoiseOnly(bool noiseOnly) {
    m_noiseOnly = noiseOnly;
    update();
}

const RankSpace* RankSpacePlot::space() const {
    const RankSpace* own = document().current().rankSpace;
    return own && own->orientation != 0 ? own : nullptr;
}

RankSpacePainter RankSpacePlot::scene(const colours::Ink& ink) const {
    return {document(), document().selection().slide, m_surfaces, {size(), m_camera, m_noiseOnly, ink}};
}

void RankSpacePlot::visitSpots(const Visit& visit) const {
    if (!space())
        return;
    const RankSpacePainter own = scene({});
    const ArraySpots& spots = document().current().array->spots;
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        if (own.shows(spot))
            visit(spots.indexInSlide(spot), own.placeOf(spot));
}

void RankSpacePlot::rebuild() {
    m_jobs.cancelAll();
    if (const RankSpace* own = space())
        m_jobs.start([own, calls = document().sharedCalls()](
                         const Progress&) { return RankSurfaces::of(*own, calls->table.filter); },
                     [this](RankSurfaces surfaces) {
                         m_surfaces = std::move(surfaces);
                         update();
                     });
}

void RankSpacePlot::paintEvent(QPaintEvent*) {
    constexpr int textMarginPx = 20;
    QPainter painter(this);
    const colours::Ink ink = colours::Ink::of(palette());
    if (space() && m_surfaces.ranks > 0) {
        const RankSpacePainter own = scene(ink);
        own.paint(painter, devicePixelRatioF(), {.title = own.title()});
        if (!document().blind()) // Only a spot that the model has kept has a place here.
            own.paintSelection(painter, document().selection());
        return;
    }
    painter.fillRect(rect(), ink.ground);
    painter.setPen(Qt::gray);
    if (!space())
        painter.drawText(rect().adjusted(textMarginPx, 0, -textMarginPx, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, whyEmpty());
}

QString RankSpacePlot::whyEmpty() const {
    const SlideResults results = document().current();
    return results.rankSpace && results.array->isRatio()
               ? tr("The rank space is for slides that compare the two samples directly.")
               : excuse(PlotKind::RankSpace);
}

Drawing RankSpacePlot::drawing() {
    if (!space() || m_surfaces.ranks == 0)
        return drawingOf(Chart{.excuse = whyEmpty()});
    return rankSpaceDrawing(document().snapshot(), document().selection().slide, m_surfaces, m_camera,
                            m_noiseOnly);
}

void RankSpacePlot::keyPressEvent(QKeyEvent* event) {
    constexpr double stepRad = 0.1;
    const Point turn = stepRad * arrowStep(*event);
    setCamera({m_camera.yawRad + turn.x, m_camera.tiltRad + turn.y, m_camera.zoom});
}

void RankSpacePlot::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
}

void RankSpacePlot::mouseMoveEvent(QMouseEvent* event) {
    constexpr int dragPxPerRad = 150;
    const QPointF moved = event->position() - m_lastMouse;
    m_lastMouse = event->position();
    setCamera({m_camera.yawRad + moved.x() / dragPxPerRad, m_camera.tiltRad + moved.y() / dragPxPerRad,
               m_camera.zoom});
}

void RankSpacePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
    setCamera({});
}

void RankSpacePlot::wheelEvent(QWheelEvent* event) {
    constexpr double wheelDeltaPerDoubling = 600.0;
    const double zoomFactor = std::exp2(event->angleDelta().y() / wheelDeltaPerDoubling);
    setCamera({m_camera.yawRad, m_camera.tiltRad, m_camera.zoom * zoomFactor});
}

} // namespace spotcheck
