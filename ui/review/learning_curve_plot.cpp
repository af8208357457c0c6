#include "ui/review/learning_curve_plot.h"

#include "core/quality/evaluate.h"
#include "ui/charts/chart_view.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QVBoxLayout>

namespace spotcheck {

LearningCurvePlot::LearningCurvePlot(Document& document) : m_document(document), m_plot(new ChartView) {
    constexpr int restMs = 250;
    setObjectName("learningCurve");
    setFixedHeight(120);
    setToolTip(
        tr("Cross-validated accuracy on all your labels, as the model learns from more of them. When it "
           "levels off, more labels will not help. Doubtful spots are the hardest, so the whole slide "
           "is judged better than this."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setMinimumSize(0, 0);
    draw({});

    m_rest.setSingleShot(true);
    m_rest.setInterval(restMs);
    connect(&m_rest, &QTimer::timeout, this, &Workspace::invalidate);
    connect(&document, &Document::verdictsChanged, this, [this] {
        m_jobs.cancelAll();
        m_rest.start();
    });
}

void LearningCurvePlot::refresh() {
    const Judgement& judgement = m_document.judgement();
    if (judgement.examples.size() < 2 || !judgement.notes.empty() || m_document.blind())
        return draw({});
    m_jobs.start([start = m_document.project().model, options = m_document.project().settings.training,
                  examples = judgement.examples](
                     const Progress& progress) { return learningCurve(start, options, examples, progress); },
                 [this](const std::vector<Point>& curve) { draw(curve); });
}

void LearningCurvePlot::draw(const std::vector<Point>& curve) {
    constexpr int labelsWithoutCurve = 10;
    constexpr double headroomFactor = 1.03;
    constexpr int usualBottomPercent = 75;
    constexpr int topPercent = 103;
    constexpr int roomBelowPercent = 5;
    const double axisEnd = curve.empty() ? labelsWithoutCurve : headroomFactor * curve.back().x;
    Chart chart{.x = {curve.empty() ? tr("Accuracy by labels")
                                    : tr("Accuracy by labels: now %1%").arg(decimal(100 * curve.back().y, 1)),
                      Chart::Range{0, axisEnd}},
                .y = {.range = Chart::Range{usualBottomPercent, topPercent}},
                .lines = {{{}, QPen(colours::forGood, 2)}}};
    for (const Point point : curve) {
        chart.lines.front().points.push_back({point.x, 100 * point.y});
        chart.y.range->low = std::min(chart.y.range->low, 100 * point.y - roomBelowPercent);
    }
    for (const int tick : {0, 50, 80, 100})
        chart.y.ticks[tick] = QString::number(tick);
    const int step = std::max(1, roundToInt(std::ceil(chart.x.range->high / 4))); // Labels come whole.
    for (int labels = 0; labels <= chart.x.range->high; labels += step)
        chart.x.ticks[labels] = QString::number(labels);
    m_plot->setChart(std::move(chart));
}

} // namespace spotcheck
