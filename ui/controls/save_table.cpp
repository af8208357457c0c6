#include "ui/controls/save_table.h"

#include "core/formats/text/output_files.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"

#include <QCoreApplication>
#include <QPushButton>

namespace spotcheck {
namespace {

struct Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

} // namespace

std::vector<FileType> tableTypes() {
    return {{Tables::tr("Tab-separated"), "tsv"},
            {Tables::tr("Comma-separated"), "csv"},
            {Tables::tr("Excel"), "xlsx"}};
}

QPushButton* saveTableButton(const Document& document, const QString& name,
                             const std::function<std::string(SheetFormat)>& text) {
    auto* button = new QPushButton(Tables::tr("Export Table…"));
    button->setObjectName("saveTable");
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [&document, name, text, button] {
        try {
            if (const Path file =
                    chooseFileToSave(button->window(), Tables::tr("Export Table"), name, tableTypes());
                !file.empty())
                writeFile(file, text(sheetFormatFor(file)), document.inputs());
        } catch (const Error& error) {
            showError(button->window(), inWords(error));
        }
    });
    return button;
}

} // namespace spotcheck
