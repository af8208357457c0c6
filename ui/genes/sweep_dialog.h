#pragma once

#include "core/stats/sweep.h"
#include "ui/charts/chart.h"
#include "ui/document/document.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace spotcheck {

class ChartView;

/// Every filter side by side: calls against n and, where genes are known, sensitivity, false calls and ROC.
/// It follows the project. A click on a curve or a row takes that filter up.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    SweepDialog(Document& document, QWidget* parent);

private:
    enum Plot { CallsByN, Sensitivity, FalseCalls, Curves, PlotCount };

    void start();
    void showSweep();
    [[nodiscard]] Chart chartOf(Plot plot) const;
    void takeUp(int filter, std::optional<double> n);

    Document& m_document;
    QLabel* m_summary;
    std::array<ChartView*, PlotCount> m_plots{};
    QTreeWidget* m_table;
    Sweep m_sweep;
    JobQueue m_jobs;
};

} // namespace spotcheck
