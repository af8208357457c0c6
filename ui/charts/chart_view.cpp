#include "ui/charts/chart_view.h"

#include "ui/charts/chart_layer.h"
#include "ui/common/language.h"
#include "ui/common/wording.h"

#include <qcustomplot.h>

namespace spotcheck {

ChartView::ChartView()
    : m_plot(new QCustomPlot), m_layer(new ChartLayer(m_plot, *this, m_ink)) { // The plot owns the layer.
    setMinimumSize(240, 200);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->installEventFilter(this);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setContextMenuPolicy(Qt::NoContextMenu); // It is this widget's.
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->setRowSpacing(0);
    auto* title = new QCPTextElement(m_plot, {}, font());
    title->setMargins({8, 6, 8, 0});
    m_plot->plotLayout()->addElement(0, 0, title);
    m_plot->legend->setBorderPen(Qt::NoPen);

    m_plot->legend->setRowSpacing(-2);
    connect(m_plot, &QCustomPlot::afterLayout, this, [this] {
        if (!m_chart.tileSize || m_zoomed)
            return;
        showAll();
        const QTransform now = toPixels();
        const bool wider = std::abs(now.m11()) > std::abs(now.m22());
        (wider ? m_plot->xAxis : m_plot->yAxis)->setScaleRatio(wider ? m_plot->yAxis : m_plot->xAxis);
    });
}

void ChartView::setChart(Chart chart) {
    constexpr int leastTitleWidthPx = 10; // A long one is cut, and does not push the plot out of view.
    m_zoomed = m_zoomed && chart.x.label == m_chart.x.label && chart.y.label == m_chart.y.label;
    m_chart = std::move(chart);
    m_layer->dots = {};
    auto* title = static_cast<QCPTextElement*>(m_plot->plotLayout()->element(0, 0));
    title->setText(m_chart.title);
    title->setMaximumSize(QWIDGETSIZE_MAX, m_chart.title.isEmpty() ? 1 : QWIDGETSIZE_MAX);
    title->setMinimumSize(leastTitleWidthPx, m_chart.title.isEmpty() ? 1 : 0);
    for (const auto& [axis, own] : {std::pair{m_plot->xAxis, &m_chart.x}, {m_plot->yAxis, &m_chart.y}}) {
        axis->setLabel(own->label);
        axis->setRangeReversed(own->reversed);
        axis->setNumberFormat("g"); // No power of ten is read into a name such as 2310009e13.
        axis->setVisible(m_chart.excuse.isEmpty() && !m_chart.tileSize);
        axis->grid()->setVisible(m_chart.excuse.isEmpty() && !m_chart.tileSize && own->ticks.empty());
        const auto named = QSharedPointer<QCPAxisTickerText>::create();
        named->setTicks(QMap(own->ticks));
        axis->setTicker(own->ticks.empty() ? QSharedPointer<QCPAxisTicker>::create()
                                           : named.staticCast<QCPAxisTicker>());
    }
    setAccessibleName(m_chart.title);
    setInk(colours::Ink::of(palette()));
    if (!m_zoomed)
        showAll();
}

void ChartView::setInk(const colours::Ink& ink) {
    constexpr int legendAlpha = 190;
    m_ink = ink;
    addItems();
    addKeys();
    applyFont();
    m_plot->setLocale(locale());
    m_plot->setBackground(ink.ground);
    m_plot->legend->setBrush(colours::withAlpha(ink.ground, legendAlpha));
    m_plot->legend->setTextColor(ink.text);
    static_cast<QCPTextElement*>(m_plot->plotLayout()->element(0, 0))->setTextColor(ink.text);
    for (QCPAxis* axis : m_plot->findChildren<QCPAxis*>()) {
        axis->setBasePen(ink.text);
        axis->setTickPen(ink.text);
        axis->setSubTickPen(ink.text);
        axis->setLabelColor(ink.text);
        axis->setTickLabelColor(ink.text);
        axis->grid()->setPen(QPen(ink.grid(), 0, Qt::DotLine));
        axis->grid()->setZeroLinePen(ink.grid());
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::applyFont() {
    constexpr int rightMarginPx = 12;
    m_plot->legend->setFont(font());
    m_plot->legend->setIconSize(fontMetrics().height(), fontMetrics().height());
    static_cast<QCPTextElement*>(m_plot->plotLayout()->element(0, 0))->setFont(font());
    for (QCPAxis* axis : m_plot->findChildren<QCPAxis*>()) {
        axis->setLabelFont(font());
        axis->setTickLabelFont(font());
    }
    const bool legendIsBeside = m_chart.legendAt == Qt::AlignRight && !m_chart.legend.empty();
    const int legendWidth = legendIsBeside ? roundToInt(widthOf(m_chart.legend, QFontMetricsF(font()))) : 0;
    m_plot->axisRect()->setMinimumMargins({4, 6, legendWidth + rightMarginPx, 4});
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        setInk(colours::Ink::of(palette()));
}

void ChartView::addItems() {
    constexpr int guideAlpha = 195;
    constexpr double boxWidthShare = 0.7; // Of the distance between boxes.
    m_plot->clearPlottables();
    m_plot->clearItems();
    std::vector<Chart::Guide> guides = m_chart.guides;
    guides.append_range(m_chart.thresholds);
    for (const auto& [through, direction] : guides) {
        auto* line = new QCPItemStraightLine(m_plot);
        line->setPen(QPen(colours::withAlpha(m_ink.text, guideAlpha), 1, Qt::DashLine));
        line->point1->setCoords(through.x, through.y);
        line->point2->setCoords(through.x + direction.x, through.y + direction.y);
    }
    for (const Chart::Line& line : m_chart.lines) {
        auto* curve = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
        curve->setPen(line.pen.color() == Qt::black ? QPen(m_ink.text, line.pen.widthF(), line.pen.style())
                                                    : line.pen);
        for (const Point point : line.points)
            curve->addData(point.x, point.y);
    }
    for (const auto& [name, colour, x, summary, tag] : m_chart.boxes) {
        auto* box = new QCPStatisticalBox(m_plot->xAxis, m_plot->yAxis);
        box->setWidth(boxWidthShare);
        box->setPen(m_ink.text);
        box->setWhiskerPen(m_ink.text);
        box->setWhiskerBarPen(m_ink.text);
        box->setMedianPen(QPen(m_ink.text, 2, Qt::SolidLine, Qt::FlatCap));
        box->setBrush(colour);
        box->addData(x, summary.lowWhisker, summary.lowQuartile, summary.median, summary.highQuartile,
                     summary.highWhisker);
    }
    for (const Chart::Bar& own : m_chart.bars) {
        auto* bar = new QCPBars(m_plot->yAxis, m_plot->xAxis);
        bar->setPen(Qt::NoPen);
        bar->setWidth(own.thickness);
        bar->setBrush(own.colour);
        bar->addData(own.end.y, own.end.x);
    }
}

void ChartView::addKeys() {
    constexpr int discDiameterPx = 6;
    constexpr int gradientSteps = 8;
    // Graphs without data, for their entries in the legend.
    for (const auto& [name, colour] : m_chart.legend) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(name);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, discDiameterPx});
        graph->addToLegend();
    }
    m_plot->legend->setVisible(!m_chart.legend.empty() && m_chart.legendAt != Qt::AlignRight);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, m_chart.legendAt);
    QCPLayoutGrid* layout = m_plot->plotLayout();
    if (layout->hasElement(1, 1))
        layout->remove(layout->element(1, 1));
    layout->simplify();
    if (const auto& own = m_chart.colourScale) {
        auto* scale = new QCPColorScale(m_plot);
        QCPColorGradient gradient;
        for (int step = 0; step <= gradientSteps; ++step) {
            const double share = static_cast<double>(step) / gradientSteps;
            gradient.setColorStopAt(share, own->colourAt(share));
        }
        scale->setGradient(gradient);
        scale->setDataRange({own->range.low, own->range.high});
        scale->setLabel(own->label);
        scale->setBarWidth(12);
        scale->setMinimumMargins({0, 12, 0, 16});
        scale->setRangeDrag(false);
        scale->setRangeZoom(false);
        layout->addElement(1, 1, scale);
    }
}

