#include "ui/plots/rank_space_painter.h"

#include "ui/common/wording.h"

#include <QPainter>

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

RankSurfaces RankSurfaces::of(const RankSpace& space, Filter filter) {
    RankSurfaces surfaces{.ranks = std::max(1.0F, static_cast<float>(space.rankCount()))};
    if (filter == Filter::Mash)
        surfaces.mesh.assign(square(meshNodes), space.columns.front());
    else if (space.hasEnoughNoise())
        surfaces.mesh = surfaceMesh(space, meshNodes);
    for (const RankPoint& point : space.points)
        surfaces.reach = std::fmax(surfaces.reach, std::ceil(std::abs(point.z) / 2) * 2);
    return surfaces;
}

RankSpacePainter::RankSpacePainter(const Snapshot& snapshot, SlideId slide, const RankSurfaces& surfaces,
                                   const Look& look)
    : m_snapshot(snapshot), m_results(snapshot.resultsOf(slide)), m_surfaces(surfaces), m_look(look) {
    const auto yaw = static_cast<float>(look.camera.yawRad), tilt = static_cast<float>(look.camera.tiltRad);
    m_turn = {std::cos(yaw), std::sin(yaw), std::cos(tilt), std::sin(tilt)};
    const double across = (look.size.width() - 120) / 2.8, upright = (look.size.height() - 60) / 3.0;
    m_unit = static_cast<float>(look.camera.zoom * std::min(across, upright));
    m_tallness = static_cast<float>(std::clamp(upright / across, 1.0, 1.6));
}

DepthCanvas::Vertex RankSpacePainter::project(float x, float y, float z) const {
    const auto [cosYaw, sinYaw, cosTilt, sinTilt] = m_turn;
    const float right = x * cosYaw - y * sinYaw, away = x * sinYaw + y * cosYaw;
    z *= m_tallness;
    return {static_cast<float>(m_look.size.width() + 30) / 2 + m_unit * right,
            static_cast<float>(m_look.size.height()) / 2 - m_unit * (z * cosTilt + away * sinTilt),
            away * cosTilt - z * sinTilt};
}

DepthCanvas::Vertex RankSpacePainter::project(const RankPoint& point) const {
    return project(2 * point.x / m_surfaces.ranks - 1, 2 * point.y / m_surfaces.ranks - 1,
                   std::clamp(point.z / m_surfaces.reach, -1.0F, 1.0F));
}

bool RankSpacePainter::shows(std::size_t spot) const {
    return m_results.rankSpace->takesPart(spot) && (!m_look.noiseOnly || m_results.rankSpace->isNoise[spot]);
}

QPointF RankSpacePainter::placeOf(std::size_t spot) const {
    return flat(project(m_results.rankSpace->points[spot]));
}

void RankSpacePainter::paintAxes(QPainter& painter, const QString& ratioName) const {
    const auto at = [&](float x, float y, float z) { return flat(project(x, y, z)); };
    const float farX = m_turn[1] > 0 ? 1 : -1, farY = m_turn[0] > 0 ? 1 : -1;
    painter.setPen(m_look.ink.grid());
    for (const float t : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
        painter.drawLine(at(t, -1, -1), at(t, 1, -1));
        painter.drawLine(at(-1, t, -1), at(1, t, -1));
        painter.drawPolyline(QPolygonF({at(-farX, farY, t), at(farX, farY, t), at(farX, -farY, t)}));
    }
    for (const auto& [x, y] : {std::pair{-farX, farY}, {farX, farY}, {farX, -farY}})
        painter.drawLine(at(x, y, -1), at(x, y, 1));

    painter.setPen(m_look.ink.text);
    const auto write = [&](QPointF place, const QString& text) {
        painter.drawText(QRectF(place - QPointF(200, 20), QSizeF(400, 40)), Qt::AlignCenter, text);
    };
    const QPointF below(0, 10);
    // An axis that points at the viewer has no room for labels.
    const auto isSeen = [&](float x, float y, float z) {
        return QLineF(at(0, 0, 0), at(x, y, z)).length() > 15;
    };
    for (const float end : {-0.9F, 0.9F}) {
        const QString rank = decimal(end < 0 ? 1 : m_surfaces.ranks, 0);
        if (isSeen(1, 0, 0))
            write(at(end, -1.1F * farY, -1) + below, rank);
        if (isSeen(0, 1, 0))
            write(at(-1.2F * farX, end, -1) + below, rank);
    }
    if (isSeen(1, 0, 0))
        write(at(0, -1.2F * farY, -1) + 1.6 * below, tr("Cy3 rank"));
    if (isSeen(0, 1, 0))
        write(at(-1.35F * farX, 0, -1) + 1.6 * below, tr("Cy5 rank"));
    if (!isSeen(0, 0, 1))
        return;
    // The ratio's axis is the upright edge that is further left.
    const float side = at(-farX, farY, 0).x() < at(farX, -farY, 0).x() ? 1 : -1;
    for (const float t : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F})
        write(at(-side * farX, side * farY, t) - QPointF(14, 0), decimal(t * m_surfaces.reach, 0));
    painter.save();
    painter.translate(at(-side * farX, side * farY, 0) - QPointF(38, 0));
    painter.rotate(-90);
    write({}, ratioName);
    painter.restore();
}

