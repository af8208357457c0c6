#include "ui/plots/rank_space_painter.h"

#include "ui/charts/labels.h"
#include "ui/common/wording.h"
#include "ui/plots/gene_labels.h"

#include <QPainter>

#include <ranges>

namespace spotcheck {
namespace {

constexpr int meshNodes = 25;

QPointF flat(DepthCanvas::Vertex vertex) {
    return {vertex.x, vertex.y};
}

DepthCanvas::Vertex scaled(DepthCanvas::Vertex vertex, double ratio) {
    return {static_cast<float>(vertex.x * ratio), static_cast<float>(vertex.y * ratio), vertex.depth};
}

void writeCentred(QPainter& painter, QPointF place, const QString& text) {
    painter.drawText(QRectF(place, QSizeF(1, 1)), Qt::AlignCenter | Qt::TextDontClip, text);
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
    // At the usual n, the surfaces are where the axis begins to bend.
    std::vector<float> halfGaps;
    for (const NoiseColumn& column : surfaces.mesh)
        if (const float gap = column.upper(Thresholds().n) - column.lower(Thresholds().n); gap > 0)
            halfGaps.push_back(gap / 2);
    if (!halfGaps.empty())
        surfaces.bend = median(halfGaps);
    return surfaces;
}

float RankSurfaces::heightOf(float log2Ratio) const {
    return std::clamp(std::asinh(log2Ratio / bend) / std::asinh(reach / bend), -1.0F, 1.0F);
}

RankSpacePainter::RankSpacePainter(const Snapshot& snapshot, SlideId slide, const RankSurfaces& surfaces,
                                   const Look& look)
    : m_snapshot(snapshot), m_results(snapshot.resultsOf(slide)), m_surfaces(surfaces), m_look(look) {
    constexpr int sideMarginsInLines = 7;
    constexpr int topAndBottomMarginsInLines = 6;
    constexpr double widthInUnits = 2.8; // A unit is half the side of the box.
    constexpr double heightInUnits = 2.7;
    constexpr double mostTallness = 1.6;
    const auto yaw = static_cast<float>(look.camera.yawRad);
    const auto tilt = static_cast<float>(look.camera.tiltRad);
    m_turn = {std::cos(yaw), std::sin(yaw), std::cos(tilt), std::sin(tilt)};
    const double across = (look.size.width() - sideMarginsInLines * look.lineHeight) / widthInUnits;
    const double upright =
        (look.size.height() - topAndBottomMarginsInLines * look.lineHeight) / heightInUnits;
    m_unit = static_cast<float>(look.camera.zoom * std::min(across, upright));
    m_tallness = static_cast<float>(std::clamp(upright / across, 1.0, mostTallness));
}

DepthCanvas::Vertex RankSpacePainter::project(float x, float y, float z) const {
    const auto [cosYaw, sinYaw, cosTilt, sinTilt] = m_turn;
    const float right = x * cosYaw - y * sinYaw, away = x * sinYaw + y * cosYaw;
    z *= m_tallness;
    return {static_cast<float>(m_look.size.width() / 2.0 + m_look.lineHeight) + m_unit * right,
            static_cast<float>(m_look.size.height()) / 2 - m_unit * (z * cosTilt + away * sinTilt),
            away * cosTilt - z * sinTilt};
}

DepthCanvas::Vertex RankSpacePainter::project(const RankPoint& point) const {
    return project(2 * point.x / m_surfaces.ranks - 1, 2 * point.y / m_surfaces.ranks - 1,
                   m_surfaces.heightOf(point.z));
}

bool RankSpacePainter::shows(std::size_t spot) const {
    return m_results.rankSpace->takesPart(spot) && (!m_look.noiseOnly || m_results.rankSpace->isNoise[spot]);
}

QPointF RankSpacePainter::placeOf(std::size_t spot) const {
    return flat(project(m_results.rankSpace->points[spot]));
}

void RankSpacePainter::paintAxes(QPainter& painter, const QString& ratioName) const {
    constexpr double rankDropInLines = 0.7;
    constexpr double titleDropFactor = 1.6; // Times the drop of the ranks.
    constexpr int leastHalfAxisPx = 15;
    // Where the labels stand, in a box that is -1 to 1 on each axis.
    constexpr float rankAlongAxis = 0.9F;
    constexpr float cy3RankOffset = 1.1F;
    constexpr float cy3TitleOffset = 1.2F;
    constexpr float cy5RankOffset = 1.2F;
    constexpr float cy5TitleOffset = 1.35F;
    const auto at = [&](float x, float y, float z) { return flat(project(x, y, z)); };
    const float cosYaw = m_turn[0];
    const float sinYaw = m_turn[1];
    const float farX = sinYaw > 0 ? 1 : -1;
    const float farY = cosYaw > 0 ? 1 : -1;
    painter.setPen(m_look.ink.grid());
    for (const float gridLine : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
        painter.drawLine(at(gridLine, -1, -1), at(gridLine, 1, -1));
        painter.drawLine(at(-1, gridLine, -1), at(1, gridLine, -1));
    }
    for (const float tick : ratioTicks(m_look.lineHeight)) {
        const float z = m_surfaces.heightOf(tick);
        painter.drawPolyline(QPolygonF({at(-farX, farY, z), at(farX, farY, z), at(farX, -farY, z)}));
    }
    for (const auto& [x, y] : {std::pair{-farX, farY}, {farX, farY}, {farX, -farY}})
        painter.drawLine(at(x, y, -1), at(x, y, 1));

    painter.setPen(m_look.ink.text);
    const auto write = [&](QPointF place, const QString& text) { writeCentred(painter, place, text); };
    const QPointF below(0, rankDropInLines * m_look.lineHeight);
    // An axis that points at the viewer has no room for labels.
    const auto isSeen = [&](float x, float y, float z) {
        return QLineF(at(0, 0, 0), at(x, y, z)).length() > leastHalfAxisPx;
    };
    for (const float end : {-rankAlongAxis, rankAlongAxis}) {
        const QString rank = decimal(end < 0 ? 1 : m_surfaces.ranks, 0);
        if (isSeen(1, 0, 0))
            write(at(end, -cy3RankOffset * farY, -1) + below, rank);
        if (isSeen(0, 1, 0))
            write(at(-cy5RankOffset * farX, end, -1) + below, rank);
    }
    if (isSeen(1, 0, 0))
        write(at(0, -cy3TitleOffset * farY, -1) + titleDropFactor * below, tr("Cy3 rank"));
    if (isSeen(0, 1, 0))
        write(at(-cy5TitleOffset * farX, 0, -1) + titleDropFactor * below, tr("Cy5 rank"));
    if (!isSeen(0, 0, 1))
        return;
    // The ratio's axis is the upright edge that is further left.
    const float side = at(-farX, farY, 0).x() < at(farX, -farY, 0).x() ? 1 : -1;
    paintRatioAxis(painter, -side * farX, side * farY, ratioName);
}

std::vector<float> RankSpacePainter::ratioTicks(double lineHeight) const {
    constexpr double leastGapInLines = 1.3;
    std::vector<float> ticks{0};
    float lastHeight = 0;
    for (const float tick : {0.5F, 1.0F, 2.0F, 4.0F, 8.0F, 16.0F})
        if (const float height = m_unit * m_tallness * m_surfaces.heightOf(tick);
            tick <= m_surfaces.reach && height - lastHeight > leastGapInLines * lineHeight) {
            ticks.insert(ticks.end(), {tick, -tick});
            lastHeight = height;
        }
    return ticks;
}

void RankSpacePainter::paintRatioAxis(QPainter& painter, float x, float y, const QString& name) const {
    constexpr double titleOffsetInLines = 2.6;
    const QPointF left(-m_look.lineHeight, 0);
    for (const float tick : ratioTicks(m_look.lineHeight))
        writeCentred(painter, flat(project(x, y, m_surfaces.heightOf(tick))) + left,
                     decimal(tick, std::abs(tick) == 0.5F ? 1 : 0));
    painter.save();
    painter.translate(flat(project(x, y, 0)) + titleOffsetInLines * left);
    painter.rotate(-90);
    writeCentred(painter, {}, name);
    painter.restore();
}

void RankSpacePainter::paintSurface(DepthCanvas& canvas, bool upper, double scale) const {
    constexpr int fillAlpha = 50;
    constexpr int usualWireAlpha = 150;
    constexpr int opaqueAlpha = 255;
    const double n = m_snapshot.project().settings.thresholds.n;
    const auto node = [&](int row, int column) {
        const NoiseColumn& noise = m_surfaces.mesh[row * meshNodes + column];
        const float step = m_surfaces.ranks / (meshNodes - 1);
        return scaled(project({static_cast<float>(column) * step, static_cast<float>(row) * step,
                               upper ? noise.upper(n) : noise.lower(n)}),
                      scale);
    };
    const QColor colour = upper ? colours::up : colours::down;
    const QRgb fill = colours::withAlpha(colour, fillAlpha).rgba();
    const int wireAlpha = scale > 2 ? opaqueAlpha : usualWireAlpha; // The wire is one pixel wide.
    const QRgb wire = colours::withAlpha(colour, wireAlpha).rgba();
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
    constexpr int ringRadiusPx = 7;
    constexpr double columnPenPx = 1.2;
    const QColor noiseColour = colours::selected.darker(120);
    const QColor columnColour = colours::selected.darker(150);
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
    painter.drawEllipse(flat(project(point)), ringRadiusPx, ringRadiusPx);
    if (!space.hasEnoughNoise() || !selection.group.empty() ||
        m_snapshot.calls()->table.filter == Filter::Mash)
        return;

    // Its column: the square that holds the noise it is judged by, from one surface to the other.
    const NoiseColumn column = noiseColumns(space.noise, std::array{point}).front();
    for (const RankPoint& noise : space.noise)
        if (std::max(std::abs(noise.x - point.x), std::abs(noise.y - point.y)) <= column.halfWidth)
            dab(noise, noiseColour);
    const double n = m_snapshot.project().settings.thresholds.n;
    QPolygonF top, bottom;
    painter.setPen(QPen(columnColour, columnPenPx));
    for (const auto& [right, up] : {std::pair{-1.0F, -1.0F}, {1, -1}, {1, 1}, {-1, 1}}) {
        const float x = std::clamp(point.x + right * column.halfWidth, 1.0F, m_surfaces.ranks);
        const float y = std::clamp(point.y + up * column.halfWidth, 1.0F, m_surfaces.ranks);
        top << flat(project({x, y, column.upper(n)}));
        bottom << flat(project({x, y, column.lower(n)}));
        painter.drawLine(top.back(), bottom.back());
    }
    painter.drawPolygon(top);
    painter.drawPolygon(bottom);
}

QString RankSpacePainter::title() const {
    const QString limits = m_snapshot.calls()->table.filter == Filter::Mash ? tr("MASH limits at n = %1")
                                                                            : tr("Fs surfaces at n = %1");
    const QString surfaces = m_surfaces.mesh.empty()
                                 ? tr("too little noise for surfaces")
                                 : limits.arg(decimal(m_snapshot.project().settings.thresholds.n, 1));
    return titleOf(*m_results.slide, m_results.array->hybridisation) + ", " + surfaces;
}

QRectF RankSpacePainter::paintKey(QPainter& painter) const {
    constexpr double riseInLines = 1.3; // From the foot of the picture to the top of the key.
    constexpr double heightInLines = 1.1;
    const Legend legend{{inWords(Call::Up), colours::up},
                        {inWords(Call::Down), colours::down},
                        {tr("not called"), colours::unchanged}};
    const QFontMetricsF metrics(painter.font());
    const double top = m_look.size.height() - riseInLines * metrics.height();
    QRectF entry(m_look.lineHeight / 2, top, 0, heightInLines * metrics.height());
    for (const auto& own : legend) {
        entry.setWidth(widthOf({own}, metrics) + metrics.height());
        paintLegend(painter, {own}, entry);
        entry.translate(entry.width(), 0);
    }
    return {0, entry.top(), entry.left(), entry.height()};
}

QStringList RankSpacePainter::paint(QPainter& painter, double scale, const FigureStyle& style) const {
    constexpr std::size_t manyPoints = 50'000;
    constexpr double smallRadiusPx = 0.6;
    constexpr double usualRadiusPx = 0.9;
    constexpr int uncalledAlpha = 150;
    constexpr float depthBeforeBox = -10;
    constexpr float rimRadiusFactor = 1.25F;
    constexpr int titleSideMarginPx = 8;
    constexpr int titleTopMarginPx = 6;
    constexpr double titleHeightInLines = 1.5;
    const QRect area({}, m_look.size);
    painter.fillRect(area, m_look.ink.ground);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, ratioTitle(m_snapshot.directionOf(*m_results.array).contrast));

