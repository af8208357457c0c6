#include "ui/shell/label_actions.h"

#include "ui/common/wording.h"
#include "ui/document/edits.h"

#include <QAction>
#include <QInputDialog>

namespace spotcheck {

LabelActions::LabelActions(Document& document, QWidget* window) {
    for (const Grade grade : {Grade::Bad, Grade::NearBad, Grade::NearGood, Grade::Good}) {
        const QString key = QString::number(m_grades.size() + 1);
        auto* action = new QAction(inWords(grade), this);
        action->setShortcut(key);
        action->setIconText(key + "  " + inWords(grade));
        action->setCheckable(true);
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, [this, &document, grade] {
            labelSelection(document, grade);
            Q_EMIT labelled();
        });
        m_grades << action;
    }
    auto* clear = new QAction(tr("Clear Label"), this);
    clear->setShortcut(Qt::Key_0);
    connect(clear, &QAction::triggered, this, [&document] { labelSelection(document, std::nullopt); });
    auto* expert = new QAction(tr("Your Name…"), this);
    connect(expert, &QAction::triggered, this, [window, &document] {
        const QString name = QInputDialog::getText(
            window, tr("Your Name"), tr("New labels are recorded under:"), QLineEdit::Normal, expertName());
        if (name.trimmed().isEmpty())
            return;
        setExpertName(name.trimmed());
        Q_EMIT document.selectionChanged();
    });
    auto* blind = new QAction(tr("Work Blind"), this);
    blind->setCheckable(true);
    blind->setShortcut(Qt::CTRL | Qt::Key_B);
    connect(blind, &QAction::toggled, &document, &Document::setBlind);
    m_others = {clear, expert, blind};

    const auto showLabel = [this, &document, clear] {
        const auto spot = document.selection().spot;
        const Label* label =
            spot ? document.current().slide->opinions.find(*spot, expertName().toStdString()) : nullptr;
        for (int i = 0; i < m_grades.size(); ++i) {
            m_grades[i]->setEnabled(spot.has_value());
            m_grades[i]->setChecked(label && label->grade == static_cast<Grade>(i));
        }
        clear->setEnabled(label || !document.selection().group.empty());
    };
    connect(&document, &Document::selectionChanged, this, showLabel);
    showLabel();
}

} // namespace spotcheck
