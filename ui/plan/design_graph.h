#pragma once

#include "core/plan/plan.h"
#include "ui/charts/figure.h"
#include "ui/common/colours.h"

#include <QWidget>

namespace spotcheck {

/// A design as a graph: a node for each condition, and for each array arrows from one dye's sample to the
/// next.
class DesignGraph : public QWidget, public Figure {
    Q_OBJECT

public:
    DesignGraph();

    void setDesign(const PlannedDesign& design, const PlanOptions& options);
    [[nodiscard]] Drawing drawing() override;

protected:
    void paintEvent(QPaintEvent*) override;

private:
    void draw(QPainter& painter, const colours::Ink& ink) const;

    PlannedDesign m_design;
    PlanOptions m_options;
};

} // namespace spotcheck
