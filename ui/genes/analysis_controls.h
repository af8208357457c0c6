#pragma once

#include <QWidget>

class QComboBox;

namespace spotcheck {

class Document;

/// The choices of contrast, filter and normalisation.
class AnalysisControls : public QWidget {
    Q_OBJECT
public:
    explicit AnalysisControls(Document& document);

private:
    void showSettings();
    void applySettings();

    Document& m_document;
    QComboBox* m_contrast;
    QComboBox* m_filter;
    QComboBox* m_groupBy;
    QComboBox* m_background;
    QComboBox* m_within;
    QComboBox* m_between;
};

} // namespace spotcheck
