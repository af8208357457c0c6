#pragma once

#include "core/model/slide_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace spotcheck {

/// A line for a file's path, with a button to choose it, added to a form.
QLineEdit* addFileRow(QFormLayout* form, const QString& title, const Path& file, const Path& folder);

/// The fields for how slides are gridded and measured.
class SetupForm : public QWidget {
    Q_OBJECT
public:
    enum class Scope { Tables, Scans };

    SetupForm(const SlideSource& source, Scope scope);

    /// `setup` with what the fields say.
    [[nodiscard]] ScanSetup appliedTo(ScanSetup setup) const;
    /// What is wrong with them, if anything.
    [[nodiscard]] QString problem() const;

Q_SIGNALS:
    void changed();

private:
    void describeLayout();

    QLineEdit* m_gal;
    QLineEdit* m_shape;
    QComboBox* m_flip;
    QComboBox* m_turn;
    QComboBox* m_polarity;
    QComboBox* m_segmentation;
    QComboBox* m_summary;
    QCheckBox* m_trust;
};

} // namespace spotcheck
