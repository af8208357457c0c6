#pragma once

#include "core/formats/sheets/targets.h"
#include "ui/common/setup_form.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace spotcheck {

struct Slide;

/// Asks what is not clear of slides that are being added: the sample in each dye, which files are scans of
/// one slide, and their layout.
class SamplesDialog : public QDialog {
    Q_OBJECT
public:
    SamplesDialog(const std::vector<Target>& targets, const std::string& contrast, SetupForm::Scope scope,
                  QWidget* summary, QWidget* parent);

    [[nodiscard]] std::vector<Target> targets() const;
    /// Empty for the one that the samples imply.
    [[nodiscard]] std::string contrast() const;

private:
    [[nodiscard]] QLineEdit* cell(int row, int column) const;

    void addRow(const Target& target, const Slide& slide);
    void offerContrasts(const std::vector<Target>& given);
    /// Scans of one slide have the same samples.
    void shareSamples(int row);
    void validate();

    std::vector<Target> m_targets;

    QTableWidget* m_table;
    SetupForm* m_setup;
    QCheckBox* m_notRatio;
    QComboBox* m_contrast;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace spotcheck
