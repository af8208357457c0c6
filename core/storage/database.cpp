#include "core/storage/database.h"

#include <sqlite3.h>

namespace spotcheck {

std::int64_t Database::Row::integer() {
    return sqlite3_column_int64(m_statement, m_next++);
}

double Database::Row::real() {
    return sqlite3_column_double(m_statement, m_next++);
}

std::string Database::Row::text() {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(m_statement, m_next));
    const int size = sqlite3_column_bytes(m_statement, m_next++);
    return text ? std::string(text, size) : std::string();
}

std::string_view Database::Row::blob() {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement, m_next));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, m_next++))};
}

Database::Database(Path file) : m_file(std::move(file)), m_connection(nullptr, sqlite3_close) {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(m_file.string().c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, 2000);
}

void Database::check(int status) const {
    if (status != SQLITE_OK && status != SQLITE_DONE)
        throw Error(m_file, Message("the project cannot be read or written: {0}",
                                    sqlite3_errmsg(m_connection.get())));
}

void Database::script(const char* sql) {
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void Database::run(std::string_view sql, std::initializer_list<Value> values,
                   const std::function<void(Row)>& onRow) {
    sqlite3_stmt* prepared = nullptr;
    check(
        sqlite3_prepare_v2(m_connection.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared, sqlite3_finalize);
    int place = 0;
    for (const Value& value : values) {
        ++place;
        if (const auto* whole = std::get_if<std::int64_t>(&value))
            check(sqlite3_bind_int64(prepared, place, *whole));
        else if (const auto* real = std::get_if<double>(&value))
            check(sqlite3_bind_double(prepared, place, *real));
        else if (const auto* text = std::get_if<std::string_view>(&value))
            check(sqlite3_bind_text64(prepared, place, text->empty() ? "" : text->data(), text->size(),
                                      nullptr, SQLITE_UTF8));
        else if (const auto* blob = std::get_if<Blob>(&value))
            check(sqlite3_bind_blob64(prepared, place, blob->bytes.data(), blob->bytes.size(), nullptr));
    }
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW)
        if (onRow)
            onRow(Row(prepared));
    check(status);
}

std::int64_t Database::integer(std::string_view sql) {
    std::int64_t value = 0;
    run(sql, {}, [&](Row row) { value = row.integer(); });
    return value;
}

void Database::transaction(const std::function<void()>& edit) {
    script("BEGIN IMMEDIATE");
    try {
        edit();
        script("COMMIT");
    } catch (...) {
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

} // namespace spotcheck
