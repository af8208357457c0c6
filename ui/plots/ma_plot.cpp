#include "ui/plots/ma_plot.h"

#include "ui/common/colours.h"
#include "ui/common/overlay.h"
#include "ui/common/wording.h"
#include "ui/plots/depth_canvas.h"

#include <qcustomplot.h>

namespace spotcheck {

/// Stamps the spots into one image, which is many times faster than a QCPGraph's markers.
class MaPlot::Points : public QCPLayerable {
public:
    explicit Points(MaPlot& owner) : QCPLayerable(owner.m_plot), m_owner(owner) {}

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }

    void draw(QCPPainter* painter) override {
        const Document& document = m_owner.document();
        const SlideResults results = document.current();
        if (!results.ratios) {
            painter->setPen(Qt::darkGray);
            painter->drawText(clipRect(), Qt::AlignCenter | Qt::TextWordWrap, m_owner.excuse());
            return;
        }
        const auto scale = static_cast<float>(mParentPlot->bufferDevicePixelRatio());
        DepthCanvas canvas(mParentPlot->size() * scale);
        for (std::size_t spot = 0; spot < results.ratios->size(); ++spot) {
            const auto place = m_owner.placeOf(results, spot);
            if (!place)
                continue;
            const bool bad = results.table->verdicts[spot].status == Status::Bad;
            const Call call = bad ? Call::None : document.callOf(results, spot);
            const QColor colour = bad ? colours::withAlpha(colours::forBad, 90)
                                      : colours::withAlpha(colours::of(call), isChange(call) ? 255 : 110);
            canvas.point({static_cast<float>(place->x()) * scale, static_cast<float>(place->y()) * scale,
                          isChange(call) ? 0.0F : 1.0F},
                         (isChange(call) ? 2.6F : 1.4F) * scale, colour.rgba());
        }
        painter->drawImage(mParentPlot->rect(), canvas.image());
        m_owner.paintGroup(*painter);
        if (const auto spot = document.selection().spot)
            if (const auto place = m_owner.placeOf(results, *spot)) {
                painter->setPen(QPen(Qt::black, 2));
                painter->drawEllipse(*place, 7, 7);
            }
    }

private:
    MaPlot& m_owner;
};

MaPlot::MaPlot(Document& document) : SpotPlot(document), m_plot(new QCustomPlot) {
    setObjectName("maPlot");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    takeClicksFrom(m_plot);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->xAxis->setLabel(tr("A: mean log₂ intensity"));
    new Points(*this); // The plot owns it.

    // Graphs without data, for their entries in the legend.
    for (const auto& [name, colour] :
         {std::pair{inWords(Call::Up), colours::up}, std::pair{inWords(Call::Down), colours::down},
          std::pair{tr("bad spot"), colours::withAlpha(colours::forBad, 110)}}) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(name);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, 5});
    }
    m_plot->legend->setVisible(true);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(QColor(255, 255, 255, 190));
    m_plot->legend->setIconSize(12, 12);

    connect(m_plot, &QCustomPlot::mouseWheel, this, [this] { m_zoomed = true; });
    connect(m_plot, &QCustomPlot::mouseMove, this,
            [this](const QMouseEvent* event) { m_zoomed = m_zoomed || event->buttons(); });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this] {
        m_zoomed = false;
        refresh();
    });
}

std::optional<QPointF> MaPlot::placeOf(const SlideResults& results, std::size_t spot) const {
    const SpotRatio& ratio = (*results.ratios)[spot];
    if (std::isnan(ratio.m) || results.table->verdicts[spot].status == Status::Absent)
        return std::nullopt;
    return QPointF(m_plot->xAxis->coordToPixel(ratio.a), m_plot->yAxis->coordToPixel(1.0 * m_sign * ratio.m));
}

void MaPlot::showAll() {
    float least = std::numeric_limits<float>::max(), most = -least, widest = 1;
    for (const SpotRatio& ratio : *document().current().ratios) {
        least = std::fmin(least, ratio.a);
        most = std::fmax(most, ratio.a);
        widest = std::fmax(widest, std::abs(ratio.m));
    }
    m_plot->xAxis->setRange(least - 0.3, most + 0.3);
    m_plot->yAxis->setRange(-1.06 * widest, 1.06 * widest);
}

void MaPlot::refresh() {
    if (const SlideResults results = document().current(); results.ratios) {
        const auto [contrast, sign] = document().directionOf(results);
        m_sign = sign;
        m_plot->yAxis->setLabel(tr("M: %1").arg(ratioTitle(contrast)));
        if (!m_zoomed)
            showAll();
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace spotcheck
