#pragma once

#include "core/base/message.h"

#include <exception>
#include <functional>
#include <stop_token>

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
    Progress(Listener listener, std::stop_token stop)
        : m_listener(std::move(listener)), m_stop(std::move(stop)) {}

    void throwIfCancelled() const {
        if (m_stop.stop_requested())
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
    std::stop_token m_stop;
    double m_from = 0.0;
    double m_to = 1.0;
};

} // namespace spotcheck
