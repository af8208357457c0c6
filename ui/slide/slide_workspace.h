#pragma once

#include "ui/charts/figure.h"
#include "ui/common/overlay.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QToolBar;

namespace spotcheck {

class DisplayPanel;
class SlideCanvas;
class SlideView;

/// The current slide, perhaps beside another, under the controls for how they are shown. As a figure, it is
/// what is in view.
class SlideWorkspace : public QWidget, public Figure {
    Q_OBJECT
public:
    explicit SlideWorkspace(Document& document);

    [[nodiscard]] const QList<QAction*>& viewActions() const { return m_viewActions; }
    [[nodiscard]] const QList<QAction*>& gridActions() const { return m_gridActions; }
    [[nodiscard]] const QList<QAction*>& regionActions() const { return m_regionActions; }
    [[nodiscard]] Drawing drawing() override;

Q_SIGNALS:
    /// It has something to show the user.
    void wanted();

private:
    /// With a `shortTitle`, it is on the toolbar too.
    QAction* add(const QString& title, const QString& shortTitle, const QList<QKeySequence>& keys);
    QAction* addToggle(const QString& title, const QString& shortTitle, Qt::Key key, bool on);
    void offerShadings(const Channels& channels);
    void addSearch();
    void addIcons(QAction* editGrid, QAction* excludeRegions);
    void offerScansAndSlides();
    void apply();

    Document& m_document;
    SlideView* m_view;
    SlideCanvas* m_beside;
    DisplayPanel* m_display;
    QToolBar* m_tools;
    QComboBox* m_shading;
    QMenu* m_shadingMenu;
    std::vector<Shading> m_shadings; // Of the items in those two.
    Channels m_shadedChannels;
    QComboBox* m_scan;
    QComboBox* m_other;
    QAction* m_scanChoice = nullptr;
    QAction* m_otherChoice = nullptr;
    QAction* m_grid = nullptr;
    QAction* m_marks = nullptr;
    QAction* m_masks = nullptr;
    QAction* m_saturated = nullptr;
    QAction* m_compare = nullptr;
    QAction* m_contrast = nullptr;
    QList<QAction*> m_viewActions;
    QList<QAction*> m_gridActions;
    QList<QAction*> m_regionActions;
};

} // namespace spotcheck
