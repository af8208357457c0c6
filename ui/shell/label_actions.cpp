#include "ui/shell/label_actions.h"

#include "ui/common/wording.h"
#include "ui/document/edits.h"

#include <QAction>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace spotcheck {

namespace {

/// That of the selected spots, if they make a patch on a scan.
std::optional<Outline> selectedPatch(const Document& document) {
    const Slide* slide = document.current().slide;
    if (!slide || !slide->grid)
        return std::nullopt;
    std::vector<Point> centres;
    for (const std::size_t spot : document.selection().group)
        if (const Point centre = slide->table[spot].centre(); std::isfinite(centre.x + centre.y))
            centres.push_back(centre);
    return outlineOfPatch(centres, slide->grid->pitchPx());
}

} // namespace

void LabelActions::label(Document& document, QWidget* window, Grade grade) {
    const auto patch = isGood(grade) ? std::nullopt : selectedPatch(document);
    if (!patch) {
        labelSelection(document, grade);
        Q_EMIT labelled();
        return;
    }
    QMessageBox question(QMessageBox::Question, tr("Exclude a Region?"),
                         tr("These %1 spots lie side by side. If the damage is to that part of the slide, "
                            "exclude it as a region. "
                            "Labels would teach the model to reject spots that look like these everywhere.")
                             .arg(document.selection().group.size()),
                         QMessageBox::Cancel, window);
    QPushButton* asRegion = question.addButton(tr("Exclude the Region"), QMessageBox::AcceptRole);
    QPushButton* asLabels = question.addButton(tr("Label Each Spot"), QMessageBox::ActionRole);
    question.setDefaultButton(asRegion);
    question.exec();
    if (question.clickedButton() == asRegion)
        excludeRegion(document, *patch);
    else if (question.clickedButton() == asLabels)
        labelSelection(document, grade);
    Q_EMIT document.selectionChanged(); // The key's button is checked only if there is now a label.
}

LabelActions::LabelActions(Document& document, QWidget* window) {
    for (const Grade grade : {Grade::Bad, Grade::NearBad, Grade::NearGood, Grade::Good}) {
        const QString key = QString::number(m_grades.size() + 1);
        auto* action = new QAction(inWords(grade), this);
        action->setShortcut(key);
        action->setIconText(key + "  " + inWords(grade));
        action->setCheckable(true);
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this,
                [this, &document, window, grade] { label(document, window, grade); });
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
        const Label* own =
            spot ? document.current().slide->opinions.find(*spot, expertName().toStdString()) : nullptr;
        for (int i = 0; i < m_grades.size(); ++i) {
            m_grades[i]->setEnabled(spot.has_value());
            m_grades[i]->setChecked(own && own->grade == static_cast<Grade>(i));
        }
        clear->setEnabled(own || !document.selection().group.empty());
    };
    connect(&document, &Document::selectionChanged, this, showLabel);
    showLabel();
}

} // namespace spotcheck
