#include "ui/experiment/well_map.h"

#include "ui/common/colours.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"
#include "ui/slide/slide_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {

WellMap::WellMap(Document& document) : m_document(document) {
    setObjectName("wellMap");
    setAccessibleName(tr("The arrays on the slide"));
    setMinimumSize(160, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::ClickFocus);
    connect(&document, &Document::selectionChanged, this, &WellMap::followDocument);
    connect(&document.scans(), &ScanCache::loaded, this, qOverload<>(&QWidget::update));
}

void WellMap::followDocument() {
    update();
    const Slide* slide = isVisible() ? m_document.current().slide : nullptr;
    const SampleSheet& sheet = m_document.project().sheet;
    m_rows = slide ? sheet.rowsOf(slide->id) : std::vector<std::size_t>();
    std::pair<SlideVersion, std::vector<BlockSet>> shown{slide ? slide->version() : SlideVersion(), {}};
    for (const std::size_t row : m_rows)
        shown.second.push_back(sheet.arrays[row].hybridisation.blocks);
    if (std::exchange(m_placedFor, shown) == shown)
        return;
    m_places = slide ? placesOf(slide->table) : SpotPlaces();
    m_wells = slide ? wellsOf(slide->table, m_places, shown.second) : std::vector<Well>();
    const Well whole = slide ? wellsOf(slide->table, m_places, std::array{BlockSet()}).front() : Well();
    m_extent = {QPointF(whole.least.x, whole.least.y), QPointF(whole.most.x, whole.most.y)};
}

void WellMap::showColumn(const SheetColumn& column) {
    m_column = column;
    update();
}

void WellMap::setSelected(const std::vector<std::size_t>& rows) {
    m_selected = {rows.begin(), rows.end()};
    update();
}

/// As the file has the scan, and just large enough for its spots.
Viewport WellMap::viewport() const {
    constexpr double marginPx = 8;
    const double zoom = std::min((width() - 2 * marginPx) / std::max(m_extent.width(), 1.0),
                                 (height() - 2 * marginPx) / std::max(m_extent.height(), 1.0));
    return {.area = size(), .centre = {m_extent.center().x(), m_extent.center().y()}, .zoom = zoom};
}

QRectF WellMap::boxOf(std::size_t row) const {
    const auto found = std::ranges::find(m_rows, row);
    if (found == m_rows.end())
        return {};
    const Well& well = m_wells[found - m_rows.begin()];
    const Viewport view = viewport();
    return {view.toArea(well.least), view.toArea(well.most)};
}

std::map<std::size_t, QString> WellMap::matchPlateMap(const QList<QStringList>& cells) const {
    int rows = 0, columns = 0;
    for (const Well& well : m_wells) {
        rows = std::max(rows, well.row + 1);
        columns = std::max(columns, well.column + 1);
    }
    const qsizetype down = cells.size(), across = cells.front().size();
    const bool asTheyLie = down == rows && across == columns;
    const bool oneLine = std::min(down, across) == 1 && down * across == std::ssize(m_wells);
    if (!asTheyLie && !oneLine)
        throw Error(
            Message("the clipboard has {0} rows of {1} cells, and this slide has {2} rows of {3} arrays",
                    down, across, rows, columns));
    std::map<std::size_t, QString> texts;
    for (qsizetype i = 0; i < std::ssize(m_wells); ++i)
        if (const Well& well = m_wells[i]; well.row >= 0)
            texts[m_rows[i]] = asTheyLie ? cells[well.row][well.column] : cells[i / across][i % across];
    return texts;
}

void WellMap::paintSlide(QPainter& painter) {
    const Slide& slide = *m_document.current().slide;
    const Viewport view = viewport();
    if (const auto pyramid = m_document.scans().find(slide)) {
        const ViewOptions options{.showSaturated = false};
        return SlidePainter(painter, view, options, devicePixelRatioF()).paintScan(pyramid, m_tiles);
    }
    // A table has no picture, so its signals stand for one.
    constexpr float fullScale = 65535;
    constexpr double sideShare = 0.7; // Of the pitch.
    const QTransform toArea = view.transform();
    const double side = std::max(1.0, sideShare * m_places.pitch.x * view.zoom);
    for (std::size_t spot = 0; spot < m_places.centres.size(); ++spot) {
        const Point centre = m_places.centres[spot];
        const float net = slide.table[spot].signal[slide.table.channels.front()].net();
        if (!(net > 0) || std::isnan(centre.x + centre.y))
            continue;
        const float level = std::min(net / fullScale, 1.0F);
        const int grey = roundToInt(255 * std::cbrt(level));
        const QPointF corner = toArea.map(QPointF(centre.x, centre.y)) - QPointF(side, side) / 2;
        painter.fillRect(QRectF(corner, QSizeF(side, side)), QColor(grey, grey, grey));
    }
}