    const RankSpace& own = *m_results.rankSpace;
    DepthCanvas canvas(m_look.size * scale);
    const double markSize = m_look.lineHeight / Look().lineHeight;
    const double radiusPx = own.points.size() > manyPoints ? smallRadiusPx : usualRadiusPx;
    const auto radius = static_cast<float>(scale * markSize * radiusPx);
    const QRgb grey = colours::withAlpha(colours::unchanged, uncalledAlpha).rgba();
    std::vector<std::pair<QPointF, Call>> called;
    for (std::size_t spot = 0; spot < own.points.size(); ++spot) {
        if (!shows(spot))
            continue;
        if (const Call call = m_snapshot.callOf(m_results, m_results.array->spots.indexInSlide(spot));
            isChange(call))
            called.emplace_back(placeOf(spot), call);
        else
            canvas.point(scaled(project(own.points[spot]), scale), radius, grey);
    }
    if (!m_surfaces.mesh.empty() && style.thresholds)
        for (const bool nearer : {false, true})
            paintSurface(canvas, nearer == (m_look.camera.tiltRad >= 0), scale);
    // The called spots are never hidden, and a rim sets them off from the surface of their colour.
    const auto calledRadius = static_cast<float>(radius + 2 * scale * markSize);
    for (float depth = depthBeforeBox; const auto& [place, call] : called) {
        const DepthCanvas::Vertex centre =
            scaled({static_cast<float>(place.x()), static_cast<float>(place.y()), depth}, scale);
        canvas.point(centre, rimRadiusFactor * calledRadius, m_look.ink.ground.rgb());
        canvas.point({centre.x, centre.y, depth - 1}, calledRadius, colours::of(call).rgb());
        depth -= 2;
    }
    painter.drawImage(area, canvas.image());

