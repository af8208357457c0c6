#include "ui/controls/results_view.h"

#include "ui/charts/figure_dialog.h"
#include "ui/common/wording.h"

#include <QBoxLayout>
#include <QToolButton>

namespace spotcheck {

ResultsView::ResultsView(Document& document) : m_document(document) {
    m_jobs.setParent(this);
    connect(&m_jobs, &JobQueue::failed, &document, &Document::failed);
}

void ResultsView::layOut(const QList<QWidget*>& options, QWidget* plot, Figure* figure) {
    auto* row = new QHBoxLayout;
    for (QWidget* option : options)
        row->addWidget(option);
    row->addStretch();
    row->addWidget(saveFigureButton(m_document, [figure] { return figure; }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(row);
    layout->addWidget(plot, 1);
}

std::optional<QString> ResultsView::obstacle() const {
    const Analysis& analysis = m_document.analysis();
    if (analysis.matrix)
        return std::nullopt;
    return analysis.failure ? inWords(*analysis.failure) : tr("Analysing…");
}

} // namespace spotcheck
