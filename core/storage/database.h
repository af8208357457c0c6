#pragma once

#include "core/base/error.h"

#include <functional>
#include <memory>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace spotcheck {

/// An SQLite file. Every failure is an Error that names it.
class Database {
public:
    struct Blob {
        std::string_view bytes;
    };
    using Value = std::variant<std::nullptr_t, std::int64_t, double, std::string_view, Blob>;

    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : m_statement(statement) {}
        /// Each takes the next column.
        std::int64_t integer();
        double real();
        std::string text();
        /// Valid until the next row.
        std::string_view blob();

    private:
        sqlite3_stmt* m_statement;
        int m_next = 0;
    };

    /// The file must exist; an empty one is an empty database.
    explicit Database(Path file);

    [[nodiscard]] const Path& file() const { return m_file; }

    /// Runs statements that take no values.
    void script(const char* sql);
    /// Runs one statement with `values` for its question marks, and passes on each row of its result.
    void run(std::string_view sql, std::initializer_list<Value> values = {},
             const std::function<void(Row)>& onRow = {});
    [[nodiscard]] std::int64_t integer(std::string_view sql);

    /// Keeps all that `edit` does, or if it throws none of it.
    void transaction(const std::function<void()>& edit);

private:
    void check(int status) const;

    Path m_file;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
};

} // namespace spotcheck
