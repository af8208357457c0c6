#pragma once

#include "ui/common/workspace.h"
#include "ui/document/document.h"

namespace spotcheck {

class ChartView;

/// The cross-validated accuracy against the number of labels, worked out whenever the labelling rests.
class LearningCurvePlot : public Workspace {
    Q_OBJECT
public:
    explicit LearningCurvePlot(Document& document);

protected:
    void refresh() override;

private:
    void draw(const std::vector<Point>& curve);

    Document& m_document;
    ChartView* m_plot;
    QTimer m_rest;
    JobQueue m_jobs;
};

} // namespace spotcheck
