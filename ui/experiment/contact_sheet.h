#pragma once

#include "ui/common/workspace.h"
#include "ui/document/document.h"

#include <QAbstractListModel>

class QComboBox;
class QLabel;
class QListView;

namespace spotcheck {

/// A small picture of every slide: its overlay, or a map of its spots. Each is made when it first comes into
/// view.
class ContactSheet : public Workspace {
    Q_OBJECT
public:
    explicit ContactSheet(Document& document);

Q_SIGNALS:
    void activated();

protected:
    void refresh() override;

private:
    class Model;

    void followSelection();

    Document& m_document;
    Model* m_model;
    QComboBox* m_shown;
    QLabel* m_key;
    QListView* m_list;
};

} // namespace spotcheck
