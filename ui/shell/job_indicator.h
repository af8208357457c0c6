#pragma once

#include <QWidget>

namespace spotcheck {

class JobQueue;

/// A job's progress in the status bar. It stays hidden for work that is over in a moment.
class JobIndicator : public QWidget {
    Q_OBJECT
public:
    enum class Cancelling { NotOffered, OfCurrent, OfAll };

    JobIndicator(JobQueue& job, Cancelling cancelling);
};

} // namespace spotcheck
