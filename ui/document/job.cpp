#include "ui/document/job.h"

#include "ui/common/wording.h"

namespace spotcheck {

Job::Job() {
    m_pool.setMaxThreadCount(1);
}

Job::~Job() {
    m_stop.request_stop();
    m_pool.waitForDone();
}

void Job::cancel() {
    std::exchange(m_stop, {}).request_stop();
    if (std::exchange(m_pending, 0) > 0)
        Q_EMIT busyChanged();
}

void Job::enqueue(std::function<Finish(const Progress&)> task) {
    if (++m_pending == 1)
        Q_EMIT busyChanged();
    m_pool.start([this, task = std::move(task), stop = m_stop.get_token()] {
        const auto post = [&](Finish action) {
            QMetaObject::invokeMethod(this, [stop, action = std::move(action)] {
                if (!stop.stop_requested())
                    action();
            });
        };
        const Progress progress(
            [&](double share, const Message& activity) {
                post([this, share, activity] { Q_EMIT progressed(share, inWords(activity)); });
            },
            stop);
        Finish finish;
        try {
            progress.throwIfCancelled();
            finish = task(progress);
        } catch (const Error& error) {
            finish = [this, error] { Q_EMIT failed(inWords(error)); };
        } catch (const std::exception& error) {
            finish = [this, text = qt(error.what())] { Q_EMIT failed(text); };
        }
        post([this, finish] {
            --m_pending;
            finish();
            Q_EMIT busyChanged();
        });
    });
}

} // namespace spotcheck
