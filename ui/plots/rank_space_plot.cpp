#include "ui/plots/rank_space_plot.h"

#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace spotcheck {
namespace {

constexpr int meshNodes = 25;

QPointF flat(DepthCanvas::Vertex vertex) {
    return {vertex.x, vertex.y};
}

DepthCanvas::Vertex scaled(DepthCanvas::Vertex vertex, double ratio) {
    return {static_cast<float>(vertex.x * ratio), static_cast<float>(vertex.y * ratio), vertex.depth};
}

} // namespace

RankSpacePlot::RankSpacePlot(Document& document) : SpotPlot(document) {
    setObjectName("rankSpacePlot");
    takeClicksFrom(this);
    setCamera({});
}

void RankSpacePlot::setCamera(const Camera& camera) {
    m_camera = {camera.yawRad, std::clamp(camera.tiltRad, -M_PI_2, M_PI_2),
                std::clamp(camera.zoom, 0.6, 8.0)};
    const auto yaw = static_cast<float>(m_camera.yawRad), tilt = static_cast<float>(m_camera.tiltRad);
    m_turn = {std::cos(yaw), std::sin(yaw), std::cos(tilt), std::sin(tilt)};
    update();
}

DepthCanvas::Vertex RankSpacePlot::project(float x, float y, float z) const {
    const auto [cosYaw, sinYaw, cosTilt, sinTilt] = m_turn;
    const float right = x * cosYaw - y * sinYaw, away = x * sinYaw + y * cosYaw;
    const auto unit =
        static_cast<float>(m_camera.zoom * std::min((width() - 120) / 2.8, (height() - 50) / 3.0));
    return {static_cast<float>(width() + 30) / 2 + unit * right,
            static_cast<float>(height()) / 2 - unit * (z * cosTilt + away * sinTilt),
            away * cosTilt - z * sinTilt};
}

DepthCanvas::Vertex RankSpacePlot::project(const RankPoint& point) const {
    return project(2 * point.x / m_ranks - 1, 2 * point.y / m_ranks - 1,
                   std::clamp(point.z / m_reach, -1.0F, 1.0F));
}

std::optional<QPointF> RankSpacePlot::placeOf(const SlideResults& results, std::size_t spot) const {
    if (!results.rankSpace || !results.rankSpace->takesPart(spot))
        return std::nullopt;
    return flat(project(results.rankSpace->points[spot]));
}

void RankSpacePlot::refresh() {
    m_mesh.clear();
    if (const RankSpace* space = document().current().rankSpace) {
        if (!space->columns.empty())
            m_mesh = surfaceMesh(*space, meshNodes);
        m_ranks = std::max(1.0F, static_cast<float>(rankCount(*space)));
        m_reach = 2;
        for (const RankPoint& point : space->points)
            m_reach = std::fmax(m_reach, std::ceil(std::abs(point.z) / 2) * 2);
    }
    update();
}

void RankSpacePlot::paintAxes(QPainter& painter, const QString& ratioName) const {
    const auto at = [&](float x, float y, float z) { return flat(project(x, y, z)); };
    const float farX = m_turn[1] > 0 ? 1 : -1, farY = m_turn[0] > 0 ? 1 : -1;
    painter.setPen(QColor(215, 218, 222));
    for (const float t : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
        painter.drawLine(at(t, -1, -1), at(t, 1, -1));
        painter.drawLine(at(-1, t, -1), at(1, t, -1));
        painter.drawPolyline(QPolygonF({at(-farX, farY, t), at(farX, farY, t), at(farX, -farY, t)}));
    }
    for (const auto& [x, y] : {std::pair{-farX, farY}, {farX, farY}, {farX, -farY}})
        painter.drawLine(at(x, y, -1), at(x, y, 1));

    painter.setPen(Qt::black);
    const auto write = [&](QPointF place, const QString& text) {
        painter.drawText(QRectF(place - QPointF(200, 20), QSizeF(400, 40)), Qt::AlignCenter, text);
    };
    const QPointF below(0, 10);
    for (const float end : {-0.85F, 0.85F}) {
        const QString rank = end < 0 ? tr("dim") : tr("bright");
        write(at(end, -1.12F * farY, -1) + below, rank);
        write(at(-1.2F * farX, end, -1) + below, rank);
    }
    write(at(0, -1.35F * farY, -1) + 1.6 * below, tr("Cy3 rank"));
    write(at(-1.45F * farX, 0, -1) + 1.6 * below, tr("Cy5 rank"));

    // The ratio's axis is the upright edge that is further left.
    const float side = at(-farX, farY, 0).x() < at(farX, -farY, 0).x() ? 1 : -1;
    for (const float t : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F})
        write(at(-side * farX, side * farY, t) - QPointF(14, 0), decimal(t * m_reach, 0));
    painter.save();
    painter.translate(at(-side * farX, side * farY, 0) - QPointF(38, 0));
    painter.rotate(-90);
    write({}, ratioName);
    painter.restore();
}

