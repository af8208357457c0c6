#pragma once

#include "core/design/comparison.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;

namespace spotcheck {

/// Builds a contrast from the columns of the sample sheet.
class ContrastDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts on a column of the contrast that is shown, if there is one.
    ContrastDialog(Factors factors, const Comparison* shown, QWidget* parent);

Q_SIGNALS:
    /// In place of the one that is shown, or beside it.
    void chosen(const std::string& contrast, bool keepsShown);

private:
    enum class Question { Difference, Interaction, Any, Slope };

    void layOut();
    [[nodiscard]] Question question() const;
    [[nodiscard]] std::vector<int> valuesOffered(int column) const;
    void offerColumns(QComboBox& box, std::optional<int> except) const;
    void offerValues();
    void offerSecondValues();
    [[nodiscard]] GroupSet tickedIn(const QListWidget& list, const QComboBox& within) const;
    /// Throws if the choices make none.
    [[nodiscard]] Comparison comparison() const;
    void refresh();

    Factors m_factors;
    QFormLayout* m_form;
    QComboBox* m_question;
    QComboBox* m_column;
    QWidget* m_lists;
    QListWidget* m_numerator;
    QListWidget* m_denominator;
    QWidget* m_second;
    QLabel* m_secondTitle;
    QComboBox* m_secondColumn;
    QComboBox* m_within;
    QLabel* m_thanTitle;
    QComboBox* m_than;
    QLabel* m_preview;
    QList<QPushButton*> m_buttons;
    std::string m_contrast;
};

} // namespace spotcheck
