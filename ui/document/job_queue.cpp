#include "ui/document/job_queue.h"

#include "ui/common/wording.h"

#include <QFutureWatcher>
#include <QPromise>

#include <mutex>

namespace spotcheck {
namespace {

constexpr int progressSteps = 1000;

} // namespace

struct JobQueue::Job : QRunnable {
    explicit Job(JobQueue& owner) : queue(owner) { setAutoDelete(false); }
    void run() override;

    JobQueue& queue;
    QPromise<void> promise;
    QFuture<void> future = promise.future();
    std::mutex mutex; // For the rest, which pass between the threads. TSan cannot see the pool's own lock.
    std::shared_ptr<Job> self; // Until it has run, since a cancelled job leaves the queue at once.
    Task task;
    Finish finish;
};

JobQueue::JobQueue() {
    m_thread.setMaxThreadCount(1);
}

JobQueue::~JobQueue() {
    const QSignalBlocker quiet(this);
    cancelAll();
    m_thread.waitForDone();
}

void JobQueue::enqueue(Task task) {
    const auto job = std::make_shared<Job>(*this);
    job->promise.start();
    job->promise.setProgressRange(0, progressSteps + 1);
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, watcher](int steps) {
        if (steps > 0)
            Q_EMIT progressed((steps - 1.0) / progressSteps, watcher->progressText());
    });
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        deliver();
    });
    watcher->setFuture(job->future);
    m_jobs.push_back(job);
    {
        const std::scoped_lock lock(job->mutex);
        job->self = job;
        job->task = std::move(task);
    }
    m_thread.start(job.get());
    if (m_jobs.size() == 1)
        Q_EMIT busyChanged();
}

void JobQueue::Job::run() {
    std::unique_lock lock(mutex);
    const std::shared_ptr<Job> alive = std::move(self);
    const auto report = [this](double share, const Message& activity) {
        // From 1, since only a rise is passed on.
        promise.setProgressValueAndText(1 + roundToInt(share * progressSteps), inWords(activity));
    };
    const Progress progress(report, [this] { return promise.isCanceled(); });
    try {
        progress.throwIfCancelled();
        finish = std::exchange(task, {})(progress);
    } catch (const Error& error) {
        finish = [this, error] { Q_EMIT queue.failed(inWords(error)); };
    } catch (const std::exception& error) {
        finish = [this, text = qt(error.what())] { Q_EMIT queue.failed(text); };
    }
    lock.unlock();
    promise.finish();
}

void JobQueue::deliver() {
    while (busy() && m_jobs.front()->future.isFinished()) {
        const std::shared_ptr<Job> job = m_jobs.front();
        m_jobs.pop_front();
        std::unique_lock lock(job->mutex);
        const Finish finish = std::exchange(job->finish, {});
        lock.unlock();
        finish();
        Q_EMIT busyChanged();
    }
}

void JobQueue::finish() {
    while (busy()) {
        m_jobs.front()->future.waitForFinished();
        deliver();
    }
}

void JobQueue::cancelCurrent() {
    if (!busy())
        return;
    m_jobs.front()->future.cancel();
    m_jobs.pop_front();
    Q_EMIT busyChanged();
    deliver();
}

void JobQueue::cancelAll() {
    if (!busy())
        return;
    for (const std::shared_ptr<Job>& job : std::exchange(m_jobs, {}))
        job->future.cancel();
    Q_EMIT busyChanged();
}

} // namespace spotcheck
