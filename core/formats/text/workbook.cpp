#include "core/formats/text/workbook.h"

#include "core/formats/text/output_files.h"

#include <xlsxwriter.h>

#include <cmath>
#include <fstream>

namespace spotcheck {

std::string workbookBytes(std::span<const WorkbookCell> cells) {
    constexpr int startOf2000 = 946'684'800; // Unix time. Fixed, so that equal tables are equal files.
    constexpr lxw_col_t lastWidenedColumn = 63;
    constexpr double widthInLetters = 13;
    // The library writes only to a file. Never committed, this one is removed again.
    OutputFiles scratch;
    const Path file = scratch.stage(std::filesystem::temp_directory_path() / "spotcheck.xlsx");
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    lxw_workbook* book = workbook_new_opt(file.string().c_str(), &options);
    lxw_worksheet* sheet = book ? workbook_add_worksheet(book, "Spotcheck") : nullptr;
    if (!sheet)
        throw Error(Message("an Excel file cannot be made: {0}", lxw_strerror(LXW_ERROR_CREATING_TMPFILE)));
    lxw_doc_properties properties{.created = startOf2000};
    workbook_set_properties(book, &properties);
    lxw_format *text = workbook_add_format(book), *heading = workbook_add_format(book);
    format_set_num_format(text, "@");
    format_set_bold(heading);
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_set_column(sheet, 0, lastWidenedColumn, widthInLetters, nullptr);

    lxw_error status = LXW_NO_ERROR;
    lxw_row_t row = 0;
    lxw_col_t column = 0;
    for (auto cell = cells.begin(); cell != cells.end() && status == LXW_NO_ERROR; ++cell) {
        if (std::holds_alternative<RowEnd>(*cell)) {
            ++row;
            column = 0;
            continue;
        }
        if (const auto* words = std::get_if<std::string>(&*cell))
            status = worksheet_write_string(sheet, row, column, words->c_str(), row == 0 ? heading : text);
        else if (const double value = std::get<double>(*cell); std::isfinite(value))
            status = worksheet_write_number(sheet, row, column, value, nullptr);
        ++column;
    }
    const lxw_error closed = workbook_close(book);
    if (status != LXW_NO_ERROR || closed != LXW_NO_ERROR)
        throw Error(Message("an Excel file cannot be made: {0}",
                            lxw_strerror(status != LXW_NO_ERROR ? status : closed)));
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator(stream), {}};
}

} // namespace spotcheck
