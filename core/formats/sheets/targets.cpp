#include "core/formats/sheets/targets.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/text/table_writer.h"
#include "core/formats/text/workbook_reader.h"

namespace spotcheck {
namespace {

constexpr std::string_view fileHeading = "FileName";

bool isFileHeading(std::string_view heading) {
    return isOneOf(heading, {fileHeading, "FileNames", "File Name"});
}

TextTable::Names headingsOfDye(Dye dye) {
    return dye == Dye::Cy3 ? TextTable::Names{"Cy3", "Cy 3"} : TextTable::Names{"Cy5", "Cy 5"};
}

/// The channel of a heading such as FileNameCy3.
std::optional<std::string> channelOfHeading(std::string_view heading) {
    if (!equalIgnoringCase(heading.substr(0, fileHeading.size()), fileHeading))
        return std::nullopt;
    return parseChannelName(heading.substr(fileHeading.size()));
}

/// That of a workbook, where a sheet of it is named.
Path folderOf(const Path& sheet) {
    return (isWorkbook(sheet.parent_path()) ? sheet.parent_path() : sheet).parent_path();
}

class SheetReader {
public:
    explicit SheetReader(TextTable& table)
        : m_table(table), m_folder(folderOf(table.file())),
          m_isRatio(std::ranges::any_of(table.headings().names, isDyeHeading)),
          m_samples{table.textColumn(headingsOfDye(Dye::Cy3)), table.textColumn(headingsOfDye(Dye::Cy5))},
          m_file(table.textColumn({"FileName", "FileNames", "File Name"})),
          m_replicate(table.textColumn({"Replicate"})), m_blocks(table.textColumn({"Blocks"})),
          m_scanSet(table.textColumn({"ScanSet"})), m_counterstain(table.textColumn({"Counterstain"})) {
        for (const Dye dye : dyes)
            if (m_isRatio && !m_samples[dye])
                throw Error(
                    table.file(),
                    Message("has the heading {0} but not {1}. Ratios need both, and intensities neither",
                            titleOf(otherDye(dye)), titleOf(dye)));
        m_sample = table.textColumn({"Sample"});
        if (!m_isRatio)
            m_channel = table.textColumn({"Channel"});
        const std::vector<std::string>& headings = table.headings().names;
        for (const std::string& heading : headings)
            if (const auto channel = channelOfHeading(heading))
                m_channelFiles[*channel] = table.textColumn({heading});
            else if (!heading.empty() && !isReservedColumn(heading) &&
                     !(m_isRatio && std::ranges::count(headings, heading) > 1))
                m_traits.emplace_back(heading, table.textColumn({heading}));
        table.readRows();
    }

    [[nodiscard]] Target read(std::size_t row) const {
        return {sourceIn(row),
                hybridisationIn(row),
                cell(row, m_scanSet),
                {m_table.file(), m_table.lineOf(row), static_cast<int>(row) + 1}};
    }

private:
    using Column = TextTable::Column;

    /// NA is how R writes an empty one.
    [[nodiscard]] std::string cell(std::size_t row, Column column) const {
        const std::string text = m_table.text(row, column);
        return text == "NA" ? "" : withoutFormulaGuard(text);
    }

    [[nodiscard]] Path pathIn(std::size_t row, Column column) const {
        std::string name = cell(row, column);
        std::ranges::replace(name, '\\', '/');
        if (name.empty())
            return {};
        Path file = pathFrom(m_folder, name);
        // Files are often compressed after their sheet is written.
        for (const char* ending : {".gz", ".bz2", ".xz", ".zip"})
            if (std::error_code ignored; !exists(file, ignored) && exists(Path(file).concat(ending), ignored))
                file += ending;
        return file;
    }

    [[nodiscard]] SlideSource sourceIn(std::size_t row) const {
        SlideSource source{.counterstain = pathIn(row, m_counterstain)};
        for (const auto& [channel, column] : m_channelFiles)
            if (const Path file = pathIn(row, column); !file.empty())
                source.channelFiles[channel] = file;
        if (source.channelFiles.size() < (m_isRatio ? dyes.size() : 1)) {
            source.channelFiles.clear();
            source.file = pathIn(row, m_file);
        }
        if (source.mainFile().empty())
            throw m_table.errorAt(row, m_isRatio ? Message("no file name, or one for only one dye")
                                                 : Message("no file name"));
        return source;
    }

    [[nodiscard]] Hybridisation hybridisationIn(std::size_t row) const {
        Hybridisation result{.replicate = cell(row, m_replicate), .sample = cell(row, m_sample)};
        for (const Dye dye : dyes) {
            result.samples[dye] = withoutFormulaGuard(m_table.text(row, m_samples[dye]));
            if (m_isRatio && result.samples[dye].empty())
                throw m_table.errorAt(row, Message("no sample under {0}", titleOf(dye)));
        }
        try {
            result.blocks = blocksFromCell(cell(row, m_blocks));
            result.channel = channelFromCell(cell(row, m_channel));
        } catch (const Error& error) {
            throw m_table.errorAt(row, error.cause());
        }
        for (const auto& [heading, column] : m_traits)
            result.traits.push_back({withoutFormulaGuard(heading), cell(row, column)});
        return result;
    }

    const TextTable& m_table;
    Path m_folder;
    bool m_isRatio;
    PerDye<Column> m_samples;
    Column m_file, m_replicate, m_blocks, m_scanSet, m_counterstain, m_sample, m_channel;
    std::map<std::string, Column> m_channelFiles;
    std::vector<std::pair<std::string, Column>> m_traits;
};

} // namespace

BlockSet blocksFromCell(std::string_view text) {
    if (const auto blocks = BlockSet::parse(equalIgnoringCase(text, "all") ? "" : text))
        return *blocks;
    throw Error(Message(
        "\"{0}\" under Blocks is not of the form 1-12; if a spreadsheet made a date of it, write 1:12",
        text));
}

std::string channelFromCell(std::string_view text) {
    if (isOneOf(text, {"", "all"}))
        return {};
    if (const auto name = parseChannelName(text))
        return *name;
    throw Error(Message("\"{0}\" under Channel is not a channel, such as cy3, cy5, w488 or ch1", text));
}

bool isReservedColumn(std::string_view heading) {
    return isFileHeading(heading) || isDyeHeading(heading) ||
           isOneOf(heading, {"Sample", "Channel", "Blocks", "Replicate", "ScanSet", "Counterstain"}) ||
           channelOfHeading(heading);
}

bool isDyeHeading(std::string_view heading) {
    const Headings own{{std::string(heading)}};
    return std::ranges::any_of(dyes, [&](Dye dye) {
        return std::ranges::any_of(headingsOfDye(dye),
                                   [&](const std::string& name) { return own.has(name); });
    });
}

bool isTargetsHeading(const Headings& headings) {
    return std::ranges::any_of(headings.names, [](const std::string& name) {
        return isFileHeading(name) || channelOfHeading(name);
    });
}

std::vector<Target> readTargets(const Path& file) {
    TextTable table(file);
    if (!table.findHeadings(isTargetsHeading))
        throw Error(
            file,
            Message(
                "is not a targets file: no line has the heading FileName, or FileNameCy3 and FileNameCy5"));
    const SheetReader reader(table);
    std::vector<Target> targets(table.rowCount());
    for (std::size_t row = 0; row < targets.size(); ++row)
        targets[row] = reader.read(row);
    return targets;
}

} // namespace spotcheck