void ChartView::showAll() {
    for (const auto& [axis, along] : {std::pair{m_plot->xAxis, &Point::x}, {m_plot->yAxis, &Point::y}}) {
        const auto [low, high] = m_chart.extent(along);
        axis->setRange(low, high);
    }
}

void ChartView::restyle(const std::function<void(std::span<Chart::Dot>)>& style) {
    style(m_chart.dots);
    m_layer->dots = {};
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::setThresholds(std::vector<Chart::Guide> thresholds) {
    if (thresholds.empty() && m_chart.thresholds.empty())
        return;
    m_chart.thresholds = std::move(thresholds);
    setInk(m_ink);
}

void ChartView::markTag(int tag) {
    m_layer->markedTag = tag;
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::mark(std::optional<std::size_t> spot, std::vector<std::size_t> group) {
    m_layer->spot = spot;
    m_layer->group = std::move(group);
    std::ranges::sort(m_layer->group);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

QTransform ChartView::toPixels() const {
    const QPointF origin(m_plot->xAxis->coordToPixel(0), m_plot->yAxis->coordToPixel(0));
    return {m_plot->xAxis->coordToPixel(1) - origin.x(), 0,          0,
            m_plot->yAxis->coordToPixel(1) - origin.y(), origin.x(), origin.y()};
}

QRect ChartView::plotArea() const {
    return m_plot->axisRect()->rect();
}

QWidget* ChartView::canvas() const {
    return m_plot;
}

Chart ChartView::chartAsShown() const {
    Chart shown = m_chart;
    if (m_zoomed) {
        shown.x.range = {m_plot->xAxis->range().lower, m_plot->xAxis->range().upper};
        shown.y.range = {m_plot->yAxis->range().lower, m_plot->yAxis->range().upper};
    }
    return shown;
}

Drawing ChartView::drawing() {
    return drawingOf(chartAsShown());
}

QStringList ChartView::paintChart(Chart chart, QPaintDevice& device, const FigureStyle& style) {
    constexpr int titleMarginsPx = 16;
    const int titleWidth = style.size().width() - titleMarginsPx;
    chart.title = QFontMetrics(style.font()).elidedText(style.title, Qt::ElideRight, titleWidth);
    if (!style.legend) {
        chart.legend.clear();
        chart.colourScale.reset();
    }
    if (!style.thresholds)
        chart.thresholds.clear();
    ChartView view;
    view.setMinimumSize(0, 0);
    view.setFont(style.font());
    if (InEnglish::active())
        view.setLocale(QLocale::c());
    view.resize(style.size());
    view.m_plot->resize(style.size());
    view.setChart(std::move(chart));
    view.setInk({});
    view.m_layer->figureScale = style.scale();
    for (QCPAxis* axis : {view.m_plot->xAxis, view.m_plot->yAxis})
        axis->grid()->setPen(Qt::NoPen);
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    view.m_plot->toPainter(&painter, style.size().width(), style.size().height());
    return view.m_layer->unplacedNames;
}

Drawing drawingOf(const Chart& chart) {
    return {
        .title = chart.title,
        .paint = [chart](QPaintDevice& device,
                         const FigureStyle& style) { return ChartView::paintChart(chart, device, style); },
        .hasLegend = !chart.legend.empty() || chart.colourScale,
        .hasThresholds = !chart.thresholds.empty()};
}

std::optional<ChartView::Hit> ChartView::hitAt(QPointF place) const {
    constexpr double reachPx = 14;
    const QTransform toScreen = toPixels();
    const QPointF inData = toScreen.inverted().map(place);
    const auto distanceTo = [&](Point target) {
        return QLineF(toScreen.map(QPointF(target.x, target.y)), place).length();
    };
    for (const auto& [name, colour, x, summary, tag] : m_chart.boxes)
        if (std::abs(inData.x() - x) < 0.5)
            return Hit{tr("%1\nMedian %2, quartiles %3 and %4")
                           .arg(name, decimal(summary.median, 2), decimal(summary.lowQuartile, 2),
                                decimal(summary.highQuartile, 2)),
                       tag,
                       {x, summary.median}};
    for (const Chart::Bar& bar : m_chart.bars)
        if (std::abs(inData.y() - bar.end.y) < 0.5)
            return Hit{bar.name, bar.tag, bar.end};
    std::optional<Hit> hit;
    double least = reachPx;
    for (const Chart::Marker& marker : m_chart.markers) {
        const double distance = distanceTo(marker.place);
        if (distance < least) {
            least = distance;
            hit = {marker.name, marker.tag, marker.place};
        }
    }
    if (hit)
        return hit;
    for (const Chart::Line& line : m_chart.lines)
        for (const Point point : line.points)
            if (const double distance = distanceTo(point); distance < least) {
                least = distance;
                hit = {QStringLiteral("%1\n%2, %3")
                           .arg(line.name, QLocale().toString(point.x, 'g', 4),
                                QLocale().toString(point.y, 'g', 4)),
                       line.tag, point};
            }
    return hit;
}

bool ChartView::eventFilter(QObject*, QEvent* event) {
    constexpr int leastDragPx = 4;
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto hit = hitAt(help->pos());
        QToolTip::showText(help->globalPos(), hit ? plainToolTip(hit->text) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        m_pressedAt = mouse->position();
        if (const auto hit = hitAt(m_pressedAt); hit && hit->tag >= 0 && mouse->button() == Qt::RightButton)
            Q_EMIT picked(hit->tag, hit->point); // Before its menu opens.
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        if (const auto hit = hitAt(mouse->position()); hit && hit->tag >= 0)
            Q_EMIT activated();
        m_zoomed = false;
        showAll();
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    } else if (event->type() == QEvent::MouseButtonRelease &&
               (mouse->position() - m_pressedAt).manhattanLength() < leastDragPx) {
        if (const auto hit = hitAt(mouse->position()); hit && hit->tag >= 0)
            Q_EMIT picked(hit->tag, hit->point);
    } else if (event->type() == QEvent::Wheel || (mouse && mouse->buttons() != Qt::NoButton)) {
        m_zoomed = true;
    }
    return false;
}

} // namespace spotcheck
