#pragma once

#include "core/model/sample_sheet.h"

#include <QList>
#include <QObject>

class QAction;

namespace spotcheck {

class Document;
class SheetModel;
class SheetView;

/// What changes the shape of the sample sheet: its columns, and how slides are divided into arrays.
class SheetActions : public QObject {
    Q_OBJECT
public:
    SheetActions(Document& document, SheetModel& model, SheetView& view);

    [[nodiscard]] QAction* addColumnAction() const { return m_addColumn; }
    [[nodiscard]] QAction* fillFromNamesAction() const { return m_fillFromNames; }
    [[nodiscard]] const QList<QAction*>& forSorting() const { return m_forSorting; }
    [[nodiscard]] QAction* splitAction() const { return m_splitByRepeats; }
    [[nodiscard]] QAction* joinAction() const { return m_join; }
    [[nodiscard]] const QList<QAction*>& forArrays() const { return m_forArrays; }
    /// Of the current slide's layout.
    [[nodiscard]] std::size_t repeatCount() const { return m_repeats.size(); }
    /// Brings the actions up to date with the document and the selection.
    void enable();

private:
    void addColumn();
    void removeColumn();
    void fillFromNames();
    void sort(Qt::SortOrder order);
    /// The current slide, and the others like it that are still one array.
    void split(const std::vector<BlockSet>& parts);
    void join();
    void addArray();
    void removeArrays();
    void swapDyes();
    void readAsRatios(bool ratios);

    Document& m_document;
    SheetModel& m_model;
    SheetView& m_view;
    QAction* m_addColumn;
    QAction* m_removeColumn;
    QAction* m_fillFromNames;
    QAction* m_splitByRepeats;
    QAction* m_join;
    QAction* m_swap;
    QAction* m_asRatios;
    QList<QAction*> m_forArrays;
    QList<QAction*> m_forSorting;
    SlideVersion m_repeatsOf;
    std::vector<BlockSet> m_repeats;
};

} // namespace spotcheck
