#pragma once

#include "core/formats/sheets/targets.h"
#include "ui/common/setup_form.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace spotcheck {

/// Asks which sample is in which dye of each slide, and for slides that are being added, their layout.
class SamplesDialog : public QDialog {
    Q_OBJECT
public:
    SamplesDialog(const std::vector<Target>& targets, const std::string& contrast,
                  std::optional<SetupForm::Scope> setup, QWidget* parent);

    /// A row that was split into arrays gives a target for each, after all the others.
    [[nodiscard]] std::vector<Target> targets() const;
    /// Empty for the one that the samples imply.
    [[nodiscard]] std::string contrast() const;

private:
    [[nodiscard]] QLineEdit* cell(int row, int column) const;

    void addRow(const Target& target);
    void offerContrasts(const std::vector<Target>& given);
    /// Scans of one slide have the same samples.
    void shareSamples(int row);
    void validate();

    std::vector<Target> m_targets;

    QTableWidget* m_table;
    SetupForm* m_setup = nullptr;
    QComboBox* m_contrast;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace spotcheck
