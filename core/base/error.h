#pragma once

#include "core/base/message.h"

#include <filesystem>
#include <stdexcept>

namespace spotcheck {

using Path = std::filesystem::path;

/// Bad input or a failed write. what() is "FILE: cause".
class Error : public std::runtime_error {
public:
    /// For a step that works on values and does not know their file: see blaming().
    explicit Error(Message cause) : Error({}, std::move(cause)) {}
    Error(Path file, Message cause)
        : std::runtime_error(file.empty() ? cause.text() : file.string() + ": " + cause.text()),
          m_file(std::move(file)), m_cause(std::move(cause)) {}

    [[nodiscard]] const Path& file() const { return m_file; }
    [[nodiscard]] const Message& cause() const { return m_cause; }

private:
    Path m_file;
    Message m_cause;
};

/// Runs a step, and names `file` in any error of its that names none.
template <class Step>
auto blaming(const Path& file, const Step& step) {
    try {
        return step();
    } catch (const Error& error) {
        if (error.file().empty())
            throw Error(file, error.cause());
        throw;
    }
}

} // namespace spotcheck
