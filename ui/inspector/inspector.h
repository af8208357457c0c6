#pragma once

#include <QWidget>

class QLabel;

namespace spotcheck {

class Document;
class EvidenceBars;

/// Everything about the selected spot, with the buttons that label it.
class Inspector : public QWidget {
    Q_OBJECT
public:
    Inspector(Document& document, const QList<QAction*>& gradeActions);

private:
    void refresh();

    Document& m_document;
    QLabel* m_hint;
    QWidget* m_details;
    QLabel* m_title;
    QLabel* m_place;
    QWidget* m_pictures;
    QLabel* m_verdict;
    QLabel* m_belief;
    EvidenceBars* m_evidence;
    QLabel* m_numbers;
    QLabel* m_gene;
};

} // namespace spotcheck
