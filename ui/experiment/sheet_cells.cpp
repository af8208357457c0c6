#include "ui/experiment/sheet_cells.h"

#include "core/formats/sheets/targets.h"
#include "core/formats/text/table_writer.h"
#include "ui/common/wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace spotcheck {
namespace {

using Kind = SheetColumn::Kind;

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

const std::array<SheetColumn, 7> fixedColumns{{{Kind::Slide, "FileName"},
                                               {Kind::Blocks, "Blocks"},
                                               {Kind::Cy3, "Cy3"},
                                               {Kind::Cy5, "Cy5"},
                                               {Kind::Sample, "Sample"},
                                               {Kind::Channel, "Channel"},
                                               {Kind::Replicate, "Replicate"}}};

} // namespace

SheetColumn SheetColumn::headed(const QString& heading) {
    for (const SheetColumn& column : fixedColumns)
        if (heading.compare(qt(column.name), Qt::CaseInsensitive) == 0 || heading == column.title())
            return column;
    return {Kind::Own, heading.toStdString()};
}

QString SheetColumn::title() const {
    switch (kind) {
    case Kind::Slide:
        return Sheet::tr("Slide");
    case Kind::Blocks:
        return Sheet::tr("Blocks");
    case Kind::Cy3:
        return Sheet::tr("Sample in Cy3");
    case Kind::Cy5:
        return Sheet::tr("Sample in Cy5");
    case Kind::Sample:
        return Sheet::tr("Sample");
    case Kind::Channel:
        return Sheet::tr("Channel");
    case Kind::Replicate:
        return Sheet::tr("Technical replicate of");
    default:
        return qt(name);
    }
}

bool SheetColumn::appliesTo(const Hybridisation& array) const {
    if (kind == Kind::Cy3 || kind == Kind::Cy5)
        return array.isRatio();
    if (kind == Kind::Sample)
        return !array.isRatio() || !array.sample.empty();
    if (kind == Kind::Channel)
        return !array.isRatio();
    return kind != Kind::Slide;
}

std::string SheetColumn::cellOf(const Hybridisation& array) const {
    switch (kind) {
    case Kind::Slide:
        return {};
    case Kind::Blocks:
        return array.blocks.text();
    case Kind::Cy3:
        return array.samples.cy3;
    case Kind::Cy5:
        return array.samples.cy5;
    case Kind::Sample:
        return array.sample;
    case Kind::Channel:
        return array.channel;
    case Kind::Replicate:
        return array.replicate;
    default:
        return array.trait(name);
    }
}

void SheetColumn::setCell(Hybridisation& array, const std::string& text) const {
    if (!appliesTo(array) || (kind == Kind::Own && isReservedColumn(name)))
        throw Error(Message("{0} cannot be set for this array", name));
    if (text.empty() && (kind == Kind::Cy3 || kind == Kind::Cy5))
        throw Error(Message("no sample under {0}", name));
    switch (kind) {
    case Kind::Blocks:
        array.blocks = blocksFromCell(text);
        break;
    case Kind::Cy3:
        array.samples.cy3 = text;
        break;
    case Kind::Cy5:
        array.samples.cy5 = text;
        break;
    case Kind::Sample:
        array.sample = text;
        break;
    case Kind::Channel:
        array.channel = channelFromCell(text);
        break;
    case Kind::Replicate:
        array.replicate = text;
        break;
    default:
        array.setTrait(name, text);
    }
}

std::vector<SheetColumn> sheetColumnsOf(const Project& project) {
    const auto isNeeded = [&](const SheetColumn& column) {
        return std::ranges::any_of(project.sheet.arrays, [&](const Array& array) {
            const Hybridisation& own = array.hybridisation;
            if (column.kind == Kind::Channel && own.channel.empty() &&
                project.find(array.slide)->table.channels.size() == 1)
                return false;
            // Arrays of intensities are technical replicates by having one Sample.
            if (column.kind == Kind::Replicate && own.replicate.empty() && !own.isRatio())
                return false;
            return column.kind == Kind::Slide || column.appliesTo(own);
        });
    };
    std::vector<SheetColumn> columns;
    std::ranges::copy_if(fixedColumns, std::back_inserter(columns), isNeeded);
    for (const std::string& name : project.sheet.columns())
        columns.push_back({Kind::Own, name});
    return columns;
}

QList<QStringList> cellsIn(const QString& clipboard) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QStringList lines = clipboard.split(lineEnd);
    if (lines.size() > 1 && lines.back().isEmpty())
        lines.pop_back();
    QList<QStringList> rows;
    qsizetype width = 0;
    for (const QString& line : lines) {
        rows << line.split('\t');
        width = std::max(width, rows.back().size());
        for (QString& cell : rows.back()) {
            if (cell.size() > 1 && cell.startsWith('"') && cell.endsWith('"'))
                cell = cell.sliced(1, cell.size() - 2).replace("\"\"", "\"");
            cell = qt(withoutFormulaGuard(withPlainSpaces(trimmed(cell.toStdString()))));
        }
    }
    for (QStringList& row : rows)
        row.resize(width);
    return rows;
}

} // namespace spotcheck
