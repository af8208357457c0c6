#pragma once

#include "ui/common/workspace.h"

class QSortFilterProxyModel;
class QLabel;
class QTableView;

namespace spotcheck {

class Document;

/// Every array's verdict and what it rests on, sortable. A tick includes it in the analysis.
class QualityTable : public Workspace {
    Q_OBJECT
public:
    explicit QualityTable(Document& document);

Q_SIGNALS:
    void activated();

protected:
    void refresh() override;

private:
    class Model;

    void followSelection();

    Document& m_document;
    Model* m_model;
    QSortFilterProxyModel* m_sorted;
    QTableView* m_table;
    QLabel* m_reasons;
};

} // namespace spotcheck
