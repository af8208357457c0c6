#pragma once

#include "core/model/slide_source.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace spotcheck {

class SetupForm;

/// Changes how a slide that is already in the project is gridded and measured.
class ScanSettingsDialog : public QDialog {
    Q_OBJECT
public:
    ScanSettingsDialog(const SlideSource& source, QWidget* parent);

    [[nodiscard]] ScanSetup appliedTo(const ScanSetup& setup) const;
    [[nodiscard]] Path counterstain() const;
    [[nodiscard]] bool forAllSlides() const;

private:
    SetupForm* m_form;
    QLineEdit* m_counterstain;
    QCheckBox* m_all;
};

} // namespace spotcheck
