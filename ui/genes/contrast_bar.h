#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace spotcheck {

class Document;

/// The project's contrasts, the columns that are allowed for, and a sentence on the model.
class ContrastBar : public QWidget {
    Q_OBJECT

public:
    explicit ContrastBar(Document& document);

private:
    void refresh();
    void build();
    void take(const std::string& contrast, bool keepsShown);
    void removeShown();
    void setContrasts(const std::vector<std::string>& contrasts, std::size_t shown);
    void fillColumnMenu();

    Document& m_document;
    QComboBox* m_contrasts;
    QToolButton* m_build;
    QToolButton* m_remove;
    QToolButton* m_adjust;
    QMenu* m_columns;
    QLabel* m_model;
};

} // namespace spotcheck
