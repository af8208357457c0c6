#pragma once

#include "core/io/targets.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace spotcheck {

/// Asks which sample is in which dye of each slide, and for slides that are being added, their layout.
class SamplesDialog : public QDialog {
    Q_OBJECT
public:
    enum class LayoutNeed { NotAsked, Optional, Required };

    SamplesDialog(std::vector<Target> targets, LayoutNeed need, QWidget* parent);

    [[nodiscard]] std::vector<Target> targets() const;

private:
    [[nodiscard]] QLineEdit* cell(int row, int column) const;
    void addLayoutRows();
    void validate();

    std::vector<Target> m_targets;
    LayoutNeed m_need;
    QTableWidget* m_table;
    QLineEdit* m_gal = nullptr;
    QLineEdit* m_shape = nullptr;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace spotcheck
