#include "ui/shell/welcome_page.h"

#include "ui/common/wording.h"
#include "ui/shell/project_actions.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace spotcheck {

WelcomePage::WelcomePage(ProjectActions& actions) : m_recover(new QPushButton) {
    auto* title = new QLabel(tr("Drop your slides here"));
    QFont large = font();
    large.setPointSizeF(2 * large.pointSizeF());
    title->setFont(large);
    auto* kinds = new QLabel(tr("Scans, with or without their GAL, tables from GenePix or Spot,\na targets "
                                "file, or a Spotcheck project."));
    kinds->setAlignment(Qt::AlignCenter);
    auto* open = new QPushButton(tr("Open Files…"));
    auto* demo = new QPushButton(tr("Try the Simulated Demo"));
    demo->setObjectName("demo");
    m_recover->setObjectName("recover");

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{title, kinds, open, demo, m_recover}) {
        widget->setMinimumSize(260, 34);
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    }
    layout->addStretch(3);
    for (QLabel* label : {title, kinds})
        label->setMinimumSize(0, 0);

    connect(open, &QPushButton::clicked, &actions, &ProjectActions::chooseAndOpen);
    connect(demo, &QPushButton::clicked, &actions, &ProjectActions::openDemo);
    connect(m_recover, &QPushButton::clicked, &actions, [&actions] {
        if (const std::vector<Path> files = Store::abandoned(); !files.empty())
            actions.open({files.front()});
    });
    connect(&actions.job(), &Job::busyChanged, this, [this, &actions] { setEnabled(!actions.job().busy()); });
}

void WelcomePage::showEvent(QShowEvent*) {
    const std::vector<Path> files = Store::abandoned();
    m_recover->setVisible(!files.empty());
    if (!files.empty())
        m_recover->setText(tr("Recover Unsaved Work of %1")
                               .arg(QLocale().toString(QFileInfo(qtPath(files.front())).lastModified(),
                                                       QLocale::ShortFormat)));
}

} // namespace spotcheck
