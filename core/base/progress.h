#pragma once

#include "core/base/message.h"

#include <exception>
#include <functional>

namespace spotcheck {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// A long step's link to whoever waits for it. The default one reports to nobody and is never cancelled.
class Progress {
public:
    /// Gets the share done, from 0 to 1. Called from worker threads.
    using Listener = std::function<void(double share, const Message& activity)>;

    Progress() = default;
    Progress(Listener listener, std::function<bool()> isCancelled)
        : m_listener(std::move(listener)), m_isCancelled(std::move(isCancelled)) {}

    void throwIfCancelled() const {
        if (m_isCancelled && m_isCancelled())
            throw Cancelled();
    }

    void report(double share, const Message& activity) const {
        throwIfCancelled();
        if (m_listener)
            m_listener(m_from + share * (m_to - m_from), activity);
    }

    /// For a sub-step that covers the shares `from` to `to` of this one.
    [[nodiscard]] Progress part(double from, double to) const {
        Progress result = *this;
        result.m_from = m_from + from * (m_to - m_from);
        result.m_to = m_from + to * (m_to - m_from);
        return result;
    }

private:
    Listener m_listener;
    std::function<bool()> m_isCancelled;
    double m_from = 0.0;
    double m_to = 1.0;
};

} // namespace spotcheck