void WellMap::paintWell(QPainter& painter, std::size_t row, const QColor& colour) const {
    constexpr int fillAlpha = 50;
    constexpr QColor textBackdrop(0, 0, 0, 190);
    const Array& array = m_document.project().sheet.arrays[row];
    const QRectF box = boxOf(row);
    const bool selected = m_selected.contains(row);
    painter.setPen(QPen(selected ? colours::selected : colour, selected ? 3 : 1,
                        array.included ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(colours::withAlpha(colour, fillAlpha));
    painter.drawRoundedRect(box, 3, 3);
    const QString text = painter.fontMetrics().elidedText(qt(m_column.cellOf(array.hybridisation)),
                                                          Qt::ElideMiddle, static_cast<int>(box.width()) - 2);
    if (text.isEmpty())
        return;
    const QRectF band = painter.boundingRect(box, Qt::AlignCenter, text).adjusted(-2, 0, 2, 0);
    painter.fillRect(band, textBackdrop);
    painter.setPen(Qt::white);
    painter.drawText(band, Qt::AlignCenter, text);
}

void WellMap::paintEvent(QPaintEvent*) {
    constexpr int leastLettersInUsualFont = 8;
    constexpr double smallFontShare = 0.8;
    constexpr int lighterPercent = 125;
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (m_rows.empty())
        return;
    paintSlide(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (boxOf(m_rows.front()).width() < leastLettersInUsualFont * fontMetrics().averageCharWidth()) {
        QFont small = font();
        small.setPointSizeF(smallFontShare * small.pointSizeF());
        painter.setFont(small);
    }
    std::vector<std::string> values; // A value has the same colour on every slide.
    for (const Array& array : m_document.project().sheet.arrays)
        if (const std::string value = m_column.cellOf(array.hybridisation); !value.empty())
            findOrAdd(values, value);
    for (const std::size_t row : m_rows) {
        const std::string value = m_column.cellOf(m_document.project().sheet.arrays[row].hybridisation);
        QColor colour(Qt::gray);
        if (!value.empty()) {
            const int series = 1 + static_cast<int>(findOrAdd(values, value));
            colour = colours::ofSeries(series).lighter(lighterPercent);
        }
        paintWell(painter, row, colour);
    }
}

std::vector<std::size_t> WellMap::rowsWithin(const QRectF& area) const {
    std::vector<std::size_t> rows;
    std::ranges::copy_if(m_rows, std::back_inserter(rows), [&](std::size_t row) {
        return boxOf(row).intersects(area.normalized().adjusted(-1, -1, 1, 1));
    });
    return rows;
}

void WellMap::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    m_selectedBeforeDrag =
        event->modifiers().testFlag(Qt::ControlModifier) ? m_selected : std::set<std::size_t>();
    mouseMoveEvent(event);
}

void WellMap::mouseMoveEvent(QMouseEvent* event) {
    std::set<std::size_t> rows = m_selectedBeforeDrag;
    for (const std::size_t row : rowsWithin({m_pressedAt, event->position()}))
        if (rows.erase(row) == 0)
            rows.insert(row);
    Q_EMIT picked({rows.begin(), rows.end()});
}

bool WellMap::event(QEvent* event) {
    if (event->type() == QEvent::Show)
        followDocument();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const std::size_t row : rowsWithin({help->pos(), help->pos()}))
        for (const SheetColumn& column : sheetColumnsOf(m_document.project()))
            if (const std::string cell = column.cellOf(m_document.project().sheet.arrays[row].hybridisation);
                !cell.empty())
                lines << column.title() + ": " + qt(cell);
    QToolTip::showText(help->globalPos(), lines.empty() ? QString() : plainToolTip(lines.join('\n')), this);
    return true;
}

} // namespace spotcheck
