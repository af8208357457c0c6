#pragma once

#include "core/plan/plan.h"
#include "ui/document/job_queue.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace spotcheck {

class DesignGraph;
class Document;

/// Finds the best design as the numbers are changed, and shows it beside the loop and the reference design.
class PlanDialog : public QDialog {
    Q_OBJECT

public:
    PlanDialog(const Document& document, QWidget* parent);

private:
    void start();
    void showPlan(const std::optional<Plan>& plan);
    [[nodiscard]] const PlannedDesign& chosen() const;

    QSpinBox* m_conditions;
    QSpinBox* m_arrays;
    QSpinBox* m_dyes;
    QSpinBox* m_biological;
    QDoubleSpinBox* m_ratio;
    QComboBox* m_criterion;
    QTreeWidget* m_designs;
    QLabel* m_state;
    DesignGraph* m_graph;
    QPushButton* m_save;
    PlanOptions m_options;
    Plan m_plan;
    JobQueue m_jobs;
};

} // namespace spotcheck
