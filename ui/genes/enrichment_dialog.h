#pragma once

#include "core/enrich/enrichment.h"
#include "ui/document/document.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace spotcheck {

class ChartView;

/// The gene list against GO or a GMT, as a table and a plot that follow the list. A click on a set selects
/// its listed genes.
class EnrichmentDialog : public QDialog {
    Q_OBJECT

public:
    EnrichmentDialog(Document& document, QWidget* parent);

private:
    void load();
    void start();
    void showResult(const Notes& notes);
    void selectGenes(int set);

    Document& m_document;
    QFormLayout* m_form;
    QComboBox* m_source;
    QLineEdit* m_obo;
    QLineEdit* m_annotations;
    QLineEdit* m_gmt;
    QComboBox* m_changes;
    QLabel* m_summary;
    ChartView* m_plot;
    QTreeWidget* m_table;
    std::shared_ptr<const Annotation> m_annotation;
    Notes m_fileNotes;
    Enrichment m_result;
    JobQueue m_jobs;
};

} // namespace spotcheck
