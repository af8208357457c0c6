#include "ui/shell/commands.h"

#include "ui/common/wording.h"

#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace spotcheck {
namespace {

class Commands : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Commands)
public:
    Commands(QMenuBar& menus, const QString& title)
        : QDialog(menus.window()), m_search(new QLineEdit), m_list(new QTreeWidget) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(named(m_search, "commandSearch", tr("Search")));
        layout->addWidget(m_list);
        m_search->setPlaceholderText(tr("Search"));
        m_list->setAccessibleName(title);
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setAlternatingRowColors(true);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        for (const QAction* top : menus.actions())
            addMenu(*top->menu(), {});
        connect(m_search, &QLineEdit::textChanged, this, &Commands::filter);
        connect(m_list, &QTreeWidget::itemActivated, this, &Commands::run);
        filter();
        resize(680, 520);
    }

    void addRow(const QString& text, const QString& keys) { new QTreeWidgetItem(m_list, {text, keys}); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            run(m_list->currentItem());
        else if (m_search->hasFocus() && event->key() >= Qt::Key_Up && event->key() <= Qt::Key_PageDown &&
                 event->key() != Qt::Key_Right)
            static_cast<QObject*>(m_list)->event(event);
        else
            QDialog::keyPressEvent(event);
    }

private:
    void addMenu(QMenu& menu, const QString& above) {
        const auto plain = [](QString text) {
            return text.replace("&&", "\t").remove('&').replace('\t', '&');
        };
        const QString path = above + plain(menu.title()) + " › ";
        Q_EMIT menu.aboutToShow();
        for (QAction* action : menu.actions())
            if (action->menu()) {
                addMenu(*action->menu(), path);
            } else if (!action->isSeparator()) {
                auto* item =
                    new QTreeWidgetItem(m_list, {path + plain(action->text()),
                                                 action->shortcut().toString(QKeySequence::NativeText)});
                item->setDisabled(!action->isEnabled());
                m_actions[item] = action;
            }
    }

    void filter() {
        const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
        m_list->setCurrentItem(nullptr);
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!std::ranges::all_of(words, [&](const QString& word) {
                return item->text(0).contains(word, Qt::CaseInsensitive);
            }));
            if (!m_list->currentItem() && !item->isHidden() && !item->isDisabled())
                m_list->setCurrentItem(item);
        }
    }

    void run(QTreeWidgetItem* item) {
        if (QAction* action = m_actions.value(item); action && isVisible()) {
            accept();
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        }
    }

    QLineEdit* m_search;
    QTreeWidget* m_list;
    QHash<QTreeWidgetItem*, QPointer<QAction>> m_actions;
};

} // namespace

void showCommandPalette(QMenuBar& menus) {
    (new Commands(menus, Commands::tr("Commands")))->open();
}

void showShortcutSheet(QMenuBar& menus) {
    auto* sheet = new Commands(menus, Commands::tr("Keys and Mouse"));
    auto* list = sheet->findChild<QTreeWidget*>();
    for (int row = 0; row < list->topLevelItemCount(); ++row)
        list->topLevelItem(row)->setDisabled(false);
    sheet->addRow(Commands::tr("Select the next spot, or turn the rank space"), Commands::tr("Arrows"));
    sheet->addRow(Commands::tr("Pan a slide or a plot"), Commands::tr("Drag"));
    sheet->addRow(Commands::tr("Zoom"), Commands::tr("Wheel"));
    sheet->addRow(Commands::tr("Select several spots"), Commands::tr("Shift and drag"));
    sheet->addRow(Commands::tr("Zoom into a slide, or show all of a plot"), Commands::tr("Double-click"));
    sheet->addRow(Commands::tr("Go from a gene to its spot"), Commands::tr("Enter or double-click"));
    sheet->addRow(Commands::tr("Abandon a drag, or put a tool away"),
                  QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    const auto keys = [](const QKeySequence& sequence) {
        return sequence.toString(QKeySequence::NativeText);
    };
    sheet->addRow(Commands::tr("Sample sheet: copy cells"), keys(QKeySequence::Copy));
    sheet->addRow(Commands::tr("Sample sheet: paste cells, or a plate map"), keys(QKeySequence::Paste));
    sheet->addRow(Commands::tr("Sample sheet: fill down"), keys(Qt::CTRL | Qt::Key_D));
    sheet->addRow(Commands::tr("Sample sheet: clear cells"), keys(QKeySequence::Delete));
    // Those with keys first.
    for (int row = 0, keyed = 0; row < list->topLevelItemCount(); ++row)
        if (!list->topLevelItem(row)->text(1).isEmpty())
            list->insertTopLevelItem(keyed++, list->takeTopLevelItem(row));
    list->setCurrentItem(nullptr);
    list->scrollToTop();
    sheet->show();
}

} // namespace spotcheck
