#pragma once

#include "core/quality/judge.h"

#include <QWidget>

namespace spotcheck {

/// What moved the model's belief in a spot most, as bars to the left (against it) and right (for it).
class EvidenceBars : public QWidget {
    Q_OBJECT
public:
    void setWeights(std::vector<ReasonWeight> weights);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<ReasonWeight> m_weights;
};

} // namespace spotcheck