void RankSpacePainter::paintSurface(DepthCanvas& canvas, bool upper, double scale) const {
    const double n = m_snapshot.project().settings.thresholds.n;
    const auto node = [&](int row, int column) {
        const NoiseColumn& noise = m_surfaces.mesh[row * meshNodes + column];
        const float step = m_surfaces.ranks / (meshNodes - 1);
        return scaled(project({static_cast<float>(column) * step, static_cast<float>(row) * step,
                               upper ? noise.upper(n) : noise.lower(n)}),
                      scale);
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

void RankSpacePainter::paintSelection(QPainter& painter, const Selection& selection) const {
    const RankSpace& space = *m_results.rankSpace;
    const auto dab = [&](const RankPoint& point, const QColor& colour) {
        painter.fillRect(QRect(flat(project(point)).toPoint() - QPoint(1, 1), QSize(3, 3)), colour);
    };
    const ArraySpots& spots = m_results.array->spots;
    for (const std::size_t selected : selection.group)
        if (const auto spot = spots.indexOf(selected); spot && shows(*spot))
            dab(space.points[*spot], colours::selected);
    const auto spot = selection.spot ? spots.indexOf(*selection.spot) : std::nullopt;
    if (!spot || !space.takesPart(*spot))
        return;
    const RankPoint point = space.points[*spot];
    painter.setPen(QPen(m_look.ink.text, 1, Qt::DashLine));
    painter.drawLine(flat(project(point)), flat(project({point.x, point.y, -m_surfaces.reach})));
    painter.setPen(QPen(m_look.ink.text, 2));
    painter.drawEllipse(flat(project(point)), 7, 7);
    if (!space.hasEnoughNoise() || !selection.group.empty() ||
        m_snapshot.calls()->table.filter == Filter::Mash)
        return;

    // Its column: the square that holds the noise it is judged by, from one surface to the other.
    const NoiseColumn column = noiseColumns(space.noise, std::array{point}).front();
    for (const RankPoint& noise : space.noise)
        if (std::max(std::abs(noise.x - point.x), std::abs(noise.y - point.y)) <= column.halfWidth)
            dab(noise, colours::selected.darker(120));
    const double n = m_snapshot.project().settings.thresholds.n;
    QPolygonF top, bottom;
    painter.setPen(QPen(colours::selected.darker(150), 1.2));
    for (const auto& [right, up] : {std::pair{-1.0F, -1.0F}, {1, -1}, {1, 1}, {-1, 1}}) {
        const float x = std::clamp(point.x + right * column.halfWidth, 1.0F, m_surfaces.ranks),
                    y = std::clamp(point.y + up * column.halfWidth, 1.0F, m_surfaces.ranks);
        top << flat(project({x, y, column.upper(n)}));
        bottom << flat(project({x, y, column.lower(n)}));
        painter.drawLine(top.back(), bottom.back());
    }
    painter.drawPolygon(top);
    painter.drawPolygon(bottom);
}

void RankSpacePainter::paint(QPainter& painter, double scale) const {
    const QRect area({}, m_look.size);
    painter.fillRect(area, m_look.ink.ground);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, ratioTitle(m_snapshot.directionOf(*m_results.array).contrast));

    const RankSpace& own = *m_results.rankSpace;
    DepthCanvas canvas(m_look.size * scale);
    const auto radius = static_cast<float>(scale * (own.points.size() > 50'000 ? 0.7 : 1.1));
    const QRgb noise = colours::unchanged.rgba(), signal = colours::withAlpha(m_look.ink.text, 215).rgba();
    for (std::size_t spot = 0; spot < own.points.size(); ++spot) {
        if (!shows(spot))
            continue;
        const DepthCanvas::Vertex place = scaled(project(own.points[spot]), scale);
        if (const Call call = m_snapshot.callOf(m_results, m_results.array->spots.indexInSlide(spot));
            isChange(call))
            canvas.point(place, radius + static_cast<float>(1.7 * scale), colours::of(call).rgba());
        else
            canvas.point(place, radius, own.isNoise[spot] ? noise : signal);
    }
    if (!m_surfaces.mesh.empty())
        for (const bool nearer : {false, true})
            paintSurface(canvas, nearer == (m_look.camera.tiltRad >= 0), scale);
    painter.drawImage(area, canvas.image());

    const QString surfaces =
        m_surfaces.mesh.empty()
            ? tr("too little noise for surfaces")
            : (m_snapshot.calls()->table.filter == Filter::Mash ? tr("MASH limits at n = %1")
                                                                : tr("Fs surfaces at n = %1"))
                  .arg(decimal(m_snapshot.project().settings.thresholds.n, 1));
    painter.setPen(m_look.ink.text);
    painter.drawText(area.adjusted(8, 6, -8, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     titleOf(*m_results.slide, m_results.array->hybridisation) + ", " + surfaces);
}

} // namespace spotcheck
