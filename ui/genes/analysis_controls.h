#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace spotcheck {

class Document;

/// The choices of filter and normalisation, with the rarer ones behind a button.
class AnalysisControls : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisControls(Document& document);

private:
    [[nodiscard]] QWidget* buildRarerChoices();
    void showSettings();

    /// Greys out what cannot apply to the data.
    void enableChoices(bool ratios);
    void applySettings();

    Document& m_document;

    QComboBox* m_filter;
    QComboBox* m_groupBy;
    QComboBox* m_background;
    QComboBox* m_within;
    QComboBox* m_between;
    QComboBox* m_on;
    QComboBox* m_outliers;
    QCheckBox* m_tipScale;
    QCheckBox* m_useDoubtful;
    QCheckBox* m_f1;
    QSpinBox* m_cutoff;
    QDoubleSpinBox* m_change;
    QSpinBox* m_samples;
    QDoubleSpinBox* m_offset;
    QDoubleSpinBox* m_testFold;
};

} // namespace spotcheck
