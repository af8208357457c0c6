#pragma once

#include <QWidget>

namespace spotcheck {

class Job;

/// A job's progress in the status bar. It stays hidden for work that is over in a moment.
class JobIndicator : public QWidget {
    Q_OBJECT
public:
    enum class Cancelling { Offered, NotOffered };

    JobIndicator(Job& job, Cancelling cancelling);
};

} // namespace spotcheck
