#include "ui/document/undo_file.h"

#include "ui/common/wording.h"

namespace spotcheck {

UndoFile::Record UndoFile::put(std::string bytes) {
    const bool ready = m_file.isOpen() || m_file.open();
    Record record{m_file.size(), std::ssize(bytes)};
    const bool written = ready && m_file.seek(record.offset) &&
                         m_file.write(bytes.data(), record.size) == record.size && m_file.flush();
    if (!written)
        record.bytes = std::move(bytes);
    return record;
}

std::string UndoFile::get(const Record& record) {
    if (std::ssize(record.bytes) == record.size)
        return record.bytes;
    std::string bytes(record.size, '\0');
    if (!m_file.seek(record.offset) || m_file.read(bytes.data(), record.size) != record.size)
        throw Error(Message("the step cannot be undone: {0}", m_file.errorString().toStdString()));
    return bytes;
}

void UndoFile::clear() {
    if (m_file.isOpen())
        m_file.resize(0);
}

} // namespace spotcheck