void RankSpacePlot::paintSurface(DepthCanvas& canvas, bool upper) const {
    const double n = document().project().settings.thresholds.n;
    const auto node = [&](int row, int column) {
        const NoiseColumn& noise = m_mesh[row * meshNodes + column];
        const float step = m_ranks / (meshNodes - 1);
        return scaled(project({static_cast<float>(column) * step, static_cast<float>(row) * step,
                               upper ? noise.upper(n) : noise.lower(n)}),
                      devicePixelRatioF());
    };
    const QColor colour = upper ? colours::up : colours::down;
    const QRgb fill = colours::withAlpha(colour, 38).rgba(), wire = colours::withAlpha(colour, 70).rgba();
    for (int row = 0; row < meshNodes; ++row)
        for (int column = 0; column + 1 < meshNodes; ++column) {
            if (row % 2 == 0) {
                canvas.line(node(row, column), node(row, column + 1), wire);
                canvas.line(node(column, row), node(column + 1, row), wire);
            }
            if (row + 1 < meshNodes) {
                canvas.triangle({node(row, column), node(row, column + 1), node(row + 1, column + 1)}, fill);
                canvas.triangle({node(row, column), node(row + 1, column), node(row + 1, column + 1)}, fill);
            }
        }
}

void RankSpacePlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    const SlideResults results = document().current();
    if (!results.rankSpace || results.rankSpace->orientation == 0) {
        painter.setPen(Qt::darkGray);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         results.rankSpace
                             ? tr("The rank space is for slides that compare the two samples directly.")
                             : excuse());
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, ratioTitle(document().directionOf(results).contrast));

    const RankSpace& space = *results.rankSpace;
    const double ratio = devicePixelRatioF();
    DepthCanvas canvas(size() * ratio);
    for (std::size_t spot = 0; spot < space.points.size(); ++spot)
        if (space.takesPart(spot)) {
            const Call call = document().callOf(results, spot);
            const QColor colour =
                isChange(call) || space.isNoise[spot] ? colours::of(call) : QColor(45, 50, 58);
            canvas.point(scaled(project(space.points[spot]), ratio),
                         static_cast<float>((isChange(call) ? 2.8 : 1.1) * ratio), colour.rgba());
        }
    if (!m_mesh.empty())
        for (const bool nearer : {false, true})
            paintSurface(canvas, nearer == (m_camera.tiltRad >= 0));
    painter.drawImage(rect(), canvas.image());

    paintGroup(painter);
    if (const auto spot = document().selection().spot; spot && space.takesPart(*spot)) {
        const RankPoint point = space.points[*spot];
        painter.setPen(QPen(Qt::black, 1, Qt::DashLine));
        painter.drawLine(flat(project(point)), flat(project({point.x, point.y, -m_reach})));
        painter.setPen(QPen(Qt::black, 2));
        painter.drawEllipse(flat(project(point)), 7, 7);
    }
    painter.setPen(Qt::darkGray);
    painter.drawText(rect().adjusted(8, 6, -8, 0), Qt::TextWordWrap,
                     m_mesh.empty() ? tr("No surfaces: the filter is not Fs. Drag to turn.")
                                    : tr("Fs surfaces at n = %1. Drag to turn.")
                                          .arg(decimal(document().project().settings.thresholds.n, 1)));
}

void RankSpacePlot::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
}

void RankSpacePlot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastMouse, event->position());
    setCamera({m_camera.yawRad + moved.x() / 150, m_camera.tiltRad + moved.y() / 150, m_camera.zoom});
}

void RankSpacePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
    setCamera({});
}

void RankSpacePlot::wheelEvent(QWheelEvent* event) {
    setCamera(
        {m_camera.yawRad, m_camera.tiltRad, m_camera.zoom * std::exp2(event->angleDelta().y() / 600.0)});
}

} // namespace spotcheck
