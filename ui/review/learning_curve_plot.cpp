#include "ui/review/learning_curve_plot.h"

#include "core/quality/evaluate.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <qcustomplot.h>

namespace spotcheck {

LearningCurvePlot::LearningCurvePlot(Document& document) : m_document(document), m_plot(new QCustomPlot) {
    setObjectName("learningCurve");
    setFixedHeight(120);
    setToolTip(
        tr("Cross-validated accuracy on all your labels, as the model learns from more of them. When it "
           "levels off, more labels will not help. Doubtful spots are the hardest, so the whole slide "
           "is judged better than this."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->addGraph()->setPen(QPen(colours::forGood, 2));
    m_plot->graph()->setScatterStyle({QCPScatterStyle::ssDisc, 4});
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    whole->setTickCount(3);
    m_plot->xAxis->setTicker(whole);
    m_plot->yAxis->ticker()->setTickCount(2);
    draw({});

    m_rest.setSingleShot(true);
    m_rest.setInterval(250);
    connect(&m_rest, &QTimer::timeout, this, &Workspace::invalidate);
    connect(&document, &Document::verdictsChanged, this, [this] {
        m_job.cancel();
        m_rest.start();
    });
}

void LearningCurvePlot::refresh() {
    const Judgement& judgement = m_document.judgement();
    if (judgement.examples.size() < 2 || !judgement.notes.empty() || m_document.blind())
        return draw({});
    m_job.start([start = m_document.project().model, options = m_document.project().settings.training,
                 examples = judgement.examples](
                    const Progress& progress) { return learningCurve(start, options, examples, progress); },
                [this](const std::vector<Point>& curve) { draw(curve); });
}

void LearningCurvePlot::draw(const std::vector<Point>& curve) {
    m_plot->graph()->data()->clear();
    double lowest = 80;
    for (const Point point : curve) {
        m_plot->graph()->addData(point.x, 100 * point.y);
        lowest = std::min(lowest, 100 * point.y);
    }
    m_plot->xAxis->setRange(0, curve.empty() ? 10 : 1.03 * curve.back().x);
    m_plot->yAxis->setRange(lowest - 5, 103);
    m_plot->xAxis->setLabel(curve.empty()
                                ? tr("Accuracy by labels")
                                : tr("Accuracy by labels: now %1%").arg(decimal(100 * curve.back().y, 1)));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace spotcheck
