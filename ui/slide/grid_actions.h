#pragma once

#include "ui/slide/slide_view.h"

class QAction;

namespace spotcheck {

/// The Grid menu: everything that changes where the current slide's spots are, or how they are measured.
class GridActions : public QObject {
    Q_OBJECT
public:
    GridActions(Document& document, SlideView& view);

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }
    [[nodiscard]] QAction* editAction() const { return m_edit; }
    /// What the notice over a slide offers: for doubtful blocks, and for no grid at all.
    [[nodiscard]] const QList<QAction*>& forDoubt() const { return m_forDoubt; }
    [[nodiscard]] const QList<QAction*>& forFailure() const { return m_forFailure; }

    [[nodiscard]] QAction* locateAction() const { return m_locate; }
    [[nodiscard]] QAction* measureAgainAction() const { return m_measureAgain; }

private:
    enum class Needs { Scan, Grid, Spot };
    QAction* add(const QString& title, Needs needs, const QKeySequence& key,
                 const std::function<void()>& slot);
    void addSeparator();

    [[nodiscard]] const Slide& slide() const { return *m_document.current().slide; }
    [[nodiscard]] const Spot& spot() const { return slide().table[*m_document.selection().spot]; }
    [[nodiscard]] std::vector<SlideId> scannedSlides() const;
    void editBlock(const QString& title, const std::function<BlockGrid(const BlockGrid&)>& change);
    void resizeSpot(double byPx);
    void align();
    void showNextDoubtfulBlock();
    void comparePlacements();
    void drawByHand();
    void changeSettings();
    void locate();
    void useOnOtherSlides();

    Document& m_document;
    SlideView& m_view;
    QAction* m_locate = nullptr;
    QAction* m_measureAgain = nullptr;
    QList<QAction*> m_actions;
    QAction* m_edit;
    QList<QAction*> m_forDoubt;
    QList<QAction*> m_forFailure;
};

} // namespace spotcheck
