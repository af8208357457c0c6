#pragma once

#include "core/base/progress.h"

#include <QThreadPool>

#include <deque>
#include <memory>

namespace spotcheck {

/// Runs jobs off the window's thread, one after another. Their results come back on the window's thread, in
/// order, and that of a cancelled job never does. All background work goes through one of these.
class JobQueue : public QObject {
    Q_OBJECT
public:
    JobQueue();
    ~JobQueue() override;

    /// Queues work(progress), and calls done(result) when it is through. `work` must own what it reads.
    template <class Work, class Done>
    void start(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](const Progress& progress) -> Finish {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [result, done] { done(std::move(*result)); };
        });
    }

    /// The one that is running. Those behind it go on.
    void cancelCurrent();
    void cancelAll();
    /// Blocks until every job is through and has given its result.
    void finish();
    [[nodiscard]] bool busy() const { return !m_jobs.empty(); }

Q_SIGNALS:
    /// When the first job comes, and after each one ends.
    void busyChanged();
    void progressed(double share, const QString& activity);
    void failed(const QString& message);

private:
    using Finish = std::function<void()>;
    using Task = std::function<Finish(const Progress&)>;
    struct Job;

    void enqueue(Task task);
    void deliver();

    std::deque<std::shared_ptr<Job>> m_jobs;
    QThreadPool m_thread;
};

} // namespace spotcheck
