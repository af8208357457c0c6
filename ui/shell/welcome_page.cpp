#include "ui/shell/welcome_page.h"

#include "ui/common/preferences.h"
#include "ui/common/wording.h"
#include "ui/shell/project_actions.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace spotcheck {

WelcomePage::WelcomePage(ProjectActions& actions) : m_recover(new QPushButton), m_recent(new QListWidget) {
    auto* title = new QLabel(tr("Drop your slides here"));
    QFont large = font();
    large.setPointSizeF(2 * large.pointSizeF());
    title->setFont(large);
    auto* kinds = new QLabel(tr("Scans with or without their GAL, tables from other programs,\na targets "
                                "file, a whole folder, or a Spotcheck project."));
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/spotcheck.svg").pixmap({88, 88}, devicePixelRatioF()));
    kinds->setAlignment(Qt::AlignCenter);
    auto* open = new QPushButton(tr("Open Files…"));
    auto* demo = new QPushButton(tr("Simulated Demo: Two-Colour Dye Swap"));
    auto* proteinDemo = new QPushButton(tr("Simulated Demo: Protein Arrays"));
    proteinDemo->setObjectName("proteinDemo");
    demo->setObjectName("demo");
    m_recover->setObjectName("recover");

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{icon, title, kinds, open, demo, proteinDemo, m_recover, m_recent}) {
        widget->setMinimumSize(320, 34);
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    }
    layout->addStretch(3);
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setFixedSize(420, 150);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_recent, &QListWidget::itemActivated, &actions,
            [&actions](const QListWidgetItem* item) { actions.open({toPath(item->text())}); });
    for (QLabel* label : {icon, title, kinds})
        label->setMinimumSize(0, 0);

    connect(open, &QPushButton::clicked, &actions, &ProjectActions::chooseAndOpen);
    connect(demo, &QPushButton::clicked, &actions, [&actions] { actions.openDemo(Demo::DyeSwap); });
    connect(proteinDemo, &QPushButton::clicked, &actions,
            [&actions] { actions.openDemo(Demo::ProteinArrays); });
    connect(m_recover, &QPushButton::clicked, &actions, [&actions] {
        if (const std::vector<Path> files = Store::abandoned(); !files.empty())
            actions.open({files.front()});
    });
    for (const JobQueue* job : {&actions.jobs(), &actions.queue().jobs()})
        connect(job, &JobQueue::busyChanged, this,
                [this, &actions] { setEnabled(!actions.jobs().busy() && !actions.queue().jobs().busy()); });
}

void WelcomePage::showEvent(QShowEvent*) {
    m_recent->clear();
    for (const Path& file : recentProjects())
        m_recent->addItem(qtPath(file));
    m_recent->setVisible(m_recent->count() > 0);
    const std::vector<Path> files = Store::abandoned();
    m_recover->setVisible(!files.empty());
    if (!files.empty())
        m_recover->setText(tr("Recover Unsaved Work of %1")
                               .arg(QLocale().toString(QFileInfo(qtPath(files.front())).lastModified(),
                                                       QLocale::ShortFormat)));
}

} // namespace spotcheck
