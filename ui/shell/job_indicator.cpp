#include "ui/shell/job_indicator.h"

#include "ui/common/wording.h"
#include "ui/document/job_queue.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace spotcheck {

JobIndicator::JobIndicator(JobQueue& job, Cancelling cancelling) {
    QLabel* activity = plainLabel();
    activity->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setFixedSize(180, fontMetrics().height());
    bar->setTextVisible(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(activity);
    row->addWidget(bar);
    if (cancelling != Cancelling::NotOffered) {
        auto* cancel = new QToolButton;
        cancel->setObjectName("cancel");
        cancel->setText(tr("Cancel"));
        cancel->setFixedHeight(fontMetrics().height() + 4);
        row->addWidget(cancel);
        connect(cancel, &QToolButton::clicked, &job,
                cancelling == Cancelling::OfAll ? &JobQueue::cancelAll : &JobQueue::cancelCurrent);
    }
    hide();

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(150);
    connect(delay, &QTimer::timeout, this, &QWidget::show);
    connect(&job, &JobQueue::busyChanged, this, [this, &job, delay] {
        if (job.busy())
            return delay->start();
        delay->stop();
        hide();
    });
    connect(&job, &JobQueue::progressed, this, [=](double share, const QString& text) {
        bar->setValue(roundToInt(100 * share));
        activity->setText(text);
    });
}

} // namespace spotcheck
