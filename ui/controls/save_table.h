#pragma once

#include "core/formats/text/table_writer.h"
#include "ui/common/file_dialogs.h"

class QPushButton;

namespace spotcheck {

class Document;

/// TSV, CSV and Excel.
[[nodiscard]] std::vector<FileType> tableTypes();

/// A button that asks for a file, and writes a small table to it.
[[nodiscard]] QPushButton* saveTableButton(const Document& document, const QString& name,
                                           const std::function<std::string(SheetFormat)>& text);

} // namespace spotcheck
