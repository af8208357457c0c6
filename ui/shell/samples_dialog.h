#pragma once

#include "core/io/targets.h"
#include "ui/common/setup_form.h"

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
    SamplesDialog(std::vector<Target> targets, std::optional<SetupForm::Scope> setup, QWidget* parent);

    [[nodiscard]] std::vector<Target> targets() const;

private:
    [[nodiscard]] QLineEdit* cell(int row, int column) const;

    void validate();

    std::vector<Target> m_targets;

    QTableWidget* m_table;
    SetupForm* m_setup = nullptr;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace spotcheck