    painter.setPen(m_look.ink.text);
    const QRect titleArea = area.adjusted(titleSideMarginPx, titleTopMarginPx, -titleSideMarginPx, 0);
    painter.drawText(titleArea, Qt::AlignHCenter,
                     painter.fontMetrics().elidedText(style.title, Qt::ElideMiddle, titleArea.width()));
    const QRectF key = style.legend ? paintKey(painter) : QRectF();
    const GeneLabels names = geneLabels(m_snapshot, m_results.slide->id, style);
    QStringList unnamed = names.unknown;
    std::vector<PointLabel> labels;
    for (const auto& [slideSpot, name] : names.spots)
        if (const std::size_t spot = *m_results.array->spots.indexOf(slideSpot); shows(spot))
            labels.push_back({name, placeOf(spot)});
        else
            unnamed << name;
    const auto crowd = called | std::views::keys | std::ranges::to<std::vector>();
    const QRectF belowTitle = QRectF(area).adjusted(0, titleHeightInLines * m_look.lineHeight, 0, 0);
    return unnamed + paintLabels(painter, labels, m_look.ink, belowTitle, key, crowd);
}

Drawing rankSpaceDrawing(const Snapshot& snapshot, SlideId slide, const RankSurfaces& surfaces,
                         const RankCamera& camera, bool noiseOnly) {
    return {
        .title = RankSpacePainter(snapshot, slide, surfaces, {}).title(),
        .paint =
            [=](QPaintDevice& device, const FigureStyle& style) {
                QPainter painter(&device);
                painter.setFont(style.font());
                const RankSpacePainter::Look look{
                    style.size(), camera, noiseOnly, {}, QFontMetricsF(style.font()).height()};
                return RankSpacePainter(snapshot, slide, surfaces, look).paint(painter, style.scale(), style);
            },
        .hasLegend = true,
        .hasThresholds = true,
        .namesGenes = true};
}

} // namespace spotcheck
