#include "ui/charts/heat_map.h"

#include "ui/common/wording.h"

#include <QPaintEngine>
#include <QPainter>

#include <ranges>

namespace spotcheck {

namespace {

constexpr QColor missingCell(150, 150, 150);
constexpr double smallestNamePt = 5;
constexpr double treeInLines = 3;
constexpr double mostNameLetters = 22;
constexpr int nameIndentPx = 3;

/// The font, made smaller if need be for lines this far apart; nothing if it could not be read.
std::optional<QFont> fontForPitch(QFont font, double pitch) {
    constexpr double leastPitchInLines = 0.9;
    const double leastPitch = leastPitchInLines * QFontMetricsF(font).height();
    const double share = std::min(1.0, pitch / leastPitch);
    if (share < 1 && share * font.pointSizeF() < smallestNamePt)
        return std::nullopt;
    font.setPointSizeF(share * font.pointSizeF());
    return font;
}

double widestOf(const QStringList& names, const QFont& font) {
    constexpr int paddingPx = 6;
    const QFontMetricsF metrics(font);
    double widest = 0;
    for (const QString& name : names)
        widest = std::max(widest, metrics.horizontalAdvance(name));
    return std::min(widest, mostNameLetters * metrics.averageCharWidth()) + paddingPx;
}

/// How long each legend may be for all to fit in so many lines, so that the longest are cut first.
int mostEntriesEach(std::span<const HeatMap::Bar> bars, double lines) {
    constexpr double linesOfName = 1.5; // With the gap above it.
    constexpr int leastEntries = 2;
    const auto linesWith = [&](int most) {
        double sum = 0;
        for (const HeatMap::Bar& bar : bars)
            sum += linesOfName + std::min<double>(static_cast<double>(bar.legend.size()), most);
        return sum;
    };
    int most = std::max(leastEntries, static_cast<int>(lines));
    while (most > leastEntries && linesWith(most) > lines)
        --most;
    return most;
}

double placeInOrder(const Dendrogram& tree, std::size_t leaf) {
    return static_cast<double>(std::ranges::find(tree.order, leaf) - tree.order.begin());
}

/// The rows that the style asks for, and in `unknown` the names that no row has.
std::vector<std::size_t> rowsToName(const HeatMap& map, const FigureStyle& style, QStringList& unknown) {
    std::vector<std::size_t> rows;
    for (const QString& name : style.namedGenes) {
        const auto isIt = [&](qsizetype row) {
            return map.rowNames[row].compare(name, Qt::CaseInsensitive) == 0 ||
                   map.rowIds.value(row).compare(name, Qt::CaseInsensitive) == 0;
        };
        qsizetype found = 0;
        while (found < map.rowNames.size() && !isIt(found))
            ++found;
        if (found == map.rowNames.size())
            unknown << name;
        else if (!std::ranges::contains(rows, static_cast<std::size_t>(found)))
            rows.push_back(found);
    }
    for (std::size_t row = 0; row < std::min<std::size_t>(style.topGenes, map.genes.size()); ++row)
        if (!std::ranges::contains(rows, row))
            rows.push_back(row);
    return rows;
}

} // namespace

void HeatMap::colourCells() {
    constexpr int shades = 256;
    std::array<QRgb, shades> palette{};
    for (int shade = 0; shade < shades; ++shade)
        palette[shade] = scale.colourAt(shade / (shades - 1.0)).rgb();
    cells = QImage(static_cast<int>(values.columns), static_cast<int>(values.rows), QImage::Format_RGB32);
    for (int y = 0; y < cells.height(); ++y)
        for (int x = 0; x < cells.width(); ++x) {
            const double share = (values.row(rowTree.order[y])[columnTree.order[x]] - scale.range.low) /
                                 (scale.range.high - scale.range.low);
            cells.setPixel(x, y,
                           std::isnan(share)
                               ? missingCell.rgb()
                               : palette[roundToInt((shades - 1) * std::clamp(share, 0.0, 1.0))]);
        }
}

HeatMapPainter::HeatMapPainter(const HeatMap& map, QSize size, const FigureStyle& style)
    : m_map(map), m_size(size), m_style(style), m_metrics(style.font()), m_line(m_metrics.height()) {
    constexpr int marginPx = 4;
    constexpr int gapAboveCellsPx = 2;
    constexpr double titleInLines = 1.6;
    constexpr double leastKeysWidthInLines = 4.5;
    constexpr int keysPaddingPx = 6;
    constexpr int sampledRowNames = 100;
    constexpr double mostNamesHeightShare = 0.3;
    constexpr double mostNamesWidthShare = 0.4;
    if (!map.excuse.isEmpty())
        return;
    m_treeTop = style.title.isEmpty() ? marginPx : titleInLines * m_line;
    const double columnTreeLines = map.columnTree.merges.empty() ? 0 : treeInLines;
    const double linesAboveCells = columnTreeLines + static_cast<double>(map.bars.size());
    const double top = m_treeTop + m_line * linesAboveCells + gapAboveCellsPx;
    const double left = marginPx + (map.rowTree.merges.empty() ? 0 : treeInLines * m_line);
    QStringList besideRows;
    for (const HeatMap::Bar& bar : map.bars) {
        besideRows << bar.name;
        m_keysWidth =
            std::max({m_keysWidth, widthOf(bar.legend, m_metrics), widestOf({bar.name}, style.font())});
    }
    m_keysWidth = style.legend ? std::max(m_keysWidth, leastKeysWidthInLines * m_line) + keysPaddingPx : 0;

    // The names' room depends on whether they can be read, which depends on the room left.
    const QRectF most(QPointF(left, top),
                      QPointF(m_size.width() - m_keysWidth - marginPx, m_size.height() - marginPx));
    const double guessedNamesWidth =
        widestOf(besideRows + map.rowNames.mid(0, sampledRowNames), style.font());
    const auto columnFont =
        fontForPitch(style.font(), (most.width() - guessedNamesWidth) / map.values.columns);
    const double namesHeight =
        columnFont ? std::min(widestOf(map.columnNames, *columnFont), mostNamesHeightShare * most.height())
                   : 0;
    const auto rowFont = fontForPitch(style.font(), (most.height() - namesHeight) / map.values.rows);
    QStringList unknown;
    QStringList named;
    for (const std::size_t row : rowsToName(map, style, unknown))
        named << map.rowNames[static_cast<qsizetype>(row)];
    const double rowNamesWidth =
        rowFont ? widestOf(map.rowNames, *rowFont) : widestOf(named, style.font()) + m_line;
    const double wantedWidth = std::max(widestOf(besideRows, style.font()), rowNamesWidth);
    m_namesWidth = std::min(wantedWidth, mostNamesWidthShare * most.width());
    m_cells = most.adjusted(0, 0, -m_namesWidth, -namesHeight);
}

std::optional<HeatMapPainter::Cell> HeatMapPainter::cellAt(QPointF place) const {
    if (m_cells.isEmpty() || !m_cells.contains(place))
        return std::nullopt;
    const auto leafAt = [](const Dendrogram& tree, double share) {
        return tree.order[std::min(static_cast<std::size_t>(share * tree.leaves()), tree.leaves() - 1)];
    };
    const QPointF inside = place - m_cells.topLeft();
    return Cell{leafAt(m_map.rowTree, inside.y() / m_cells.height()),
                leafAt(m_map.columnTree, inside.x() / m_cells.width())};
}

QRectF HeatMapPainter::rowBox(std::size_t row) const {
    const double pitch = m_cells.height() / m_map.values.rows;
    return {m_cells.left(), m_cells.top() + pitch * placeInOrder(m_map.rowTree, row), m_cells.width(), pitch};
}

QRectF HeatMapPainter::columnBox(std::size_t column) const {
    const double pitch = m_cells.width() / m_map.values.columns;
    return {m_cells.left() + pitch * placeInOrder(m_map.columnTree, column), m_cells.top(), pitch,
            m_cells.height()};
}

QStringList HeatMapPainter::paint(QPainter& painter, const colours::Ink& ink) const {
    constexpr int excuseMarginPx = 20;
    constexpr double penPx = 0.7;
    const QRectF whole({}, m_size);
    painter.fillRect(whole, ink.ground);
    painter.setFont(m_style.font());
    if (m_cells.isEmpty()) {
        painter.setPen(Qt::gray);
        painter.drawText(whole.adjusted(excuseMarginPx, 0, -excuseMarginPx, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_map.excuse);
        return {};
    }
    painter.setPen(QPen(ink.text, penPx));
    painter.drawText(QRectF(0, 0, whole.width(), m_treeTop), Qt::AlignCenter,
                     m_metrics.elidedText(m_style.title, Qt::ElideRight, whole.width()));
    paintCells(painter);
    paintBars(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const double depth = treeInLines * m_line - 2;
    paintTree(painter, m_map.columnTree, {m_cells.width(), 0, 0, -depth, m_cells.left(), m_treeTop + depth});
    paintTree(painter, m_map.rowTree, {0, m_cells.height(), -depth, 0, m_cells.left() - 2, m_cells.top()});
    if (m_style.legend)
        paintKeys(painter);
    paintColumnNames(painter);
    return paintRowNames(painter);
}

void HeatMapPainter::paintCells(QPainter& painter) const {
    // A viewer would blur an image of a pixel for each cell, and a screen would drop the rows that are
    // thinner than one.
    const QSize pixels = (m_cells.size() * m_style.scale()).toSize();
    const QSize coarse = m_map.cells.size().boundedTo(pixels);
    const QImage averaged = coarse == m_map.cells.size()
                                ? m_map.cells
                                : m_map.cells.scaled(coarse, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(m_cells, averaged.scaled(pixels));
}

/// The leaves lie along x from 0 to 1, and the root is at y = 1.
void HeatMapPainter::paintTree(QPainter& painter, const Dendrogram& tree, const QTransform& toPicture) const {
    if (tree.merges.empty())
        return;
    std::vector<QPointF> nodes(tree.leaves());
    for (const auto [place, leaf] : std::views::enumerate(tree.order))
        nodes[leaf] = {(static_cast<double>(place) + 0.5) / tree.leaves(), 0};
    const double highest = tree.merges.back().height > 0 ? tree.merges.back().height : 1;
    for (const Dendrogram::Merge& merge : tree.merges) {
        const QPointF left = nodes[merge.left];
        const QPointF right = nodes[merge.right];
        const double y = merge.height / highest;
        painter.drawPolyline(toPicture.map(QPolygonF({left, {left.x(), y}, {right.x(), y}, right})));
        nodes.emplace_back((left.x() + right.x()) / 2, y);
    }
}

void HeatMapPainter::paintBars(QPainter& painter) const {
    double top = m_cells.top() - 2 - m_line * static_cast<double>(m_map.bars.size());
    for (const HeatMap::Bar& bar : m_map.bars) {
        for (const auto [column, entry] : std::views::enumerate(bar.entryOf))
            if (const QRectF box = columnBox(column); entry >= 0)
                painter.fillRect(QRectF(box.left(), top + 1, box.width(), m_line - 2),
                                 bar.legend[entry].second);
        painter.drawText(QRectF(m_cells.right() + nameIndentPx, top, m_namesWidth, m_line), Qt::AlignVCenter,
                         m_metrics.elidedText(bar.name, Qt::ElideRight, m_namesWidth));
        top += m_line;
    }
}

void HeatMapPainter::paintColumnNames(QPainter& painter) const {
    constexpr int marginsPx = 5; // Above and below the names together.
    const double room = m_size.height() - m_cells.bottom() - marginsPx;
    const auto font = fontForPitch(m_style.font(), m_cells.width() / m_map.values.columns);
    if (!font || room < m_line)
        return;
    painter.save();
    painter.setFont(*font);
    painter.rotate(-90);
    for (const auto [column, name] : std::views::enumerate(m_map.columnNames)) {
        const QRectF box = columnBox(column);
        painter.drawText(QRectF(-box.bottom() - nameIndentPx - room, box.left(), room, box.width()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QFontMetricsF(*font).elidedText(name, Qt::ElideMiddle, room));
    }
    painter.restore();
}

QStringList HeatMapPainter::paintRowNames(QPainter& painter) const {
    QStringList unnamed;
    std::vector<std::size_t> rows = rowsToName(m_map, m_style, unnamed);
    const auto write = [&](std::size_t row, double indent, double y) {
        const QRectF box(m_cells.right() + indent, y - m_line / 2, m_namesWidth - indent, m_line);
        painter.drawText(
            box, Qt::AlignVCenter | Qt::TextDontClip,
            QFontMetricsF(painter.font())
                .elidedText(m_map.rowNames[static_cast<qsizetype>(row)], Qt::ElideRight, box.width()));
    };
    if (const auto font = fontForPitch(m_style.font(), m_cells.height() / m_map.values.rows)) {
        painter.setFont(*font);
        for (std::size_t row = 0; row < m_map.values.rows; ++row)
            write(row, nameIndentPx, rowBox(row).center().y());
        return unnamed;
    }
    // Only the chosen ones, moved apart and joined to their rows.
    for (; m_line * static_cast<double>(rows.size()) > m_cells.height(); rows.pop_back())
        unnamed << m_map.rowNames[static_cast<qsizetype>(rows.back())];
    std::ranges::sort(rows, {}, [&](std::size_t row) { return placeInOrder(m_map.rowTree, row); });
    double highest = m_cells.top() + m_line / 2;
    for (const auto [index, row] : std::views::enumerate(rows)) {
        const double lowest =
            m_cells.bottom() - m_line * (static_cast<double>(std::ssize(rows) - index) - 0.5);
        const double ownY = rowBox(row).center().y();
        const double y = std::max(highest, std::min(ownY, lowest));
        painter.drawLine(QLineF(m_cells.right(), ownY, m_cells.right() + m_line, y));
        write(row, m_line + 2, y);
        highest = y + m_line;
    }
    return unnamed;
}

void HeatMapPainter::paintKeys(QPainter& painter) const {
    constexpr double stripIndentInLines = 1.2;
    constexpr double stripWidthInLines = 0.8;
    constexpr int usualStripHeightInLines = 6;
    const Chart::ColourScale& scale = m_map.scale;
    QRectF area(m_size.width() - m_keysWidth, m_treeTop + m_line / 2, m_keysWidth,
                m_size.height() - m_treeTop - m_line);
    const double labelLength = m_metrics.horizontalAdvance(scale.label);
    const double wantedHeight = std::max(usualStripHeightInLines * m_line, labelLength);
    const double stripHeight = std::min(wantedHeight, 0.5 * area.height());
    const QRectF strip(area.left() + stripIndentInLines * m_line, area.top(), stripWidthInLines * m_line,
                       stripHeight);
    QLinearGradient gradient(strip.bottomLeft(), strip.topLeft());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        gradient.setColorAt(share, scale.colourAt(share));
    painter.fillRect(strip, gradient);
    const int places = scale.range.high > 1 ? 1 : 2;
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::lerp(strip.bottom(), strip.top(), share);
        const double value = std::lerp(scale.range.low, scale.range.high, share);
        const QRectF box(strip.right() + nameIndentPx, y - m_line / 2, area.width(), m_line);
        painter.drawText(box, Qt::AlignVCenter, decimal(value, places));
    }
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-strip.bottom(), area.left(), strip.height(), m_line),
                     Qt::AlignCenter | Qt::TextDontClip,
                     m_metrics.elidedText(scale.label, Qt::ElideRight, strip.height() + m_line));
    painter.restore();
    area.setTop(strip.bottom() + m_line);
    const double mostHeight = m_line * mostEntriesEach(m_map.bars, area.height() / m_line);
    for (const HeatMap::Bar& bar : m_map.bars) {
        if (area.height() < 2 * m_line)
            break;
        painter.drawText(area, Qt::AlignTop, m_metrics.elidedText(bar.name, Qt::ElideRight, area.width()));
        QRectF entries = area.adjusted(0, m_line, 0, 0);
        entries.setHeight(std::min(entries.height(), mostHeight + 1));
        area.setTop(paintLegend(painter, bar.legend, entries) + m_line / 2);
    }
}

Drawing drawingOf(const HeatMap& map) {
    return {.title = map.title,
            .paint =
                [map](QPaintDevice& device, const FigureStyle& style) {
                    QPainter painter(&device);
                    return HeatMapPainter(map, style.size(), style).paint(painter, {});
                },
            .hasLegend = true,
            .namesGenes = !map.genes.empty()};
}

} // namespace spotcheck
