#include "tests/support/archives.h"

#include "core/base/text.h"

#include <archive.h>
#include <archive_entry.h>

#include <sstream>

namespace spotcheck::test {

Path writeArchive(const Path& file, const std::map<std::string, std::string>& members) {
    archive* out = archive_write_new();
    if (archive_write_set_format_filter_by_ext(
            out, (file.extension() == ".xlsx" ? Path(".zip") : file).string().c_str()) != ARCHIVE_OK) {
        archive_write_free(out);
        out = archive_write_new();
        archive_write_set_format_raw(out);
        const std::map<Path, const char*> filters{{".gz", "gzip"}, {".bz2", "bzip2"}, {".xz", "xz"}};
        archive_write_add_filter_by_name(out, filters.at(file.extension()));
    }
    archive_write_open_filename(out, file.string().c_str());
    for (const auto& [name, bytes] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(bytes));
        archive_write_header(out, entry);
        archive_write_data(out, bytes.data(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(out);
    return file;
}

Path writeWorkbook(const Path& file, const std::vector<std::string>& sheets, const std::string& afterCells) {
    std::map<std::string, std::string> parts;
    std::ostringstream book, links;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        book << "<sheet name='Sheet" << i + 1 << "' r:id='r" << i << "'/>";
        links << "<Relationship Id='r" << i << "' Target='s" << i << ".xml'/>";
        std::ostringstream xml;
        std::istringstream lines(sheets[i]);
        for (std::string line, cell; std::getline(lines, line);) {
            xml << "<row>";
            for (std::istringstream cells(line); std::getline(cells, cell, '\t');)
                if (parseNumber(cell))
                    xml << "<c><v>" << cell << "</v></c>";
                else
                    xml << "<c t='inlineStr'><is><t>" << cell << "</t></is></c>";
            xml << "</row>";
        }
        parts["xl/s" + std::to_string(i) + ".xml"] =
            "<worksheet><sheetData>" + xml.str() + "</sheetData>" + afterCells + "</worksheet>";
    }
    parts["xl/workbook.xml"] = "<workbook><sheets>" + book.str() + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links.str() + "</Relationships>";
    return writeArchive(file, parts);
}

} // namespace spotcheck::test
